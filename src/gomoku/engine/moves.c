/* Moves are gathered as sets of cells, a row of the board at a time, and listed at the end. */
#include "gomoku/engine/moves.h"

#include "gomoku/engine/fouls.h"

/* With fewer empty points black may run out of allowed ones, which would cut a win short. */
enum { CROWDED_EMPTIES = 16 };

static bool is_crowded(const struct position *position)
{
    return position->rule == RULE_RENJU && position->empties < CROWDED_EMPTIES;
}

static uint32_t board_columns(const struct position *position)
{
    return ((1U << position->size) - 1) << GRID_MARGIN;
}

static void add_cell(struct cell_set *set, int cell)
{
    set->rows[cell / GRID_SIDE] |= 1U << (cell % GRID_SIDE);
}

static void add_threats(struct cell_set *restrict set, const struct position *position,
                        enum side side, enum threat least)
{
    for (int threat = (int)least; threat < THREAT_COUNT; threat++) {
        if (!position->threats[side][threat])
            continue;
        for (int y = 0; y < GRID_SIDE; y++)
            set->rows[y] |= position->where[side][threat].rows[y];
    }
}

/* Adds the square of five by five round each stone. */
static void add_surroundings(struct cell_set *set, const struct position *position)
{
    const uint32_t *stones = position->stones.rows;

    for (int y = GRID_MARGIN; y < GRID_MARGIN + position->size; y++) {
        uint32_t near = stones[y - 2] | stones[y - 1] | stones[y] | stones[y + 1] | stones[y + 2];

        set->rows[y] |= near | near << 1 | near << 2 | near >> 1 | near >> 2;
    }
}

/* Lists the cells of the set that are empty points. */
static HOT(void, list_empty,
           (const struct position *position, const struct cell_set *set, struct move_list *list),
           (position, set, list))
{
    uint32_t columns = board_columns(position);
    int count = 0;

    for (int y = GRID_MARGIN; y < GRID_MARGIN + position->size; y++) {
        uint32_t row = set->rows[y] & columns & ~position->stones.rows[y];

        for (; row; row &= row - 1)
            list->cells[count++] = (int16_t)(y * GRID_SIDE + lowest_bit(row));
    }
    list->count = count;
}

bool moves_allowed(const struct position *position, int cell)
{
    return !fouls_apply(position, position->side) || !fouls_forbid(position, cell);
}

/* Lists the cells of the set where the side to move may play. */
static void list_set(const struct position *position, const struct cell_set *set,
                     struct move_list *list)
{
    int kept = 0;

    list_empty(position, set, list);
    if (!fouls_apply(position, position->side))
        return;
    for (int i = 0; i < list->count; i++)
        if (fouls_at(position, list->cells[i]) == FOUL_NONE ||
            !fouls_forbid(position, list->cells[i]))
            list->cells[kept++] = list->cells[i];
    list->count = kept;
}

static int first_allowed(const struct position *position)
{
    for (int y = GRID_MARGIN; y < GRID_MARGIN + position->size; y++)
        for (uint32_t row = board_columns(position) & ~position->stones.rows[y]; row;
             row &= row - 1)
            if (moves_allowed(position, y * GRID_SIDE + lowest_bit(row)))
                return y * GRID_SIDE + lowest_bit(row);
    return NO_CELL;
}

bool moves_none(const struct position *position)
{
    return fouls_apply(position, position->side) ? first_allowed(position) == NO_CELL
                                                 : !position->empties;
}

void moves_threats(const struct position *position, enum side side, enum threat least,
                   struct move_list *list)
{
    struct cell_set set = { 0 };

    add_threats(&set, position, side, least);
    list_set(position, &set, list);
}

int moves_first(const struct position *position, enum side side, enum threat threat)
{
    const uint32_t *rows = position->where[side][threat].rows;

    for (int y = GRID_MARGIN; y < GRID_MARGIN + position->size; y++)
        if (rows[y])
            return y * GRID_SIDE + lowest_bit(rows[y]);
    return NO_CELL;
}

/* The cells on which a defender's stone spoils the fork or open four of `attacker` at `cell`. */
static struct cell_set spoilers(const struct position *position, enum side attacker, int cell)
{
    unsigned crossing = position->crossings[cell][attacker];
    enum threat threat = position_threat(position, attacker, cell);
    enum shape least = threat >= THREAT_OPEN_FOUR ? SHAPE_FOUR : SHAPE_OPEN_THREE;
    struct cell_set set = { 0 };

