#include "ui/mines/coach.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "ui/mines/coach_words.h"
#include "ui/mines/words.h"

enum { LINGER_MS = 100 };

enum query_kind { QUERY_HINT, QUERY_VERDICT, QUERY_ODDS };

struct query {
    enum query_kind kind;
    struct solver *solver;
    struct hint_question question; /* for the odds too */
    struct verdict_question click;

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
        query->verdict = verdict_find(query->solver, &query->click);
    else
        find_odds(query);
}

static void release(void *data)
{
    struct query *query = data;

    hint_question_free(&query->question);
    verdict_question_free(&query->click);
    free(query->odds);
    free(query);
}

static void start_query(struct mines_coach *coach, enum query_kind kind,
                        const struct mines_session *session)
{
    struct query *query = memory_alloc(1, sizeof *query);

    if (!coach->solver)
        coach->solver = solver_new();
    query->kind = kind;
    query->solver = coach->solver;
    if (kind == QUERY_VERDICT && coach->lost)
        query->click =
            verdict_question_at(&coach->before, session->game.exploded, session->first_cell);
    else if (kind == QUERY_VERDICT)
        query->click = verdict_question_at(&session->game, coach->judged, session->first_cell);
    else if (coach->lost)
        query->question = hint_question_after_loss(session, &coach->before);
    else
        query->question = hint_question_of(session, coach->near);
    if (kind == QUERY_HINT && coach->judging)
        query->question.blamed = coach->judged;
    if (kind == QUERY_HINT && coach->told)
        memcpy(query->question.told, coach->told,
               (size_t)mines_size_cells(session->game.size) * sizeof *coach->told);
    job_start(&coach->job, (struct task){ query, run, release });
}

static void drop_odds(struct mines_coach *coach)
{
    free(coach->odds);
    coach->odds = NULL;
}

/* Whether the game was lost on a guess that no hint could better. */
static bool chose_best(const struct mines_coach *coach)
{
    return coach->lost && coach->verdict_known && coach->verdict.chose_best;
}

