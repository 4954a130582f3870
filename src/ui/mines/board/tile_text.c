/*
 * A tile of two rows or more gives up its last column and half a row as the gap to its neighbours,
 * and another half row as its lower edge. That leaves a face with a middle character at every size.
 */
#include "ui/mines/board/tile_text.h"

#include "base/text.h"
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
    [LOOK_FLAG] = { " ▗▄▄ ", " ▐▀▀ ", " ▀▘  " },
    [LOOK_QUESTION] = { " ╺━┓ ", "  ┏┛ ", "  •  " },
    [LOOK_MINE] = { " ▂▄▂ ", "╺███╸", " ▔▀▔ " },
    [LOOK_EXPLODED] = { "╲▂▄▂╱", "━███━", "╱▔▀▔╲" },
    [LOOK_WRONG_FLAG] = { " ╲ ╱ ", "  ╳  ", " ╱ ╲ " },
};

static const char *const large_badges[TILE_GUESS + 1][SEGMENTS_HEIGHT] = {
    [TILE_SAFE] = { "    ▖", "▗  ▞ ", " ▚▞  " },
    [TILE_MINE] = { "  ▄  ", "  ▀  ", "  ▀  " },
    [TILE_GUESS] = { " ▖ ▗ ", "  ▞  ", " ▘ ▝ " },
};

/* A mark has a sign, so that it needs no colour. */
static const char *const badges[][2] = {
    [TILE_CLUE] = { " ", "<" },
    [TILE_SAFE] = { "✓", "+" },
    [TILE_MINE] = { "!", "!" },
    [TILE_GUESS] = { "%", "%" },
};

