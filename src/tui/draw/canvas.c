#include "tui/draw/canvas.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

struct canvas canvas_within(const struct canvas *canvas, struct rect rect)
{
    struct canvas inner = *canvas;

    inner.clip = rect_overlap(canvas->clip, rect);
    return inner;
}

struct ink canvas_ink(const struct canvas *canvas, enum role role)
{
    return theme_ink(canvas->display.theme, role);
}

const char *canvas_glyph(const struct canvas *canvas, const char *unicode, const char *ascii)
{
    return canvas->display.unicode ? unicode : ascii;
}

void canvas_fill(const struct canvas *canvas, struct rect rect, struct ink ink, const char *glyph)
{
    rect = rect_overlap(rect, canvas->clip);
    if (rect_empty(rect))
        return;
    surface_fill(canvas->surface, rect, text_next(&glyph), ink, canvas->display.colours);
    if (canvas->display.graphics)
        sprites_uncover(rect);
}

static int draw_span(const struct canvas *canvas, int x, int y, struct ink ink, const char *text,
                     size_t length)
{
    for (const char *end = text + length; text < end;) {
        const uint32_t code = text_next(&text);
        const int width = text_char_width(code);

        /* For a combining mark the second test is of the character that it joins. */
        if (rect_contains(canvas->clip, x, y) && rect_contains(canvas->clip, x + width - 1, y)) {
            surface_put(canvas->surface, x, y, code, ink, canvas->display.colours);
            if (canvas->display.graphics)
                sprites_uncover((struct rect){ x, y, width, 1 });
        }
        x += width;
    }
    return x;
}

int canvas_text(const struct canvas *canvas, int x, int y, struct ink ink, const char *text)
{
    return draw_span(canvas, x, y, ink, text, strlen(text));
}

int canvas_printf(const struct canvas *canvas, int x, int y, struct ink ink, const char *format,
                  ...)
{
    char text[512];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, x, y, ink, text);
}

int canvas_label(const struct canvas *canvas, int x, int y, struct ink ink, const char *label)
{
    const char *mark = strchr(label, '&');

    if (!mark)
        return canvas_text(canvas, x, y, ink, label);

    const char *letter = mark + 1, *rest = letter;

    text_next(&rest);
    x = draw_span(canvas, x, y, ink, label, (size_t)(mark - label));
    x = draw_span(canvas, x, y, ink.style & STYLE_DIM ? ink : ink_styled(ink, STYLE_UNDERLINE),
                  letter, (size_t)(rest - letter));
    return canvas_text(canvas, x, y, ink, rest);
}

static void draw_aligned(const struct canvas *canvas, struct rect rect, enum align align,
                         struct ink ink, const char *text, size_t length)
{
    const int spare = rect.w - text_span_width(text, length);

    if (spare >= 0) {
        const int indent = align == ALIGN_LEFT ? 0 : align == ALIGN_RIGHT ? spare : spare / 2;

        draw_span(canvas, rect.x + indent, rect.y, ink, text, length);
        return;
    }
    rect.w--;
    const struct canvas cut = canvas_within(canvas, rect);
    draw_span(&cut, rect.x, rect.y, ink, text, length);
    if (rect.w >= 0)
        canvas_text(canvas, rect.x + rect.w, rect.y, ink, canvas_glyph(canvas, "…", ">"));
}

void canvas_line(const struct canvas *canvas, struct rect rect, enum align align, struct ink ink,
                 const char *text)
{
    draw_aligned(canvas, rect, align, ink, text, strlen(text));
}

/* The rows that `text` takes as far as its first newline. */
static int rows_to_newline(const char *text, int width)
{
    int rows = 0;

    for (const char *end = text + strcspn(text, "\n"); text < end; rows++)
        text_wrap(text, width, &text);
    return rows;
}

/* The character before `at`. */
static uint32_t code_before(const char *text, const char *at)
{
    at = text_previous(text, at);
    return text_next(&at);
}

