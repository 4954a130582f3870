#include "ui/together/chat.h"

#include <stdio.h>
#include <string.h>

#include "base/language.h"
#include "ui/together/people.h"

enum { INDENT = 2, WHEEL_ROWS = 3, WIDTH_MIN = INDENT + 2 };

/* A line of the chat as it is shown. */
struct wording {
    char text[TABLE_NAME_SIZE + TABLE_CHAT_MAX * TEXT_CHAR_MAX + 2];
    size_t speaker; /* the bytes of "NAME:"; 0 in a notice */
};

void chat_free(struct chat *chat)
{
    buffer_free(&chat->muted);
}

/* Where "\nNAME\n" stands among the muted; NULL if it does not. */
static char *find_muted(const struct chat *chat, const char *name)
{
    char entry[TABLE_NAME_SIZE + 2];

    snprintf(entry, sizeof entry, "\n%s\n", name);
    return chat->muted.length ? strstr(chat->muted.data, entry) : NULL;
}

bool chat_is_muted(const struct chat *chat, const char *name)
{
    return find_muted(chat, name) != NULL;
}

void chat_toggle_mute(struct chat *chat, const char *name)
{
    char *entry = find_muted(chat, name);
    const size_t length = strlen(name) + 2;

    if (entry) {
        memmove(entry, entry + length, strlen(entry + length) + 1);
        chat->muted.length -= length;
    } else {
        buffer_printf(&chat->muted, "\n%s\n", name);
    }
}

static struct message notice_of(const struct table_chat_line *line)
{
    const enum table_chat_kind kind = line->kind;
    struct message notice;

    message_set(&notice,
                kind == CHAT_JOINED     ? _("%s sat down")
                : kind == CHAT_WATCHING ? _("%s came to watch")
                : kind == CHAT_AWAY     ? _("%s is away")
                : kind == CHAT_BACK     ? _("%s is back")
                : kind == CHAT_LEFT     ? _("%s left")
                : kind == CHAT_REMOVED  ? _("%s was removed")
                : kind == CHAT_NEW_HOST
                    ? _("%s is now the host")
                    : _("%s chose so many mines that this board may need a guess"),
                line->name);
    return notice;
}

/* A notice starts with a sign, which no name can. A muted line is empty. */
static void word(const struct chat *chat, const struct table_chat_line *line, bool unicode,
                 struct wording *wording)
{
    wording->speaker = line->kind == CHAT_SAID ? strlen(line->name) + 1 : 0;
    if (line->kind != CHAT_SAID)
        snprintf(wording->text, sizeof wording->text, "%s %s", unicode ? "·" : "*",
                 notice_of(line).text);
    else if (chat_is_muted(chat, line->name))
        wording->text[0] = '\0';
    else
        snprintf(wording->text, sizeof wording->text, "%s: %s", line->name, line->text);
}

/* Every row of a line but the first is indented, so that none can pass for a line of its own. */
static int indent_of(int row)
{
    return row > 0 ? INDENT : 0;
}

static size_t wrap(const struct chat *chat, int row, const char **rest)
{
    return text_wrap(*rest, max_int(chat->rect.w - 1, WIDTH_MIN) - indent_of(row), rest);
}

static int count_rows(const struct chat *chat, const struct wording *wording)
{
    int rows = 0;

    for (const char *rest = wording->text; *rest; rows++)
        wrap(chat, rows, &rest);
    return rows;
}

static void fit_scroller(struct chat *chat)
{
    const struct rect rect = chat->rect;
    struct wording wording;
    int total = 0;

    for (int i = 0; i < chat->table->chat_count; i++) {
        word(chat, &chat->table->chat[i], false, &wording);
        total += count_rows(chat, &wording);
    }
    scroller_fit(&chat->scroller, max_int(total, 1), rect.h,
                 (struct rect){ rect.x + rect.w - 1, rect.y, 1, rect.h }, false);
}

static int rows_below_view(const struct chat *chat)
{
    return chat->scroller.total - chat->scroller.visible - chat->scroller.first;
}

void chat_place(struct chat *chat, struct rect rect)
{
    chat->rect = rect;
    if (chat->scrolled)
        chat_scroll(chat, 0);
}

void chat_scroll(struct chat *chat, int rows)
{
    fit_scroller(chat);
    if (!chat->scrolled)
        scroller_move(&chat->scroller, chat->scroller.total);
    scroller_move(&chat->scroller, rows);
    chat->scrolled = rows_below_view(chat) > 0;
}

bool chat_point(struct chat *chat, const struct event *event)
{
    if (event->type == EVENT_WHEEL && rect_contains(chat->rect, event->x, event->y)) {
        chat_scroll(chat, event->dy * min_int(WHEEL_ROWS, chat->rect.h));
        return true;
    }
    if (!(chat->scrolled || chat->scroller.dragging) || !scroller_handle(&chat->scroller, event))
        return false;
    chat->scrolled = rows_below_view(chat) > 0;
    return true;
}

static int draw_span(const struct canvas *canvas, int x, int y, struct ink ink, const char *text,
                     size_t length)
{
    char span[sizeof(struct wording)];

    snprintf(span, sizeof span, "%.*s", (int)length, text);
    return canvas_text(canvas, x, y, ink, span);
}

static void draw_line(const struct chat *chat, const struct canvas *canvas, int top, int seat,
                      const struct wording *wording)
{
    const struct ink speaker = people_name_ink(canvas, seat);
    const struct ink ink = canvas_ink(canvas, wording->speaker ? ROLE_PANEL : ROLE_PANEL_QUIET);
    const char *rest = wording->text, *speaker_end = rest + wording->speaker;

    for (int row = 0; *rest; row++) {
        const char *start = rest;
        const size_t length = wrap(chat, row, &rest);
        const size_t named = (size_t)clamp_int((int)(speaker_end - start), 0, (int)length);
        const int x =
            draw_span(canvas, chat->rect.x + indent_of(row), top + row, speaker, start, named);

        draw_span(canvas, x, top + row, ink, start + named, length - named);
    }
}

/* Works from the newest line up, so a long chat costs no more to draw than a short one. */
void chat_draw(const struct chat *chat, const struct canvas *canvas)
{
    const struct canvas inside = canvas_within(canvas, chat->rect);
    int top = chat->rect.y + chat->rect.h + (chat->scrolled ? rows_below_view(chat) : 0);
    struct wording wording;

    for (int i = chat->table->chat_count - 1; i >= 0 && top > chat->rect.y; i--) {
        const struct table_chat_line *line = &chat->table->chat[i];

        word(chat, line, canvas->display.unicode, &wording);
        top -= count_rows(chat, &wording);
        if (top < chat->rect.y + chat->rect.h)
            draw_line(chat, &inside, top, line->seat, &wording);
    }
    if (chat->scrolled)
        scroller_draw(&chat->scroller, &inside);
}
