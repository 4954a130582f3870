#include "tui/draw/surface.h"

#include <curses.h>
#include <panel.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/memory.h"
#include "base/text.h"

struct surface {
    struct rect rect;
    WINDOW *window;
    PANEL *panel;
    bool *right_halves; /* for each cell, whether a double-width character ends in it */
};

int surface_start(void)
{
    if (!has_colors() || start_color() == ERR)
        return 0;
    /* Monochrome keeps the terminal's own colours, light or dark. */
    use_default_colors();
    /* Beyond 256 the numbers are RGB values, of which only the first eight are the usual ones. */
    if (COLORS > 256)
        return 8;
    return COLORS == 256 ? 256 : COLORS >= 16 ? 16 : COLORS >= 8 ? 8 : 0;
}

struct rect surface_screen(void)
{
    return (struct rect){ 0, 0, COLS, LINES };
}

static void release(struct surface **surface)
{
    if (!*surface)
        return;
    del_panel((*surface)->panel);
    delwin((*surface)->window);
    free((*surface)->right_halves);
    free(*surface);
    *surface = NULL;
}

/* Reads the window's own extent, since curses moves and trims windows when the terminal shrinks. */
static struct rect window_rect(const WINDOW *window)
{
    return (struct rect){ getbegx(window), getbegy(window), getmaxx(window), getmaxy(window) };
}

struct rect surface_place(struct surface **surface, struct rect rect)
{
    if (*surface && rect_empty(rect))
        release(surface);
    if (rect_empty(rect))
        return rect;
    rect = rect_overlap(rect, surface_screen());
    if (*surface && rect_equal(rect, window_rect((*surface)->window)) &&
        rect_equal(rect, (*surface)->rect)) {
        top_panel((*surface)->panel);
        return rect;
    }
    release(surface);

    WINDOW *window = rect_empty(rect) ? NULL : newwin(rect.h, rect.w, rect.y, rect.x);
    if (!window)
        return (struct rect){ 0 };
    idcok(window, FALSE);
    *surface = memory_alloc(1, sizeof **surface);
    **surface = (struct surface){ rect, window, new_panel(window),
                                  memory_alloc((size_t)rect.w * (size_t)rect.h, sizeof(bool)) };
    set_panel_userptr((*surface)->panel, *surface);
    return rect;
}

static attr_t attributes(unsigned style)
{
    return (style & STYLE_BOLD ? A_BOLD : 0) | (style & STYLE_UNDERLINE ? A_UNDERLINE : 0) |
           (style & STYLE_REVERSE ? A_REVERSE : 0) | (style & STYLE_DIM ? A_DIM : 0);
}

/*
 * The colour pair for two colours. alloc_pair() would do, but before ncurses 6.3 it makes a new
 * pair at every call. When the pairs run out they are numbered from 1 again.
 */
static short pair_for(int foreground, int background)
{
    enum { SLOTS = 1024, PAIRS_MAX = SLOTS * 3 / 4 };
    static struct slot {
        short foreground, background, pair;
    } slots[SLOTS];
    static short used;
    int at = (foreground * 263 + background * 17 + SLOTS) % SLOTS;

    for (; slots[at].pair; at = (at + 1) % SLOTS) {
        if (slots[at].foreground == foreground && slots[at].background == background)
            return slots[at].pair;
    }
    if (used + 1 >= min_int(COLOR_PAIRS, PAIRS_MAX)) {
        memset(slots, 0, sizeof slots);
        used = 0;
    }
    slots[at] = (struct slot){ (short)foreground, (short)background, ++used };
    init_pair(used, (short)foreground, (short)background);
    return used;
}

static cchar_t paint(uint32_t code, struct ink ink, int colours)
{
    const wchar_t text[] = { (wchar_t)code, L'\0' };
    unsigned style = colours ? ink.style : ink.mono;
    short pair = 0;
    cchar_t cell;

    if (colours == 256) {
        pair = pair_for(ink.fg.rich, ink.bg.rich);
    } else if (colours) {
        const bool own_ink = ink.fg.basic == DEFAULT_COLOUR;

        /* Most such terminals show bold as bright, so bold is used only for bright colours. */
        style &= ~(unsigned)STYLE_BOLD;
        style |= own_ink ? ink.style & STYLE_BOLD : ink.fg.basic >= colours ? STYLE_BOLD : 0;
        pair = pair_for(own_ink ? -1 : ink.fg.basic % colours,
                        ink.bg.basic == DEFAULT_COLOUR ? -1 : ink.bg.basic % colours);
    }
    setcchar(&cell, text, attributes(style), pair, NULL);
    return cell;
}