/* Whether a line that ends at `end` ends a clause, with more than a word to follow at `next`. */
static bool ends_clause(const char *line, const char *end, const char *next)
{
    enum { WORD_WIDTH = 6 };
    const uint32_t last = code_before(line, end);

    if (text_has("。，：；？！", last))
        return text_span_width(next, strcspn(next, "\n")) > WORD_WIDTH;
    return *end == ' ' && (text_has(".,:;?!", last) || end[1] == ' ') &&
           next[strcspn(next, " \n")] == ' ';
}

/*
 * text_wrap() for centred text. If that adds no row, it ends the line early: at the end of a
 * clause or a double space, or else so that the rows are about as long as each other, and no word
 * is left alone.
 */
static size_t wrap_evenly(const char *text, int width, const char **rest)
{
    const int rows = rows_to_newline(text, width);
    const int even = text_span_width(text, strcspn(text, "\n")) / max_int(rows, 1);
    size_t best = text_wrap(text, width, rest);

    for (int room = width; rows > 1 && room > even / 3;) {
        const char *next;
        const size_t length = text_wrap(text, room, &next);
        const int used = text_span_width(text, length);
        const bool in_word =
            text[length] != ' ' && text_char_width(code_before(text, text + length)) < 2;

        if (length == 0 || in_word || rows_to_newline(next, width) >= rows)
            break;

        const bool clause = ends_clause(text, text + length, next);
        if (clause || used >= even) {
            best = length;
            *rest = next;
        }
        room = clause ? 0 : min_int(used, room) - 1;
    }
    return best;
}

void canvas_paragraph(const struct canvas *canvas, struct rect rect, enum align align,
                      struct ink ink, const char *text)
{
    for (int row = 0; row < rect.h && *text; row++) {
        const char *line = text;
        const size_t wrapped =
            (align == ALIGN_CENTRE ? wrap_evenly : text_wrap)(line, rect.w, &text);
        const size_t length = row < rect.h - 1 ? wrapped : strcspn(line, "\n");

        draw_aligned(canvas, rect_row(rect, row), align, ink, line, length);
    }
}

int paragraph_rows(const char *text, int width)
{
    int rows = 0;

    for (; *text; rows++)
        text_wrap(text, width, &text);
    return rows;
}

void canvas_border(const struct canvas *canvas, struct rect rect, struct ink ink)
{
    const int right = rect.x + rect.w - 1;
    const int bottom = rect.y + rect.h - 1;
    const char *across = canvas_glyph(canvas, "─", "-");
    const char *down = canvas_glyph(canvas, "│", "|");

    canvas_fill(canvas, rect_row(rect, 0), ink, across);
    canvas_fill(canvas, rect_row(rect, rect.h - 1), ink, across);
    canvas_fill(canvas, (struct rect){ rect.x, rect.y, 1, rect.h }, ink, down);
    canvas_fill(canvas, (struct rect){ right, rect.y, 1, rect.h }, ink, down);
    canvas_text(canvas, rect.x, rect.y, ink, canvas_glyph(canvas, "╭", "+"));
    canvas_text(canvas, right, rect.y, ink, canvas_glyph(canvas, "╮", "+"));
    canvas_text(canvas, rect.x, bottom, ink, canvas_glyph(canvas, "╰", "+"));
    canvas_text(canvas, right, bottom, ink, canvas_glyph(canvas, "╯", "+"));
}

static bool has_bevels(const struct canvas *canvas)
{
    const struct display *display = &canvas->display;

    return display->theme == THEME_CLASSIC && display->colours == 256 && display->unicode;
}

/* A lit edge on the left and top of `rect`, and a shaded one on the right and bottom. */
static void draw_bevel(const struct canvas *canvas, struct rect rect, struct ink face)
{
    const struct ink lit = { .fg = canvas_ink(canvas, ROLE_FIELD).bg, .bg = face.bg };
    const struct ink shaded = { .fg = canvas_ink(canvas, ROLE_PANEL_BORDER).fg, .bg = face.bg };

    if (rect.h > 1)
        canvas_fill(canvas, rect_row(rect, 0), lit, "▔");
    canvas_fill(canvas, (struct rect){ rect.x, rect.y, 1, rect.h }, lit, "▏");
    canvas_fill(canvas, (struct rect){ rect.x + rect.w - 1, rect.y, 1, rect.h }, shaded, "▕");
    if (rect.h > 1) {
        /* Unlike a block, an underline can share the corner's cell with the right edge. */
        const struct rect foot = rect_row(rect, rect.h - 1);
        const struct ink underlined = ink_styled(shaded, STYLE_UNDERLINE);

        canvas_fill(canvas, foot, underlined, " ");
        canvas_text(canvas, foot.x + foot.w - 1, foot.y, underlined, "▕");
    }
}

