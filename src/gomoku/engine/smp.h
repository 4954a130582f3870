/*
 * More threads for one search (lazy SMP). They all search the same position, and share only the
 * transposition table. The helpers' entries take the leader deeper; their own choices are not used.
 */
#ifndef GOMOKU_ENGINE_SMP_H
#define GOMOKU_ENGINE_SMP_H

#include "gomoku/engine/root.h"

/*
 * Runs root_choose() with as many of the helpers as can be started, and adds their nodes to the
 * leader's.
 */
struct root_choice smp_choose(struct search *leader, int helpers, struct rng *rng,
                              const struct root_listener *listener);

#endif
