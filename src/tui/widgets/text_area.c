#include "tui/widgets/text_area.h"

#include <string.h>

#include "base/text.h"
#include "tui/input/key.h"

/* A place in the wrapped text. */
struct place {
    int row, column;
};

void text_area_set(struct text_area *area, const char *text)
{
    buffer_clear(&area->text);
    buffer_add(&area->text, text, strlen(text));
    area->cursor = area->text.length;
}

/* The last column is kept for the cursor. */
static int wrap_width(struct rect rect)
{
    return max_int(1, rect.w - 1);
}

static struct place cursor_place(const struct text_area *area, struct rect rect)
{
    const char *line = buffer_text(&area->text), *cursor = line + area->cursor, *rest;

    for (int row = 0;; row++, line = rest) {
        const size_t length = text_wrap(line, wrap_width(rect), &rest);

        if (cursor < rest || (!*rest && line[length] != '\n'))
            return (struct place){ row, min_int(text_span_width(line, (size_t)(cursor - line)),
                                                wrap_width(rect)) };
    }
}

static void move_to(struct text_area *area, struct rect rect, struct place place)
{
    const char *text = buffer_text(&area->text), *at = text, *rest;

    for (int row = 0; row < place.row && *at; row++)
        text_wrap(at, wrap_width(rect), &at);

    const char *end = at + text_wrap(at, wrap_width(rect), &rest);
    while (at < end && place.column > 0)
        place.column -= text_char_width(text_next(&at));
    area->cursor = (size_t)(at - text);
}

static int hidden_rows(const struct text_area *area, struct rect rect)
{
    return max_int(0, cursor_place(area, rect).row - (rect.h - 1));
}

static void cut(struct text_area *area, size_t from, size_t to)
{
    if (from == to)
        return;
    memmove(area->text.data + from, area->text.data + to, area->text.length - to + 1);
    area->text.length -= to - from;
    area->cursor = from;
}

static void insert(struct text_area *area, uint32_t code)
{
    char bytes[TEXT_CHAR_MAX];
    const size_t length = (size_t)text_encode(code, bytes);
    const size_t tail = area->text.length - area->cursor;

    if (area->text.length + length > TEXT_AREA_MAX)
        return;
    buffer_add(&area->text, bytes, length);

    char *at = area->text.data + area->cursor;
    memmove(at + length, at, tail);
    memcpy(at, bytes, length);
    area->cursor += length;
}

static bool edit(struct text_area *area, struct rect rect, uint32_t key)
{
    const char *text = buffer_text(&area->text), *next = text + area->cursor;
    const size_t before = (size_t)(text_previous(text, next) - text);
    const struct place place = cursor_place(area, rect);

    text_next(&next);
    if (key == K_LEFT)
        area->cursor = before;
    else if (key == K_RIGHT)
        area->cursor = (size_t)(next - text);
    else if (key == K_UP || key == K_DOWN)
        move_to(area, rect, (struct place){ place.row + (key == K_UP ? -1 : 1), place.column });
    else if (key == K_HOME || key == K_CTRL('A'))
        move_to(area, rect, (struct place){ place.row, 0 });
    else if (key == K_END || key == K_CTRL('E'))
        move_to(area, rect, (struct place){ place.row, rect.w });
    else if (key == K_BACKSPACE)
        cut(area, before, area->cursor);
    else if (key == K_DELETE || key == K_CTRL('D'))
        cut(area, area->cursor, (size_t)(next - text));
    else if (key == K_CTRL('U'))
        cut(area, 0, area->cursor);
    else if (key == K_CTRL('K'))
        cut(area, area->cursor, area->text.length);
    else if (key == K_CTRL('N') || key == (K_ALT | K_ENTER))
        insert(area, '\n');
    else
        return false;
    return true;
}

bool text_area_handle(struct text_area *area, struct rect rect, const struct event *event)
{
    if (!text_printable(event->key))
        return edit(area, rect, event->key);
    if (event->after_gap)
        insert(area, '\n');
    insert(area, event->key);
    return true;
}

void text_area_point(struct text_area *area, struct rect rect, int x, int y)
{
    move_to(area, rect, (struct place){ hidden_rows(area, rect) + y - rect.y, x - rect.x });
}

void text_area_draw(const struct text_area *area, const struct canvas *canvas, struct rect rect,
                    bool focused)
{
    const struct canvas inside = canvas_within(canvas, rect);
    const struct ink ink = canvas_ink(canvas, ROLE_FIELD);
    const struct place cursor = cursor_place(area, rect);
    const int hidden = hidden_rows(area, rect);
    const char *rest = buffer_text(&area->text);

    canvas_fill(&inside, rect, ink, " ");
    for (int row = -hidden; row < rect.h && *rest; row++) {
        const char *line = rest;
        const size_t length = text_wrap(line, wrap_width(rect), &rest);

        canvas_printf(&inside, rect.x, rect.y + row, ink, "%.*s", (int)length, line);
    }
    if (focused)
        canvas_caret(&inside, rect.x + cursor.column, rect.y + cursor.row - hidden);
}
