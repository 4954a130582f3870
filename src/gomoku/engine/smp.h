/*
 * More threads for one search (lazy SMP). They all search the same position, and share only the
 * table. What the helpers leave there takes the leader deeper; their own choices are not used.
 */
#ifndef GOMOKU_ENGINE_SMP_H
#define GOMOKU_ENGINE_SMP_H

#include "gomoku/engine/root.h"

/* root_choose(), with as many of the helpers as can be started. Adds their nodes to the leader's.
 */
struct choice smp_choose(struct search *leader, int helpers, struct rng *rng);

#endif
