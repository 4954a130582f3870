/* The three classic levels, and the limits on a board of the player's own size. */
#ifndef MINES_LEVEL_H
#define MINES_LEVEL_H

#include <stdbool.h>

#include "base/error.h"

enum mines_level { LEVEL_BEGINNER, LEVEL_INTERMEDIATE, LEVEL_EXPERT, LEVEL_CUSTOM };

/* A board from a file may be as small as 1x1, and hold any number of mines that fits. */
enum {
    MINES_SIDE_MIN = 9,
    MINES_WIDTH_MAX = 30,
    MINES_HEIGHT_MAX = 24,
    MINES_SIDE_MAX = 255, /* either side of a large board */
    MINES_COUNT_MIN = 10,
};

struct mines_size {
    int width, height, mines;
};

/* In lower case, indexed by level and ended by NULL. */
extern const char *const mines_level_names[];

/* LEVEL_CUSTOM has no size of its own, and gives the smallest allowed. */
struct mines_size mines_level_size(enum mines_level level);

/* LEVEL_CUSTOM unless the sides and the mines are exactly a level's. */
enum mines_level mines_level_of(struct mines_size size);

/* The most mines that a player may ask for on these sides. */
int mines_count_max(int width, int height);

/* Checks a chosen size, large boards allowed. The error names the wrong value and its range. */
bool mines_size_check(struct mines_size size, struct error *error);

static inline int mines_size_cells(struct mines_size size)
{
    return size.width * size.height;
}

static inline bool mines_size_equal(struct mines_size a, struct mines_size b)
{
    return a.width == b.width && a.height == b.height && a.mines == b.mines;
}

#endif
