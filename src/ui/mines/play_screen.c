#include "ui/mines/play_screen.h"

#include <stdlib.h>
#include <time.h>

#include "base/memory.h"
#include "base/text.h"
#include "mines/format/formats.h"
#include "tui/input/key.h"
#include "tui/widgets/question.h"
#include "ui/dialogs/name_dialog.h"
#include "ui/mines/board/counters.h"
#include "ui/mines/coach.h"
#include "ui/mines/dealer.h"
#include "ui/mines/dialogs/files.h"
#include "ui/mines/dialogs/options.h"
#include "ui/mines/dialogs/statistics.h"
#include "ui/mines/help.h"
#include "ui/mines/menus.h"
#include "ui/mines/replay_screen.h"
#include "ui/mines/words.h"

enum { FLASH_MS = 200, DEAL_WAIT_MS = 50 };

struct play_screen {
    struct screen screen;
    struct mines_session session;
    struct mines_gesture gesture;
    struct minefield board;
    struct mines_coach coach;
    struct dealer dealer;
    struct recorder recorder;
    struct message pending; /* a failure that waits for the status line to be free */
    int flash_cell;         /* the number whose chord was refused */
    int64_t flash_until;
    int64_t last_tick; /* the second that was last sounded */
};

/* Starting games */

static void record_game(struct play_screen *self)
{
    recorder_add_game(&self->recorder, &self->session, screen_now(&self->screen),
                      screen_settings(&self->screen)->name);
}

/* Call before the session is replaced. */
static void abandon_game(struct play_screen *self)
{
    if (!mines_game_over(&self->session.game))
        record_game(self);
    dealer_stop(&self->dealer);
}

/* Call after the session has been replaced. */
static void begin_game(struct play_screen *self)
{
    struct grid *grid = &self->screen.grid;
    const struct mines_size size = self->session.game.size;

    if (grid->columns != size.width || grid->rows != size.height)
        *grid = (struct grid){ .columns = size.width, .rows = size.height };
    mines_session_set_marks(&self->session, screen_settings(&self->screen)->marks);
    if (mines_session_start_cell(&self->session) != MINES_NO_CELL)
        minefield_set_cursor(grid, self->session.first_cell);
    mines_gesture_cancel(&self->gesture);
    mines_coach_reset(&self->coach);
    self->board.yielded = 0;
    self->flash_until = 0;
    self->last_tick = mines_session_time(&self->session, screen_now(&self->screen)) / 1000;
}

/* `seed` may be NULL. */
static void new_game(struct play_screen *self, const uint64_t *seed)
{
    abandon_game(self);
    dealer_new_game(&self->dealer, &self->session, screen_settings(&self->screen), seed);
    begin_game(self);
}

static void set_paused(struct play_screen *self, bool paused)
{
    mines_gesture_cancel(&self->gesture);
    if (paused)
        mines_session_pause(&self->session, screen_now(&self->screen));
    else
        mines_session_resume(&self->session, screen_now(&self->screen));
}

const struct mines_session *mines_screen_session(const struct screen *screen)
{
    return &((const struct play_screen *)screen)->session;
}

void mines_screen_load(struct screen *screen, const struct mines_position *board)
{
    struct play_screen *self = (struct play_screen *)screen;

    abandon_game(self);
    dealer_load(&self->dealer, &self->session, screen_settings(screen), board);
    begin_game(self);
}

void mines_screen_adopt(struct screen *screen, const struct mines_session *session)
{
    struct play_screen *self = (struct play_screen *)screen;

    dealer_stop(&self->dealer);
    dealer_adopt_size(&self->dealer, session->game.size);
    mines_session_free(&self->session);
    self->session = *session;
    set_paused(self, true);
    begin_game(self);
}

void mines_screen_play_from(struct screen *screen, const struct mines_session *recorded, int steps)
{
    struct play_screen *self = (struct play_screen *)screen;

    abandon_game(self);
    mines_session_rewind(&self->session, recorded, steps);
    set_paused(self, false);
    begin_game(self);
    if (steps > 0)
        minefield_set_cursor(&screen->grid, recorded->steps[steps - 1].move.cell);
}

