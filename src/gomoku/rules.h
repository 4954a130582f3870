/* The rules of Gomoku. Keys, clicks, the computer and loaded files all move by gomoku_play(). */
#ifndef GOMOKU_RULES_H
#define GOMOKU_RULES_H

#include <stdbool.h>

#include "gomoku/board.h"

enum gomoku_result { RESULT_NONE, RESULT_BLACK_WINS, RESULT_WHITE_WINS, RESULT_DRAW };

/* Whether a move may be made, and if not, why. */
enum gomoku_ruling {
    RULING_LEGAL,
    RULING_OUTSIDE,
    RULING_TAKEN,
    RULING_NOT_IN_PLAY, /* the game is over, or still being set up */
    RULING_OUT_OF_TURN,
    RULING_NO_OFFER, /* the opponent has offered no draw to accept or decline */
    RULING_OPENING,  /* the opening rule keeps this stone off the point */
    RULING_OVERLINE, /* from here on: forbidden to Black under Renju */
    RULING_DOUBLE_FOUR,
    RULING_DOUBLE_THREE,
};

/* The stones of every winning row through one point, that point first. */
struct gomoku_win {
    int count;
    struct gomoku_point points[GOMOKU_DIRECTIONS * GOMOKU_SIZE_MAX];
};

/* A plain value. Start from { .board = board, .turn = first }. */
struct gomoku_game {
    struct gomoku_board board;
    enum stone turn;
    enum gomoku_result result;
    struct gomoku_win win; /* empty unless a five ended the game */
};

static inline bool gomoku_ruling_forbids(enum gomoku_ruling ruling)
{
    return ruling >= RULING_OVERLINE;
}

/* Whether `colour` may play at `point` under the board's rule. Fast enough for every point. */
enum gomoku_ruling gomoku_judge(const struct gomoku_board *board, enum stone colour,
                                struct gomoku_point point);

/* False if the board is full, or all that is left of it is forbidden. */
bool gomoku_can_move(const struct gomoku_board *board, enum stone colour);

/* gomoku_judge() for the side to move, in a game that may be over. */
enum gomoku_ruling gomoku_check(const struct gomoku_game *game, struct gomoku_point point);

/*
 * Places a stone of the side to move. An illegal move leaves the game untouched. The game is drawn
 * if the other side then has nowhere to play.
 */
enum gomoku_ruling gomoku_play(struct gomoku_game *game, struct gomoku_point point);

/* gomoku_play() for a move of a record, where a forbidden move is made, and wins for White. */
enum gomoku_ruling gomoku_play_recorded(struct gomoku_game *game, struct gomoku_point point);

/* Sets the result of a position that was set up: a win if there is a five, else none. */
void gomoku_judge_position(struct gomoku_game *game);

/* For error_about() and a point, such as "%s already holds a stone". It is not yet translated. */
const char *gomoku_ruling_sentence(enum gomoku_ruling ruling);

/* Whether the stone at `point` is in a winning row. If not, `win` comes back empty. */
bool gomoku_win_at(const struct gomoku_board *board, struct gomoku_point point,
                   struct gomoku_win *win);

/* Whether any stone on the board is in a winning row. */
bool gomoku_win_anywhere(const struct gomoku_board *board, struct gomoku_win *win);

bool gomoku_win_contains(const struct gomoku_win *win, struct gomoku_point point);

enum gomoku_result gomoku_victory(enum stone winner);

/* STONE_NONE for a draw or an unfinished game. */
enum stone gomoku_winner(enum gomoku_result result);

#endif