    add_cell(&set, cell);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (shape_in(crossing, direction) < least)
            continue;
        for (int steps = -SHAPE_REACH; steps <= SHAPE_REACH; steps++) {
            enum shape left = position_shape_if_blocked(position, attacker, cell, direction, steps);
            unsigned spoilt = shape_replace(crossing, direction, left);

            if (position->tables.worths[attacker][spoilt].threat < threat)
                add_cell(&set, cell + steps * cell_step(direction));
        }
    }
    return set;
}

static void intersect(struct cell_set *restrict set, const struct cell_set *other)
{
    for (int y = 0; y < GRID_SIDE; y++)
        set->rows[y] &= other->rows[y];
}

bool moves_forced(const struct position *position, struct move_list *list)
{
    enum side attacker = !position->side;

    if (position->threats[attacker][THREAT_FIVE]) {
        moves_threats(position, attacker, THREAT_FIVE, list);
        return true;
    }
    if (!position->threats[attacker][THREAT_OPEN_FOUR] || is_crowded(position))
        return false;

    /* A defence has to spoil every open four at once. */
    list_empty(position, &position->where[attacker][THREAT_OPEN_FOUR], list);

    struct cell_set answers = spoilers(position, attacker, list->cells[0]);

    for (int i = 1; i < list->count; i++) {
        struct cell_set others = spoilers(position, attacker, list->cells[i]);

        intersect(&answers, &others);
    }
    add_threats(&answers, position, position->side, THREAT_FOUR);
    list_set(position, &answers, list);
    return true;
}

void moves_all(const struct position *position, struct move_list *list)
{
    struct cell_set set;

    for (int y = 0; y < GRID_SIDE; y++)
        set.rows[y] = UINT32_MAX;
    list_set(position, &set, list);
}

HOT(void, moves_generate, (const struct position *position, struct move_list *list),
    (position, list))
{
    enum side side = position->side;
    struct cell_set set = { 0 };

    if (position->threats[side][THREAT_FIVE]) {
        moves_threats(position, side, THREAT_FIVE, list);
        return;
    }
    if (moves_forced(position, list)) {
        if (!list->count) /* lost, but something must be played */
            moves_threats(position, !side, THREAT_OPEN_FOUR, list);
    } else {
        add_surroundings(&set, position);
        add_threats(&set, position, side, THREAT_THREE);
        add_threats(&set, position, !side, THREAT_THREE);
        list_set(position, &set, list);
    }
    if (!list->count)
        moves_all(position, list);
}

/* Where the four that `side` can make at `cell` has to be answered. */
static int block_of_four(const struct position *position, enum side side, int cell)
{
    int direction = 0;

    while (shape_in(position->crossings[cell][side], direction) != SHAPE_FOUR)
        direction++;
    for (int steps = -SHAPE_REACH; steps <= SHAPE_REACH; steps++) {
        int block = cell + steps * cell_step(direction);

        if (shape_in(position->crossings[block][side], direction) >= SHAPE_FOUR &&
            position_shape_if_blocked(position, side, cell, direction, steps) < SHAPE_FOUR)
            return block;
    }
    return NO_CELL;
}

/* Adds the cells from which the side to move might go on to make a four at `block`. */
static void add_supports(struct cell_set *set, const struct position *position, int block)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (shape_in(position->crossings[block][position->side], direction) < SHAPE_THREE)
            continue;
        for (int steps = -SHAPE_REACH; steps <= SHAPE_REACH; steps++) {
            int cell = block + steps * cell_step(direction);

            if (shape_in(position->crossings[cell][position->side], direction) >= SHAPE_THREE)
                add_cell(set, cell);
        }
    }
}

