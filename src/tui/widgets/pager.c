#include "tui/widgets/pager.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/text.h"
#include "tui/input/key.h"

enum { TOPICS_WIDTH_MIN = 16, GUTTER = 3, WIDEST = 84, TALLEST = 28 };
enum { TERM_GAP = 2, TERM_WIDTH_MAX = 18 };
enum {
    NARROWEST = 16,
    BESIDE_WIDTH_MIN = 30, /* with less left for the text, the topics become tabs above it */
    FULL_WIDTH = 60,       /* a pager up to this wide leaves no room around itself */
    FULL_HEIGHT = 14,      /* a pager up to this tall leaves no room around itself */
};
enum { ID_TOPICS = DIALOG_OWN };

struct span {
    const char *start;
    int length;
};

/* One row of the wrapped text. */
struct row {
    struct span term, text;
    int indent;
    bool heading;
};

struct pager {
    struct dialog dialog;
    struct pager_source source;
    struct list topics, page;
    struct widget *topics_widget, *page_widget;
    int topics_width;
    int term_width; /* of the column of terms on this page */
    struct buffer text;
    struct row *rows;
    int capacity;
};

static void add_row(struct pager *pager, struct row row)
{
    pager->rows = memory_grow(pager->rows, &pager->capacity, pager->page.count + 1, sizeof row);
    pager->rows[pager->page.count++] = row;
}

/* Wraps the paragraph at `text`, and returns the next one. */
static const char *wrap_paragraph(struct pager *pager, const char *text, int width)
{
    const char *end = text + strcspn(text, "\n");
    const char *tab = memchr(text, '\t', (size_t)(end - text));
    struct row row = { .heading = strncmp(text, "# ", 2) == 0 };

    if (row.heading) {
        text += 2;
    } else if (tab) {
        row.term = (struct span){ text, (int)(tab - text) };
        row.indent = min_int(pager->term_width, width / 3 + 1);
        text = tab + 1;
        if (text_span_width(row.term.start, (size_t)row.term.length) >= row.indent) {
            add_row(pager, row);
            row.term.length = 0;
        }
    }
    do {
        row.text.start = text;
        row.text.length = (int)text_wrap(text, width - row.indent, &text);
        add_row(pager, row);
        row.term.length = 0;
    } while (text < end);
    return end + (*end == '\n');
}

