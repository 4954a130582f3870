/* Rectangles of character cells. Everything on screen is placed in screen coordinates. */
#ifndef TUI_DRAW_RECT_H
#define TUI_DRAW_RECT_H

#include <stdbool.h>

#include "base/util.h"

struct rect {
    int x, y, w, h;
};

static inline bool rect_empty(struct rect r)
{
    return r.w <= 0 || r.h <= 0;
}

static inline bool rect_equal(struct rect a, struct rect b)
{
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

static inline bool rect_contains(struct rect r, int x, int y)
{
    return x >= r.x && x < r.x + r.w && y >= r.y && y < r.y + r.h;
}

static inline struct rect rect_moved(struct rect r, int dx, int dy)
{
    return (struct rect){ r.x + dx, r.y + dy, r.w, r.h };
}

/* Smaller by `dx` on the left and right, and by `dy` above and below; larger if negative. */
static inline struct rect rect_inset(struct rect r, int dx, int dy)
{
    return (struct rect){ r.x + dx, r.y + dy, r.w - 2 * dx, r.h - 2 * dy };
}

/* The one row that lies `row` below the top. */
static inline struct rect rect_row(struct rect r, int row)
{
    return (struct rect){ r.x, r.y + row, r.w, 1 };
}

static inline struct rect rect_centred(struct rect room, int w, int h)
{
    return (struct rect){ room.x + (room.w - w) / 2, room.y + (room.h - h) / 2, w, h };
}

static inline struct rect rect_overlap(struct rect a, struct rect b)
{
    const int x = max_int(a.x, b.x);
    const int y = max_int(a.y, b.y);

    return (struct rect){ x, y, max_int(0, min_int(a.x + a.w, b.x + b.w) - x),
                          max_int(0, min_int(a.y + a.h, b.y + b.h) - y) };
}

/* The smallest rectangle that contains `a` and `b`. */
static inline struct rect rect_union(struct rect a, struct rect b)
{
    const int x = min_int(a.x, b.x);
    const int y = min_int(a.y, b.y);

    return (struct rect){ x, y, max_int(a.x + a.w, b.x + b.w) - x,
                          max_int(a.y + a.h, b.y + b.h) - y };
}

/* Slides `r` the shortest way that brings `part` of it inside `room`, its top left first. */
static inline struct rect rect_showing(struct rect r, struct rect part, struct rect room)
{
    return rect_moved(r, clamp_int(part.x, room.x, room.x + room.w - part.w) - part.x,
                      clamp_int(part.y, room.y, room.y + room.h - part.h) - part.y);
}

#endif
