#include "ui/together/table_panel.h"

#include <string.h>

#include "base/language.h"
#include "base/policy.h"
#include "ui/together/people.h"
#include "ui/together/words.h"

enum {
    COLUMN_MIN = 30, /* holds the line that a friend types */
    COLUMN_MAX = 44,
    NARROW_COLUMN_MIN = 18,
    STRIP_MIN = 3, /* the people and two lines of chat */
    STRIP_MAX = 8,
    TALL_ROWS = 18, /* a column of this height has a blank row between its parts */
    CHAT_ROWS_MIN = 4,
};

static bool is_inviting(struct table_link *link)
{
    return !table_link_client(link)->table.started && table_link_status(link) != LINK_ENDED;
}

/* A guest's friends are likely to be guests too, who have no command line. */
static struct message invitation_line(struct table_link *link)
{
    struct message line = table_join_line(table_link_address(link));

    if (policy_is_guest())
        message_set(&line, _("%s (in the lobby: the code)"), line.text);
    return line;
}

/* Cuts rows off the top of `rest`. */
static struct rect take_top(struct rect *rest, int rows)
{
    const struct rect taken = { rest->x, rest->y, rest->w, clamp_int(rows, 0, rest->h) };

    rest->y += taken.h;
    rest->h -= taken.h;
    return taken;
}

static struct rect take_bottom_row(struct rect *rest)
{
    rest->h = max_int(0, rest->h - 1);
    return rect_row(*rest, rest->h);
}

/* Returns the place of the chat's lines. */
static struct rect place_column(struct table_panel *panel, struct table_link *link)
{
    const int gap = panel->whole.h >= TALL_ROWS;
    const int people = people_list_rows(&table_link_client(link)->table);
    struct rect rest = rect_inset(panel->whole, 1, 0);

    take_top(&rest, gap);
    panel->field = take_bottom_row(&rest);
    if (is_inviting(link)) {
        const struct message line = invitation_line(link);

        panel->invitation = take_top(&rest, 2 + paragraph_rows(line.text, rest.w));
        take_top(&rest, gap);
    }
    if (rest.h > people + 2 + gap + CHAT_ROWS_MIN) {
        panel->people = take_top(&rest, 1 + people);
        take_top(&rest, gap);
        panel->heading = take_top(&rest, 1);
    } else {
        panel->people = take_top(&rest, 1);
    }
    return rest;
}

static struct message strip_invitation(struct table_link *link, int width)
{
    const struct table_address *address = table_link_address(link);
    const struct message line = invitation_line(link);
    struct message text;

    message_set(&text, _("Code %s. A friend types:  %s"), address->code, line.text);
    return text_width(text.text) <= width ? text : line;
}

/* Returns the place of the chat's lines. In the least strip, the field takes the people's row. */
static struct rect place_strip(struct table_panel *panel, int invitation_rows, bool typing)
{
    struct rect rest = rect_inset(panel->whole, 1, 0);

    panel->invitation = take_top(&rest, invitation_rows);
    if (typing || rest.h > STRIP_MIN + 1)
        panel->field = take_bottom_row(&rest);
    if (rest.h >= STRIP_MIN - !typing)
        panel->people = take_top(&rest, 1);
    return rest;
}

/* How many times, in hundredths, the game fits into a room. */
static int scale(struct rect needs, int width, int height)
{
    return min_int(100 * width / max_int(needs.w, 1), 100 * height / max_int(needs.h, 1));
}

struct rect table_panel_layout(struct table_panel *panel, struct chat *chat,
                               struct table_link *link, struct rect room, struct rect needs)
{
    const int spare_columns = room.w - needs.w, spare_rows = room.h - needs.h;
    const int least_column = spare_rows < STRIP_MIN && spare_columns >= NARROW_COLUMN_MIN
                                 ? min_int(spare_columns, COLUMN_MIN)
                                 : COLUMN_MIN;
    const int columns = clamp_int(min_int(room.w / 4, spare_columns), least_column, COLUMN_MAX);
    const int rows = min_int(
        clamp_int(min_int(spare_rows, max_int(room.h / 6, STRIP_MIN + 2)), STRIP_MIN, STRIP_MAX),
        room.h / 2);
    const int beside = scale(needs, room.w - columns, room.h);
    const int below = scale(needs, room.w, room.h - rows);
    struct rect lines;

