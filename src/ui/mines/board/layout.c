#include "ui/mines/board/layout.h"

#include "ui/mines/board/counters.h"

enum {
    SIDE = 2, /* columns kept free beside a board that scrolls, and if possible the panel */
    PANEL_WIDTH = 24,
    PANEL_WIDTH_MIN = 17,
    PANEL_GAP = 4,
    PANEL_GAP_MAX = 8,
    PANEL_ROWS_MIN = 9,
    PANEL_ROWS_MAX = 22,
    CAPTION_WIDTH_MIN = 48,
    ROOMY_ROWS = 18, /* a board that scrolls has tall counters in a room of this height */
};

struct tile_size {
    int w, h;
    int strip; /* the fewest rows of counters that it is worth having these tiles with */
};

/* Two columns are about as wide as a row is high. 3x1 is not square, but has a middle. */
static const struct tile_size tile_sizes[] = {
    { 10, 5, COUNTERS_TALL }, { 8, 4, COUNTERS_TALL },  { 6, 3, COUNTERS_TALL },
    { 4, 2, COUNTERS_SHORT }, { 3, 1, COUNTERS_SHORT }, { 2, 1, COUNTERS_SHORT },
};

/* The size that the player chose, or the largest that fits. */
static struct tile_size tile_size_for(const struct screen *screen, struct mines_size size,
                                      struct rect room)
{
    static const int rows[] = {
        [CELL_SIZE_SMALL] = 1, [CELL_SIZE_MEDIUM] = 2, [CELL_SIZE_LARGE] = 3
    };
    const int wanted = screen_settings(screen)->cell_size;
    const bool unicode = screen->layer.shell->display.unicode;
    const struct tile_size *tile = tile_sizes;

    if (wanted != CELL_SIZE_AUTO)
        return (struct tile_size){ 2 * rows[wanted], rows[wanted], COUNTERS_SHORT };

    /* ASCII has no large digits for the largest tiles, and no seam for the oblong ones. */
    while (tile->w > 2 &&
           (size.width * tile->w > room.w || size.height * tile->h + tile->strip > room.h ||
            (!unicode && (tile->h > rows[CELL_SIZE_LARGE] || tile->h == 1))))
        tile++;
    return *tile;
}

/* The counters are short on the plain screen, and where the board fits only beside short ones. */
static int counter_rows(const struct mines_layout *layout, struct mines_size size)
{
    const struct rect room = layout->room;
    const int spare = room.h - size.height * layout->cell_h;
    const bool roomy = spare >= COUNTERS_TALL || (spare < COUNTERS_SHORT && room.h >= ROOMY_ROWS);

    if (!layout->plain && roomy && room.w >= counters_width(COUNTERS_TALL, size.mines))
        return COUNTERS_TALL;
    return room.h >= 3 ? COUNTERS_SHORT : 0;
}

static void place_board(struct mines_layout *layout, struct mines_size size, bool counters_on_top)
{
    const struct rect room = layout->room;
    const struct grid grid = { .columns = size.width,
                               .rows = size.height,
                               .cell_w = layout->cell_w,
                               .cell_h = layout->cell_h };
    const int strip = counter_rows(layout, size);
    struct rect space = { 0, 0, room.w, room.h - strip };

    /* Each scroll bar takes a line, which may be what makes the other one needed. */
    space.w -= size.height * grid.cell_h > space.h ? 2 * SIDE : 0;
    const int bar = size.width * grid.cell_w > space.w;
    space.h -= bar;
    space.w = bar ? room.w - 2 * SIDE : space.w;

    struct rect cells = grid_extent(&grid, space);
    const int gap = !layout->plain && space.h - cells.h >= 4;
    const int height = strip + gap + cells.h + bar;
    const int faces = cells.w - (grid.cell_h > 1); /* the last column of a tall tile is a gap */

    layout->inside = rect_centred(room, max_int(faces, counters_width(strip, size.mines)), height);
    layout->counters = layout->inside;
    layout->counters.h = strip;
    layout->counters.y += counters_on_top ? 0 : height - strip;
    cells.x = rect_centred(room, faces, 0).x;
    cells.y = layout->inside.y + (counters_on_top ? strip + gap : 0);
    layout->cells = cells;
}

/* Centres the board and the panel together. False if even the narrowest panel does not fit. */
static bool place_panel(struct mines_layout *layout)
{
    const struct rect room = layout->room;
    const int beside = room.w - layout->inside.w;
    const int width = clamp_int(beside - PANEL_GAP - 2 * SIDE, PANEL_WIDTH_MIN, PANEL_WIDTH);
    const int spare = beside - width;
    const int gap = clamp_int(spare / 4, min_int(spare / 2, PANEL_GAP), PANEL_GAP_MAX);
    const int top = layout->cells.y + (layout->cell_h == 3 || layout->cell_h == 5);
    const int rows = min_int(layout->inside.y + layout->inside.h - top, PANEL_ROWS_MAX);
    const int shift = room.x + (spare - gap) / 2 - layout->inside.x;

    if (spare < 2 * SIDE || rows < PANEL_ROWS_MIN)
        return false;
    layout->inside.x += shift;
    layout->counters.x += shift;
    layout->cells.x += shift;
    layout->panel = (struct rect){ layout->inside.x + layout->inside.w + gap, top, width, rows };
    return true;
}

int mines_layout_free_rows(const struct mines_layout *layout)
{
    return layout->room.y + layout->room.h - layout->inside.y - layout->inside.h;
}

struct mines_layout mines_layout_of(const struct screen *screen, struct mines_size size,
                                    struct rect room, bool panel)
{
    const struct settings *settings = screen_settings(screen);
    const struct tile_size tile = tile_size_for(screen, size, room);
    struct mines_layout layout = {
        .plain = !screen->layer.shell->display.unicode && settings->cell_size == CELL_SIZE_SMALL,
        .cell_w = tile.w,
        .cell_h = tile.h,
        .room = room,
    };

    place_board(&layout, size, settings->counters == COUNTERS_TOP);
    if (!panel || layout.plain || settings->side_panel == SIDE_PANEL_OFF || place_panel(&layout))
        return layout;

    const int free_rows = mines_layout_free_rows(&layout);
    if (free_rows > 0 && layout.inside.w >= CAPTION_WIDTH_MIN)
        layout.caption = rect_row(layout.inside, layout.inside.h + (free_rows > 1));
    return layout;
}

void mines_layout_apply(const struct mines_layout *layout, struct screen *screen)
{
    screen->grid.cell_w = layout->cell_w;
    screen->grid.cell_h = layout->cell_h;
    grid_place(&screen->grid, layout->cells);
    screen->status_top = max_int(screen->status_top, layout->inside.y + layout->inside.h);
}
