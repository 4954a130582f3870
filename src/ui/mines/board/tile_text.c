/*
 * A tile of two rows or more gives up its last column and half a row as the gap to its neighbours,
 * and another half row as its lower edge. That leaves a face with a middle character at every size.
 */
#include "ui/mines/board/tile_text.h"

#include "mines/coach/chance.h"
#include "ui/mines/board/segments.h"

enum { LARGE_ROWS = 4 }; /* from this height, what a tile holds is drawn three rows high */

static const char *const glyphs[][2] = {
    { "·", " " },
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

static const char *const large_glyphs[LOOK_WRONG_FLAG + 1][SEGMENTS_HEIGHT] = {
    [LOOK_0 + 1] = { " ╺┓  ", "  ┃  ", " ╺┻╸ " },   [LOOK_FLAG] = { " ▗▄▄ ", " ▐▀▀ ", " ▀▘  " },
    [LOOK_MINE] = { " ▖▄▗ ", "╺███╸", " ▘▀▝ " },    [LOOK_EXPLODED] = { "▝▖▄▗▘", "━███━", "▗▘▀▝▖" },
    [LOOK_WRONG_FLAG] = { " ▖ ▗ ", " ▝▄▘ ", " ▞ ▚ " },
};

/* A mark has a sign, so that it needs no colour. */
static const char *const badges[][2] = {
    [TILE_CLUE] = { "◂", "<" },
    [TILE_SAFE] = { "✓", "+" },
    [TILE_MINE] = { "!", "!" },
    [TILE_GUESS] = { "%", "%" },
};

/* One tile while it is being painted. */
struct brush {
    const struct canvas *canvas;
    const struct mines_palette *palette;
    struct tile tile;
    struct finish finish;
    struct rect rect;
    int x, y;        /* the middle of the face */
    struct ink sign; /* for what the tile holds */
    bool blocks;     /* there are block characters, and colours to fill them with */
};

static struct ink ink_of(struct colour fg, struct colour bg)
{
    return (struct ink){ fg, bg, 0, 0 };
}

/* The ink of a face's outline, which without colour is reversed if the tile is to stand out. */
static struct ink outline_ink(const struct brush *brush, struct colour fg)
{
    return (struct ink){ fg, brush->finish.tint.face, 0, brush->sign.mono };
}

/*
 * One row is too low for an edge of blocks, but an underline and an eighth block make a seam. A
 * plain covered tile is all in one ink, since a change of ink costs more bytes than all the rest.
 */
static void draw_low_face(struct brush *brush)
{
    const struct canvas *canvas = brush->canvas;
    const struct rect rect = brush->rect;
    struct ink ink = outline_ink(brush, brush->finish.raised && brush->blocks
                                            ? brush->palette->seam
                                            : brush->sign.fg);

    if (!brush->finish.raised || !brush->blocks) {
        canvas_fill(canvas, rect, brush->sign, " ");
        return;
    }
    if (rect.w == 2 && brush->tile.look != LOOK_COVERED && brush->tile.cursor)
        ink = brush->sign;
    ink.style |= STYLE_UNDERLINE;
    brush->sign.style |= STYLE_UNDERLINE;
    canvas_fill(canvas, rect, ink, " ");
    canvas_text(canvas, rect.x + rect.w - 1, rect.y, ink, "▕");
}

/* The lit top and left of a classic tile, and its shaded right. */
static void draw_bevel(const struct brush *brush, struct rect face)
{
    const struct canvas *canvas = brush->canvas;
    const struct tint tint = brush->finish.tint;
    const struct ink lit = ink_of(brush->palette->light, tint.face);
    const struct ink shade = ink_of(tint.edge, brush->palette->ground);
    const int right = face.x + face.w;

    canvas_fill(canvas, (struct rect){ face.x, face.y, 1, face.h }, lit, "▎");
    canvas_fill(canvas, (struct rect){ right, face.y, 1, face.h }, shade, "▌");
    if (brush->rect.h % 2) {
        canvas_text(canvas, right, face.y - 1, shade, "▖");
        canvas_text(canvas, right, face.y + face.h, shade, "▌");
    } else {
        canvas_text(canvas, right, face.y + face.h, shade, "▘");
    }
}

static void draw_block_face(const struct brush *brush)
{
    const struct canvas *canvas = brush->canvas;
    const struct tint tint = brush->finish.tint;
    const struct colour ground = brush->palette->ground;
    const struct colour edge = brush->finish.ringed   ? brush->palette->tints[TINT_CURSOR].face
                               : brush->finish.raised ? tint.edge
                                                      : tint.face;
    const int odd = brush->rect.h % 2;
    const struct rect face = { brush->rect.x, brush->rect.y + odd, brush->rect.w - 1,
                               brush->rect.h - 1 - odd };

    canvas_fill(canvas, face, ink_of(edge, tint.face), " ");
    if (odd) {
        canvas_fill(canvas, rect_row(face, -1), ink_of(tint.face, ground), "▄");
        canvas_fill(canvas, rect_row(face, face.h), ink_of(edge, tint.face), "▄");
    } else {
        canvas_fill(canvas, rect_row(face, face.h), ink_of(edge, ground), "▀");
    }
    if (brush->palette->bevelled && brush->finish.raised)
        draw_bevel(brush, face);
}

/* Without blocks or without colour, lines tell one tile from the next. */
static void draw_outlined_face(const struct brush *brush)
{
    const struct canvas *canvas = brush->canvas;
    const struct rect rect = brush->rect;
    const struct rect face = { rect.x, rect.y, rect.w - 1, rect.h - 1 };
    const struct ink ink = outline_ink(brush, brush->sign.fg);

    if (!canvas->display.unicode) {
        canvas_fill(canvas, rect, ink, " ");
        if (brush->finish.raised) {
            canvas_fill(canvas, rect_row(rect, face.h), ink, "_");
            canvas_fill(canvas, (struct rect){ rect.x + face.w, rect.y, 1, rect.h }, ink, "|");
        }
    } else if (rect.h % 2) {
        const struct rect box = { rect.x, rect.y, face.w, rect.h };

        canvas_fill(canvas, rect_inset(box, 1, 1), ink,
                    brush->finish.raised && brush->tile.look == LOOK_COVERED ? "░" : " ");
        if (brush->finish.raised)
            canvas_border(canvas, box, (struct ink){ 0 });
    } else {
        canvas_fill(canvas, face, ink,
                    brush->finish.raised && brush->tile.look == LOOK_COVERED ? "░" : " ");
        if (brush->finish.raised)
            canvas_fill(canvas, rect_row(face, face.h), (struct ink){ 0 }, "▔");
    }
}

/* NULL if the face is left as it is. */
static const char *glyph_of(const struct brush *brush)
{
    const struct display *display = &brush->canvas->display;
    const bool low = brush->rect.h == 1;
    const enum mines_look look = brush->tile.look;

    if (look == LOOK_COVERED && display->unicode && !display->colours)
        return low && !brush->tile.pressed ? "■" : NULL;
    if (look == LOOK_COVERED && (display->unicode || (display->colours && !low)))
        return NULL;
    if (look == LOOK_0 && display->unicode && !display->colours)
        return NULL;
    return glyphs[look][!display->unicode];
}

/* Returns false, having drawn nothing, if the tile is too small or its look has no large form. */
static bool draw_large_glyph(const struct brush *brush)
{
    const enum mines_look look = brush->tile.look;
    const char *const *rows = large_glyphs[look];
    struct ink ink = brush->sign;

    if (brush->rect.h < LARGE_ROWS || !brush->canvas->display.unicode)
        return false;
    ink.style = 0;
    if (rows[0]) {
        for (int row = 0; row < SEGMENTS_HEIGHT; row++)
            canvas_text(brush->canvas, brush->x - 2, brush->y - 1 + row, ink, rows[row]);
        return true;
    }
    if (look == LOOK_0 || look > LOOK_8)
        return false;
    segments_draw(brush->canvas, brush->x - 1, brush->y - 1, ink, (char)('0' + look));
    return true;
}

/* Always two digits, so that odds cannot be taken for an open number; words where certain. */
static void draw_odds(const struct brush *brush)
{
    const struct tile tile = brush->tile;
    const bool low = brush->rect.h == 1, packed = brush->rect.w == 2;
    const bool figures = tile.odds > 0 && tile.odds < 1;
    const bool other = packed && tile.odd;
    const int x = low ? brush->rect.x : brush->x - 1;
    struct ink ink = brush->sign;

    ink.style = low ? ink.style & STYLE_UNDERLINE : STYLE_BOLD;
    ink.mono = other ? STYLE_REVERSE : STYLE_UNDERLINE;
    if (tile.remote && figures && !tile.cursor) {
        ink.style = packed ? (other ? STYLE_UNDERLINE : 0) : ink.style & STYLE_UNDERLINE;
        ink.mono = ink.style | STYLE_DIM;
    } else if (other && figures && !tile.cursor) {
        ink.fg = brush->palette->other_sign;
    }
    if (tile.odds == 0)
        canvas_text(brush->canvas, x, brush->y, ink, low ? "ok" : "ok ");
    else if (tile.odds == 1)
        canvas_text(brush->canvas, x, brush->y, ink, low ? "!!" : "!!!");
    else
        canvas_printf(brush->canvas, x, brush->y, ink, low ? "%02d" : "%2d%%",
                      chance_percent(tile.odds));
}

/*
 * A badge takes the middle of an empty face, and otherwise its right edge. A number to look at
 * needs none where its face can be filled, which is a shape that no other number has.
 */
static void draw_badge(const struct brush *brush, bool occupied)
{
    const struct canvas *canvas = brush->canvas;
    const struct rect rect = brush->rect;
    const int edge = rect.x + rect.w - (rect.h == 1 ? 1 : brush->blocks ? 2 : rect.h % 2 + 2);
    struct ink ink = brush->sign;

    if (brush->tile.mark == TILE_CLUE && canvas->display.unicode)
        return;
    if (brush->finish.ringed && rect.h == 1 && !brush->blocks)
        ink = ink_of(brush->palette->tints[TINT_CURSOR].sign,
                     brush->palette->tints[TINT_CURSOR].face);
    ink.mono = brush->sign.mono;
    canvas_text(canvas, occupied ? edge : brush->x, brush->y, ink,
                badges[brush->tile.mark][!canvas->display.unicode]);
}

/* Whether the tile's colours may fail to show the cursor, so that the terminal's own must. */
static bool needs_caret(const struct brush *brush)
{
    const struct display *display = &brush->canvas->display;

    return display->colours < 256 || !display->unicode ||
           (brush->finish.ringed && brush->rect.h == 1);
}

void tile_text_draw(const struct canvas *canvas, struct rect rect, struct tile tile)
{
    const struct mines_palette *palette = mines_palette(canvas->display.theme);
    const struct finish finish = tile_finish(palette, tile);
    const bool stands_out =
        tile.pressed || tile.flashing || tile.mark || tile.look == LOOK_EXPLODED;
    const bool empty = tile.look == LOOK_COVERED || tile.look == LOOK_0;
    struct brush brush = {
        .canvas = canvas,
        .palette = palette,
        .tile = tile,
        .finish = finish,
        .rect = rect,
        .x = rect.x + (rect.w - 1) / 2,
        .y = rect.y + (rect.h - 1) / 2,
        .sign = { finish.tint.sign, finish.tint.face, empty ? 0 : STYLE_BOLD,
                  stands_out ? STYLE_REVERSE : 0 },
        .blocks = canvas->display.unicode && canvas->display.colours,
    };
    const char *glyph = glyph_of(&brush);

    if (rect.h == 1)
        draw_low_face(&brush);
    else if (!finish.bare && brush.blocks)
        draw_block_face(&brush);
    else if (!finish.bare)
        draw_outlined_face(&brush);

    if (tile_shows_odds(tile))
        draw_odds(&brush);
    else if (!draw_large_glyph(&brush) && glyph)
        canvas_text(canvas, brush.x, brush.y, brush.sign, glyph);
    if (tile.mark)
        draw_badge(&brush, glyph != NULL);
    if (tile.cursor && needs_caret(&brush))
        canvas_caret(canvas, brush.x, brush.y);
}
