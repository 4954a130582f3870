#include "ui/mines/replay_screen.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "mines/format/formats.h"
#include "mines/metrics.h"
#include "ui/menus.h"
#include "ui/mines/coach.h"
#include "ui/mines/dialogs/files.h"
#include "ui/mines/help.h"
#include "ui/mines/menus.h"
#include "ui/mines/play_screen.h"
#include "ui/mines/replay/panel.h"
#include "ui/mines/replay/timeline.h"
#include "ui/mines/replay/words.h"
#include "ui/mines/words.h"
#include "ui/playback.h"

enum { WORDS_ROWS = 2, PLAYBACK_WIDTH_MIN = 64 };

/* The job reads the screen's replay, which never changes and outlives it. */
struct reviewing {
    const struct mines_session *session;
    struct review review;
};

struct replay_screen {
    struct screen screen;
    struct mines_replay replay;
    struct mines_session shown;   /* the replay as far as the playback has got */
    struct mines_metrics metrics; /* of `shown` */
    struct mines_layout layout;
    struct mines_coach coach;
    struct playback playback;

    struct job job; /* busy until the review is ready */
    struct review review;
    struct timeline timeline;
    int jumps; /* to the next moment, or if negative the previous, that wait for the review */
};

static int64_t time_of(const void *owner, int step)
{
    return ((const struct mines_session *)owner)->steps[step].time;
}

static bool at_end(const struct replay_screen *self)
{
    return self->playback.made == self->playback.count;
}

/* Only the whole game knows of clicks beside the board, and of time after the last move. */
static void measure(struct replay_screen *self)
{
    self->metrics = mines_metrics_of(at_end(self) ? &self->replay.session : &self->shown, 0);
}

static struct mines_metrics live_metrics(const struct replay_screen *self)
{
    struct mines_metrics metrics = self->metrics;

    if (!at_end(self))
        metrics.time = self->playback.position;
    return metrics;
}

/* Going forwards costs only the new moves; going back plays the game again from its start. */
static void follow(struct replay_screen *self)
{
    struct mines_session *shown = &self->shown;
    const struct mines_session *whole = &self->replay.session;
    const int made = self->playback.made;

    if (made == shown->step_count)
        return;
    if (made < shown->step_count)
        mines_session_rewind(shown, whole, made);
    while (shown->step_count < made && mines_session_advance(shown, whole))
        continue;
    if (made > 0)
        minefield_set_cursor(&self->screen.grid, whole->steps[made - 1].move.cell);
    mines_coach_moved(&self->coach, true, screen_now(&self->screen));
    self->timeline.chosen = TIMELINE_NO_MOMENT;
    measure(self);
}

/* The review */

static void run_review(void *data, const atomic_bool *cancel)
{
    struct reviewing *reviewing = data;

    reviewing->review = review_of(reviewing->session, REVIEW_WORK_DEFAULT, cancel);
}

static void release_review(void *data)
{
    review_free(&((struct reviewing *)data)->review);
    free(data);
}

static void start_review(struct replay_screen *self)
{
    struct reviewing *reviewing = memory_alloc(1, sizeof *reviewing);

    reviewing->session = &self->replay.session;
    self->timeline =
        (struct timeline){ &self->review, &self->playback, .chosen = TIMELINE_NO_MOMENT };
    job_start(&self->job, (struct task){ reviewing, run_review, release_review });
}

/* The moment on show, or NULL. */
static const struct moment *chosen_moment(const struct replay_screen *self)
{
    const int chosen = self->timeline.chosen;

    return chosen == TIMELINE_NO_MOMENT ? NULL : &self->review.moments[chosen];
}

/* Pauses on the position that the player saw, at the instant before the click. */
static void show_moment(struct replay_screen *self, int index)
{
    const struct moment *moment = &self->review.moments[index];

    playback_seek(&self->playback, moment->step);
    self->playback.position = time_of(&self->replay.session, moment->step);
    follow(self);
    self->timeline.chosen = index;
    minefield_set_cursor(&self->screen.grid, moment->cell);
    mines_coach_judge(&self->coach, moment->cell);
}

