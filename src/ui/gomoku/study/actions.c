#include "ui/gomoku/study/actions.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/memory.h"
#include "gomoku/format/files.h"
#include "gomoku/format/move_list.h"
#include "gomoku/format/sgf.h"
#include "gomoku/study/line.h"
#include "tui/term/terminal.h"
#include "tui/widgets/question.h"
#include "ui/gomoku/dialogs/archive.h"
#include "ui/gomoku/dialogs/options.h"
#include "ui/gomoku/menu_screen.h"
#include "ui/gomoku/problems/screen.h"
#include "ui/gomoku/start.h"
#include "ui/gomoku/study/dialogs.h"
#include "ui/gomoku/study/study.h"

static bool can(const struct study *study, enum action action)
{
    const struct study_game *game = study_current(study);

    switch (action) {
    case ACTION_PLAY_ON:
        return study_shared(study) && study->position.result == RESULT_NONE;
    case ACTION_BACK:
    case ACTION_NEW:
    case ACTION_ENDGAMES:
    case ACTION_LEADERBOARD:
    case ACTION_OPTIONS:
        return study_shared(study);
    case ACTION_NEXT_VARIATION:
    case ACTION_PREVIOUS_VARIATION:
        return study_game_fork(game) != TREE_NONE;
    case ACTION_MAIN_LINE:
        return study_main_node(study) != game->node;
    case ACTION_DELETE:
        return game->node != TREE_ROOT;
    case ACTION_UNDO:
        return game->edit_count > 0;
    default:
        return action_table[action].scope & SCOPE_GOMOKU_REVIEW;
    }
}

struct menu_state study_describe(const struct screen *screen, enum action action)
{
    const struct study *study = (const struct study *)screen;

    return (struct menu_state){
        .disabled = !can(study, action),
        .ticked = (action == ACTION_HINT && study->analyst) ||
                  (action == ACTION_PLACE && study->placing) ||
                  (action == ACTION_NUMBERS && screen_settings(screen)->gomoku_numbers),
    };
}

static void toggle_analysis(struct study *study)
{
    const bool on = !study->analyst;

    analyst_free(study->analyst);
    study->analyst = on ? analyst_new(screen_settings(&study->screen)->gomoku_engine) : NULL;
    study->analyst_current = false;
    study->steered = true;
}

/* From a variation, the search starts where that leaves the main line. */
static void go_to_mistake(struct study *study, int direction)
{
    const int main_node = study_main_node(study);
    const int number = study_record(study)->nodes[main_node].number +
                       (direction < 0 && main_node != study_current(study)->node);
    const int node = study_review_find_mistake(&study->review, number, direction);

    if (node != TREE_NONE)
        study_go(study, node);
    else if (study->review.pending > 0)
        screen_notify(&study->screen, _("The review is not finished yet."));
    else
        screen_notify(&study->screen, direction > 0 ? _("The game has no later mistake.")
                                                    : _("The game has no earlier mistake."));
}

static void come_back(void *study)
{
    struct screen *screen = study;

    app_push_screen(screen->app, screen);
}

static void play_puzzles(struct study *study)
{
    const struct study_review *review = &study->review;
    const struct gomoku_record *record = study_record(study);
    struct gomoku_mistake *mistakes = memory_alloc((size_t)review->count + 1, sizeof *mistakes);
    int count = 0;

    for (int move = 0; move < review->count; move++) {
        if (!study_review_is_mistake(review, move))
            continue;
        mistakes[count] = (struct gomoku_mistake){ .number = move + 1,
                                                   .played = review->moves[move],
                                                   .best = review->positions[move].line[0] };
        tree_position(record, record->nodes[review->move_nodes[move]].parent,
                      &mistakes[count++].before);
    }
    if (review->pending > 0)
        screen_notify(&study->screen, _("The review is not finished yet."));
    else if (count == 0)
        screen_notify(&study->screen, _("The review found no mistake to make a puzzle of."));
    else
        gomoku_problems_of_mistakes(study->screen.app, mistakes, count, come_back, study);
    free(mistakes);
}

static void copy_moves(struct study *study)
{
    struct buffer moves = { 0 };
    struct error error;

    if (study_node(study)->number == 0) {
        screen_notify(&study->screen, _("No move leads to this position, so none was copied."));
    } else if (move_list_write(study_record(study), study_current(study)->node, &moves, &error)) {
        terminal_copy(buffer_text(&moves));
        question_tell(study->screen.layer.shell, _("Moves copied"), buffer_text(&moves));
    } else {
        screen_notify(&study->screen, "%s", error.text);
    }
    buffer_free(&moves);
}

static bool save(void *owner, const char *path, struct error *error)
{
    struct study *study = owner;
    struct gomoku_warnings warnings = { 0 };

    if (!shelf_save(study_current(study), path, &warnings, error))
        return false;
    study->revision++;
    gomoku_shared_tell_saved(&study->screen, path, &warnings);
    return true;
}

/* The game's own file is offered if it is SGF, since any other would drop the study. */
static void ask_to_save(struct study *study)
{
    const char *path = study_current(study)->path, *dot = path ? strrchr(path, '.') : NULL;

    gomoku_shared_ask_for_path(study->screen.app, SGF_EXTENSION,
                               dot && strcasecmp(dot, SGF_EXTENSION) == 0 ? path : NULL, save,
                               study);
}

