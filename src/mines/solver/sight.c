#include "mines/solver/sight.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

struct sight sight_new(struct mines_size size)
{
    size_t cells = (size_t)mines_size_cells(size);
    struct sight sight = { size, memory_alloc(cells, 1) };

    memset(sight.cells, SIGHT_COVERED, cells);
    return sight;
}

struct sight sight_of_game(const struct mines_game *game)
{
    struct sight sight = sight_new(game->size);

    sight_update(&sight, game);
    return sight;
}

void sight_free(struct sight *sight)
{
    free(sight->cells);
    *sight = (struct sight){ 0 };
}

void sight_update(struct sight *sight, const struct mines_game *game)
{
    const uint8_t *number = game->position.field.number;
    int cells = mines_size_cells(game->size);

    for (int cell = 0; cell < cells; cell++)
        sight->cells[cell] = mines_game_is_open(game, cell) ? number[cell] : SIGHT_COVERED;
}
