/* One side of a Gomoku match: a Gomocup program, or the built-in engine. */
#ifndef TOOLS_RIVAL_H
#define TOOLS_RIVAL_H

#include <sys/types.h>

#include "base/channel.h"
#include "gomoku/engine/engine.h"

/* What each move is allowed. */
struct rival_terms {
    int ms;
    int grace_ms;  /* a reply that is later still forfeits */
    int64_t nodes; /* 0 for no limit */
};

/* Set `name` and `terms`, and leave the rest zero. */
struct rival {
    const char *name; /* a shell command; or "6" for that strength, or "6x2" on two threads */
    struct rival_terms terms;
    int64_t slowest_ns; /* of all its moves */

    struct engine *engine;
    struct engine_limits limits;
    pid_t pid;
    struct channel channel;
    bool told; /* it has been sent the position, and needs only new moves */
};

/* The moves of a game so far, black first, and the board that they make. */
struct rival_position {
    const struct gomoku_board *board;
    const struct gomoku_point *moves;
    int count;
};

/* Starts a new process or engine for a game. False if it fails or is late. */
bool rival_start(struct rival *rival, const struct gomoku_board *board, uint64_t seed);

/* False if no move comes in time. */
bool rival_move(struct rival *rival, const struct rival_position *position,
                struct gomoku_point *move);

void rival_stop(struct rival *rival);

#endif
