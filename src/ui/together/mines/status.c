#include "ui/together/mines/status.h"

#include "base/language.h"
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

    buffer_printf(text, "%s%s%s", _(mines_level_titles[mines_level_of(size)]),
                  screen_separator(&self->frame.screen), mines_words_board(size).text);
}

/* How the next round comes about. */
static void write_prospect(const struct mines_table *self, struct buffer *text)
{
    const struct screen *screen = &self->frame.screen;
    const struct table *table = mines_table_of(self);

    if (table_can_begin(table) == REFUSAL_TOO_FEW)
        mines_words_add(text, _("Waiting for another player."));
    else if (!is_host(self))
        mines_words_add(text, table->started ? _("The host starts the next round.")
                                             : _("Waiting for the host to start."));
    else if (table->started && !has_key(screen, ACTION_NEW))
        mines_words_add(text, _("Choose Game > Start a round to go on."));
    else if (table->started)
        mines_words_add(text, _("Press %s for the next round."),
                        screen_key(screen, ACTION_NEW).text);
    else
        mines_words_add(text, _("Press %s to start when everyone is here."),
                        screen_key(screen, ACTION_OPEN).text);
}

static void write_race(const struct mines_table *self, struct buffer *text)
{
    const struct table *table = mines_table_of(self);
    const int seat = self->frame.client->seat, winner = mines_table_winner(self);
    const int place = mines_table_hand(self, seat) ? table_place(table, seat) : 0;
    const int frozen = mines_table_frozen(self, seat);

    if (frozen)
        mines_words_add(text,
                        ngettext("A mine! You are frozen for %d second.",
                                 "A mine! You are frozen for %d seconds.", (unsigned long)frozen),
                        frozen);
    else if (place == 1)
        mines_words_add(text, _("You win! %s seconds."),
                        text_seconds(table->hands[seat].last_move).text);
    else if (place)
        mines_words_add(text, _("You are %s, in %s seconds."), standings_ordinal(place),
                        text_seconds(table->hands[seat].last_move).text);
    else if (winner != TABLE_NO_SEAT)
        mines_words_add(text, _("%s wins in %s seconds."), table->hands[winner].name,
                        text_seconds(table->hands[winner].last_move).text);
    if (!frozen && !place && winner != TABLE_NO_SEAT && mines_table_playing(self))
        mines_words_add(text, _("You can still finish."));
    if (mines_table_round_over(self) || mines_table_playing(self))
        return;
    if (self->followed != seat)
        mines_words_add(text, _("Following %s."), mines_table_name(self, self->followed));
    else
        mines_words_add(text, _("Press %s to follow the others."),
                        screen_key(&self->frame.screen, ACTION_FOLLOW).text);
}

static void write_shared(const struct mines_table *self, struct buffer *text)
{
    const struct table *table = mines_table_of(self);
    const struct mines_session *board = &table->shared;

    if (board->game.state == MINES_WON)
        mines_words_add(text,
                        mines_table_hand(self, self->frame.client->seat)
                            ? _("You win together! %s seconds.")
                            : _("Cleared together! %s seconds."),
                        text_seconds(mines_session_time(board, 0)).text);
    else if (board->game.state == MINES_LOST && table->last_mover == self->frame.client->seat)
        mines_words_add(text, _("Game over. You hit a mine."));
    else if (board->game.state == MINES_LOST)
        mines_words_add(text, _("Game over. %s hit a mine."), table->hands[table->last_mover].name);
    else if (!mines_table_playing(self) && !self->frame.link_ended)
        mines_words_add(text, _("You are watching."));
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
        buffer_printf(text, _("Starting in %d"), mines_table_countdown(self));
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
        { ACTION_OPEN, N_("open") }, { ACTION_FLAG, N_("flag") }, { ACTION_CHORD, N_("chord") },
        { ACTION_CHAT, N_("chat") }, { ACTION_MENU, N_("menu") },
        { ACTION_HELP, N_("help") }, { ACTION_QUIT, N_("quit") }, { 0 },
    };
    /* Those who cannot use the first hint of a list get the list without it. */
    static const struct control waiting[] = {
        { ACTION_OPEN, N_("start") }, { ACTION_CHAT, N_("chat") }, { ACTION_PEOPLE, N_("people") },
        { ACTION_MENU, N_("menu") }, { ACTION_HELP, N_("help") }, { ACTION_QUIT, N_("quit") }, { 0 },
    };
    static const struct control watching[] = {
        { ACTION_FOLLOW, N_("next board") }, { ACTION_CHAT, N_("chat") }, { ACTION_PEOPLE, N_("people") },
        { ACTION_MENU, N_("menu") }, { ACTION_HELP, N_("help") }, { ACTION_QUIT, N_("quit") }, { 0 },
    };
    static const struct control over[] = {
        { ACTION_NEW, N_("next round") }, { ACTION_REVIEW, N_("replay") }, { ACTION_CHAT, N_("chat") },
        { ACTION_MENU, N_("menu") }, { ACTION_HELP, N_("help") }, { ACTION_QUIT, N_("quit") }, { 0 },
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
