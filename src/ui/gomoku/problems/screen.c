#include "ui/gomoku/problems/screen.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "ui/gomoku/board/goban.h"
#include "ui/gomoku/board/pointer.h"
#include "ui/gomoku/board/sidebar.h"
#include "ui/gomoku/problems/words.h"
#include "ui/gomoku/study/words.h"
#include "ui/gomoku/words.h"

/* Rows of the panel. The buttons are at its foot, under a rule. */
enum { PLAYER_ROW, RULE_ROW, TALLY_ROW, COMMENT_ROW = 4, PANEL_ROWS_MAX = 24 };

static const struct control buttons[] = {
    { ACTION_NEW, NC_("problem", "Next") }, { ACTION_PREVIOUS_MISTAKE, NC_("problem", "Previous") },
    { ACTION_RESTART, N_("Retry") },        { ACTION_HINT, N_("Answer") },
    { ACTION_CLOSE, N_("Close") },
};

static const struct menu_item game_items[] = {
    { N_("&Next problem"), .id = ACTION_NEW },
    { N_("&Previous problem"), .id = ACTION_PREVIOUS_MISTAKE },
    { N_("&Retry"), .id = ACTION_RESTART },
    { N_("Show the &answer"), .id = ACTION_HINT },
    { N_("&Close"), .id = ACTION_CLOSE },
    { 0 },
    { N_("M&inesweeper"), .id = ACTION_MINESWEEPER },
    { N_("E&xit"), .id = ACTION_QUIT },
};

static const struct menu_item help_items[] = {
    { N_("&View help"), .id = ACTION_HELP },
    { N_("&About"), .id = ACTION_ABOUT },
};

static const struct menu menus[] = {
    { N_("&Game"), .items = game_items, .count = COUNT_OF(game_items) },
    { N_("&Help"), .items = help_items, .count = COUNT_OF(help_items) },
    { N_("Minesweeper"), .link_id = ACTION_MINESWEEPER },
    { 0 },
};

enum standing { STANDING_OPEN, STANDING_SOLVED, STANDING_GIVEN_AWAY };

struct problem_screen {
    struct screen screen;
    void (*back)(void *owner);
    void *owner;
    struct goban goban;
    struct pointer pointer;

    struct problem_series series;
    enum standing *standings;
    int index, solved;

    enum stone player;
    struct problem_attempt sound; /* from which the next move is tried */
    struct problem_attempt shown; /* the same, or with a move that is wrong or being judged */
    struct problem_answer answer;
    struct job job;
};

/* A move to judge, or a request for the answer. */
struct query {
    const struct problem *problem;
    struct problem_attempt attempt;
    struct gomoku_point move;
    bool wants_answer;
    struct problem_answer answer;
};

static const struct problem *problem_of(const struct problem_screen *self)
{
    return &self->series.problems[self->index];
}

static bool is_open(const struct problem_screen *self)
{
    return self->sound.verdict != PROBLEM_SOLVED && self->sound.game.result == RESULT_NONE;
}

static void show_problem(struct problem_screen *self, int index)
{
    job_cancel(&self->job);
    self->index = index;
    self->shown = self->sound = problem_start(problem_of(self));
    self->player = self->sound.game.turn;
    self->answer.length = 0;

    const struct gomoku_board *board = &self->sound.game.board;

    if (self->screen.grid.columns != board->size)
        self->screen.grid = goban_grid(board);
}

static void think(void *data, const atomic_bool *cancel)
{
    struct query *query = data;

    if (query->wants_answer)
        query->answer = problem_answer(query->problem, &query->attempt, cancel);
    else
        query->attempt = problem_try(query->problem, &query->attempt, query->move, cancel);
}

static void ask(struct problem_screen *self, struct query query)
{
    query.problem = problem_of(self);
    query.attempt = self->shown = self->sound;
    self->answer.length = 0;
    job_start(&self->job, (struct task){ memory_copy(&query, 1, sizeof query), think, free });
}

/* A stone takes the place of one that was wrong, or that is still being judged. */
static void place_stone(struct problem_screen *self)
{
    const struct gomoku_point move = { self->screen.grid.cursor_x, self->screen.grid.cursor_y };
    const enum gomoku_ruling ruling = gomoku_check(&self->sound.game, move);

    if (!is_open(self) || gomoku_board_at(&self->shown.game.board, move) != STONE_NONE)
        return;
    if (gomoku_ruling_forbids(ruling))
        screen_notify(&self->screen, "%s",
                      gomoku_words_forbidden(&self->sound.game.board, move, ruling).text);
    if (ruling != RULING_LEGAL)
        return;
    ask(self, (struct query){ .move = move });
    gomoku_play(&self->shown.game, move);
    self->shown.last = move;
    self->shown.moves++;
}

