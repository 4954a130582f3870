/*
 * ZiNi plays the board with the mines in view. A safe cell's gain is the uncleared 3BV that opening
 * and chording it would clear, less the clicks that this takes. While some gain is 0 or more it
 * plays the greatest, and otherwise clicks the first uncleared 3BV. "First" is by column, then row.
 */
#include "mines/effort.h"

#include <stddef.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"

enum { NO_GAIN = -100 }; /* of a mine, which is never played */

struct square {
    bool island; /* a number that borders no opening */
    bool done;   /* open, or flagged if it is a mine */
    int walk;    /* the last walk that reached it */
};

struct zini {
    const struct mines_field *field;
    struct square *squares;
    int *reached; /* the cells of the last walk */
    int walks;
    int *tree; /* of gains: node n holds the greater of nodes 2n and 2n + 1 */
    int leaves;
};

static bool is_blank(const struct zini *zini, int cell)
{
    return !zini->field->mine[cell] && zini->field->number[cell] == 0;
}

/* The cell that is `order` places from the first. */
static int cell_in_order(struct mines_size size, int order)
{
    return order % size.height * size.width + order / size.height;
}

static int *gain_of(const struct zini *zini, int cell)
{
    const struct mines_size size = zini->field->size;

    return &zini->tree[zini->leaves + cell % size.width * size.height + cell / size.width];
}

static void add_gain(struct zini *zini, int cell, int by)
{
    int *const tree = zini->tree, *const gain = gain_of(zini, cell);

    if (zini->field->mine[cell])
        return;
    *gain += by;
    for (ptrdiff_t node = (gain - tree) / 2; node > 0; node /= 2) {
        const int greater = max_int(tree[2 * node], tree[2 * node + 1]);

        if (tree[node] == greater)
            break;
        tree[node] = greater;
    }
}

static void add_gain_around(struct zini *zini, int cell, int by)
{
    int around[MINES_NEIGHBOURS_MAX];

    for (int i = mines_neighbours(zini->field->size, cell, around); i-- > 0;)
        add_gain(zini, around[i], by);
}

/* The first cell of the greatest gain. */
static int best_cell(const struct zini *zini)
{
    ptrdiff_t node = 1;

    while (node < zini->leaves)
        node = 2 * node + (zini->tree[2 * node] < zini->tree[node]);
    return cell_in_order(zini->field->size, (int)node - zini->leaves);
}

/* Lists the island that holds a cell, or its opening and the border. Returns how many cells. */
static int walk(struct zini *zini, int from)
{
    const bool island = zini->squares[from].island;
    int count = 0;

    zini->squares[from].walk = ++zini->walks;
    zini->reached[count++] = from;
    for (int next = 0; next < count; next++) {
        int around[MINES_NEIGHBOURS_MAX];

        if (!island && !is_blank(zini, zini->reached[next]))
            continue;
        for (int i = mines_neighbours(zini->field->size, zini->reached[next], around); i-- > 0;) {
            struct square *square = &zini->squares[around[i]];

            if (square->walk != zini->walks && square->island == island) {
                square->walk = zini->walks;
                zini->reached[count++] = around[i];
            }
        }
    }
    return count;
}

/* Sets the gains of the covered board, and counts the openings and islands. */
static struct mines_effort survey(struct zini *zini, int cells)
{
    struct mines_effort effort = { 0 };

    for (int cell = 0; cell < cells; cell++) /* a click to open, one to chord, and the flags */
        add_gain(zini, cell, -NO_GAIN - 2 - zini->field->number[cell]);
    for (int cell = 0; cell < cells; cell++) {
        if (!is_blank(zini, cell) || zini->squares[cell].walk)
            continue;
        effort.openings++;
        for (int i = walk(zini, cell); i-- > 0;)
            add_gain(zini, zini->reached[i], 1);
    }
    for (int cell = 0; cell < cells; cell++)
        zini->squares[cell].island = !zini->field->mine[cell] && !zini->squares[cell].walk;
    for (int cell = 0; cell < cells; cell++) {
        if (!zini->squares[cell].island)
            continue;
        add_gain(zini, cell, 1);
        add_gain_around(zini, cell, 1);
        if (!zini->squares[cell].walk) {
            effort.islands++;
            walk(zini, cell);
        }
    }
    return effort;
}

static void uncover(struct zini *zini, int cell)
{
    if (zini->squares[cell].done)
        return;
    zini->squares[cell].done = true;
    if (zini->squares[cell].island)
        add_gain_around(zini, cell, -1);
    else
        add_gain(zini, cell, 1); /* on an island, the click saved and the 3BV lost cancel */
}

/* Opens a safe cell or flags a mine. Returns the clicks that it takes alone: 0 if it is done. */
static int settle(struct zini *zini, int cell)
{
    if (zini->squares[cell].done)
        return 0;
    if (zini->field->mine[cell]) {
        zini->squares[cell].done = true;
        add_gain_around(zini, cell, 1);
    } else if (is_blank(zini, cell)) {
        for (int i = walk(zini, cell); i-- > 0;) {
            add_gain(zini, zini->reached[i], -1);
            uncover(zini, zini->reached[i]);
        }
    } else {
        uncover(zini, cell);
    }
    return 1;
}

/* Opens a cell, flags its mines and chords it. Returns the clicks. */
static int chord(struct zini *zini, int cell)
{
    int around[MINES_NEIGHBOURS_MAX];
    int clicks = settle(zini, cell) + 1;

    for (int i = mines_neighbours(zini->field->size, cell, around); i-- > 0;) {
        if (settle(zini, around[i]) && zini->field->mine[around[i]])
            clicks++;
    }
    return clicks;
}

struct mines_effort mines_effort_of(const struct mines_field *field)
{
    const int cells = field->laid ? mines_size_cells(field->size) : 0;
    struct zini zini = { .field = field, .leaves = 1 };

    while (zini.leaves < cells)
        zini.leaves *= 2;
    zini.squares = memory_alloc((size_t)zini.leaves, sizeof *zini.squares);
    zini.reached = memory_alloc((size_t)zini.leaves, sizeof *zini.reached);
    zini.tree = memory_alloc(2 * (size_t)zini.leaves, sizeof *zini.tree);
    for (int node = 0; node < 2 * zini.leaves; node++)
        zini.tree[node] = NO_GAIN;

    struct mines_effort effort = survey(&zini, cells);
    for (int order = 0; order < cells; order++) {
        const int cell = cell_in_order(field->size, order);

        while (zini.tree[1] >= 0)
            effort.zini += chord(&zini, best_cell(&zini));
        if (zini.squares[cell].island || is_blank(&zini, cell))
            effort.zini += settle(&zini, cell);
    }
    free(zini.squares);
    free(zini.reached);
    free(zini.tree);
    return effort;
}
