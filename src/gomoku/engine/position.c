#include "gomoku/engine/position.h"

#include <assert.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "gomoku/engine/features.h"

#ifdef HOT_FEATURES
#include <sys/platform/x86.h>

bool has_hot_features;

__attribute__((constructor)) static void find_hot_features(void)
{
    has_hot_features = CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(BMI1) &&
                       CPU_FEATURE_ACTIVE(BMI2) && CPU_FEATURE_ACTIVE(LZCNT) &&
                       CPU_FEATURE_ACTIVE(POPCNT);
}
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

/* Two rounds of multiplying and folding stand in for a table of random numbers. */
static inline uint64_t stone_key(int cell, enum side side)
{
    uint64_t bits = ((uint64_t)cell * SIDE_COUNT + side) * 0x9e3779b97f4a7c15;

    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

static inline void toggle_cell(struct cell_set *set, int cell)
{
    set->rows[(unsigned)cell / GRID_SIDE] ^= 1U << ((unsigned)cell % GRID_SIDE);
}

static inline void toggle_mark(struct position *position, int cell, unsigned mark)
{
    UNROLLED_FULLY
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        struct place place = place_of(cell, direction);

        position->lines[direction][place.line] ^= (uint64_t)mark << (2 * place.along);
    }
}

static ALWAYS_INLINE void toggle_stone(struct position *position, int cell, enum side side)
{
    toggle_mark(position, cell, 1U << side);
    toggle_cell(&position->stones, cell);
    position->key ^= stone_key(cell, side);
    if (position->rule == RULE_RENJU) {
        struct gomoku_point point = cell_point(cell);

        position->board.stones[point.y][point.x] ^= side == SIDE_BLACK ? STONE_BLACK : STONE_WHITE;
    }
}

/* Updates the counts and sets of threats when a cell's crossings change. */
static ALWAYS_INLINE void move_threats(struct position *position, int cell,
                                       const uint16_t from[SIDE_COUNT],
                                       const uint16_t to[SIDE_COUNT])
{
    UNROLLED_FULLY
    for (int side = 0; side < SIDE_COUNT; side++) {
        unsigned before = position->tables.worths[side][from[side]].threat;
        unsigned after = position->tables.worths[side][to[side]].threat;

        position->threats[side][before]--;
        position->threats[side][after]++;
        toggle_cell(&position->where[side][before], cell);
        toggle_cell(&position->where[side][after], cell);
    }
}

static ALWAYS_INLINE void set_prospect(struct prospect *prospect, struct shape_worth black,
                                       struct shape_worth white)
{
    const struct shape_worth worths[SIDE_COUNT] = { black, white };
    const uint32_t each = UINT32_MAX / UINT8_MAX;

    UNROLLED_FULLY
    for (int side = 0; side < SIDE_COUNT; side++) {
        uint32_t bytes;

        memcpy(&bytes, worths[side].sequels, sizeof bytes);
        memcpy(prospect->sides[side].sequels, &bytes, sizeof bytes);
        bytes = (bytes & ~(each * (SEQUEL_TIER - 1))) | each * worths[!side].grade;
        memcpy(prospect->sides[side].blocks, &bytes, sizeof bytes);
    }
}