/* Starts a game at `level`, and saves that as the level of later runs. */
static void choose_level(void *owner, enum mines_level level)
{
    struct play_screen *self = owner;

    self->dealer.level = level;
    self->dealer.size = settings_mines_size(screen_settings(&self->screen), level);
    app_change(self->screen.app, "level", (int)level);
    new_game(self, NULL);
}

/* New rules apply at once to a game that is untouched, and otherwise from the next. */
static void follow_settings(void *owner, const struct settings *before)
{
    struct play_screen *self = owner;
    const struct settings *settings = screen_settings(&self->screen);
    const struct mines_game *game = &self->session.game;
    const uint64_t seed = game->seed;

    mines_session_set_marks(&self->session, settings->marks);
    if (settings->first_click == before->first_click && settings->flood == before->flood &&
        settings->win == before->win && settings->no_guess == before->no_guess)
        return;
    if (!game->position.field.laid && self->session.step_count == 0 && !job_busy(&self->dealer.job))
        new_game(self, self->session.excluded == UNRANKED_SEED ? &seed : NULL);
    else if (!self->screen.notice.text[0])
        screen_notify(&self->screen, "The new rules start with the next game.");
}

/* Records */

static void report_failure(void *owner, const char *text, bool urgent)
{
    struct play_screen *self = owner;

    if (urgent || !self->screen.notice.text[0] || self->screen.app->shell.quit)
        screen_notify(&self->screen, "%s", text);
    else
        message_set(&self->pending, "%s", text);
}

static void show_statistics(struct play_screen *self, bool mark_win)
{
    statistics_open(&self->screen.app->shell, (struct statistics_request){
                                                  .recorder = &self->recorder,
                                                  .level = mines_level_of(self->session.game.size),
                                                  .no_guess = self->session.no_guess,
                                                  .mark_win = mark_win,
                                                  .notice = &self->screen.notice,
                                                  .watch = replay_screen_open_file,
                                                  .owner = self->screen.app,
                                              });
}

static void keep_win(void *owner, const char *name, bool show)
{
    struct play_screen *self = owner;

    recorder_add_win(&self->recorder, &self->session, name);
    writer_settle(self->recorder.writer); /* so that the top ten opens with the new row in it */
    if (show)
        show_statistics(self, true);
}

static void discard_win(void *owner)
{
    new_game(owner, NULL);
}

/* Asks for a name if the game that has just been won enters a top ten. */
static void offer_top_ten(struct play_screen *self)
{
    const int place = recorder_place(&self->recorder, &self->session);
    struct message result;

    if (place == TOP_TEN_UNPLACED)
        return;
    message_set(&result, "%s in %s seconds",
                mines_level_titles[mines_level_of(self->session.game.size)],
                text_seconds(mines_session_time(&self->session, 0)).text);
    name_dialog_open(self->screen.app, (struct name_request){ result.text, place, keep_win,
                                                              discard_win, self, NULL });
}

/* Moves */

static void apply_move(struct play_screen *self, struct mines_move move)
{
    const int64_t now = screen_now(&self->screen);
    const enum mines_outcome outcome = mines_session_play(&self->session, move, now);

    if (outcome == OUTCOME_ILLEGAL)
        return;
    screen_clear_notice(&self->screen);
    if (outcome >= OUTCOME_MARKED)
        mines_coach_moved(&self->coach, outcome > OUTCOME_MARKED, now);
    self->flash_cell = move.cell;
    self->flash_until = outcome == OUTCOME_REFUSED ? now + FLASH_MS : 0;
    if (outcome < OUTCOME_WON)
        return;
    record_game(self);
    app_sound(self->screen.app, outcome == OUTCOME_WON ? SOUND_WIN : SOUND_LOSS);
    if (outcome == OUTCOME_WON)
        offer_top_ten(self);
}

/* Takes a no-guess board that has been found, and plays the moves that waited for it. */
static void collect_board(struct play_screen *self)
{
    dealer_collect(&self->dealer, &self->session);
    for (struct mines_move move; dealer_next_move(&self->dealer, &move);) {
        /* A click on a cell that an earlier queued move has opened is a click on a number. */
        if (move.kind == MOVE_OPEN && mines_game_is_open(&self->session.game, move.cell) &&
            screen_settings(&self->screen)->click_chords)
            move.kind = MOVE_CHORD;
        apply_move(self, move);
    }
}

