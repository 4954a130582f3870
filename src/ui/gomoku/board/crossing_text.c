/*
 * Paints a point in characters. A cursor move must stay cheap on a slow line, so at every size the
 * cursor changes one row, in one ink.
 */
#include "ui/gomoku/board/crossing.h"

#include "ui/gomoku/board/palette.h"

/* One point that is being painted. Its lines cross at (x, y). */
struct brush {
    const struct canvas *canvas;
    const struct gomoku_palette *palette;
    struct crossing point;
    struct rect cell;
    int x, y;
    struct colour ground;
};

static struct colour stone_colour(const struct gomoku_palette *palette, enum stone stone)
{
    return stone == STONE_BLACK ? palette->black : palette->white;
}

/* Without colour, the stone that has the terminal's ink is solid and the other one is hollow. */
static bool is_hollow(const struct canvas *canvas, enum stone stone)
{
    return !canvas->display.colours && (stone == STONE_WHITE) == canvas->display.light_ground;
}

/* Exchanges an ink's colours. With eight colours only reverse video gives a bright ground. */
static struct ink inverted(const struct canvas *canvas, struct ink ink)
{
    if (canvas->display.colours < 16)
        return ink_styled(ink, STYLE_REVERSE);
    return (struct ink){ ink.bg, ink.fg, ink.style, ink.mono };
}

static struct ink stone_ink(const struct brush *brush, enum stone stone)
{
    return (struct ink){ stone_colour(brush->palette, stone), brush->ground, 0, STYLE_BOLD };
}

static struct ink line_ink(const struct brush *brush)
{
    const bool lit = brush->point.tint >= TINT_GLOW;

    return (struct ink){ brush->palette->line, brush->ground, 0, lit ? STYLE_BOLD : STYLE_DIM };
}

static struct ink cursor_ink(const struct brush *brush)
{
    return (struct ink){ brush->palette->on_cursor, brush->palette->cursor, 0, STYLE_REVERSE };
}

static const char *joint(struct crossing point)
{
    static const char *const joints[3][3] = { { "┌", "┬", "┐" },
                                              { "├", "┼", "┤" },
                                              { "└", "┴", "┘" } };

    return point.star ? "╋" : joints[point.up + !point.down][point.left + !point.right];
}

static void draw_lines(const struct brush *brush, struct ink ink)
{
    const struct canvas *canvas = brush->canvas;
    const struct rect cell = brush->cell;
    const int left = brush->point.left ? cell.x : brush->x;
    const int top = brush->point.up ? cell.y : brush->y;
    const int right = brush->point.right ? cell.x + cell.w : brush->x;
    const int bottom = brush->point.down ? cell.y + cell.h : brush->y;

    canvas_fill(canvas, cell, ink, " ");
    if (!canvas->display.unicode && cell.h == 1)
        return;
    canvas_fill(canvas, (struct rect){ left, brush->y, right - left, 1 }, ink,
                canvas_glyph(canvas, "─", "-"));
    canvas_fill(canvas, (struct rect){ brush->x, top, 1, bottom - top }, ink,
                canvas_glyph(canvas, "│", "|"));
}

/* Draws `left` and `right` on the point's row, `reach` columns from its centre. */
static void draw_sides(const struct brush *brush, int reach, struct ink ink, const char *left,
                       const char *right)
{
    canvas_text(brush->canvas, brush->x - reach, brush->y, ink, left);
    canvas_text(brush->canvas, brush->x + reach, brush->y, ink, right);
}

/* The sign of an advised or a forbidden point, in column `x`. */
static void draw_note(const struct brush *brush, int x, bool under_cursor)
{
    const struct canvas *canvas = brush->canvas;
    const bool advised = brush->point.tint == TINT_ADVICE;
    const char number[] = { (char)('0' + brush->point.number), '\0' };
    const char *advice = brush->point.number ? number : canvas_glyph(canvas, "★", "*");
    struct ink ink = { advised ? brush->palette->black : brush->palette->forbidden, brush->ground,
                       0, advised ? STYLE_REVERSE : 0 };

    if (under_cursor) {
        ink.fg = brush->palette->on_cursor;
        ink.bg = brush->palette->cursor;
    }
    canvas_text(canvas, x, brush->y, ink, advised ? advice : canvas_glyph(canvas, "✗", "!"));
}

static bool has_note(struct crossing point)
{
    return !point.stone && (point.tint == TINT_ADVICE || point.forbidden);
}

