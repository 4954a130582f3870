#include "ui/mines/play_screen.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "ui/mines/board/counters.h"
#include "ui/mines/dialogs/glossary.h"
#include "ui/mines/help.h"
#include "ui/mines/menus.h"
#include "ui/mines/play/actions.h"
#include "ui/mines/play/games.h"
#include "ui/mines/play/moves.h"
#include "ui/mines/play/status.h"
#include "ui/mines/side_panel.h"

enum { TENTH_MS = 100 };

/* ZiNi is too slow on a large board to be worked out for every frame. */
struct measured_screen {
    struct play_screen play;
    struct mines_field measured; /* the last finished board */
    struct mines_effort effort;  /* of `measured` */
};

const struct mines_session *mines_screen_session(const struct screen *screen)
{
    return &((const struct play_screen *)screen)->session;
}

static const struct control *hints(const struct screen *screen)
{
    const enum mines_state state = mines_screen_session(screen)->game.state;

    if (state == MINES_LOST)
        return mines_hints_lost;
    return state == MINES_WON ? mines_hints_finished : mines_hints_playing;
}

/* Measures */

static bool shows_live_speed(const struct play_screen *self)
{
    return screen_settings(&self->screen)->live_speed && !self->session.paused &&
           !mines_game_over(&self->session.game);
}

/* Live figures tell of covered cells. Call this before each opening, and before each frame. */
static void note_live_speed(struct play_screen *self)
{
    if (shows_live_speed(self))
        mines_session_exclude(&self->session, UNRANKED_HELPED);
}

static void measure_board(struct measured_screen *self)
{
    const struct mines_field *field = &self->play.session.game.position.field;
    const size_t bytes = (size_t)mines_size_cells(field->size) * sizeof *field->mine;

    if (mines_size_equal(field->size, self->measured.size) &&
        memcmp(field->mine, self->measured.mine, bytes) == 0)
        return;
    mines_field_free(&self->measured);
    self->measured = mines_field_copy(field);
    self->effort = mines_effort_of(field);
}

static struct measures measures_of(const struct play_screen *self)
{
    const int64_t now = screen_now(&self->screen);
    struct measures measures = { .session = &self->session,
                                 .ms = mines_session_time(&self->session, now),
                                 .over = mines_game_over(&self->session.game),
                                 .live = shows_live_speed(self) && self->session.begun,
                                 .effort = ((const struct measured_screen *)self)->effort };

    if (measures.over || measures.live)
        measures.metrics = mines_metrics_of(&self->session, now);
    return measures;
}

/* The figures that the side panel has no room for follow the usual status. */
static void write_status(const struct screen *screen, struct buffer *text)
{
    const struct play_screen *self = (const struct play_screen *)screen;
    const struct measures measures = measures_of(self);

    play_write_status(screen, text);
    if (!(measures.over || measures.live) ||
        side_panel_holds(play_next_layout(self).panel, &measures))
        return;
    if (text->length > 0)
        buffer_add_text(text, measures.over ? "\n" : screen_separator(screen));
    if (measures.over)
        measures_write(&measures, MEASURE_ZINI, MEASURE_CLICK_RATE, text);
    else
        measures_write(&measures, MEASURE_BBBV, MEASURE_ESTIMATE, text);
}

static void show_glossary(struct play_screen *self)
{
    const struct measures measures = measures_of(self);

    glossary_open(&self->screen.app->shell, measures.over ? &measures : NULL);
}

/* A click on a figure of the side panel explains it, and one on those of the status all of them. */
static void explain_at(struct play_screen *self, int x, int y)
{
    const struct measures measures = measures_of(self);
    const struct rect panel = self->layout.panel;

    if (rect_contains(panel, x, y)) {
        const struct measure_words *words =
            side_panel_figure_at(panel, &measures, &self->recent.summary, y);

        if (words)
            screen_notify(&self->screen, "%s: %s", words->label, words->help);
    } else if (measures.over && y >= self->screen.status_top &&
               y < self->screen.status_top + self->screen.status_rows) {
        show_glossary(self);
    }
}

/* Input */

static void act(struct screen *screen, enum action action)
{
    if (action == ACTION_OPEN || action == ACTION_CHORD)
        note_live_speed((struct play_screen *)screen);
    if (action == ACTION_MEASURES)
        show_glossary((struct play_screen *)screen);
    else
        play_act(screen, action);
}

static void point(struct screen *screen, const struct event *event)
{
    struct play_screen *self = (struct play_screen *)screen;
    struct mines_move move;

    if (mines_controls_point(&self->controls, screen, &self->session, event, &move)) {
        note_live_speed(self);
        play_move(self, move);
    } else if (event->type == EVENT_PRESS && event->button == EVENT_BUTTON_LEFT) {
        explain_at(self, event->x, event->y);
    }
}

