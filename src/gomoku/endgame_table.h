/* The endgames as they are stored. Only endgame.c and the generator need this. */
#ifndef GOMOKU_ENDGAME_TABLE_H
#define GOMOKU_ENDGAME_TABLE_H

#include "gomoku/endgame.h"

struct endgame_row {
    int moves;
    /*
     * The game so far, black first and then by turns; the player is next. A stone is two letters
     * from 'a': its column from the left, and its row from the top.
     */
    const char *stones;
};

extern const struct endgame_row endgame_table[ENDGAME_FREESTYLE_COUNT];
extern const struct endgame_row endgame_renju[ENDGAME_RENJU_COUNT];

#endif
