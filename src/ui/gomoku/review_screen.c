#include "ui/gomoku/review_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "tui/draw/plot.h"
#include "ui/gomoku/board/goban.h"
#include "ui/gomoku/board/palette.h"
#include "ui/gomoku/board/sidebar.h"
#include "ui/gomoku/help.h"
#include "ui/gomoku/menu_screen.h"
#include "ui/gomoku/start.h"
#include "ui/gomoku/thinker.h"
#include "ui/gomoku/words.h"
#include "ui/playback.h"

enum {
    MOVE_MS = 800,  /* an even pace, which also makes the time bar the graph's axis */
    LINE_SHOWN = 5, /* moves of a better line */
    PLOT_ROWS_MAX = 14,
    CONTROLS_WIDTH = 23, /* of the playback's buttons */
    CHANCE_WIDTH = 5,    /* a space and "100%" */
};

/* Rows under the graph, counted from the one that marks bad moves. */
enum {
    MARKS_ROW,
    TRACK_ROW,
    CONTROLS_ROW,
    CHANCE_ROW = 4,
    LINE_ROW = 6,
    RULE_ROW = 8,
    BUTTONS_ROW,
    ROWS_BELOW = 11
};

static const struct control buttons[] = { { ACTION_PLAY_ON, "Play from here" },
                                          { ACTION_CLOSE, "Close" } };

struct review_screen {
    struct screen screen;
    struct gomoku_shared *shared; /* NULL for a game that is played elsewhere */
    struct gomoku_terms terms;
    struct goban goban;
    struct playback playback; /* a step for each move */
    bool steered; /* the player has used the controls, so is not taken to the decisive move */

    struct gomoku_game game; /* after the moves that the playback has made */
    struct gomoku_point moves[GOMOKU_POINTS_MAX];
    struct coach_analysis positions[GOMOKU_POINTS_MAX + 1];
    int unknown; /* the positions below this index are still to be analysed */
    struct thinker thinker;
};

static int64_t time_of(const void *owner, int step)
{
    (void)owner;
    return (int64_t)(step + 1) * MOVE_MS;
}

static struct gomoku_game game_after(const struct review_screen *self, int moves)
{
    struct gomoku_game game = { .board = self->terms.board, .turn = self->terms.first };

    for (int i = 0; i < moves; i++)
        gomoku_play(&game, self->moves[i]);
    return game;
}

static void follow_playback(struct review_screen *self)
{
    self->game = game_after(self, self->playback.made);
}

static struct coach_review view_of(const struct review_screen *self)
{
    return (struct coach_review){ self->moves, self->positions, self->playback.count };
}

/* What should have been played in place of the last move shown; NULL if that was good. */
static const struct coach_analysis *better_line(const struct review_screen *self)
{
    const struct coach_review view = view_of(self);
    const int move = self->playback.made - 1;

    if (move < 0 || coach_comment(&view, move).remark < COACH_REMARK_MISTAKE)
        return NULL;
    return &self->positions[move];
}

static struct goban_scene scene_of(const struct review_screen *self)
{
    const struct coach_analysis *better = better_line(self);
    const int made = self->playback.made;

    return (struct goban_scene){
        .game = &self->game,
        .last = made > 0 ? &self->moves[made - 1] : NULL,
        .moves = made,
        .line = better ? better->line : NULL,
        .line_length = better ? min_int(better->line_length, LINE_SHOWN) : 0,
        .line_first = better ? better->turn : STONE_NONE,
    };
}

static struct rect plot(const struct review_screen *self)
{
    struct rect rect = self->goban.panel;

    rect.h = clamp_int(rect.h - ROWS_BELOW, 0, PLOT_ROWS_MAX);
    return rect;
}

static struct rect row_below(const struct review_screen *self, int row)
{
    return rect_overlap(self->goban.panel, rect_row(plot(self), plot(self).h + row));
}