/* Waits briefly, so that input that has already arrived lands on the finished board. */
static void await_board(struct play_screen *self)
{
    job_wait(&self->dealer.job, now_ms() + DEAL_WAIT_MS);
    self->screen.app->shell.now = now_ms(); /* the wait is not playing time */
    collect_board(self);
}

static void play_move(struct play_screen *self, struct mines_move move)
{
    const bool was_searching = job_busy(&self->dealer.job);

    if (!dealer_hold(&self->dealer, &self->session, move))
        apply_move(self, move);
    else if (!was_searching)
        await_board(self);
}

static void daily_game(struct play_screen *self)
{
    abandon_game(self);
    dealer_daily(&self->dealer, &self->session, screen_settings(&self->screen));
    begin_game(self);
    minefield_set_cursor(&self->screen.grid, self->dealer.first);
    await_board(self);
}

static void allow_guesses(void *owner)
{
    struct play_screen *self = owner;

    mines_session_allow_guesses(&self->session);
    play_move(self, (struct mines_move){ MOVE_OPEN, self->dealer.first });
}

/* After a failed search, asks whether to play an ordinary board, once no menu or dialog is open. */
static void offer_guesses(struct play_screen *self)
{
    struct shell *shell = &self->screen.app->shell;

    if (!self->dealer.failed || shell->top != &self->screen.layer)
        return;
    self->dealer.failed = false;
    minefield_set_cursor(&self->screen.grid, self->dealer.first);
    question_ask(shell, "No-guess board",
                 "No board that needs no guess was found with this many mines. Play an ordinary "
                 "one, which may need guesses?",
                 "&Yes, play it", "&No", allow_guesses, self);
}

/* Actions */

/* The replay borrows the session's memory. */
static struct mines_replay replay_of(const struct play_screen *self)
{
    return mines_replay_of(&self->session, screen_now(&self->screen),
                           screen_settings(&self->screen)->name, time(NULL));
}

static void watch_replay(struct play_screen *self)
{
    struct mines_replay replay = replay_of(self);

    replay.session = mines_session_copy(&replay.session);
    replay_screen_open(self->screen.app, &replay);
}

/* The file shows where the mines are, so exporting a game in play makes it unranked. */
static bool export_game(void *owner, const char *path, struct error *error)
{
    struct play_screen *self = owner;
    const struct mines_replay replay = replay_of(self);

    if (!formats_save(&replay, path, error))
        return false;
    screen_notify(&self->screen, "Saved as %s", path);
    if (!mines_game_over(&self->session.game))
        mines_session_exclude(&self->session, UNRANKED_HELPED);
    return true;
}

/* Moves the cursor to the next cell that could be opened; `by` is 1 or -1. It wraps around. */
static void seek_covered(struct play_screen *self, int by)
{
    const struct mines_game *game = &self->session.game;
    const int cells = mines_size_cells(game->size);
    int cell = minefield_cursor(&self->screen.grid);

    for (int tried = 0; tried < cells && !self->session.paused; tried++) {
        cell = (cell + by + cells) % cells;
        if (mines_game_can_open(game, cell)) {
            minefield_set_cursor(&self->screen.grid, cell);
            return;
        }
    }
}

static enum mines_level level_of(enum action action)
{
    return (enum mines_level)(action - ACTION_BEGINNER);
}

static void toggle(struct play_screen *self, const char *name)
{
    struct app *app = self->screen.app;
    const struct settings before = *app->settings;

    app_change(app, name, !setting_get(settings_row(name), &before));
    follow_settings(self, &before);
}

