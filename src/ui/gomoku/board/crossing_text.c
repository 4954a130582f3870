/*
 * Paints a point in characters. A cursor move must stay cheap on a slow line, so at every size the
 * cursor changes one row, in one ink.
 */
#include "ui/gomoku/board/crossing.h"

#include <string.h>

#include "ui/gomoku/board/palette.h"

/* One point that is being painted. Its lines cross at (x, y). */
struct spot {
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

struct ink crossing_stone_ink(const struct canvas *canvas, enum stone stone)
{
    const struct gomoku_palette *palette = gomoku_palette(canvas->display.theme);
    const uint8_t mono = is_hollow(canvas, stone) ? 0 : STYLE_REVERSE;

    return (struct ink){ stone_colour(palette, stone_other(stone)), stone_colour(palette, stone), 0,
                         mono };
}

struct ink crossing_ghost_ink(const struct canvas *canvas, enum stone stone)
{
    const struct gomoku_palette *palette = gomoku_palette(canvas->display.theme);

    if (canvas->display.colours < 256)
        return crossing_stone_ink(canvas, stone);
    return (struct ink){ stone == STONE_BLACK ? palette->bold_black : palette->white,
                         palette->middle_grey, STYLE_BOLD, 0 };
}

/* Exchanges an ink's colours. With eight colours only reverse video gives a bright ground. */
static struct ink inverted(const struct canvas *canvas, struct ink ink)
{
    if (canvas->display.colours < 16)
        return ink_styled(ink, STYLE_REVERSE);
    return (struct ink){ ink.bg, ink.fg, ink.style, ink.mono };
}

static struct ink stone_ink(const struct spot *spot, enum stone stone)
{
    return (struct ink){ stone_colour(spot->palette, stone), spot->ground, 0, STYLE_BOLD };
}

static struct ink line_ink(const struct spot *spot)
{
    const bool lit = spot->point.tint >= TINT_GLOW;

    return (struct ink){ spot->palette->line, spot->ground, 0, lit ? STYLE_BOLD : STYLE_DIM };
}

static struct ink cursor_ink(const struct spot *spot)
{
    return (struct ink){ spot->palette->on_cursor, spot->palette->cursor, 0, STYLE_BOLD };
}

static const char *joint(struct crossing point)
{
    static const char *const joints[3][3] = { { "┌", "┬", "┐" },
                                              { "├", "┼", "┤" },
                                              { "└", "┴", "┘" } };

    return point.star ? "╋" : joints[point.up + !point.down][point.left + !point.right];
}

static void draw_lines(const struct spot *spot, struct ink ink)
{
    const struct canvas *canvas = spot->canvas;
    const struct rect cell = spot->cell;
    const int left = spot->point.left ? cell.x : spot->x;
    const int top = spot->point.up ? cell.y : spot->y;
    const int right = spot->point.right ? cell.x + cell.w : spot->x;
    const int bottom = spot->point.down ? cell.y + cell.h : spot->y;

    canvas_fill(canvas, cell, ink, " ");
    if (!canvas->display.unicode && cell.h == 1)
        return;
    canvas_fill(canvas, (struct rect){ left, spot->y, right - left, 1 }, ink,
                canvas_glyph(canvas, "─", "-"));
    canvas_fill(canvas, (struct rect){ spot->x, top, 1, bottom - top }, ink,
                canvas_glyph(canvas, "│", "|"));
}

/* Draws `left` and `right` on the point's row, `reach` columns from its centre. */
static void draw_sides(const struct spot *spot, int reach, struct ink ink, const char *left,
                       const char *right)
{
    canvas_text(spot->canvas, spot->x - reach, spot->y, ink, left);
    canvas_text(spot->canvas, spot->x + reach, spot->y, ink, right);
}

static struct ink note_ink(const struct spot *spot)
{
    const struct gomoku_palette *palette = spot->palette;

