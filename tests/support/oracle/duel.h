/* Gomoku games between two settings of the engine. */
#ifndef SUPPORT_ORACLE_DUEL_H
#define SUPPORT_ORACLE_DUEL_H

#include "gomoku/engine/engine.h"

/* From the first player's side. */
struct duel_tally {
    int wins, draws, losses;
    int64_t nodes;
    int64_t thinking_ns;
    int64_t slowest_ns; /* of one move */
};

/* Whether the stone on `point` is in a row that wins, by plain counting. */
bool duel_five_at(const struct gomoku_board *board, struct gomoku_point point);

/*
 * Five stones scattered about the centre, with white to move. Scatterings are drawn until a short
 * search finds one level, since an unfair opening only splits a pair of games.
 */
struct gomoku_board duel_opening(int size, uint64_t seed);

/* Plays the board out and adds the result to the tally. `first` has the stones of `colour`. */
void duel_play(struct gomoku_board board, enum stone to_move, enum stone colour,
               struct engine_limits first, struct engine_limits second, struct duel_tally *tally);

/* Two games, with the colours swapped, from each of the openings with seeds 1 .. pairs. */
struct duel_tally duel_match(int size, int pairs, struct engine_limits first,
                             struct engine_limits second);

/* A draw counts half. */
double duel_percent(const struct duel_tally *tally);

#endif
