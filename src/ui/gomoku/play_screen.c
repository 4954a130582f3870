#include "ui/gomoku/play_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "ui/gomoku/board/goban.h"
#include "ui/gomoku/board/sidebar.h"
#include "ui/gomoku/dialogs/endgames.h"
#include "ui/gomoku/dialogs/files.h"
#include "ui/gomoku/dialogs/leaderboard.h"
#include "ui/gomoku/dialogs/options.h"
#include "ui/gomoku/graph.h"
#include "ui/gomoku/help.h"
#include "ui/gomoku/match.h"
#include "ui/gomoku/menu_screen.h"
#include "ui/gomoku/words.h"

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

static const struct menu menus[] = {
    { "&Game", game_menu, COUNT_OF(game_menu) },
    { "&Coach", coach_menu, COUNT_OF(coach_menu) },
    { "&Help", screen_help_menu, COUNT_OF(screen_help_menu) },
    { 0 },
};

static const struct control *hints(const struct screen *screen)
{
    static const struct control choosing[] = {
        { ACTION_OPEN, "play" },
        { ACTION_ENDGAMES, "endgames" },
        { ACTION_LEADERBOARD, "leaderboard" },
        { ACTION_MENU, "menu" },
        { ACTION_HELP, "help" },
        { ACTION_QUIT, "quit" },
        { 0 },
    };
    static const struct control playing[] = {
        { ACTION_OPEN, "place" },    { ACTION_UNDO, "undo" }, { ACTION_HINT, "hint" },
        { ACTION_REVIEW, "review" }, { ACTION_NEW, "new" },   { ACTION_MENU, "menu" },
        { ACTION_HELP, "help" },     { ACTION_QUIT, "quit" }, { 0 },
    };

    const struct gomoku_screen *self = (const struct gomoku_screen *)screen;

    return self->choosing ? choosing : self->review ? playback_hints : playing;
}

static void layout(struct screen *screen, struct rect room)
{
    struct gomoku_screen *self = (struct gomoku_screen *)screen;

    if (self->choosing) {
        gomoku_menu_layout(self, room);
    } else {
        goban_layout(self, room);
        (self->review ? graph_layout : sidebar_layout)(self);
    }
}

static void draw(const struct screen *screen, const struct canvas *canvas)
{
    const struct gomoku_screen *self = (const struct gomoku_screen *)screen;

    if (self->choosing) {
        gomoku_menu_draw(self, canvas);
    } else {
        goban_draw(self, canvas);
        (self->review ? graph_draw : sidebar_draw)(self, canvas);
    }
}

static bool can(const struct gomoku_screen *self, enum action action)
{
    const struct gomoku_session *session = &self->session;
    const bool playing = !self->choosing && !self->review;

    switch (action) {
    case ACTION_RESTART:
        return playing && !session->editing;
    case ACTION_BACK:
    case ACTION_SAVE:
        return !self->choosing;
    case ACTION_HINT:
        return playing && gomoku_session_in_play(session) &&
               !gomoku_session_computer_to_move(session);
    case ACTION_REVIEW:
        return playing && session->step_count > 0;
    case ACTION_PLAY_ON:
        return self->review && self->review->game.result == RESULT_NONE;
    case ACTION_UNDO:
        return playing && gomoku_session_can_undo(session);
    case ACTION_REDO:
        return playing && gomoku_session_can_redo(session);
    case ACTION_RESIGN:
    case ACTION_DRAW:
        return playing && gomoku_session_in_play(session);
    case ACTION_SET_UP:
        return playing && session->terms.mode == MODE_SETUP && !session->editing;
    case ACTION_FIGHT:
    case ACTION_SWAP_STONE:
    case ACTION_SWAP_SIDE:
    case ACTION_SWAP_TURN:
    case ACTION_CLEAR:
        return playing && session->editing;
    default:
        return true;
    }
}

static struct menu_state describe(const struct screen *screen, enum action action)
{
    return (struct menu_state){ .disabled = !can((const struct gomoku_screen *)screen, action) };
}

/* Returns whether the action was one that changes the session, and did. */
static bool change_session(struct gomoku_screen *self, enum action action)
{
    struct gomoku_session *session = &self->session;
    const int64_t now = self->screen.app->shell.now;
    struct error error;

    switch (action) {
    case ACTION_RESTART:
        gomoku_session_restart(session);
        return true;
    case ACTION_UNDO:
        return gomoku_session_undo(session, now);
    case ACTION_REDO:
        return gomoku_session_redo(session, now);
    case ACTION_RESIGN:
        return gomoku_session_resign(session, now);
    case ACTION_SET_UP:
        return gomoku_session_edit(session);
    case ACTION_SWAP_SIDE:
        return gomoku_session_swap_side(session);
    case ACTION_SWAP_TURN:
        return gomoku_session_swap_turn(session);
    case ACTION_CLEAR:
        return gomoku_session_clear(session);
    case ACTION_FIGHT:
        if (gomoku_session_fight(session, &error))
            return true;
        screen_notify(&self->screen, "%s", error.text);
        return false;
    default:
        return false;
    }
}

static void act_on_modes(struct gomoku_screen *self, enum action action)
{
    const enum gomoku_mode mode = (enum gomoku_mode)self->screen.grid.cursor_y;

    if (action == ACTION_OPEN || action == ACTION_NEW)
        match_start(self, mode);
    else if (action == ACTION_LEFT || action == ACTION_RIGHT)
        gomoku_menu_adjust(self, mode, action == ACTION_LEFT ? -1 : 1);
    else
        action_move_cursor(action, &self->screen.grid);
}

