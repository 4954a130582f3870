/*
 * People at a table of Minesweeper, on the plain screen. Each has a home of their own, named after
 * them, inside that of support/fixture/home.h. The boards are seeded, so a test knows the mines.
 */
#ifndef SUPPORT_PTY_MINES_TABLE_H
#define SUPPORT_PTY_MINES_TABLE_H

#include "mines/game.h"
#include "mines/stats/history.h"
#include "support/pty/player.h"

/* Starts the game as `name`. `args` come first, and may be NULL. */
struct pty *party_start(const char *name, const char *const *args);

/* Hosts a table on no-guess boards. `flag` is a further argument, or NULL. */
struct plain party_host(const char *name, enum mines_level level, const char *flag);

/* Joins the table that was last hosted. */
struct plain party_join(const char *name, const char *flag);

/* The first round's board as it is dealt, for the caller to play on and free. */
struct mines_game party_board(void);

/* Waits until the screen shows `game`. */
void party_wait(struct plain *plain, const struct mines_game *game);

void party_click(const struct plain *plain, enum event_button button, int cell);

/* The first covered cell without a flag that holds a mine, or that holds none. */
int party_covered(const struct mines_game *game, bool mine);

/* Opens up to `clicks` safe cells, on the screen and in `game`. */
void party_clear(const struct plain *plain, struct mines_game *game, int clicks);

/* Quits, and waits for the program to end. */
void party_quit(const struct plain *plain);

/* What a player's history holds, for the caller to free. */
struct history party_history(const char *name);

/* The text of the only file that matches a pattern under the home. */
const char *party_file(const char *pattern);

void party_kill_referee(void);

/* A cmocka teardown that also ends the referee. */
int party_teardown(void **state);

#define party_test(test) cmocka_unit_test_teardown(test, party_teardown)

#endif
