#include "ui/mines/play_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "ui/mines/board/picture.h"
#include "ui/mines/dialogs/files.h"
#include "ui/mines/dialogs/options.h"
#include "ui/mines/dialogs/statistics.h"
#include "ui/mines/help.h"
#include "ui/mines/play.h"
#include "ui/mines/recorder.h"

static const struct menu_item game_menu[] = {
    { "&New game", ACTION_NEW },
    { "&Retry this board", ACTION_RESTART },
    { "Dail&y board", ACTION_DAILY },
    { "&Pause", ACTION_PAUSE },
    { 0 },
    { "&Beginner", ACTION_BEGINNER },
    { "&Intermediate", ACTION_INTERMEDIATE },
    { "&Expert", ACTION_EXPERT },
    { "&Custom", ACTION_CUSTOM },
    { 0 },
    { "No-guess boards", ACTION_NO_GUESS },
    { "M&arks", ACTION_MARKS },
    { "Colo&ur", ACTION_COLOUR },
    { "Soun&d", ACTION_SOUND },
    { 0 },
    { "&Statistics", ACTION_STATISTICS },
    { "&Options", ACTION_OPTIONS },
    { "&Gomoku", ACTION_GOMOKU },
    { "E&xit", ACTION_QUIT },
};

static const struct menu_item file_menu[] = {
    { "&Open a board or replay", ACTION_OPEN_FILE },
    { "&Export", ACTION_SAVE },
};

static const struct menu_item coach_menu[] = {
    { "Hin&t", ACTION_HINT },
    { "Show the &odds", ACTION_ODDS },
    { "&Undo", ACTION_UNDO },
    { "Watch the &replay", ACTION_REVIEW },
};

static const struct menu menus[] = {
    { "&Game", game_menu, COUNT_OF(game_menu) },
    { "&File", file_menu, COUNT_OF(file_menu) },
    { "&Coach", coach_menu, COUNT_OF(coach_menu) },
    { "&Help", screen_help_menu, COUNT_OF(screen_help_menu) },
    { 0 },
};

static const struct control *hints(const struct screen *screen)
{
    static const struct control playing[] = {
        { ACTION_OPEN, "open" }, { ACTION_FLAG, "flag" }, { ACTION_CHORD, "chord" },
        { ACTION_HINT, "hint" }, { ACTION_NEW, "new" },   { ACTION_PAUSE, "pause" },
        { ACTION_MENU, "menu" }, { ACTION_ODDS, "odds" }, { ACTION_UNDO, "undo" },
        { ACTION_HELP, "help" }, { ACTION_QUIT, "quit" }, { 0 },
    };
    static const struct control finished[] = {
        { ACTION_NEW, "new game" }, { ACTION_RESTART, "retry" },
        { ACTION_UNDO, "undo" },    { ACTION_REVIEW, "replay" },
        { ACTION_MENU, "menu" },    { ACTION_HELP, "help" },
        { ACTION_QUIT, "quit" },    { 0 },
    };

    return mines_game_over(&((const struct mines_screen *)screen)->session.game) ? finished
                                                                                 : playing;
}

int mines_screen_cursor(const struct mines_screen *self)
{
    return mines_cell_at(self->session.game.size, self->screen.grid.cursor_x,
                         self->screen.grid.cursor_y);
}

void mines_screen_go_to(struct mines_screen *self, int cell)
{
    const int width = self->session.game.size.width;

    grid_set_cursor(&self->screen.grid, cell % width, cell / width);
}

/* Goes round the board in reading order, forwards or back, to a cell that could be opened. */
static void seek_covered(struct mines_screen *self, int by)
{
    const struct mines_game *game = &self->session.game;
    const int cells = mines_size_cells(game->size);
    int cell = mines_screen_cursor(self);

    for (int tried = 0; tried < cells && !self->session.paused; tried++) {
        cell = (cell + by + cells) % cells;
        if (mines_game_can_open(game, cell)) {
            mines_screen_go_to(self, cell);
            return;
        }
    }
}

static enum mines_level level_of(enum action action)
{
    return (enum mines_level)(action - ACTION_BEGINNER);
}

static void toggle(struct mines_screen *self, const char *name)
{
    struct app *app = self->screen.app;
    const struct settings before = *app->settings;

    app_change(app, name, !setting_get(settings_row(name), &before));
    play_follow_settings(self, &before);
}

static void act(struct screen *screen, enum action action)
{
    struct mines_screen *self = (struct mines_screen *)screen;

    switch (action) {
    case ACTION_NEXT_COVERED:
    case ACTION_PREVIOUS_COVERED:
        seek_covered(self, action == ACTION_NEXT_COVERED ? 1 : -1);
        break;
    case ACTION_OPEN:
        play_move(self, mines_gesture_primary(&self->gesture, &self->session.game,
                                              mines_screen_cursor(self)));
        break;
    case ACTION_FLAG:
    case ACTION_CHORD:
        play_move(self, (struct mines_move){ action == ACTION_FLAG ? MOVE_MARK : MOVE_CHORD,
                                             mines_screen_cursor(self) });
        break;
    case ACTION_FLAG_MODE:
        self->gesture.flag_mode = !self->gesture.flag_mode;
        break;
    case ACTION_NEW:
        play_new(self, NULL);
        break;
    case ACTION_RESTART:
        play_retry(self);
        break;
    case ACTION_REVIEW:
        play_review(self);
        break;
    case ACTION_OPEN_FILE:
        mines_files_open(screen->app);
        break;
    case ACTION_SAVE:
        mines_files_export(screen);
        break;
    case ACTION_DAILY:
        play_daily(self);
        break;
    case ACTION_UNDO:
        play_undo(self);
        break;
    case ACTION_HINT:
    case ACTION_ODDS:
        play_help(self, action == ACTION_ODDS);
        break;
    case ACTION_PAUSE:
        play_pause(self, !self->session.paused);
        break;
    case ACTION_BEGINNER:
    case ACTION_INTERMEDIATE:
    case ACTION_EXPERT:
        play_choose_level(self, level_of(action));
        break;
    case ACTION_CUSTOM:
    case ACTION_OPTIONS:
        mines_options_open(self, action == ACTION_CUSTOM);
        break;
    case ACTION_MARKS:
    case ACTION_NO_GUESS:
        toggle(self, action == ACTION_MARKS ? "marks" : "no-guess");
        break;
    case ACTION_STATISTICS:
        statistics_open(self);
        break;
    default:
        action_move_cursor(action, &screen->grid);
    }
}

