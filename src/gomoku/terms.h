/* What is settled before a game's first move: the mode, the players and the starting position. */
#ifndef GOMOKU_TERMS_H
#define GOMOKU_TERMS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "gomoku/board.h"
#include "gomoku/clock.h"
#include "gomoku/handicap.h"
#include "gomoku/opening.h"
#include "store/records_file.h"

enum {
    GOMOKU_STRENGTHS = 6,     /* numbered from 1; below them is strength 0, for a first game */
    GOMOKU_ENDGAME_MAX = 255, /* the highest number that a ready-made endgame can have */
};

enum gomoku_mode { MODE_TWO_PLAYER, MODE_COMPUTER, MODE_HANDICAP, MODE_SETUP, GOMOKU_MODES };

/* As files and flags spell them; ends in NULL. */
extern const char *const gomoku_mode_names[];

/* The command that starts an outside engine is a setting, and never part of a game. */
enum gomoku_player_kind { PLAYER_LOCAL, PLAYER_BUILT_IN, PLAYER_OUTSIDE };

struct gomoku_player {
    enum gomoku_player_kind kind;
    int strength; /* of the built-in engine; a saved game records one even between two people */
    char name[PLAYER_NAME_SIZE]; /* printable; "" if the player has none */
};

struct gomoku_terms {
    enum gomoku_mode mode;           /* the entry of the menu, and which records count */
    struct gomoku_player players[2]; /* Black, then White; Swap2 may exchange them */
    struct gomoku_board board;       /* the size, the rule, and any handicap or set-up stones */
    enum stone first;                /* who moves first: Black, except in a set-up position */
    int handicap;                    /* 0 outside the challenge */
    int endgame;                     /* the number of a ready-made endgame, or 0 */
    enum gomoku_opening opening;
    struct gomoku_clock clock;
};

/*
 * An empty board with Black to move. MODE_TWO_PLAYER has two local players; in any other mode a
 * local player takes the colour `person`, against the built-in engine.
 */
struct gomoku_terms gomoku_terms_plain(enum gomoku_mode mode, int size, enum gomoku_rule rule,
                                       enum stone person, int strength);

/* A game of the handicap challenge, with the computer's stones on the board. */
struct gomoku_terms gomoku_terms_handicap(int size, enum gomoku_rule rule, int stones,
                                          enum gomoku_scatter scatter, uint64_t seed);

/* Whether a person at this terminal plays `colour`. */
bool gomoku_terms_is_local(const struct gomoku_terms *terms, enum stone colour);

/* Whether both players are at this terminal. */
bool gomoku_terms_both_local(const struct gomoku_terms *terms);

/* The colour of the local player; Black if both are local. */
enum stone gomoku_terms_person(const struct gomoku_terms *terms);

/* The strength of the local player's opponent. */
int gomoku_terms_strength(const struct gomoku_terms *terms);

/* Whether the local player's opponent is an outside engine. */
bool gomoku_terms_outside(const struct gomoku_terms *terms);

/* Makes the local player's opponent, which must be no person, an engine of that kind. */
void gomoku_terms_set_engine(struct gomoku_terms *terms, enum gomoku_player_kind kind);

/* Exchanges the players' colours. */
void gomoku_terms_swap(struct gomoku_terms *terms);

/* Names a player, with as much of `name` as fits, made printable. "" takes the name away. */
void gomoku_terms_set_name(struct gomoku_terms *terms, enum stone colour, const char *name);

/* A player's name; "" if there is none. */
const char *gomoku_terms_name(const struct gomoku_terms *terms, enum stone colour);

/* Whether either player has a name. */
bool gomoku_terms_named(const struct gomoku_terms *terms);

/* False, with the reason, if there is a five already or no move to make. */
bool gomoku_terms_playable(const struct gomoku_terms *terms, struct error *error);

#endif