bool moves_against_four_three(const struct position *position, struct move_list *list)
{
    enum side attacker = !position->side;
    struct cell_set answers;
    int forks = 0;

    if (!position->threats[attacker][THREAT_FOUR_THREE] || is_crowded(position))
        return false;
    list_empty(position, &position->where[attacker][THREAT_FOUR_THREE], list);
    for (int i = 0; i < list->count; i++) {
        int cell = list->cells[i];

        if (fouls_apply(position, attacker) && fouls_at(position, cell) != FOUL_NONE)
            continue;

        int block = block_of_four(position, attacker, cell);

        if (position_threat(position, position->side, block) >= THREAT_FOUR)
            continue;

        struct cell_set these = spoilers(position, attacker, cell);

        add_supports(&these, position, block);
        if (forks++)
            intersect(&answers, &these);
        else
            answers = these;
    }
    if (!forks)
        return false;
    add_threats(&answers, position, position->side, THREAT_FOUR);
    list_set(position, &answers, list);
    return true;
}

/* A four and three wins unless the stone that blocks the four makes a four itself. */
static int winning_four_three(const struct position *position)
{
    enum side side = position->side;
    struct move_list list;

    moves_threats(position, side, THREAT_FOUR_THREE, &list);
    for (int i = 0; i < list.count; i++) {
        int cell = list.cells[i];
        int block = block_of_four(position, side, cell);

        if (position_threat(position, !side, block) >= THREAT_FOUR)
            continue;
        if (position->rule != RULE_RENJU)
            return cell;
        /* Black's three must be real; white's block may turn a double four into a legal move. */
        if (side == SIDE_BLACK ? fouls_three_is_real(position, cell, block)
                               : fouls_at(position, block) != FOUL_CERTAIN)
            return cell;
    }
    return NO_CELL;
}

static bool makes_open_four(const struct position *position, int cell)
{
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (shape_in(position->crossings[cell][position->side], direction) == SHAPE_OPEN_FOUR)
            return true;
    return false;
}

/* Renju: a win in three stones that the threats do not show. Nobody has a five to make. */
static int renju_win_in_three(const struct position *position)
{
    enum side side = position->side;
    enum threat least = side == SIDE_BLACK ? THREAT_FOUR_THREE : THREAT_FOUR;
    struct move_list list;

    if (!position_has(position, side, least))
        return NO_CELL;
    moves_threats(position, side, least, &list);
    for (int i = 0; i < list.count; i++) {
        int cell = list.cells[i];

        /* Black's open four across false threes, or white's four that may not be blocked. */
        if (side == SIDE_BLACK
                ? makes_open_four(position, cell)
                : fouls_forbid_after(position, cell, block_of_four(position, side, cell)))
            return cell;
    }
    return NO_CELL;
}

/* A double three wins if the opponent has no four to make, nor gains one by it. */
static int winning_double_three(const struct position *position)
{
    int cell = moves_first(position, position->side, THREAT_DOUBLE_THREE);

    if (position_has(position, !position->side, THREAT_FOUR) ||
        (position->rule == RULE_RENJU && fouls_may_free_four(position, cell)))
        return NO_CELL;
    return cell;
}

/* The opponent has a five to make, and the side to move has none. */
static int settled_against_four(const struct position *position, int *cell)
{
    enum side attacker = !position->side;
    bool lost = position->threats[attacker][THREAT_FIVE] > 1;

    if (!lost && !fouls_apply(position, position->side))
        return 0;
    *cell = moves_first(position, attacker, THREAT_FIVE);
    if (moves_allowed(position, *cell))
        return lost ? -2 : 0;
    *cell = first_allowed(position);
    return *cell == NO_CELL ? 0 : -2;
}

int moves_settled(const struct position *position, int *cell)
{
    enum side side = position->side;
    const int *mine = position->threats[side];
    const int *theirs = position->threats[!side];

    if (mine[THREAT_FIVE]) {
        *cell = moves_first(position, side, THREAT_FIVE);
        return 1;
    }
    if (theirs[THREAT_FIVE])
        return settled_against_four(position, cell);
    if (is_crowded(position))
        return 0;
    if (mine[THREAT_OPEN_FOUR]) {
        *cell = moves_first(position, side, THREAT_OPEN_FOUR);
        return 3;
    }
    if (position->rule == RULE_RENJU && (*cell = renju_win_in_three(position)) != NO_CELL)
        return 3;
    if (mine[THREAT_FOUR_THREE] && (*cell = winning_four_three(position)) != NO_CELL)
        return 5;
    if (mine[THREAT_DOUBLE_THREE] && (*cell = winning_double_three(position)) != NO_CELL)
        return 5;
    return 0;
}
