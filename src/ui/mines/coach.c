#include "ui/mines/coach.h"

#include <stdlib.h>

#include "base/memory.h"
#include "mines/coach/chance.h"

enum { LINGER_MS = 100 };

enum errand_kind { ERRAND_HINT, ERRAND_VERDICT, ERRAND_ODDS };

struct errand {
    enum errand_kind kind;
    struct solver *solver;
    struct hint_question question; /* for the odds too */
    struct verdict_question loss;

    struct hint hint;
    struct verdict verdict;
    double *odds;
    bool whole;
};

/* Where the work limit is reached, the certain cells are all that can be shown. */
static void find_odds(struct errand *errand)
{
    const struct solver_answer *answer = solver_odds(errand->solver, &errand->question.sight);
    const int cells = mines_size_cells(errand->question.sight.size);

    if (answer->status != SOLVER_EXACT && answer->status != SOLVER_INCOMPLETE)
        return;
    errand->whole = answer->odds != NULL;
    errand->odds = memory_alloc((size_t)cells, sizeof *errand->odds);
    for (int cell = 0; cell < cells; cell++) {
        if (answer->facts[cell] == FACT_SAFE || answer->facts[cell] == FACT_MINE)
            errand->odds[cell] = answer->facts[cell] == FACT_MINE;
        else
            errand->odds[cell] = answer->odds && answer->facts[cell] == FACT_UNSURE
                                     ? answer->odds[cell]
                                     : TILE_NO_ODDS;
    }
}

static void run(void *data, const atomic_bool *cancel)
{
    struct errand *errand = data;

    solver_limit(errand->solver, SOLVER_WORK_DEFAULT, cancel);
    if (errand->kind == ERRAND_HINT)
        errand->hint = hint_find(errand->solver, &errand->question);
    else if (errand->kind == ERRAND_VERDICT)
        errand->verdict = verdict_find(errand->solver, &errand->loss);
    else
        find_odds(errand);
}

static void release(void *data)
{
    struct errand *errand = data;

    hint_question_free(&errand->question);
    verdict_question_free(&errand->loss);
    free(errand->odds);
    free(errand);
}

static void send(struct mines_coach *coach, enum errand_kind kind,
                 const struct mines_session *session, int near)
{
    struct errand *errand = memory_alloc(1, sizeof *errand);

    if (!coach->solver)
        coach->solver = solver_new();
    errand->kind = kind;
    errand->solver = coach->solver;
    if (kind == ERRAND_VERDICT)
        errand->loss = verdict_question_of(session);
    else
        errand->question = hint_question_of(session, near);
    job_start(&coach->job, (struct task){ errand, run, release });
}

static void drop_odds(struct mines_coach *coach)
{
    free(coach->odds);
    coach->odds = NULL;
}

static void receive(struct mines_coach *coach, struct errand *errand)
{
    if (errand->kind == ERRAND_HINT) {
        coach->hint = errand->hint;
        coach->hint_known = true;
    } else if (errand->kind == ERRAND_VERDICT) {
        coach->verdict = errand->verdict;
        coach->verdict_known = true;
    } else {
        drop_odds(coach);
        coach->odds = errand->odds;
        coach->odds_whole = errand->whole;
        coach->odds_known = true;
        errand->odds = NULL;
    }
    release(errand);
}

void mines_coach_moved(struct mines_coach *coach, bool opened, int64_t now)
{
    if (opened || coach->stage != STAGE_NONE)
        job_cancel(&coach->job);
    coach->stage = STAGE_NONE;
    coach->hint_known = coach->hint_shown = coach->verdict_known = false;
    if (opened && coach->odds_known) {
        coach->odds_known = false;
        coach->odds_expire = now + LINGER_MS;
    }
}

void mines_coach_reset(struct mines_coach *coach)
{
    mines_coach_moved(coach, true, 0);
    drop_odds(coach);
    coach->odds_wanted = false;
}

void mines_coach_ask(struct mines_coach *coach)
{
    coach->stage = coach->stage == STAGE_NONE ? STAGE_NUDGE : STAGE_TOLD;
    coach->hint_shown = false;
}

