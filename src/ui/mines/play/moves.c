#include "ui/mines/play/moves.h"

#include "base/language.h"
#include "base/text.h"
#include "tui/widgets/question.h"
#include "ui/dialogs/name_dialog.h"
#include "ui/mines/dialogs/statistics.h"
#include "ui/mines/play/daily.h"
#include "ui/mines/play/games.h"
#include "ui/mines/replay_screen.h"
#include "ui/mines/words.h"

enum { WIN_STORE_MS = 500 }; /* the longest that the name dialog waits for the disk */

void play_show_statistics(struct play_screen *self, bool mark_win)
{
    statistics_open(&self->screen.app->shell, (struct statistics_request){
                                                  .recorder = &self->recorder,
                                                  .level = mines_level_of(self->session.game.size),
                                                  .no_guess = self->session.no_guess,
                                                  .mark_win = mark_win,
                                                  .plain = self->layout.plain,
                                                  .notice = &self->screen.notice,
                                                  .watch = replay_screen_open_file,
                                                  .owner = self->screen.app,
                                              });
}

static void rename_win(void *owner, const char *name, bool show)
{
    struct play_screen *self = owner;

    if (!show)
        return;
    recorder_rename_win(&self->recorder, &self->session, name);
    writer_settle(self->recorder.writer); /* so that the top ten opens with the new name in it */
    play_show_statistics(self, true);
}

static void withdraw_win(void *owner)
{
    struct play_screen *self = owner;

    recorder_withdraw_win(&self->recorder);
    play_new_game(self, NULL);
}

/* Stores the game that has just ended under the last name, and offers to rename a top-ten win. */
static void record_result(struct play_screen *self)
{
    const char *name = screen_settings(&self->screen)->name;
    struct message result;

    if (!recorder_add_game(&self->recorder, &self->session, screen_now(&self->screen), name))
        return;

    const int place = recorder_add_win(&self->recorder, &self->session, name);
    if (place == TOP_TEN_UNPLACED)
        return;
    writer_wait(self->recorder.writer, now_ms() + WIN_STORE_MS);
    message_set(&result, _("%s in %s seconds"),
                _(mines_level_titles[mines_level_of(self->session.game.size)]),
                text_seconds(mines_session_time(&self->session, 0)).text);
    name_dialog_open(self->screen.app,
                     (struct name_request){ result.text, place, rename_win, withdraw_win, self,
                                            self->layout.plain ? NULL : &self->layout.inside });
}

static void apply_move(struct play_screen *self, struct mines_move move)
{
    const int64_t now = screen_now(&self->screen);
    const struct mines_game *game = &self->session.game;
    const bool was_begun = self->session.begun;

    mines_controls_prepare(&self->controls, &self->screen, game);

    const enum mines_outcome outcome = mines_session_play(&self->session, move, now);
    if (outcome == OUTCOME_ILLEGAL)
        return;
    mines_controls_answer(&self->controls, game, move.cell, outcome, now);
    screen_clear_notice(&self->screen);
    if (outcome >= OUTCOME_MARKED) {
        play_forget_replaced(self);
        mines_coach_moved(&self->coach, outcome > OUTCOME_MARKED, now);
    }
    if (self->session.begun && (!was_begun || outcome >= OUTCOME_WON))
        play_daily_record(self);
    if (outcome < OUTCOME_WON)
        return;
    app_sound(self->screen.app, outcome == OUTCOME_WON ? SOUND_WIN : SOUND_LOSS);
    record_result(self);
}

void play_move(struct play_screen *self, struct mines_move move)
{
    if (mines_session_needs_field(&self->session, move))
        dealer_search(&self->dealer, &self->session, move.cell);
    else
        apply_move(self, move);
}

static void allow_guesses(void *owner)
{
    struct play_screen *self = owner;

    mines_session_allow_guesses(&self->session);
    apply_move(self, (struct mines_move){ MOVE_OPEN, self->dealer.first });
}

static bool game_key(void *screen, struct layer *panel, uint32_t key)
{
    return screen_key_through(screen, panel, key);
}

static void offer_guesses(struct play_screen *self)
{
    static const char *const questions[] = {
        [LOGIC_ANY] = N_("No board that needs no guess was found with this many mines. Play an "
                         "ordinary one, which may need guesses?"),
        [LOGIC_EASY] = N_("No easy board was found with this many mines. Play an ordinary one, "
                          "which may need guesses?"),
        [LOGIC_MEDIUM] = N_("No medium board was found with this many mines. Play an ordinary one, "
                            "which may need guesses?"),
        [LOGIC_HARD] = N_("No hard board was found with this many mines. Play an ordinary one, "
                          "which may need guesses?"),
    };
    struct dialog *question = question_ask(&self->screen.app->shell, _("No-guess board"),
                                           _(questions[self->session.logic]), _("&Yes, play it"),
                                           _("&No"), allow_guesses, self);

    dialog_mark_unasked(question, game_key, &self->screen);
}

void play_collect_board(struct play_screen *self)
{
    const enum deal_outcome outcome = dealer_collect(&self->dealer, &self->session);

    if (outcome == DEAL_FAILED) {
        offer_guesses(self);
    } else if (outcome == DEAL_FOUND && !self->dealer.daily) {
        self->screen.app->shell.now = now_ms(); /* the search is not playing time */
        apply_move(self, (struct mines_move){ MOVE_OPEN, self->dealer.first });
    }
}
