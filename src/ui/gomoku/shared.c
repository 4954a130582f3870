#include "ui/gomoku/shared.h"

#include "base/language.h"
#include "gomoku/format/files.h"
#include "tui/widgets/file_dialog.h"
#include "tui/widgets/question.h"
#include "ui/gomoku/dialogs/archive.h"
#include "ui/gomoku/dialogs/endgames.h"
#include "ui/gomoku/dialogs/leaderboard.h"
#include "ui/gomoku/dialogs/options.h"
#include "ui/gomoku/start.h"
#include "ui/gomoku/study/study.h"
#include "ui/gomoku/words.h"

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
    question_ask(&app->shell, _("Resign"),
                 colour == STONE_BLACK ? _("Give up this game as Black?")
                                       : _("Give up this game as White?"),
                 _("&Yes, resign"), _("&No, play on"), resign, owner);
}

static void start_endgame(void *shared, int number)
{
    gomoku_start_endgame(shared, number);
}

void gomoku_shared_tell_saved(struct screen *screen, const char *path,
                              const struct gomoku_warnings *warnings)
{
    if (warnings->count > 0)
        screen_notify(screen, _("Saved, but not all: %s"), warnings->kept[0].text);
    else
        screen_notify(screen, _("Saved as %s"), path);
}

bool gomoku_shared_save(struct screen *screen, const struct gomoku_session *session, int64_t now,
                        const char *path, struct error *error)
{
    struct gomoku_warnings warnings = { 0 };

    if (!gomoku_session_save(session, now, path, &warnings, error))
        return false;
    gomoku_shared_tell_saved(screen, path, &warnings);
    return true;
}

static bool save(void *owner, const char *path, struct error *error)
{
    const struct gomoku_shared *shared = owner;

    return gomoku_shared_save(shared->play->app->screen, &shared->session, screen_now(shared->play),
                              path, error);
}

void gomoku_shared_ask_for_path(struct app *app, const char *extension, const char *path,
                                gomoku_path_user *use, void *owner)
{
    file_dialog_open(&app->shell, (struct file_request){
                                      .title = _("Save game"),
                                      .button = _("Save"),
                                      .advice = _("End the name in .gomoku, .sgf, .psq or .txt."),
                                      .folder = GOMOKU_SAVE_FOLDER,
                                      .extension = extension,
                                      .path = path,
                                      .use = use,
                                      .owner = owner,
                                  });
}

void gomoku_shared_ask_to_save(struct app *app, gomoku_path_user *use, void *owner)
{
    gomoku_shared_ask_for_path(app, GOMOKU_EXTENSION, NULL, use, owner);
}

void gomoku_shared_ask_to_open(struct app *app, gomoku_path_user *use, void *owner)
{
    file_dialog_open(&app->shell,
                     (struct file_request){
                         .title = _("Open game"),
                         .button = _("Open"),
                         .advice = _("Pick a .gomoku, .sgf, .psq or .txt file, or type its path."),
                         .folder = GOMOKU_SAVE_FOLDER,
                         .use = use,
                         .owner = owner,
                     });
}

/* A saved game or a .psq record goes on the play screen, and anything else on the study board. */
static bool load(void *owner, const char *path, struct error *error)
{
    struct gomoku_shared *shared = owner;
    const enum gomoku_rule usual = (enum gomoku_rule)screen_settings(shared->play)->gomoku_rule;
    struct gomoku_games games = { 0 };
    struct gomoku_session session;

    if (!gomoku_games_load(path, usual, &games, error))
        return false;
    if (gomoku_games_playable(&games, &session)) {
        gomoku_start_saved(shared, &session);
        if (games.records[0].rule_assumed && !shared->play->notice.text[0])
            screen_notify(shared->play, "%s", gomoku_words_assumption(session.terms.board.rule));
    } else {
        gomoku_study_open_games(shared->play->app, &games, path, 0);
    }
    gomoku_games_free(&games);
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
        gomoku_shared_ask_to_open(app, load, shared);
        return true;
    case ACTION_STUDY:
        gomoku_study_open(app);
        return true;
    case ACTION_ARCHIVE:
        gomoku_archive_open(app, gomoku_study_open_file, app);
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
