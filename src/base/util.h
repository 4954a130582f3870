/* The few helpers that are too small for a file of their own. */
#ifndef BASE_UTIL_H
#define BASE_UTIL_H

/* The number of elements in an array, as an int. */
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#ifdef __GNUC__
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

/* `low` wins when the range is empty. */
static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

#endif
