#include "mines/coach/verdict.h"

#include <math.h>
#include <stddef.h>

struct verdict_question verdict_question_of(const struct mines_session *session)
{
    struct mines_game before = { 0 };
    const bool moved = mines_session_before(session, &before);
    struct verdict_question question = {
        .sight = sight_of_game(moved ? &before : &session->game),
        .exploded = session->game.exploded,
        .promised = session->first_cell,
    };

    if (question.promised != MINES_NO_CELL && !sight_is_covered(&question.sight, question.promised))
        question.promised = MINES_NO_CELL;
    mines_game_free(&before);
    return question;
}

void verdict_question_free(struct verdict_question *question)
{
    sight_free(&question->sight);
}

static void judge_needless(struct verdict *verdict, const struct verdict_question *question,
                           const struct solver_answer *answer)
{
    const struct mines_size size = question->sight.size;
    int safe = answer->safe_count > 0 ? answer->safe[0] : question->promised;

    for (int i = 1; i < answer->safe_count; i++)
        if (mines_cell_distance(size, answer->safe[i], question->exploded) <
            mines_cell_distance(size, safe, question->exploded))
            safe = answer->safe[i];
    verdict->kind = VERDICT_NEEDLESS;
    verdict->safe = safe;
}

static void judge_forced(struct verdict *verdict, const struct verdict_question *question,
                         const struct solver_answer *answer)
{
    verdict->kind = VERDICT_FORCED;
    verdict->odds = verdict->best_odds = answer->odds[question->exploded];
    for (int cell = 0; cell < mines_size_cells(question->sight.size); cell++)
        if (answer->facts[cell] == FACT_UNSURE)
            verdict->best_odds = fmin(verdict->best_odds, answer->odds[cell]);
}

struct verdict verdict_find(struct solver *solver, const struct verdict_question *question)
{
    const struct solver_answer *answer = solver_odds(solver, &question->sight);
    struct verdict verdict = { .kind = VERDICT_NONE, .safe = MINES_NO_CELL };

    if (answer->status == SOLVER_CANCELLED || answer->status == SOLVER_IMPOSSIBLE)
        return verdict;
    verdict.exact = answer->odds != NULL;
    if (answer->facts[question->exploded] == FACT_MINE)
        verdict.kind = VERDICT_PROVABLE;
    else if (answer->safe_count > 0 || question->promised != MINES_NO_CELL)
        judge_needless(&verdict, question, answer);
    else if (verdict.exact)
        judge_forced(&verdict, question, answer);
    else
        verdict.kind = VERDICT_UNKNOWN;
    return verdict;
}
