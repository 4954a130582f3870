#include "base/memory.h"

#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

/* In bytes: a request that is too small to be worth a trial, and what a trial must leave over. */
enum { TRIFLE = 256 << 10, RESERVE = 8 << 20 };

static _Thread_local unsigned refusals;

/* The message is in English, since translating it could take memory. */
static void *checked(void *block)
{
    if (!block) {
        fputs("sweepstone: out of memory\n", stderr);
        abort();
    }
    return block;
}

void *memory_alloc(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *memory_resize(void *block, size_t count, size_t size)
{
    return checked(count > SIZE_MAX / size ? NULL : realloc(block, (count ? count : 1) * size));
}

void *memory_copy(const void *block, size_t count, size_t size)
{
    void *copy = memory_resize(NULL, count, size);

    return count ? memcpy(copy, block, count * size) : copy;
}

char *memory_string(const char *text)
{
    return memory_copy(text, strlen(text) + 1, 1);
}

void *memory_map(size_t bytes)
{
    void *pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);

    checked(pages == MAP_FAILED ? NULL : pages);
#ifdef MADV_DONTFORK
    madvise(pages, bytes, MADV_DONTFORK);
#endif
    return pages;
}

void *memory_grow(void *array, int *capacity, int needed, size_t size)
{
    if (needed <= *capacity)
        return array;
    *capacity = needed < INT_MAX / 2 ? needed + needed / 2 + 8 : needed;
    return memory_resize(array, (size_t)*capacity, size);
}

bool memory_has_room(size_t bytes)
{
    if (bytes < TRIFLE)
        return true;

    /* Without volatile, a compiler may drop the trial and take it to succeed. */
    void *volatile trial = bytes > SIZE_MAX - RESERVE ? NULL : malloc(bytes + RESERVE);
    const bool room = trial != NULL;

    free(trial);
    refusals += !room;
    return room;
}

unsigned memory_refusals(void)
{
    return refusals;
}
