#include "mines/field.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/util.h"

int mines_cell_at(struct mines_size size, int column, int row)
{
    if (column < 0 || column >= size.width || row < 0 || row >= size.height)
        return MINES_NO_CELL;
    return row * size.width + column;
}

int mines_neighbours(struct mines_size size, int cell, int around[MINES_NEIGHBOURS_MAX])
{
    int column = cell % size.width;
    int row = cell / size.width;
    int right = min_int(column + 1, size.width - 1);
    int bottom = min_int(row + 1, size.height - 1);
    int count = 0;

    for (int y = max_int(row - 1, 0); y <= bottom; y++) {
        for (int x = max_int(column - 1, 0); x <= right; x++) {
            if (x != column || y != row)
                around[count++] = y * size.width + x;
        }
    }
    return count;
}

bool mines_cell_near(struct mines_size size, int centre, int cell)
{
    return abs(centre % size.width - cell % size.width) <= 1 &&
           abs(centre / size.width - cell / size.width) <= 1;
}

int mines_cell_distance(struct mines_size size, int from, int to)
{
    const int across = from % size.width - to % size.width;
    const int down = from / size.width - to / size.width;

    return across * across + down * down;
}

struct mines_field mines_field_new(struct mines_size size)
{
    size_t cells = (size_t)mines_size_cells(size);

    return (struct mines_field){
        .size = size,
        .mine = memory_alloc(cells, sizeof(bool)),
        .number = memory_alloc(cells, sizeof(uint8_t)),
    };
}

struct mines_field mines_field_copy(const struct mines_field *field)
{
    size_t cells = (size_t)mines_size_cells(field->size);
    struct mines_field copy = *field;

    copy.mine = memory_copy(field->mine, cells, sizeof(bool));
    copy.number = memory_copy(field->number, cells, sizeof(uint8_t));
    return copy;
}

void mines_field_free(struct mines_field *field)
{
    free(field->mine);
    free(field->number);
    *field = (struct mines_field){ 0 };
}

static void set_mine(struct mines_field *field, int cell, bool mine)
{
    int around[MINES_NEIGHBOURS_MAX];
    int count = mines_neighbours(field->size, cell, around);

    assert(field->mine[cell] != mine);
    field->mine[cell] = mine;
    for (int i = 0; i < count; i++)
        field->number[around[i]] = (uint8_t)(field->number[around[i]] + (mine ? 1 : -1));
}

void mines_field_add(struct mines_field *field, int cell)
{
    set_mine(field, cell, true);
}

void mines_field_remove(struct mines_field *field, int cell)
{
    set_mine(field, cell, false);
}

/* Lists the cells that may take a mine, in reading order, and returns how many there are. */
static int list_sites(struct mines_size size, int first, enum mines_first_click rule, int *sites)
{
    int around[MINES_NEIGHBOURS_MAX];
    int cells = mines_size_cells(size);
    int neighbours = mines_neighbours(size, first, around);
    int to_spare = rule == FIRST_CLICK_OPENING && size.mines < cells - neighbours ? neighbours : 0;
    int spared = 0;
    int count = 0;

    for (int cell = 0; cell < cells; cell++) {
        if (spared < to_spare && cell == around[spared])
            spared++;
        else if (cell != first)
            sites[count++] = cell;
    }
    return count;
}

/*
 * Draws from the sites without replacement, as a partial Fisher-Yates shuffle does. Each mine
 * costs one draw, so a nearly full board is no slower than an empty one.
 */
void mines_field_lay(struct mines_field *field, int first, enum mines_first_click rule,
                     struct rng *rng)
{
    size_t cells = (size_t)mines_size_cells(field->size);
    int *sites = memory_alloc(cells, sizeof(int));
    int left = list_sites(field->size, first, rule, sites);

    assert(field->size.mines <= left);
    memset(field->mine, 0, cells * sizeof(bool));
    memset(field->number, 0, cells * sizeof(uint8_t));
    for (int i = 0; i < field->size.mines; i++) {
        int pick = rng_below(rng, left);

        mines_field_add(field, sites[pick]);
        sites[pick] = sites[--left];
    }
    field->laid = true;
    free(sites);
}