static void layout(struct screen *screen, struct rect room)
{
    struct review_screen *self = (struct review_screen *)screen;
    const struct goban_scene scene = scene_of(self);

    goban_layout(&self->goban, &scene, screen, room);

    struct rect controls = row_below(self, CONTROLS_ROW);

    if (rect_empty(controls)) {
        self->playback.rect = self->playback.track = controls;
        return;
    }
    /* A panel that is too narrow for the buttons has them above it, beside the headline. */
    if (controls.w < CONTROLS_WIDTH)
        controls = (struct rect){ controls.x + controls.w - CONTROLS_WIDTH, self->goban.headline.y,
                                  CONTROLS_WIDTH, 1 };
    controls = rect_centred(controls, CONTROLS_WIDTH, 1);
    playback_layout(&self->playback, screen, controls);
    self->playback.track = row_below(self, TRACK_ROW);
    for (int i = 0; i < COUNT_OF(buttons); i++)
        screen_add_hotspot(screen, row_below(self, BUTTONS_ROW + i), buttons[i].action);
}

/* The graph's column for a position. It lines up with the time bar under the graph. */
static int column_of(const struct review_screen *self, int position)
{
    return position * (plot(self).w - 1) / max_int(1, self->playback.count);
}

static int position_at(const struct review_screen *self, int column)
{
    const int count = self->playback.count;
    int position = 0;

    while (position < count && column_of(self, position + 1) <= column)
        position++;
    return position;
}

/* Black's chance fills each column from the bottom, and White's the rest. */
static void draw_plot(const struct review_screen *self, const struct canvas *canvas)
{
    const struct gomoku_palette *palette = gomoku_palette(canvas->display.theme);
    const struct ink ink = { palette->black_share, palette->white_share, 0, 0 };
    const struct rect rect = plot(self);

    for (int x = 0; x < rect.w; x++) {
        const struct coach_analysis *analysis = &self->positions[position_at(self, x)];
        const struct rect column = { rect.x + x, rect.y, 1, rect.h };

        if (analysis->known)
            plot_column(canvas, column, analysis->black_chance, ink);
        else
            canvas_fill(canvas, column, canvas_ink(canvas, ROLE_DESK_LINE),
                        canvas_glyph(canvas, "·", " "));
    }
}

static void draw_marks(const struct review_screen *self, const struct canvas *canvas)
{
    const struct coach_review view = view_of(self);
    const struct rect rect = row_below(self, MARKS_ROW);
    const int decisive = coach_decisive_move(&view);

    for (int move = 0; move < view.move_count; move++) {
        if (coach_verdict(&view, move) > COACH_MISTAKE)
            canvas_text(canvas, rect.x + column_of(self, move + 1), rect.y,
                        canvas_ink(canvas, ROLE_DESK_ACCENT), "?");
    }
    if (decisive != COACH_NO_MOVE)
        canvas_text(canvas, rect.x + column_of(self, decisive + 1), rect.y,
                    canvas_ink(canvas, ROLE_DESK_ALERT), "!");
}

static int black_percent(const struct coach_analysis *analysis)
{
    return (int)(analysis->black_chance * 100 + 0.5);
}

/* Each side's chance of winning, in the position shown. */
static void draw_chances(const struct review_screen *self, const struct canvas *canvas)
{
    const struct coach_analysis *shown = &self->positions[self->playback.made];
    const int indent = GOBAN_LEGEND_WIDTH + 1;

    for (enum stone side = STONE_BLACK; side <= STONE_WHITE; side++) {
        const struct rect row = row_below(self, CHANCE_ROW + (side == STONE_WHITE));
        const int percent = side == STONE_BLACK ? black_percent(shown) : 100 - black_percent(shown);
        struct message chance = { "" };

        if (rect_empty(row))
            return;
        if (!shown->known) {
            canvas_line(canvas, row, ALIGN_LEFT, canvas_ink(canvas, ROLE_DESK_QUIET), "Analysing");
            return;
        }
        message_set(&chance, "%d%%", percent);
        goban_draw_legend(canvas, row.x, row.y, side);
        canvas_line(canvas,
                    (struct rect){ row.x + indent, row.y, row.w - indent - CHANCE_WIDTH, 1 },
                    ALIGN_LEFT, canvas_ink(canvas, ROLE_DESK_QUIET),
                    gomoku_words_player(&self->terms, side));
        canvas_line(canvas, row, ALIGN_RIGHT, canvas_ink(canvas, ROLE_DESK_STRONG), chance.text);
    }
}