    /* A column holds more of the chat, so it is chosen unless the board would be much smaller. */
    *panel = (struct table_panel){ .beside =
                                       beside >= below || beside / 100 >= max_int(1, below / 100) };
    panel->beside &= room.w >= 2 * columns;
    if (panel->beside) {
        room.w -= columns;
        panel->whole = (struct rect){ room.x + room.w, room.y, columns, room.h };
        lines = place_column(panel, link);
    } else {
        const int invitation =
            is_inviting(link) ? paragraph_rows(strip_invitation(link, room.w - 2).text, room.w - 2)
                              : 0;
        const int height = min_int(max_int(rows, invitation + STRIP_MIN - 1), room.h);

        room.h -= height;
        panel->whole = (struct rect){ room.x, room.y + room.h, room.w, height };
        lines = place_strip(panel, invitation, chat->typing);
    }
    lines.w++;
    chat_place(chat, lines);
    return room;
}

static void draw_invitation(const struct table_panel *panel, struct table_link *link,
                            const struct canvas *canvas)
{
    const struct canvas inside = canvas_within(canvas, panel->invitation);
    const struct table_address *address = table_link_address(link);
    const struct ink accent = ink_styled(canvas_ink(canvas, ROLE_PANEL_ACCENT), STYLE_BOLD);
    struct rect rest = panel->invitation;
    struct message heading;

    if (!panel->beside) {
        canvas_paragraph(&inside, rest, ALIGN_LEFT, accent, strip_invitation(link, rest.w).text);
        return;
    }
    message_set(&heading, _("Code %s"), address->code);
    canvas_heading(&inside, take_top(&rest, 1), heading.text);
    canvas_line(&inside, take_top(&rest, 1), ALIGN_LEFT, canvas_ink(canvas, ROLE_PANEL_QUIET),
                _("A friend types:"));
    canvas_paragraph(&inside, rest, ALIGN_LEFT, accent, invitation_line(link).text);
}

static void draw_people(struct rect rect, const struct table_client *client,
                        const struct canvas *canvas)
{
    if (rect.h == 1) {
        people_draw_row(&client->table, canvas, rect);
    } else {
        canvas_heading(canvas, take_top(&rect, 1), _("People"));
        people_draw_list(&client->table, client->seat, canvas, rect);
    }
}

/* The key stands out, wherever the language puts it. */
static void draw_chat_hint(struct rect rect, const char *chat_key, const struct canvas *canvas)
{
    const char *format = _("%s to say something");
    struct message hint;

    message_set(&hint, _("%s to say something"), chat_key);
    canvas_line(canvas, rect, ALIGN_LEFT, canvas_ink(canvas, ROLE_PANEL_QUIET), hint.text);
    canvas_text(canvas, rect.x + text_span_width(format, strcspn(format, "%")), rect.y,
                canvas_ink(canvas, ROLE_PANEL_ACCENT), chat_key);
}

static void draw_field(struct rect rect, const struct chat *chat, const char *chat_key,
                       const struct canvas *canvas)
{
    const struct ink accent = canvas_ink(canvas, ROLE_PANEL_ACCENT);
    const struct rect text = { rect.x + TABLE_PANEL_PROMPT, rect.y, rect.w - TABLE_PANEL_PROMPT,
                               1 };

    if (!chat->typing) {
        draw_chat_hint(rect, chat_key, canvas);
        return;
    }
    canvas_text(canvas, rect.x, rect.y, accent, canvas_glyph(canvas, "›", ">"));
    editor_draw(&chat->line, canvas, text, ROLE_FIELD, true);
    if (!chat->line.text[0])
        canvas_line(canvas, rect_inset(text, 1, 0), ALIGN_RIGHT, canvas_ink(canvas, ROLE_FIELD),
                    _("Enter sends"));
}

void table_panel_draw(const struct table_panel *panel, const struct chat *chat,
                      struct table_link *link, const char *chat_key, const struct canvas *canvas)
{
    const struct canvas inside = canvas_within(canvas, panel->whole);

    canvas_fill(&inside, panel->whole, canvas_ink(canvas, ROLE_PANEL), " ");
    if (!rect_empty(panel->invitation))
        draw_invitation(panel, link, &inside);
    if (!rect_empty(panel->people))
        draw_people(panel->people, table_link_client(link), &inside);
    if (!rect_empty(panel->heading))
        canvas_heading(&inside, panel->heading, _("Chat"));
    chat_draw(chat, &inside);
    if (!rect_empty(panel->field))
        draw_field(panel->field, chat, chat_key, &inside);
}