/* Blanks a double-width character that the left edge of a cell of the window would cut in two. */
static void blank_if_cut(const struct surface *surface, int x, int y)
{
    cchar_t cell;
    wchar_t text[CCHARW_MAX + 1];
    attr_t style;
    short pair;

    if (x >= surface->rect.w || !surface->right_halves[y * surface->rect.w + x])
        return;
    mvwin_wch(surface->window, y, x - 1, &cell);
    getcchar(&cell, text, &style, &pair, NULL);
    setcchar(&cell, L" ", style & ~A_CHARTEXT, pair, NULL);
    mvwhline_set(surface->window, y, x - 1, &cell, 2);
    surface->right_halves[y * surface->rect.w + x] = false;
}

/* Readies `width` cells of the window for drawing over. */
static void clear_halves(const struct surface *surface, int x, int y, int width)
{
    if (width == 0)
        return;
    blank_if_cut(surface, x, y);
    blank_if_cut(surface, x + width, y);
    memset(&surface->right_halves[y * surface->rect.w + x], 0, (size_t)width * sizeof(bool));
}

void surface_put(struct surface *surface, int x, int y, uint32_t code, struct ink ink, int colours)
{
    const bool known = code < 0x80 || wcwidth((wchar_t)code) >= 0;
    const cchar_t cell = paint(known && text_printable(code) ? code : '?', ink, colours);
    const struct rect place = { x, y, text_char_width(code), 1 };

    if (place.w > 0 && !rect_equal(place, rect_overlap(place, surface->rect)))
        return;
    x -= surface->rect.x;
    y -= surface->rect.y;
    clear_halves(surface, x, y, place.w);
    mvwadd_wch(surface->window, y, x, &cell);
    if (place.w == 2)
        surface->right_halves[y * surface->rect.w + x + 1] = true;
}

void surface_fill(struct surface *surface, struct rect rect, uint32_t code, struct ink ink,
                  int colours)
{
    const cchar_t cell = paint(code, ink, colours);

    rect = rect_moved(rect_overlap(rect, surface->rect), -surface->rect.x, -surface->rect.y);
    for (int y = rect.y; y < rect.y + rect.h && rect.w > 0; y++) {
        clear_halves(surface, rect.x, y, rect.w);
        mvwhline_set(surface->window, y, rect.x, &cell, rect.w);
    }
}

void surface_invalidate(int x, int y)
{
    mvwchgat(curscr, y, x, 1, A_BLINK, 0, NULL); /* no ink blinks, so the cell now differs */
    touchline(newscr, y, 1);
}

/* Curses would show the half of a character that sticks out from under a panel in no colour. */
static void blank_halves_beside_panels(void)
{
    for (PANEL *upper = panel_above(NULL); upper; upper = panel_above(upper)) {
        const struct surface *cover = panel_userptr(upper);

        for (PANEL *lower = panel_below(upper); lower; lower = panel_below(lower)) {
            const struct surface *under = panel_userptr(lower);
            const struct rect hidden =
                rect_moved(rect_overlap(cover->rect, under->rect), -under->rect.x, -under->rect.y);

            for (int y = hidden.y; y < hidden.y + hidden.h && hidden.w > 0; y++) {
                blank_if_cut(under, hidden.x, y);
                blank_if_cut(under, hidden.x + hidden.w, y);
            }
        }
    }
}

void surface_flush(struct caret caret, bool repaint)
{
    blank_halves_beside_panels();
    update_panels();
    if (repaint)
        curs_set(1); /* as it is after a suspension, which curses knows nothing of */
    if (!caret.shown)
        curs_set(0);
    leaveok(newscr, !caret.shown);
    if (caret.shown)
        wmove(newscr, caret.y, caret.x);
    if (repaint)
        clearok(curscr, TRUE);
    doupdate();
    if (caret.shown)
        curs_set(1);
}
