#include "mines/solver/guess.h"

#include <math.h>

#include "mines/solver/fifty_fifty.h"
#include "mines/solver/lookahead.h"
#include "mines/solver/solver_private.h"

enum {
    EXHAUSTIVE_LAYOUTS = 2000, /* the most for which the exact search is tried */
    NARROW_LAYOUTS = 8000,     /* the most for which a narrow search is tried */
    NARROW_BREADTH = 3,
    EXHAUSTIVE_WORK = 20000000,
    LOOKAHEAD_WORK = 50000000,
};

/* An estimate for when there are no exact odds: the worst neighbour's, or else the density. */
static double rough_odds(const struct workboard *workboard, int spot)
{
    double worst = 0;

    for (int i = 0; i < MINES_NEIGHBOURS_MAX; i++) {
        const struct spot *next = &workboard->spots[spot + workboard->around[i]];

        if (next->state == FACT_OPEN && (double)next->need / next->unknown > worst)
            worst = (double)next->need / next->unknown;
    }
    return worst > 0 ? worst : (double)workboard->mines_left / workboard->unknown;
}

static double odds_at(const struct solver *solver, int spot)
{
    return solver->answer.odds ? solver->spot_odds[spot] : rough_odds(&solver->workboard, spot);
}

/* A tie goes to the spot with the fewest unknown neighbours, the likeliest to be a blank. */
static int safest_spot(const struct solver *solver)
{
    const struct workboard *workboard = &solver->workboard;
    int best = 0;
    double best_odds = 2;

    for (int spot = 0; spot < workboard->spot_count; spot++) {
        if (!workboard_is_unknown(workboard, spot))
            continue;

        double odds = odds_at(solver, spot);

        if (odds < best_odds || (odds == best_odds &&
                                 workboard->spots[spot].unknown < workboard->spots[best].unknown)) {
            best = spot;
            best_odds = odds;
        }
    }
    return best;
}

static bool search_exhaustively(struct solver *solver)
{
    struct effort *effort = &solver->census.effort;
    double layouts = round(wide_value(solver->layouts));

    if (layouts > NARROW_LAYOUTS)
        return false;

    int breadth = layouts > EXHAUSTIVE_LAYOUTS ? NARROW_BREADTH : EXHAUSTIVE_SPOTS_MAX;
    int64_t limit = effort_narrow(effort, EXHAUSTIVE_WORK);

    workboard_copy(&solver->trial, &solver->workboard);

    bool found = exhaustive_search(&solver->exhaustive, &solver->trial, &solver->census.frontier,
                                   breadth, effort);

    effort->limit = limit;
    return found;
}

static int choose_spot(struct solver *solver)
{
    bool untouched = solver->workboard.unknown == mines_size_cells(solver->workboard.size);

    if (untouched || solver->answer.status != SOLVER_EXACT)
        return safest_spot(solver);

    int spot = fifty_fifty_find_chain(solver);

    if (spot != FIFTY_FIFTY_NONE)
        return spot;
    if (search_exhaustively(solver))
        return solver->exhaustive.spot;
    effort_narrow(&solver->census.effort, LOOKAHEAD_WORK);
    spot = fifty_fifty_find_free_guess(solver);
    return spot != FIFTY_FIFTY_NONE ? spot : lookahead_choose(solver, safest_spot(solver));
}

struct guess guess_best(struct solver *solver, const struct sight *sight)
{
    const struct solver_answer *answer = solver_odds(solver, sight);
    struct guess guess = { answer, MINES_NO_CELL, 0 };

    if (answer->status == SOLVER_CANCELLED || answer->status == SOLVER_IMPOSSIBLE)
        return guess;
    if (answer->safe_count > 0) {
        guess.cell = answer->safe[0];
    } else if (solver->workboard.unknown > 0) {
        int spot = choose_spot(solver);

        if (effort_cancelled(&solver->census.effort))
            return (struct guess){ solver_odds(solver, sight), MINES_NO_CELL, 0 };
        guess.cell = workboard_cell(&solver->workboard, spot);
        guess.odds = odds_at(solver, spot);
    }
    return guess;
}

int guess_first_click(struct mines_size size, enum mines_first_click rule)
{
    int inset = rule == FIRST_CLICK_OPENING ? 3 : 0;

    return mines_cell_at(size, min_int(inset, (size.width - 1) / 2),
                         min_int(inset, (size.height - 1) / 2));
}

static void open_cell(struct mines_game *game, int cell)
{
    mines_play(game, (struct mines_move){ MOVE_OPEN, cell });
}

/* False if there is no move to make. */
static bool play_turn(struct solver *solver, struct mines_game *game, const struct sight *sight)
{
    const struct solver_answer *answer = solver_progress(solver, sight);
    int opened = game->opened;

    for (int i = 0; i < answer->safe_count; i++)
        open_cell(game, answer->safe[i]);
    if (answer->safe_count == 0)
        open_cell(game, guess_best(solver, sight).cell);
    return game->opened > opened;
}

bool guess_play_out(struct solver *solver, struct mines_game *game)
{
    struct sight sight = sight_of_game(game);

    while (!mines_game_over(game) && play_turn(solver, game, &sight))
        sight_update(&sight, game);
    sight_free(&sight);
    return game->opened == mines_size_cells(game->size) - game->size.mines;
}
