/*
 * The players' clocks: a main time and an increment. They only ever run forward, so an undo gives
 * no time back. Times are milliseconds, and `time` is a reading of the game's own stopwatch.
 */
#ifndef GOMOKU_CLOCK_H
#define GOMOKU_CLOCK_H

#include <stdint.h>

#include "gomoku/board.h"

enum { GOMOKU_CLOCK_MAX = 24 * 60 * 60 * 1000 };

/* The time that each player has, up to GOMOKU_CLOCK_MAX. */
struct gomoku_clock {
    int main;      /* 0 in a game without a clock */
    int increment; /* added after each turn */
};

/* Start from { .left = { main, main } }. */
struct gomoku_clocks {
    int64_t left[2]; /* of Black and White, at `charged_at` */
    int64_t charged_at;
    int paid; /* the most stones and choices that the game has had; only later ones earn time */
};

/* Takes the time since the last charge from the player of `colour`, down to 0. */
void gomoku_clocks_charge(struct gomoku_clocks *clocks, enum stone colour, int64_t time);

/* Adds the increment for the game's `action`th stone or choice, unless it has been paid before. */
void gomoku_clocks_pay(struct gomoku_clocks *clocks, enum stone colour, int action, int increment);

/* The players have exchanged colours, and each keeps their own time. */
void gomoku_clocks_swap(struct gomoku_clocks *clocks);

#endif