static struct menu_state describe(const struct screen *screen, enum action action)
{
    const struct mines_screen *self = (const struct mines_screen *)screen;
    const struct mines_session *session = &self->session;
    const bool over = mines_game_over(&session->game);

    switch (action) {
    case ACTION_BEGINNER:
    case ACTION_INTERMEDIATE:
    case ACTION_EXPERT:
    case ACTION_CUSTOM:
        return (struct menu_state){ .ticked = self->level == level_of(action) };
    case ACTION_PAUSE:
        return (struct menu_state){ .ticked = session->paused, .disabled = over };
    case ACTION_RESTART:
        return (struct menu_state){ .disabled = self->dealer.job.busy };
    case ACTION_MARKS:
        return (struct menu_state){ .ticked = screen->app->settings->marks };
    case ACTION_NO_GUESS:
        return (struct menu_state){ .ticked = screen->app->settings->no_guess };
    case ACTION_HINT:
        return (struct menu_state){ .disabled = over || session->paused };
    case ACTION_ODDS:
        return (struct menu_state){ .ticked = self->coach.odds_wanted,
                                    .disabled = over || session->paused };
    case ACTION_REVIEW:
        return (struct menu_state){ .disabled = !over };
    case ACTION_SAVE:
        return (struct menu_state){ .disabled = !session->game.position.field.laid };
    case ACTION_UNDO:
        return (struct menu_state){ .disabled = !mines_session_can_undo(session) };
    default:
        return (struct menu_state){ 0 };
    }
}

static void point(struct screen *screen, const struct event *event)
{
    static const enum mines_pointer_action actions[] = {
        [EVENT_PRESS] = POINTER_PRESS,
        [EVENT_DRAG] = POINTER_DRAG,
        [EVENT_RELEASE] = POINTER_RELEASE,
    };
    static const enum mines_button buttons[] = {
        [EVENT_BUTTON_LEFT] = MINES_BUTTON_LEFT,
        [EVENT_BUTTON_MIDDLE] = MINES_BUTTON_MIDDLE,
        [EVENT_BUTTON_RIGHT] = MINES_BUTTON_RIGHT,
        [EVENT_BUTTON_UNKNOWN] = MINES_BUTTON_UNKNOWN,
    };
    struct mines_screen *self = (struct mines_screen *)screen;
    const struct mines_game *game = &self->session.game;
    struct mines_pointer pointer = { actions[event->type], buttons[event->button], MINES_NO_CELL };
    struct mines_move move;
    int column = 0;
    int row = 0;

    if (!self->session.paused && grid_hit(&screen->grid, event->x, event->y, &column, &row))
        pointer.cell = mines_cell_at(game->size, column, row);
    self->gesture.click_chords = screen->app->settings->click_chords;

    const bool moved = mines_gesture_feed(&self->gesture, game, pointer, &move);
    const bool in_hand =
        moved || event->type == EVENT_PRESS || mines_gesture_holding(&self->gesture, game);
    if (pointer.cell != MINES_NO_CELL && in_hand && !mines_game_over(game))
        grid_set_cursor(&screen->grid, column, row);
    if (moved)
        play_move(self, move);
}

static int64_t tick(struct screen *screen)
{
    return play_tick((struct mines_screen *)screen);
}

static void let_go(struct screen *screen)
{
    mines_gesture_cancel(&((struct mines_screen *)screen)->gesture);
}

static void leave(struct screen *screen)
{
    struct mines_screen *self = (struct mines_screen *)screen;

    if (self->session.begun || self->session.game.state == MINES_PLAYING)
        play_pause(self, true);
}

static void free_screen(struct screen *screen)
{
    struct mines_screen *self = (struct mines_screen *)screen;
    struct error error;

    if (!mines_records_flush(&self->records, &error))
        screen_notify(screen, "%s", error.text);
    recorder_flush(self);
    mines_coach_free(&self->coach);
    dealer_free(&self->dealer);
    mines_session_free(&self->session);
    free(screen);
}

struct screen *mines_screen_new(struct app *app, const struct mines_start *start)
{
    static const struct screen_ops ops = {
        .title = "Sweepstone: Minesweeper",
        .scope = SCOPE_MINES_PLAY,
        .menus = menus,
        .help_topics = mines_help_topics,
        .write_help = mines_help_write,
        .write_status = picture_write_status,
        .hints = hints,
        .layout = picture_layout,
        .draw = picture_draw,
        .act = act,
        .describe = describe,
        .point = point,
        .tick = tick,
        .let_go = let_go,
        .leave = leave,
        .free = free_screen,
    };
    struct mines_screen *self = memory_alloc(1, sizeof *self);

    screen_init(&self->screen, app, &ops);
    self->level = start->level;
    self->size = start->size;
    if (start->board)
        play_load(self, start->board);
    else if (start->daily)
        play_daily(self);
    else
        play_new(self, start->seeded ? &start->seed : NULL);
    return &self->screen;
}
