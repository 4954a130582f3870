#include "ui/mines/board/tile.h"

#include <stddef.h>

#include "mines/coach/chance.h"
#include "ui/mines/board/palette.h"

static const char *const glyphs[][2] = {
    { " ", " " },
    { "1", "1" },
    { "2", "2" },
    { "3", "3" },
    { "4", "4" },
    { "5", "5" },
    { "6", "6" },
    { "7", "7" },
    { "8", "8" },
    [LOOK_COVERED] = { " ", "." },
    [LOOK_FLAG] = { "⚑", "F" },
    [LOOK_QUESTION] = { "?", "?" },
    [LOOK_MINE] = { "✱", "*" },
    [LOOK_EXPLODED] = { "✹", "@" },
    [LOOK_WRONG_FLAG] = { "✗", "X" },
};

/* A mark's sign stands beside the cell's character, so that a mark needs no colour. */
static const char *const badges[][2] = {
    [TILE_CLUE] = { "◂", "<" },
    [TILE_SAFE] = { "✓", "+" },
    [TILE_MINE] = { "!", "!" },
    [TILE_GUESS] = { "%", "%" },
};

/* A tile's colours, and whether it looks raised. */
struct finish {
    struct bevel bevel;
    struct colour sign;
    bool raised;
};

static bool is_covered(enum mines_look look)
{
    return look == LOOK_COVERED || look == LOOK_FLAG || look == LOOK_QUESTION ||
           look == LOOK_WRONG_FLAG;
}

static bool shows_odds(struct tile tile)
{
    return tile.odds >= 0 && !tile.pressed &&
           (tile.look == LOOK_COVERED || tile.look == LOOK_QUESTION);
}

/* NULL if a covered tile has neither a mark nor odds. */
static const struct bevel *coach_bevel(const struct coach_palette *coach, struct tile tile)
{
    if (tile.mark == TILE_GUESS)
        return &coach->guess;
    if (tile.mark == TILE_SAFE || (shows_odds(tile) && tile.odds == 0))
        return &coach->safe;
    if (tile.mark == TILE_MINE || (shows_odds(tile) && tile.odds == 1))
        return &coach->mine;
    return shows_odds(tile) && !tile.remote
               ? &coach->heat[min_int((int)(tile.odds * 7), HEAT_STEPS - 1)]
               : NULL;
}

static struct finish raised_finish(const struct mines_palette *palette, struct tile tile,
                                   bool unicode)
{
    const struct bevel *coached = coach_bevel(palette->coach, tile);
    const bool flag = tile.look == LOOK_FLAG;
    struct finish finish = { flag ? palette->flagged : palette->covered,
                             flag ? palette->flag : palette->mark, true };

    if (coached && (tile.mark || !tile.cursor))
        finish = (struct finish){ *coached, palette->coach->ink, true };
    else if (tile.cursor)
        finish.bevel = palette->cursor;
    if (tile.cursor && tile.mark)
        finish.bevel.light = finish.bevel.shade = palette->cursor.face;
    if (tile.flashing)
        finish.bevel.face = palette->flash;
    /* Thin ASCII strokes need more contrast than blocks do. */
    if (!unicode)
        finish.bevel.shade = coached ? palette->coach->ink : palette->mark;
    return finish;
}

static struct finish finish_of(const struct mines_palette *palette, struct tile tile, bool unicode)
{
    const struct colour plain = tile.cursor ? palette->open_cursor : palette->open;
    const struct colour ground = tile.mark == TILE_CLUE ? palette->clue : plain;
    struct finish finish = { { ground, ground, palette->open_edge }, palette->mine, false };

    if (tile.look <= LOOK_8) {
        finish.sign = palette->numbers[tile.look];
    } else if (tile.look == LOOK_EXPLODED) {
        finish.bevel.face = finish.bevel.light = palette->blast;
        finish.sign = palette->on_blast;
    } else if (is_covered(tile.look) && !tile.pressed) {
        finish = raised_finish(palette, tile, unicode);
    }
    return finish;
}

/*
 * One row is too low for an edge of blocks, but an underline and an eighth block make one. The
 * whole cell is in one ink, since a change of ink costs more bytes than all the rest.
 */
static void draw_small(const struct canvas *canvas, struct rect rect, struct ink ink, bool raised,
                       const char *glyph)
{
    const bool bevelled = raised && canvas->display.unicode && canvas->display.colours;

    ink.style = bevelled ? STYLE_UNDERLINE : 0;
    canvas_text(canvas, rect.x, rect.y, ink, glyph);
    canvas_text(canvas, rect.x + 1, rect.y, ink, bevelled ? "▕" : " ");
}

static void draw_keycap(const struct canvas *canvas, struct rect rect, struct ink edge,
                        struct colour light)
{
    const int right = rect.x + rect.w - 1;
    const int bottom = rect.y + rect.h - 1;
    struct ink lit = edge;

    lit.fg = light;
    canvas_fill(canvas, rect, edge, " ");
    canvas_fill(canvas, rect_row(rect, 0), lit, "▔");
    canvas_fill(canvas, (struct rect){ right, rect.y, 1, rect.h }, edge, "▐");
    canvas_fill(canvas, rect_row(rect, rect.h - 1), edge, "▄");
    canvas_text(canvas, right, bottom, edge, "▟");
}

