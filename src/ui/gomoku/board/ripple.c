#include "ui/gomoku/board/ripple.h"

#include "base/stopwatch.h"

enum { FRAMES = 8, FRAME_MS = 45 };

int64_t ripple_tick(struct ripple *ripple, int64_t now)
{
    if (ripple->tint == TINT_NONE || now - ripple->began >= FRAMES * FRAME_MS) {
        ripple->tint = TINT_NONE;
        return NEVER;
    }
    ripple->frame = (int)((now - ripple->began) / FRAME_MS);
    return ripple->began + (ripple->frame + 1) * FRAME_MS;
}

enum crossing_tint ripple_tint(const struct ripple *ripple, struct gomoku_point point)
{
    const int radius = ripple->tint == TINT_GLOW ? ripple->frame + 1 : FRAMES - ripple->frame;
    const int dx = point.x - ripple->centre.x, dy = point.y - ripple->centre.y;
    const int square = dx * dx + dy * dy;

    return square > radius * (radius - 1) && square <= radius * (radius + 1) ? ripple->tint
                                                                             : TINT_NONE;
}
