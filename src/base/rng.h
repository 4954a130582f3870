/* Seeded random numbers (SplitMix64): the same seed gives the same stream on every machine. */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include <stdint.h>

struct rng {
    uint64_t state;
};

/* Nearby seeds give unrelated streams. */
struct rng rng_seeded(uint64_t seed);

uint64_t rng_next(struct rng *rng);

/* Uniform in 0 .. bound - 1, without bias. `bound` must be positive. */
int rng_below(struct rng *rng, int bound);

/* A seed that differs from call to call and from process to process. */
uint64_t rng_fresh_seed(void);

#endif