/* Drawing */

static void layout(struct screen *screen, struct rect room)
{
    struct play_screen *self = (struct play_screen *)screen;

    self->layout = mines_layout_of(screen, self->session.game.size, room, true);
    mines_layout_apply(&self->layout, screen);
    screen_add_hotspot(screen, counters_face(self->layout.counters), ACTION_NEW);
    screen_add_hotspot(screen, mines_flag_button(screen), ACTION_FLAG_MODE);
    if (self->session.paused)
        screen_add_hotspot(screen, screen->grid.area, ACTION_PAUSE);
}

static void draw(const struct screen *screen, const struct canvas *canvas)
{
    const struct play_screen *self = (const struct play_screen *)screen;
    struct minefield_scene scene = minefield_scene_of(&self->session, screen_now(screen));
    const struct measures measures = measures_of(self);

    mines_controls_annotate(&self->controls, screen, &scene);
    if (dealer_searching(&self->dealer) && !self->dealer.daily)
        scene.pressed_cell = self->dealer.first;
    mines_coach_annotate(&self->coach, &scene);
    minefield_draw(&self->layout, &screen->grid, &scene, canvas);
    if (!rect_empty(self->layout.panel))
        side_panel_draw(canvas, self->layout.panel, &measures, &self->recent.summary);
    if (!rect_empty(self->layout.caption))
        side_panel_draw_caption(canvas, self->layout.caption, &measures);
    mines_flag_button_draw(screen, self->controls.gesture.flag_mode, canvas);
}

/* The screen's life */

static void report_failure(void *owner, const char *text, bool urgent)
{
    struct play_screen *self = owner;

    if (urgent || !self->screen.notice.text[0] || self->screen.app->shell.quit)
        screen_notify(&self->screen, "%s", text);
    else
        message_set(&self->pending, "%s", text);
}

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

    play_collect_board(self);
    show_pending(self);
    if (self->session.begun)
        note_live_speed(self);
    if (mines_game_over(&self->session.game))
        measure_board((struct measured_screen *)self);

    const int64_t now = screen_now(screen);
    const int64_t second = mines_session_time(&self->session, now) / 1000;
    int64_t next = mines_session_next_tick(&self->session, now);
    if (second > self->last_tick && next != NEVER)
        app_sound(screen->app, SOUND_TICK);
    self->last_tick = second;
    if (!rect_empty(play_next_layout(self).panel)) {
        recent_tick(&self->recent, &self->session, &self->recorder);
        if (next != NEVER)
            next = now + TENTH_MS - mines_session_time(&self->session, now) % TENTH_MS;
    }
    if (!dealer_searching(&self->dealer)) {
        int cursor = minefield_cursor(&screen->grid);

        next = sooner(next, mines_coach_tick(&self->coach, &self->session, &cursor, now));
        minefield_set_cursor(&screen->grid, cursor);
    }
    return sooner(next, mines_controls_tick(&self->controls, now));
}

static bool busy(const struct screen *screen)
{
    return dealer_searching(&((const struct play_screen *)screen)->dealer);
}

static void let_go(struct screen *screen)
{
    mines_gesture_cancel(&((struct play_screen *)screen)->controls.gesture);
}

static void leave(struct screen *screen)
{
    struct play_screen *self = (struct play_screen *)screen;

    if (self->session.begun || self->session.game.state == MINES_PLAYING)
        play_set_paused(self, true);
}

static void free_screen(struct screen *screen)
{
    struct play_screen *self = (struct play_screen *)screen;

    show_pending(self);
    recorder_close(&self->recorder);
    mines_coach_free(&self->coach);
    mines_controls_reset(&self->controls);
    mines_field_free(&((struct measured_screen *)self)->measured);
    recent_free(&self->recent);
    dealer_free(&self->dealer);
    play_forget_replaced(self);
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
        .describe = play_describe,
        .point = point,
        .tick = tick,
        .busy = busy,
        .let_go = let_go,
        .leave = leave,
        .free = free_screen,
    };
    struct play_screen *self = memory_alloc(1, sizeof(struct measured_screen));

    screen_init(&self->screen, app, &ops);
    self->recorder = (struct recorder){
        .writer = &app->writer, .report = report_failure, .owner = self, .playing = &self->session
    };
    self->dealer.level = start->level;
    self->dealer.size = start->size;
    if (start->board)
        mines_screen_load(&self->screen, start->board);
    else if (start->daily)
        play_daily_game(self);
    else
        play_new_game(self, start->seeded ? &start->seed : NULL);
    return &self->screen;
}
