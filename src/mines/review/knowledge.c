#include "mines/review/knowledge.h"

#include <stdlib.h>

#include "base/memory.h"

enum { REACH = 3 }; /* how far from a cell numbers are tried, in rows and columns */

static void take_in(struct knowledge *knowledge, const struct mines_game *game, int cell)
{
    knowledge->sight.cells[cell] = game->position.field.number[cell];
    logic_open(&knowledge->logic, cell, knowledge->sight.cells[cell]);
}

struct knowledge knowledge_of(const struct mines_game *game)
{
    const int cells = mines_size_cells(game->size);
    struct knowledge knowledge = {
        .sight = sight_new(game->size),
        .logic = logic_new(game->size),
        .safe = memory_alloc((size_t)cells, sizeof(bool)),
        .pending = memory_alloc((size_t)cells, sizeof(int)),
    };

    for (int cell = 0; cell < cells; cell++)
        if (mines_game_is_open(game, cell))
            take_in(&knowledge, game, cell);
    return knowledge;
}

void knowledge_free(struct knowledge *knowledge)
{
    sight_free(&knowledge->sight);
    logic_free(&knowledge->logic);
    free(knowledge->safe);
    free(knowledge->pending);
}

static bool is_news(const struct knowledge *knowledge, const struct mines_game *game, int cell)
{
    return mines_game_is_open(game, cell) && sight_is_covered(&knowledge->sight, cell);
}

void knowledge_follow(struct knowledge *knowledge, const struct mines_game *game, int cell)
{
    int waiting = 0;

    if (!is_news(knowledge, game, cell))
        return;
    take_in(knowledge, game, cell);
    knowledge->pending[waiting++] = cell;
    while (waiting > 0) {
        int around[MINES_NEIGHBOURS_MAX];

        for (int i = mines_neighbours(game->size, knowledge->pending[--waiting], around);
             i-- > 0;) {
            if (is_news(knowledge, game, around[i])) {
                take_in(knowledge, game, around[i]);
                knowledge->pending[waiting++] = around[i];
            }
        }
    }
}

void knowledge_learn(struct knowledge *knowledge, const struct solver_answer *answer)
{
    for (int cell = 0; cell < mines_size_cells(knowledge->sight.size); cell++) {
        knowledge->safe[cell] |= answer->facts[cell] == FACT_SAFE;
        if (answer->facts[cell] == FACT_MINE && knowledge->logic.cells[cell].fact == FACT_UNSURE)
            logic_settle(&knowledge->logic, cell, FACT_MINE);
    }
}

/* Safe cells stay unsure in `logic`, which can open no other kind. */
static void keep(struct knowledge *knowledge, struct deduction found)
{
    struct logic *logic = &knowledge->logic;

    while (found.safe)
        knowledge->safe[logic_take(logic, found.centre, &found.safe)] = true;
    while (found.mines)
        logic_settle(logic, logic_take(logic, found.centre, &found.mines), FACT_MINE);
}

static void try_number(struct knowledge *knowledge, int number)
{
    const struct logic *logic = &knowledge->logic;
    struct deduction found;

    if (logic_single(logic, number, &found))
        keep(knowledge, found);
    for (uint64_t rest = logic_partners(logic, number); rest;)
        if (logic_pair(logic, number, patch_take(&rest), &found))
            keep(knowledge, found);
}

/* Sweeps the numbers round the cell for as long as that finds new mines. */
bool knowledge_proves_safe(struct knowledge *knowledge, int cell)
{
    const struct mines_size size = knowledge->sight.size;
    const int column = cell % size.width, row = cell / size.width;

    for (int unsure = -1; !knowledge->safe[cell] && unsure != knowledge->logic.unsure;) {
        unsure = knowledge->logic.unsure;
        for (int y = row - REACH; y <= row + REACH; y++) {
            for (int x = column - REACH; x <= column + REACH; x++) {
                const int number = mines_cell_at(size, x, y);

                if (number != MINES_NO_CELL && !sight_is_covered(&knowledge->sight, number))
                    try_number(knowledge, number);
            }
        }
    }
    return knowledge->safe[cell];
}
