/*
 * A cursor move must stay cheap on a slow line, so at every size the cursor changes one row of one
 * ink. Without colour it is the terminal's own.
 */
#include "ui/gomoku/board/crossing.h"

#include "ui/gomoku/board/palette.h"

/* The inks of one point. */
struct paints {
    struct ink line, stone, cursor;
};

static bool has_blocks(const struct canvas *canvas)
{
    return canvas->display.unicode && canvas->display.colours;
}

static struct paints paints_of(const struct canvas *canvas, struct crossing crossing)
{
    const struct gomoku_palette *palette = gomoku_palette(canvas->display.theme);
    const struct colour grounds[] = {
        [CROSSING_NONE] = palette->wood,
        [CROSSING_LAST] = palette->last,
        [CROSSING_FIVE] = palette->five,
        [CROSSING_ADVICE] = palette->advice,
    };
    const struct colour ground = grounds[crossing.mark];
    const struct colour stone = crossing.stone == STONE_BLACK ? palette->black : palette->white;
    const uint8_t mono = crossing.mark > CROSSING_LAST ? STYLE_REVERSE : 0;

    struct paints paints = {
        .line = { palette->line, ground, 0, mono },
        .stone = { stone, ground, 0, mono },
        .cursor = { crossing.stone ? stone : palette->white, palette->cursor, 0, mono },
    };

    /* Thin letters and dots do not stand out from the wood as discs and lines do. */
    if (!canvas->display.unicode)
        paints.line.fg = palette->label;
    if (!canvas->display.unicode && canvas->display.colours < 256)
        paints.cursor.fg = palette->black;
    if (!canvas->display.unicode && crossing.mark <= CROSSING_LAST)
        paints.stone =
            (struct ink){ crossing.stone == STONE_BLACK ? palette->white : palette->black, stone, 0,
                          0 };
    return paints;
}

static const char *stone_glyph(const struct canvas *canvas, enum stone stone, bool last)
{
    if (!canvas->display.unicode)
        return stone == STONE_BLACK ? "X" : "O";
    if (!canvas->display.colours)
        return stone == STONE_BLACK ? "●" : "○";
    return last ? "◉" : "●";
}

static const char *centre_glyph(const struct canvas *canvas, struct crossing crossing)
{
    static const char *const joints[3][3] = { { "┌", "┬", "┐" },
                                              { "├", "┼", "┤" },
                                              { "└", "┴", "┘" } };

    if (crossing.stone)
        return stone_glyph(canvas, crossing.stone, crossing.mark == CROSSING_LAST);
    if (crossing.star)
        return canvas_glyph(canvas, "╋", "+");
    return canvas_glyph(canvas,
                        joints[crossing.up + !crossing.down][crossing.left + !crossing.right], ".");
}

static void draw_lines(const struct canvas *canvas, struct rect rect, struct crossing crossing,
                       struct ink ink, int x, int y)
{
    const int left = crossing.left ? rect.x : x;
    const int top = crossing.up ? rect.y : y;
    const int right = crossing.right ? rect.x + rect.w : x;
    const int bottom = crossing.down ? rect.y + rect.h : y;

    canvas_fill(canvas, rect, ink, " ");
    if (!canvas->display.unicode && rect.h == 1)
        return;
    canvas_fill(canvas, (struct rect){ left, y, right - left, 1 }, ink,
                canvas_glyph(canvas, "─", "-"));
    canvas_fill(canvas, (struct rect){ x, top, 1, bottom - top }, ink,
                canvas_glyph(canvas, "│", "|"));
}

/* One character on box-drawn lines: the small size, and every size without blocks. */
static void draw_simple(const struct canvas *canvas, struct rect rect, struct crossing crossing,
                        const struct paints *paints, int x, int y)
{
    const bool last = crossing.mark == CROSSING_LAST;
    struct ink ink = crossing.stone ? paints->stone : paints->line;
    struct ink lines = paints->line;

    lines.bg = gomoku_palette(canvas->display.theme)->wood;
    lines.mono = canvas->display.unicode ? STYLE_DIM : 0;
    if (!crossing.stone && !ink.mono)
        ink.mono = lines.mono;
    draw_lines(canvas, rect, crossing, lines, x, y);
    if (crossing.stone && rect.h > 1)
        canvas_text(canvas, x - 1, y, ink, last ? "[ ]" : "( )");
    else if (last && !has_blocks(canvas))
        canvas_text(canvas, x + 1, y, lines, canvas_glyph(canvas, "◂", "<"));
    ink = crossing.cursor ? paints->cursor : ink;
    canvas_text(canvas, x, y, ink, centre_glyph(canvas, crossing));
}

/* Blocks only fill a cell from below, so the bottom of a stone is drawn in reverse video. */
static struct ink inverted(struct ink ink)
{
    return ink_styled(ink, STYLE_REVERSE);
}

/*
 * Two rows have no middle one, so the crossing lies between four cells: an underline and a right
 * eighth block draw its lines, and a round stone fits on it exactly.
 */
