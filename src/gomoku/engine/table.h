/*
 * The transposition table: what searches have learnt about positions, by their keys.
 *
 * Threads share it without locks. A slot is two words, the data and the key xor the data, so one
 * that is torn between two writers matches no key. The whole key is checked, because a forced win
 * that is taken from here is reported as a fact.
 */
#ifndef GOMOKU_ENGINE_TABLE_H
#define GOMOKU_ENGINE_TABLE_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TABLE_BUCKET_SLOTS = 4, TABLE_DEPTH_MAX = 1023 };

enum bound { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT };

struct table_entry {
    int cell; /* the best move, or NO_CELL */
    int score;
    int estimate; /* the evaluation, without search */
    int depth;    /* from 0 to TABLE_DEPTH_MAX */
    enum bound bound;
    bool thorough; /* the score is from a search that tried even the distant defences */
};

/* One cache line. */
struct table_bucket {
    struct {
        _Atomic uint64_t check, data;
    } slots[TABLE_BUCKET_SLOTS];
};

/* { 0 } has no room yet. Only table_find() and table_store() may run in several threads. */
struct table {
    void *block;
    struct table_bucket *buckets; /* within the block */
    size_t count;                 /* a power of two */
    uint64_t salt;                /* part of every check, so that changing it forgets everything */
    unsigned age;
};

/*
 * Readies the table for a search that could fill `wanted` bytes and may have `most`. It is emptied
 * if its size has to change. Pages are only touched as they are used, so this takes no time.
 */
void table_prepare(struct table *table, int64_t wanted, int64_t most);
void table_forget(struct table *table);
void table_release(struct table *table);

/* Leaves *entry alone if the key is not there. */
bool table_find(const struct table *table, uint64_t key, struct table_entry *entry);
void table_store(struct table *table, uint64_t key, const struct table_entry *entry);

static inline struct table_bucket *table_bucket_of(const struct table *table, uint64_t key)
{
    return &table->buckets[key & (table->count - 1)];
}

/* Starts to bring a key's bucket into the cache. */
static inline void table_prefetch(const struct table *table, uint64_t key)
{
#ifdef __GNUC__
    __builtin_prefetch(table_bucket_of(table, key));
#else
    (void)table, (void)key;
#endif
}

#endif
