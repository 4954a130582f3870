#include "mines/solver/census.h"

enum {
    PATCH_SIDE = 8,
    PATCH_STEP = 4,      /* so any numbers within five rows and columns share a patch */
    PATCH_WORK = 500000, /* at most, for one region of a patch */
};

static struct patch whole_board(const struct chart *chart)
{
    return (struct patch){ 0, 0, chart->size.width, chart->size.height };
}

static bool build_frontier(struct census *census, const struct chart *chart, struct patch patch)
{
    sweep_clear(&census->sweep);
    return frontier_build(&census->frontier, chart, patch, &census->effort);
}

static enum solver_status sweep_region(struct census *census, struct chart *chart, int index)
{
    enum solver_status status = sweep_build(&census->sweep, &census->frontier,
                                            &census->frontier.regions[index], &census->effort);

    if (status == SOLVER_IMPOSSIBLE)
        chart->blame = chart_cell(chart, census->sweep.blame);
    return status;
}

enum solver_status census_survey(struct census *census, struct chart *chart)
{
    enum solver_status status = SOLVER_EXACT;

    if (!build_frontier(census, chart, whole_board(chart)))
        return SOLVER_INCOMPLETE;
    for (int i = 0; i < census->frontier.region_count && status == SOLVER_EXACT; i++)
        status = sweep_region(census, chart, i);
    return status;
}

/* It cannot if every layout of the frontier leaves inland both a mine and a safe spot. */
bool census_total_matters(const struct census *census, const struct chart *chart)
{
    int fewest = 0;
    int most = 0;

    for (int i = 0; i < census->frontier.region_count; i++) {
        fewest += census->frontier.regions[i].fewest;
        most += census->frontier.regions[i].most;
    }
    return most >= chart->mines_left ||
           chart->mines_left - fewest >= chart->unknown - census->frontier.cells;
}

enum solver_status census_count(struct census *census, const struct chart *chart)
{
    const struct frontier *frontier = &census->frontier;

    for (int i = 0; i < frontier->region_count; i++) {
        if (!paths_count(&census->sweep, frontier, &frontier->regions[i], &census->effort))
            return SOLVER_INCOMPLETE;
    }
    return total_count(&census->total, chart, frontier, &census->sweep, &census->effort);
}

enum solver_status census_share(struct census *census)
{
    struct frontier *frontier = &census->frontier;

    if (!total_weigh(&census->total, frontier, &census->sweep, &census->effort))
        return SOLVER_INCOMPLETE;
    for (int i = 0; i < frontier->region_count; i++) {
        if (!paths_share(&census->sweep, frontier, &frontier->regions[i], &census->effort))
            return SOLVER_INCOMPLETE;
    }
    return SOLVER_EXACT;
}

enum solver_status census_suppose(struct census *census, struct chart *chart)
{
    if (!chart_settle(chart))
        return SOLVER_IMPOSSIBLE;

    enum solver_status status = census_survey(census, chart);

    return status == SOLVER_EXACT ? census_count(census, chart) : status;
}

void census_mark(const struct census *census, struct chart *chart)
{
    for (int i = 0; i < census->frontier.group_count; i++) {
        const struct group *group = &census->frontier.groups[i];

        for (int j = 0; j < group->size && group->chance.fact != FACT_UNSURE; j++)
            chart_mark(chart, group->spots[j], group->chance.fact);
    }
}

/* Leaving numbers out only allows more layouts, so what the rest prove is true. */
static bool salvage_patch(struct census *census, struct chart *chart, struct patch patch,
                          int64_t work_each)
{
    if (!effort_spend(&census->effort, 0) || !build_frontier(census, chart, patch))
        return true;
    for (int i = 0; i < census->frontier.region_count; i++) {
        int64_t limit = effort_narrow(&census->effort, work_each);

        sweep_clear(&census->sweep);

        enum solver_status status = sweep_region(census, chart, i);

        census->effort.limit = limit;
        if (status == SOLVER_IMPOSSIBLE)
            return false;
    }
    census_mark(census, chart);
    return chart_settle(chart);
}

bool census_salvage(struct census *census, struct chart *chart)
{
    const struct mines_size size = chart->size;

    for (int top = 0; top < size.height; top += PATCH_STEP) {
        for (int left = 0; left < size.width; left += PATCH_STEP) {
            struct patch patch = { left, top, min_int(left + PATCH_SIDE, size.width),
                                   min_int(top + PATCH_SIDE, size.height) };

            if (!salvage_patch(census, chart, patch, PATCH_WORK))
                return false;
        }
    }

    /* The easy regions go first, so that no hard one can use up their share of the work. */
    return salvage_patch(census, chart, whole_board(chart), PATCH_WORK) &&
           salvage_patch(census, chart, whole_board(chart), INT64_MAX);
}

void census_free(struct census *census)
{
    frontier_free(&census->frontier);
    sweep_free(&census->sweep);
    total_free(&census->total);
}
