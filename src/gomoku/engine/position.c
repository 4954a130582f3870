#include "gomoku/engine/position.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

#include "base/rng.h"

#ifdef __GNUC__
#define ALWAYS_INLINE inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE inline
#endif

_Static_assert(GOMOKU_SIZE_MAX + 2 * GRID_MARGIN <= GRID_SIDE, "every board fits the grid");

static const uint64_t white_to_move = 0x6a09e667f3bcc909;

/* Where a cell is kept for one direction: which line, and how far along it. */
struct place {
    int line;
    int along;
};

static inline struct place place_of(int cell, int direction)
{
    int x = cell & (GRID_SIDE - 1);
    int y = (int)((unsigned)cell / GRID_SIDE);
    const int lines[DIRECTIONS] = { y, x, x - y + GRID_SIDE, x + y };

    return (struct place){ lines[direction], cell_step(direction) == GRID_SIDE ? y : x };
}

static uint64_t stone_key(int cell, enum side side)
{
    struct rng rng = { (uint64_t)cell * SIDE_COUNT + side };

    return rng_next(&rng);
}

static inline void toggle_cell(struct cell_set *set, int cell)
{
    set->rows[(unsigned)cell / GRID_SIDE] ^= 1U << ((unsigned)cell % GRID_SIDE);
}

static inline void toggle_mark(struct position *position, int cell, unsigned mark)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        struct place place = place_of(cell, direction);

        position->lines[direction][place.line] ^= (uint64_t)mark << (2 * place.along);
    }
}

static void toggle_stone(struct position *position, int cell, enum side side)
{
    toggle_mark(position, cell, 1U << side);
    toggle_cell(&position->stones, cell);
    position->key ^= stone_key(cell, side);
    if (position->rule == RULE_RENJU) {
        struct gomoku_point point = cell_point(cell);

        position->board.stones[point.y][point.x] ^= side == SIDE_BLACK ? STONE_BLACK : STONE_WHITE;
    }
}

/* Every change of shape comes through here, which keeps the sums, counts and sets true. */
static inline void set_crossing(struct position *position, int cell, enum side side,
                                unsigned crossing)
{
    struct worth before = position_worth(position, side, cell);
    struct worth after = position->tables.worths[side][crossing];

    position->crossings[cell][side] = (uint16_t)crossing;
    position->value[side] += after.value - before.value;
    if (before.threat == after.threat)
        return;
    if (before.threat != THREAT_NONE) {
        position->threats[side][before.threat]--;
        toggle_cell(&position->where[side][before.threat], cell);
    }
    if (after.threat != THREAT_NONE) {
        position->threats[side][after.threat]++;
        toggle_cell(&position->where[side][after.threat], cell);
    }
}

static inline void remember(struct position *position, int cell)
{
    int entry = position->journal_length++;

    position->journal[entry].cell = (uint16_t)cell;
    memcpy(position->journal[entry].crossings, position->crossings[cell],
           sizeof(position->crossings[cell]));
}

/* Both sides' shapes at one point of a line, packed as in the table. `wide` heeds the fringe. */
static inline unsigned look_up(const struct position *position, uint64_t line, int along, bool wide)
{
    const uint8_t *shapes = &position->tables.shapes[shape_key(line, along)];

    if (!wide)
        return *shapes;
    return (shapes[(size_t)shape_fringe(line, along, SIDE_BLACK) * SHAPE_KEYS] & SHAPE_MASK) |
           (shapes[(size_t)shape_fringe(line, along, SIDE_WHITE) * SHAPE_KEYS] & SHAPE_MASK
                                                                                     << SHAPE_BITS);
}

static inline bool is_wide(const struct position *position)
{
    return position->rule != RULE_FREESTYLE;
}

/* Gives one direction of an empty cell its new shapes. */
static inline void refresh(struct position *position, int cell, int direction, unsigned shapes)
{
    const uint16_t *old = position->crossings[cell];

    set_crossing(position, cell, SIDE_BLACK,
                 shape_replace(old[SIDE_BLACK], direction, shapes & SHAPE_MASK));
    set_crossing(position, cell, SIDE_WHITE,
                 shape_replace(old[SIDE_WHITE], direction, shapes >> SHAPE_BITS));
}