static void draw_medium(const struct canvas *canvas, struct rect rect, struct crossing crossing,
                        const struct paints *paints)
{
    const struct ink pin = { paints->cursor.bg, paints->line.bg, 0, 0 };
    const struct ink across = ink_styled(paints->line, STYLE_UNDERLINE);
    const int x = rect.x;
    const int y = rect.y;

    if (crossing.stone) {
        canvas_text(canvas, x, y, paints->stone, "▗▆▆▖");
        canvas_text(canvas, x, y + 1, paints->stone, "▝  ▘");
        canvas_text(canvas, x + 1, y + 1, inverted(paints->stone), "▂▂");
    } else {
        canvas_text(canvas, x, y, crossing.left ? across : paints->line, crossing.up ? " ▕" : "  ");
        canvas_text(canvas, x + 2, y, crossing.right ? across : paints->line, "  ");
        canvas_text(canvas, x, y + 1, paints->line, crossing.down ? " ▕  " : "    ");
        if (crossing.star && !crossing.note && !crossing.forbidden) {
            canvas_text(canvas, x + 1, y, across, "▗▖");
            canvas_text(canvas, x + 1, y + 1, paints->line, "▝▘");
        }
    }
    if (crossing.cursor && crossing.stone) {
        canvas_text(canvas, x + 1, y, paints->cursor, "\\/");
    } else if (crossing.cursor) {
        canvas_text(canvas, x, y, ink_styled(pin, STYLE_UNDERLINE), crossing.left ? " ▜" : "");
        canvas_text(canvas, x + 2, y, ink_styled(pin, STYLE_UNDERLINE), crossing.right ? "▛ " : "");
    }
}

static void draw_large(const struct canvas *canvas, struct rect rect, struct crossing crossing,
                       const struct paints *paints, int x, int y)
{
    const struct canvas centred =
        canvas_within(canvas, (struct rect){ rect.x, rect.y, rect.w - 1, rect.h });

    draw_lines(canvas, rect, crossing, paints_of(canvas, (struct crossing){ 0 }).line, x, y);
    if (crossing.mark)
        draw_lines(&centred, rect, crossing, paints->line, x, y);
    if (crossing.stone) {
        canvas_text(canvas, x - 2, y - 1, paints->stone, "▗▆▇▆▖");
        canvas_text(canvas, x - 2, y, (struct ink){ paints->cursor.bg, paints->stone.fg, 0, 0 },
                    crossing.cursor ? "  ●  " : "     ");
        canvas_text(canvas, x - 2, y + 1, paints->stone, "▝   ▘");
        canvas_text(canvas, x - 1, y + 1, inverted(paints->stone), "▂▁▂");
    } else if (crossing.cursor) {
        canvas_text(canvas, x - 1, y, paints->cursor, "[+]");
    } else {
        canvas_text(canvas, x, y, paints->line,
                    crossing.star ? "●" : centre_glyph(canvas, crossing));
    }
}

/* In ASCII a point keeps its own character, and the note goes beside it. */
static void draw_note(const struct canvas *canvas, struct crossing crossing,
                      const struct paints *paints, int x, int y)
{
    const struct gomoku_palette *palette = gomoku_palette(canvas->display.theme);
    const struct colour ground = crossing.cursor ? palette->cursor : paints->line.bg;
    const struct colour plain = crossing.forbidden ? palette->forbidden : palette->black;
    const struct colour on_cursor = canvas->display.colours < 256 ? palette->black : palette->white;
    const struct ink ink = { crossing.cursor ? on_cursor : plain, ground, 0, paints->line.mono };
    const char note[] = { crossing.note, '\0' };

    canvas_text(canvas, x + !canvas->display.unicode, y, ink,
                crossing.note ? note : canvas_glyph(canvas, "✗", "!"));
}

void crossing_draw(const struct canvas *canvas, struct rect rect, struct crossing crossing)
{
    const struct paints paints = paints_of(canvas, crossing);
    const int x = rect.x + (rect.w - 1) / 2;
    const int y = rect.y + (rect.h - 1) / 2;

    if (rect.h == 1 || !has_blocks(canvas) || canvas->display.colours < 16)
        draw_simple(canvas, rect, crossing, &paints, x, y);
    else if (rect.h == 2)
        draw_medium(canvas, rect, crossing, &paints);
    else
        draw_large(canvas, rect, crossing, &paints, x, y);
    if (!crossing.stone && (crossing.note || crossing.forbidden))
        draw_note(canvas, crossing, &paints, x,
                  y + (rect.h == 2 && crossing.cursor && has_blocks(canvas)));
    if (crossing.cursor && !has_blocks(canvas))
        canvas_caret(canvas, x, y);
}

int crossing_draw_legend(const struct canvas *canvas, int x, int y, enum stone stone)
{
    const struct paints paints = paints_of(canvas, (struct crossing){ .stone = stone });

    return canvas_printf(canvas, x, y, paints.stone, " %s ", stone_glyph(canvas, stone, false));
}