static void receive(struct mines_coach *coach, struct query *query)
{
    if (query->kind == QUERY_HINT) {
        coach->hint = query->hint;
        coach->hint_known = true;
        if (chose_best(coach))
            coach->hint = (struct hint){ .kind = HINT_GUESS,
                                         .cell = query->question.blamed,
                                         .guess = query->question.blamed };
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

static void drop_hint(struct mines_coach *coach)
{
    coach->stage = STAGE_NONE;
    coach->presses = 0;
    coach->hint_known = coach->hint_shown = false;
    free(coach->told);
    coach->told = NULL;
}

void mines_coach_moved(struct mines_coach *coach, bool opened, int64_t now)
{
    if (opened || coach->stage != STAGE_NONE || coach->judging)
        job_cancel(&coach->job);
    drop_hint(coach);
    coach->odds_wanted |= coach->lost && coach->odds_at_move;
    coach->odds_at_move = coach->odds_wanted;
    coach->lost = coach->judging = coach->verdict_known = false;
    mines_game_free(&coach->before);
    if (opened && coach->odds_known) {
        coach->odds_known = false;
        coach->odds_expire = now + LINGER_MS;
    }
}

void mines_coach_reset(struct mines_coach *coach)
{
    mines_coach_moved(coach, true, 0);
    drop_odds(coach);
    coach->odds_wanted = coach->odds_at_move = false;
}

void mines_coach_ask(struct mines_coach *coach)
{
    coach->odds_at_hint = coach->odds_wanted;
    if (coach->stage == STAGE_NONE)
        coach->stage = STAGE_NUDGE;
    else
        coach->presses++;
}

void mines_coach_judge(struct mines_coach *coach, int cell)
{
    job_cancel(&coach->job);
    drop_hint(coach);
    coach->judging = true;
    coach->judged = cell;
    coach->verdict_known = false;
}

/* Whether the hint's conclusion shows: at once after a loss, or with no numbers to look at. */
static bool is_revealed(const struct mines_coach *coach)
{
    return coach->hint_known &&
           (coach->stage == STAGE_REVEALED || coach->hint.numbers.count == 0 || coach->lost);
}

/* Answers a further press of the hint key. After a loss, the last one shows the mines again. */
static void press_on(struct mines_coach *coach, int cells)
{
    coach->presses--;
    coach->hint_shown = false;
    if (is_revealed(coach) && coach->hint.leads_on) {
        if (!coach->told)
            coach->told = memory_alloc((size_t)cells, sizeof *coach->told);
        for (int i = 0; i < coach->hint.mines.count; i++)
            coach->told[coach->hint.mines.cells[i]] = true;
        coach->hint_known = false;
    } else if (coach->lost && coach->stage == STAGE_REVEALED) {
        drop_hint(coach);
        return;
    }
    coach->stage = STAGE_REVEALED;
}

/* Odds that were on show at the losing click are put away, so that the mines can be seen. */
static void note_loss(struct mines_coach *coach, const struct mines_session *session)
{
    coach->lost = mines_session_before(session, &coach->before);
    coach->odds_wanted &= !coach->odds_at_move;
    coach->odds_known = false;
    drop_odds(coach);
}

int64_t mines_coach_tick(struct mines_coach *coach, const struct mines_session *session,
                         int *cursor, int64_t now)
{
    const bool won = session->game.state == MINES_WON;
    struct query *query = job_take(&coach->job);

    if (query)
        receive(coach, query);
    if (session->game.state == MINES_LOST && !coach->lost)
        note_loss(coach, session);
    while (coach->hint_known && coach->presses > 0)
        press_on(coach, mines_size_cells(session->game.size));
    if (coach->hint_known && !coach->hint_shown && coach->hint.kind != HINT_NONE)
        *cursor = is_revealed(coach) ? coach->hint.cell : coach->hint.numbers.cells[0];
    coach->hint_shown = coach->hint_known;
    coach->odds_at_hint &= coach->odds_wanted;
    if (!coach->told && !coach->hint_known)
        coach->near = *cursor;
    if (won || (!coach->odds_known && now >= coach->odds_expire))
        drop_odds(coach);

    if (!job_busy(&coach->job) && !won) {
        if ((coach->lost || coach->judging) && !coach->verdict_known)
            start_query(coach, QUERY_VERDICT, session);
        else if (coach->stage != STAGE_NONE && !coach->hint_known)
            start_query(coach, QUERY_HINT, session);
        else if (coach->odds_wanted && !coach->odds_known)
            start_query(coach, QUERY_ODDS, session);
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
    if (coach->lost && (coach->odds_wanted || coach->stage != STAGE_NONE))
        scene->earlier = &coach->before;
    if (coach->verdict_known && coach->stage == STAGE_NONE && !coach->odds_wanted &&
        (coach->judging || coach->verdict.kind == VERDICT_NEEDLESS))
        minefield_scene_mark(scene, coach->verdict.safe, TILE_SAFE);
    scene->told = coach->told;
    if (coach->hint_known)
        mark_all(scene, &hint->numbers, TILE_CLUE);
    if (is_revealed(coach)) {
        mark_all(scene, &hint->mines, TILE_MINE);
        minefield_scene_mark(scene, hint->cell, hint->kind == HINT_MINE ? TILE_MINE : TILE_SAFE);
        minefield_scene_mark(scene, hint->guess, TILE_GUESS);
    }
}

/* The one chance of all the covered cells that touch no number; TILE_NO_ODDS if there are none. */
static double interior_odds(const struct mines_coach *coach, const struct mines_game *game)
{
    for (int cell = 0; cell < mines_size_cells(game->size); cell++)
        if (!mines_game_is_open(game, cell) && !minefield_on_frontier(game, cell))
            return coach->odds[cell];
    return TILE_NO_ODDS;
}

static void write_odds(const struct mines_coach *coach, const struct mines_game *game, int cursor,
                       struct buffer *text)
{
    if (!coach->odds)
        mines_words_add(text, _("Working out the odds"));
    else if (!coach->odds_exact)
        mines_words_add(
            text, _("Too hard for exact odds: only the certain cells found so far are shown"));
    else
        mines_words_odds(mines_game_is_open(game, cursor) ? TILE_NO_ODDS : coach->odds[cursor],
                         interior_odds(coach, game), text);
}

void mines_coach_write(const struct mines_coach *coach, const struct mines_game *game, int cursor,
                       struct buffer *text)
{
    const struct mines_game *seen = coach->lost ? &coach->before : game;

    if (game->state == MINES_WON)
        return;
    if (coach->odds_wanted && (coach->stage == STAGE_NONE || !coach->odds_at_hint))
        write_odds(coach, seen, cursor, text);
    else if (coach->hint_known && chose_best(coach))
        mines_words_verdict(&coach->verdict, game->size, text);
    else if (is_revealed(coach))
        mines_words_hint(&coach->hint, seen, text);
    else if (coach->hint_known)
        mines_words_nudge(&coach->hint, seen, text);
    else if (coach->stage != STAGE_NONE)
        mines_words_add(text, _("Looking for a hint"));
    else if (coach->verdict_known && coach->lost)
        mines_words_verdict(&coach->verdict, game->size, text);
}

void mines_coach_free(struct mines_coach *coach)
{
    job_close(&coach->job);
    solver_free(coach->solver);
    mines_game_free(&coach->before);
    drop_hint(coach);
    drop_odds(coach);
}