static void take_verdict(struct problem_screen *self, const struct problem_attempt *attempt)
{
    self->shown = *attempt;
    if (attempt->verdict == PROBLEM_RIGHT || attempt->verdict == PROBLEM_SOLVED)
        self->sound = *attempt;
    if (attempt->verdict == PROBLEM_SOLVED && self->standings[self->index] == STANDING_OPEN) {
        self->standings[self->index] = STANDING_SOLVED;
        self->solved++;
        app_sound(self->screen.app, SOUND_WIN);
    }
}

static int64_t tick(struct screen *screen)
{
    struct problem_screen *self = (struct problem_screen *)screen;
    struct query *query = job_take(&self->job);

    if (query && query->wants_answer) {
        self->answer = query->answer;
        if (self->answer.length > 0)
            grid_set_cursor(&screen->grid, self->answer.line[0].x, self->answer.line[0].y);
        if (self->standings[self->index] == STANDING_OPEN)
            self->standings[self->index] = STANDING_GIVEN_AWAY;
    } else if (query) {
        take_verdict(self, &query->attempt);
    }
    free(query);
    return NEVER;
}

static void act(struct screen *screen, enum action action)
{
    struct problem_screen *self = (struct problem_screen *)screen;
    const bool next = action == ACTION_NEW || action == ACTION_NEXT_MISTAKE;

    if (action_move_cursor(action, &screen->grid))
        return;
    if (action == ACTION_OPEN) {
        place_stone(self);
    } else if (action == ACTION_HINT) {
        if (!is_open(self))
            show_problem(self, self->index);
        if (is_open(self))
            ask(self, (struct query){ .wants_answer = true });
    } else if (action == ACTION_UNDO && self->shown.moves > self->sound.moves) {
        job_cancel(&self->job);
        self->shown = self->sound;
    } else if (action == ACTION_RESTART || action == ACTION_UNDO) {
        show_problem(self, self->index);
    } else if (next && self->index + 1 < self->series.count) {
        show_problem(self, self->index + 1);
    } else if (next) {
        screen_notify(screen, _("That was the last: %d of %d solved. %s closes the series."),
                      self->solved, self->series.count, screen_key(screen, ACTION_CLOSE).text);
    } else if (action == ACTION_PREVIOUS_MISTAKE) {
        show_problem(self, max_int(self->index - 1, 0));
    } else if (action == ACTION_CLOSE || action == ACTION_BACK) {
        self->back(self->owner);
    }
}

static struct menu_state describe(const struct screen *screen, enum action action)
{
    const struct problem_screen *self = (const struct problem_screen *)screen;

    return (struct menu_state){ .disabled = action == ACTION_PREVIOUS_MISTAKE && self->index == 0 };
}

static void point(struct screen *screen, const struct event *event)
{
    struct problem_screen *self = (struct problem_screen *)screen;

    if (pointer_click(&self->pointer, &screen->grid, event) &&
        self->pointer.button == EVENT_BUTTON_LEFT)
        place_stone(self);
}

static void let_go(struct screen *screen)
{
    ((struct problem_screen *)screen)->pointer.ignored = true;
}

static struct goban_scene scene_of(const struct problem_screen *self)
{
    return (struct goban_scene){
        .game = &self->shown.game,
        .last = self->shown.moves > 0 ? &self->shown.last : NULL,
        .moves = self->shown.moves,
        .line = self->answer.line,
        .line_length = self->answer.length,
        .line_first = self->answer.length > 1 ? self->player : STONE_NONE,
        .cursor = is_open(self),
    };
}

/* The row of a button; that of button -1 holds the rule. */
static struct rect button_row(const struct problem_screen *self, int button)
{
    const struct rect panel = self->goban.panel;
    const int first = max_int(min_int(panel.h, PANEL_ROWS_MAX) - COUNT_OF(buttons), COMMENT_ROW);

    return rect_overlap(panel, rect_row(panel, first + button));
}

static void layout(struct screen *screen, struct rect room)
{
    struct problem_screen *self = (struct problem_screen *)screen;
    const struct goban_scene scene = scene_of(self);

    goban_layout(&self->goban, &scene, screen, room);
    for (int i = 0; i < COUNT_OF(buttons) && !rect_empty(button_row(self, i)); i++)
        screen_add_hotspot(screen, button_row(self, i), buttons[i].action);
}

/* The file's comment on the position shown; "" if it has none. */
static const char *comment_of(const struct problem_screen *self)
{
    if (self->shown.node == TREE_NONE || job_busy(&self->job))
        return "";
    return tree_comment(problem_of(self)->record, self->shown.node);
}

