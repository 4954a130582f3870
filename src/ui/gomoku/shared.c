#include "ui/gomoku/shared.h"

#include "gomoku/format/files.h"
#include "tui/widgets/file_dialog.h"
#include "tui/widgets/question.h"
#include "ui/gomoku/dialogs/endgames.h"
#include "ui/gomoku/dialogs/leaderboard.h"
#include "ui/gomoku/dialogs/options.h"
#include "ui/gomoku/start.h"

struct menu_state gomoku_shared_describe(const struct screen *screen, enum action action)
{
    return (struct menu_state){ .disabled = !(action_table[action].scope & screen->ops->scope) };
}

void gomoku_shared_show(struct gomoku_shared *shared, struct screen *pushed)
{
    struct app *app = shared->play->app;
    const struct message notice = app->screen->notice;

    if (pushed)
        app_push_screen(app, pushed);
    else if (app->screen != shared->play)
        app_pop_screen(app);
    app->screen->notice = notice;
}

bool gomoku_shared_unfinished(const struct gomoku_shared *shared)
{
    return shared->session.game.result == RESULT_NONE && gomoku_session_begun(&shared->session);
}

void gomoku_shared_ask_to_resign(struct app *app, enum stone colour, void (*resign)(void *owner),
                                 void *owner)
{
    question_ask(&app->shell, "Resign",
                 colour == STONE_BLACK ? "Give up this game as Black?"
                                       : "Give up this game as White?",
                 "&Yes, resign", "&No, play on", resign, owner);
}

static void start_endgame(void *shared, int number)
{
    gomoku_start_endgame(shared, number);
}

bool gomoku_shared_save(struct screen *screen, const struct gomoku_session *session, int64_t now,
                        const char *path, struct error *error)
{
    if (!gomoku_format_save(session, now, path, error))
        return false;
    screen_notify(screen, "Saved as %s", path);
    return true;
}

static bool save(void *owner, const char *path, struct error *error)
{
    const struct gomoku_shared *shared = owner;

    return gomoku_shared_save(shared->play->app->screen, &shared->session, screen_now(shared->play),
                              path, error);
}

void gomoku_shared_ask_to_save(struct app *app,
                               bool (*use)(void *owner, const char *path, struct error *error),
                               void *owner)
{
    file_dialog_open(&app->shell,
                     (struct file_request){
                         .title = "Save game",
                         .button = "Save",
                         .advice = "Type a name or a path; end it in .psq for Piskvork.",
                         .folder = GOMOKU_SAVE_FOLDER,
                         .extension = GOMOKU_EXTENSION,
                         .use = use,
                         .owner = owner,
                     });
}

static bool load(void *owner, const char *path, struct error *error)
{
    struct gomoku_shared *shared = owner;
    const enum gomoku_rule usual = (enum gomoku_rule)screen_settings(shared->play)->gomoku_rule;
    struct gomoku_session session;

    if (!gomoku_format_load(path, usual, &session, error))
        return false;
    gomoku_start_saved(shared, &session);
    return true;
}

static void options_changed(void *shared)
{
    gomoku_start_with_options(shared);
}

bool gomoku_shared_act(struct gomoku_shared *shared, enum action action)
{
    struct app *app = shared->play->app;
    const struct gomoku_terms *terms = &shared->session.terms;
    const bool has_game = app->screen->ops->scope != SCOPE_GOMOKU_MENU;

    switch (action) {
    case ACTION_NEW:
        gomoku_start_next(shared);
        return true;
    case ACTION_SAVE:
        gomoku_shared_ask_to_save(app, save, shared);
        return true;
    case ACTION_OPEN_FILE:
        file_dialog_open(&app->shell,
                         (struct file_request){
                             .title = "Open game",
                             .button = "Open",
                             .advice = "Pick a saved game or .psq file, or type its path.",
                             .folder = GOMOKU_SAVE_FOLDER,
                             .use = load,
                             .owner = shared,
                         });
        return true;
    case ACTION_ENDGAMES:
        gomoku_scores_load(&shared->scores);
        endgames_open(app, &shared->scores.shown, start_endgame, shared);
        return true;
    case ACTION_LEADERBOARD:
        gomoku_scores_load(&shared->scores);
        leaderboard_open(&app->shell, &shared->scores.shown,
                         has_game && terms->mode == MODE_COMPUTER
                             ? gomoku_terms_strength(terms)
                             : settings_gomoku_strength(app->settings),
                         TOP_TEN_UNPLACED);
        return true;
    case ACTION_OPTIONS:
        gomoku_options_open(app, options_changed, shared);
        return true;
    default:
        return false;
    }
}