/* The shapes of both sides at a point of a line, packed as in the table. `wide` uses the fringe. */
static ALWAYS_INLINE unsigned look_up(const uint8_t *table, uint64_t line, int along, bool wide)
{
    const uint8_t *shapes = &table[shape_key(line, along)];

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

static inline uint32_t pair_of(unsigned black, unsigned white)
{
    return (union crossing_pair){ .sides = { (uint16_t)black, (uint16_t)white } }.both;
}

/* Repacks two shapes from the table's byte into a crossing_pair. */
static inline uint32_t spread_shapes(unsigned shapes)
{
    if (pair_of(1, 0) == 1) /* the usual order of bytes, in which this is quicker */
        return shapes * (1 + (pair_of(0, 1) >> SHAPE_BITS)) & pair_of(SHAPE_MASK, SHAPE_MASK);
    return pair_of(shapes & SHAPE_MASK, shapes >> SHAPE_BITS);
}

/*
 * Keeps the bits of a cell's crossings that are in `kept`, and sets those in `added`. There is no
 * branch, since none could be predicted: a journal entry that records no change is overwritten by
 * the next.
 */
static ALWAYS_INLINE void alter(struct position *position, size_t *next, int cell, uint32_t kept,
                                uint32_t added)
{
    uint32_t before, after;

    memcpy(&before, position->crossings[cell], sizeof(before));
    after = (before & kept) | added;
    memcpy(position->crossings[cell], &after, sizeof(after));
    position->changed[*next] = cell;
    position->before[*next].both = before;
    position->after[*next].both = after;
    *next += before != after;
}

/* The line is turned so that the move is its point number MIDDLE, which makes every shift fixed. */
static ALWAYS_INLINE void refresh_line(struct position *position, size_t *next, int cell,
                                       int direction, bool wide)
{
    enum { MIDDLE = 2 * SHAPE_WIDE_REACH };
    const uint8_t *table = position->tables.shapes;
    const int reach = wide ? SHAPE_WIDE_REACH : SHAPE_REACH;
    const int shift = direction * SHAPE_BITS;
    const uint32_t each = pair_of(SHAPE_MASK, SHAPE_MASK);
    struct place place = place_of(cell, direction);
    uint64_t line = position->lines[direction][place.line];
    unsigned turn = (unsigned)(2 * (place.along - MIDDLE));

    line = line >> turn % 64 | line << -turn % 64;

    UNROLLED_FULLY
    for (int steps = -SHAPE_WIDE_REACH; steps <= SHAPE_WIDE_REACH; steps++) {
        if (!steps || abs(steps) > reach)
            continue;

        unsigned shapes = look_up(table, line, MIDDLE + steps, wide);

        alter(position, next, cell + steps * cell_step(direction), ~(each << shift),
              spread_shapes(shapes) << shift);
    }
}

static ALWAYS_INLINE int refresh_lines(struct position *position, int first, int cell, bool wide)
{
    size_t next = (size_t)first;

    alter(position, &next, cell, 0, SHAPE_DEAD);
    UNROLLED_FULLY
    for (int direction = 0; direction < DIRECTIONS; direction++)
        refresh_line(position, &next, cell, direction, wide);
    return (int)next;
}

/*
 * Renews the prospects of the cells that a move changed. Notes which changes alter a threat, again
 * without a branch, and then applies those.
 */
static ALWAYS_INLINE void follow_changes(struct position *position, int ply)
{
    const struct shape_worth *blacks = position->tables.worths[SIDE_BLACK];
    const struct shape_worth *whites = position->tables.worths[SIDE_WHITE];
    const size_t end = (size_t)position->marks[ply + 1].changes;
    int *first = &position->shifts[position->marks[ply].shifts];
    size_t count = 0;

    for (size_t i = (size_t)position->marks[ply].changes; i < end; i++) {
        const uint16_t *before = position->before[i].sides, *after = position->after[i].sides;
        const struct shape_worth black = blacks[after[SIDE_BLACK]],
                                 white = whites[after[SIDE_WHITE]];
        const bool shifts = (blacks[before[SIDE_BLACK]].threat ^ black.threat) |
                            (whites[before[SIDE_WHITE]].threat ^ white.threat);
        struct prospect *prospect = &position->prospects[position->changed[i]];

        position->prospects_before[i] = *prospect;
        set_prospect(prospect, black, white);
        first[count] = (int)i;
        count += shifts;
    }
    position->marks[ply + 1].shifts = position->marks[ply].shifts + (int)count;
    for (size_t i = 0; i < count; i++)
        move_threats(position, position->changed[first[i]], position->before[first[i]].sides,
                     position->after[first[i]].sides);
}

static void work_out_cell(struct position *position, int cell)
{
    uint16_t *crossings = position->crossings[cell];

    for (int direction = 0; direction < DIRECTIONS; direction++) {
        struct place place = place_of(cell, direction);
        unsigned shapes = look_up(position->tables.shapes, position->lines[direction][place.line],
                                  place.along, is_wide(position));

        crossings[SIDE_BLACK] |= (uint16_t)shape_replace(0, direction, shapes & SHAPE_MASK);
        crossings[SIDE_WHITE] |= (uint16_t)shape_replace(0, direction, shapes >> SHAPE_BITS);
    }
    move_threats(position, cell, (const uint16_t[SIDE_COUNT]){ SHAPE_DEAD }, crossings);
    set_prospect(&position->prospects[cell], position_worth(position, SIDE_BLACK, cell),
                 position_worth(position, SIDE_WHITE, cell));
}

static void lay_stones(struct position *position, const struct gomoku_board *board)
{
    memset(position->lines, 0xff, sizeof(position->lines));
    for (int i = 0; i < board->size * board->size; i++) {
        struct gomoku_point point = { .x = i % board->size, .y = i / board->size };
        enum stone stone = gomoku_board_at(board, point);

        toggle_mark(position, cell_at(point), SHAPE_MARK_WALL);
        if (stone == STONE_NONE)
            position->empties++;
        else
            toggle_stone(position, cell_at(point), stone == STONE_BLACK ? SIDE_BLACK : SIDE_WHITE);
    }
}

void position_set(struct position *position, const struct gomoku_board *board, enum stone to_move)
{
    memset(position, 0, offsetof(struct position, marks));
    position->marks[0].changes = position->marks[0].shifts = 0;
    position->tables = shape_tables(board->rule);
    position->rule = board->rule;
    gomoku_board_init(&position->board, board->size, board->rule);
    position->size = board->size;
    lay_stones(position, board);
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (position_mark(position, cell) == SHAPE_MARK_EMPTY)
            work_out_cell(position, cell);
    if (to_move == STONE_WHITE)
        position_pass(position);
}

static ALWAYS_INLINE void play(struct position *position, int cell, bool wide)
{
    int ply = position->ply++;

    position->empties--;
    position->marks[ply].cell = cell;
    toggle_stone(position, cell, position->side);
    position->marks[ply + 1].changes =
        refresh_lines(position, position->marks[ply].changes, cell, wide);
    follow_changes(position, ply);
    position_pass(position);
}

/* play_narrow() and play_wide() are separate, so that each is compiled for its own reach. */
static HOT(void, play_narrow, (struct position * position, int cell), (position, cell))
{
    play(position, cell, false);
}

static HOT(void, play_wide, (struct position * position, int cell), (position, cell))
{
    play(position, cell, true);
}

void position_play(struct position *position, int cell)
{
    assert(position_mark(position, cell) == SHAPE_MARK_EMPTY);
    if (is_wide(position))
        play_wide(position, cell);
    else
        play_narrow(position, cell);
}

HOT(void, position_undo, (struct position * position), (position))
{
    assert(position->ply > 0);

    const int ply = --position->ply;
    const int changes_end = position->marks[ply + 1].changes;
    const int shifts_end = position->marks[ply + 1].shifts;

    position_pass(position);
    for (int i = position->marks[ply].changes; i < changes_end; i++) {
        const int cell = position->changed[i];

        memcpy(position->crossings[cell], &position->before[i], sizeof(union crossing_pair));
        position->prospects[cell] = position->prospects_before[i];
    }
    for (int i = position->marks[ply].shifts; i < shifts_end; i++) {
        int change = position->shifts[i];

        move_threats(position, position->changed[change], position->after[change].sides,
                     position->before[change].sides);
    }
    position->empties++;
    toggle_stone(position, position->marks[ply].cell, position->side);
}

void position_pass(struct position *position)
{
    position->side = !position->side;
    position->key ^= white_to_move;
}

uint64_t position_key_after(const struct position *position, int cell)
{
    return position->key ^ stone_key(cell, position->side) ^ white_to_move;
}

uint16_t position_bare_crossing(const struct position *position, int cell)
{
    const uint64_t lower_bits = UINT64_MAX / SHAPE_MARK_WALL;
    unsigned crossing = 0;

    for (int direction = 0; direction < DIRECTIONS; direction++) {
        struct place place = place_of(cell, direction);
        uint64_t line = position->lines[direction][place.line];
        uint64_t walls = (line & line >> 1 & lower_bits) * SHAPE_MARK_WALL;

        crossing =
            shape_replace(crossing, direction,
                          look_up(position->tables.shapes, walls, place.along, false) & SHAPE_MASK);
    }
    return (uint16_t)crossing;
}

enum shape_mark position_mark(const struct position *position, int cell)
{
    struct place place = place_of(cell, 0);

    return (enum shape_mark)(position->lines[0][place.line] >> (2 * place.along) & SHAPE_MARK_WALL);
}

enum shape position_shape_if_blocked(const struct position *position, enum side side, int cell,
                                     int direction, int steps)
{
    struct place place = place_of(cell, direction);
    uint64_t line = position->lines[direction][place.line];
    int at = 2 * (place.along + steps);

    if (steps && (line >> at & SHAPE_MARK_WALL) != SHAPE_MARK_WALL)
        line = (line & ~((uint64_t)SHAPE_MARK_WALL << at)) | (uint64_t)(1U << !side) << at;

    unsigned shapes = look_up(position->tables.shapes, line, place.along, is_wide(position));

    return (enum shape)(shapes >> (side * SHAPE_BITS) & SHAPE_MASK);
}
