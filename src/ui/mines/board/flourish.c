#include "ui/mines/board/flourish.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/stopwatch.h"

enum { LARGE_OPENING = 16 }; /* cells */

/* The width of the wave, as a share of its reach. */
#define BAND 0.25

void flourish_stop(struct flourish *flourish)
{
    free(flourish->cover);
    *flourish = (struct flourish){ 0 };
}

void flourish_prepare(struct flourish *flourish, const struct mines_game *game)
{
    flourish_stop(flourish);
    flourish->cover = memory_copy(game->position.cover, (size_t)mines_size_cells(game->size), 1);
    flourish->opened = game->opened;
}

/* An opening's wave keeps to the cells that it opened. */
static bool is_tinted(const struct flourish *flourish, const struct mines_game *game, int cell)
{
    return flourish->wave != WAVE_OPENING ||
           (mines_game_is_open(game, cell) && flourish->cover[cell] != COVER_OPEN);
}

static int squared_distance(const struct flourish *flourish, struct mines_size size, int cell)
{
    const int across = cell % size.width - flourish->origin % size.width;
    const int down = cell / size.width - flourish->origin / size.width;

    return across * across + down * down;
}

void flourish_start(struct flourish *flourish, const struct mines_game *game, int cell, int64_t now)
{
    int farthest = 1;

    if (!mines_game_over(game) && game->opened - flourish->opened < LARGE_OPENING) {
        flourish_stop(flourish);
        return;
    }
    flourish->wave = game->state == MINES_WON    ? WAVE_WIN
                     : game->state == MINES_LOST ? WAVE_LOSS
                                                 : WAVE_OPENING;
    flourish->origin = game->state == MINES_LOST ? game->exploded : cell;
    flourish->start = now;
    for (int i = mines_size_cells(game->size); i-- > 0;) {
        if (is_tinted(flourish, game, i))
            farthest = max_int(farthest, squared_distance(flourish, game->size, i));
    }
    flourish->reach = sqrt(farthest);
}

int64_t flourish_tick(struct flourish *flourish, int64_t now)
{
    const int64_t frame = (now - flourish->start) / FLOURISH_FRAME_MS;

    if (!flourish->wave || frame >= FLOURISH_FRAMES) {
        flourish_stop(flourish);
        return NEVER;
    }
    flourish->frame = (int)frame;
    return flourish->start + (frame + 1) * FLOURISH_FRAME_MS;
}

enum tile_wave flourish_at(const struct flourish *flourish, const struct mines_game *game, int cell)
{
    if (!flourish->wave || !is_tinted(flourish, game, cell))
        return WAVE_NONE;

    /* The first frame has no wave, so that the answer to the move is no longer than without one. */
    const double front = (double)flourish->frame / (FLOURISH_FRAMES - 1);
    const double place = sqrt(squared_distance(flourish, game->size, cell)) / flourish->reach;
    return front > 0 && place <= front && place > front - BAND ? flourish->wave : WAVE_NONE;
}
