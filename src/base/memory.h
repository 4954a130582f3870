/* Allocation that cannot fail: without memory the program says so and aborts. Use free(). */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

/* Gives zeroed memory. */
void *memory_alloc(size_t count, size_t size);

void *memory_resize(void *block, size_t count, size_t size);
void *memory_copy(const void *block, size_t count, size_t size);
char *memory_string(const char *text);

/* Gives zeroed pages that a forked child does not inherit. Use munmap(). */
void *memory_map(size_t bytes);

/* Returns `array`, moved if need be so that it has room for `needed` elements. */
void *memory_grow(void *array, int *capacity, int needed, size_t size);

/*
 * Whether `bytes` could be allocated now, with some left for the rest of the program. Whoever lets
 * a file decide how much to allocate asks this first, and refuses the file instead of aborting.
 */
bool memory_has_room(size_t bytes);

/* How often memory_has_room() has said no to this thread. It tells a big file from a bad one. */
unsigned memory_refusals(void);

#endif
