/*
 * Where the mines lie. A cell is an index, row * width + column, counted from 0 at the top left.
 */
#ifndef MINES_FIELD_H
#define MINES_FIELD_H

#include <stdbool.h>
#include <stdint.h>

#include "base/rng.h"
#include "mines/level.h"

enum {
    MINES_NO_CELL = -1, /* off the board */
    MINES_NEIGHBOURS_MAX = 8,
};

enum mines_first_click {
    FIRST_CLICK_SAFE,    /* the first cell opened holds no mine */
    FIRST_CLICK_OPENING, /* its neighbours are safe too, if the mines fit elsewhere */
};

struct mines_field {
    struct mines_size size;
    bool laid;       /* all of size.mines are in place */
    bool *mine;      /* for each cell */
    uint8_t *number; /* for each cell, the mines among its neighbours */
};

/* MINES_NO_CELL if the place is off the board. */
int mines_cell_at(struct mines_size size, int column, int row);

/* Fills `around` in reading order, and returns how many there are. */
int mines_neighbours(struct mines_size size, int cell, int around[MINES_NEIGHBOURS_MAX]);

/* True if `cell` is `centre` or one of its neighbours. */
bool mines_cell_near(struct mines_size size, int centre, int cell);

/* The square of the straight distance between two cells. */
int mines_cell_distance(struct mines_size size, int from, int to);

/* A field with no mines yet, for the caller to free. */
struct mines_field mines_field_new(struct mines_size size);

/* A deep copy, for the caller to free. */
struct mines_field mines_field_copy(const struct mines_field *field);

/* { 0 } may be freed. */
void mines_field_free(struct mines_field *field);

/* Puts a mine on a cell that has none. Whoever adds the last one sets `laid`. */
void mines_field_add(struct mines_field *field, int cell);

/* Takes the mine off a cell that has one. */
void mines_field_remove(struct mines_field *field, int cell);

/*
 * Replaces the layout with one drawn uniformly from all that spare `first` as `rule` asks.
 * The board must have more cells than mines.
 */
void mines_field_lay(struct mines_field *field, int first, enum mines_first_click rule,
                     struct rng *rng);

#endif
