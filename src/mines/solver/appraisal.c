#include "mines/solver/appraisal.h"

#include <math.h>

#include "mines/solver/fifty_fifty.h"
#include "mines/solver/outlook.h"
#include "mines/solver/solver_private.h"

enum { CHOICES = 3, SPOT_WORK = 4, NO_SPOT = -1 };

/*
 * What each measure adds to the logarithm of the chance of winning. The weights are a least-squares
 * fit to expert games that were played on from each of several guesses in the same position.
 */
static const struct {
    double log_safety;       /* of the guess itself */
    double forced_risk;      /* the odds of a mine there that come with a 50/50, over the safety */
    double blank;            /* for showing no new mine */
    double log_safe;         /* of one more than the living spots that are proved safe */
    double doubt;            /* the sum of odds * (1 - odds) over all spots */
    double risk[CHOICES];    /* of the safest living spots */
    double risk_after_guess; /* of the move after the safest, if that is a guess */
    double risk_after_safe;  /* of the move after the safest, if that is the only safe one */
} WEIGHT = {
    .log_safety = 0.87,
    .forced_risk = 0.53,
    .blank = 0.01,
    .log_safe = 0.006,
    .doubt = -0.0175,
    .risk = { -0.67, -0.07, -0.17 },
    .risk_after_guess = -0.51,
    .risk_after_safe = -0.72,
};

/* A number less likely than this is not followed a second move, but given the usual risk. */
static const double RARE = 0.012;
static const double USUAL_RISK = 0.15;

/* What a position offers. */
struct prospects {
    double safety[CHOICES]; /* of the safest living spots */
    int safest;             /* NO_SPOT if none is living */
    int safe;               /* the living spots that are proved safe */
    double doubt;
};

/* A tie goes to the spot with the fewest unknown neighbours, the likeliest to prove something. */
static bool is_better_move(const struct workboard *workboard, const double *odds, int spot,
                           int rival)
{
    if (rival == NO_SPOT)
        return true;
    if (fabs(odds[spot] - odds[rival]) > SOLVER_ROUNDING)
        return odds[spot] < odds[rival];
    return workboard->spots[spot].unknown < workboard->spots[rival].unknown;
}

static struct prospects survey(const struct workboard *workboard, const double *odds)
{
    struct prospects prospects = { .safest = NO_SPOT };

    for (int spot = 0; spot < workboard->spot_count; spot++) {
        bool safe = workboard->spots[spot].state == FACT_SAFE;
        double safety = 1 - odds[spot];

        if (!safe && !workboard_is_unknown(workboard, spot))
            continue;
        prospects.doubt += odds[spot] * safety;

        bool better = is_better_move(workboard, odds, spot, prospects.safest);
        bool matters = safe || better || safety > prospects.safety[CHOICES - 1];

        if (!matters ||
            (safe ? workboard->spots[spot].unknown == 0 : outlook_looks_dead(workboard, spot)))
            continue;
        outlook_rank(prospects.safety, CHOICES, safety);
        prospects.safe += safe;
        prospects.safest = better ? spot : prospects.safest;
    }
    outlook_fill(prospects.safety, CHOICES);
    return prospects;
}

/* The expected risk of the move that follows `move`. */
static double risk_after(struct solver *solver, struct outlook_move move)
{
    struct outlook outlook = outlook_of(move);
    double risk = 0;
    bool progress;

    while (outlook_next(&outlook, &solver->census, &solver->trial))
        risk += outlook.chance * (1 - outlook_safety(&solver->census, &solver->trial, &progress));
    return risk;
}

/* The worth of solver->sequel, whose layouts have just been counted. */
static double sequel_worth(struct solver *solver, bool rare)
{
    struct workboard *sequel = &solver->sequel;

    if (census_share(&solver->census) != SOLVER_EXACT)
        return -INFINITY;
    census_take_odds(&solver->census, sequel, solver->sequel_odds);
    workboard_settle(sequel);
    solver->census.effort.done += SPOT_WORK * sequel->spot_count;

    struct prospects next = survey(sequel, solver->sequel_odds);
    double worth = WEIGHT.log_safe * log1p(next.safe) + WEIGHT.doubt * next.doubt;

    for (int i = 0; i < CHOICES; i++)
        worth += WEIGHT.risk[i] * (1 - next.safety[i]);
    if (next.safest != NO_SPOT && next.safe <= 1) {
        const struct outlook_move move = { sequel, solver->census.total.layouts, next.safest,
                                           next.safety[0] };
        double weight = next.safe > 0 ? WEIGHT.risk_after_safe : WEIGHT.risk_after_guess;

        worth += weight * (rare ? USUAL_RISK : risk_after(solver, move));
    }
    return worth;
}

double appraisal_of(struct solver *solver, int spot)
{
    const double safety = 1 - solver->spot_odds[spot];
    const double forced = fifty_fifty_risk(solver, spot) + fifty_fifty_wall_risk(solver, spot);
    struct outlook outlook =
        outlook_of((struct outlook_move){ &solver->workboard, solver->layouts, spot, safety });
    double worth = WEIGHT.log_safety * log(safety) + WEIGHT.forced_risk * forced / safety;

    while (outlook_next(&outlook, &solver->census, &solver->sequel)) {
        worth += outlook.chance * sequel_worth(solver, outlook.chance < RARE);
        worth += outlook.need == 0 ? outlook.chance * WEIGHT.blank : 0;
    }
    return !outlook.failed && effort_spend(&solver->census.effort, 0) ? worth : -INFINITY;
}
