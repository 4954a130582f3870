/* What one cell shows. tile_text.h and tile_sprite.h are its two painters. */
#ifndef UI_MINES_BOARD_TILE_H
#define UI_MINES_BOARD_TILE_H

#include "mines/game.h"
#include "ui/mines/board/palette.h"

/* What the coach says of a cell. */
enum tile_mark { TILE_UNMARKED, TILE_CLUE, TILE_SAFE, TILE_MINE, TILE_GUESS };

/* The wave of a flourish that is passing over a cell. */
enum tile_wave { WAVE_NONE, WAVE_OPENING, WAVE_WIN, WAVE_LOSS };

#define TILE_NO_ODDS (-1.0)

enum { TILE_LAST_LETTER = 'v' }; /* the last that a sprite can show */

struct tile {
    enum mines_look look;
    bool cursor, pressed, flashing;
    bool won; /* the game is won, so a flag is known to be right */
    enum tile_mark mark;
    enum tile_wave wave;
    double odds;
    bool odd; /* on the dark squares of a chessboard, to keep neighbouring odds apart */

    /* At a table, where a player is 1 + the seat, and 0 is nobody: */
    int pointed_by; /* the player whose cursor is here */
    int opened_by;  /* the player whose colour an open cell takes */
    char letter;    /* tells that player from the others without colour; or 0 */
};

/* How a tile is to be painted. */
struct finish {
    struct tint tint;
    bool raised;
    bool bare;   /* it is open ground, with no face of its own */
    bool ringed; /* the cursor is on it, but its colour tells something else */
};

struct finish tile_finish(const struct mines_palette *palette, struct tile tile);

/* Whether the tile's odds stand in place of its character. */
bool tile_shows_odds(struct tile tile);

#endif