/* With no numbers to look at, there is nothing to hold back for a second press. */
static bool is_told(const struct mines_coach *coach)
{
    return coach->hint_known && (coach->stage == STAGE_TOLD || coach->hint.numbers.count == 0);
}

int64_t mines_coach_tick(struct mines_coach *coach, const struct mines_session *session,
                         int *cursor, int64_t now)
{
    const bool over = mines_game_over(&session->game);
    struct errand *errand = job_take(&coach->job);

    if (errand)
        receive(coach, errand);
    if (coach->hint_known && !coach->hint_shown && coach->hint.kind != HINT_NONE)
        *cursor = is_told(coach) ? coach->hint.cell : coach->hint.numbers.cells[0];
    coach->hint_shown = coach->hint_known;
    if (over || (!coach->odds_known && now >= coach->odds_expire))
        drop_odds(coach);

    if (!coach->job.busy) {
        if (session->game.state == MINES_LOST && !coach->verdict_known)
            send(coach, ERRAND_VERDICT, session, *cursor);
        else if (!over && coach->stage != STAGE_NONE && !coach->hint_known)
            send(coach, ERRAND_HINT, session, *cursor);
        else if (!over && coach->odds_wanted && !coach->odds_known)
            send(coach, ERRAND_ODDS, session, *cursor);
    }
    return coach->odds && !coach->odds_known ? coach->odds_expire : NEVER;
}

static bool among(const struct hint_cells *cells, int cell)
{
    for (int i = 0; i < cells->count; i++) {
        if (cells->cells[i] == cell)
            return true;
    }
    return false;
}

static enum tile_mark hint_mark(const struct mines_coach *coach, int cell)
{
    const struct hint *hint = &coach->hint;

    if (among(&hint->numbers, cell))
        return TILE_CLUE;
    if (!is_told(coach) || hint->kind == HINT_NONE)
        return TILE_UNMARKED;
    if (cell == hint->guess)
        return TILE_GUESS;
    if (cell == hint->cell)
        return hint->kind == HINT_MINE ? TILE_MINE : TILE_SAFE;
    return among(&hint->mines, cell) ? TILE_MINE : TILE_UNMARKED;
}

void mines_coach_adorn(const struct mines_coach *coach, int cell, struct tile *tile)
{
    const enum tile_mark mark = coach->hint_known ? hint_mark(coach, cell) : TILE_UNMARKED;

    if (mark != TILE_UNMARKED)
        tile->mark = mark;
    else if (coach->verdict_known && cell == coach->verdict.safe)
        tile->mark = TILE_SAFE;
    if (coach->odds_wanted && coach->odds)
        tile->odds = coach->odds[cell];
}

static void write_odds(const struct mines_coach *coach, const struct mines_game *game, int cursor,
                       struct buffer *text)
{
    const double odds =
        coach->odds && !mines_game_is_open(game, cursor) ? coach->odds[cursor] : TILE_NO_ODDS;

    if (!coach->odds)
        buffer_add_text(text, "Working out the odds");
    else if (!coach->odds_whole)
        buffer_add_text(text,
                        "Too hard for exact odds: only the certain cells found so far are shown");
    else if (odds < 0)
        buffer_add_text(text, "Each covered cell's chance of a mine, in percent");
    else if (odds == 0 || odds == 1)
        buffer_add_text(text, odds == 0 ? "This cell is certainly safe"
                                        : "This cell is certainly a mine");
    else
        buffer_printf(text, "Chance of a mine here: %s", chance_text(odds).text);
}

void mines_coach_write(const struct mines_coach *coach, const struct mines_game *game, int cursor,
                       struct buffer *text)
{
    if (coach->verdict_known)
        buffer_add_text(text, coach->verdict.sentence);
    else if (coach->hint_known)
        buffer_add_text(text, is_told(coach) ? coach->hint.sentence : coach->hint.nudge);
    else if (coach->stage != STAGE_NONE)
        buffer_add_text(text, "Looking for a hint");
    else if (coach->odds_wanted && !mines_game_over(game))
        write_odds(coach, game, cursor, text);
}

void mines_coach_free(struct mines_coach *coach)
{
    job_close(&coach->job);
    solver_free(coach->solver);
    drop_odds(coach);
}