    if (spot->point.ranked && spot->point.number == 1)
        return (struct ink){ palette->on_cursor, palette->best, STYLE_BOLD,
                             STYLE_REVERSE | STYLE_BOLD };
    if (spot->point.tint == TINT_ADVICE && spot->point.ghost)
        return crossing_ghost_ink(spot->canvas, spot->point.ghost);
    if (spot->point.tint == TINT_ADVICE)
        return (struct ink){ palette->black, palette->tints[TINT_ADVICE], 0, STYLE_REVERSE };
    if (spot->point.ghost)
        return stone_ink(spot, spot->point.ghost);
    return (struct ink){ palette->forbidden, spot->ground, 0, STYLE_BOLD };
}

/* The sign of an advised point, a variation or a forbidden point, in column `x`. */
static void draw_note(const struct spot *spot, int x, bool under_cursor)
{
    const struct canvas *canvas = spot->canvas;
    const bool advised = spot->point.tint == TINT_ADVICE;
    const char number[] = { (char)('0' + spot->point.number), '\0' };
    const char *advice = spot->point.number ? number : canvas_glyph(canvas, "★", "*");
    const char *other =
        spot->point.ghost ? canvas_glyph(canvas, "◇", "^") : canvas_glyph(canvas, "✗", "!");
    struct ink ink = note_ink(spot);

    if (under_cursor) {
        ink.fg = spot->palette->on_cursor;
        ink.bg = spot->palette->cursor;
    }
    canvas_text(canvas, x, spot->y, ink, advised ? advice : other);
}

static bool has_note(struct crossing point)
{
    return !point.stone && (point.tint == TINT_ADVICE || point.forbidden || point.ghost);
}

/* A point keeps its own character, so that scripts can follow it. Marks go beside it. */
static void draw_ascii(const struct spot *spot)
{
    const struct canvas *canvas = spot->canvas;
    const struct gomoku_palette *palette = spot->palette;
    const struct crossing point = spot->point;
    const bool five = point.tint == TINT_FIVE, wide = spot->cell.w > 2;
    const uint8_t mono = five || point.tint == TINT_ADVICE ? STYLE_REVERSE : 0;
    const struct ink wood = { palette->label, palette->tints[TINT_NONE], 0, 0 };
    struct ink ink = { palette->label, spot->ground, 0, mono };

    draw_lines(spot,
               spot->cell.h > 1 ? (struct ink){ palette->line, wood.bg, 0, STYLE_DIM } : wood);
    if (point.tint == TINT_ADVICE || five)
        ink.fg = palette->black;
    else if (point.stone)
        ink = (struct ink){ stone_colour(palette, stone_other(point.stone)),
                            stone_colour(palette, point.stone), 0, 0 };
    if (point.stone && wide)
        draw_sides(spot, 1, ink,
                   five         ? "="
                   : point.last ? ">"
                                : "(",
                   five         ? "="
                   : point.last ? "<"
                                : ")");
    else if (point.last && !five)
        canvas_text(canvas, spot->x + 1, spot->y, wood, "<");
    if (point.cursor) {
        ink = (struct ink){ palette->on_cursor, palette->cursor, 0, mono };
        canvas_caret(canvas, spot->x, spot->y);
    }
    canvas_text(canvas, spot->x, spot->y, ink,
                point.stone ? (point.stone == STONE_BLACK ? "X" : "O") : (point.star ? "+" : "."));
    if (has_note(point))
        draw_note(spot, spot->x + 1, point.cursor);
}

/* The sign on a stone of the last move, of the winning row, or of both; NULL for other stones. */
static const char *stone_sign(struct crossing point)
{
    if (point.tint == TINT_FIVE)
        return point.last ? "◈" : "◆";
    return point.last ? "●" : NULL;
}

/* The ink of a stone of one row, which is made of signs rather than blocks. */
static struct ink small_stone_ink(const struct spot *spot)
{
    struct ink ink = stone_ink(spot, spot->point.stone);

