#include "mines/solver/fifty_fifty.h"

#include <math.h>

#include "mines/solver/solver_private.h"

enum {
    CHAIN_MAX = 32,
    WALLS_MAX = 6,
    HEADINGS = 4,
    HEMMED_IN = 5, /* unknown neighbours, at most, of a spot that is tried as a free guess */
    UNKNOWN_WALLS_MAX = 2, /* with more, the 50/50 is too unlikely to be worth counting */
};

/* Either all its spots of sign 1 hold mines, or all those of sign -1. */
struct chain {
    int spots[CHAIN_MAX], signs[CHAIN_MAX];
    int length;
};

static bool in_chain(const struct chain *chain, int spot)
{
    for (int i = 0; i < chain->length; i++) {
        if (chain->spots[i] == spot)
            return true;
    }
    return false;
}

/* On a settled workboard, a number with two unknown neighbours needs one mine. */
static bool is_link(const struct workboard *workboard, int spot)
{
    return workboard->spots[spot].state == FACT_OPEN && workboard->spots[spot].unknown == 2;
}

static void extend(struct chain *chain, const struct workboard *workboard, int link, int sign)
{
    for (int i = 0; i < MINES_NEIGHBOURS_MAX && chain->length < CHAIN_MAX; i++) {
        int spot = link + workboard->around[i];

        if (workboard_is_unknown(workboard, spot) && !in_chain(chain, spot)) {
            chain->spots[chain->length] = spot;
            chain->signs[chain->length++] = sign;
        }
    }
}

/* Whether a spot outside the chain could ever tell its two arrangements apart. */
static bool could_tell(const struct chain *chain, const struct workboard *workboard, int spot)
{
    int state = workboard->spots[spot].state;
    int difference = 0;

    if (state == FACT_MINE || state == WORKBOARD_RIM || in_chain(chain, spot))
        return false;
    for (int i = 0; i < chain->length; i++)
        difference += workboard_near(workboard, spot, chain->spots[i]) ? chain->signs[i] : 0;
    return difference != 0;
}

static bool starts_fifty_fifty(const struct workboard *workboard, int start)
{
    struct chain chain = { .spots = { start }, .signs = { 1 }, .length = 1 };
    int balance = 0;

    for (int i = 0; i < chain.length; i++) {
        balance += chain.signs[i];
        for (int j = 0; j < MINES_NEIGHBOURS_MAX; j++) {
            if (is_link(workboard, chain.spots[i] + workboard->around[j]))
                extend(&chain, workboard, chain.spots[i] + workboard->around[j], -chain.signs[i]);
        }
    }
    for (int i = 0; i < chain.length && balance == 0; i++) {
        for (int j = 0; j < MINES_NEIGHBOURS_MAX; j++) {
            if (could_tell(&chain, workboard, chain.spots[i] + workboard->around[j]))
                return false;
        }
    }
    return balance == 0;
}

int fifty_fifty_find_chain(struct solver *solver)
{
    for (int spot = 0; spot < solver->workboard.spot_count; spot++) {
        if (fabs(solver->spot_odds[spot] - 0.5) > SOLVER_ROUNDING)
            continue;
        if (!effort_spend(&solver->census.effort, CHAIN_MAX * MINES_NEIGHBOURS_MAX))
            break;
        if (starts_fifty_fifty(&solver->workboard, spot))
            return spot;
    }
    return FIFTY_FIFTY_NONE;
}

/* One arrangement of a 50/50, and the walls: the spots that could tell it from the other. */
struct pattern {
    int mine_count, mines[2], safe[2];
    int wall_count, walls[WALLS_MAX];
};

static bool could_form(const struct workboard *workboard, const struct pattern *pattern)
{
    int unknown = 0;

    for (int i = 0; i < pattern->mine_count; i++) {
        if (!workboard_is_unknown(workboard, pattern->mines[i]) ||
            !workboard_is_unknown(workboard, pattern->safe[i]))
            return false;
    }
    for (int i = 0; i < pattern->wall_count; i++) {
        if (workboard->spots[pattern->walls[i]].state == FACT_OPEN)
            return false;
        unknown += workboard_is_unknown(workboard, pattern->walls[i]);
    }
    return unknown <= UNKNOWN_WALLS_MAX;
}