static int measure_terms(const char *text)
{
    int widest = 0;

    while (*text) {
        const size_t length = strcspn(text, "\t\n");

        if (text[length] == '\t')
            widest = max_int(widest, text_span_width(text, length));
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return min_int(widest + TERM_GAP, TERM_WIDTH_MAX);
}

static bool has_tabs(const struct pager *pager)
{
    return pager->topics_widget->kind == WIDGET_TABS;
}

static void fit(struct dialog *dialog, int width, int height)
{
    struct pager *pager = (struct pager *)dialog;
    const bool tabs = width - pager->topics_width - GUTTER < BESIDE_WIDTH_MIN;
    const int left = tabs ? 0 : pager->topics_width + GUTTER;
    const int top = tabs ? 1 : 0;

    dialog->width = clamp_int(max_int(width - 4, min_int(width, FULL_WIDTH)), NARROWEST, WIDEST);
    dialog->height = clamp_int(max_int(height - 3, min_int(height, FULL_HEIGHT)), 2, TALLEST);
    pager->topics_widget->kind = tabs ? WIDGET_TABS : WIDGET_LIST;
    pager->topics_widget->place = tabs ? (struct rect){ 0, 0, dialog->width, 1 }
                                       : (struct rect){ 0, 0, pager->topics_width, dialog->height };
    pager->page_widget->place =
        (struct rect){ left, top, dialog->width - left + 1, dialog->height - top };
    pager->page.count = 0;
    for (const char *text = buffer_text(&pager->text); *text;)
        text = wrap_paragraph(pager, text, dialog->width - left - 1);
}

static void draw_topic(void *owner, const struct canvas *canvas, struct rect rect, struct ink ink,
                       int index)
{
    const struct pager *pager = owner;

    canvas_text(canvas, rect.x + 1, rect.y, ink, language_text(pager->source.titles[index]));
}

static void draw_row(void *owner, const struct canvas *canvas, struct rect rect, struct ink ink,
                     int index)
{
    const struct row *row = &((const struct pager *)owner)->rows[index];
    const struct ink accent = canvas_ink(canvas, ROLE_PANEL_ACCENT);

    if (row->term.length > 0)
        canvas_printf(canvas, rect.x, rect.y, accent, "%.*s", row->term.length, row->term.start);
    if (row->text.length > 0)
        canvas_printf(canvas, rect.x + row->indent, rect.y,
                      row->heading ? canvas_ink(canvas, ROLE_PANEL_TITLE) : ink, "%.*s",
                      row->text.length, row->text.start);
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    const struct pager *pager = (const struct pager *)dialog;
    const bool reading = dialog->focus == pager->page_widget;

    if (has_tabs(pager))
        return;
    canvas_fill(canvas, (struct rect){ body.x + pager->topics_width + 1, body.y, 1, body.h },
                canvas_ink(canvas, reading ? ROLE_PANEL_ACCENT : ROLE_PANEL_BORDER),
                canvas_glyph(canvas, reading ? "┃" : "│", "|"));
}

static void act(struct dialog *dialog, int id)
{
    struct pager *pager = (struct pager *)dialog;

    if (id == ID_TOPICS) {
        buffer_clear(&pager->text);
        buffer_printf(&pager->text, "# %s\n\n",
                      language_text(pager->source.titles[pager->topics.selected]));
        pager->source.write(pager->source.owner, pager->topics.selected, &pager->text);
        pager->term_width = measure_terms(buffer_text(&pager->text));
        pager->page.scroller.first = 0;
    } else if (id == DIALOG_OK) {
        dialog_focus(dialog, dialog->focus + 1);
    }
}

/* The page keys turn the text's pages wherever the focus is. Under tabs, the arrows scroll it. */
static bool key(struct dialog *dialog, uint32_t pressed)
{
    struct pager *pager = (struct pager *)dialog;
    const bool space = pressed == ' ' && dialog->focus->kind != WIDGET_BUTTON;
    const struct event event = { .type = EVENT_KEY, .key = space ? K_PAGE_DOWN : pressed };
    const bool scrolls = event.key == K_PAGE_UP || event.key == K_PAGE_DOWN ||
                         (has_tabs(pager) && (pressed == K_UP || pressed == K_DOWN));

    if (has_tabs(pager) && (pressed == K_LEFT || pressed == K_RIGHT))
        dialog_focus(dialog, pager->topics_widget);
    return scrolls && widget_key(pager->page_widget, &event) != WIDGET_IGNORED;
}

static void closed(struct dialog *dialog)
{
    struct pager *pager = (struct pager *)dialog;

    buffer_free(&pager->text);
    free(pager->rows);
}

void pager_open(struct shell *shell, const char *title, struct pager_source source, int topic)
{
    static const struct dialog_ops ops = { act, draw, fit, .key = key, .closed = closed };
    struct pager *pager = dialog_open(shell, sizeof *pager, &ops, title, 0, 0);
    struct dialog *dialog = &pager->dialog;

    pager->source = source;
    pager->topics = (struct list){ .selected = topic, .draw_row = draw_topic, .owner = pager };
    pager->page =
        (struct list){ .selected = LIST_NO_SELECTION, .draw_row = draw_row, .owner = pager };
    pager->topics_width = TOPICS_WIDTH_MIN;
    for (const char *const *name = source.titles; *name; name++, pager->topics.count++)
        pager->topics_width = max_int(pager->topics_width, text_width(language_text(*name)) + 1);
    pager->topics_widget =
        dialog_add(dialog, (struct widget){ .kind = WIDGET_LIST,
                                            .id = ID_TOPICS,
                                            .list = &pager->topics,
                                            .value = &pager->topics.selected,
                                            .choices = source.titles,
                                            .choice_count = pager->topics.count });
    pager->page_widget =
        dialog_add(dialog, (struct widget){ .kind = WIDGET_LIST, .list = &pager->page });
    dialog_button(dialog, _("&Back"), DIALOG_CANCEL);
    act(dialog, ID_TOPICS);
}
