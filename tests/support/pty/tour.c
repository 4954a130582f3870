#include "support/pty/tour.h"

#include <stdlib.h>

#include "support/fixture/home.h"
#include "support/pty/player.h"
#include "support/pty/run.h"
#include "support/test.h"

enum { SIDE = 9 };

static const char flagged[] = "F..\n.1.\n...\n";

struct tour tour_on(struct pty *pty)
{
    return (struct tour){ { .pty = pty }, pty_send };
}

const char *tour_script(enum tour_game game)
{
    static const char *const arguments[] = {
        [TOUR_MINES] = "mines --board board.mine --set click-chords=false",
        [TOUR_MINES_LENIENT] = "mines --board board.mine",
        [TOUR_GOMOKU] = "gomoku --mode two-player",
        [TOUR_MINES_RESUMED] = "mines --set click-chords=false",
        [TOUR_GOMOKU_RESUMED] = "gomoku",
    };
    char *program = realpath(run_game_path(), NULL);
    struct buffer script = { 0 };

    assert_non_null(program);
    home_write("board.mine", "9x9x10\n" PLAIN_EASY_BOARD);
    buffer_printf(&script,
                  "export HOME='%s' XDG_CONFIG_DIRS='%s'\n"
                  "unset XDG_CONFIG_HOME XDG_STATE_HOME XDG_DATA_HOME\n"
                  "cd && echo $$ >game.pid && exec '%s' %s --ascii --set cell-size=small\n",
                  home_path(""), home_path("etc"), program, arguments[game]);

    const char *path = home_write("game.sh", script.data);
    buffer_free(&script);
    free(program);
    return path;
}

pid_t tour_pid(void)
{
    assert_true(home_has("game.pid"));
    return (pid_t)strtol(home_read("game.pid"), NULL, 10);
}

void tour_begin_mines(struct tour *tour)
{
    plain_wait_covered(&tour->plain, SIDE, SIDE);
    plain_buttons(&tour->plain, "Ll", 1, 1);
    plain_wait(&tour->plain, "...\n.1.\n...\n");
    plain_buttons(&tour->plain, "Rr", 0, 0);
    plain_wait(&tour->plain, flagged);
}

static void win_by_chord(struct tour *tour, const char *steps)
{
    plain_wait(&tour->plain, flagged);
    plain_buttons(&tour->plain, steps, 1, 1);
    pty_wait_text(tour->plain.pty, "You win");
}

void tour_finish_mines(struct tour *tour)
{
    win_by_chord(tour, "LRlr");
}

static void find_goban(struct tour *tour)
{
    tour->plain.origin = player_find(tour->plain.pty, "a b c d e f");
    tour->plain.origin.y++;
}

void tour_begin_gomoku(struct tour *tour)
{
    find_goban(tour);
    for (int stone = 0; stone < 6; stone++)
        plain_buttons(&tour->plain, "Ll", stone / 2, stone % 2);
    plain_wait(&tour->plain, "XXX..\nOOO..\n");
}

/* The chord, on a point that is taken, must neither play nor swallow the next click. */
void tour_finish_gomoku(struct tour *tour)
{
    plain_wait(&tour->plain, "XXX..\nOOO..\n");
    plain_buttons(&tour->plain, "LRlr", 0, 0);
    plain_buttons(&tour->plain, "Ll", 3, 0);
    plain_buttons(&tour->plain, "Ll", 3, 1);
    plain_buttons(&tour->plain, "Ll", 4, 0);
    plain_wait(&tour->plain, "XXXXX\nOOOO.\n");
    pty_wait_text(tour->plain.pty, "Black wins");
}

void tour_quit(const struct tour *tour)
{
    tour->send(tour->plain.pty, "q");
    assert_int_equal(pty_wait_exit(tour->plain.pty), 0);
    assert_false(pty_mode(tour->plain.pty, PTY_MODE_MOUSE));
    assert_false(pty_mode(tour->plain.pty, PTY_MODE_DRAG));
}

void tour_mines(struct tour tour)
{
    for (const char *const *chord = LIST("LRlr", "LRrl", "RLlr", "RLrl", "Mm"); *chord; chord++) {
        tour_begin_mines(&tour);
        win_by_chord(&tour, *chord);
        tour.send(tour.plain.pty, "r");
        pty_wait_gone(tour.plain.pty, "You win");
    }
    tour_quit(&tour);
}

void tour_gomoku(struct tour tour)
{
    tour_begin_gomoku(&tour);
    tour_finish_gomoku(&tour);
    tour_quit(&tour);
}
