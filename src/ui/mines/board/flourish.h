/*
 * The wave of colour that spreads from a large opening, a win or a loss. It only tints the true
 * state of the board, so the player can read that and play on while it passes.
 */
#ifndef UI_MINES_BOARD_FLOURISH_H
#define UI_MINES_BOARD_FLOURISH_H

#include <stdint.h>

#include "ui/mines/board/tile.h"

enum { FLOURISH_FRAMES = 8, FLOURISH_FRAME_MS = 40 };

/* Start from { 0 }. */
struct flourish {
    enum tile_wave wave; /* WAVE_NONE while there is no flourish */
    int origin;          /* the cell that it spreads from */
    double reach;        /* to the farthest cell that it tints, in cells */
    int64_t start;
    int frame;
    uint8_t *cover; /* of each cell before the move; NULL unless the flourish is prepared */
    int opened;     /* the open cells before the move */
};

/* Notes the state of the game before a move that may earn a flourish. */
void flourish_prepare(struct flourish *flourish, const struct mines_game *game);

/* Starts the flourish that a prepared move at `cell` has earned, if any. */
void flourish_start(struct flourish *flourish, const struct mines_game *game, int cell,
                    int64_t now);

/* Moves on to the frame for `now`, and returns when the next is due, or NEVER. */
int64_t flourish_tick(struct flourish *flourish, int64_t now);

enum tile_wave flourish_at(const struct flourish *flourish, const struct mines_game *game,
                           int cell);

/* Ends any flourish, and frees its memory. */
void flourish_stop(struct flourish *flourish);

#endif