/* A point keeps its own character, so that scripts can follow it. Marks go beside it. */
static void draw_ascii(const struct brush *brush)
{
    const struct canvas *canvas = brush->canvas;
    const struct gomoku_palette *palette = brush->palette;
    const struct crossing point = brush->point;
    const bool five = point.tint == TINT_FIVE, wide = brush->cell.w > 2;
    const uint8_t mono = five || point.tint == TINT_ADVICE ? STYLE_REVERSE : 0;
    const struct ink wood = { palette->label, palette->tints[TINT_NONE], 0, 0 };
    struct ink ink = { palette->label, brush->ground, 0, mono };

    draw_lines(brush,
               brush->cell.h > 1 ? (struct ink){ palette->line, wood.bg, 0, STYLE_DIM } : wood);
    if (point.stone && five)
        ink.fg = palette->black;
    else if (point.stone)
        ink = (struct ink){ stone_colour(palette, stone_other(point.stone)),
                            stone_colour(palette, point.stone), 0, 0 };
    if (point.stone && wide)
        draw_sides(brush, 1, ink, five ? "=" : point.last ? ">" : "(",
                   five ? "=" : point.last ? "<" : ")");
    else if (point.last && !five)
        canvas_text(canvas, brush->x + 1, brush->y, wood, "<");
    if (point.cursor) {
        ink = (struct ink){ palette->on_cursor, palette->cursor, 0, mono };
        canvas_caret(canvas, brush->x, brush->y);
    }
    canvas_text(canvas, brush->x, brush->y, ink,
                point.stone ? (point.stone == STONE_BLACK ? "X" : "O") : (point.star ? "+" : "."));
    if (has_note(point))
        draw_note(brush, brush->x + 1, point.cursor);
}

/* The sign on a stone of the last move, of the winning row, or of both; NULL for other stones. */
static const char *stone_sign(struct crossing point)
{
    if (point.tint == TINT_FIVE)
        return point.last ? "◈" : "◆";
    return point.last ? "●" : NULL;
}

/* Two columns leave room for one character only. */
static void draw_narrow(const struct brush *brush)
{
    const struct canvas *canvas = brush->canvas;
    const struct crossing point = brush->point;
    struct ink ink = point.stone ? stone_ink(brush, point.stone) : line_ink(brush);
    const char *glyph = is_hollow(canvas, point.stone) ? "○" : "●";

    if (point.tint == TINT_FIVE)
        glyph = is_hollow(canvas, point.stone) ? "◇" : "◆";
    if (point.last)
        canvas_text(canvas, brush->x + 1, brush->y,
                    (struct ink){ brush->palette->forbidden, brush->ground, 0, 0 }, "◂");
    if (point.cursor && !canvas->display.colours)
        canvas_caret(canvas, brush->x, brush->y);
    else if (point.cursor)
        ink = (struct ink){ point.stone ? ink.fg : brush->palette->on_cursor,
                            brush->palette->cursor, 0, 0 };
    canvas_text(canvas, brush->x, brush->y, ink, point.stone ? glyph : joint(point));
    if (has_note(point))
        draw_note(brush, brush->x, point.cursor);
}

/* The row that two points share holds the foot of the upper stone and the top of the lower. */
static void draw_shared_row(const struct brush *brush, struct crossing above)
{
    const struct canvas *canvas = brush->canvas;
    const enum stone stone = brush->point.stone;
    const int x = brush->x - 1, y = brush->cell.y;
    struct brush row = *brush;

    row.ground = brush->palette->tints[above.tint == TINT_FIVE || brush->point.tint == TINT_FIVE
                                           ? TINT_FIVE
                                           : TINT_NONE];
    canvas_fill(canvas, rect_row(brush->cell, 0), line_ink(&row), " ");
    if (stone && above.stone == stone)
        canvas_text(canvas, x, y, inverted(canvas, stone_ink(&row, stone)), "━─━");
    else if (stone && above.stone)
        canvas_text(canvas, x, y, (struct ink){ brush->palette->white, brush->palette->black, 0, 0 },
                    stone == STONE_WHITE ? "▄▄▄" : "▀▀▀");
    else if (stone)
        canvas_text(canvas, x, y, stone_ink(&row, stone), "▃▄▃");
    else if (above.stone)
        canvas_text(canvas, x, y, inverted(canvas, stone_ink(&row, above.stone)), "▅▄▅");
    else if (brush->point.up)
        canvas_text(canvas, brush->x, y, line_ink(&row), "│");
}

