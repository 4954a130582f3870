/*
 * A viewer is a Minesweeper screen whose session follows the playback instead of the player, so
 * the picture and the odds are the game's own.
 */
#include "ui/mines/replay_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "mines/format/formats.h"
#include "mines/metrics.h"
#include "ui/mines/board/picture.h"
#include "ui/mines/dialogs/files.h"
#include "ui/mines/help.h"
#include "ui/mines/play.h"
#include "ui/playback.h"

enum { STATUS_ROWS = 2, PLAYBACK_WIDTH = 64 };

struct replay_screen {
    struct mines_screen mines;
    struct mines_replay replay;
    struct metrics_line figures;
    struct playback playback;
};

static const struct menu_item replay_menu[] = {
    { "&Play or pause", ACTION_OPEN },
    { "Show the &odds", ACTION_ODDS },
    { "Play on &from here", ACTION_PLAY_ON },
    { 0 },
    { "Ope&n", ACTION_OPEN_FILE },
    { "&Export", ACTION_SAVE },
    { 0 },
    { "&Close", ACTION_CLOSE },
    { "E&xit", ACTION_QUIT },
};

static const struct menu menus[] = {
    { "&Replay", replay_menu, COUNT_OF(replay_menu) },
    { "&Help", screen_help_menu, COUNT_OF(screen_help_menu) },
    { 0 },
};

static int64_t time_of(const void *owner, int step)
{
    return ((const struct mines_session *)owner)->steps[step].time;
}

static int64_t now(const struct replay_screen *self)
{
    return self->mines.screen.app->shell.now;
}

/* Going forwards costs only the new moves; going back plays the game again from its start. */
static void follow(struct replay_screen *self)
{
    struct mines_session *shown = &self->mines.session;
    const struct mines_session *whole = &self->replay.session;
    const int made = self->playback.made;

    if (made != shown->step_count) {
        if (made < shown->step_count)
            mines_session_rewind(shown, whole, made);
        while (shown->step_count < made && mines_session_advance(shown, whole))
            continue;
        if (made > 0)
            mines_screen_go_to(&self->mines, whole->steps[made - 1].move.cell);
        mines_coach_moved(&self->mines.coach, true, now(self));
    }
    shown->watch = (struct stopwatch){ .banked = self->playback.position };
}

static void write_status(const struct screen *screen, struct buffer *text)
{
    const struct replay_screen *self = (const struct replay_screen *)screen;
    const struct mines_replay *replay = &self->replay;
    const char *separator = screen_separator(screen);

    buffer_printf(text, "%s\n", self->figures.text);

    const size_t length = text->length;
    if (self->mines.coach.odds_wanted)
        mines_coach_write(&self->mines.coach, &self->mines.session.game,
                          mines_screen_cursor(&self->mines), text);
    if (text->length > length)
        return;
    buffer_printf(text, "%.1f of %.3f seconds, %s%sMove %d of %d",
                  (double)self->playback.position / 1000, (double)mines_replay_time(replay) / 1000,
                  mines_replay_result(replay), separator, self->playback.made,
                  self->playback.count);
    if (replay->player[0])
        buffer_printf(text, "%s%s", separator, replay->player);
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
    self->mines.view.reserved = STATUS_ROWS;
    mines_view_layout(&self->mines.view, screen, self->mines.session.game.size, room);
    playback_layout(&self->playback, screen, rect_centred(row, min_int(row.w, PLAYBACK_WIDTH), 1));
}

static void draw(const struct screen *screen, const struct canvas *canvas)
{
    const struct replay_screen *self = (const struct replay_screen *)screen;

    picture_draw_game(&self->mines, canvas);
    playback_draw(&self->playback, screen, canvas);
}

static void act(struct screen *screen, enum action action)
{
    struct replay_screen *self = (struct replay_screen *)screen;
    struct app *app = screen->app;

    if (playback_act(&self->playback, action, now(self))) {
        follow(self);
    } else if (action == ACTION_ODDS) {
        self->mines.coach.odds_wanted = !self->mines.coach.odds_wanted;
    } else if (action == ACTION_OPEN_FILE) {
        mines_files_open(app);
    } else if (action == ACTION_SAVE) {
        mines_files_export(screen);
    } else if (action == ACTION_CLOSE) {
        app_pop_screen(app);
    } else if (action == ACTION_PLAY_ON) {
        play_from((struct mines_screen *)app_pop_for_new_game(app), &self->replay.session,
                  self->playback.made);
    }
}

static struct menu_state describe(const struct screen *screen, enum action action)
{
    const struct mines_screen *mines = (const struct mines_screen *)screen;

    return (struct menu_state){
        .ticked = action == ACTION_ODDS && mines->coach.odds_wanted,
        .disabled = action == ACTION_PLAY_ON && mines_game_over(&mines->session.game),
    };
}

/* A click on a cell moves the cursor there, to read its odds. */
static void point(struct screen *screen, const struct event *event)
{
    struct replay_screen *self = (struct replay_screen *)screen;
    int column = 0;
    int row = 0;

    if (playback_point(&self->playback, event))
        follow(self);
    else if (event->type == EVENT_PRESS &&
             grid_hit(&screen->grid, event->x, event->y, &column, &row))
        grid_set_cursor(&screen->grid, column, row);
}

static int64_t tick(struct screen *screen)
{
    struct replay_screen *self = (struct replay_screen *)screen;
    const int64_t next = playback_tick(&self->playback, now(self));

    follow(self);

    int cursor = mines_screen_cursor(&self->mines);
    return sooner(next,
                  mines_coach_tick(&self->mines.coach, &self->mines.session, &cursor, now(self)));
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

    mines_coach_free(&self->mines.coach);
    mines_session_free(&self->mines.session);
    mines_replay_free(&self->replay);
    free(self);
}

struct screen *replay_screen_new(struct app *app)
{
    static const struct screen_ops ops = {
        .title = "Sweepstone: Minesweeper replay",
        .scope = SCOPE_MINES_REPLAY,
        .menus = menus,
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

    screen_init(&self->mines.screen, app, &ops);
    return &self->mines.screen;
}

const struct mines_replay *replay_screen_replay(const struct screen *screen)
{
    return &((const struct replay_screen *)screen)->replay;
}

void replay_screen_open(struct app *app, struct mines_replay *replay)
{
    app_push_screen(app, replay_screen_new(app));

    struct replay_screen *self = (struct replay_screen *)app->screen;
    const struct mines_session *whole = &self->replay.session;
    const struct mines_metrics metrics = mines_metrics_of(&replay->session, 0);

    mines_replay_free(&self->replay);
    self->replay = *replay;
    *replay = (struct mines_replay){ 0 };
    self->figures = mines_metrics_line(&metrics);
    mines_session_rewind(&self->mines.session, whole, 0);
    mines_coach_reset(&self->mines.coach);
    app->screen->grid =
        (struct grid){ .columns = whole->game.size.width, .rows = whole->game.size.height };
    self->playback = playback_of(whole->step_count, time_of, whole);
    playback_act(&self->playback, ACTION_OPEN, now(self));
}

bool replay_screen_open_file(struct app *app, const char *path, struct error *error)
{
    struct mines_replay replay = { 0 };

    if (!formats_load(path, &replay, error))
        return false;
    replay_screen_open(app, &replay);
    return true;
}
