#include "ui/mines/coach.h"

#include <stdlib.h>

#include "base/memory.h"
#include "ui/mines/coach_words.h"

enum { LINGER_MS = 100 };

enum query_kind { QUERY_HINT, QUERY_VERDICT, QUERY_ODDS };

struct query {
    enum query_kind kind;
    struct solver *solver;
    struct hint_question question; /* for the odds too */
    struct verdict_question loss;

    struct hint hint;
    struct verdict verdict;
    double *odds;
    bool exact;
};

/* Where the work limit is reached, the certain cells are all that can be shown. */
static void find_odds(struct query *query)
{
    const struct solver_answer *answer = solver_odds(query->solver, &query->question.sight);
    const int cells = mines_size_cells(query->question.sight.size);

    if (answer->status != SOLVER_EXACT && answer->status != SOLVER_INCOMPLETE)
        return;
    query->exact = answer->odds != NULL;
    query->odds = memory_alloc((size_t)cells, sizeof *query->odds);
    for (int cell = 0; cell < cells; cell++) {
        if (answer->facts[cell] == FACT_SAFE || answer->facts[cell] == FACT_MINE)
            query->odds[cell] = answer->facts[cell] == FACT_MINE;
        else
            query->odds[cell] = answer->odds && answer->facts[cell] == FACT_UNSURE
                                    ? answer->odds[cell]
                                    : TILE_NO_ODDS;
    }
}

static void run(void *data, const atomic_bool *cancel)
{
    struct query *query = data;

    solver_limit(query->solver, SOLVER_WORK_DEFAULT, cancel);
    if (query->kind == QUERY_HINT)
        query->hint = hint_find(query->solver, &query->question);
    else if (query->kind == QUERY_VERDICT)
        query->verdict = verdict_find(query->solver, &query->loss);
    else
        find_odds(query);
}

static void release(void *data)
{
    struct query *query = data;

    hint_question_free(&query->question);
    verdict_question_free(&query->loss);
    free(query->odds);
    free(query);
}

static void start_query(struct mines_coach *coach, enum query_kind kind,
                        const struct mines_session *session, int near)
{
    struct query *query = memory_alloc(1, sizeof *query);

    if (!coach->solver)
        coach->solver = solver_new();
    query->kind = kind;
    query->solver = coach->solver;
    if (kind == QUERY_VERDICT)
        query->loss = verdict_question_of(session);
    else
        query->question = hint_question_of(session, near);
    job_start(&coach->job, (struct task){ query, run, release });
}

static void drop_odds(struct mines_coach *coach)
{
    free(coach->odds);
    coach->odds = NULL;
}

static void receive(struct mines_coach *coach, struct query *query)
{
    if (query->kind == QUERY_HINT) {
        coach->hint = query->hint;
        coach->hint_known = true;
    } else if (query->kind == QUERY_VERDICT) {
        coach->verdict = query->verdict;
        coach->verdict_known = true;
    } else {
        drop_odds(coach);
        coach->odds = query->odds;
        coach->odds_exact = query->exact;
        coach->odds_known = true;
        query->odds = NULL;
    }
    release(query);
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
    coach->stage = coach->stage == STAGE_NONE ? STAGE_NUDGE : STAGE_REVEALED;
    coach->hint_shown = false;
}

/* Whether the hint's conclusion shows. One with no numbers to look at shows it at once. */
static bool is_revealed(const struct mines_coach *coach)
{
    return coach->hint_known && (coach->stage == STAGE_REVEALED || coach->hint.numbers.count == 0);
}

int64_t mines_coach_tick(struct mines_coach *coach, const struct mines_session *session,
                         int *cursor, int64_t now)
{
    const bool over = mines_game_over(&session->game);
    struct query *query = job_take(&coach->job);

    if (query)
        receive(coach, query);
    if (coach->hint_known && !coach->hint_shown && coach->hint.kind != HINT_NONE)
        *cursor = is_revealed(coach) ? coach->hint.cell : coach->hint.numbers.cells[0];
    coach->hint_shown = coach->hint_known;
    if (over || (!coach->odds_known && now >= coach->odds_expire))
        drop_odds(coach);

    if (!job_busy(&coach->job)) {
        if (session->game.state == MINES_LOST && !coach->verdict_known)
            start_query(coach, QUERY_VERDICT, session, *cursor);
        else if (!over && coach->stage != STAGE_NONE && !coach->hint_known)
            start_query(coach, QUERY_HINT, session, *cursor);
        else if (!over && coach->odds_wanted && !coach->odds_known)
            start_query(coach, QUERY_ODDS, session, *cursor);
    }
    return coach->odds && !coach->odds_known ? coach->odds_expire : NEVER;
}

static void mark_all(struct minefield_scene *scene, const struct hint_cells *cells,
                     enum tile_mark mark)
{
    for (int i = 0; i < cells->count; i++)
        minefield_scene_mark(scene, cells->cells[i], mark);
}

void mines_coach_annotate(const struct mines_coach *coach, struct minefield_scene *scene)
{
    const struct hint *hint = &coach->hint;

    if (coach->odds_wanted)
        scene->odds = coach->odds;
    if (coach->verdict_known)
        minefield_scene_mark(scene, coach->verdict.safe, TILE_SAFE);
    if (coach->hint_known)
        mark_all(scene, &hint->numbers, TILE_CLUE);
    if (is_revealed(coach)) {
        mark_all(scene, &hint->mines, TILE_MINE);
        minefield_scene_mark(scene, hint->cell, hint->kind == HINT_MINE ? TILE_MINE : TILE_SAFE);
        minefield_scene_mark(scene, hint->guess, TILE_GUESS);
    }
}

static void write_odds(const struct mines_coach *coach, const struct mines_game *game, int cursor,
                       struct buffer *text)
{
    if (!coach->odds)
        buffer_add_text(text, "Working out the odds");
    else if (!coach->odds_exact)
        buffer_add_text(text,
                        "Too hard for exact odds: only the certain cells found so far are shown");
    else
        mines_words_odds(mines_game_is_open(game, cursor) ? TILE_NO_ODDS : coach->odds[cursor],
                         text);
}

void mines_coach_write(const struct mines_coach *coach, const struct mines_game *game, int cursor,
                       struct buffer *text)
{
    if (coach->verdict_known)
        mines_words_verdict(&coach->verdict, game->size, text);
    else if (is_revealed(coach))
        mines_words_hint(&coach->hint, game, text);
    else if (coach->hint_known)
        mines_words_nudge(&coach->hint, game, text);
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
