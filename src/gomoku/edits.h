/* Changes to a position that is being set up, remembered so that they can be taken back. */
#ifndef GOMOKU_EDITS_H
#define GOMOKU_EDITS_H

#include <stdbool.h>
#include <stdint.h>

#include "gomoku/board.h"

/* Changed points remembered; past that the oldest edits are forgotten. */
enum { GOMOKU_CHANGES_MAX = 4 * GOMOKU_POINTS_MAX };

struct gomoku_change {
    uint8_t x, y;
    uint8_t was; /* enum stone */
    bool joined; /* to the change before it, as one edit */
};

/* A plain value. Start from { 0 }. */
struct gomoku_edits {
    int count;
    struct gomoku_change changes[GOMOKU_CHANGES_MAX];
};

/* Sets one point. Returns whether the board changed. */
bool gomoku_edits_put(struct gomoku_edits *edits, struct gomoku_board *board,
                      struct gomoku_point point, enum stone stone);

/* Empties the board, as one edit. Returns whether it changed. */
bool gomoku_edits_clear(struct gomoku_edits *edits, struct gomoku_board *board);

/* Takes back the last edit. False if there is none. */
bool gomoku_edits_undo(struct gomoku_edits *edits, struct gomoku_board *board);

#endif
