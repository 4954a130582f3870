#include "gomoku/handicap.h"

#include <assert.h>

#include "base/rng.h"

enum {
    CROWD = 3,            /* stones in one line of five that would decide the game too soon */
    LINES_PER_MARGIN = 7, /* gives a margin of two lines on the usual boards */
};

/* Whether one more stone at `point` would make a crowd in any line of five through it. */
static bool would_crowd(const struct gomoku_board *board, struct gomoku_point point)
{
    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++) {
        const struct gomoku_point step = gomoku_steps[direction];

        for (int start = 1 - GOMOKU_FIVE; start <= 0; start++) {
            int stones = 1;

            for (int i = start; i < start + GOMOKU_FIVE; i++)
                stones += gomoku_board_at(board, gomoku_point_along(point, step, i)) != STONE_NONE;
            if (stones >= CROWD)
                return true;
        }
    }
    return false;
}

/* Draws until a point fits. One always does: four stones rule out at most 22 of 25 or more. */
static void scatter_at_random(struct gomoku_board *board, int stones, struct rng *rng)
{
    const int margin = board->size / LINES_PER_MARGIN;
    const int span = board->size - 2 * margin;

    while (stones > 0) {
        const int drawn = rng_below(rng, span * span);
        const struct gomoku_point point = { margin + drawn % span, margin + drawn / span };

        if (gomoku_board_at(board, point) == STONE_NONE && !would_crowd(board, point)) {
            gomoku_board_set(board, point, STONE_WHITE);
            stones--;
        }
    }
}

/* A board too small to have enough star points gets the rest at random. */
static void scatter_on_stars(struct gomoku_board *board, int stones, struct rng *rng)
{
    struct gomoku_point stars[GOMOKU_STARS_MAX];

    for (int left = gomoku_board_stars(board, stars); left > 0 && stones > 0; stones--) {
        const int drawn = rng_below(rng, left);

        gomoku_board_set(board, stars[drawn], STONE_WHITE);
        stars[drawn] = stars[--left];
    }
    scatter_at_random(board, stones, rng);
}

void gomoku_handicap_place(struct gomoku_board *board, int stones, enum gomoku_scatter scatter,
                           uint64_t seed)
{
    const struct gomoku_point centre = gomoku_board_centre(board);
    struct rng rng = rng_seeded(seed);

    assert(stones >= 1 && stones <= GOMOKU_HANDICAP_MAX);
    if (scatter == SCATTER_RANDOM) {
        scatter_at_random(board, stones, &rng);
    } else if (stones == 1) {
        gomoku_board_set(board, centre, STONE_WHITE);
    } else if (stones == 2) {
        gomoku_board_set(board, (struct gomoku_point){ centre.x - 1, centre.y }, STONE_WHITE);
        gomoku_board_set(board, (struct gomoku_point){ centre.x + 1, centre.y }, STONE_WHITE);
    } else {
        scatter_on_stars(board, stones, &rng);
    }
}
