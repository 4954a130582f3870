#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "mines/lessons/supply.h"
#include "ui/menus.h"
#include "ui/mines/board/counters.h"
#include "ui/mines/help.h"
#include "ui/mines/learn/drill_words.h"
#include "ui/mines/learn/learn.h"
#include "ui/mines/learn/lesson_screen.h"
#include "ui/mines/menus.h"
#include "ui/mines/words.h"

enum { SEARCH_WAIT_MS = 30 }; /* the wait for a drill before the board says that it is searching */

/* The next drill is sought in the background while the player thinks about this one. */
struct drill_screen {
    struct lesson_screen base;
    int lesson;
    struct job job;
    struct rng rng;
    bool searching;     /* the next drill is wanted, and has not come */
    struct drill drill; /* until the first has come, a covered board */
    struct stopwatch watch;
    bool hinted, odds_shown;
    bool pressed;    /* the left button went down on the board after the answer */
    int64_t changed; /* when the drill came, or was answered */
};

struct search {
    int lesson;
    struct lesson_scores scores;
    struct rng rng;
    struct drill drill;
};

static void run_search(void *data, const atomic_bool *cancel)
{
    struct search *search = data;

    supply_drill(search->lesson, &search->scores, &search->rng, cancel, &search->drill);
}

static void free_search(void *data)
{
    drill_free(&((struct search *)data)->drill);
    free(data);
}

static void start_search(struct drill_screen *self)
{
    const struct search search = { .lesson = self->lesson,
                                   .scores = self->base.screen.app->learning.scores,
                                   .rng = rng_seeded(rng_next(&self->rng)) };

    job_start(&self->job,
              (struct task){ memory_copy(&search, 1, sizeof search), run_search, free_search });
}

static void collect_drill(struct drill_screen *self)
{
    struct search *search = self->searching ? job_take(&self->job) : NULL;

    if (!search)
        return;
    drill_free(&self->drill);
    self->drill = search->drill;
    free(search);
    self->searching = self->hinted = self->odds_shown = self->pressed = false;
    self->watch = (struct stopwatch){ 0 };
    self->changed = screen_now(&self->base.screen);
    lesson_screen_reset(&self->base, self->drill.session.game.size, self->drill.focus);
    start_search(self);
}

static void next_drill(struct drill_screen *self)
{
    self->searching = true;
    job_wait(&self->job, now_ms() + SEARCH_WAIT_MS);
    collect_drill(self);
}

static bool is_answered(const struct drill_screen *self)
{
    return !self->searching && self->drill.verdict != DRILL_UNANSWERED;
}

static int64_t time_taken(const struct drill_screen *self)
{
    return stopwatch_read(&self->watch, screen_now(&self->base.screen));
}

/* Drawing */

static struct message detail_of(const struct drill_screen *self)
{
    return self->odds_shown ? drill_words_odds(&self->drill) : drill_words_detail(&self->drill);
}

/* What the panel would say, for a window too small to have one. */
static void write_words(const struct drill_screen *self, struct buffer *text)
{
    buffer_add_text(text, drill_words_headline(&self->drill, self->hinted, time_taken(self)).text);
    mines_words_add(text, "%s", detail_of(self).text);
}

static void write_status(const struct screen *screen, struct buffer *text)
{
    const struct drill_screen *self = (const struct drill_screen *)screen;
    const bool passed = self->lesson != LESSON_MIXED && self->drill.verdict == DRILL_RIGHT &&
                        scores_passed(&screen->app->learning.scores, self->lesson);

    if (self->searching)
        return;
    if (!lesson_screen_has_panel(&self->base))
        write_words(self, text);
    else if (passed)
        buffer_printf(text, _("Lesson passed. Drill on, or press %s for the next lesson."),
                      screen_key(screen, ACTION_CLOSE).text);
    else if (!is_answered(self) && self->drill.par > 0)
        buffer_printf(text, _("Clicks so far: %d"), self->drill.clicks);
    else if (!is_answered(self) && self->drill.session.game.flags > 0)
        buffer_add_text(text, _("Every flag here is on a mine."));
}

static const struct control *hints(const struct screen *screen)
{
    static const struct control asking[] = {
        { ACTION_OPEN, NC_("a cell", "open") },
        { ACTION_FLAG, N_("flag") },
        { ACTION_CHORD, N_("chord") },
        { ACTION_HINT, N_("hint") },
        { ACTION_NEW, N_("skip") },
        { ACTION_CLOSE, N_("lessons") },
        { ACTION_HELP, N_("help") },
        { ACTION_QUIT, N_("quit") },
        { 0 },
    };
    static const struct control answered[] = {
        { ACTION_OPEN, N_("next drill") }, { ACTION_ODDS, N_("odds") },
        { ACTION_CLOSE, N_("lessons") },   { ACTION_HELP, N_("help") },
        { ACTION_QUIT, N_("quit") },       { 0 },
    };

    return is_answered((const struct drill_screen *)screen) ? answered : asking;
}

