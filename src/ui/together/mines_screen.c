#include "ui/together/mines_screen.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "mines/format/formats.h"
#include "ui/mines/board/counters.h"
#include "ui/mines/dialogs/files.h"
#include "ui/mines/help.h"
#include "ui/mines/menus.h"
#include "ui/mines/replay_screen.h"
#include "ui/together/mines/keep.h"
#include "ui/together/mines/standings.h"
#include "ui/together/mines/status.h"

enum { CURSOR_MS = 30 }; /* the least time between two reports of the cursor */

_Static_assert((int)PLAYER_TINTS == (int)TABLE_PLAYERS_MAX, "every player needs a colour");

/* Following the game */

static void note_board(struct mines_table *self)
{
    const struct mines_session *board = mines_table_board(self);
    const struct table_hand *hand = mines_table_hand(self, self->followed);

    mines_game_free(&self->seen);
    self->seen = mines_game_copy(&board->game);
    self->seen_steps = board->step_count;
    self->seen_hits = hand ? hand->hits : 0;
}

static void follow(struct mines_table *self, int seat)
{
    const struct table_hand *hand = mines_table_hand(self, seat);

    if (!hand)
        return;
    self->followed = seat;
    note_board(self);
    mines_controls_reset(&self->controls);
    mines_coach_reset(&self->coach);
    minefield_set_cursor(
        &self->frame.screen.grid,
        hand->cursor != MINES_NO_CELL ? hand->cursor : mines_table_board(self)->steps[0].move.cell);
}

/* The first seat after the one on show that plays in this round. */
static int next_seat(const struct mines_table *self)
{
    int seat = self->followed;

    for (int tried = 0; tried < TABLE_PLAYERS_MAX; tried++) {
        seat = (seat + 1) % TABLE_PLAYERS_MAX;
        if (mines_table_hand(self, seat))
            break;
    }
    return seat;
}

/* A watcher stays with the player of the round before. */
static void begin_round(struct mines_table *self)
{
    const int own = self->frame.client->seat;

    self->round = mines_table_of(self)->round;
    self->sent_cursor = MINES_NO_CELL;
    screen_clear_notice(&self->frame.screen);
    follow(self, mines_table_hand(self, own)              ? own
                 : mines_table_hand(self, self->followed) ? self->followed
                                                          : next_seat(self));
}

/* Answers the latest move on the board on show, whoever made it. */
static void answer_move(struct mines_table *self)
{
    struct screen *screen = &self->frame.screen;
    const struct mines_session *board = mines_table_board(self);
    const struct mines_step step = board->steps[board->step_count - 1];
    const int mover = mines_table_is_race(self) ? self->followed : mines_table_of(self)->last_mover;
    const bool own = mover == self->frame.client->seat;
    const bool hit = mines_table_hand(self, self->followed)->hits > self->seen_hits;

    mines_controls_prepare(&self->controls, screen, &self->seen);
    if (own || step.outcome != OUTCOME_REFUSED)
        mines_controls_answer(&self->controls, &board->game, step.move.cell, step.outcome,
                              screen_now(screen));
    mines_coach_moved(&self->coach, true, screen_now(screen));
    if (hit || step.outcome >= OUTCOME_WON) {
        app_sound(screen->app, step.outcome == OUTCOME_WON ? SOUND_WIN : SOUND_LOSS);
        screen_clear_notice(screen);
    }
    if (!own && !mines_table_playing(self))
        grid_reveal(&screen->grid, step.move.cell % screen->grid.columns,
                    step.move.cell / screen->grid.columns);
    note_board(self);
}

/* Tells the others on a shared board where the cursor is. Returns when next to be called. */
static int64_t send_cursor(struct mines_table *self, int64_t now)
{
    struct table_client *client = self->frame.client;
    const int cursor = minefield_cursor(&self->frame.screen.grid);

    if (client->state != CLIENT_SEATED)
        self->sent_cursor = MINES_NO_CELL;
    if (client->state != CLIENT_SEATED || mines_table_is_race(self) || !mines_table_playing(self) ||
        self->time < 0 || cursor == self->sent_cursor)
        return NEVER;
    if (now < self->cursor_due)
        return self->cursor_due;
    table_client_act(client, VERB_CURSOR, cursor, 0, now);
    self->sent_cursor = cursor;
    self->cursor_due = now + CURSOR_MS;
    return NEVER;
}

