#include "ui/together/mines/standings.h"

#include "base/language.h"
#include "base/text.h"
#include "ui/mines/words.h"

enum {
    SPARE_MIN = 14, /* columns beside the board; with fewer, the standings take a row */
    NARROW = 15,    /* a panel of less width gives a name its whole row */
    WIDTH_MAX = 26,
    GAP_MAX = 6,
    BADGE_WIDTH = 2,
    FIGURE_WIDTH = 5,
    HEADING_GAP = 5, /* with less, "Round 1" and "cleared" read as one phrase */
};

/* What is shown of one player. */
struct standing {
    int seat;
    const char *name;
    char letter;
    int percent;           /* the length of the bar */
    struct message figure; /* the progress, the place or the cells cleared */
    struct message note;   /* the time, or what holds the player up */
    bool alert;            /* the note is bad news */
};

const char *standings_ordinal(int place)
{
    static const char *const ordinals[TABLE_PLAYERS_MAX] = { N_("1st"), N_("2nd"), N_("3rd"),
                                                             N_("4th"), N_("5th"), N_("6th"),
                                                             N_("7th"), N_("8th") };

    return _(ordinals[place - 1]);
}

/* A board that must scroll in any case gives way to the panel, unless the room is small. */
struct mines_layout standings_layout(const struct mines_table *self, struct rect room)
{
    const struct screen *screen = &self->frame.screen;
    const struct mines_size size = mines_table_of(self)->terms.size;
    const int beside = room.w - 2 * size.width;
    const bool panel = beside < 0 ? room.w >= 4 * SPARE_MIN : beside >= SPARE_MIN;
    struct rect rest = room;

    if (panel)
        rest.w -= SPARE_MIN;
    else
        rest.h--;

    struct mines_layout layout = mines_layout_of(screen, size, rest, false);
    layout.room = room;
    if (!panel) {
        layout.caption = rect_inset(rect_row(room, rest.h), 1, 0);
        return layout;
    }

    const int spare = room.w - layout.inside.w;
    const int gap = clamp_int(spare / 8, 2, GAP_MAX);
    const int width = min_int(spare - gap - 2, WIDTH_MAX);
    const int shift = room.x + (spare - gap - width) / 2 - layout.inside.x;

    layout.inside.x += shift;
    layout.counters.x += shift;
    layout.cells.x += shift;
    layout.panel = layout.inside;
    layout.panel.x += layout.inside.w + gap;
    layout.panel.w = width;
    return layout;
}

/* Progress is counted from the opening that everyone was given. */
static void describe_racer(const struct mines_table *self, const struct table_hand *hand,
                           struct standing *standing)
{
    const struct mines_game *game = &hand->board.game;
    const int covered = mines_size_cells(game->size) - game->size.mines - game->opened;
    const int place = table_place(mines_table_of(self), standing->seat);
    const int frozen = mines_table_frozen(self, standing->seat);

    standing->percent = covered ? 100 * hand->cleared / (hand->cleared + covered) : 100;
    standing->alert = frozen > 0;
    if (place) {
        message_set(&standing->figure, "%s", standings_ordinal(place));
        message_set(&standing->note, _("%s s"), text_seconds(hand->last_move).text);
        return;
    }
    message_set(&standing->figure, "%d%%", standing->percent);
    if (frozen)
        message_set(&standing->note, _("frozen %d"), frozen);
    else if (hand->hits > 0)
        message_set(&standing->note, ngettext("%d mine", "%d mines", (unsigned long)hand->hits),
                    hand->hits);
}

/* The bar is the player's share of all that the players have cleared. */
static void describe_partner(const struct table *table, const struct table_hand *hand,
                             struct standing *standing)
{
    int total = 0;

    for (int seat = 0; seat < TABLE_PLAYERS_MAX; seat++)
        total += table->hands[seat].cleared;
    standing->percent = 100 * hand->cleared / max_int(total, 1);
    standing->alert = table->shared.game.state == MINES_LOST && table->last_mover == standing->seat;
    message_set(&standing->figure, "%d", hand->cleared);
    if (standing->alert)
        message_set(&standing->note, _("the mine"));
}