static void act(struct screen *screen, enum action action)
{
    struct play_screen *self = (struct play_screen *)screen;
    struct app *app = screen->app;
    const int cursor = minefield_cursor(&screen->grid);

    switch (action) {
    case ACTION_NEXT_COVERED:
    case ACTION_PREVIOUS_COVERED:
        seek_covered(self, action == ACTION_NEXT_COVERED ? 1 : -1);
        break;
    case ACTION_OPEN:
        play_move(self, mines_gesture_primary(&self->gesture, &self->session.game, cursor));
        break;
    case ACTION_FLAG:
    case ACTION_CHORD:
        play_move(self,
                  (struct mines_move){ action == ACTION_FLAG ? MOVE_MARK : MOVE_CHORD, cursor });
        break;
    case ACTION_FLAG_MODE:
        self->gesture.flag_mode = !self->gesture.flag_mode;
        break;
    case ACTION_NEW:
        new_game(self, NULL);
        break;
    case ACTION_RESTART:
        abandon_game(self);
        mines_session_retry(&self->session);
        begin_game(self);
        break;
    case ACTION_REVIEW:
        watch_replay(self);
        break;
    case ACTION_OPEN_FILE:
        mines_files_open(&app->shell, replay_screen_open_file, app);
        break;
    case ACTION_SAVE:
        mines_files_export(&app->shell, export_game, self);
        break;
    case ACTION_DAILY:
        daily_game(self);
        break;
    case ACTION_UNDO:
        mines_gesture_cancel(&self->gesture);
        if (mines_session_undo(&self->session, screen_now(screen)))
            mines_coach_moved(&self->coach, true, screen_now(screen));
        break;
    case ACTION_HINT:
        mines_session_exclude(&self->session, UNRANKED_HELPED);
        mines_coach_ask(&self->coach);
        break;
    case ACTION_ODDS:
        mines_session_exclude(&self->session, UNRANKED_HELPED);
        self->coach.odds_wanted = !self->coach.odds_wanted;
        break;
    case ACTION_PAUSE:
        set_paused(self, !self->session.paused);
        break;
    case ACTION_BEGINNER:
    case ACTION_INTERMEDIATE:
    case ACTION_EXPERT:
        choose_level(self, level_of(action));
        break;
    case ACTION_CUSTOM:
    case ACTION_OPTIONS:
        mines_options_open(app, (struct mines_options_request){
                                    self->dealer.level, self->dealer.size, action == ACTION_CUSTOM,
                                    choose_level, follow_settings, self });
        break;
    case ACTION_MARKS:
    case ACTION_NO_GUESS:
        toggle(self, action == ACTION_MARKS ? "marks" : "no-guess");
        break;
    case ACTION_STATISTICS:
        show_statistics(self, false);
        break;
    default:
        action_move_cursor(action, &screen->grid);
    }
}

static struct menu_state describe(const struct screen *screen, enum action action)
{
    const struct play_screen *self = (const struct play_screen *)screen;
    const struct mines_session *session = &self->session;
    const bool over = mines_game_over(&session->game);