/* How many columns a stone reaches to each side. Hollow stones cannot share a row. */
static int stone_reach(const struct brush *brush)
{
    return brush->cell.h == 2 && !brush->canvas->display.colours ? 1 : brush->cell.h;
}

static void draw_hollow_stone(const struct brush *brush)
{
    const struct ink ink = stone_ink(brush, brush->point.stone);
    const char *sign = stone_sign(brush->point);

    if (stone_reach(brush) == 1) {
        draw_sides(brush, 1, ink, "(", ")");
    } else {
        canvas_text(brush->canvas, brush->x - 3, brush->y, ink, "       ");
        canvas_border(brush->canvas, rect_inset(crossing_centre(brush->cell), -2, -1), ink);
    }
    canvas_text(brush->canvas, brush->x, brush->y, ink, sign ? sign : " ");
}

static void draw_solid_stone(const struct brush *brush)
{
    const struct canvas *canvas = brush->canvas;
    const struct ink ink = stone_ink(brush, brush->point.stone);
    const int reach = stone_reach(brush);
    const char *sign = stone_sign(brush->point);
    struct ink body = inverted(canvas, ink);

    /* An underline in the wood's colour parts a stone of one row from the stone below it. */
    if (brush->cell.h == 1)
        body = ink_styled(body, STYLE_UNDERLINE);
    canvas_fill(canvas, rect_inset(crossing_centre(brush->cell), -reach, 0), body, " ");
    draw_sides(brush, reach, body, "▌", "▐");
    if (brush->cell.h == 3) {
        canvas_text(canvas, brush->x - 2, brush->y - 1, ink, "▃▆▇▆▃");
        canvas_text(canvas, brush->x - 2, brush->y + 1, body, "▅▂▁▂▅");
    }
    if (sign && brush->point.last && canvas->display.colours >= 16)
        body.fg = brush->palette->last;
    if (sign)
        canvas_text(canvas, brush->x, brush->y, body, sign);
}

static void draw_wide(const struct brush *brush, struct crossing above)
{
    const struct canvas *canvas = brush->canvas;
    const struct crossing point = brush->point;
    const bool bare = !point.stone && !has_note(point);

    canvas_text(canvas, brush->x, brush->y,
                point.cursor && bare ? cursor_ink(brush) : line_ink(brush), joint(point));
    if (brush->cell.h == 2 && canvas->display.colours)
        draw_shared_row(brush, above);
    if (point.stone && is_hollow(canvas, point.stone))
        draw_hollow_stone(brush);
    else if (point.stone)
        draw_solid_stone(brush);
    else if (!bare)
        draw_note(brush, brush->x, false);
    if (point.tint == TINT_ADVICE)
        draw_sides(brush, 1, (struct ink){ brush->ground, brush->ground, 0, STYLE_REVERSE }, " ",
                   " ");
    if (point.cursor)
        draw_sides(brush, point.stone ? stone_reach(brush) : 1, cursor_ink(brush), "[", "]");
}

void crossing_draw_text(const struct canvas *canvas, struct rect cell, struct crossing crossing,
                        struct crossing above)
{
    const struct canvas inside = canvas_within(canvas, cell);
    const struct gomoku_palette *palette = gomoku_palette(canvas->display.theme);
    const struct rect centre = crossing_centre(cell);
    const struct brush brush = {
        &inside, palette, crossing, cell, centre.x, centre.y, palette->tints[crossing.tint],
    };

    if (!canvas->display.unicode) {
        draw_ascii(&brush);
    } else {
        draw_lines(&brush, line_ink(&brush));
        if (cell.w > 2)
            draw_wide(&brush, above);
        else
            draw_narrow(&brush);
    }
    if (crossing.letter && !crossing.stone)
        canvas_printf(canvas, centre.x, cell.y, (struct ink){ palette->label, brush.ground, 0, 0 },
                      "%c", crossing.letter);
}

void crossing_draw_text_legend(const struct canvas *canvas, int x, int y, enum stone stone)
{
    const struct gomoku_palette *palette = gomoku_palette(canvas->display.theme);
    const struct ink ink = { stone_colour(palette, stone), palette->tints[TINT_NONE], 0, 0 };
    const struct ink letter = { stone_colour(palette, stone_other(stone)), ink.fg, 0, 0 };

    if (canvas->display.unicode)
        canvas_text(canvas, x, y, ink, is_hollow(canvas, stone) ? " ○ " : " ● ");
    else
        canvas_text(canvas, x, y, letter, stone == STONE_BLACK ? " X " : " O ");
}