/* When a number that counts the seconds up to or from `time` on the round's clock next changes. */
static int64_t next_second(const struct mines_table *self, int64_t time, int64_t now)
{
    return now + 1000 - ((self->time - time) % 1000 + 1000) % 1000;
}

/* Reads the round's clock, and returns when the screen's clock or a freeze next changes. */
static int64_t run_clock(struct mines_table *self, int64_t now)
{
    const int64_t before = next_second(self, 0, self->time);

    if (self->frame.link_ended || table_phase(mines_table_of(self)) != PHASE_PLAYING)
        return NEVER;
    self->time = table_client_time(self->frame.client, now);
    if (self->time >= before && mines_table_playing(self))
        app_sound(self->frame.screen.app, SOUND_TICK);

    int64_t next = next_second(self, 0, now);
    for (int seat = 0; seat < TABLE_PLAYERS_MAX; seat++) {
        if (mines_table_frozen(self, seat))
            next = sooner(next, next_second(self, mines_table_hand(self, seat)->frozen_until, now));
    }
    return next;
}

/* Watchers may ask at any time, and players once the round is over. */
static bool may_coach(const struct mines_table *self)
{
    return mines_table_of(self)->started && !mines_table_countdown(self) &&
           !mines_game_over(&mines_table_board(self)->game) &&
           (self->frame.client->seat >= TABLE_PLAYERS_MAX || mines_table_round_over(self));
}

static int64_t run_coach(struct mines_table *self, int64_t now)
{
    struct grid *grid = &self->frame.screen.grid;
    int cursor = minefield_cursor(grid);

    if (!may_coach(self)) {
        mines_coach_reset(&self->coach);
        return NEVER;
    }

    const int64_t next = mines_coach_tick(&self->coach, mines_table_board(self), &cursor, now);
    minefield_set_cursor(grid, cursor);
    return next;
}

static int64_t tick(struct screen *screen)
{
    struct mines_table *self = (struct mines_table *)screen;
    const struct table *table = mines_table_of(self);
    const int64_t now = screen_now(screen);

    self->frame.just_ended = false;
    if (table->started && table->round != self->round) {
        self->time = table_client_time(self->frame.client, now);
        begin_round(self);
    } else if (table->started && mines_table_board(self)->step_count != self->seen_steps) {
        answer_move(self);
    }

    int64_t next = run_clock(self, now);
    next = sooner(next, run_coach(self, now));
    next = sooner(next, send_cursor(self, now));
    return sooner(next, mines_controls_tick(&self->controls, now));
}

/* Keys and the mouse */

static bool may_move(const struct mines_table *self)
{
    return mines_table_playing(self) && !mines_table_countdown(self) &&
           !mines_table_frozen(self, self->frame.client->seat);
}

static bool may_follow(const struct mines_table *self)
{
    return mines_table_is_race(self) && mines_table_of(self)->started && !mines_table_playing(self);
}

static void play(struct mines_table *self, struct mines_move move)
{
    struct table_screen *frame = &self->frame;

    screen_clear_notice(&frame->screen);
    table_screen_report(frame, table_client_play(frame->client, move, screen_now(&frame->screen)));
}

/* A second press, before the referee has answered the first, asks for nothing. */
static void start_round(struct mines_table *self)
{
    if (table_client_settled(self->frame.client))
        table_screen_ask(&self->frame, VERB_BEGIN, 0, 0);
}

/* A shared board is kept as the player's own, and a racer's board as that racer's. */
static struct mines_replay replay_on_show(const struct mines_table *self)
{
    return mines_table_replay(self, mines_table_is_race(self) ? self->followed
                                                              : self->frame.client->seat);
}

