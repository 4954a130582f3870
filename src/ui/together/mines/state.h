/* What the parts of Minesweeper's table screen share. Only they include this. */
#ifndef UI_TOGETHER_MINES_STATE_H
#define UI_TOGETHER_MINES_STATE_H

#include "ui/mines/coach.h"
#include "ui/mines/controls.h"
#include "ui/mines/recorder.h"
#include "ui/together/table_screen.h"

struct mines_table {
    struct table_screen frame;
    struct mines_session blank; /* the covered board that is shown before the first round */
    struct mines_controls controls;
    struct mines_layout layout; /* its panel, or else its caption, holds the standings */
    struct mines_coach coach;
    struct recorder recorder;

    int round;    /* that the members below belong to; 0 before the first */
    int followed; /* the seat whose board is on show in a race */
    int64_t time; /* the round's clock, which stops when the link ends */

    /* The board on show as the last frame had it, to tell what a move has changed. */
    struct mines_game seen;
    int seen_steps, seen_hits;

    int sent_cursor;    /* the cell that the referee was last told of, or MINES_NO_CELL */
    int64_t cursor_due; /* when it may be told again */
};

const struct table *mines_table_of(const struct mines_table *self);
bool mines_table_is_race(const struct mines_table *self);

/* A seat's part in the round; NULL if it has none. */
const struct table_hand *mines_table_hand(const struct mines_table *self, int seat);

/* The board on show. */
const struct mines_session *mines_table_board(const struct mines_table *self);

/* Whether the player has a board to finish. A winning move counts before the referee sees it. */
bool mines_table_playing(const struct mines_table *self);

/* Whether nobody who is here has anything left to play. */
bool mines_table_round_over(const struct mines_table *self);

/* The seconds until the round starts, rounded up; 0 once it has. */
int mines_table_countdown(const struct mines_table *self);

/* The seconds for which a racer stays frozen, rounded up. */
int mines_table_frozen(const struct mines_table *self, int seat);

/* The racer who finished first, or TABLE_NO_SEAT. */
int mines_table_winner(const struct mines_table *self);

/* A player's name: in a round the one it began with. NULL for a seat with no player. */
const char *mines_table_name(const struct mines_table *self, int seat);

/* Gives each player a letter of their own, which is their initial where it can be, and others 0. */
void mines_table_letters(const struct mines_table *self, char letters[TABLE_PLAYERS_MAX]);

#endif
