#include "ui/mines/replay_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "mines/format/formats.h"
#include "mines/metrics.h"
#include "ui/menus.h"
#include "ui/mines/coach.h"
#include "ui/mines/dialogs/files.h"
#include "ui/mines/help.h"
#include "ui/mines/play_screen.h"
#include "ui/mines/words.h"
#include "ui/playback.h"

enum { STATUS_ROWS = 2, PLAYBACK_WIDTH = 64 };

struct replay_screen {
    struct screen screen;
    struct mines_replay replay;
    struct mines_metrics metrics; /* of the whole game */
    struct mines_session shown;   /* the replay as far as the playback has got */
    struct mines_layout layout;
    struct mines_coach coach;
    struct playback playback;
};

static int64_t time_of(const void *owner, int step)
{
    return ((const struct mines_session *)owner)->steps[step].time;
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
}

static void write_status(const struct screen *screen, struct buffer *text)
{
    const struct replay_screen *self = (const struct replay_screen *)screen;
    const char *separator = screen_separator(screen);

    mines_words_metrics(&self->metrics, text);
    buffer_add_char(text, '\n');

    const size_t length = text->length;
    if (self->coach.odds_wanted)
        mines_coach_write(&self->coach, &self->shown.game, minefield_cursor(&screen->grid), text);
    if (text->length > length)
        return;
    mines_words_progress(&self->replay, self->playback.position, text);
    buffer_printf(text, "%sMove %d of %d", separator, self->playback.made, self->playback.count);
    if (self->replay.session.players)
        buffer_printf(text, "%s%s", separator, self->replay.session.players);
    else if (self->replay.player[0])
        buffer_printf(text, "%s%s", separator, self->replay.player);
}

static const struct control *hints(const struct screen *screen)
{
    (void)screen;
    return playback_hints;
}

static void layout(struct screen *screen, struct rect room)
{
    struct replay_screen *self = (struct replay_screen *)screen;
    const struct rect row = rect_row(room, room.h - STATUS_ROWS);

    screen->status_rows = min_int(screen->status_rows, STATUS_ROWS);
    screen->status_top = row.y + 1;
    room.h -= STATUS_ROWS;
    self->layout = mines_layout_of(screen, self->shown.game.size, room, false);
    mines_layout_apply(&self->layout, screen);
    playback_layout(&self->playback, screen, rect_centred(row, min_int(row.w, PLAYBACK_WIDTH), 1));
}

static void draw(const struct screen *screen, const struct canvas *canvas)
{
    const struct replay_screen *self = (const struct replay_screen *)screen;
    struct minefield_scene scene = minefield_scene_of(&self->shown, 0);
    const int64_t seconds = self->playback.position / 1000;

    scene.seconds = seconds < MINES_CLOCK_MAX ? (int)seconds : MINES_CLOCK_MAX;
    mines_coach_annotate(&self->coach, &scene);
    minefield_draw(&self->layout, &screen->grid, &scene, canvas);
    playback_draw(&self->playback, screen, canvas);
}

static bool export_replay(void *owner, const char *path, struct error *error)
{
    struct replay_screen *self = owner;

    if (!formats_save(&self->replay, path, error))
        return false;
    screen_notify(&self->screen, "Saved as %s", path);
    return true;
}

static void act(struct screen *screen, enum action action)
{
    struct replay_screen *self = (struct replay_screen *)screen;
    struct app *app = screen->app;

    if (playback_act(&self->playback, action, screen_now(screen))) {
        follow(self);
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
        .disabled = action == ACTION_PLAY_ON && mines_game_over(&self->shown.game),
    };
}

/* A click on a cell moves the cursor there, to read its odds. */
static void point(struct screen *screen, const struct event *event)
{
    struct replay_screen *self = (struct replay_screen *)screen;
    const int cell = minefield_hit(&screen->grid, event);

    if (playback_point(&self->playback, event))
        follow(self);
    else if (event->type == EVENT_PRESS && cell != MINES_NO_CELL)
        minefield_set_cursor(&screen->grid, cell);
}

static int64_t tick(struct screen *screen)
{
    struct replay_screen *self = (struct replay_screen *)screen;
    const int64_t next = playback_tick(&self->playback, screen_now(screen));

    follow(self);

    int cursor = minefield_cursor(&screen->grid);
    return sooner(next, mines_coach_tick(&self->coach, &self->shown, &cursor, screen_now(screen)));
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

    mines_coach_free(&self->coach);
    mines_session_free(&self->shown);
    mines_replay_free(&self->replay);
    free(self);
}

void replay_screen_open(struct app *app, struct mines_replay *replay)
{
    static const struct screen_ops ops = {
        .title = "Sweepstone: Minesweeper replay",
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
    self->metrics = mines_metrics_of(whole, 0);
    mines_session_rewind(&self->shown, whole, 0);
    self->screen.grid.columns = whole->game.size.width;
    self->screen.grid.rows = whole->game.size.height;
    self->playback = playback_of(whole->step_count, time_of, whole);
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
