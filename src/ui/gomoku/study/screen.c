#include "ui/gomoku/study/screen.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "ui/gomoku/help.h"
#include "ui/gomoku/players/fault_words.h"
#include "ui/gomoku/study/actions.h"
#include "ui/gomoku/study/graph.h"
#include "ui/gomoku/study/lines.h"
#include "ui/gomoku/study/moves.h"
#include "ui/gomoku/study/view.h"

enum { GUEST_BYTES_MAX = 256 << 10 };
enum { NOTE_LEFT_OPEN = 1 }; /* a bit of the waiting note's `counted` */

static const struct control *hints(const struct screen *screen)
{
    static const struct control stepping[] = {
        { ACTION_RIGHT, NC_("through the moves", "step") },
        { ACTION_PLACE, N_("place") },
        { ACTION_HINT, N_("analyse") },
        { ACTION_NEXT_MISTAKE, N_("mistake") },
        { ACTION_HELP, N_("help") },
        { ACTION_COMMENT, N_("comment") },
        { ACTION_MENU, N_("menu") },
        { ACTION_OPEN, NC_("a record of a game", "play") },
        { ACTION_PLAY_ON, NC_("Gomoku", "play on") },
        { ACTION_NUMBERS, N_("numbers") },
        { ACTION_COPY_MOVES, N_("copy") },
        { ACTION_GAMES, NC_("the open ones", "games") },
        { ACTION_CLOSE, N_("close") },
        { ACTION_QUIT, N_("quit") },
        { 0 },
    };
    static const struct control branching[] = {
        { ACTION_NEXT_VARIATION, N_("variation") },
        { ACTION_MAIN_LINE, N_("make main") },
        { ACTION_DELETE, N_("delete") },
        { ACTION_UNDO, N_("undo") },
        { ACTION_HINT, N_("analyse") },
        { ACTION_PLACE, N_("place") },
        { ACTION_COMMENT, N_("comment") },
        { ACTION_HELP, N_("help") },
        { ACTION_MENU, N_("menu") },
        { ACTION_CLOSE, N_("close") },
        { ACTION_QUIT, N_("quit") },
        { 0 },
    };
    static const struct control placing[] = {
        { ACTION_OPEN, N_("place a stone") },
        { ACTION_UNDO, N_("undo") },
        { ACTION_HINT, N_("analyse") },
        { ACTION_COMMENT, N_("comment") },
        { ACTION_HELP, N_("help") },
        { ACTION_CLOSE, N_("stop placing") },
        { 0 },
    };
    const struct study *study = (const struct study *)screen;

    if (study->placing)
        return placing;
    return study_main_node(study) == study_current(study)->node ? stepping : branching;
}

/* An empty point takes a stone, and a click on a stone goes back to the move that placed it. */
static void click_board(struct study *study)
{
    const struct gomoku_point point = { study->screen.grid.cursor_x, study->screen.grid.cursor_y };

    if (!gomoku_board_at(&study->position.board, point)) {
        study_play(study, point);
        return;
    }
    for (int depth = study_node(study)->depth; depth > 0; depth--) {
        const struct tree_node *node = &study_record(study)->nodes[study->line[depth]];

        if (node->kind == TREE_MOVE && gomoku_same_point(node->point, point)) {
            study_go(study, study->line[depth]);
            return;
        }
    }
}

static void step(struct study *study, int by)
{
    screen_clear_notice(&study->screen);
    playback_seek(&study->playback, study->playback.made + by);
    study->steered = true;
    study_follow_playback(study);
}

static void point(struct screen *screen, const struct event *event)
{
    struct study *study = (struct study *)screen;

    if (pointer_click(&study->pointer, &screen->grid, event)) {
        if (study->pointer.button == EVENT_BUTTON_LEFT)
            click_board(study);
        else
            step(study, -1);
    } else if (!graph_point(study, event) && event->type == EVENT_PRESS &&
               event->button == EVENT_BUTTON_LEFT && !lines_click(study, event->x, event->y)) {
        const int node = moves_node_at(study, event->x, event->y);

        if (node != TREE_NONE) {
            screen_clear_notice(screen);
            study_go(study, node);
        }
    }
}

/* The wheel steps through the game, unless it is over a board that has to scroll. */
static bool intercept(struct screen *screen, const struct event *event)
{
    struct study *study = (struct study *)screen;
    const struct grid *grid = &screen->grid;
    const bool scrolls = grid->down.visible < grid->rows || grid->across.visible < grid->columns;

    if (event->type == EVENT_PRESS && rect_contains(study->playback.rect, event->x, event->y))
        study->placing = false; /* those buttons send the arrows' actions */
    if (event->type != EVENT_WHEEL || (scrolls && rect_contains(grid->area, event->x, event->y)))
        return false;
    step(study, event->dy);
    return true;
}