/* After the last moment comes the end, with the summary, and then the first moment again. */
static void jump(struct replay_screen *self, int direction)
{
    const int next = timeline_neighbour(&self->timeline, direction);

    if (next != TIMELINE_NO_MOMENT) {
        show_moment(self, next);
    } else if (direction > 0 && at_end(self) && self->review.count > 0) {
        show_moment(self, 0);
    } else if (direction > 0) {
        playback_seek(&self->playback, self->playback.count);
        follow(self);
    } else {
        screen_notify(&self->screen, _("There is no earlier mistake"));
    }
}

static void follow_review(struct replay_screen *self)
{
    struct reviewing *done = job_take(&self->job);

    if (done) {
        self->review = done->review;
        free(done);
    }
    while (self->jumps != 0 && !job_busy(&self->job)) {
        const int direction = self->jumps > 0 ? 1 : -1;

        self->jumps -= direction;
        jump(self, direction);
    }
}

/* Drawing */

static void write_progress(const struct replay_screen *self, struct buffer *text)
{
    const char *separator = screen_separator(&self->screen);

    mines_words_progress(&self->replay, self->playback.position, text);
    buffer_add_text(text, separator);
    buffer_printf(text, C_("a click in Minesweeper", "Move %d of %d"), self->playback.made,
                  self->playback.count);
    if (self->replay.session.players)
        buffer_printf(text, "%s%s", separator, self->replay.session.players);
    else if (self->replay.player[0])
        buffer_printf(text, "%s%s", separator, self->replay.player);
    if (job_busy(&self->job) && (at_end(self) || self->jumps != 0)) {
        buffer_printf(text, "\n%s", _("Reviewing the game"));
    } else if (at_end(self)) {
        buffer_add_char(text, '\n');
        replay_words_summary(&self->review, text);
    }
}

/* The board's layout in `room`, less the rows of the playback and the status, and `spare` more. */
static struct mines_layout board_layout(const struct replay_screen *self, struct rect room,
                                        int spare, bool panel)
{
    room.h -= WORDS_ROWS + spare;
    return mines_layout_of(&self->screen, self->shown.game.size, room, panel);
}

/* Without a panel, the figures take a row of the status. */
static bool has_panel(const struct replay_screen *self)
{
    const struct rect whole = self->screen.layer.rect;
    const struct rect room = { 0, 1, whole.w, whole.h - 3 }; /* less the menus, status and hints */

    return !rect_empty(board_layout(self, room, 0, true).panel);
}

static void write_status(const struct screen *screen, struct buffer *text)
{
    const struct replay_screen *self = (const struct replay_screen *)screen;
    const struct mines_coach *coach = &self->coach;
    const struct mines_metrics metrics = live_metrics(self);
    const struct moment *moment = chosen_moment(self);

    if (!has_panel(self)) {
        replay_words_figures(&metrics, text);
        buffer_add_char(text, '\n');
    }

    const size_t length = text->length;
    if (coach->odds_wanted || coach->stage != STAGE_NONE)
        mines_coach_write(coach, &self->shown.game, minefield_cursor(&screen->grid), text);
    if (text->length > length)
        return;
    if (!moment) {
        write_progress(self, text);
        return;
    }
    replay_words_moment(moment, &self->replay.session, text);
    buffer_add_char(text, '\n');
    if (coach->verdict_known)
        replay_words_known(moment, &coach->verdict, self->shown.game.size, text);
    else
        buffer_add_text(text, _("Working out what could be known"));
}

static const struct control *hints(const struct screen *screen)
{
    (void)screen;
    return mines_hints_replay;
}

