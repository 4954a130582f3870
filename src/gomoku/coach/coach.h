/*
 * The coach: a hint during a game and a review after it. The calls that take an engine block for
 * about `ms` at most, keep nothing but what the engine learns, and suit a job. `cancel` may be
 * NULL; the answer to a cancelled call is sound but weak.
 */
#ifndef GOMOKU_COACH_COACH_H
#define GOMOKU_COACH_COACH_H

#include <stdatomic.h>
#include <stdbool.h>

#include "gomoku/engine/engine.h"
#include "gomoku/rules.h"

enum {
    COACH_SENTENCE_MAX = 75, /* characters, all ASCII */
    COACH_HINT_MS = 1000,    /* budgets that work well */
    COACH_REVIEW_MS = 80,
    COACH_NO_MOVE = -1,
};

struct coach_sentence {
    char text[COACH_SENTENCE_MAX + 1];
};

/* In order of precedence. */
enum coach_reason {
    COACH_REASON_FIVE,
    COACH_REASON_WINS,
    COACH_REASON_STOPS_FOUR,
    COACH_REASON_HOLDS_OUT,
    COACH_REASON_STOPS_THREE,
    COACH_REASON_DOUBLE_THREAT,
    COACH_REASON_FOUR,
    COACH_REASON_THREE,
    COACH_REASON_QUIET,
};

struct coach_hint {
    struct gomoku_point move;
    enum coach_reason reason;
    int moves; /* COACH_REASON_WINS and COACH_REASON_HOLDS_OUT: the winner's own moves, the five
                  included */
    struct coach_sentence sentence; /* names the move, as in "h8 wins in 3 moves." */
};

/* For the side to move. False if the game is over or that side has nowhere to play. */
bool coach_hint(struct engine *engine, const struct gomoku_game *game, int ms,
                const atomic_bool *cancel, struct coach_hint *hint);

/* What is known of one position. A plain value; { 0 } is a position not analysed yet. */
struct coach_analysis {
    bool known;
    enum stone turn;
    double black_chance; /* 0 to 1; an even game or a draw is 0.5 */
    enum stone winner;   /* who has won, or wins by force; else STONE_NONE */
    int moves;           /* that the winner still needs, the five included; 0 once it is made */
    struct gomoku_point line[ENGINE_LINE_MAX]; /* the best move, then the expected play by turns */
    int line_length;                           /* 0 if the game is over */
};

/* Takes any position, a finished one too. Go from a game's last position to its first. */
struct coach_analysis coach_analyse(struct engine *engine, const struct gomoku_game *game, int ms,
                                    const atomic_bool *cancel);

/*
 * A game under review, as a view of the caller's arrays. Moves count from 0: move i leads from
 * position i to position i + 1. The functions on it are pure and quick, and may be asked while
 * some positions are not known yet.
 */
struct coach_review {
    const struct gomoku_board *board;       /* any of the game's, to name the points */
    const struct gomoku_point *moves;       /* `move_count` of them */
    const struct coach_analysis *positions; /* `move_count` + 1 of them */
    int move_count;
};

enum coach_verdict {
    COACH_PENDING,    /* the position before or after it is not known yet */
    COACH_SOUND,      /* nothing much better was found */
    COACH_MISTAKE,    /* gave away a good part of the mover's chance */
    COACH_MISSED_WIN, /* the mover had a forced win, and has none after it */
    COACH_LOSING,     /* the other side had no forced win, and has one after it */
};

enum coach_verdict coach_verdict(const struct coach_review *review, int move);

/*
 * The move that lost the game: the loser's last losing move, or failing that the loser's costliest
 * slip. COACH_NO_MOVE if the last position has no winner, or no move is to blame so far.
 */
int coach_decisive_move(const struct coach_review *review);

/* On one move, naming the better one if there is any. That is positions[move].line[0]. */
struct coach_sentence coach_comment(const struct coach_review *review, int move);

#endif