static void act_on_review(struct gomoku_screen *self, enum action action)
{
    if (playback_act(&self->review->playback, action, self->screen.app->shell.now)) {
        self->review->steered = true;
        review_follow(self->review);
    } else if (action == ACTION_NEW) {
        match_next(self);
    } else if (action == ACTION_BACK) {
        match_show_modes(self);
    } else if (action == ACTION_CLOSE || action == ACTION_PLAY_ON) {
        match_end_review(self, action == ACTION_PLAY_ON);
    }
}

static void act_on_board(struct gomoku_screen *self, enum action action)
{
    struct grid *grid = &self->screen.grid;

    if (action == ACTION_OPEN)
        match_touch(self, (struct gomoku_point){ grid->cursor_x, grid->cursor_y }, false);
    else if (action == ACTION_NEW)
        match_next(self);
    else if (action == ACTION_BACK)
        match_show_modes(self);
    else if (action == ACTION_HINT)
        match_hint(self);
    else if (action == ACTION_REVIEW)
        match_review(self);
    else if (action == ACTION_DRAW)
        match_offer_draw(self);
    else if (action == ACTION_SWAP_STONE)
        self->brush = stone_other(self->brush);
    else if (change_session(self, action))
        match_changed(self);
    else
        action_move_cursor(action, grid);
}

static void act(struct screen *screen, enum action action)
{
    struct gomoku_screen *self = (struct gomoku_screen *)screen;

    switch (action) {
    case ACTION_SAVE:
        gomoku_files_save(self);
        break;
    case ACTION_OPEN_FILE:
        gomoku_files_open(self);
        break;
    case ACTION_ENDGAMES:
        endgames_open(self);
        break;
    case ACTION_LEADERBOARD:
        match_load_records(self);
        leaderboard_open(self, TOP_TEN_UNPLACED);
        break;
    case ACTION_OPTIONS:
        gomoku_options_open(self);
        break;
    default:
        (self->choosing ? act_on_modes : self->review ? act_on_review : act_on_board)(self, action);
    }
}

/* A stone goes down when the button comes up, so that a slip can be dragged off the board. */
static void point(struct screen *screen, const struct event *event)
{
    struct gomoku_screen *self = (struct gomoku_screen *)screen;
    struct gomoku_point at = { 0 };
    const bool on_board = grid_hit(&screen->grid, event->x, event->y, &at.x, &at.y);

    if (self->review) {
        self->review->steered |=
            playback_point(&self->review->playback, event) || graph_point(self, event);
        review_follow(self->review);
        return;
    }
    if (event->type == EVENT_PRESS)
        self->grasp =
            on_board && event->button != EVENT_BUTTON_MIDDLE ? GRASP_ON_BOARD : GRASP_ELSEWHERE;
    if (event->type != EVENT_DRAG && event->button != EVENT_BUTTON_UNKNOWN)
        self->grasp_button = event->button;

    const bool aimed = on_board && self->grasp != GRASP_ELSEWHERE;
    if (aimed)
        grid_set_cursor(&screen->grid, at.x, at.y);
    if (event->type != EVENT_RELEASE)
        return;
    self->grasp = GRASP_NONE;
    if (aimed && !self->choosing)
        match_touch(self, at, self->grasp_button != EVENT_BUTTON_LEFT);
    else if (aimed && self->grasp_button == EVENT_BUTTON_LEFT)
        gomoku_menu_click(self, (enum gomoku_mode)at.y, event->x, event->y);
}

static int64_t tick(struct screen *screen)
{
    return match_tick((struct gomoku_screen *)screen);
}

static void let_go(struct screen *screen)
{
    ((struct gomoku_screen *)screen)->grasp = GRASP_ELSEWHERE;
}

static void leave(struct screen *screen)
{
    struct gomoku_screen *self = (struct gomoku_screen *)screen;

    thinker_stop(&self->opponent);
    if (self->review)
        self->review->playback.playing = false;
    gomoku_session_pause(&self->session, screen->app->shell.now);
}

static void free_screen(struct screen *screen)
{
    struct gomoku_screen *self = (struct gomoku_screen *)screen;
    struct error error;

    if (!gomoku_records_flush(&self->records, &error))
        screen_notify(screen, "%s", error.text);
    thinker_free(&self->opponent);
    thinker_free(&self->adviser);
    free(self->review);
    free(screen);
}

struct screen *gomoku_screen_new(struct app *app, const struct gomoku_start *start)
{
    static const struct screen_ops ops = {
        .title = "Sweepstone: Gomoku",
        .scope = SCOPE_GOMOKU,
        .menus = menus,
        .help_topics = gomoku_help_topics,
        .write_help = gomoku_help_write,
        .write_status = words_write_status,
        .hints = hints,
        .layout = layout,
        .draw = draw,
        .act = act,
        .describe = describe,
        .point = point,
        .tick = tick,
        .let_go = let_go,
        .leave = leave,
        .free = free_screen,
    };
    struct gomoku_screen *self = memory_alloc(1, sizeof *self);

    screen_init(&self->screen, app, &ops);
    if (start->session)
        match_adopt(self, start->session);
    else if (start->menu)
        match_show_modes(self);
    else
        match_start(self, start->mode);
    if (start->review)
        match_review(self);
    return &self->screen;
}
