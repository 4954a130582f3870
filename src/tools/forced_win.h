/*
 * Checks a claimed forced win under the board's rule by playing it out against every defence. It
 * shares nothing with the engine but the board and the rules. An adviser suggests the attacker's
 * moves and is not trusted: bad advice can make a true claim fail, but never a false one pass.
 */
#ifndef TOOLS_FORCED_WIN_H
#define TOOLS_FORCED_WIN_H

#include "gomoku/board.h"

/*
 * Suggests a move by which `attacker` wins in at most `moves`, the sooner the better, or gives up
 * with false. The board may be one where the defender has passed.
 */
typedef bool forced_win_adviser(void *context, const struct gomoku_board *board,
                                enum stone attacker, int moves, struct gomoku_point *move);

struct forced_win_claim {
    const struct gomoku_board *board; /* holds no five */
    enum stone attacker;
    enum stone to_move;
    int moves; /* the attacker's own, the five included */
    forced_win_adviser *advise;
    void *context;
};

/* True if the claim is proved. Adds the defences that were tried to *defences, unless it is NULL.
 */
bool forced_win_check(const struct forced_win_claim *claim, int64_t *defences);

/* An adviser that asks the proof search. Its context is a struct prover. */
forced_win_adviser forced_win_ask_prover;

#endif