/* A new round may have begun while the dialog was open. */
static bool export_game(void *owner, const char *path, struct error *error)
{
    struct mines_table *self = owner;

    if (!mines_table_round_over(self))
        return error_set(error, _("The next round has begun."));

    struct mines_replay replay = replay_on_show(self);
    const bool saved = formats_save(&replay, path, error);

    if (saved)
        screen_notify(&self->frame.screen, _("Saved as %s"), path);
    mines_replay_free(&replay);
    return saved;
}

static void watch_replay(const struct mines_table *self)
{
    struct mines_replay replay = replay_on_show(self);

    replay_screen_open(self->frame.screen.app, &replay);
}

static void act(struct screen *screen, enum action action)
{
    struct mines_table *self = (struct mines_table *)screen;
    struct mines_move move;

    if (action == ACTION_NEW || action == ACTION_START ||
        (action == ACTION_OPEN && !mines_table_of(self)->started))
        start_round(self);
    else if (action == ACTION_FOLLOW)
        follow(self, next_seat(self));
    else if (action == ACTION_HINT)
        mines_coach_ask(&self->coach);
    else if (action == ACTION_ODDS)
        self->coach.odds_wanted = !self->coach.odds_wanted;
    else if (action == ACTION_REVIEW)
        watch_replay(self);
    else if (action == ACTION_SAVE)
        mines_files_export(&screen->app->shell, export_game, self);
    else if (!mines_table_countdown(self) &&
             mines_controls_act(&self->controls, screen, mines_table_board(self), action, &move) &&
             may_move(self))
        play(self, move);
}

static struct menu_state describe(const struct screen *screen, enum action action)
{
    const struct mines_table *self = (const struct mines_table *)screen;
    const struct table *table = mines_table_of(self);

    switch (action) {
    case ACTION_NEW:
    case ACTION_START:
        return (struct menu_state){ .disabled = self->frame.link_ended ||
                                                table_can_begin(table) == REFUSAL_NOT_NOW };
    case ACTION_FOLLOW:
        return (struct menu_state){ .disabled = !may_follow(self) };
    case ACTION_HINT:
        return (struct menu_state){ .disabled = !may_coach(self) };
    case ACTION_ODDS:
        return (struct menu_state){ .ticked = self->coach.odds_wanted,
                                    .disabled = !may_coach(self) };
    case ACTION_REVIEW:
    case ACTION_SAVE:
        return (struct menu_state){ .disabled = !mines_table_round_over(self) };
    default:
        return (struct menu_state){ 0 };
    }
}

static void let_go(struct screen *screen)
{
    mines_gesture_cancel(&((struct mines_table *)screen)->controls.gesture);
}

/* While the player cannot move, the gesture still follows the buttons, but holds nothing. */
static void point(struct screen *screen, const struct event *event)
{
    struct mines_table *self = (struct mines_table *)screen;
    struct mines_move move;
    const bool moved =
        mines_controls_point(&self->controls, screen, mines_table_board(self), event, &move);

    if (!may_move(self))
        let_go(screen);
    else if (moved)
        play(self, move);
    if (event->type == EVENT_PRESS && may_follow(self))
        follow(self, standings_hit(self, event->x, event->y));
}

/* Drawing */

static struct rect needs(const struct table_screen *frame)
{
    const struct mines_size size = frame->client->table.terms.size;

    return (struct rect){ 0, 0, 2 * size.width + STANDINGS_WIDTH, size.height + COUNTERS_SHORT };
}

static void layout(struct screen *screen, struct rect room)
{
    struct mines_table *self = (struct mines_table *)screen;

    self->layout = standings_layout(self, room);
    mines_layout_apply(&self->layout, screen);
    screen_add_hotspot(screen, counters_face(self->layout.counters), ACTION_NEW);
    screen_add_hotspot(screen, mines_flag_button(screen), ACTION_FLAG_MODE);
}

