#include "ui/together/people.h"

#include "base/language.h"
#include "base/message.h"

enum { GAP = 2, NAME_WIDTH_MIN = 3 };

struct ink table_seat_ink(const struct display *display, int seat)
{
    static const struct colour on_dark[TABLE_PLAYERS_MAX] = {
        { 75, BRIGHT | CYAN },   { 215, BRIGHT | YELLOW }, { 114, BRIGHT | GREEN },
        { 212, BRIGHT | WHITE }, { 210, YELLOW },          { 80, CYAN },
        { 147, WHITE },          { 186, BRIGHT | YELLOW },
    };
    static const struct colour on_light[TABLE_PLAYERS_MAX] = {
        { 19, BLUE }, { 88, RED },   { 236, BLACK }, { 90, BLUE },
        { 52, RED },  { 17, BLACK }, { 55, BLUE },   { 53, RED },
    };
    struct ink ink = theme_ink(display->theme, ROLE_DESK_STRONG);
    const bool light = (theme_rgb(display, ink.bg) >> 8 & 0xff) >= 0x80;

    if (seat >= 0 && seat < TABLE_PLAYERS_MAX)
        ink.fg = (light ? on_light : on_dark)[seat];
    return ink;
}

struct ink people_name_ink(const struct canvas *canvas, int seat)
{
    struct ink ink = canvas_ink(canvas, ROLE_PANEL);

    ink.fg = table_seat_ink(&canvas->display, seat).fg;
    ink.mono |= STYLE_BOLD;
    return ink;
}

static int count_seated(const struct table *table, int first, int end)
{
    int count = 0;

    for (int seat = first; seat < end; seat++)
        count += table->members[seat].presence != PRESENCE_EMPTY;
    return count;
}

static int count_watchers(const struct table *table)
{
    return count_seated(table, TABLE_PLAYERS_MAX, TABLE_SEATS);
}

int people_list_rows(const struct table *table)
{
    return count_seated(table, 0, TABLE_PLAYERS_MAX) + (count_watchers(table) > 0);
}

/* Draws a light and the name in `width` columns at most, and returns the column after them. */
static int draw_name(const struct table *table, int seat, const struct canvas *canvas, int x, int y,
                     int width)
{
    const struct table_member *member = &table->members[seat];
    const struct ink ink = people_name_ink(canvas, seat);
    const struct rect name = { x + 2, y, clamp_int(width - 2, 1, text_width(member->name)), 1 };

    canvas_text(canvas, x, y, ink,
                member->presence == PRESENCE_HERE ? canvas_glyph(canvas, "●", "+")
                                                  : canvas_glyph(canvas, "○", "-"));
    canvas_line(canvas, name, ALIGN_LEFT, ink, member->name);
    return name.x + name.w;
}

/* A shared board has no winner, and there is no score before the first game. */
static struct message score_of(const struct table *table, int seat)
{
    struct message score = { "" };

    if (table->terms.game != TABLE_COOP && table->round > 0)
        message_set(&score, " %d", table->members[seat].wins);
    return score;
}

/* A note as it follows a name. */
static struct message spaced(const char *note)
{
    struct message text = { "" };

    if (*note)
        message_set(&text, " %s", note);
    return text;
}

static void draw_player(const struct table *table, int seat, bool own, const struct canvas *canvas,
                        struct rect rect)
{
    const struct table_member *member = &table->members[seat];
    const bool away = member->presence == PRESENCE_AWAY;
    const struct message note = spaced(away                  ? C_("person", "away")
                                       : member->host && own ? C_("person", "you, host")
                                       : member->host        ? C_("person", "host")
                                       : own                 ? C_("person", "you")
                                                             : "");
    const struct message score = score_of(table, seat);
    const int x = draw_name(table, seat, canvas, rect.x, rect.y,
                            rect.w - text_width(note.text) - text_width(score.text));

    canvas_text(canvas, x, rect.y, canvas_ink(canvas, away ? ROLE_PANEL_ALERT : ROLE_PANEL_QUIET),
                note.text);
    canvas_line(canvas, rect, ALIGN_RIGHT, canvas_ink(canvas, ROLE_PANEL_TITLE), score.text);
}

/* Names the watchers if there is room, and otherwise counts them. */
static struct message watchers_text(const struct table *table, int width)
{
    struct message text = { "" };

    for (int seat = TABLE_PLAYERS_MAX; seat < TABLE_SEATS; seat++) {
        const struct table_member *member = &table->members[seat];

        if (member->presence != PRESENCE_EMPTY && text.text[0])
            message_set(&text, C_("list of names", "%s, %s"), text.text, member->name);
        else if (member->presence != PRESENCE_EMPTY)
            message_set(&text, "%s", member->name);
    }
    if (text.text[0])
        message_set(&text, _("%s watching"), text.text);
    if (text.text[0] && text_width(text.text) > width)
        message_set(&text, _("%d watching"), count_watchers(table));
    return text;
}

void people_draw_list(const struct table *table, int own_seat, const struct canvas *canvas,
                      struct rect rect)
{
    int row = 0;

    for (int seat = 0; seat < TABLE_PLAYERS_MAX; seat++) {
        if (table->members[seat].presence != PRESENCE_EMPTY)
            draw_player(table, seat, seat == own_seat, canvas, rect_row(rect, row++));
    }
    rect.w -= 2;
    canvas_line(canvas, rect_moved(rect, 2, row), ALIGN_LEFT, canvas_ink(canvas, ROLE_PANEL_QUIET),
                watchers_text(table, rect.w).text);
}

void people_draw_row(const struct table *table, const struct canvas *canvas, struct rect rect)
{
    const struct canvas inside = canvas_within(canvas, rect);
    const struct message watchers = watchers_text(table, rect.w / 4);
    const int players = max_int(1, count_seated(table, 0, TABLE_PLAYERS_MAX));
    const int share = (rect.w - text_width(watchers.text)) / players - GAP;
    int x = rect.x;

    for (int seat = 0; seat < TABLE_PLAYERS_MAX; seat++) {
        const struct message note =
            spaced(table->members[seat].presence == PRESENCE_AWAY ? C_("person", "away") : "");
        const struct message score = score_of(table, seat);
        const int width = share - text_width(note.text) - text_width(score.text);

        if (table->members[seat].presence == PRESENCE_EMPTY)
            continue;
        x = draw_name(table, seat, &inside, x, rect.y, max_int(width, 2 + NAME_WIDTH_MIN));
        x = canvas_text(&inside, x, rect.y, canvas_ink(canvas, ROLE_PANEL_TITLE), score.text);
        x = canvas_text(&inside, x, rect.y, canvas_ink(canvas, ROLE_PANEL_ALERT), note.text) + GAP;
    }
    canvas_line(&inside, (struct rect){ x, rect.y, rect.x + rect.w - x, 1 }, ALIGN_RIGHT,
                canvas_ink(canvas, ROLE_PANEL_QUIET), watchers.text);
}
