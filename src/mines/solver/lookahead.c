#include "mines/solver/lookahead.h"

#include <math.h>

#include "mines/solver/fifty_fifty.h"
#include "mines/solver/solver_private.h"

enum { FRONTIER_CANDIDATES = 24, INTERIOR_CANDIDATES = 6, SPOT_WORK = 20, NO_SPOT = -1 };

static const double SAFETY_SHARE = 0.88;     /* of the best, that a candidate must have */
static const double SECOND_SHARE = 0.2;      /* of the next move's safety, from its second choice */
static const double PROGRESS_BONUS = 0.05;   /* for being sure to prove a cell safe */
static const double FIFTY_FIFTY_BONUS = 0.9; /* times the risk that a 50/50 forces anyway */

struct candidate {
    int spot;
    double merit;
};

/* The best few candidates, in order. A tie goes to the one that was offered first. */
struct shortlist {
    struct candidate entries[FRONTIER_CANDIDATES + INTERIOR_CANDIDATES + 1];
    int count, limit;
};

static void offer(struct shortlist *list, int spot, double merit)
{
    int at = list->count;

    for (; at > 0 && list->entries[at - 1].merit < merit - SOLVER_ROUNDING; at--)
        list->entries[at] = list->entries[at - 1];
    list->entries[at] = (struct candidate){ spot, merit };
    list->count = min_int(list->count + 1, list->limit);
}

static bool has_merit(const struct shortlist *list, double merit)
{
    for (int i = 0; i < list->count; i++) {
        if (fabs(list->entries[i].merit - merit) <= SOLVER_ROUNDING)
            return true;
    }
    return false;
}

/*
 * Interior spots are equally safe, so they are ranked by a rough chance of showing a blank. Those
 * with the same chance are probably equivalent, so only one of them is kept.
 */
static struct shortlist nominate(struct solver *solver, double least_safety)
{
    const struct workboard *workboard = &solver->workboard;
    struct shortlist list = { .limit = FRONTIER_CANDIDATES };
    struct shortlist interior = { .limit = INTERIOR_CANDIDATES };

    for (int spot = 0; spot < workboard->spot_count; spot++) {
        double safety = 1 - solver->spot_odds[spot];
        double blank = 1;
        bool touched = false;

        if (!workboard_is_unknown(workboard, spot) || safety < least_safety)
            continue;
        if (!effort_spend(&solver->census.effort, SPOT_WORK))
            break;
        for (int i = 0; i < MINES_NEIGHBOURS_MAX; i++) {
            int next = spot + workboard->around[i];

            touched |= workboard->spots[next].state == FACT_OPEN;
            blank *= workboard_is_unknown(workboard, next) ? 1 - solver->spot_odds[next] : 1;
        }
        if (touched)
            offer(&list, spot, safety);
        else if (!has_merit(&interior, blank))
            offer(&interior, spot, blank);
    }
    list.limit += interior.count;
    for (int i = 0; i < interior.count; i++)
        offer(&list, interior.entries[i].spot, 1 - solver->spot_odds[interior.entries[i].spot]);
    return list;
}

/*
 * A quick test for a dead spot, one whose number is already known: it has no unknown neighbours, or
 * they are exactly the other unknown neighbours of some clue.
 */
static bool looks_dead(const struct workboard *workboard, const struct group *group, int spot,
                       const struct frontier *frontier)
{
    int unknown = workboard->spots[spot].unknown;

    for (int i = 0; i < group->clue_count && unknown > 0; i++) {
        const struct clue *clue = &frontier->clues[group->clues[i]];
        bool same = clue->cells == unknown + 1;

        for (int j = 0; j < MINES_NEIGHBOURS_MAX && same; j++) {
            int next = clue->spot + workboard->around[j];

            same = !workboard_is_unknown(workboard, next) || workboard_near(workboard, spot, next);
        }
        if (same)
            return true;
    }
    return unknown == 0;
}