/* One tile while it is being painted. */
struct painting {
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
static struct ink outline_ink(const struct painting *work, struct colour fg)
{
    return (struct ink){ fg, work->finish.tint.face, 0, work->sign.mono };
}

/*
 * One row is too low for an edge of blocks, but an underline and an eighth block make a seam. A
 * plain covered tile is all in one ink, since a change of ink costs more bytes than all the rest.
 */
static void draw_low_face(struct painting *work)
{
    const struct canvas *canvas = work->canvas;
    const struct rect rect = work->rect;
    struct ink ink = outline_ink(work, work->finish.raised && work->blocks ? work->palette->seam
                                                                           : work->sign.fg);

    if (!work->finish.raised || !work->blocks) {
        canvas_fill(canvas, rect, work->sign, " ");
        return;
    }
    ink.style |= STYLE_UNDERLINE;
    work->sign.style |= STYLE_UNDERLINE;
    canvas_fill(canvas, rect, ink, " ");
    canvas_text(canvas, rect.x + rect.w - 1, rect.y, ink, "▕");
}

/* The lit top and left of a classic tile, and its shaded right. */
static void draw_bevel(const struct painting *work, struct rect face)
{
    const struct canvas *canvas = work->canvas;
    const struct tint tint = work->finish.tint;
    const struct ink lit = ink_of(work->palette->light, tint.face);
    const struct ink shade = ink_of(tint.edge, work->palette->ground);
    const int right = face.x + face.w;

    canvas_fill(canvas, (struct rect){ face.x, face.y, 1, face.h }, lit, "▎");
    canvas_fill(canvas, (struct rect){ right, face.y, 1, face.h }, shade, "▌");
    if (work->rect.h % 2) {
        canvas_text(canvas, right, face.y - 1, shade, "▖");
        canvas_text(canvas, right, face.y + face.h, shade, "▌");
    } else {
        canvas_text(canvas, right, face.y + face.h, shade, "▘");
    }
}

static void draw_block_face(const struct painting *work)
{
    const struct canvas *canvas = work->canvas;
    const struct tint tint = work->finish.tint;
    const struct colour ground = work->palette->ground;
    const bool edged = work->finish.raised || work->finish.ringed;
    const struct colour edge =
        work->finish.ringed ? work->palette->tints[TINT_CURSOR].face : tint.edge;
    const int odd = work->rect.h % 2;
    const struct rect face = { work->rect.x, work->rect.y + odd, work->rect.w - 1,
                               work->rect.h - 1 - odd };

    canvas_fill(canvas, face, ink_of(edge, tint.face), " ");
    if (!odd && edged) /* with the gaps in its ink, a row of edges needs no change of colour */
        canvas_text(canvas, face.x + face.w, face.y + face.h, ink_of(edge, ground), " ");
    if (odd)
        canvas_fill(canvas, rect_row(face, -1), ink_of(tint.face, ground), "▄");
    if (odd && edged)
        canvas_fill(canvas, rect_row(face, face.h), ink_of(edge, tint.face), "▄");
    else if (odd || edged)
        canvas_fill(canvas, rect_row(face, face.h), ink_of(edged ? edge : tint.face, ground), "▀");
    if (work->palette->bevelled && work->finish.raised)
        draw_bevel(work, face);
}

static bool is_blank_cover(const struct painting *work)
{
    const struct tile tile = work->tile;

    return tile.look == LOOK_COVERED && !tile.pressed && !tile.mark && !tile_shows_odds(tile);
}

/* Without blocks or without colour, lines tell one tile from the next. */
static void draw_outlined_face(const struct painting *work)
{
    const struct canvas *canvas = work->canvas;
    const struct rect rect = work->rect;
    const struct rect face = { rect.x, rect.y, rect.w - 1, rect.h - 1 };
    const struct ink ink = outline_ink(work, work->sign.fg);

    if (!canvas->display.unicode) {
        canvas_fill(canvas, rect, ink, " ");
        if (work->finish.raised) {
            canvas_fill(canvas, rect_row(rect, face.h), ink, "_");
            canvas_fill(canvas, (struct rect){ rect.x + face.w, rect.y, 1, rect.h }, ink, "|");
        }
    } else if (rect.h % 2) {
        const struct rect box = { rect.x, rect.y, face.w, rect.h };

        canvas_fill(canvas, rect_inset(box, 1, 1), ink, is_blank_cover(work) ? "░" : " ");
        if (work->finish.raised)
            canvas_border(canvas, box, (struct ink){ 0 });
    } else {
        canvas_fill(canvas, face, ink, is_blank_cover(work) ? "░" : " ");
        if (work->finish.raised)
            canvas_fill(canvas, rect_row(face, face.h), (struct ink){ 0 }, "▔");
    }
}

/* NULL if the face is left as it is. */
static const char *glyph_of(const struct painting *work)
{
    const struct display *display = &work->canvas->display;
    const bool low = work->rect.h == 1;
    const enum mines_look look = work->tile.look;

    if (look == LOOK_COVERED && display->unicode && !display->colours)
        return low && is_blank_cover(work) ? "■" : NULL;
    if (look == LOOK_COVERED && (display->unicode || (display->colours && !low)))
        return NULL;
    if (look == LOOK_0 && display->unicode && !display->colours)
        return NULL;
    return glyphs[look][!display->unicode];
}

static bool is_large(const struct painting *work)
{
    return work->rect.h >= LARGE_ROWS && work->canvas->display.unicode;
}

/* Draws a sign in the middle of the face: its `large` form if it has one and that fits. */
static void draw_sign(const struct painting *work, const char *glyph, const char *const *large)
{
    struct ink ink = work->sign;

    if (!is_large(work) || !large[0]) {
        canvas_text(work->canvas, work->x, work->y, ink, glyph);
        return;
    }
    ink.style = 0;
    for (int row = 0; row < SEGMENTS_HEIGHT; row++)
        canvas_text(work->canvas, work->x - text_width(large[row]) / 2, work->y - 1 + row, ink,
                    large[row]);
}

static void draw_badge(const struct painting *work, enum tile_mark mark)
{
    draw_sign(work, badges[mark][!work->canvas->display.unicode], large_badges[mark]);
}

static void draw_look(const struct painting *work, const char *glyph)
{
    const enum mines_look look = work->tile.look;

    if (is_large(work) && look > LOOK_0 && look <= LOOK_8)
        segments_draw(work->canvas, work->x - 1, work->y - 1, outline_ink(work, work->sign.fg),
                      *glyph);
    else
        draw_sign(work, glyph, large_glyphs[look]);
}

/* Always two digits, so that odds cannot be taken for an open number; signs where certain. */
static void draw_odds(const struct painting *work)
{
    const struct tile tile = work->tile;
    const bool low = work->rect.h == 1, packed = work->rect.w == 2;
    const bool figures = tile.odds > 0 && tile.odds < 1;
    const bool other = packed && tile.odd;
    const int x = low ? work->rect.x : work->x - 1;
    struct ink ink = work->sign;

    ink.style = low ? ink.style & STYLE_UNDERLINE : STYLE_BOLD;
    ink.mono = other ? STYLE_REVERSE : STYLE_UNDERLINE;
    if (other && figures && !tile.cursor)
        ink.fg = work->palette->other_sign;
    if (!figures && work->canvas->display.unicode)
        draw_badge(work, tile.odds == 0 ? TILE_SAFE : TILE_MINE);
    else if (tile.odds == 0)
        canvas_text(work->canvas, x, work->y, ink, low ? "ok" : "ok ");
    else if (tile.odds == 1)
        canvas_text(work->canvas, x, work->y, ink, low ? "!!" : "!!!");
    else
        canvas_printf(work->canvas, x, work->y, ink, low ? "%02d" : "%2d%%",
                      chance_percent(tile.odds));
}

/* A low tile has no edge, so the cursor colours the columns beside its sign. */
static void draw_low_cursor(const struct painting *work, const char *last)
{
    const struct tint cursor = work->palette->tints[TINT_CURSOR];
    const struct ink ink = { cursor.sign, cursor.face, work->sign.style & STYLE_BOLD,
                             work->sign.mono };

    if (work->x > work->rect.x)
        canvas_text(work->canvas, work->rect.x, work->y, ink, " ");
    canvas_text(work->canvas, work->x + 1, work->y, ink, last);
}

/*
 * A badge takes the middle of an empty face, and otherwise its right edge. A number to look at
 * needs none in Unicode: its filled face is a shape that no other number has.
 */
static void draw_mark(const struct painting *work, bool occupied)
{
    const struct canvas *canvas = work->canvas;
    const struct rect rect = work->rect;
    const char *badge = badges[work->tile.mark][!canvas->display.unicode];
    const int edge = work->x + (is_large(work) ? 3 : 1);

    if (occupied)
        canvas_text(canvas, edge, work->y, work->sign, badge);
    else
        draw_badge(work, work->tile.mark);
    if (work->finish.ringed && rect.h == 1)
        draw_low_cursor(work, occupied ? badge : " ");
}

/* A player's letter stands at the right of the face, so that the cell's own sign stays as it is. */
static void draw_letter(const struct painting *work)
{
    struct ink ink = work->sign;

    ink.style &= (uint8_t)~STYLE_BOLD;
    ink.mono = work->tile.pointed_by ? STYLE_REVERSE : 0;
    canvas_printf(work->canvas, work->x + (is_large(work) ? 3 : 1), work->y, ink, "%c",
                  work->tile.letter);
}

void tile_text_draw(const struct canvas *canvas, struct rect rect, struct tile tile)
{
    const struct mines_palette *palette = mines_palette(canvas->display.theme);
    const struct finish finish = tile_finish(palette, tile);
    const bool stands_out =
        tile.pressed || tile.flashing || tile.mark || tile.look == LOOK_EXPLODED;
    const bool empty = tile.look == LOOK_COVERED || tile.look == LOOK_0;
    struct painting work = {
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
    const char *glyph = glyph_of(&work);

    if (rect.h == 1)
        draw_low_face(&work);
    else if (!finish.bare && work.blocks)
        draw_block_face(&work);
    else if (!finish.bare)
        draw_outlined_face(&work);

    if (tile_shows_odds(tile))
        draw_odds(&work);
    else if (glyph)
        draw_look(&work, glyph);
    if (tile.mark)
        draw_mark(&work, glyph != NULL);
    if (tile.letter)
        draw_letter(&work);

    /* Where colours cannot show the cursor, or may not be seen, the terminal's own does. */
    if (tile.cursor && !work.blocks && !canvas->display.graphics)
        canvas_caret(canvas, work.x, work.y);
}
