/* A full bucket gives up its shallowest entry, counting those of earlier searches as shallower. */
#include "gomoku/engine/transposition.h"

#include <limits.h>
#include <sys/mman.h>

#include "base/memory.h"

/* Where each field starts in a slot's data. */
enum {
    AT_SCORE = 0,
    AT_ESTIMATE = 16,
    AT_ERROR = 29,
    AT_CELL = 34,
    AT_DEPTH = 44,
    AT_BOUND = 54,
    AT_THOROUGH = 56,
    AT_AGE = 57,
    AT_END = 64,
};

enum {
    BUCKETS_MIN = 64,
    ERROR_STEP = 8,
    ESTIMATE_ZERO = 1 << (AT_ERROR - AT_ESTIMATE - 1),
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
           (uint64_t)(entry->estimate + ESTIMATE_ZERO) << AT_ESTIMATE |
           (uint64_t)(entry->error / ERROR_STEP) << AT_ERROR | (uint64_t)entry->cell << AT_CELL |
           (uint64_t)entry->depth << AT_DEPTH | (uint64_t)entry->bound << AT_BOUND |
           (uint64_t)entry->thorough << AT_THOROUGH | (uint64_t)age << AT_AGE;
}

static struct transposition_entry unpack(uint64_t data)
{
    return (struct transposition_entry){
        .score = (int16_t)field(data, AT_SCORE, AT_ESTIMATE),
        .estimate = field(data, AT_ESTIMATE, AT_ERROR) - ESTIMATE_ZERO,
        .error = field(data, AT_ERROR, AT_CELL) * ERROR_STEP,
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
}

void transposition_release(struct transposition_table *table)
{
    if (table->buckets)
        munmap(table->buckets, table->count * sizeof *table->buckets);
    *table = (struct transposition_table){ .salt = salt_step };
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

/* The low bits of a check are the bucket's number xor the salt, which shows a forgotten entry. */
static int worth_of(const struct transposition_table *table, uint64_t data, uint64_t difference)
{
    const int searches_ago = (int)((table->age - (unsigned)field(data, AT_AGE, AT_END)) % AGES);

    if (!data || difference & (table->count - 1))
        return INT_MIN;
    return field(data, AT_DEPTH, AT_BOUND) - searches_ago * DEPTH_PER_AGE;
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
        uint64_t difference = peek(&bucket->slots[i].check) ^ data ^ check;
        int worth = worth_of(table, data, difference);

        if (!difference) {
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