/* Whether the position shown is one that the game on the play screen went through. */
static bool in_own_game(const struct study *study, const struct gomoku_session *session)
{
    const struct gomoku_record *record = study_record(study);
    const int count = study_node(study)->number;

    if (!record->played || count > session->step_count || count != study_node(study)->depth ||
        !gomoku_study_same_game(record->played, session))
        return false;
    for (int i = 0; i < count; i++)
        if (!gomoku_same_point(record->nodes[study->line[i + 1]].point, session->steps[i].point))
            return false;
    return true;
}

static void play_on(struct study *study, struct gomoku_shared *shared)
{
    const int count = study_node(study)->number;
    struct gomoku_session session;
    struct error error;

    if (in_own_game(study, &shared->session)) {
        gomoku_start_from_move(shared, count);
    } else if (gomoku_record_to_session(study_record(study), study_current(study)->node, &session,
                                        &error)) {
        gomoku_session_rewind(&session, count, screen_now(&study->screen));
        gomoku_start_saved(shared, &session);
    } else {
        screen_notify(&study->screen,
                      _("A line with a pass or a later set-up cannot be played on."));
    }
}

static void close_board(struct study *study, struct gomoku_shared *shared)
{
    if (!shared)
        app_pop_screen(study->screen.app);
    else if (study->from_menu)
        gomoku_menu_open(shared);
    else
        gomoku_shared_show(shared, NULL);
}

static void open_blank(struct study *study)
{
    shelf_clear(&study->shelf);
    study_add_blank(study);
    study_switched(study);
}

/* The new size and rule are for the next game, and for a board that is still empty. */
static void options_changed(void *owner)
{
    struct study *study = owner;
    struct gomoku_shared *shared = study_shared(study);

    shared->new_options = shared->previous.new_options = true;
    if (study_game_blank(study_current(study)))
        open_blank(study);
}

/* Changes the record or the line shown. False for any other action. */
static bool edit(struct study *study, enum action action)
{
    struct study_game *game = study_current(study);
    const struct key_label undo = screen_key(&study->screen, ACTION_UNDO);

    switch (action) {
    case ACTION_NEXT_VARIATION:
    case ACTION_PREVIOUS_VARIATION:
        study_game_switch(game, action == ACTION_NEXT_VARIATION ? 1 : -1);
        study_go(study, game->node);
        return true;
    case ACTION_MAIN_LINE:
        study_game_make_main(game);
        screen_notify(&study->screen, _("This is now the main line, and the old one a variation."));
        break;
    case ACTION_DELETE:
        study_game_delete(game);
        screen_notify(&study->screen,
                      _("Deleted, with all that followed. Undo (%s) brings it back."), undo.text);
        break;
    case ACTION_UNDO:
        study_game_undo(game);
        break;
    default:
        return false;
    }
    study_changed(study);
    return true;
}

/* While stones are placed by keys, the arrows move the cursor. False for any other action. */
static bool place(struct study *study, enum action action)
{
    struct grid *grid = &study->screen.grid;

    if (action == ACTION_OPEN)
        study_play(study, (struct gomoku_point){ grid->cursor_x, grid->cursor_y });
    else if (action == ACTION_CLOSE || action == ACTION_PLACE)
        study->placing = false;
    else
        return action <= ACTION_RIGHT && action_move_cursor(action, grid);
    return true;
}

static void start_placing(struct study *study)
{
    const struct tree_node *node = study_node(study);

    study->placing = study->steered = true;
    study->playback.playing = false;
    if (node->kind == TREE_MOVE)
        grid_set_cursor(&study->screen.grid, node->point.x, node->point.y);
}

void study_act(struct screen *screen, enum action action)
{
    struct study *study = (struct study *)screen;
    struct gomoku_shared *shared = study_shared(study);

    study->pointing = false;
    if ((study->placing && place(study, action)) || edit(study, action))
        return;
    if (playback_act(&study->playback, action, screen_now(screen))) {
        study->steered = true;
        study_follow_playback(study);
        return;
    }
    switch (action) {
    case ACTION_PLACE:
        start_placing(study);
        break;
    case ACTION_HINT:
        toggle_analysis(study);
        break;
    case ACTION_NEXT_MISTAKE:
    case ACTION_PREVIOUS_MISTAKE:
        go_to_mistake(study, action == ACTION_NEXT_MISTAKE ? 1 : -1);
        break;
    case ACTION_PUZZLES:
        play_puzzles(study);
        break;
    case ACTION_COMMENT:
        study_go(study, study_current(study)->node); /* so that nothing moves on meanwhile */
        study_comment_open(study);
        break;
    case ACTION_NUMBERS:
        app_change(screen->app, "gomoku-numbers", !screen_settings(screen)->gomoku_numbers);
        break;
    case ACTION_COPY_MOVES:
        copy_moves(study);
        break;
    case ACTION_GAMES:
        study_games_open(study);
        break;
    case ACTION_STUDY:
        open_blank(study);
        break;
    case ACTION_SAVE:
        ask_to_save(study);
        break;
    case ACTION_OPEN_FILE:
        gomoku_shared_ask_to_open(screen->app, gomoku_study_open_file, screen->app);
        break;
    case ACTION_ARCHIVE:
        gomoku_archive_open(screen->app, gomoku_study_open_file, screen->app);
        break;
    case ACTION_OPTIONS:
        gomoku_options_open(screen->app, options_changed, study);
        break;
    case ACTION_PLAY_ON:
        play_on(study, shared);
        break;
    case ACTION_CLOSE:
        close_board(study, shared);
        break;
    case ACTION_BACK:
        gomoku_menu_open(shared);
        break;
    default:
        if (shared)
            gomoku_shared_act(shared, action);
    }
}
