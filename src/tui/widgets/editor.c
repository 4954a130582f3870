#include "tui/widgets/editor.h"

#include <string.h>

#include "base/text.h"
#include "tui/input/fallback.h"
#include "tui/input/key.h"

void editor_set(struct editor *editor, const char *text)
{
    text_clean(editor->text, sizeof editor->text, text);
    editor->cursor = strlen(editor->text);
    editor->selected = false;
}

void editor_trim(struct editor *editor)
{
    const char *start = editor->text + strspn(editor->text, " ");
    size_t length = strlen(start);

    while (length > 0 && start[length - 1] == ' ')
        length--;
    memmove(editor->text, start, length);
    editor->text[length] = '\0';
    editor->cursor = length;
}

static size_t before_cursor(const struct editor *editor)
{
    return (size_t)(text_previous(editor->text, editor->text + editor->cursor) - editor->text);
}

static size_t after_cursor(const struct editor *editor)
{
    const char *at = editor->text + editor->cursor;

    text_next(&at);
    return (size_t)(at - editor->text);
}

static void cut(struct editor *editor, size_t from, size_t to)
{
    memmove(editor->text + from, editor->text + to, strlen(editor->text + to) + 1);
    editor->cursor = from;
}

static void insert(struct editor *editor, uint32_t code)
{
    char bytes[TEXT_CHAR_MAX];
    const size_t length = (size_t)text_encode(code, bytes);
    int characters = 0;

    if (editor->selected)
        editor_set(editor, "");
    for (const char *at = editor->text; text_next(&at);)
        characters++;
    if (characters >= editor->limit || strlen(editor->text) + length >= sizeof editor->text)
        return;

    char *at = editor->text + editor->cursor;
    memmove(at + length, at, strlen(at) + 1);
    memcpy(at, bytes, length);
    editor->cursor += length;
}

static bool edit(struct editor *editor, uint32_t key)
{
    switch (key) {
    case K_LEFT:
        editor->cursor = before_cursor(editor);
        return true;
    case K_RIGHT:
        editor->cursor = after_cursor(editor);
        return true;
    case K_HOME:
    case K_CTRL('A'):
        editor->cursor = 0;
        return true;
    case K_END:
    case K_CTRL('E'):
        editor->cursor = strlen(editor->text);
        return true;
    case K_BACKSPACE:
        cut(editor, before_cursor(editor), editor->cursor);
        return true;
    case K_DELETE:
    case K_CTRL('D'):
        cut(editor, editor->cursor, after_cursor(editor));
        return true;
    case K_CTRL('U'):
        cut(editor, 0, editor->cursor);
        return true;
    case K_CTRL('K'):
        cut(editor, editor->cursor, strlen(editor->text));
        return true;
    default:
        return false;
    }
}

bool editor_handle(struct editor *editor, const struct event *event)
{
    const uint32_t key = editor->digits_only ? fallback_narrow(event->key) : event->key;

    if (text_printable(key)) {
        if (editor->prose && event->after_gap && editor->cursor > 0)
            insert(editor, ' ');
        if (!editor->digits_only || (key >= '0' && key <= '9'))
            insert(editor, key);
        return true;
    }
    if (!edit(editor, key))
        return false;
    editor->selected = false;
    return true;
}

/* The columns that have scrolled off to the left, to keep the cursor in the field. */
static int hidden_columns(const struct editor *editor, int width)
{
    return max_int(0, text_span_width(editor->text, editor->cursor) - (width - 1));
}

void editor_point(struct editor *editor, int width, int column)
{
    const char *at = editor->text;

    column += hidden_columns(editor, width);
    while (*at && column > 0)
        column -= text_char_width(text_next(&at));
    editor->cursor = (size_t)(at - editor->text);
    editor->selected = false;
}

void editor_draw(const struct editor *editor, const struct canvas *canvas, struct rect rect,
                 enum role role, bool focused)
{
    const struct canvas field = canvas_within(canvas, rect);
    const int left = rect.x - hidden_columns(editor, rect.w);

    canvas_fill(&field, rect, canvas_ink(canvas, role), " ");
    canvas_text(&field, left, rect.y,
                canvas_ink(canvas, focused && editor->selected ? ROLE_SELECTED : role),
                editor->text);
    if (focused)
        canvas_caret(&field, left + text_span_width(editor->text, editor->cursor), rect.y);
}