static bool hover(struct screen *screen, int x, int y)
{
    struct study *study = (struct study *)screen;
    const bool before = study->pointing;

    study->pointing =
        screen_settings(screen)->follow_pointer && rect_contains(screen->grid.area, x, y);
    return study->pointing != before;
}

/* The review goes from the last move to the first, so the first losing move found is the one. */
static void show_decisive_move(struct study *study)
{
    const struct coach_review main_line = study_review_main_line(&study->review);
    const int move = coach_decisive_move(&main_line);

    if (move != COACH_NO_MOVE &&
        (study->review.pending == 0 || coach_verdict(&main_line, move) == COACH_LOSING))
        study_go(study, study->review.move_nodes[move]);
}

/* An outside engine that fails is reported, and the analysis goes off. */
static int64_t tick_analyst(struct study *study)
{
    if (!study->analyst_current)
        analyst_start(study->analyst, &study->position, LINES_MOST);
    study->analyst_current = true;

    const int64_t due = analyst_tick(study->analyst);
    const struct gomocup_fault fault = analyst_view(study->analyst)->fault;
    if (fault.kind == FAULT_NONE)
        return due;
    screen_notify(&study->screen, "%s", gomoku_fault_words(&fault).text);
    analyst_free(study->analyst);
    study->analyst = NULL;
    return NEVER;
}

static int64_t tick(struct screen *screen)
{
    struct study *study = (struct study *)screen;
    const int64_t step_due = playback_tick(&study->playback, screen_now(screen));

    study_follow_playback(study);
    if (study_review_tick(&study->review, study_record(study), study_current(study)->node) &&
        !study->steered)
        show_decisive_move(study);
    return sooner(step_due, study->analyst ? tick_analyst(study) : NEVER);
}

static void let_go(struct screen *screen)
{
    struct study *study = (struct study *)screen;

    study->pointer.ignored = true;
    study->scrubbing = false;
}

static void leave(struct screen *screen)
{
    struct study *study = (struct study *)screen;

    study->playback.playing = false;
    study->analyst_current = false;
    if (study->analyst)
        analyst_stop(study->analyst);
}

static void free_screen(struct screen *screen)
{
    struct study *study = (struct study *)screen;

    analyst_free(study->analyst);
    study_review_free(&study->review);
    shelf_free(&study->shelf);
    free(study->line);
    free(study);
}

/* The autosave */

static uint64_t stamp(const struct screen *screen)
{
    const struct study *study = (const struct study *)screen;
    const unsigned facts[] = { study->revision, screen->app->screen == screen };

    if (shelf_count_unsaved(&study->shelf) == 0)
        return AUTOSAVE_NOTHING;
    return autosave_mix(AUTOSAVE_NOTHING, facts, sizeof facts);
}

static void *copy(const struct screen *screen, struct waiting_note *note)
{
    const struct study *study = (const struct study *)screen;
    const struct shelf shelf = shelf_copy_unsaved(&study->shelf);

    note->counted = screen->app->screen == screen ? NOTE_LEFT_OPEN : 0;
    return memory_copy(&shelf, 1, sizeof shelf);
}

static void write_copy(const void *shelf, struct buffer *out)
{
    shelf_write(shelf, out);
}

static void release(void *shelf)
{
    shelf_free(shelf);
    free(shelf);
}

static bool restore(void *screen, const struct waiting_note *note, const char *text,
                    const char *name, struct error *error)
{
    struct study *study = screen;
    struct shelf shelf = { 0 };

    if (!shelf_read(text, name, &shelf, error))
        return false;
    shelf_free(&study->shelf);
    study->shelf = shelf;
    study->left_open = note->counted & NOTE_LEFT_OPEN;
    study_switched(study);
    return true;
}

struct study *study_of(struct app *app)
{
    static const struct screen_ops ops = {
        .title = N_("Sweepstone: Gomoku"),
        .scope = SCOPE_GOMOKU_REVIEW,
        .menus = gomoku_study_menus,
        .help_topics = gomoku_study_help_topics,
        .write_help = gomoku_study_help_write,
        .write_status = study_view_status,
        .hints = hints,
        .layout = study_view_layout,
        .draw = study_view_draw,
        .act = study_act,
        .describe = study_describe,
        .intercept = intercept,
        .point = point,
        .hover = hover,
        .tick = tick,
        .let_go = let_go,
        .leave = leave,
        .free = free_screen,
    };
    static const struct autosave_ops autosave_ops = {
        .kind = { "study", SHELF_TEXT_VERSION },
        .guest_bytes = GUEST_BYTES_MAX,
        .stamp = stamp,
        .copy = copy,
        .write = write_copy,
        .release = release,
        .restore = restore,
    };

    if (!app->study) {
        struct study *study = memory_alloc(1, sizeof *study);

        screen_init(&study->screen, app, &ops);
        app->study = &study->screen;
        study_add_blank(study);
        study_switched(study);
        autosave_open(&app->study_autosave, &autosave_ops, app->study, true);
    }
    return (struct study *)app->study;
}
