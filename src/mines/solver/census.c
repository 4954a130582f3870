#include "mines/solver/census.h"

enum {
    PATCH_SIDE = 8,
    PATCH_STEP = 4,      /* so any numbers within five rows and columns share a patch */
    PATCH_WORK = 500000, /* at most, for one region of a patch */
};

static struct patch whole_board(const struct workboard *workboard)
{
    return (struct patch){ 0, 0, workboard->size.width, workboard->size.height };
}

static bool build_frontier(struct census *census, const struct workboard *workboard,
                           struct patch patch)
{
    layer_graph_clear(&census->graph);
    return frontier_build(&census->frontier, workboard, patch, &census->effort);
}

static enum solver_status graph_region(struct census *census, struct workboard *workboard,
                                       int index)
{
    enum solver_status status = layer_graph_build(
        &census->graph, &census->frontier, &census->frontier.regions[index], &census->effort);

    if (status == SOLVER_IMPOSSIBLE)
        workboard->blame = workboard_cell(workboard, census->graph.blame);
    return status;
}

enum solver_status census_survey(struct census *census, struct workboard *workboard)
{
    enum solver_status status = SOLVER_EXACT;

    if (!build_frontier(census, workboard, whole_board(workboard)))
        return SOLVER_INCOMPLETE;
    for (int i = 0; i < census->frontier.region_count && status == SOLVER_EXACT; i++)
        status = graph_region(census, workboard, i);
    return status;
}

/* The total proves nothing if every frontier layout leaves the interior a mine and a safe spot. */
bool census_total_matters(const struct census *census, const struct workboard *workboard)
{
    int fewest = 0;
    int most = 0;

    for (int i = 0; i < census->frontier.region_count; i++) {
        fewest += census->frontier.regions[i].fewest;
        most += census->frontier.regions[i].most;
    }
    return most >= workboard->mines_left ||
           workboard->mines_left - fewest >= workboard->unknown - census->frontier.cells;
}

enum solver_status census_count(struct census *census, const struct workboard *workboard)
{
    const struct frontier *frontier = &census->frontier;

    for (int i = 0; i < frontier->region_count; i++) {
        if (!paths_count(&census->graph, frontier, &frontier->regions[i], &census->effort))
            return SOLVER_INCOMPLETE;
    }
    return total_count(&census->total, workboard, frontier, &census->graph, &census->effort);
}

enum solver_status census_share(struct census *census)
{
    struct frontier *frontier = &census->frontier;

    if (!total_weigh(&census->total, frontier, &census->graph, &census->effort))
        return SOLVER_INCOMPLETE;
    for (int i = 0; i < frontier->region_count; i++) {
        if (!paths_share(&census->graph, frontier, &frontier->regions[i], &census->effort))
            return SOLVER_INCOMPLETE;
    }
    return SOLVER_EXACT;
}

enum solver_status census_suppose(struct census *census, struct workboard *workboard)
{
    if (!workboard_settle(workboard))
        return SOLVER_IMPOSSIBLE;

    enum solver_status status = census_survey(census, workboard);

    return status == SOLVER_EXACT ? census_count(census, workboard) : status;
}

void census_mark(const struct census *census, struct workboard *workboard)
{
    for (int i = 0; i < census->frontier.group_count; i++) {
        const struct group *group = &census->frontier.groups[i];

        for (int j = 0; j < group->size && group->chance.fact != FACT_UNSURE; j++)
            workboard_mark(workboard, group->spots[j], group->chance.fact);
    }
}

void census_take_odds(const struct census *census, struct workboard *workboard, double *odds)
{
    const struct frontier *frontier = &census->frontier;
    const struct chance interior = census->total.interior;
    const double by_state[WORKBOARD_RIM + 1] = { [FACT_UNSURE] = interior.odds, [FACT_MINE] = 1 };

    for (int spot = 0; spot < workboard->spot_count; spot++)
        odds[spot] = by_state[workboard->spots[spot].state];
    for (int i = 0; i < frontier->group_count; i++) {
        for (int j = 0; j < frontier->groups[i].size; j++)
            odds[frontier->groups[i].spots[j]] = frontier->groups[i].chance.odds;
    }
    census_mark(census, workboard);
    for (int spot = 0; spot < workboard->spot_count && interior.fact != FACT_UNSURE; spot++) {
        /* The odds of an unsure group are never exactly 0 or 1. */
        if (workboard_is_unknown(workboard, spot) && odds[spot] == interior.odds)
            workboard_mark(workboard, spot, interior.fact);
    }
}

/* Leaving numbers out only allows more layouts, so what the rest prove is true. */
static bool salvage_patch(struct census *census, struct workboard *workboard, struct patch patch,
                          int64_t work_each)
{
    if (!effort_spend(&census->effort, 0) || !build_frontier(census, workboard, patch))
        return true;
    for (int i = 0; i < census->frontier.region_count; i++) {
        int64_t limit = effort_narrow(&census->effort, work_each);

        layer_graph_clear(&census->graph);

        enum solver_status status = graph_region(census, workboard, i);

        census->effort.limit = limit;
        if (status == SOLVER_IMPOSSIBLE)
            return false;
    }
    census_mark(census, workboard);
    return workboard_settle(workboard);
}

bool census_salvage(struct census *census, struct workboard *workboard)
{
    const struct mines_size size = workboard->size;

    for (int top = 0; top < size.height; top += PATCH_STEP) {
        for (int left = 0; left < size.width; left += PATCH_STEP) {
            struct patch patch = { left, top, min_int(left + PATCH_SIDE, size.width),
                                   min_int(top + PATCH_SIDE, size.height) };

            if (!salvage_patch(census, workboard, patch, PATCH_WORK))
                return false;
        }
    }

    /* The easy regions go first, so that no hard one can use up their share of the work. */
    return salvage_patch(census, workboard, whole_board(workboard), PATCH_WORK) &&
           salvage_patch(census, workboard, whole_board(workboard), INT64_MAX);
}

void census_free(struct census *census)
{
    frontier_free(&census->frontier);
    layer_graph_free(&census->graph);
    total_free(&census->total);
}
