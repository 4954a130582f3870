#include "ui/mines/tutor.h"

#include <stdlib.h>

#include "base/memory.h"
#include "mines/chance.h"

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

static void send(struct tutor *tutor, enum errand_kind kind, const struct mines_session *session,
                 int near)
{
    struct errand *errand = memory_alloc(1, sizeof *errand);

    if (!tutor->solver)
        tutor->solver = solver_new();
    errand->kind = kind;
    errand->solver = tutor->solver;
    if (kind == ERRAND_VERDICT)
        errand->loss = verdict_question_of(session);
    else
        errand->question = hint_question_of(session, near);
    job_start(&tutor->job, (struct task){ errand, run, release });
}

static void drop_odds(struct tutor *tutor)
{
    free(tutor->odds);
    tutor->odds = NULL;
}

static void receive(struct tutor *tutor, struct errand *errand)
{
    if (errand->kind == ERRAND_HINT) {
        tutor->hint = errand->hint;
        tutor->hint_known = true;
    } else if (errand->kind == ERRAND_VERDICT) {
        tutor->verdict = errand->verdict;
        tutor->verdict_known = true;
    } else {
        drop_odds(tutor);
        tutor->odds = errand->odds;
        tutor->odds_whole = errand->whole;
        tutor->odds_known = true;
        errand->odds = NULL;
    }
    release(errand);
}

void tutor_moved(struct tutor *tutor, bool opened, int64_t now)
{
    if (opened || tutor->stage != STAGE_NONE)
        job_cancel(&tutor->job);
    tutor->stage = STAGE_NONE;
    tutor->hint_known = tutor->hint_shown = tutor->verdict_known = false;
    if (opened && tutor->odds_known) {
        tutor->odds_known = false;
        tutor->odds_expire = now + LINGER_MS;
    }
}

void tutor_reset(struct tutor *tutor)
{
    tutor_moved(tutor, true, 0);
    drop_odds(tutor);
    tutor->odds_wanted = false;
}

void tutor_ask(struct tutor *tutor)
{
    tutor->stage = tutor->stage == STAGE_NONE ? STAGE_NUDGE : STAGE_TOLD;
    tutor->hint_shown = false;
}

/* With no numbers to look at, there is nothing to hold back for a second press. */
static bool is_told(const struct tutor *tutor)
{
    return tutor->hint_known && (tutor->stage == STAGE_TOLD || tutor->hint.numbers.count == 0);
}

int64_t tutor_tick(struct tutor *tutor, const struct mines_session *session, int *cursor,
                   int64_t now)
{
    const bool over = mines_game_over(&session->game);
    struct errand *errand = job_take(&tutor->job);

    if (errand)
        receive(tutor, errand);
    if (tutor->hint_known && !tutor->hint_shown && tutor->hint.kind != HINT_NONE)
        *cursor = is_told(tutor) ? tutor->hint.cell : tutor->hint.numbers.cells[0];
    tutor->hint_shown = tutor->hint_known;
    if (over || (!tutor->odds_known && now >= tutor->odds_expire))
        drop_odds(tutor);

    if (!tutor->job.busy) {
        if (session->game.state == MINES_LOST && !tutor->verdict_known)
            send(tutor, ERRAND_VERDICT, session, *cursor);
        else if (!over && tutor->stage != STAGE_NONE && !tutor->hint_known)
            send(tutor, ERRAND_HINT, session, *cursor);
        else if (!over && tutor->odds_wanted && !tutor->odds_known)
            send(tutor, ERRAND_ODDS, session, *cursor);
    }
    return tutor->odds && !tutor->odds_known ? tutor->odds_expire : NEVER;
}

static bool among(const struct hint_cells *cells, int cell)
{
    for (int i = 0; i < cells->count; i++) {
        if (cells->cells[i] == cell)
            return true;
    }
    return false;
}

static enum tile_mark hint_mark(const struct tutor *tutor, int cell)
{
    const struct hint *hint = &tutor->hint;

    if (among(&hint->numbers, cell))
        return TILE_CLUE;
    if (!is_told(tutor) || hint->kind == HINT_NONE)
        return TILE_UNMARKED;
    if (cell == hint->guess)
        return TILE_GUESS;
    if (cell == hint->cell)
        return hint->kind == HINT_MINE ? TILE_MINE : TILE_SAFE;
    return among(&hint->mines, cell) ? TILE_MINE : TILE_UNMARKED;
}

void tutor_adorn(const struct tutor *tutor, int cell, struct tile *tile)
{
    const enum tile_mark mark = tutor->hint_known ? hint_mark(tutor, cell) : TILE_UNMARKED;

    if (mark != TILE_UNMARKED)
        tile->mark = mark;
    else if (tutor->verdict_known && cell == tutor->verdict.safe)
        tile->mark = TILE_SAFE;
    if (tutor->odds_wanted && tutor->odds)
        tile->odds = tutor->odds[cell];
}

static void write_odds(const struct tutor *tutor, const struct mines_game *game, int cursor,
                       struct buffer *text)
{
    const double odds =
        tutor->odds && !mines_game_is_open(game, cursor) ? tutor->odds[cursor] : TILE_NO_ODDS;

    if (!tutor->odds)
        buffer_add_text(text, "Working out the odds");
    else if (!tutor->odds_whole)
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

void tutor_write(const struct tutor *tutor, const struct mines_game *game, int cursor,
                 struct buffer *text)
{
    if (tutor->verdict_known)
        buffer_add_text(text, tutor->verdict.sentence);
    else if (tutor->hint_known)
        buffer_add_text(text, is_told(tutor) ? tutor->hint.sentence : tutor->hint.nudge);
    else if (tutor->stage != STAGE_NONE)
        buffer_add_text(text, "Looking for a hint");
    else if (tutor->odds_wanted && !mines_game_over(game))
        write_odds(tutor, game, cursor, text);
}

void tutor_free(struct tutor *tutor)
{
    job_close(&tutor->job);
    solver_free(tutor->solver);
    drop_odds(tutor);
}