/* Without blocks or without colour, a line along two sides tells one tile from the next. */
static void draw_outline(const struct canvas *canvas, struct rect rect, struct ink edge,
                         bool raised)
{
    canvas_fill(canvas, rect, edge, " ");
    if (!raised)
        return;
    if (canvas->display.unicode) {
        canvas_fill(canvas, (struct rect){ rect.x, rect.y, rect.w - 1, rect.h - 1 }, edge, "░");
        canvas_fill(canvas, (struct rect){ rect.x, rect.y + rect.h - 1, rect.w - 1, 1 }, edge, "▔");
        return;
    }
    canvas_fill(canvas, rect_row(rect, rect.h - 1), edge, "_");
    canvas_fill(canvas, (struct rect){ rect.x + rect.w - 1, rect.y, 1, rect.h }, edge, "|");
}

static const char *glyph_of(const struct canvas *canvas, struct tile tile, bool small)
{
    const bool shaded = canvas->display.unicode && !canvas->display.colours;

    if (tile.look == LOOK_COVERED && !small && canvas->display.colours)
        return " ";
    if (tile.look == LOOK_COVERED && shaded && !tile.pressed)
        return small ? "▪" : "░";
    return canvas_glyph(canvas, glyphs[tile.look][0], glyphs[tile.look][1]);
}

/* A small tile has no edge for the cursor, so the cursor and a mark each colour half of it. */
static struct ink under_cursor(const struct canvas *canvas, struct ink ink, struct tile tile)
{
    if (tile.cursor && tile.mark > TILE_CLUE)
        ink.bg = mines_palette(canvas->display.theme)->cursor.face;
    return ink;
}

/* Always two digits, so that odds cannot be taken for an open number; words where certain. */
static void draw_odds(const struct canvas *canvas, struct rect rect, struct ink ink,
                      struct tile tile)
{
    const struct mines_palette *palette = mines_palette(canvas->display.theme);
    const bool small = rect.h == 1;
    const bool figures = tile.odds > 0 && tile.odds < 1;
    const int x = rect.x + (rect.w > 4);
    const int y = rect.y + (rect.h - 1) / 2;

    ink.style = small ? 0 : STYLE_BOLD;
    ink.mono = small && tile.odd ? STYLE_REVERSE : STYLE_UNDERLINE;
    if (tile.remote && figures && !tile.cursor) {
        ink.fg = small && tile.odd ? palette->other_faint : palette->faint;
        ink.style = small && tile.odd ? STYLE_UNDERLINE : 0;
        ink.mono = ink.style | STYLE_DIM;
    } else if (small && tile.odd && figures && !tile.cursor) {
        ink.fg = palette->coach->other_ink;
    }
    if (tile.odds == 0)
        canvas_text(canvas, x, y, ink, small ? "ok" : "ok ");
    else if (tile.odds == 1)
        canvas_text(canvas, x, y, ink, small ? "!!" : "!!!");
    else
        canvas_printf(canvas, x, y, ink, small ? "%02d" : "%2d%%", chance_percent(tile.odds));
}

void tile_draw(const struct canvas *canvas, struct rect rect, struct tile tile)
{
    const struct display *look = &canvas->display;
    const struct finish finish = finish_of(mines_palette(look->theme), tile, look->unicode);
    const bool small = rect.h == 1;
    const bool stands_out =
        tile.pressed || tile.flashing || tile.mark || tile.look == LOOK_EXPLODED;
    const struct ink edge = { finish.bevel.shade, finish.bevel.face, 0,
                              stands_out ? STYLE_REVERSE : 0 };
    const char *glyph = glyph_of(canvas, tile, small);
    const int x = rect.x + (rect.w - 1) / 2;
    const int y = rect.y + (rect.h - 1) / 2;
    struct ink sign = edge;

    if (tile.look != LOOK_COVERED && tile.look != LOOK_0) {
        sign.fg = finish.sign;
        sign.style = STYLE_BOLD;
    }
    if (small)
        draw_small(canvas, rect, under_cursor(canvas, sign, tile), finish.raised && !tile.mark,
                   glyph);
    else if (look->unicode && look->colours)
        draw_keycap(canvas, rect, edge, finish.bevel.light);
    else
        draw_outline(canvas, rect, edge, finish.raised);
    if (!small && *glyph != ' ')
        canvas_text(canvas, x, y, sign, glyph);
    sign.fg = finish.sign;
    if (tile.mark)
        canvas_text(canvas, x + (small || tile.look != LOOK_COVERED || *glyph != ' '), y, sign,
                    canvas_glyph(canvas, badges[tile.mark][0], badges[tile.mark][1]));
    else if (shows_odds(tile))
        draw_odds(canvas, rect, sign, tile);

    /* Where the tile's colour cannot show the cursor, or may not be seen, use the terminal's
     * cursor. */
    if (tile.cursor && (look->colours < 256 || tile.mark == TILE_CLUE || !look->unicode))
        canvas_caret(canvas, x, y);
}
