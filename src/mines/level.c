#include "mines/level.h"

#include <stddef.h>

#include "base/language.h"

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

static bool side_fits(int side)
{
    return side >= MINES_SIDE_MIN && side <= MINES_SIDE_MAX;
}

bool mines_size_check(struct mines_size size, struct error *error)
{
    if (!side_fits(size.width))
        return error_set(error, _("width must be from %d to %d, not %d"), MINES_SIDE_MIN,
                         MINES_SIDE_MAX, size.width);
    if (!side_fits(size.height))
        return error_set(error, _("height must be from %d to %d, not %d"), MINES_SIDE_MIN,
                         MINES_SIDE_MAX, size.height);

    int most = mines_count_max(size.width, size.height);

    if (size.mines < MINES_COUNT_MIN || size.mines > most)
        return error_set(error, _("mines must be from %d to %d on a %dx%d board, not %d"),
                         MINES_COUNT_MIN, most, size.width, size.height, size.mines);
    return true;
}