/* Called with `wide` as a constant, so that freestyle gets a copy that knows of no fringe. */
static ALWAYS_INLINE void refresh_neighbours(struct position *position, int cell, int direction,
                                             bool wide)
{
    const int reach = wide ? SHAPE_WIDE_REACH : SHAPE_REACH;
    const uint32_t points = ((1U << (2 * (2 * reach + 1))) - 1) / 3; /* the lower bit of each */
    struct place place = place_of(cell, direction);
    uint64_t line = position->lines[direction][place.line];
    uint32_t window = (uint32_t)(line >> (2 * (place.along - reach)));

    for (uint32_t empty = ~(window | window >> 1) & points; empty; empty &= empty - 1) {
        int steps = lowest_bit(empty) / 2 - reach;
        int neighbour = cell + steps * cell_step(direction);

        remember(position, neighbour);
        refresh(position, neighbour, direction, look_up(position, line, place.along + steps, wide));
    }
}

static void lay_stones(struct position *position, const struct gomoku_board *board)
{
    memset(position->lines, 0xff, sizeof(position->lines));
    for (int i = 0; i < board->size * board->size; i++) {
        struct gomoku_point point = { .x = i % board->size, .y = i / board->size };
        enum stone stone = gomoku_board_at(board, point);

        toggle_mark(position, cell_at(point), MARK_WALL);
        if (stone == STONE_NONE)
            position->empties++;
        else
            toggle_stone(position, cell_at(point), stone == STONE_BLACK ? SIDE_BLACK : SIDE_WHITE);
    }
}

void position_set(struct position *position, const struct gomoku_board *board, enum stone to_move)
{
    memset(position, 0, offsetof(struct position, moves));
    position->tables = shape_tables(board->rule);
    position->rule = board->rule;
    gomoku_board_init(&position->board, board->size, board->rule);
    position->size = board->size;
    lay_stones(position, board);
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        if (position_mark(position, cell) != MARK_EMPTY)
            continue;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            struct place place = place_of(cell, direction);

            refresh(position, cell, direction,
                    look_up(position, position->lines[direction][place.line], place.along,
                            is_wide(position)));
        }
    }
    if (to_move == STONE_WHITE)
        position_pass(position);
}

void position_play(struct position *position, int cell)
{
    assert(position_mark(position, cell) == MARK_EMPTY);
    position->moves[position->ply].cell = cell;
    position->moves[position->ply++].journal_length = position->journal_length;
    position->empties--;
    toggle_stone(position, cell, position->side);
    remember(position, cell);
    set_crossing(position, cell, SIDE_BLACK, SHAPE_DEAD);
    set_crossing(position, cell, SIDE_WHITE, SHAPE_DEAD);
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (is_wide(position))
            refresh_neighbours(position, cell, direction, true);
        else
            refresh_neighbours(position, cell, direction, false);
    position_pass(position);
}

void position_undo(struct position *position)
{
    assert(position->ply > 0);

    int ply = --position->ply;

    position_pass(position);
    for (int i = position->moves[ply].journal_length; i < position->journal_length; i++) {
        int cell = position->journal[i].cell;

        set_crossing(position, cell, SIDE_BLACK, position->journal[i].crossings[SIDE_BLACK]);
        set_crossing(position, cell, SIDE_WHITE, position->journal[i].crossings[SIDE_WHITE]);
    }
    position->journal_length = position->moves[ply].journal_length;
    position->empties++;
    toggle_stone(position, position->moves[ply].cell, position->side);
}

void position_pass(struct position *position)
{
    position->side = !position->side;
    position->key ^= white_to_move;
}

enum mark position_mark(const struct position *position, int cell)
{
    struct place place = place_of(cell, 0);

    return (enum mark)(position->lines[0][place.line] >> (2 * place.along) & MARK_WALL);
}

enum shape position_shape_if_blocked(const struct position *position, enum side side, int cell,
                                     int direction, int steps)
{
    struct place place = place_of(cell, direction);
    uint64_t block = (uint64_t)MARK_WALL << (2 * (place.along + steps));
    unsigned shapes = look_up(position, position->lines[direction][place.line] | block, place.along,
                              is_wide(position));

    return (enum shape)(shapes >> (side * SHAPE_BITS) & SHAPE_MASK);
}