/* Adds the other players' cursors, or on a shared board that is finished, who cleared what. */
static void add_players(const struct mines_table *self, struct minefield_scene *scene)
{
    const struct table *table = mines_table_of(self);
    const bool race = mines_table_is_race(self), over = mines_game_over(scene->game);
    const int own = self->frame.client->seat;
    char letters[TABLE_PLAYERS_MAX];

    mines_table_letters(self, letters);
    for (int seat = 0; seat < TABLE_PLAYERS_MAX; seat++) {
        const struct table_hand *hand = mines_table_hand(self, seat);
        const bool shown =
            hand && seat != own && !over && !hand->resigned &&
            (race ? seat == self->followed : table->members[seat].presence == PRESENCE_HERE);

        scene->players[seat] = (struct minefield_player){ shown ? hand->cursor : MINES_NO_CELL,
                                                          race ? 0 : letters[seat] };
    }
    scene->own_player = !race && mines_table_playing(self) ? own + 1 : 0;
    scene->opened_by = !race && over ? table->opened_by : NULL;
}

static void draw(const struct screen *screen, const struct canvas *canvas)
{
    const struct mines_table *self = (const struct mines_table *)screen;
    const struct grid *grid = &screen->grid;
    const bool coached = self->coach.odds_wanted || self->coach.stage != STAGE_NONE;
    const bool scrolls = grid->across.visible < grid->columns || grid->down.visible < grid->rows;
    struct minefield_scene scene =
        minefield_scene_of(mines_table_board(self), self->time > 0 ? self->time : 0);

    scene.no_cursor = !mines_table_playing(self) && !coached && !scrolls;
    scene.countdown = mines_table_countdown(self);
    scene.hidden = scene.countdown ? _("Get ready") : NULL;
    scene.frozen = mines_table_frozen(self, self->followed);
    if (scene.frozen)
        scene.hit_cell = mines_table_hand(self, self->followed)->hit_cell;
    add_players(self, &scene);
    mines_controls_annotate(&self->controls, screen, &scene);
    mines_coach_annotate(&self->coach, &scene);
    minefield_draw(&self->layout, grid, &scene, canvas);
    standings_draw(self, canvas);
    mines_flag_button_draw(screen, self->controls.gesture.flag_mode, canvas);
}

/* The screen's life */

static void report_failure(void *owner, const char *text, bool urgent)
{
    const struct app *app = owner;

    (void)urgent;
    screen_notify(app->screen, "%s", text);
}

static void free_screen(struct screen *screen)
{
    struct mines_table *self = (struct mines_table *)screen;

    recorder_close(&self->recorder);
    mines_coach_free(&self->coach);
    mines_controls_reset(&self->controls);
    mines_game_free(&self->seen);
    mines_session_free(&self->blank);
    free(self);
}

struct table_screen *mines_table_screen_new(struct app *app, struct table_link *link)
{
    static const struct table_screen_ops ops = {
        .game = {
            .title = N_("Sweepstone: Minesweeper together"),
            .scope = SCOPE_MINES_TABLE,
            .help_topics = mines_table_help_topics,
            .write_help = mines_table_help_write,
            .write_status = mines_table_write_status,
            .hints = mines_table_hints,
            .layout = layout,
            .draw = draw,
            .act = act,
            .describe = describe,
            .point = point,
            .tick = tick,
            .let_go = let_go,
            .free = free_screen,
        },
        .needs = needs,
        .keep = mines_table_keep,
    };
    struct mines_table *self = memory_alloc(1, sizeof *self);
    const struct mines_size size = table_link_client(link)->table.terms.size;

    table_screen_init(&self->frame, app, link, &ops);
    self->frame.screen.grid.columns = size.width;
    self->frame.screen.grid.rows = size.height;
    self->recorder =
        (struct recorder){ .writer = &app->writer, .report = report_failure, .owner = app };
    self->followed = self->frame.client->seat < TABLE_PLAYERS_MAX ? self->frame.client->seat : 0;
    mines_session_new(&self->blank, size, (struct mines_rules){ 0 }, NULL);
    return &self->frame;
}
