/* The ready-made endgames, each a proven forced win, and a judge of the player's moves. */
#ifndef GOMOKU_ENDGAME_H
#define GOMOKU_ENDGAME_H

#include <stdatomic.h>

#include "gomoku/terms.h"

enum {
    ENDGAME_FREESTYLE_COUNT = 72, /* the first series */
    ENDGAME_RENJU_COUNT = 24,     /* the second, whose numbers follow on */
    ENDGAME_COUNT = ENDGAME_FREESTYLE_COUNT + ENDGAME_RENJU_COUNT,
    ENDGAME_SIZE = 15,
};

struct endgame {
    int number; /* 1 .. ENDGAME_COUNT. Records keep it, so it always means the same position. */
    struct gomoku_board board;
    enum stone player;
    enum stone to_move; /* the player, in every endgame of the series */
    int moves;          /* the grade: the player's own moves to win, the five included */
};

/* `number` must be in 1 .. ENDGAME_COUNT. Within a series, the grade never falls. */
struct endgame endgame_get(int number);

/* The number that follows in the same series; after its last, its first. */
int endgame_next(int number);

/* The terms on which that endgame is played. */
struct gomoku_terms endgame_terms(int number);

/* Whether `terms` are really those of the endgame that they name: a file may claim any number. */
bool endgame_matches(const struct gomoku_terms *terms);

enum endgame_verdict {
    /* Proved: the player wins in `moves` more moves, and `defence` holds out that long. */
    ENDGAME_WINNING,
    /* Proved: the win is thrown away, for the defender now wins by force in `moves` moves. */
    ENDGAME_THROWN_AWAY,
    /*
     * No run of fours and threes wins any more, in the moves that the grade leaves or as far beyond
     * as could be searched. A win by quiet moves, or a very long one, is not ruled out.
     */
    ENDGAME_NO_THREATS,
    /* The search was cancelled, or used up its budget, before it reached a verdict. */
    ENDGAME_UNSETTLED,
};

struct endgame_judgement {
    enum endgame_verdict verdict;
    int moves;                   /* only for the two proved verdicts */
    struct gomoku_point defence; /* only for ENDGAME_WINNING */
};

/*
 * Judges `board`, reached from `endgame`, just after a move of the player's that has not ended the
 * game. Blocks for a bounded amount of work, usually milliseconds, and always gives the same answer
 * unless cancelled. `cancel` may be NULL. Safe to call from any thread.
 */
struct endgame_judgement endgame_judge(const struct endgame *endgame,
                                       const struct gomoku_board *board, const atomic_bool *cancel);

#endif
