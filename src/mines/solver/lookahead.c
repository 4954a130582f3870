#include "mines/solver/lookahead.h"

#include <math.h>

#include "mines/solver/appraisal.h"
#include "mines/solver/fifty_fifty.h"
#include "mines/solver/outlook.h"
#include "mines/solver/solver_private.h"

enum { FRONTIER_CANDIDATES = 24, INTERIOR_CANDIDATES = 6, FINALISTS = 5, SPOT_WORK = 20 };

static const double SAFETY_SHARE = 0.88;     /* of the best, that a candidate must have */
static const double SCORE_SHARE = 0.96;      /* of the best, that a finalist must have */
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

/* A candidate's score; 0 if it is dead or cannot beat `bar`, or the effort runs out. */
static double score(struct solver *solver, int spot, double bar)
{
    const double safety = 1 - solver->spot_odds[spot];
    const double scale = safety * (1 + FIFTY_FIFTY_BONUS * fifty_fifty_risk(solver, spot));
    struct outlook outlook =
        outlook_of((struct outlook_move){ &solver->workboard, solver->layouts, spot, safety });
    double survival = 0;
    double progress = 0;

    for (;;) {
        /* The score, if all the numbers that are yet to be tried turn out well. */
        double hope = scale * (survival + outlook.unseen) *
                      (1 + PROGRESS_BONUS * safety * (progress + outlook.unseen));
        bool proves;

        if (hope <= bar)
            return 0;
        if (!outlook_next(&outlook, &solver->census, &solver->trial))
            return outlook.failed ? 0 : hope;
        if (outlook.chance > 1 - SOLVER_ROUNDING)
            return 0;
        survival += outlook.chance * outlook_safety(&solver->census, &solver->trial, &proves);
        progress += proves ? outlook.chance : 0;
    }
}

static double finalists_bar(const struct shortlist *finalists)
{
    return finalists->count > 0 ? SCORE_SHARE * finalists->entries[0].merit : 0;
}

/* The candidates with nearly the best score, one for each score. None if all are dead. */
static struct shortlist find_finalists(struct solver *solver, double least_safety)
{
    struct shortlist list = nominate(solver, least_safety);
    struct shortlist finalists = { .limit = FINALISTS };

    for (int i = 0; i < list.count && effort_spend(&solver->census.effort, 0); i++) {
        int spot = list.entries[i].spot;
        double merit = score(solver, spot, finalists_bar(&finalists));

        if (merit > 0 && !has_merit(&finalists, merit))
            offer(&finalists, spot, merit);
    }
    while (finalists.count > 1 &&
           finalists.entries[finalists.count - 1].merit < finalists_bar(&finalists))
        finalists.count--;
    return finalists;
}

static int best_appraised(struct solver *solver, const struct shortlist *finalists)
{
    struct candidate best = { finalists->entries[0].spot, -INFINITY };

    for (int i = 0; i < finalists->count; i++) {
        int spot = finalists->entries[i].spot;
        double worth = appraisal_of(solver, spot);

        if (!isfinite(worth))
            break;
        if (worth > best.merit + SOLVER_ROUNDING)
            best = (struct candidate){ spot, worth };
    }
    return best.spot;
}

int lookahead_choose(struct solver *solver, int safest)
{
    struct shortlist finalists =
        find_finalists(solver, SAFETY_SHARE * (1 - solver->spot_odds[safest]));

    /* A dead spot can always wait, however much safer it is. */
    if (finalists.count == 0)
        finalists = find_finalists(solver, 0);
    if (finalists.count == 0)
        return safest;
    return finalists.count == 1 ? finalists.entries[0].spot : best_appraised(solver, &finalists);
}
