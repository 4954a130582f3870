#include "ui/gomoku/board/flourish.h"

#include "base/stopwatch.h"

enum { FRAMES = 8, FRAME_MS = 45 };

int64_t flourish_tick(struct flourish *flourish, int64_t now)
{
    if (flourish->tint == TINT_NONE || now - flourish->began >= FRAMES * FRAME_MS) {
        flourish->tint = TINT_NONE;
        return NEVER;
    }
    flourish->frame = (int)((now - flourish->began) / FRAME_MS);
    return flourish->began + (flourish->frame + 1) * FRAME_MS;
}

enum crossing_tint flourish_tint(const struct flourish *flourish, struct gomoku_point point)
{
    const int radius = flourish->tint == TINT_GLOW ? flourish->frame + 1 : FRAMES - flourish->frame;
    const int dx = point.x - flourish->centre.x, dy = point.y - flourish->centre.y;
    const int square = dx * dx + dy * dy;

    return square > radius * (radius - 1) && square <= radius * (radius + 1) ? flourish->tint
                                                                             : TINT_NONE;
}
