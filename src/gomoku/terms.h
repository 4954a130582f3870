/* What is settled before a game's first move: the mode, the opponent and the starting position. */
#ifndef GOMOKU_TERMS_H
#define GOMOKU_TERMS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "gomoku/board.h"
#include "gomoku/handicap.h"

enum {
    GOMOKU_STRENGTHS = 6,     /* numbered from 1 */
    GOMOKU_ENDGAME_MAX = 255, /* the highest number that a ready-made endgame can have */
};

enum gomoku_mode { MODE_TWO_PLAYER, MODE_COMPUTER, MODE_HANDICAP, MODE_SETUP, GOMOKU_MODES };

/* As files and flags spell them; ends in NULL. */
extern const char *const gomoku_mode_names[];

struct gomoku_terms {
    enum gomoku_mode mode;
    struct gomoku_board board; /* the size, the rule, and any handicap or set-up stones */
    enum stone first;          /* who moves first: black, but for set-up */
    enum stone player;         /* the person's colour; black between two players */
    int strength;              /* the computer's; kept, but idle, between two players */
    int handicap;              /* 0 outside the challenge */
    int endgame;               /* the number of a ready-made endgame, or 0 */
};

/*
 * An empty board with black to move, in any mode but the challenge. For a ready-made endgame, take
 * MODE_SETUP and fill in `board`, `first` and `endgame`.
 */
struct gomoku_terms gomoku_terms_plain(enum gomoku_mode mode, int size, enum gomoku_rule rule,
                                       enum stone player, int strength);

struct gomoku_terms gomoku_terms_handicap(int size, enum gomoku_rule rule, int stones,
                                          enum gomoku_scatter scatter, uint64_t seed);

/* False, with a sentence's worth of reason, if there is a five already or no move to make. */
bool gomoku_terms_playable(const struct gomoku_terms *terms, struct error *error);

#endif