/* The timeline has lanes of its own where they cost the board nothing. */
static void layout(struct screen *screen, struct rect room)
{
    struct replay_screen *self = (struct replay_screen *)screen;
    const bool panel = has_panel(self);
    const int figures_rows = !panel;
    const struct mines_layout tight = board_layout(self, room, figures_rows, panel);
    const struct mines_layout laned =
        board_layout(self, room, figures_rows + TIMELINE_LANES + 1, panel);
    const bool lanes = room.w >= PLAYBACK_WIDTH_MIN && laned.cells.h == tight.cells.h &&
                       laned.cell_w == tight.cell_w && laned.counters.h == tight.counters.h &&
                       rect_empty(laned.panel) == !panel;
    const struct rect row = rect_row(room, room.h - WORDS_ROWS - figures_rows);

    screen->status_rows = min_int(screen->status_rows, WORDS_ROWS + figures_rows);
    screen->status_top = row.y + 1;
    self->layout = lanes ? laned : tight;
    mines_layout_apply(&self->layout, screen);

    const struct rect above =
        panel ? rect_union(self->layout.inside, self->layout.panel) : self->layout.inside;
    const struct rect bar =
        rect_centred(row, min_int(row.w, max_int(above.w, PLAYBACK_WIDTH_MIN)), 1);

    playback_layout(&self->playback, screen, bar);
    self->timeline.lanes =
        (struct rect){ bar.x, bar.y - TIMELINE_LANES, bar.w, lanes ? TIMELINE_LANES : 0 };
}

/* The coach marks the cell that was safe; a moment adds the certain mine or the best guess. */
static void mark_moment(const struct replay_screen *self, struct minefield_scene *scene)
{
    const struct moment *moment = chosen_moment(self);
    const struct verdict *verdict = &self->coach.verdict;

    if (!moment || !self->coach.verdict_known || self->coach.stage != STAGE_NONE ||
        self->coach.odds_wanted)
        return;
    if (verdict->kind == VERDICT_PROVABLE)
        minefield_scene_mark(scene, moment->cell, TILE_MINE);
    else if (verdict->kind == VERDICT_FORCED)
        minefield_scene_mark(scene, verdict->chose_best ? moment->cell : verdict->best, TILE_GUESS);
}

static void draw(const struct screen *screen, const struct canvas *canvas)
{
    const struct replay_screen *self = (const struct replay_screen *)screen;
    const struct mines_metrics metrics = live_metrics(self);
    const bool counts = !job_busy(&self->job) && rect_empty(self->timeline.lanes);
    struct minefield_scene scene = minefield_scene_of(&self->shown, 0);
    const int64_t seconds = self->playback.position / 1000;

    scene.seconds = seconds < MINES_CLOCK_MAX ? (int)seconds : MINES_CLOCK_MAX;
    mines_coach_annotate(&self->coach, &scene);
    mark_moment(self, &scene);
    minefield_draw(&self->layout, &screen->grid, &scene, canvas);
    if (!rect_empty(self->layout.panel))
        replay_panel_draw(canvas, self->layout.panel, &metrics, counts ? &self->review : NULL);
    playback_draw(&self->playback, screen, canvas);
    if (!job_busy(&self->job))
        timeline_draw(&self->timeline, canvas);
}

/* Input */

static bool export_replay(void *owner, const char *path, struct error *error)
{
    struct replay_screen *self = owner;

    if (!formats_save(&self->replay, path, error))
        return false;
    screen_notify(&self->screen, _("Saved as %s"), path);
    return true;
}

static void act(struct screen *screen, enum action action)
{
    struct replay_screen *self = (struct replay_screen *)screen;
    struct app *app = screen->app;

    if (playback_act(&self->playback, action, screen_now(screen))) {
        self->jumps = 0;
        follow(self);
    } else if (action == ACTION_NEXT_MISTAKE || action == ACTION_PREVIOUS_MISTAKE) {
        self->playback.playing = false;
        self->jumps += action == ACTION_NEXT_MISTAKE ? 1 : -1;
        follow_review(self);
    } else if (action == ACTION_HINT) {
        self->playback.playing = false;
        mines_coach_ask(&self->coach);
    } else if (action == ACTION_ODDS) {
        self->coach.odds_wanted = !self->coach.odds_wanted;
    } else if (action == ACTION_OPEN_FILE) {
        mines_files_open(&app->shell, replay_screen_open_file, app);
    } else if (action == ACTION_SAVE) {
        mines_files_export(&app->shell, export_replay, self);
    } else if (action == ACTION_CLOSE) {
        app_pop_screen(app);
    } else if (action == ACTION_PLAY_ON) {
        mines_screen_play_from(app_pop_for_new_game(app), &self->replay.session,
                               self->playback.made);
    }
}

