#include "ui/together/mines/keep.h"

#include <string.h>
#include <time.h>

#include "base/language.h"
#include "ui/app.h"
#include "ui/mines/resume.h"

static bool needs_no_guess(const struct table *table)
{
    for (int i = 0; i < table->chat_count; i++) {
        if (table->chat[i].kind == CHAT_NEEDS_GUESSES)
            return false;
    }
    return table->terms.game == TABLE_RACE || table->terms.no_guess;
}

struct mines_replay mines_table_replay(const struct mines_table *self, int seat)
{
    const struct table *table = mines_table_of(self);
    const struct table_hand *hand = mines_table_hand(self, seat);
    const struct mines_session *board = table_client_board(self->frame.client, seat);
    const int64_t last_move = board->steps[board->step_count - 1].time;
    struct mines_session session = mines_session_copy(board);
    struct buffer players = { 0 };

    for (int other = 0; other < TABLE_PLAYERS_MAX; other++) {
        if (table->hands[other].dealt)
            buffer_printf(&players, "%s%s", players.length ? ", " : "", table->hands[other].name);
    }
    mines_session_set_players(&session, buffer_text(&players));
    buffer_free(&players);
    session.no_guess = needs_no_guess(table);
    session.first_cell = session.no_guess ? session.steps[0].move.cell : MINES_NO_CELL;
    return mines_replay_of(&session, self->time > last_move ? self->time : last_move,
                           hand ? hand->name : "", time(NULL));
}

/* The same whenever the player comes back to this round, with the code's secret or without. */
static uint64_t identity_of(const struct table_screen *frame)
{
    const char *code = table_link_address(frame->link)->code;
    const int numbers[] = { frame->client->table.round, frame->client->seat };

    return autosave_mix(autosave_mix(0, code, strcspn(code, "-")), numbers, sizeof numbers);
}

static void save_unfinished(struct mines_table *self, struct mines_session *session)
{
    const struct screen *screen = &self->frame.screen;
    struct error error;

    mines_session_pause(session, 0);
    if (!mines_resume_store(session, minefield_cursor(&screen->grid), &error))
        screen_notify(screen->app->screen, _("The game was not saved: %s"), error.text);
    else
        screen_notify(screen->app->screen, _("The game so far is saved, for you to finish alone."));
}

void mines_table_keep(struct table_screen *frame)
{
    struct mines_table *self = (struct mines_table *)frame;
    const int seat = frame->client->seat;

    if (mines_table_hand(self, seat)->resigned)
        return;

    struct mines_replay replay = mines_table_replay(self, seat);
    if (mines_game_over(&replay.session.game))
        recorder_add_table_game(&self->recorder, &replay.session, replay.player,
                                identity_of(frame));
    else if (frame->link_ended)
        save_unfinished(self, &replay.session);
    mines_replay_free(&replay);
}
