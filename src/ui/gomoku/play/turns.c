#include "ui/gomoku/play/turns.h"

#include "base/language.h"
#include "ui/gomoku/players/fault_words.h"
#include "ui/gomoku/start.h"
#include "ui/gomoku/words.h"

void turns_interrupt(struct gomoku_screen *self)
{
    if (self->opponent)
        self->opponent->ops->interrupt(self->opponent);
}

void turns_dismiss(struct gomoku_screen *self)
{
    if (self->opponent)
        self->opponent->ops->close(self->opponent);
    self->opponent = NULL;
}

void turns_forget_position(struct gomoku_screen *self)
{
    turns_interrupt(self);
    job_cancel(&self->thinker.job);
    self->turn_began = screen_now(&self->screen);
    self->ending.due = false;
    self->ending.flourish = (struct ripple){ 0 };
    self->advice.hinted = false;
    self->message.text[0] = '\0';
}

void turns_changed(struct gomoku_screen *self, bool local)
{
    if (local)
        self->shared->previous.kept = false;
    self->shared->touched = true;
    turns_forget_position(self);
    if (self->session->game.result != RESULT_NONE)
        ending_begin(&self->ending);
}

bool turns_call_flag(struct gomoku_screen *self)
{
    struct gomoku_session *session = self->session;
    const int64_t flag_at = gomoku_session_flag_at(session);

    if (screen_now(&self->screen) < flag_at)
        return false;
    gomoku_session_apply(session, gomoku_session_actor(session),
                         (struct gomoku_command){ .kind = GOMOKU_LOSE_ON_TIME }, flag_at);
    turns_changed(self, false);
    self->message = gomoku_words_ending(session);
    return true;
}

bool turns_apply(struct gomoku_screen *self, enum stone colour, struct gomoku_command command)
{
    struct gomoku_session *session = self->session;
    const bool local = gomoku_terms_is_local(&session->terms, colour);
    const int stones = session->step_count, chosen = session->chosen;

    if (turns_call_flag(self))
        return false;

    const enum gomoku_ruling ruling =
        gomoku_session_apply(session, colour, command, screen_now(&self->screen));
    const bool moved = session->step_count != stones || session->chosen != chosen;
    const struct message refusal = gomoku_words_refusal(session, command.point, ruling);

    if (refusal.text[0])
        screen_notify(&self->screen, "%s", refusal.text);
    if (ruling != RULING_LEGAL)
        return false;
    if (moved && local)
        screen_clear_notice(&self->screen);
    if (moved || session->game.result != RESULT_NONE)
        turns_changed(self, local);
    if (session->chosen != chosen)
        self->message = gomoku_words_chosen(session);
    return true;
}

/* A game against an outside engine goes on against ours if the settings name none. */
static void stand_in_for_engine(struct gomoku_screen *self, enum stone colour)
{
    struct gomoku_session *session = self->session;

    gomoku_terms_set_engine(&session->terms, PLAYER_BUILT_IN);
    gomoku_terms_set_name(&session->terms, colour, "");
    session->from_file = true;
    screen_notify(&self->screen,
                  _("No outside engine is set, so strength %d plays on in its place."),
                  gomoku_terms_strength(&session->terms));
}

/* The player that the terms now ask for as `colour`. */
static struct player *opponent_of(struct gomoku_screen *self, enum stone colour)
{
    const struct settings *settings = screen_settings(&self->screen);
    const struct gomoku_player *wanted = &self->session->terms.players[colour - STONE_BLACK];

    if (wanted->kind != self->opponent_kind)
        turns_dismiss(self);
    if (self->opponent)
        return self->opponent;
    if (wanted->kind == PLAYER_OUTSIDE && !gomoku_start_has_engine(settings))
        stand_in_for_engine(self, colour);
    self->opponent_kind = wanted->kind;
    self->opponent =
        wanted->kind == PLAYER_OUTSIDE ? player_outside(settings) : player_built_in(settings);
    return self->opponent;
}

/* Carries out one command of the computer. Returns whether it may have another. */
static bool take_reply(struct gomoku_screen *self, struct player *player)
{
    struct screen *screen = &self->screen;
    struct gomoku_session *session = self->session;
    const enum stone colour = stone_other(gomoku_terms_person(&session->terms));
    struct player_reply reply;
    const bool ready = player->ops->take(player, session, &reply);

    if (*player->name)
        gomoku_terms_set_name(&session->terms, colour, player->name);
    if (ready && reply.command.kind == GOMOKU_FORFEIT)
        self->ending.reason = gomoku_fault_words(&reply.fault);
    if (!ready || !turns_apply(self, colour, reply.command))
        return false;
    if (reply.command.kind == GOMOKU_DECLINE_DRAW) {
        screen_notify(screen, _("The computer declines the draw, and plays on."));
    } else if (reply.command.kind == GOMOKU_FORFEIT) {
        self->message = self->ending.reason;
    } else if (reply.command.kind == GOMOKU_PLACE && session->terms.endgame &&
               gomoku_session_in_play(session)) {
        self->message =
            gomoku_words_judgement(reply.judgement, screen_key(screen, ACTION_UNDO).text);
    }
    return gomoku_session_in_play(session);
}

int64_t turns_serve(struct gomoku_screen *self)
{
    struct screen *screen = &self->screen;
    const struct gomoku_session *session = self->session;

    if (gomoku_session_in_play(session) && !gomoku_terms_both_local(&session->terms)) {
        struct player *player = opponent_of(self, stone_other(local_colour(session)));

        while (take_reply(self, player))
            continue;
        if (gomoku_session_in_play(session))
            return player->wake_at;
    }
    /* An outside engine ends with its game, so after a forfeit Undo gives it a fresh start. */
    if (self->opponent_kind == PLAYER_OUTSIDE)
        turns_dismiss(self);
    /* A local player declines a draw by closing the question in any other way than with Yes. */
    if (session->draw_offer != STONE_NONE && screen->app->shell.top == &screen->layer)
        turns_apply(self, stone_other(session->draw_offer),
                    (struct gomoku_command){ .kind = GOMOKU_DECLINE_DRAW });
    return NEVER;
}

void turns_move_now(struct gomoku_screen *self)
{
    if (!self->opponent)
        return;
    gomoku_session_hurry(self->session);
    self->opponent->ops->hurry(self->opponent);
}
