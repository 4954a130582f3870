#include "ui/mines/play_screen.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "ui/mines/board/counters.h"
#include "ui/mines/help.h"
#include "ui/mines/menus.h"
#include "ui/mines/play/actions.h"
#include "ui/mines/play/figures.h"
#include "ui/mines/play/games.h"
#include "ui/mines/play/moves.h"
#include "ui/mines/play/status.h"
#include "ui/mines/side_panel.h"

enum { TENTH_MS = 100 };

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

static void point(struct screen *screen, const struct event *event)
{
    struct play_screen *self = (struct play_screen *)screen;
    struct mines_move move;

    if (mines_controls_point(&self->controls, screen, &self->session, event, &move)) {
        play_note_live_speed(self);
        play_move(self, move);
    } else if (event->type == EVENT_PRESS && event->button == EVENT_BUTTON_LEFT) {
        play_explain_at(self, event->x, event->y);
    }
}

static bool hover(struct screen *screen, int x, int y)
{
    struct play_screen *self = (struct play_screen *)screen;
    const struct measure_words *before = self->pointed;

    self->pointed = play_figure_at(self, x, y);
    return self->pointed != before;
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
    const struct measures measures = play_measures(self);
    const struct rect margin = play_margin(self, &self->layout);

    mines_controls_annotate(&self->controls, screen, &scene);
    if (dealer_searching(&self->dealer) && !self->dealer.daily)
        scene.pressed_cell = self->dealer.first;
    mines_coach_annotate(&self->coach, &scene);
    minefield_draw(&self->layout, &screen->grid, &scene, canvas);
    if (!rect_empty(self->layout.panel))
        side_panel_draw(canvas, self->layout.panel, &measures, &self->recent.summary);
    if (!rect_empty(margin))
        side_panel_draw_margin(canvas, margin, &measures);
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
        play_note_live_speed(self);
    play_measure_board(self);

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
    struct play_screen *self = (struct play_screen *)screen;

    self->pointed = NULL;
    mines_gesture_cancel(&self->controls.gesture);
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
    mines_field_free(&self->measured);
    recent_free(&self->recent);
    dealer_free(&self->dealer);
    play_forget_replaced(self);
    mines_session_free(&self->session);
    free(screen);
}

struct screen *mines_screen_new(struct app *app, const struct mines_start *start)
{
    static const struct screen_ops ops = {
        .title = N_("Sweepstone: Minesweeper"),
        .scope = SCOPE_MINES_PLAY,
        .menus = mines_menus,
        .help_topics = mines_help_topics,
        .write_help = mines_help_write,
        .write_status = play_write_status,
        .hints = hints,
        .layout = layout,
        .draw = draw,
        .act = play_act,
        .describe = play_describe,
        .point = point,
        .hover = hover,
        .tick = tick,
        .busy = busy,
        .let_go = let_go,
        .leave = leave,
        .free = free_screen,
    };
    struct play_screen *self = memory_alloc(1, sizeof *self);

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
