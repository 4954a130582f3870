/* A sorted list of shapes is numbered by how many such lists come before it. */
#include "gomoku/engine/features.h"

#include "base/util.h"

/* How many sorted lists of this length hold only numbers under `bound`. */
static int lists_under(int bound, int length)
{
    const int pairs = bound * (bound + 1) / 2;
    const int triples = pairs * (bound + 2) / 3;
    const int lists[DIRECTIONS] = { bound, pairs, triples, triples * (bound + 3) / 4 };

    return lists[length - 1];
}

/* The list runs from the greatest down. */
static int number_of(const int *list, int length)
{
    int number = 0;

    for (int i = 0; i < length; i++)
        number += lists_under(list[i], length - i);
    return number;
}

static void sort_shapes(const enum shape shapes[DIRECTIONS], int list[DIRECTIONS])
{
    for (int i = 0; i < DIRECTIONS; i++) {
        int shape = min_int((int)shapes[i], FEATURE_SHAPES - 1);
        int at = i;

        for (; at > 0 && list[at - 1] < shape; at--)
            list[at] = list[at - 1];
        list[at] = shape;
    }
}

unsigned feature_of(const enum shape shapes[DIRECTIONS])
{
    int list[DIRECTIONS];

    sort_shapes(shapes, list);
    return (unsigned)number_of(list, DIRECTIONS);
}

unsigned feature_grade(const enum shape shapes[DIRECTIONS])
{
    int list[DIRECTIONS];

    sort_shapes(shapes, list);
    return (unsigned)number_of((const int[]){ feature_tier(list[0]), feature_tier(list[1]) }, 2);
}

struct feature_factors feature_factors(int feature)
{
    struct feature_factors found = { .count = 1 };
    int list[DIRECTIONS] = { 0 };

    if (feature >= FEATURE_FOUL) {
        found.factors[0] = FEATURE_PAIRS + FEATURE_TRIPLES + feature - FEATURE_FOUL;
        return found;
    }
    for (int i = 0; i < DIRECTIONS; i++) {
        while (lists_under(list[i] + 1, DIRECTIONS - i) <= feature)
            list[i]++;
        feature -= lists_under(list[i], DIRECTIONS - i);
    }
    found.factors[0] = FEATURE_PAIRS + number_of(list, DIRECTIONS - 1);
    for (int i = 0; i < DIRECTIONS; i++)
        for (int j = i + 1; j < DIRECTIONS; j++)
            found.factors[found.count++] = number_of((const int[]){ list[i], list[j] }, 2);
    return found;
}