void canvas_panel(const struct canvas *canvas, struct rect rect, const char *title)
{
    const bool title_bar = canvas->display.theme == THEME_CLASSIC && canvas->display.colours;
    const struct ink ink = canvas_ink(canvas, title_bar ? ROLE_SELECTED : ROLE_PANEL_TITLE);

    canvas_fill(canvas, rect, canvas_ink(canvas, ROLE_PANEL), " ");
    if (has_bevels(canvas))
        draw_bevel(canvas, rect, canvas_ink(canvas, ROLE_PANEL));
    else
        canvas_border(canvas, rect, canvas_ink(canvas, ROLE_PANEL_BORDER));
    if (!title)
        return;
    if (title_bar)
        canvas_fill(canvas, rect_row(rect, 0), ink, " ");
    canvas_printf(canvas, rect_centred(rect, text_width(title) + 2, 1).x, rect.y,
                  ink_styled(ink, STYLE_BOLD), " %s ", title);
}

void canvas_heading(const struct canvas *canvas, struct rect rect, const char *text)
{
    canvas_fill(canvas, rect_row(rect, 0), canvas_ink(canvas, ROLE_PANEL_BORDER),
                canvas_glyph(canvas, "─", "-"));
    canvas_printf(canvas, rect.x, rect.y, canvas_ink(canvas, ROLE_PANEL_TITLE), "%s ", text);
}

bool canvas_shows_buttons(const struct canvas *canvas)
{
    const int colours = canvas->display.colours;

    return colours == 256 || (colours && canvas_ink(canvas, ROLE_BUTTON).bg.basic !=
                                             canvas_ink(canvas, ROLE_PANEL).bg.basic);
}

void canvas_button(const struct canvas *canvas, struct rect rect, enum role role, const char *label)
{
    const bool disabled = role == ROLE_PANEL_QUIET || role == ROLE_DESK_QUIET;
    const struct ink plain = canvas_ink(canvas, role);
    const struct ink ink = disabled ? ink_styled(plain, STYLE_DIM) : plain;

    canvas_fill(canvas, rect, ink, " ");
    canvas_label(canvas, rect_centred(rect, label_width(label), 1).x, rect.y, ink, label);
    if (disabled)
        return;
    if (has_bevels(canvas)) {
        draw_bevel(canvas, rect, ink);
    } else if (!canvas_shows_buttons(canvas)) {
        canvas_text(canvas, rect.x, rect.y, ink, "[");
        canvas_text(canvas, rect.x + rect.w - 1, rect.y, ink, "]");
    }
}

void canvas_sprite(const struct canvas *canvas, struct rect rect, sprite_painter *paint,
                   const void *state, size_t size)
{
    if (canvas->display.graphics)
        sprites_put(rect, canvas->clip, (struct sprite_source){ paint, state, size });
}

void canvas_preload(const struct canvas *canvas, struct rect rect, sprite_painter *paint,
                    const void *state, size_t size)
{
    if (canvas->display.graphics)
        sprites_preload(rect.w, rect.h, (struct sprite_source){ paint, state, size });
}

void canvas_caret(const struct canvas *canvas, int x, int y)
{
    if (canvas->caret && rect_contains(canvas->clip, x, y))
        *canvas->caret = (struct caret){ true, x, y };
}

int label_width(const char *label)
{
    return text_width(label) - (strchr(label, '&') != NULL);
}

bool label_has_letter(const char *label, uint32_t key)
{
    const char *mark = strchr(label, '&');

    return mark && key < 0x80 && tolower((int)key) == tolower((unsigned char)mark[1]);
}