    if (spot->point.cursor) {
        ink.bg = spot->palette->cursor;
    } else if (spot->point.last && spot->cell.w > 2) {
        ink.bg = spot->palette->last;
    } else if (spot->canvas->display.colours == 256 && spot->cell.w > 2) {
        ink.fg = spot->point.stone == STONE_BLACK ? spot->palette->bold_black : ink.fg;
        ink.style = STYLE_BOLD;
    }
    return ink;
}

/* Two columns leave room for one character, and a block is the boldest that leaves a gap. */
static const char *narrow_stone(const struct spot *spot)
{
    const bool hollow = is_hollow(spot->canvas, spot->point.stone);

    if (spot->point.tint == TINT_FIVE)
        return hollow ? "◇" : "◆";
    if (spot->canvas->display.colours && !spot->point.cursor) /* a block would hide the cursor */
        return "▆";
    return hollow ? "○" : "●";
}

static void draw_narrow(const struct spot *spot)
{
    const struct canvas *canvas = spot->canvas;
    const struct crossing point = spot->point;
    const struct ink cursor = { spot->palette->on_cursor, spot->palette->cursor, 0, 0 };

    if (point.last)
        canvas_text(canvas, spot->x + 1, spot->y,
                    (struct ink){ spot->palette->forbidden, spot->ground, 0, 0 }, "◂");
    if (point.cursor && !canvas->display.colours)
        canvas_caret(canvas, spot->x, spot->y);
    if (point.stone)
        canvas_text(canvas, spot->x, spot->y, small_stone_ink(spot), narrow_stone(spot));
    else if (has_note(point))
        draw_note(spot, spot->x, point.cursor);
    else
        canvas_text(canvas, spot->x, spot->y,
                    point.cursor && canvas->display.colours ? cursor : line_ink(spot),
                    joint(point));
}

/* The row that two points share holds the foot of the upper stone and the top of the lower. */
static void draw_shared_row(const struct spot *spot, struct crossing above)
{
    const struct canvas *canvas = spot->canvas;
    const enum stone stone = spot->point.stone;
    const int x = spot->x - 1, y = spot->cell.y;
    struct spot row = *spot;

    row.ground =
        spot->palette->tints[above.tint == TINT_FIVE || spot->point.tint == TINT_FIVE ? TINT_FIVE
                                                                                      : TINT_NONE];
    canvas_fill(canvas, rect_row(spot->cell, 0), line_ink(&row), " ");
    if (stone && above.stone == stone)
        canvas_text(canvas, x, y, inverted(canvas, stone_ink(&row, stone)), "━─━");
    else if (stone && above.stone)
        canvas_text(canvas, x, y, (struct ink){ spot->palette->white, spot->palette->black, 0, 0 },
                    stone == STONE_WHITE ? "▄▄▄" : "▀▀▀");
    else if (stone)
        canvas_text(canvas, x, y, stone_ink(&row, stone), "▃▄▃");
    else if (above.stone)
        canvas_text(canvas, x, y, inverted(canvas, stone_ink(&row, above.stone)), "▅▄▅");
    else if (spot->point.up)
        canvas_text(canvas, spot->x, y, line_ink(&row), "│");
}

/* How many columns a stone reaches to each side. Hollow stones cannot share a row. */
static int stone_reach(const struct spot *spot)
{
    return spot->cell.h == 2 && !spot->canvas->display.colours ? 1 : spot->cell.h;
}

/* The signs of stone_sign() in outline, since a filled one would read as the other side's stone. */
static const char *hollow_sign(struct crossing point)
{
    if (point.tint == TINT_FIVE)
        return point.last ? "◈" : "◇";
    return point.last ? "◎" : NULL;
}

static void draw_hollow_stone(const struct spot *spot)
{
    const struct ink ink = stone_ink(spot, spot->point.stone);
    const char *sign = hollow_sign(spot->point);

    if (stone_reach(spot) == 1) {
        draw_sides(spot, 1, ink, "(", ")");
        sign = sign ? sign : "○";
    } else {
        canvas_text(spot->canvas, spot->x - 3, spot->y, ink, "       ");
        canvas_border(spot->canvas, rect_inset(crossing_centre(spot->cell), -2, -1), ink);
    }
    canvas_text(spot->canvas, spot->x, spot->y, ink, sign ? sign : " ");
}

/* A stone of one row is a disc in a ring, since blocks would join it to those above and below. */
static void draw_ringed_stone(const struct spot *spot)
{
    const struct crossing point = spot->point;
    const struct ink ink = small_stone_ink(spot);
    const char *sign = point.tint == TINT_FIVE ? stone_sign(point) : point.last ? "◉" : "●";

    draw_sides(spot, 1, ink, point.cursor ? "[" : "(", point.cursor ? "]" : ")");
    canvas_text(spot->canvas, spot->x, spot->y, ink, sign);
}

static void draw_solid_stone(const struct spot *spot)
{
    const struct canvas *canvas = spot->canvas;
    const struct ink ink = stone_ink(spot, spot->point.stone);
    const int reach = stone_reach(spot);
    const char *sign = stone_sign(spot->point);
    struct ink body = inverted(canvas, ink);

    if (spot->cell.h == 3) {
        canvas_text(canvas, spot->x - 2, spot->y - 1, ink, "▃▆▇▆▃");
        canvas_text(canvas, spot->x - 2, spot->y + 1, body, "▅▂▁▂▅");
    }
    if (spot->point.last && canvas->display.colours >= 16) {
        body.fg = spot->palette->last;
    } else if (!sign && canvas->display.colours >= 16) {
        body.fg = body.bg; /* blanks show no ink, and this one has a short code */
    }
    if (!sign && spot->cell.h == 1)
        sign = "·"; /* without colour, it parts stones that touch */
    canvas_fill(canvas, rect_inset(crossing_centre(spot->cell), -reach, 0), body, " ");
    draw_sides(spot, reach, ink, "▐", "▌");
    if (sign)
        canvas_text(canvas, spot->x, spot->y, body, sign);
}

/* In colour the cursor covers only cells of one ink, and leaves the point's sign in its middle. */
static void draw_cursor(const struct spot *spot)
{
    const struct crossing point = spot->point;
    const char *sign = stone_sign(point);

    if (!spot->canvas->display.colours) {
        draw_sides(spot, point.stone ? stone_reach(spot) : 1, cursor_ink(spot), "▶", "◀");
    } else if (has_note(point)) {
        draw_note(spot, spot->x, true);
    } else {
        const int reach = max_int(spot->cell.h - 1, 1);

        canvas_fill(spot->canvas, rect_inset(crossing_centre(spot->cell), -reach, 0),
                    cursor_ink(spot), " ");
        draw_sides(spot, reach, cursor_ink(spot), "[", "]");
        canvas_text(spot->canvas, spot->x, spot->y, cursor_ink(spot), sign ? sign : "+");
    }
}

static void draw_wide(const struct spot *spot, struct crossing above)
{
    const struct canvas *canvas = spot->canvas;
    const struct crossing point = spot->point;
    const bool bare = !point.stone && !has_note(point);
    const bool ringed = point.stone && spot->cell.h == 1 && canvas->display.colours;

    canvas_text(canvas, spot->x, spot->y, line_ink(spot), joint(point));
    if (spot->cell.h == 2 && canvas->display.colours)
        draw_shared_row(spot, above);
    if (point.stone && is_hollow(canvas, point.stone))
        draw_hollow_stone(spot);
    else if (ringed)
        draw_ringed_stone(spot);
    else if (point.stone)
        draw_solid_stone(spot);
    else if (!bare)
        draw_note(spot, spot->x, false);
    if (point.tint == TINT_ADVICE)
        draw_sides(spot, 1, note_ink(spot), " ", " ");
    if (point.ranked && point.chance != CROSSING_NO_CHANCE && spot->cell.h > 1)
        canvas_printf(canvas, spot->x - 2, spot->y, note_ink(spot), "%3d%% ", point.chance);
    if (point.cursor && !ringed)
        draw_cursor(spot);
}

/* Writes the move's number over its stone. Two columns hold only the last two digits. */
static void draw_move_number(const struct spot *spot)
{
    const struct crossing point = spot->point;
    const int width = min_int(spot->cell.w, 3), length = (int)strlen(point.move);
    const int x = spot->x - (width > 2);
    struct ink ink = crossing_stone_ink(spot->canvas, point.stone);

    canvas_fill(spot->canvas, (struct rect){ x, spot->y, width, 1 }, ink, " ");
    if (point.last)
        ink = (struct ink){ spot->palette->last, ink.bg, STYLE_BOLD, ink.mono | STYLE_BOLD };
    if (point.tint == TINT_FIVE)
        ink = ink_styled(ink, STYLE_UNDERLINE);
    canvas_text(spot->canvas, x + (length == 1), spot->y, ink,
                point.move + max_int(0, length - width));
}

void crossing_draw_text(const struct canvas *canvas, struct rect cell, struct crossing crossing,
                        struct crossing above)
{
    const struct canvas inside = canvas_within(canvas, cell);
    const struct gomoku_palette *palette = gomoku_palette(canvas->display.theme);
    const struct rect centre = crossing_centre(cell);
    /* Advice tints the middle of a large cell only, so that it does not outweigh the stones. */
    const bool patch = crossing.tint == TINT_ADVICE && cell.w > 2;
    const struct colour ground = palette->tints[patch ? TINT_NONE : crossing.tint];
    const struct spot spot = { &inside, palette, crossing, cell, centre.x, centre.y, ground };

    if (!canvas->display.unicode) {
        draw_ascii(&spot);
    } else {
        draw_lines(&spot, line_ink(&spot));
        if (cell.w > 2)
            draw_wide(&spot, above);
        else
            draw_narrow(&spot);
    }
    if (crossing.move[0] && !crossing.cursor)
        draw_move_number(&spot);
    if (crossing.letter && !crossing.stone)
        canvas_printf(canvas, centre.x, cell.y, (struct ink){ palette->label, spot.ground, 0, 0 },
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
