#include "mines/coach/verdict.h"

#include <math.h>
#include <stddef.h>

#include "mines/coach/suppose.h"
#include "mines/solver/guess.h"

/* Chances that differ by less than this count as equal. */
#define ROUNDING 1e-9

struct verdict_question verdict_question_at(const struct mines_game *game, int cell, int start)
{
    const bool waiting = start != MINES_NO_CELL && !mines_game_is_open(game, start);

    return (struct verdict_question){ sight_of_game(game), cell, waiting ? start : MINES_NO_CELL };
}

void verdict_question_free(struct verdict_question *question)
{
    sight_free(&question->sight);
}

static int nearest_safe(const struct solver_answer *answer, const struct verdict_question *question)
{
    const struct mines_size size = question->sight.size;
    int safe = answer->safe_count > 0 ? answer->safe[0] : question->promised;

    for (int i = 1; i < answer->safe_count; i++)
        if (mines_cell_distance(size, answer->safe[i], question->cell) <
            mines_cell_distance(size, safe, question->cell))
            safe = answer->safe[i];
    return safe;
}

struct verdict verdict_from(const struct solver_answer *answer,
                            const struct verdict_question *question)
{
    struct verdict verdict = { .kind = VERDICT_NONE, .safe = MINES_NO_CELL, .best = MINES_NO_CELL };

    if (answer->status == SOLVER_CANCELLED || answer->status == SOLVER_IMPOSSIBLE)
        return verdict;

    const enum solver_fact fact = answer->facts[question->cell];

    verdict.exact = answer->odds != NULL;
    verdict.safe = nearest_safe(answer, question);
    verdict.odds = verdict.exact ? answer->odds[question->cell] : 0;
    if (fact == FACT_MINE) {
        verdict.kind = VERDICT_PROVABLE;
        verdict.odds = 1;
    } else if (fact != FACT_UNSURE || question->cell == question->promised) {
        verdict.kind = VERDICT_SAFE;
        verdict.odds = 0;
    } else if (verdict.safe == MINES_NO_CELL) {
        verdict.kind = verdict.exact ? VERDICT_FORCED : VERDICT_UNKNOWN;
    } else if (fabs(verdict.odds - 0.5) < ROUNDING &&
               suppose_fifty_fifty(&question->sight, question->cell)) {
        verdict.kind = VERDICT_FORCED;
        verdict.fifty_fifty = true;
        verdict.safe = MINES_NO_CELL;
    } else {
        verdict.kind = VERDICT_NEEDLESS;
    }
    return verdict;
}

struct verdict verdict_find(struct solver *solver, const struct verdict_question *question)
{
    const struct guess guess = guess_best(solver, &question->sight);
    struct verdict verdict = verdict_from(guess.answer, question);

    if (verdict.kind != VERDICT_FORCED)
        return verdict;

    /* A 50/50 that has to be guessed some time is never a worse choice than another cell. */
    verdict.chose_best = verdict.fifty_fifty || verdict.odds < guess.odds + ROUNDING ||
                         (fabs(verdict.odds - 0.5) < ROUNDING &&
                          suppose_fifty_fifty(&question->sight, question->cell));
    verdict.best = verdict.chose_best ? MINES_NO_CELL : guess.cell;
    verdict.best_odds = verdict.chose_best ? verdict.odds : guess.odds;
    return verdict;
}