static void describe(const struct mines_table *self, struct standing *standing)
{
    const struct table *table = mines_table_of(self);
    const struct table_member *member = &table->members[standing->seat];
    const struct table_hand *hand = mines_table_hand(self, standing->seat);
    const bool done =
        hand && (table_place(table, standing->seat) || mines_game_over(&table->shared.game));

    if (!hand)
        message_set(&standing->note, "%s", C_("person", "waiting"));
    else if (mines_table_is_race(self))
        describe_racer(self, hand, standing);
    else
        describe_partner(table, hand, standing);
    if (hand && !done && hand->resigned)
        message_set(&standing->note, "%s", C_("person", "left"));
    else if (!done && member->presence == PRESENCE_AWAY)
        message_set(&standing->note, "%s", C_("person", "away"));
}

/* Lists the players in the order of their seats, so that no row moves, and returns how many. */
static int list_players(const struct mines_table *self, struct standing list[TABLE_PLAYERS_MAX])
{
    char letters[TABLE_PLAYERS_MAX];
    int count = 0;

    mines_table_letters(self, letters);
    for (int seat = 0; seat < TABLE_PLAYERS_MAX; seat++) {
        if (!letters[seat])
            continue;
        list[count] = (struct standing){ .seat = seat,
                                         .name = mines_table_name(self, seat),
                                         .letter = letters[seat] };
        describe(self, &list[count++]);
    }
    return count;
}

/*
 * Where one of `count` players is shown. Under the title each has up to three rows, as the
 * room allows.
 */
static struct rect place_of(const struct mines_layout *layout, int index, int count)
{
    const struct rect panel = layout->panel, caption = layout->caption, room = layout->room;

    if (rect_empty(panel))
        return (struct rect){ caption.x + index * (caption.w + 1) / count, caption.y,
                              (caption.w + 1) / count - 1, 1 };

    const int pitch = 2 + 3 * count <= room.h ? 3 : 1 + 2 * count <= room.h ? 2 : 1;
    const int top =
        max_int(room.y, min_int(panel.y, room.y + room.h - 1 - (pitch == 3) - pitch * count));
    return (struct rect){ panel.x, top + 1 + index * pitch + (pitch == 3), panel.w, pitch };
}

/* Draws `text` at the right of `row`, and returns what is left of the row. */
static struct rect draw_right(const struct canvas *canvas, struct rect row, enum role role,
                              const char *text)
{
    canvas_line(canvas, row, ALIGN_RIGHT, canvas_ink(canvas, role), text);
    row.w -= text[0] ? text_width(text) + 1 : 0;
    return row;
}

static void draw_bar(const struct canvas *canvas, struct rect row, const struct standing *standing)
{
    canvas_fill(canvas, row, canvas_ink(canvas, ROLE_DESK_LINE), canvas_glyph(canvas, "─", "-"));
    row.w = row.w * standing->percent / 100;
    canvas_fill(canvas, row, table_seat_ink(&canvas->display, standing->seat),
                canvas_glyph(canvas, "━", "="));
}

/* In a race the badge marks the board on show; on a shared board it looks like the cursor. */
static void draw_badge(const struct mines_table *self, const struct canvas *canvas, struct rect row,
                       const struct standing *standing)
{
    const struct tint tint =
        mines_palette_player(mines_palette(canvas->display.theme), standing->seat, true);

    if (!mines_table_is_race(self))
        canvas_printf(canvas, row.x, row.y, (struct ink){ tint.sign, tint.face, 0, STYLE_REVERSE },
                      "%c", standing->letter);
    else if (standing->seat == self->followed)
        canvas_text(canvas, row.x, row.y, canvas_ink(canvas, ROLE_DESK_STRONG),
                    canvas_glyph(canvas, "▸", ">"));
}

/* Draws `text` over the right end of a bar, so that every bar keeps the same scale. */
static void draw_over_bar(const struct canvas *canvas, struct rect row, enum role role,
                          const char *text)
{
    const int width = min_int(text_width(text) + 1, row.w);

    if (!text[0])
        return;
    canvas_fill(canvas, (struct rect){ row.x + row.w - width, row.y, width, 1 },
                canvas_ink(canvas, ROLE_DESK), " ");
    draw_right(canvas, row, role, text);
}

