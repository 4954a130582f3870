#include "ui/gomoku/ending.h"

#include <time.h>

#include "base/text.h"
#include "ui/dialogs/name_dialog.h"
#include "ui/gomoku/dialogs/leaderboard.h"
#include "ui/gomoku/dialogs/result.h"

static void open_result(const struct ending *ending)
{
    const struct gomoku_shared *shared = ending->shared;

    result_open(shared->play, &shared->session, &shared->scores.shown, ending->spared);
}

static void rename_win(void *owner, const char *name, bool show)
{
    struct ending *ending = owner;
    struct gomoku_scores *scores = &ending->shared->scores;

    /* The key that closed the dialog may yet start another game, so the result panel waits. */
    ending->due = !show;
    if (!show)
        return;
    ending->win.change = GAIN_RENAME;
    text_clean(ending->win.name, sizeof ending->win.name, name);

    const int place = gomoku_scores_add(scores, &ending->win);
    open_result(ending);
    leaderboard_open(&scores->app->shell, &scores->shown, ending->win.strength, place);
}

static void withdraw_win(void *owner)
{
    struct ending *ending = owner;

    ending->win.change = GAIN_WITHDRAW;
    gomoku_scores_add(&ending->shared->scores, &ending->win);
    screen_act(ending->shared->play, ACTION_NEW);
}

static void ask_name(struct ending *ending)
{
    struct message win = { "" };

    message_set(&win,
                ending->shared->session.game.result == RESULT_BLACK_WINS
                    ? "Black wins in %d moves at strength %d"
                    : "White wins in %d moves at strength %d",
                ending->win.win.moves, ending->win.strength);
    name_dialog_open(ending->shared->play->app,
                     (struct name_request){ win.text, ending->place, rename_win, withdraw_win,
                                            ending, ending->spared });
    ending->place = TOP_TEN_UNPLACED;
}

void ending_show(struct ending *ending)
{
    const struct screen *play = ending->shared->play;

    if (!ending->due || play->app->shell.top != &play->layer)
        return;
    ending->due = false;
    if (ending->place != TOP_TEN_UNPLACED)
        ask_name(ending);
    else if (ending->shared->session.game.result != RESULT_NONE)
        open_result(ending);
}

void ending_begin(struct ending *ending)
{
    struct gomoku_session *session = &ending->shared->session;
    struct gomoku_scores *scores = &ending->shared->scores;
    const struct app *app = scores->app;
    const bool cheer =
        gomoku_session_player_won(session) || gomoku_terms_both_local(&session->terms);

    gomoku_scores_count(scores, session);
    ending->win = gomoku_records_win(session, time(NULL), app->settings->name);
    ending->place =
        ending->win.strength ? gomoku_scores_add(scores, &ending->win) : TOP_TEN_UNPLACED;
    if (session->game.result != RESULT_DRAW)
        app_sound(app, cheer ? SOUND_WIN : SOUND_LOSS);
    ending->due = true;
    ending_show(ending);
}
