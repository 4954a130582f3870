#include "ui/gomoku/ending.h"

#include <string.h>
#include <time.h>

#include "base/language.h"
#include "base/text.h"
#include "ui/gomoku/archiver.h"
#include "ui/gomoku/dialogs/result.h"
#include "ui/gomoku/words.h"

/* What the game has earned the player; empty if nothing. */
static struct message reward(const struct ending *ending)
{
    const struct gomoku_session *session = &ending->shared->session;
    const struct gomoku_records *records = &ending->shared->scores.shown;
    const struct gomoku_terms *terms = &session->terms;
    const enum gomoku_penalty penalty = gomoku_credit(session, OUTCOME_WIN).penalty;
    const int solved = gomoku_records_solved(records);
    struct message text = { "" };

    if (!gomoku_session_player_won(session))
        return text;
    if (ending->place != TOP_TEN_UNPLACED)
        message_set(&text, _("Top ten: place %d at strength %d!"), ending->place + 1,
                    ending->win.strength);
    else if (penalty == PENALTY_HINT)
        message_set(&text, _("A coached win does not count."));
    else if (penalty == PENALTY_FILE)
        message_set(&text, _("A win from a file does not count."));
    else if (terms->handicap == GOMOKU_HANDICAP_MAX && gomoku_records_challenge_complete(records))
        message_set(&text, _("The challenge is complete!"));
    else if (terms->handicap)
        message_set(&text, _("Next comes handicap %d. %s."), gomoku_records_handicap(records),
                    gomoku_words_suits(gomoku_records_handicap(records)));
    else if (terms->endgame)
        message_set(&text, _("%d solved. Title: %s"), solved, _(gomoku_words_title(solved)));
    return text;
}

static void name_win(struct ending *ending, const char *name)
{
    struct screen *play = ending->shared->play;
    struct settings *settings = play->app->settings;

    if (strcmp(settings->name, name) != 0) {
        text_clean(settings->name, sizeof settings->name, name);
        app_save_setting(play->app, "name");
    }
    ending->win.change = GAIN_RENAME;
    text_clean(ending->win.name, sizeof ending->win.name, name);
    gomoku_scores_add(&ending->shared->scores, &ending->win);
    if (!play->notice.text[0])
        screen_notify(play, _("Saved in the top ten. Press %s to see it, or %s for the next game."),
                      screen_key(play, ACTION_LEADERBOARD).text, screen_key(play, ACTION_NEW).text);
}

static void chosen(void *owner, enum result_choice choice, const char *name)
{
    struct ending *ending = owner;
    struct gomoku_shared *shared = ending->shared;

    ending->shown = false;
    if (choice == RESULT_NEXT_GAME) {
        const struct gomoku_terms *terms = &shared->session.terms;

        screen_act(shared->play,
                   terms->mode == MODE_SETUP && !terms->endgame ? ACTION_RESTART : ACTION_NEW);
    } else if (choice == RESULT_REVIEW) {
        screen_act(shared->play, ACTION_REVIEW);
    } else if (choice == RESULT_KEEP_NAME) {
        name_win(ending, name);
    } else if (choice == RESULT_WITHDRAW) {
        ending->win.change = GAIN_WITHDRAW;
        gomoku_scores_add(&shared->scores, &ending->win);
        screen_act(shared->play, ACTION_NEW);
    }
}

void ending_show(struct ending *ending)
{
    struct screen *play = ending->shared->play;
    const struct gomoku_session *session = &ending->shared->session;
    const bool ranks = ending->place != TOP_TEN_UNPLACED;
    struct buffer text = { 0 };

    if (!ending->due || play->app->shell.top != &play->layer)
        return;
    ending->due = false;
    ending->shown = true;
    buffer_add_text(&text, gomoku_words_ending(session).text);
    if (gomoku_session_ending(session) == ENDING_FORFEIT && ending->reason.text[0])
        buffer_printf(&text, "\n%s", ending->reason.text);

    const struct message earned = reward(ending);
    if (earned.text[0])
        buffer_printf(&text, "\n%s", earned.text);
    result_open(play, (struct result_request){ gomoku_words_outcome(session), text.data,
                                               ranks ? play->app->settings->name : NULL,
                                               &ending->room, chosen, ending });
    buffer_free(&text);
}

/* A sound and a flourish, for a game that has a winner. */
static void celebrate(struct ending *ending)
{
    const struct screen *play = ending->shared->play;
    const struct gomoku_session *session = &ending->shared->session;
    const struct gomoku_step *last = gomoku_session_last(session);
    const bool cheer =
        gomoku_session_player_won(session) || gomoku_terms_both_local(&session->terms);

    app_sound(play->app, cheer ? SOUND_WIN : SOUND_LOSS);
    if (last && screen_animates(play))
        ending->flourish = (struct ripple){ .tint = cheer ? TINT_GLOW : TINT_SHADE,
                                            .centre = last->point,
                                            .began = screen_now(play) };
}

void ending_begin(struct ending *ending)
{
    struct gomoku_session *session = &ending->shared->session;
    struct gomoku_scores *scores = &ending->shared->scores;

    screen_clear_notice(ending->shared->play);
    gomoku_scores_count(scores, session);
    gomoku_archive_keep(scores->app, session, screen_now(ending->shared->play));
    ending->win = gomoku_records_win(session, time(NULL), scores->app->settings->name);
    ending->place = ending->win.ranked ? gomoku_scores_add(scores, &ending->win) : TOP_TEN_UNPLACED;
    if (session->game.result != RESULT_DRAW)
        celebrate(ending);
    ending->due = true;
    ending_show(ending);
}
