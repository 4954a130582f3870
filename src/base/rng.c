#include "base/rng.h"

#include <assert.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

static uint64_t mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

struct rng rng_seeded(uint64_t seed)
{
    return (struct rng){ mix(seed) };
}

uint64_t rng_next(struct rng *rng)
{
    rng->state += 0x9e3779b97f4a7c15U;
    return mix(rng->state);
}

int rng_below(struct rng *rng, int bound)
{
    assert(bound > 0);
    const uint32_t range = (uint32_t)bound;
    uint64_t product = 0;

    /* The high word is the result; a low word under 2^32 mod range would favour some results. */
    do
        product = (rng_next(rng) >> 32) * range;
    while ((uint32_t)product < range && (uint32_t)product < -range % range);
    return (int)(product >> 32);
}

uint64_t rng_fresh_seed(void)
{
    static atomic_uint calls;
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t moment = (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
    return mix(moment) ^ mix((uint64_t)getpid() << 32 | atomic_fetch_add(&calls, 1));
}