static void layout(struct screen *screen, struct rect room)
{
    struct drill_screen *self = (struct drill_screen *)screen;

    lesson_screen_layout(&self->base, self->drill.session.game.size, room,
                         is_answered(self) ? _("Next drill") : NULL);
    screen_add_hotspot(screen, counters_face(self->base.layout.counters), ACTION_NEW);
    screen_add_hotspot(screen, mines_flag_button(screen), ACTION_FLAG_MODE);
}

/* Before the answer, a hint lights the numbers; where there are none, it marks the cells. */
static bool shows_part(const struct drill_screen *self, enum drill_part part)
{
    const struct drill *drill = &self->drill;
    const size_t cells = (size_t)mines_size_cells(drill->session.game.size);

    if (is_answered(self) || (part == PART_SAFE && drill->par > 0))
        return true;
    return self->hinted && (part == PART_CLUE || !memchr(drill->parts, PART_CLUE, cells));
}

static void mark_solution(const struct drill_screen *self, struct minefield_scene *scene)
{
    static const enum tile_mark marks[] = {
        [PART_CLUE] = TILE_CLUE,
        [PART_SAFE] = TILE_SAFE,
        [PART_MINE] = TILE_MINE,
        [PART_GUESS] = TILE_GUESS,
    };

    for (int cell = 0; cell < mines_size_cells(scene->game->size); cell++) {
        const enum drill_part part = self->drill.parts[cell];

        if (part != PART_NONE && shows_part(self, part) &&
            (part == PART_CLUE ||
             (mines_game_look(scene->game, cell) == LOOK_COVERED && !self->odds_shown)))
            minefield_scene_mark(scene, cell, marks[part]);
    }
}

static void draw_score(const struct drill_screen *self, const struct canvas *canvas)
{
    const struct lesson_score *score = &self->base.screen.app->learning.scores.of[self->lesson];
    const struct rect row = rect_row(self->base.panel, self->base.panel.h - 1);

    learn_draw_recent(canvas, row.x + row.w - SCORE_RECENT, row.y, score);
}

/* The mixed drill names a drill's lesson only after the answer. */
static void draw_panel(const struct drill_screen *self, struct learn_page *page)
{
    const struct drill *drill = &self->drill;
    const struct lesson_score *score = &self->base.screen.app->learning.scores.of[self->lesson];
    const bool named =
        self->lesson != LESSON_MIXED || (is_answered(self) && drill->lesson != LESSON_MIXED);
    const struct lesson *lesson = &lessons[named ? drill->lesson : LESSON_MIXED];
    const bool wrong = drill->verdict > DRILL_RIGHT;
    struct message tally = { "" };

    if (score->tried > 0)
        message_set(&tally, _("%d of %d right"), score->right, score->tried);
    learn_page_title(page, _(lesson->title), tally.text);
    if (!self->searching) {
        learn_page_text(page, wrong ? ROLE_DESK_ALERT : ROLE_DESK_ACCENT,
                        drill_words_headline(drill, self->hinted, time_taken(self)).text);
        learn_page_text(page, ROLE_DESK, detail_of(self).text);
    }
    if (named)
        learn_page_reminder(page, lesson);
    else if (!is_answered(self))
        learn_page_text(page, ROLE_DESK_QUIET, _(lesson->text));
    draw_score(self, page->canvas);
}

static void draw(const struct screen *screen, const struct canvas *canvas)
{
    const struct drill_screen *self = (const struct drill_screen *)screen;
    const struct drill *drill = &self->drill;
    struct minefield_scene scene = minefield_scene_of(&drill->session, 0);

    scene.seconds = (int)sooner(time_taken(self) / 1000, MINES_CLOCK_MAX);
    scene.no_cursor = is_answered(self);
    if (self->odds_shown)
        scene.odds = drill->odds;
    else if (drill->example.state == MINES_LOST)
        scene.game = &drill->example;
    if (self->searching)
        scene.hidden = _("Dealing");
    else
        mark_solution(self, &scene);

    struct learn_page page = lesson_screen_draw(&self->base, &scene, canvas);
    if (!rect_empty(page.rest))
        draw_panel(self, &page);
    mines_flag_button_draw(screen, self->base.controls.gesture.flag_mode, canvas);
}

