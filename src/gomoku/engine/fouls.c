#include "gomoku/engine/fouls.h"

#include "gomoku/renju.h"

bool fouls_forbid(const struct position *position, int cell)
{
    enum foul foul = fouls_at(position, cell);

    if (foul != FOUL_POSSIBLE)
        return foul == FOUL_CERTAIN;
    return renju_judge(&position->board, cell_point(cell)) != RULING_LEGAL;
}

/* A white stone adds to no shape of black's, so a point with no foul stays legal. */
bool fouls_forbid_after(const struct position *position, int white, int cell)
{
    if (fouls_at(position, cell) == FOUL_NONE)
        return false;

    struct gomoku_board board = position->board;

    gomoku_board_set(&board, cell_point(white), STONE_WHITE);
    return renju_judge(&board, cell_point(cell)) != RULING_LEGAL;
}

bool fouls_three_is_real(const struct position *position, int cell, int block)
{
    struct gomoku_board board = position->board;

    gomoku_board_set(&board, cell_point(block), STONE_WHITE);
    return renju_true_threes(&board, cell_point(cell)) > 0;
}

bool fouls_may_free_four(const struct position *position, int cell)
{
    for (int direction = 0; direction < DIRECTIONS; direction++)
        for (int steps = -SHAPE_REACH; steps <= SHAPE_REACH; steps++)
            if (steps && fouls_at(position, cell + steps * cell_step(direction)) == FOUL_CERTAIN)
                return true;
    return false;
}
