/*
 * Finds the shortest win by threats: the attacker plays only fours, threes and the blocks that are
 * forced on it, while the defender may do anything. A win that it reports is therefore a true one,
 * but where it finds none, quiet moves may still win.
 */
#ifndef GOMOKU_ENGINE_PROOF_H
#define GOMOKU_ENGINE_PROOF_H

#include <stdatomic.h>

#include "gomoku/board.h"

/*
 * A win's length counts the attacker's moves, including the five and blocks of the defender's
 * fours.
 */
enum { PROOF_MOVES_MAX = 30 };

struct proof_task {
    enum stone attacker;
    enum stone to_move;
    int moves;                 /* the longest win to look for, up to PROOF_MOVES_MAX */
    int64_t nodes;             /* the budget */
    const atomic_bool *cancel; /* may be NULL; read at every node */
};

enum proof_outcome {
    PROOF_WIN,     /* threats win in `moves`, and no sooner */
    PROOF_NO_WIN,  /* threats do not win within the task's moves */
    PROOF_STOPPED, /* out of nodes or cancelled; threats do not win in under `moves` */
};

struct proof {
    enum proof_outcome outcome;
    int moves;
    /* Only with a win: the attacker's quickest move, or else the defence that lasts longest. */
    struct gomoku_point move;
    int64_t nodes;
};

/* Caches the results of earlier tasks, in a few megabytes. It serves one thread at a time. */
struct prover;

struct prover *prover_new(void);
void prover_free(struct prover *prover);

/* The board must hold no five. */
struct proof prover_solve(struct prover *prover, const struct gomoku_board *board,
                          const struct proof_task *task);

#endif
