#include "mines/solver/outlook.h"

#include "mines/solver/solver_private.h"

enum { CHOICES = 2 };

static const double SECOND_SHARE = 0.2; /* of the next move's safety, from its second choice */

struct outlook outlook_of(struct outlook_move move)
{
    return (struct outlook){ .move = move, .need = -1, .unseen = 1 };
}

bool outlook_next(struct outlook *outlook, struct census *census, struct workboard *after)
{
    const struct outlook_move *move = &outlook->move;
    enum solver_status status = SOLVER_IMPOSSIBLE;

    while (status == SOLVER_IMPOSSIBLE) {
        if (outlook->unseen <= SOLVER_ROUNDING ||
            outlook->need == move->workboard->spots[move->spot].unknown)
            return false;
        workboard_copy(after, move->workboard);
        census->effort.done += after->spot_count;
        workboard_open(after, move->spot, ++outlook->need);
        status = census_suppose(census, after);
    }
    outlook->failed = status != SOLVER_EXACT;
    if (outlook->failed)
        return false;
    outlook->chance = wide_ratio(census->total.layouts, move->layouts) / move->safety;
    outlook->unseen -= outlook->chance;
    return true;
}

static bool touches_all_of(const struct workboard *workboard, int spot, int clue)
{
    for (int i = 0; i < MINES_NEIGHBOURS_MAX; i++) {
        int next = clue + workboard->around[i];

        if (workboard_is_unknown(workboard, next) && !workboard_near(workboard, spot, next))
            return false;
    }
    return true;
}

bool outlook_looks_dead(const struct workboard *workboard, int spot)
{
    int unknown = workboard->spots[spot].unknown;

    for (int i = 0; i < MINES_NEIGHBOURS_MAX && unknown > 0; i++) {
        int next = spot + workboard->around[i];

        if (workboard->spots[next].state == FACT_OPEN &&
            workboard->spots[next].unknown == unknown + 1 && touches_all_of(workboard, spot, next))
            return true;
    }
    return unknown == 0;
}

static void rank_alike(double best[CHOICES], double safety, int spots)
{
    for (int i = 0; i < min_int(spots, CHOICES); i++)
        outlook_rank(best, CHOICES, safety);
}

static void rank_frontier(double best[CHOICES], const struct frontier *frontier,
                          const struct workboard *workboard)
{
    for (int i = 0; i < frontier->group_count; i++) {
        const struct group *group = &frontier->groups[i];
        double safety = 1 - group->chance.odds;

        for (int j = 0; j < group->size && safety > best[CHOICES - 1]; j++) {
            if (group->chance.fact == FACT_SAFE || !outlook_looks_dead(workboard, group->spots[j]))
                outlook_rank(best, CHOICES, safety);
        }
    }
}

double outlook_safety(struct census *census, const struct workboard *after, bool *progress)
{
    double best[CHOICES] = { 0 };

    rank_alike(best, 1, after->safe);
    if (after->safe < CHOICES && census_share(census) == SOLVER_EXACT) {
        rank_alike(best, 1 - census->total.interior.odds, after->unknown - census->frontier.cells);
        rank_frontier(best, &census->frontier, after);
    }
    outlook_fill(best, CHOICES);
    *progress = best[0] == 1;
    return best[0] + SECOND_SHARE * (best[1] - best[0]);
}
