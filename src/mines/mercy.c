/*
 * The new layout is drawn fairly from all that fit, so it tells the player nothing. Where a huge
 * board has too many to count, only the mines near the move are laid again, and a guess is taken
 * to be forced unless a safe cell is found within the limit.
 */
#include "mines/mercy.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"
#include "mines/solver/sample.h"

enum { WORK_EACH = 20 * 1000 * 1000 }; /* for the search for a safe cell, and for each draw */

/* How far from the move, in cells, mines may be laid again: each is tried in turn. */
static const int reaches[] = { MINES_SIDE_MAX * 2, 12, 4 };

static bool has_safe_cell(const struct sight *sight)
{
    struct solver *solver = solver_new();

    solver_limit(solver, WORK_EACH, NULL);

    const bool found = solver_progress(solver, sight)->safe_count > 0;
    solver_free(solver);
    return found;
}

/* The cells that a move opens, which must all be safe. */
struct targets {
    int count, cells[MINES_NEIGHBOURS_MAX];
};

static enum solver_status draw_within(const struct mines_game *game, const struct sight *sight,
                                      const struct targets *targets, int reach,
                                      struct mines_field *field)
{
    const int cells = mines_size_cells(game->size);
    const int centre = targets->cells[0];
    struct sample_condition *conditions =
        memory_alloc((size_t)(cells + targets->count), sizeof *conditions);
    struct rng rng = rng_seeded(rng_seeded(game->seed).state + (uint64_t)game->opened);
    int count = 0;

    for (int i = 0; i < targets->count; i++)
        conditions[count++] = (struct sample_condition){ targets->cells[i], false };
    for (int cell = 0; cell < cells; cell++) {
        if (mines_cell_distance(game->size, centre, cell) > reach * reach)
            conditions[count++] =
                (struct sample_condition){ cell, game->position.field.mine[cell] };
    }

    const enum solver_status status =
        sample_layout((struct sample_request){ sight, conditions, count, WORK_EACH }, &rng, field);
    free(conditions);
    return status;
}

bool mercy_spare(struct mines_game *game, struct mines_move move)
{
    struct targets targets;
    bool fatal = false;

    if (!game->rules.mercy)
        return false;
    targets.count = mines_game_targets(game, move, targets.cells);
    for (int i = 0; i < targets.count; i++)
        fatal |= game->position.field.mine[targets.cells[i]];
    if (!fatal)
        return false;

    struct sight sight = sight_of_game(game);
    struct mines_field field;
    enum solver_status status = has_safe_cell(&sight) ? SOLVER_IMPOSSIBLE : SOLVER_INCOMPLETE;

    for (int i = 0; i < COUNT_OF(reaches) && status == SOLVER_INCOMPLETE; i++)
        status = draw_within(game, &sight, &targets, reaches[i], &field);
    sight_free(&sight);
    if (status == SOLVER_EXACT)
        mines_game_move_mines(game, field);
    return status == SOLVER_EXACT;
}
