/* A full bucket gives up its shallowest entry, counting those of earlier searches as shallower. */
#include "gomoku/engine/transposition.h"

#include <limits.h>
#include <sys/mman.h>

#include "base/memory.h"

/* Where each field starts in a slot's data. */
enum {
    AT_SCORE = 0,
    AT_ESTIMATE = 16,
    AT_CELL = 32,
    AT_DEPTH = 42,
    AT_BOUND = 52,
    AT_THOROUGH = 54,
    AT_AGE = 55,
    AT_END = 64,
};

enum {
    BUCKETS_MIN = 64,
    AGES = 1 << (AT_END - AT_AGE),
    DEPTH_PER_AGE = 64,
    DEPTH_SLACK = 48, /* a bound may replace a result for its position that is this much deeper */
};

static const uint64_t salt_step = 0x9e3779b97f4a7c15;

static int field(uint64_t data, int from, int to)
{
    return (int)(data >> from & ((1U << (to - from)) - 1));
}

static uint64_t pack(const struct transposition_entry *entry, unsigned age)
{
    return (uint64_t)(uint16_t)entry->score << AT_SCORE |
           (uint64_t)(uint16_t)entry->estimate << AT_ESTIMATE | (uint64_t)entry->cell << AT_CELL |
           (uint64_t)entry->depth << AT_DEPTH | (uint64_t)entry->bound << AT_BOUND |
           (uint64_t)entry->thorough << AT_THOROUGH | (uint64_t)age << AT_AGE;
}

static struct transposition_entry unpack(uint64_t data)
{
    return (struct transposition_entry){
        .score = (int16_t)field(data, AT_SCORE, AT_ESTIMATE),
        .estimate = (int16_t)field(data, AT_ESTIMATE, AT_CELL),
        .cell = field(data, AT_CELL, AT_DEPTH),
        .depth = field(data, AT_DEPTH, AT_BOUND),
        .bound = (enum bound)field(data, AT_BOUND, AT_THOROUGH),
        .thorough = field(data, AT_THOROUGH, AT_AGE),
    };
}

static uint64_t peek(const _Atomic uint64_t *word)
{
    return atomic_load_explicit(word, memory_order_relaxed);
}

static size_t buckets_within(int64_t bytes)
{
    size_t count = BUCKETS_MIN;

    while ((int64_t)(2 * count * sizeof(struct transposition_bucket)) <= bytes)
        count *= 2;
    return count;
}

void transposition_prepare(struct transposition_table *table, int64_t wanted, int64_t most)
{
    size_t count = buckets_within(wanted < most ? wanted : most);

    table->age = (table->age + 1) % AGES;
    if (table->count >= count && table->count <= buckets_within(most))
        return;
    transposition_release(table);
    table->buckets = memory_map(count * sizeof *table->buckets);
    table->count = count;
}

void transposition_forget(struct transposition_table *table)
{
    table->salt += salt_step;
    table->age = (table->age + AGES / 8) % AGES;
}

void transposition_release(struct transposition_table *table)
{
    if (table->buckets)
        munmap(table->buckets, table->count * sizeof *table->buckets);
    *table = (struct transposition_table){ .salt = salt_step, .age = AGES / 2 };
}

bool transposition_find(const struct transposition_table *table, uint64_t key,
                        struct transposition_entry *entry)
{
    const struct transposition_bucket *bucket = transposition_bucket_of(table, key);

    for (int i = 0; i < TRANSPOSITION_BUCKET_SLOTS; i++) {
        uint64_t data = peek(&bucket->slots[i].data);

        if ((peek(&bucket->slots[i].check) ^ data) == (key ^ table->salt)) {
            *entry = unpack(data);
            return true;
        }
    }
    return false;
}

void transposition_store(struct transposition_table *table, uint64_t key,
                         const struct transposition_entry *entry)
{
    struct transposition_bucket *bucket = transposition_bucket_of(table, key);
    uint64_t check = key ^ table->salt;
    int least = INT_MAX;
    int victim = 0;

    for (int i = 0; i < TRANSPOSITION_BUCKET_SLOTS; i++) {
        uint64_t data = peek(&bucket->slots[i].data);
        int searches_ago = (int)((table->age - (unsigned)field(data, AT_AGE, AT_END)) % AGES);
        int worth = field(data, AT_DEPTH, AT_BOUND) - searches_ago * DEPTH_PER_AGE;

        if ((peek(&bucket->slots[i].check) ^ data) == check) {
            bool welcome = entry->thorough || (entry->bound == BOUND_EXACT && entry->depth > 0);

            if (!welcome && entry->depth + DEPTH_SLACK < worth)
                return;
            victim = i;
            break;
        }
        victim = worth < least ? i : victim;
        least = worth < least ? worth : least;
    }

    uint64_t data = pack(entry, table->age);

    atomic_store_explicit(&bucket->slots[victim].data, data, memory_order_relaxed);
    atomic_store_explicit(&bucket->slots[victim].check, check ^ data, memory_order_relaxed);
}