/* Draws all but the badge and the name, from `row` down, and returns the place for the name. */
static struct rect draw_progress(const struct canvas *canvas, struct rect row, int rows,
                                 const struct standing *standing)
{
    const enum role note_role = standing->alert ? ROLE_DESK_ALERT : ROLE_DESK_QUIET;
    const enum role figure_role = standing->alert ? ROLE_DESK_ALERT : ROLE_DESK_STRONG;
    const int bar = max_int(0, row.w - FIGURE_WIDTH);
    const struct rect below = rect_moved(row, 0, 1);

    if (rows == 1) {
        draw_bar(canvas, (struct rect){ row.x + bar - bar / 2, row.y, bar / 2, 1 }, standing);
        draw_right(canvas, row, figure_role, standing->figure.text);
        row.w = bar - bar / 2 - 1;
        return row;
    }
    draw_bar(canvas, below, standing);
    if (row.w + BADGE_WIDTH >= NARROW) {
        draw_over_bar(canvas, below, note_role, standing->note.text);
        return draw_right(canvas, row, ROLE_DESK_STRONG, standing->figure.text);
    }

    /* In a narrow panel the third row has the note, or else the figure. */
    const struct rect third = rect_moved(row, 0, 2);
    draw_over_bar(canvas, rows > 2 && !standing->note.text[0] ? third : below, figure_role,
                  standing->figure.text);
    if (rows > 2)
        draw_right(canvas, third, note_role, standing->note.text);
    return row;
}

static void draw_player(const struct mines_table *self, const struct canvas *canvas,
                        struct rect rect, const struct standing *standing)
{
    const struct rect row = { rect.x + BADGE_WIDTH, rect.y, rect.w - BADGE_WIDTH, 1 };

    if (rect_empty(row))
        return;
    draw_badge(self, canvas, rect, standing);

    const struct rect name = draw_progress(canvas, row, rect.h, standing);
    if (!rect_empty(name))
        canvas_line(canvas, name, ALIGN_LEFT, table_seat_ink(&canvas->display, standing->seat),
                    standing->name);
}

static void draw_title(const struct mines_table *self, const struct canvas *canvas, struct rect row)
{
    const char *heading = C_("standings", "cleared");
    struct message title;

    if (self->round > 0)
        message_set(&title, _("Round %d"), self->round);
    else
        message_set(&title, mines_table_is_race(self) ? _("Race") : _("One board"));
    if (self->round > 0 && row.w >= text_width(title.text) + HEADING_GAP + text_width(heading))
        row = draw_right(canvas, row, ROLE_DESK_QUIET, heading);
    canvas_line(canvas, row, ALIGN_LEFT, canvas_ink(canvas, ROLE_DESK_STRONG), title.text);
}

/* Until the first round the table's own panel lists the players, and this one names the board. */
static void draw_terms(const struct mines_table *self, const struct canvas *canvas)
{
    const struct mines_size size = mines_table_of(self)->terms.size;
    const struct rect panel = self->layout.panel;
    const struct ink quiet = canvas_ink(canvas, ROLE_DESK_QUIET);

    draw_title(self, canvas, rect_row(panel, 0));
    canvas_line(canvas, rect_row(panel, 2), ALIGN_LEFT, quiet,
                _(mines_level_titles[mines_level_of(size)]));
    canvas_printf(canvas, panel.x, panel.y + 3, quiet, "%dx%d", size.width, size.height);
    canvas_printf(canvas, panel.x, panel.y + 4, quiet,
                  ngettext("%d mine", "%d mines", (unsigned long)size.mines), size.mines);
}

void standings_draw(const struct mines_table *self, const struct canvas *canvas)
{
    const struct mines_layout *layout = &self->layout;
    const struct canvas inside = canvas_within(canvas, layout->room);
    struct standing list[TABLE_PLAYERS_MAX];
    const int count = list_players(self, list);

    if (!mines_table_of(self)->started) {
        if (!rect_empty(layout->panel))
            draw_terms(self, &inside);
        return;
    }
    for (int i = 0; i < count; i++)
        draw_player(self, &inside, place_of(layout, i, count), &list[i]);
    if (count > 0 && !rect_empty(layout->panel)) {
        const struct rect first = place_of(layout, 0, count);
        struct rect title = rect_row(layout->panel, 0);

        title.y = min_int(title.y, first.y - 1 - (first.h == 3));
        draw_title(self, &inside, title);
    }
}

int standings_hit(const struct mines_table *self, int x, int y)
{
    struct standing list[TABLE_PLAYERS_MAX];
    const int count = list_players(self, list);

    for (int i = 0; i < count; i++) {
        if (rect_contains(place_of(&self->layout, i, count), x, y))
            return list[i].seat;
    }
    return TABLE_NO_SEAT;
}