static void draw_panel(const struct problem_screen *self, const struct canvas *canvas)
{
    const struct gomoku_record *record = problem_of(self)->record;
    const struct rect panel = self->goban.panel, rule = button_row(self, -1);
    const struct ink quiet = canvas_ink(canvas, ROLE_DESK_QUIET);

    goban_draw_legend(canvas, panel.x, panel.y + PLAYER_ROW, self->player);
    canvas_text(canvas, panel.x + GOBAN_LEGEND_WIDTH + 1, panel.y + PLAYER_ROW,
                canvas_ink(canvas, ROLE_DESK_STRONG), gomoku_words_colour(self->player));
    canvas_text(canvas, panel.x, panel.y + RULE_ROW, quiet, study_words_rule(record));
    canvas_printf(canvas, panel.x, panel.y + TALLY_ROW, quiet, _("%d of %d solved"), self->solved,
                  self->series.count);
    canvas_paragraph(
        canvas,
        (struct rect){ panel.x, panel.y + COMMENT_ROW, panel.w, rule.y - panel.y - COMMENT_ROW },
        ALIGN_LEFT, canvas_ink(canvas, ROLE_DESK), comment_of(self));
    sidebar_draw_rule(canvas, rule);
    for (int i = 0; i < COUNT_OF(buttons); i++)
        sidebar_draw_button(&self->screen, canvas, button_row(self, i), buttons[i]);
}

static void draw(const struct screen *screen, const struct canvas *canvas)
{
    const struct problem_screen *self = (const struct problem_screen *)screen;
    const struct goban_scene scene = scene_of(self);
    const struct canvas inside = canvas_within(canvas, self->goban.panel);
    struct message headline;

    message_set(&headline, _("Problem %d of %d"), self->index + 1, self->series.count);
    message_set(&headline, "%s%s%s", headline.text, screen_separator(screen),
                self->player == STONE_BLACK ? _("Black to play") : _("White to play"));
    goban_draw(&self->goban, &scene, headline.text, &screen->grid, canvas);
    if (!rect_empty(self->goban.panel))
        draw_panel(self, &inside);
}

static void write_status(const struct screen *screen, struct buffer *text)
{
    const struct problem_screen *self = (const struct problem_screen *)screen;

    if (screen->notice.text[0])
        return;
    if (job_busy(&self->job))
        buffer_add_text(text, _("Thinking..."));
    else if (self->answer.length > 0)
        buffer_add_text(text, problem_words_answer(&self->shown.game.board, &self->answer).text);
    else
        buffer_add_text(text, problem_words_state(problem_of(self), &self->shown).text);
}

static const struct control *hints(const struct screen *screen)
{
    static const struct control controls[] = {
        { ACTION_OPEN, N_("place") },
        { ACTION_NEW, NC_("problem", "next") },
        { ACTION_RESTART, NC_("problem", "retry") },
        { ACTION_HINT, N_("answer") },
        { ACTION_CLOSE, N_("close") },
        { ACTION_HELP, N_("help") },
        { ACTION_QUIT, N_("quit") },
        { 0 },
    };

    (void)screen;
    return controls;
}

static void free_screen(struct screen *screen)
{
    struct problem_screen *self = (struct problem_screen *)screen;

    job_close(&self->job);
    problem_series_free(&self->series);
    free(self->standings);
    free(self);
}

/* Takes over the series. */
static struct screen *show_series(struct app *app, const struct problem_series *series,
                                  void (*back)(void *owner), void *owner)
{
    static const struct screen_ops ops = {
        .title = N_("Sweepstone: Gomoku"),
        .scope = SCOPE_GOMOKU_PLAY | SCOPE_GOMOKU_REVIEW,
        .menus = menus,
        .help_topics = problem_help_topics,
        .write_help = problem_help_write,
        .write_status = write_status,
        .hints = hints,
        .layout = layout,
        .draw = draw,
        .act = act,
        .describe = describe,
        .point = point,
        .tick = tick,
        .let_go = let_go,
        .leave = let_go,
        .free = free_screen,
    };
    struct problem_screen *self = memory_alloc(1, sizeof *self);

    screen_init(&self->screen, app, &ops);
    self->back = back;
    self->owner = owner;
    self->series = *series;
    self->standings = memory_alloc((size_t)series->count, sizeof *self->standings);
    show_problem(self, 0);
    app_push_screen(app, &self->screen);
    return &self->screen;
}

static void back_to_the_game(void *app)
{
    app_pop_screen(app);
}

bool gomoku_problems_open_file(struct app *app, const char *path, struct error *error)
{
    struct problem_series series;

    if (!problem_series_load(&series, path, (enum gomoku_rule)app->settings->gomoku_rule, error))
        return false;

    struct screen *screen = show_series(app, &series, back_to_the_game, app);
    const struct gomoku_record *first = series.problems[0].record;

    if (series.games.warnings.count > 0)
        screen_notify(screen, "%s", series.games.warnings.kept[0].text);
    else if (first->rule_assumed)
        screen_notify(screen, "%s", gomoku_words_assumption(first->start.rule));
    return true;
}

void gomoku_problems_of_mistakes(struct app *app, const struct gomoku_mistake *mistakes, int count,
                                 void (*back)(void *owner), void *owner)
{
    const struct problem_series series = problem_series_of_mistakes(mistakes, count);

    show_series(app, &series, back, owner);
}