static void draw_better_line(const struct review_screen *self, const struct canvas *canvas)
{
    const struct coach_analysis *better = better_line(self);
    struct buffer text = { 0 };

    for (int i = 0; better && i < min_int(better->line_length, LINE_SHOWN); i++)
        buffer_printf(&text, "%s%s", i ? " " : "Better: ",
                      gomoku_point_name(&self->game.board, better->line[i]).text);
    canvas_paragraph(canvas, rect_union(row_below(self, LINE_ROW), row_below(self, LINE_ROW + 1)),
                     ALIGN_LEFT, canvas_ink(canvas, ROLE_DESK_ACCENT), buffer_text(&text));
    buffer_free(&text);
}

static void draw(const struct screen *screen, const struct canvas *canvas)
{
    const struct review_screen *self = (const struct review_screen *)screen;
    const struct goban_scene scene = scene_of(self);
    const struct canvas inside = canvas_within(canvas, self->goban.panel);
    const struct coach_analysis *shown = &self->positions[self->playback.made];
    struct message headline = { "" };

    if (shown->known && rect_empty(row_below(self, CHANCE_ROW)))
        message_set(&headline, "Move %d of %d, Black %d%%", self->playback.made,
                    self->playback.count, black_percent(shown));
    else
        message_set(&headline, "Move %d of %d", self->playback.made, self->playback.count);
    headline = gomoku_words_headline(&self->terms, screen_separator(screen), headline.text);
    goban_draw(&self->goban, &scene, headline.text, &screen->grid, canvas);
    if (rect_empty(self->goban.panel))
        return;
    draw_plot(self, &inside);
    draw_marks(self, &inside);
    playback_draw(&self->playback, screen, canvas);
    draw_chances(self, &inside);
    draw_better_line(self, &inside);
    sidebar_draw_rule(&inside, row_below(self, RULE_ROW));
    for (int i = 0; i < COUNT_OF(buttons); i++)
        sidebar_draw_button(screen, &inside, row_below(self, BUTTONS_ROW + i), buttons[i]);
}

static void write_status(const struct screen *screen, struct buffer *text)
{
    const struct review_screen *self = (const struct review_screen *)screen;
    const struct coach_review view = view_of(self);
    const int move = self->playback.made - 1;

    if (screen->notice.text[0])
        return;
    if (move < 0)
        buffer_add_text(text, "The starting position.");
    else
        buffer_add_text(text,
                        gomoku_words_comment(&self->game.board, coach_comment(&view, move)).text);
}

static const struct control *hints(const struct screen *screen)
{
    static const struct control without_play_on[] = {
        { ACTION_OPEN, "play" },
        { ACTION_RIGHT, "step" },
        { ACTION_UP, "faster" },
        { ACTION_MENU, "menu" },
        { ACTION_CLOSE, "close" },
        { ACTION_QUIT, "quit" },
        { 0 },
    };

    return ((const struct review_screen *)screen)->shared ? playback_hints : without_play_on;
}

static bool needs_own_game(enum action action)
{
    return action == ACTION_PLAY_ON || action == ACTION_BACK || action == ACTION_NEW ||
           action == ACTION_SAVE || action == ACTION_OPEN_FILE || action == ACTION_ENDGAMES ||
           action == ACTION_LEADERBOARD || action == ACTION_OPTIONS;
}

static struct menu_state describe(const struct screen *screen, enum action action)
{
    const struct review_screen *self = (const struct review_screen *)screen;
    const bool over = self->game.result != RESULT_NONE;

    if (!self->shared && needs_own_game(action))
        return (struct menu_state){ .disabled = true };
    return action == ACTION_PLAY_ON ? (struct menu_state){ .disabled = over }
                                    : gomoku_shared_describe(screen, action);
}