static double chance_of(struct solver *solver, struct pattern pattern)
{
    struct workboard *trial = &solver->trial;

    if (!could_form(&solver->workboard, &pattern) || !effort_spend(&solver->census.effort, 0))
        return 0;
    workboard_copy(trial, &solver->workboard);
    solver->census.effort.done += trial->spot_count;
    for (int i = 0; i < pattern.mine_count; i++) {
        workboard_mark(trial, pattern.mines[i], FACT_MINE);
        workboard_mark(trial, pattern.safe[i], FACT_SAFE);
    }
    for (int i = 0; i < pattern.wall_count; i++) {
        if (workboard_is_unknown(trial, pattern.walls[i]))
            workboard_mark(trial, pattern.walls[i], FACT_MINE);
    }
    if (census_suppose(&solver->census, trial) != SOLVER_EXACT)
        return 0;
    return wide_ratio(solver->census.total.layouts, solver->layouts);
}

/* Steps from a spot to its neighbours, at a right angle to each other. */
struct heading {
    int along, across;
};

static struct heading heading_of(const struct workboard *workboard, int turn)
{
    const int steps[HEADINGS] = { 1, workboard->stride, -1, -workboard->stride };

    return (struct heading){ steps[turn], steps[(turn + 1) % HEADINGS] };
}

/* The chance of a walled-in pair with its mine at `spot`. */
static double pair_chance(struct solver *solver, int spot, struct heading heading)
{
    const int across = heading.across;
    const int behind = spot - heading.along;
    const int beyond = spot + 2 * heading.along;
    const struct pattern pair = {
        .mine_count = 1,
        .mines = { spot },
        .safe = { spot + heading.along },
        .wall_count = 6,
        .walls = { behind - across, behind, behind + across, beyond - across, beyond,
                   beyond + across },
    };

    return chance_of(solver, pair);
}

/* The chance of a walled-in square with one of its mines at `spot`. */
static double square_chance(struct solver *solver, int spot, struct heading heading)
{
    const int across = heading.across;
    const int behind = spot - heading.along;
    const int beyond = spot + 2 * heading.along;
    const struct pattern square = {
        .mine_count = 2,
        .mines = { spot, spot + heading.along + across },
        .safe = { spot + heading.along, spot + across },
        .wall_count = 4,
        .walls = { behind - across, behind + 2 * across, beyond - across, beyond + 2 * across },
    };

    return chance_of(solver, square);
}

double fifty_fifty_risk(struct solver *solver, int spot)
{
    double risk = 0;

    for (int turn = 0; turn < HEADINGS; turn++) {
        struct heading heading = heading_of(&solver->workboard, turn);

        risk = fmax(risk, pair_chance(solver, spot, heading));
        risk = fmax(risk, square_chance(solver, spot, heading));
    }
    return risk;
}

double fifty_fifty_wall_risk(struct solver *solver, int spot)
{
    double risk = 0;

    for (int turn = 0; turn < HEADINGS; turn++) {
        struct heading heading = heading_of(&solver->workboard, turn);
        int ahead = spot + heading.along;

        for (int side = -1; side <= 1; side++)
            risk += pair_chance(solver, ahead + side * heading.across, heading);
        risk += square_chance(solver, ahead + heading.across, heading);
    }
    return risk;
}

int fifty_fifty_find_free_guess(struct solver *solver)
{
    const struct workboard *workboard = &solver->workboard;

    for (int spot = 0; spot < workboard->spot_count; spot++) {
        double odds = solver->spot_odds[spot];

        if (!workboard_is_unknown(workboard, spot) || odds > 0.5 + SOLVER_ROUNDING ||
            workboard->spots[spot].unknown > HEMMED_IN)
            continue;
        if (!effort_spend(&solver->census.effort, CHAIN_MAX * MINES_NEIGHBOURS_MAX))
            break;
        if (fifty_fifty_risk(solver, spot) > odds - SOLVER_ROUNDING)
            return spot;
    }
    return FIFTY_FIFTY_NONE;
}
