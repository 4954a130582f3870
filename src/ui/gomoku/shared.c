#include "ui/gomoku/shared.h"

#include "base/rng.h"
#include "gomoku/endgame.h"
#include "gomoku/format/gomoku_text.h"
#include "tui/widgets/file_dialog.h"
#include "ui/gomoku/dialogs/endgames.h"
#include "ui/gomoku/dialogs/leaderboard.h"
#include "ui/gomoku/dialogs/options.h"

#define SAVE_FOLDER "gomoku"

static const struct menu_item game_menu[] = {
    { "&New game", ACTION_NEW },
    { "&Restart", ACTION_RESTART },
    { "&Back to the modes", ACTION_BACK },
    { 0 },
    { "&Undo", ACTION_UNDO },
    { "Re&do", ACTION_REDO },
    { "Resi&gn", ACTION_RESIGN },
    { "O&ffer draw", ACTION_DRAW },
    { 0 },
    { "&Save", ACTION_SAVE },
    { "O&pen", ACTION_OPEN_FILE },
    { 0 },
    { "&Endgames", ACTION_ENDGAMES },
    { "Le&aderboard", ACTION_LEADERBOARD },
    { "&Options", ACTION_OPTIONS },
    { "M&inesweeper", ACTION_MINESWEEPER },
    { "E&xit", ACTION_QUIT },
};

static const struct menu_item coach_menu[] = {
    { "Hin&t", ACTION_HINT },
    { "&Review", ACTION_REVIEW },
};

const struct menu gomoku_shared_menus[] = {
    { "&Game", game_menu, COUNT_OF(game_menu) },
    { "&Coach", coach_menu, COUNT_OF(coach_menu) },
    { "&Help", screen_help_menu, COUNT_OF(screen_help_menu) },
    { 0 },
};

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

static void show_new_game(struct gomoku_shared *shared)
{
    shared->touched = false;
    gomoku_shared_show(shared, NULL);
    shared->reset(shared->play);
}

void gomoku_shared_start(struct gomoku_shared *shared, enum gomoku_mode mode)
{
    const struct settings *settings = screen_settings(shared->play);
    const int size = settings_gomoku_size(settings);
    const enum gomoku_rule rule = (enum gomoku_rule)settings->gomoku_rule;
    struct gomoku_terms terms;

    if (mode == MODE_HANDICAP) {
        gomoku_scores_load(&shared->scores);
        terms =
            gomoku_terms_handicap(size, rule, gomoku_records_handicap(&shared->scores.shown),
                                  (enum gomoku_scatter)settings->gomoku_handicap, rng_fresh_seed());
    } else {
        terms = gomoku_terms_plain(mode, size, rule, settings_gomoku_side(settings),
                                   settings_gomoku_strength(settings));
    }
    gomoku_session_start(&shared->session, &terms);
    show_new_game(shared);
}

static void start_endgame(void *owner, int number)
{
    struct gomoku_shared *shared = owner;
    const struct gomoku_terms terms = endgame_terms(number);

    gomoku_session_start(&shared->session, &terms);
    show_new_game(shared);
}

/* Starts another game of the same mode: after a win, at the next handicap or endgame. */
static void start_next(struct gomoku_shared *shared)
{
    const struct gomoku_terms *terms = &shared->session.terms;
    const bool won = gomoku_session_player_won(&shared->session);

    if (terms->endgame)
        start_endgame(shared, (terms->endgame - 1 + won) % ENDGAME_COUNT + 1);
    else
        gomoku_shared_start(shared, terms->mode);
}

void gomoku_shared_adopt(struct gomoku_shared *shared, const struct gomoku_session *session)
{
    shared->session = *session;
    if (!endgame_matches(&session->terms))
        shared->session.terms.endgame = 0;
    show_new_game(shared);
}

static bool save(void *owner, const char *path, struct error *error)
{
    const struct gomoku_shared *shared = owner;

    if (!gomoku_format_save(&shared->session, screen_now(shared->play), path, error))
        return false;
    screen_notify(shared->play->app->screen, "Saved as %s", path);
    return true;
}

static bool load(void *owner, const char *path, struct error *error)
{
    struct gomoku_shared *shared = owner;
    const enum gomoku_rule usual = (enum gomoku_rule)screen_settings(shared->play)->gomoku_rule;
    struct gomoku_session session;

    if (!gomoku_format_load(path, usual, &session, error))
        return false;
    gomoku_shared_adopt(shared, &session);
    return true;
}

/* Applies new options to the game on the board, if no move is lost. Returns whether all apply. */
static bool apply_options(struct gomoku_shared *shared)
{
    const struct settings *settings = screen_settings(shared->play);
    struct gomoku_session *session = &shared->session;
    const struct gomoku_terms *terms = &session->terms;
    const int size = terms->board.size;

    if (terms->mode == MODE_SETUP && gomoku_board_count(&terms->board, STONE_NONE) < size * size)
        return !terms->endgame &&
               gomoku_session_set_options(session, (enum gomoku_rule)settings->gomoku_rule,
                                          settings_gomoku_strength(settings)) &&
               size == settings_gomoku_size(settings);
    if (gomoku_session_moves(session, gomoku_terms_person(terms)) > 0 ||
        gomoku_session_can_redo(session))
        return false;
    gomoku_shared_start(shared, terms->mode);
    return true;
}

static void options_changed(void *owner)
{
    struct gomoku_shared *shared = owner;
    const struct app *app = shared->play->app;

    if (!apply_options(shared) && !app->screen->notice.text[0])
        screen_notify(app->screen, "The new options start with the next game.");
}

bool gomoku_shared_act(struct gomoku_shared *shared, enum action action)
{
    struct app *app = shared->play->app;
    const struct gomoku_terms *terms = &shared->session.terms;
    const bool has_game = app->screen->ops->scope != SCOPE_GOMOKU_MENU;

    switch (action) {
    case ACTION_NEW:
        start_next(shared);
        return true;
    case ACTION_SAVE:
        file_dialog_open(&app->shell,
                         (struct file_request){
                             .title = "Save game",
                             .button = "Save",
                             .advice = "Type a name or a path; end it in .psq for Piskvork.",
                             .folder = SAVE_FOLDER,
                             .extension = GOMOKU_EXTENSION,
                             .use = save,
                             .owner = shared,
                         });
        return true;
    case ACTION_OPEN_FILE:
        file_dialog_open(&app->shell,
                         (struct file_request){
                             .title = "Open game",
                             .button = "Open",
                             .advice = "Pick a saved game or .psq file, or type its path.",
                             .folder = SAVE_FOLDER,
                             .use = load,
                             .owner = shared,
                         });
        return true;
    case ACTION_ENDGAMES:
        gomoku_scores_load(&shared->scores);
        endgames_open(&app->shell, &shared->scores.shown, start_endgame, shared);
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
        gomoku_options_open(app, has_game ? options_changed : NULL, shared);
        return true;
    default:
        return false;
    }
}
