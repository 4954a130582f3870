#include "ui/together/mines/status.h"

#include "base/text.h"
#include "ui/mines/words.h"
#include "ui/together/mines/standings.h"

static bool is_host(const struct mines_table *self)
{
    return mines_table_of(self)->members[self->frame.client->seat].host;
}

static bool has_key(const struct screen *screen, enum action action)
{
    const struct keymap *keymap = &screen_settings(screen)->keymap;

    return keymap_action(keymap, screen->ops->scope, keymap_first_key(keymap, action)) == action;
}

static void write_board(const struct mines_table *self, struct buffer *text)
{
    const struct mines_size size = mines_table_of(self)->terms.size;

    buffer_printf(text, "%s%s%dx%d, %d mines", mines_level_titles[mines_level_of(size)],
                  screen_separator(&self->frame.screen), size.width, size.height, size.mines);
}

/* How the next round comes about. */
static void write_prospect(const struct mines_table *self, struct buffer *text)
{
    const struct screen *screen = &self->frame.screen;
    const struct table *table = mines_table_of(self);

    if (table_can_begin(table) == REFUSAL_TOO_FEW)
        buffer_add_text(text, "Waiting for another player.");
    else if (!is_host(self))
        buffer_add_text(text, table->started ? "The host starts the next round."
                                             : "Waiting for the host to start.");
    else if (table->started && !has_key(screen, ACTION_NEW))
        buffer_add_text(text, "Choose Game > Start a round to go on.");
    else if (table->started)
        buffer_printf(text, "Press %s for the next round.", screen_key(screen, ACTION_NEW).text);
    else
        buffer_printf(text, "Press %s to start when everyone is here.",
                      screen_key(screen, ACTION_OPEN).text);
}

static void write_race(const struct mines_table *self, struct buffer *text)
{
    const struct table *table = mines_table_of(self);
    const int seat = self->frame.client->seat, winner = mines_table_winner(self);
    const int place = mines_table_hand(self, seat) ? table_place(table, seat) : 0;
    const int frozen = mines_table_frozen(self, seat);

    if (frozen)
        buffer_printf(text, "A mine! You are frozen for %d second%s. ", frozen,
                      frozen == 1 ? "" : "s");
    else if (place == 1)
        buffer_printf(text, "You win! %s seconds. ",
                      text_seconds(table->hands[seat].last_move).text);
    else if (place)
        buffer_printf(text, "You are %s, in %s seconds. ", standings_ordinal(place),
                      text_seconds(table->hands[seat].last_move).text);
    else if (winner != TABLE_NO_SEAT)
        buffer_printf(text, "%s wins in %s seconds. %s", table->hands[winner].name,
                      text_seconds(table->hands[winner].last_move).text,
                      mines_table_playing(self) ? "You can still finish." : "");
    if (mines_table_round_over(self) || mines_table_playing(self))
        return;
    if (self->followed != seat)
        buffer_printf(text, "Following %s.", mines_table_name(self, self->followed));
    else
        buffer_printf(text, "Press %s to follow the others.",
                      screen_key(&self->frame.screen, ACTION_FOLLOW).text);
}

static void write_shared(const struct mines_table *self, struct buffer *text)
{
    const struct table *table = mines_table_of(self);
    const struct mines_session *board = &table->shared;

    if (board->game.state == MINES_WON)
        buffer_printf(text, "%s together! %s seconds. ",
                      mines_table_hand(self, self->frame.client->seat) ? "You win" : "Cleared",
                      text_seconds(mines_session_time(board, 0)).text);
    else if (board->game.state == MINES_LOST)
        buffer_printf(text, "Game over. %s hit a mine. ",
                      table->last_mover == self->frame.client->seat
                          ? "You"
                          : table->hands[table->last_mover].name);
    else if (!mines_table_playing(self) && !self->frame.link_ended)
        buffer_add_text(text, "You are watching. ");
}

/* The coach's text or a notice takes the place of a line that has no news. */
void mines_table_write_status(const struct screen *screen, struct buffer *text)
{
    const struct mines_table *self = (const struct mines_table *)screen;
    const bool started = mines_table_of(self)->started;

    mines_coach_write(&self->coach, &mines_table_board(self)->game, minefield_cursor(&screen->grid),
                      text);
    if (text->length > 0)
        return;
    if (mines_table_countdown(self))
        buffer_printf(text, "Starting in %d", mines_table_countdown(self));
    else if (started && mines_table_is_race(self))
        write_race(self, text);
    else if (started)
        write_shared(self, text);
    if (screen->notice.text[0] || self->frame.link_ended)
        return;
    if (!started || mines_table_round_over(self))
        write_prospect(self, text);
    else if (text->length == 0)
        write_board(self, text);
}

const struct control *mines_table_hints(const struct screen *screen)
{
    /* clang-format off */
    static const struct control playing[] = {
        { ACTION_OPEN, "open" }, { ACTION_FLAG, "flag" }, { ACTION_CHORD, "chord" },
        { ACTION_CHAT, "chat" }, { ACTION_MENU, "menu" },
        { ACTION_HELP, "help" }, { ACTION_QUIT, "quit" }, { 0 },
    };
    /* Those who cannot use the first hint of a list get the list without it. */
    static const struct control waiting[] = {
        { ACTION_OPEN, "start" }, { ACTION_CHAT, "chat" }, { ACTION_PEOPLE, "people" },
        { ACTION_MENU, "menu" }, { ACTION_HELP, "help" }, { ACTION_QUIT, "quit" }, { 0 },
    };
    static const struct control watching[] = {
        { ACTION_FOLLOW, "next board" }, { ACTION_CHAT, "chat" }, { ACTION_PEOPLE, "people" },
        { ACTION_MENU, "menu" }, { ACTION_HELP, "help" }, { ACTION_QUIT, "quit" }, { 0 },
    };
    static const struct control over[] = {
        { ACTION_NEW, "next round" }, { ACTION_REVIEW, "replay" }, { ACTION_CHAT, "chat" },
        { ACTION_MENU, "menu" }, { ACTION_HELP, "help" }, { ACTION_QUIT, "quit" }, { 0 },
    };
    /* clang-format on */
    const struct mines_table *self = (const struct mines_table *)screen;
    const bool may_start = is_host(self) && !self->frame.link_ended;

    if (!mines_table_of(self)->started)
        return waiting + !may_start;
    if (mines_table_round_over(self))
        return over + !may_start;
    return mines_table_playing(self) ? playing : watching + !mines_table_is_race(self);
}
