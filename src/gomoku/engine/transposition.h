/*
 * The transposition table: what searches have learnt about positions, by their keys.
 *
 * Threads share it without locks. A slot is two words, the data and the key xor the data, so one
 * that is torn between two writers matches no key. The whole key is checked, because a forced win
 * that is taken from here is reported as a fact.
 */
#ifndef GOMOKU_ENGINE_TRANSPOSITION_H
#define GOMOKU_ENGINE_TRANSPOSITION_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TRANSPOSITION_BUCKET_SLOTS = 4, TRANSPOSITION_DEPTH_MAX = 1023 };

enum bound { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT };

struct transposition_entry {
    int cell; /* the best move, or NO_CELL */
    int score;
    int estimate; /* the evaluation, without search; under 4096 in magnitude */
    int error;    /* its expected error, under 256; rounded down to a multiple of 8 */
    int depth;    /* from 0 to TRANSPOSITION_DEPTH_MAX */
    enum bound bound;
    bool thorough; /* the score is from a search that tried even the distant defences */
};

/* One cache line. */
struct transposition_bucket {
    struct {
        _Atomic uint64_t check, data;
    } slots[TRANSPOSITION_BUCKET_SLOTS];
};

/*
 * Start from { 0 }. Only transposition_find() and transposition_store() may run in several threads.
 */
struct transposition_table {
    struct transposition_bucket *buckets;
    size_t count;  /* a power of two */
    uint64_t salt; /* part of every check, so that changing it forgets everything */
    unsigned age;
};

/*
 * Sizes the table for a search that could fill `wanted` bytes and may use `most`. It is emptied if
 * its size has to change. Pages are only touched as they are used, so this is quick.
 */
void transposition_prepare(struct transposition_table *table, int64_t wanted, int64_t most);
void transposition_forget(struct transposition_table *table);
void transposition_release(struct transposition_table *table);

/* Leaves *entry alone if the key is not there. */
bool transposition_find(const struct transposition_table *table, uint64_t key,
                        struct transposition_entry *entry);
void transposition_store(struct transposition_table *table, uint64_t key,
                         const struct transposition_entry *entry);

static inline struct transposition_bucket *
transposition_bucket_of(const struct transposition_table *table, uint64_t key)
{
    return &table->buckets[key & (table->count - 1)];
}

/* Starts to bring a key's bucket into the cache. */
static inline void transposition_prefetch(const struct transposition_table *table, uint64_t key)
{
    __builtin_prefetch(transposition_bucket_of(table, key));
}

#endif