static struct menu_state describe(const struct screen *screen, enum action action)
{
    const struct replay_screen *self = (const struct replay_screen *)screen;

    return (struct menu_state){
        .ticked = action == ACTION_ODDS && self->coach.odds_wanted,
        .disabled = (action == ACTION_PLAY_ON && mines_game_over(&self->shown.game)) ||
                    (action == ACTION_HINT && self->shown.game.state == MINES_WON),
    };
}

/* A click on a cell moves the cursor there, to read its odds. */
static void point(struct screen *screen, const struct event *event)
{
    struct replay_screen *self = (struct replay_screen *)screen;
    const int cell = minefield_hit(&screen->grid, event);
    const int moment = timeline_hit(&self->timeline, event->x, event->y);

    if (event->type == EVENT_PRESS && event->button == EVENT_BUTTON_LEFT &&
        moment != TIMELINE_NO_MOMENT)
        show_moment(self, moment);
    else if (playback_point(&self->playback, event))
        follow(self);
    else if (event->type == EVENT_PRESS && cell != MINES_NO_CELL)
        minefield_set_cursor(&screen->grid, cell);
}

static int64_t tick(struct screen *screen)
{
    struct replay_screen *self = (struct replay_screen *)screen;
    const int64_t next = playback_tick(&self->playback, screen_now(screen));

    follow(self);
    follow_review(self);

    int cursor = minefield_cursor(&screen->grid);
    const int64_t due = mines_coach_tick(&self->coach, &self->shown, &cursor, screen_now(screen));

    if (cursor != minefield_cursor(&screen->grid))
        minefield_set_cursor(&screen->grid, cursor);
    return sooner(next, due);
}

static void let_go(struct screen *screen)
{
    ((struct replay_screen *)screen)->playback.dragging = false;
}

static void leave(struct screen *screen)
{
    ((struct replay_screen *)screen)->playback.playing = false;
}

static void free_screen(struct screen *screen)
{
    struct replay_screen *self = (struct replay_screen *)screen;

    job_close(&self->job);
    review_free(&self->review);
    mines_coach_free(&self->coach);
    mines_session_free(&self->shown);
    mines_replay_free(&self->replay);
    free(self);
}

void replay_screen_open(struct app *app, struct mines_replay *replay)
{
    static const struct screen_ops ops = {
        .title = N_("Sweepstone: Minesweeper replay"),
        .scope = SCOPE_MINES_REPLAY,
        .menus = mines_replay_menus,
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
    struct replay_screen *self = memory_alloc(1, sizeof *self);
    const struct mines_session *whole = &self->replay.session;

    screen_init(&self->screen, app, &ops);
    self->replay = *replay;
    *replay = (struct mines_replay){ 0 };
    mines_session_rewind(&self->shown, whole, 0);
    self->screen.grid.columns = whole->game.size.width;
    self->screen.grid.rows = whole->game.size.height;
    self->playback = playback_of(whole->step_count, time_of, whole);
    measure(self);
    start_review(self);
    playback_act(&self->playback, ACTION_OPEN, screen_now(&self->screen));
    app_push_screen(app, &self->screen);
    if (self->replay.warning_count > 0)
        screen_notify(&self->screen, "%s", self->replay.warnings[0].text);
}

bool replay_screen_open_file(void *app, const char *path, struct error *error)
{
    struct mines_replay replay = { 0 };

    if (!formats_load(path, &replay, error) || !mines_replay_check_viewing(&replay, path, error)) {
        mines_replay_free(&replay);
        return false;
    }
    if (replay.bare)
        mines_screen_load(app_pop_for_new_game(app), &replay.session.start);
    else
        replay_screen_open(app, &replay);
    mines_replay_free(&replay);
    return true;
}