static void act(struct screen *screen, enum action action)
{
    struct review_screen *self = (struct review_screen *)screen;
    struct gomoku_shared *shared = self->shared;

    if (playback_act(&self->playback, action, screen_now(screen))) {
        self->steered = true;
        follow_playback(self);
    } else if (!shared) {
        if (action == ACTION_CLOSE)
            app_pop_screen(screen->app);
    } else if (action == ACTION_PLAY_ON) {
        gomoku_start_from_move(shared, self->playback.made);
    } else if (action == ACTION_CLOSE) {
        gomoku_shared_show(shared, NULL);
    } else if (action == ACTION_BACK) {
        gomoku_menu_open(shared);
    } else {
        gomoku_shared_act(shared, action);
    }
}

/* A click on the graph goes to that move. */
static void point(struct screen *screen, const struct event *event)
{
    struct review_screen *self = (struct review_screen *)screen;
    const struct rect graph = rect_union(plot(self), row_below(self, MARKS_ROW));

    if (!playback_point(&self->playback, event)) {
        if (event->type != EVENT_PRESS || !rect_contains(graph, event->x, event->y))
            return;
        playback_seek(&self->playback, position_at(self, event->x - plot(self).x));
    }
    self->steered = true;
    follow_playback(self);
}

static void show_decisive_move(struct review_screen *self)
{
    const struct coach_review view = view_of(self);
    const int move = coach_decisive_move(&view);

    if (move != COACH_NO_MOVE && !self->steered)
        playback_seek(&self->playback, move + 1);
}

/* Advances the playback, and has the positions analysed, the last first. */
static int64_t tick(struct screen *screen)
{
    struct review_screen *self = (struct review_screen *)screen;
    const int64_t next = playback_tick(&self->playback, screen_now(screen));
    struct thought thought;

    if (thinker_answer(&self->thinker, &thought)) {
        self->positions[--self->unknown] = thought.analysis;
        if (self->unknown == 0)
            show_decisive_move(self);
    }
    if (self->unknown > 0) {
        const struct gomoku_game game = game_after(self, self->unknown - 1);

        thinker_ask(&self->thinker, THINKER_ANALYSIS, &game);
    }
    follow_playback(self);
    return next;
}

static void let_go(struct screen *screen)
{
    ((struct review_screen *)screen)->playback.dragging = false;
}

static void leave(struct screen *screen)
{
    ((struct review_screen *)screen)->playback.playing = false;
}

static void free_screen(struct screen *screen)
{
    thinker_free(&((struct review_screen *)screen)->thinker);
    free(screen);
}

static struct review_screen *review_new(struct app *app, const struct gomoku_session *session)
{
    static const struct screen_ops ops = {
        .title = "Sweepstone: Gomoku",
        .scope = SCOPE_GOMOKU_REVIEW,
        .menus = gomoku_shared_menus,
        .help_topics = gomoku_help_topics,
        .write_help = gomoku_help_write,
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
    struct review_screen *self = memory_alloc(1, sizeof *self);

    screen_init(&self->screen, app, &ops);
    self->terms = session->terms;
    for (int i = 0; i < session->step_count; i++)
        self->moves[i] = session->steps[i].point;
    self->unknown = session->step_count + 1;
    self->playback = playback_of(session->step_count, time_of, NULL);
    playback_seek(&self->playback, session->step_count);
    follow_playback(self);
    return self;
}

void gomoku_review_open(struct gomoku_shared *shared)
{
    struct review_screen *self = review_new(shared->play->app, &shared->session);

    gomoku_session_review(&shared->session);
    self->screen.grid = shared->play->grid;
    self->shared = shared;
    gomoku_shared_show(shared, &self->screen);
}

void gomoku_review_open_copy(struct app *app, const struct gomoku_session *session)
{
    struct review_screen *self = review_new(app, session);

    self->screen.grid = app->screen->grid;
    app_push_screen(app, &self->screen);
}