/* The two best chances of surviving a move. */
struct prospect {
    double best, second;
};

static void consider(struct prospect *prospect, double safety, int spots)
{
    for (int i = 0; i < min_int(spots, 2) && safety > prospect->second; i++) {
        prospect->second = safety < prospect->best ? safety : prospect->best;
        prospect->best = safety < prospect->best ? prospect->best : safety;
    }
}

/* The safety of the next move on the trial workboard, once its layouts are counted. */
static struct prospect next_move(struct solver *solver)
{
    const struct workboard *trial = &solver->trial;
    const struct frontier *frontier = &solver->census.frontier;
    struct prospect prospect = { 0, 0 };

    consider(&prospect, 1, trial->safe);
    if (trial->safe >= 2 || census_share(&solver->census) != SOLVER_EXACT)
        return prospect;
    consider(&prospect, 1 - solver->census.total.interior.odds, trial->unknown - frontier->cells);
    for (int i = 0; i < frontier->group_count; i++) {
        const struct group *group = &frontier->groups[i];
        double safety = 1 - group->chance.odds;

        for (int j = 0; j < group->size && safety > prospect.second; j++) {
            if (group->chance.fact == FACT_SAFE ||
                !looks_dead(trial, group, group->spots[j], frontier))
                consider(&prospect, safety, 1);
        }
    }

    /* With a single living spot there is no second choice, and with none a 50/50 is left. */
    if (prospect.second == 0)
        prospect.second = prospect.best = prospect.best > 0 ? prospect.best : 0.5;
    return prospect;
}

/* A candidate's score; 0 if it is dead or cannot beat `rival`, or the effort runs out. */
static double score(struct solver *solver, int spot, double forced_risk, double rival)
{
    double safety = 1 - solver->spot_odds[spot];
    double bonus = 1 + FIFTY_FIFTY_BONUS * forced_risk;
    double unseen = safety; /* the chance of the numbers that are yet to be tried */
    double survival = 0;
    double progress = 0;

    for (int need = 0; need <= solver->workboard.spots[spot].unknown && unseen > SOLVER_ROUNDING;
         need++) {
        if ((survival + unseen) * (1 + PROGRESS_BONUS * (progress + unseen)) * bonus <= rival)
            return 0;
        workboard_copy(&solver->trial, &solver->workboard);
        solver->census.effort.done += solver->trial.spot_count;
        workboard_open(&solver->trial, spot, need);

        enum solver_status status = census_suppose(&solver->census, &solver->trial);

        if (status == SOLVER_IMPOSSIBLE)
            continue;
        if (status != SOLVER_EXACT)
            return 0;

        double chance = wide_ratio(solver->census.total.layouts, solver->layouts);
        struct prospect next = next_move(solver);

        if (chance > safety - SOLVER_ROUNDING)
            return 0;
        survival += chance * (next.best + SECOND_SHARE * (next.second - next.best));
        progress += next.best == 1 ? chance : 0;
        unseen -= chance;
    }
    return survival * (1 + PROGRESS_BONUS * progress) * bonus;
}

/* The candidate with the best score; NO_SPOT if all are dead. */
static int best_of(struct solver *solver, double least_safety)
{
    struct shortlist list = nominate(solver, least_safety);
    int best = NO_SPOT;
    double best_score = 0;

    for (int i = 0; i < list.count && effort_spend(&solver->census.effort, 0); i++) {
        int spot = list.entries[i].spot;
        double value = score(solver, spot, fifty_fifty_risk(solver, spot), best_score);

        if (value > best_score + SOLVER_ROUNDING) {
            best = spot;
            best_score = value;
        }
    }
    return best;
}

int lookahead_choose(struct solver *solver, int safest)
{
    int best = best_of(solver, SAFETY_SHARE * (1 - solver->spot_odds[safest]));

    /* A dead spot can always wait, however much safer it is. */
    if (best == NO_SPOT)
        best = best_of(solver, 0);
    return best == NO_SPOT ? safest : best;
}