/* Input */

static void play(struct drill_screen *self, struct mines_move move)
{
    struct screen *screen = &self->base.screen;
    struct drill *drill = &self->drill;
    const enum mines_outcome outcome = drill_play(drill, move, &self->rng);
    const bool right = drill->verdict == DRILL_RIGHT;

    mines_controls_answer(&self->base.controls, &drill->session.game, move.cell, outcome,
                          screen_now(screen));
    if (drill->verdict == DRILL_UNANSWERED)
        return;
    self->changed = screen_now(screen);
    stopwatch_stop(&self->watch, self->changed);
    app_sound(screen->app, right ? SOUND_WIN : SOUND_LOSS);
    learn_progress_add(screen->app,
                       (struct lesson_answer){ drill->lesson, right && !self->hinted,
                                               time_taken(self), self->lesson == LESSON_MIXED });
}

static void act(struct screen *screen, enum action action)
{
    struct drill_screen *self = (struct drill_screen *)screen;
    struct mines_move move;

    if (action == ACTION_CLOSE)
        learn_open_list(screen->app);
    else if (self->searching)
        return;
    else if (action == ACTION_NEW || (action == ACTION_OPEN && is_answered(self)))
        next_drill(self);
    else if (action == ACTION_HINT)
        self->hinted = true;
    else if (action == ACTION_ODDS)
        self->odds_shown = !self->odds_shown;
    else if (mines_controls_act(&self->base.controls, screen, &self->drill.session, action,
                                &move) &&
             !is_answered(self))
        play(self, move);
}

static struct menu_state describe(const struct screen *screen, enum action action)
{
    const struct drill_screen *self = (const struct drill_screen *)screen;

    return (struct menu_state){
        .ticked = action == ACTION_ODDS && self->odds_shown,
        .disabled = action == (is_answered(self) ? ACTION_HINT : ACTION_ODDS),
    };
}

/* After the answer, a whole new click on the board brings the next drill. */
static void point(struct screen *screen, const struct event *event)
{
    struct drill_screen *self = (struct drill_screen *)screen;
    struct mines_move move;

    if (self->searching ||
        (event->type == EVENT_PRESS && screen_now(screen) < self->changed + LESSON_DOUBLE_CLICK_MS))
        return;
    if (!is_answered(self)) {
        if (mines_controls_point(&self->base.controls, screen, &self->drill.session, event, &move))
            play(self, move);
    } else if (event->type == EVENT_PRESS) {
        self->pressed = event->button == EVENT_BUTTON_LEFT &&
                        minefield_hit(&screen->grid, event) != MINES_NO_CELL;
    } else if (event->type == EVENT_RELEASE && self->pressed) {
        next_drill(self);
    }
}

/* The screen's life */

static int64_t tick(struct screen *screen)
{
    struct drill_screen *self = (struct drill_screen *)screen;
    const int64_t now = screen_now(screen);

    collect_drill(self);
    if (!self->searching && !is_answered(self))
        stopwatch_start(&self->watch, now);
    return sooner(stopwatch_next_second(&self->watch, now),
                  mines_controls_tick(&self->base.controls, now));
}

static void leave(struct screen *screen)
{
    stopwatch_stop(&((struct drill_screen *)screen)->watch, screen_now(screen));
}

static void free_screen(struct screen *screen)
{
    struct drill_screen *self = (struct drill_screen *)screen;

    job_close(&self->job);
    mines_controls_reset(&self->base.controls);
    drill_free(&self->drill);
    free(self);
}

void learn_open_drills(struct app *app, int lesson)
{
    static const struct screen_ops ops = {
        .title = N_("Sweepstone: Minesweeper drills"),
        .scope = SCOPE_MINES_LESSON,
        .menus = mines_lesson_menus,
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
        .let_go = lesson_screen_let_go,
        .leave = leave,
        .free = free_screen,
    };
    const struct mines_size size = { SUPPLY_SIDE, SUPPLY_SIDE, lessons[lesson].mines };
    struct drill_screen *self = memory_alloc(1, sizeof *self);

    screen_init(&self->base.screen, app, &ops);
    self->lesson = self->drill.lesson = lesson;
    self->rng = rng_seeded(rng_fresh_seed());
    mines_session_new(&self->drill.session, size, (struct mines_rules){ 0 }, NULL);
    lesson_screen_reset(&self->base, size, 0);
    start_search(self);
    next_drill(self);
    app_push_screen(app, &self->base.screen);
}
