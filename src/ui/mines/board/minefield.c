#include "ui/mines/board/minefield.h"

#include "ui/app.h"
#include "ui/mines/board/counters.h"
#include "ui/mines/board/palette.h"

enum { SIDE = 2 }; /* the case's width beside the field */

/* Tall counters give way to a field that would fit without them, and to the plain screen. */
static int counter_rows(const struct screen *screen, struct mines_size size, struct rect room)
{
    const bool plain =
        !screen->app->shell.display.unicode && screen->app->settings->cell_size == CELL_SIZE_SMALL;
    const int spare = room.h - size.height * screen->grid.cell_h;
    const bool roomy = spare >= COUNTERS_TALL || (spare < COUNTERS_SHORT && room.h >= 18);

    if (!plain && roomy && room.w >= counters_width(COUNTERS_TALL, size.mines))
        return COUNTERS_TALL;
    return room.h >= 3 ? COUNTERS_SHORT : 0;
}

/* Returns the row below the last that must stay in view. */
static int arrange(struct mines_view *view, struct screen *screen, struct mines_size size,
                   struct rect room)
{
    struct grid *grid = &screen->grid;
    const int strip = counter_rows(screen, size, room);
    struct rect space = { 0, 0, room.w, room.h - strip };

    /* Each scroll bar takes a line, which may be what makes the other one needed. */
    space.w -= size.height * grid->cell_h > space.h ? 2 * SIDE : 0;
    const int bar = size.width * grid->cell_w > space.w;
    space.h -= bar;
    space.w = bar ? room.w - 2 * SIDE : space.w;

    struct rect field = grid_extent(grid, space);
    const int height = strip + field.h + bar;
    const int edge = height + 2 <= room.h;
    const bool on_top = screen->app->settings->counters == COUNTERS_TOP;

    view->inside = rect_centred(room, max_int(field.w, counters_width(strip, size.mines)), height);
    view->frame = rect_inset(view->inside, -SIDE, -edge);
    view->counters = view->inside;
    view->counters.h = strip;
    view->counters.y += on_top ? 0 : height - strip;
    field.x = rect_centred(room, field.w, 0).x;
    field.y = view->inside.y + (on_top ? strip : 0);
    grid_place(grid, field);
    return view->inside.y + height;
}

void mines_view_layout(struct mines_view *view, struct screen *screen, struct mines_size size,
                       struct rect room)
{
    /* The last row that the status can start on, and still show whole. */
    const int lowest = screen->status_top + view->steady;

    screen_size_cells(screen, (struct rect){ .w = room.w - 2 * SIDE, .h = room.h - COUNTERS_TALL });
    if (!rect_equal(room, view->room))
        view->yielded = 0;
    view->room = room;
    view->yielded = max_int(view->yielded, view->reserved);
    room.h -= view->yielded;

    int bottom = arrange(view, screen, size, room);
    while (bottom > lowest && view->yielded < screen->status_rows - 1) {
        view->yielded++;
        room.h--;
        bottom = arrange(view, screen, size, room);
    }
    screen->status_top = clamp_int(bottom, screen->status_top, lowest);
}

void mines_view_draw_case(const struct mines_view *view, const struct canvas *canvas)
{
    const struct rect frame = view->frame;
    const struct ink desk = canvas_ink(canvas, ROLE_DESK);
    const struct colour colour = mines_palette(canvas->display.theme)->frame;
    const struct ink body = { desk.fg, colour, 0, 0 };
    const struct ink rim = { colour, desk.bg, 0, 0 };
    const bool edged = frame.h > view->inside.h;

    canvas_fill(canvas, frame, body, " ");
    if (!canvas->display.colours) {
        const struct canvas clipped = canvas_within(canvas, frame);

        canvas_border(&clipped, rect_inset(view->inside, -SIDE, -1), body);
    } else if (edged && canvas->display.unicode) {
        canvas_fill(canvas, rect_row(frame, 0), rim, "▄");
        canvas_fill(canvas, rect_row(frame, frame.h - 1), rim, "▀");
    }
}
