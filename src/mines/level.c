#include "mines/level.h"

#include <stddef.h>

const char *const mines_level_names[] = { "beginner", "intermediate", "expert", "custom", NULL };

static const struct mines_size sizes[] = {
    [LEVEL_BEGINNER] = { 9, 9, 10 },
    [LEVEL_INTERMEDIATE] = { 16, 16, 40 },
    [LEVEL_EXPERT] = { 30, 16, 99 },
    [LEVEL_CUSTOM] = { MINES_SIDE_MIN, MINES_SIDE_MIN, MINES_COUNT_MIN },
};

struct mines_size mines_level_size(enum mines_level level)
{
    return sizes[level];
}

enum mines_level mines_level_of(struct mines_size size)
{
    for (enum mines_level level = LEVEL_BEGINNER; level < LEVEL_CUSTOM; level++) {
        if (mines_size_equal(size, sizes[level]))
            return level;
    }
    return LEVEL_CUSTOM;
}

int mines_count_max(int width, int height)
{
    return (width - 1) * (height - 1);
}

static bool check_side(const char *name, int side, struct error *error)
{
    if (side < MINES_SIDE_MIN || side > MINES_SIDE_MAX)
        return error_set(error, "%s must be from %d to %d, not %d", name, MINES_SIDE_MIN,
                         MINES_SIDE_MAX, side);
    return true;
}

bool mines_size_check(struct mines_size size, struct error *error)
{
    if (!check_side("width", size.width, error) || !check_side("height", size.height, error))
        return false;

    int most = mines_count_max(size.width, size.height);

    if (size.mines < MINES_COUNT_MIN || size.mines > most)
        return error_set(error, "mines must be from %d to %d on a %dx%d board, not %d",
                         MINES_COUNT_MIN, most, size.width, size.height, size.mines);
    return true;
}
