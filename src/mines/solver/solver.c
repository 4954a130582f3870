#include "mines/solver/solver.h"

#include <stdlib.h>

#include "base/memory.h"
#include "mines/solver/solver_private.h"

enum { SPOT_WORK = 10 };

/* How far a question needs the count to go. */
enum depth { DEPTH_PROGRESS, DEPTH_CERTAIN, DEPTH_ODDS };

struct solver *solver_new(void)
{
    struct solver *solver = memory_alloc(1, sizeof(*solver));

    solver->work_allowed = SOLVER_WORK_DEFAULT;
    return solver;
}

void solver_free(struct solver *solver)
{
    if (!solver)
        return;
    census_free(&solver->census);
    exhaustive_free(&solver->exhaustive);
    workboard_free(&solver->workboard);
    workboard_free(&solver->trial);
    workboard_free(&solver->sequel);
    free(solver->facts);
    free(solver->safe);
    free(solver->odds);
    free(solver->spot_odds);
    free(solver->sequel_odds);
    free(solver);
}

void solver_limit(struct solver *solver, int64_t work, const atomic_bool *cancel)
{
    solver->work_allowed = work;
    solver->census.effort.cancel = cancel;
}

int64_t solver_work(const struct solver *solver)
{
    return solver->census.effort.done;
}

static void begin(struct solver *solver, const struct sight *sight)
{
    struct effort *effort = &solver->census.effort;

    workboard_load(&solver->workboard, sight);
    effort->limit = INT64_MAX;
    effort_narrow(effort, solver->work_allowed);
    effort->done += SPOT_WORK * solver->workboard.spot_count;
    if (solver->workboard.spot_count > solver->capacity) {
        size_t count = (size_t)solver->workboard.spot_count;

        solver->capacity = solver->workboard.spot_count;
        solver->facts = memory_resize(solver->facts, count, sizeof(uint8_t));
        solver->safe = memory_resize(solver->safe, count, sizeof(int));
        solver->odds = memory_resize(solver->odds, count, sizeof(double));
        solver->spot_odds = memory_resize(solver->spot_odds, count, sizeof(double));
        solver->sequel_odds = memory_resize(solver->sequel_odds, count, sizeof(double));
    }
}

static bool found_safe_group(const struct frontier *frontier)
{
    for (int i = 0; i < frontier->group_count; i++) {
        if (frontier->groups[i].chance.fact == FACT_SAFE)
            return true;
    }
    return false;
}

/* Marks the proven spots on the workboard, and settles it unless the position is impossible. */
static enum solver_status attempt(struct solver *solver, enum depth depth)
{
    struct census *census = &solver->census;
    struct workboard *workboard = &solver->workboard;

    if (depth == DEPTH_PROGRESS && workboard->safe > 0)
        return SOLVER_EXACT;

    enum solver_status status = census_survey(census, workboard);
    bool enough = status != SOLVER_EXACT ||
                  (depth == DEPTH_PROGRESS && found_safe_group(&census->frontier)) ||
                  (depth != DEPTH_ODDS && !census_total_matters(census, workboard));

    if (!enough)
        status = census_count(census, workboard);
    if (!enough && status == SOLVER_EXACT)
        status = census_share(census);
    if (status == SOLVER_IMPOSSIBLE)
        return status;
    if (!enough && status == SOLVER_EXACT) {
        solver->layouts = census->total.layouts;
        census_take_odds(census, workboard, solver->spot_odds);
    } else {
        census_mark(census, workboard);
    }
    return workboard_settle(workboard) ? status : SOLVER_IMPOSSIBLE;
}

/* The cells that census_salvage() proves may cut a hard position into easier pieces. */
static enum solver_status solve(struct solver *solver, enum depth depth)
{
    struct effort *effort = &solver->census.effort;

    if (!workboard_settle(&solver->workboard))
        return SOLVER_IMPOSSIBLE;

    /* A quarter of the work is kept back for salvage. */
    int64_t limit = effort_narrow(effort, solver->work_allowed - solver->work_allowed / 4);
    int unknown = solver->workboard.unknown;
    enum solver_status status =
        effort_cancelled(effort) ? SOLVER_CANCELLED : attempt(solver, depth);

    effort->limit = limit;
    if (status != SOLVER_INCOMPLETE)
        return status;
    if (!census_salvage(&solver->census, &solver->workboard))
        return SOLVER_IMPOSSIBLE;
    if (solver->workboard.unknown < unknown && effort_spend(effort, 0))
        status = attempt(solver, depth);
    return status == SOLVER_INCOMPLETE && effort_cancelled(effort) ? SOLVER_CANCELLED : status;
}

/* With no answer to give, every covered cell is unsure. */
static void give_nothing(struct solver *solver, const struct sight *sight)
{
    for (int cell = 0; cell < mines_size_cells(sight->size); cell++)
        solver->facts[cell] = sight_is_covered(sight, cell) ? FACT_UNSURE : FACT_OPEN;
}

static void give_facts(struct solver *solver)
{
    const struct workboard *workboard = &solver->workboard;
    const struct mines_size size = workboard->size;
    uint8_t *facts = solver->facts;
    int *safe = solver->safe;
    int cell = 0;

    for (int row = 0; row < size.height; row++) {
        const struct spot *spot = &workboard->spots[workboard_spot(workboard, 0, row)];

        for (int column = 0; column < size.width; column++, spot++, cell++) {
            facts[cell] = spot->state;
            *safe = cell;
            safe += spot->state == FACT_SAFE;
        }
    }
    solver->answer.safe_count = workboard->safe;
    solver->answer.mine_count = size.mines - workboard->mines_left;
}

static void give_odds(struct solver *solver)
{
    const struct workboard *workboard = &solver->workboard;
    double *odds = solver->odds;

    for (int row = 0; row < workboard->size.height; row++) {
        for (int column = 0; column < workboard->size.width; column++)
            *odds++ = solver->spot_odds[workboard_spot(workboard, column, row)];
    }
    solver->answer.odds = solver->odds;
}

static const struct solver_answer *ask(struct solver *solver, const struct sight *sight,
                                       enum depth depth)
{
    begin(solver, sight);

    enum solver_status status = solve(solver, depth);

    solver->answer = (struct solver_answer){
        .status = status,
        .blame = solver->workboard.blame,
        .facts = solver->facts,
        .safe = solver->safe,
    };
    if (status == SOLVER_EXACT || status == SOLVER_INCOMPLETE)
        give_facts(solver);
    else
        give_nothing(solver, sight);
    if (status == SOLVER_EXACT && depth == DEPTH_ODDS)
        give_odds(solver);
    return &solver->answer;
}

const struct solver_answer *solver_odds(struct solver *solver, const struct sight *sight)
{
    return ask(solver, sight, DEPTH_ODDS);
}

const struct solver_answer *solver_certain(struct solver *solver, const struct sight *sight)
{
    return ask(solver, sight, DEPTH_CERTAIN);
}

const struct solver_answer *solver_progress(struct solver *solver, const struct sight *sight)
{
    return ask(solver, sight, DEPTH_PROGRESS);
}
