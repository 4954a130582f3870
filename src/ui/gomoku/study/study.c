#include "ui/gomoku/study/study.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/policy.h"
#include "gomoku/format/files.h"
#include "gomoku/study/line.h"
#include "ui/gomoku/study/dialogs.h"
#include "ui/gomoku/study/screen.h"
#include "ui/gomoku/words.h"

enum { GUEST_PASTE_MAX = 16 << 10, GUEST_GAMES_MAX = 20 };

static void show(struct study *study)
{
    struct app *app = study->screen.app;

    if (app->screen != &study->screen) {
        study->from_menu = app->screen->ops->scope == SCOPE_GOMOKU_MENU;
        study->screen.notice = app->screen->notice;
    }
    app_push_screen(app, &study->screen);
}

void gomoku_study_open(struct app *app)
{
    struct study *study = study_of(app);

    if (study->shelf.count == 1 && study_game_blank(study_current(study))) {
        shelf_clear(&study->shelf); /* the settings may have changed since it was made */
        study_add_blank(study);
        study_switched(study);
    }
    show(study);
    study_go(study, study_current(study)->node);
}

void gomoku_study_begin(struct app *app, const struct gomoku_start *start)
{
    const struct study *study = study_of(app);
    const bool waiting = shelf_count_unsaved(&study->shelf) > 0;
    const bool at_menu = app->screen->ops->scope == SCOPE_GOMOKU_MENU;

    if (start->games) {
        gomoku_study_open_games(app, start->games, start->path, start->game);
    } else if (start->study || (study->left_open && at_menu)) {
        gomoku_study_open(app);
        if (waiting && !app->screen->notice.text[0])
            screen_notify(app->screen, _("Your unsaved study is back."));
    } else if (start->rule_assumed) {
        screen_notify(app->screen, "%s", gomoku_words_assumption(start->session->terms.board.rule));
    } else if (waiting && !start->review && !app->screen->notice.text[0]) {
        screen_notify(app->screen, _("Your unsaved study is waiting: %s opens it."),
                      screen_key(app->screen, ACTION_STUDY).text);
    }
}

/* Shows the current game, which is new, and tells of `kept` earlier ones that are unsaved. */
static void show_new(struct study *study, int kept)
{
    const struct gomoku_record *record = study_record(study);

    study_switched(study);
    show(study);
    if (kept > 0)
        screen_notify(&study->screen, _("Your unsaved study is kept: %s lists the open games."),
                      screen_key(&study->screen, ACTION_GAMES).text);
    else if (record->rule_assumed)
        screen_notify(&study->screen, "%s", gomoku_words_assumption(record->start.rule));
}

/* A problem or a library of lines opens at its start, and a game at its end. */
static int first_shown(const struct gomoku_record *record)
{
    const struct tree_node *root = &record->nodes[TREE_ROOT];
    const int points = record->start.size * record->start.size;
    const bool problem = !record->played && gomoku_board_count(&record->start, STONE_NONE) < points;

    if (record->shown != TREE_NONE)
        return record->shown;
    return problem || root->child != root->last_child ? TREE_ROOT
                                                      : tree_line_end(record, TREE_ROOT);
}

void gomoku_study_open_games(struct app *app, struct gomoku_games *games, const char *path,
                             int number)
{
    struct study *study = study_of(app);
    char *real = path ? realpath(path, NULL) : NULL;

    shelf_clear(&study->shelf);

    const int kept = study->shelf.count;
    int chosen = kept;
    for (int i = 0; i < games->count; i++) {
        struct study_game *game = shelf_add(&study->shelf, &games->records[i], real ? real : path);

        game->node = first_shown(&game->record);
        game->saved_at = path ? 0 : STUDY_NEVER_SAVED;
        if (game->record.number == number)
            chosen = study->shelf.current;
    }
    study->shelf.current = chosen;
    show_new(study, kept);
    if (games->warnings.count > 0)
        screen_notify(&study->screen, "%s", games->warnings.kept[0].text);
    if (games->count > 1 && number == 0)
        study_games_open(study);
    gomoku_games_free(games);
    free(real);
}

bool gomoku_study_open_file(void *app, const char *path, struct error *error)
{
    const struct settings *settings = ((struct app *)app)->settings;
    struct gomoku_games games = { 0 };

    if (!gomoku_games_load(path, (enum gomoku_rule)settings->gomoku_rule, &games, error))
        return false;
    gomoku_study_open_games(app, &games, path, 0);
    return true;
}

void gomoku_study_paste(struct app *app, const char *text)
{
    const enum gomoku_rule usual = (enum gomoku_rule)app->settings->gomoku_rule;
    struct gomoku_games games = { 0 };
    struct error error;

    screen_clear_notice(app->screen);
    if (!text)
        screen_notify(app->screen, _("The paste is longer than %d MB. Open it as a file."),
                      SHELL_PASTE_MAX >> 20);
    else if (policy_is_guest() && (strlen(text) > GUEST_PASTE_MAX ||
                                   shelf_count_unsaved(&study_of(app)->shelf) >= GUEST_GAMES_MAX))
        screen_notify(app->screen, _("A guest may paste %d KB, and keep %d unsaved games open."),
                      GUEST_PASTE_MAX >> 10, GUEST_GAMES_MAX);
    else if (gomoku_games_parse(text, _("The paste"), usual, &games, &error))
        gomoku_study_open_games(app, &games, NULL, 0);
    else
        screen_notify(app->screen, "%s", error.text);
}

bool gomoku_study_same_game(const struct gomoku_session *a, const struct gomoku_session *b)
{
    const struct gomoku_board *first = &a->terms.board, *second = &b->terms.board;
    bool same = a->step_count == b->step_count && a->game.result == b->game.result &&
                first->size == second->size && first->rule == second->rule &&
                memcmp(first->stones, second->stones, sizeof first->stones) == 0;

    for (int i = 0; same && i < a->step_count; i++)
        same = gomoku_same_point(a->steps[i].point, b->steps[i].point);
    return same;
}

/* A second review of a game goes on with the unsaved study of the first. */
void gomoku_review_open_copy(struct app *app, const struct gomoku_session *session)
{
    struct study *study = study_of(app);
    struct shelf *shelf = &study->shelf;
    struct gomoku_record record;

    shelf_clear(shelf);

    const int kept = shelf->count;
    for (shelf->current = 0; shelf->current < kept; shelf->current++) {
        const struct gomoku_session *played = study_record(study)->played;

        if (played && gomoku_study_same_game(played, session)) {
            study_switched(study);
            show(study);
            return;
        }
    }
    gomoku_record_from_session(&record, session);

    const int end = tree_line_end(&record, TREE_ROOT);
    shelf_add(shelf, &record, NULL)->node = end;
    show_new(study, kept);
}

void gomoku_review_open(struct gomoku_shared *shared)
{
    gomoku_session_review(&shared->session);
    gomoku_review_open_copy(shared->play->app, &shared->session);
}
