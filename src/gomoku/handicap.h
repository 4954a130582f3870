/* The white stones with which the computer starts a game of the handicap challenge. */
#ifndef GOMOKU_HANDICAP_H
#define GOMOKU_HANDICAP_H

#include <stdint.h>

#include "gomoku/board.h"

enum {
    GOMOKU_HANDICAP_MAX = 5,
    GOMOKU_HANDICAP_STRENGTH = 2, /* of the opponent, at every handicap */
};

enum gomoku_scatter {
    SCATTER_STARS,  /* one on the centre, two on either side of it, more on the star points */
    SCATTER_RANDOM, /* clear of the edges, and never three in one line of five */
};

/* Puts 1 to GOMOKU_HANDICAP_MAX stones on an empty board. The same seed gives the same points. */
void gomoku_handicap_place(struct gomoku_board *board, int stones, enum gomoku_scatter scatter,
                           uint64_t seed);

#endif