    switch (action) {
    case ACTION_BEGINNER:
    case ACTION_INTERMEDIATE:
    case ACTION_EXPERT:
    case ACTION_CUSTOM:
        return (struct menu_state){ .ticked = self->dealer.level == level_of(action) };
    case ACTION_PAUSE:
        return (struct menu_state){ .ticked = session->paused, .disabled = over };
    case ACTION_RESTART:
        return (struct menu_state){ .disabled = job_busy(&self->dealer.job) };
    case ACTION_MARKS:
        return (struct menu_state){ .ticked = screen_settings(screen)->marks };
    case ACTION_NO_GUESS:
        return (struct menu_state){ .ticked = screen_settings(screen)->no_guess };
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

static const struct control *hints(const struct screen *screen)
{
    return mines_game_over(&mines_screen_session(screen)->game) ? mines_hints_finished
                                                                : mines_hints_playing;
}

static void point(struct screen *screen, const struct event *event)
{
    struct play_screen *self = (struct play_screen *)screen;
    struct mines_move move;

    self->gesture.click_chords = screen_settings(screen)->click_chords;
    if (minefield_point(&screen->grid, &self->gesture, &self->session, event, &move))
        play_move(self, move);
}

/* Drawing */

static void layout(struct screen *screen, struct rect room)
{
    struct play_screen *self = (struct play_screen *)screen;
    const bool over = mines_game_over(&self->session.game);

    /* After a game the key hints must stay visible, so tall counters shrink for the metrics. */
    self->board.steady =
        self->session.step_count > 0 && !(over && self->board.counters.h == COUNTERS_TALL);
    minefield_layout(&self->board, screen, self->session.game.size, room);
    screen_add_hotspot(screen, counters_face(self->board.counters), ACTION_NEW);
    screen_add_hotspot(screen, mines_flag_button(screen), ACTION_FLAG_MODE);
    if (self->session.paused)
        screen_add_hotspot(screen, screen->grid.area, ACTION_PAUSE);
}

static void draw(const struct screen *screen, const struct canvas *canvas)
{
    const struct play_screen *self = (const struct play_screen *)screen;
    struct minefield_scene scene = minefield_scene_of(&self->session, screen_now(screen));

    scene.gesture = &self->gesture;
    scene.face_pressed = screen_holding(screen, ACTION_NEW);
    if (self->flash_until > screen_now(screen))
        scene.flash_cell = self->flash_cell;
    if (self->dealer.queued > self->dealer.played)
        scene.pressed_cell = self->dealer.queue[0].cell;
    mines_coach_annotate(&self->coach, &scene);
    minefield_draw(&self->board, &screen->grid, &scene, canvas);
    mines_flag_button_draw(screen, self->gesture.flag_mode, canvas);
}

/* In play, the coach's text or a notice takes the place of the usual line. */
static void write_status(const struct screen *screen, struct buffer *text)
{
    const struct play_screen *self = (const struct play_screen *)screen;
    const struct mines_session *session = &self->session;
    const struct settings *settings = screen_settings(screen);
    const bool over = mines_game_over(&session->game);

    if (session->paused) {
        const struct key_label key = screen_key(screen, ACTION_PAUSE);
        const bool has_key = keymap_first_key(&settings->keymap, ACTION_PAUSE) != K_NONE;

        mines_words_paused(has_key ? key.text : NULL, settings->mouse, text);
        return;
    }
    if (session->game.state == MINES_LOST)
        buffer_add_text(text, self->coach.verdict_known ? "Game over. " : "Game over");
    mines_coach_write(&self->coach, &session->game, minefield_cursor(&screen->grid), text);
    if (text->length == 0 && (over || !screen->notice.text[0]))
        mines_words_state(session, job_busy(&self->dealer.job), screen_separator(screen), text);
    if (over) {
        const struct mines_metrics metrics = mines_metrics_of(session, 0);

        buffer_add_char(text, '\n');
        mines_words_metrics(&metrics, text);
    }
}

/* The screen's life */

static void show_pending(struct play_screen *self)
{
    const struct message pending = self->pending;

    self->pending.text[0] = '\0';
    if (pending.text[0])
        report_failure(self, pending.text, false);
}

static int64_t tick(struct screen *screen)
{
    struct play_screen *self = (struct play_screen *)screen;
    const int64_t now = screen_now(screen);

    collect_board(self);
    offer_guesses(self);
    show_pending(self);

    const int64_t second = mines_session_time(&self->session, now) / 1000;
    int64_t next = mines_session_next_tick(&self->session, now);
    if (second > self->last_tick && next != NEVER)
        app_sound(screen->app, SOUND_TICK);
    self->last_tick = second;
    if (!job_busy(&self->dealer.job)) {
        int cursor = minefield_cursor(&screen->grid);

        next = sooner(next, mines_coach_tick(&self->coach, &self->session, &cursor, now));
        minefield_set_cursor(&screen->grid, cursor);
    }
    return sooner(next, self->flash_until > now ? self->flash_until : NEVER);
}

static void let_go(struct screen *screen)
{
    mines_gesture_cancel(&((struct play_screen *)screen)->gesture);
}

static void leave(struct screen *screen)
{
    struct play_screen *self = (struct play_screen *)screen;

    if (self->session.begun || self->session.game.state == MINES_PLAYING)
        set_paused(self, true);
}

static void free_screen(struct screen *screen)
{
    struct play_screen *self = (struct play_screen *)screen;

    show_pending(self);
    recorder_close(&self->recorder);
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
        .menus = mines_menus,
        .help_topics = mines_help_topics,
        .write_help = mines_help_write,
        .write_status = write_status,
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
    struct play_screen *self = memory_alloc(1, sizeof *self);

    screen_init(&self->screen, app, &ops);
    self->recorder =
        (struct recorder){ .writer = &app->writer, .report = report_failure, .owner = self };
    self->dealer.level = start->level;
    self->dealer.size = start->size;
    if (start->board)
        mines_screen_load(&self->screen, start->board);
    else if (start->daily)
        daily_game(self);
    else
        new_game(self, start->seeded ? &start->seed : NULL);
    return &self->screen;
}
