#include "gomoku/engine/instinct.h"

#include <limits.h>
#include <stdlib.h>

#include "base/util.h"
#include "gomoku/engine/moves.h"

enum {
    NOVICE_BLIND_PERCENT = 45, /* of its moves, in which it sees no open three, even its own */
    NOVICE_WHIM = 12,          /* the random part of a point's appeal */
    NOVICE_PER_SHAPE = 2,
    NOVICE_ADJACENT = 4,
    NOVICE_URGENT = 100,
    NEAR = 2,          /* lines from a stone */
    RESIST_STEP = 512, /* outweighs any shapes */
};

int instinct_best_shapes(const struct position *position, struct rng *rng)
{
    int choice = NO_CELL;
    struct move_list list;
    int best = -1;
    int ties = 0;

    moves_all(position, &list);
    for (int i = 0; i < list.count; i++) {
        int attack = position_worth(position, position->side, list.cells[i]).order;
        int defence = position_worth(position, !position->side, list.cells[i]).order;
        int merit = max_int(2 * attack + 1, 2 * defence);

        if (merit > best) {
            best = merit;
            ties = 0;
        }
        if (merit == best && rng_below(rng, ++ties) == 0)
            choice = list.cells[i];
    }
    return choice;
}

static bool stone_within(const struct position *position, int cell, int lines)
{
    const uint32_t columns = ((1U << (2 * lines + 1)) - 1) << (cell % GRID_SIDE - lines);

    for (int row = cell / GRID_SIDE - lines; row <= cell / GRID_SIDE + lines; row++)
        if (position->stones.rows[row] & columns)
            return true;
    return false;
}

static bool is_corner(const struct position *position, int cell)
{
    const struct gomoku_point point = cell_point(cell);

    return point.x % (position->size - 1) == 0 && point.y % (position->size - 1) == 0;
}

static int best_shape(const struct position *position, enum side side, int cell)
{
    int best = SHAPE_DEAD;

    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const enum shape shape = shape_in(position->crossings[cell][side], direction);

        if (shape != SHAPE_FOUL)
            best = max_int(best, (int)shape);
    }
    return best;
}

static int novice_appeal(const struct position *position, int cell, bool blind)
{
    const int own = best_shape(position, position->side, cell);
    const int theirs = best_shape(position, !position->side, cell);

    if (position_threat(position, position->side, cell) == THREAT_FIVE)
        return 4 * NOVICE_URGENT;
    if (position_threat(position, !position->side, cell) == THREAT_FIVE)
        return 3 * NOVICE_URGENT;
    if (own == SHAPE_OPEN_FOUR && !blind)
        return 2 * NOVICE_URGENT;
    if (theirs == SHAPE_OPEN_FOUR && !blind)
        return NOVICE_URGENT;
    if (is_corner(position, cell))
        return -NOVICE_URGENT;
    /* Lengthening a line appeals, but an open three no more than any other. */
    return NOVICE_PER_SHAPE * min_int(own, SHAPE_OPEN_TWO) +
           NOVICE_ADJACENT * stone_within(position, cell, 1);
}

int instinct_novice(const struct position *position, struct rng *rng)
{
    const bool blind = rng_below(rng, 100) < NOVICE_BLIND_PERCENT;
    struct move_list list;
    int choice = NO_CELL;
    int best = INT_MIN;

    moves_all(position, &list);
    for (int i = 0; i < list.count; i++) {
        const int cell = list.cells[i];
        const int appeal = novice_appeal(position, cell, blind) + rng_below(rng, NOVICE_WHIM) -
                           NOVICE_WHIM * !stone_within(position, cell, NEAR);
        const int merit = appeal * GRID_CELLS + rng_below(rng, GRID_CELLS);

        if (merit > best) {
            best = merit;
            choice = cell;
        }
    }
    return choice;
}

static bool puts_up_fight(const struct position *position, int cell)
{
    const enum side attacker = !position->side;
    const int fives = position->threats[attacker][THREAT_FIVE];
    const enum threat stopped = position_threat(position, attacker, cell);

    if (fives)
        return stopped == THREAT_FIVE && (fives == 1 || !is_corner(position, cell));
    return !is_corner(position, cell) &&
           (stopped != THREAT_NONE ||
            position_threat(position, position->side, cell) >= THREAT_FOUR ||
            stone_within(position, cell, NEAR));
}

/* The point of the opponent's strongest threat; the centre if there is none. */
static struct gomoku_point worst_threat(const struct position *position)
{
    for (int threat = THREAT_FIVE; threat > THREAT_NONE; threat--)
        if (position->threats[!position->side][threat])
            return cell_point(moves_first(position, !position->side, (enum threat)threat));
    return (struct gomoku_point){ position->size / 2, position->size / 2 };
}

int instinct_resist(const struct position *position, int cell)
{
    if (puts_up_fight(position, cell))
        return cell;

    const struct gomoku_point threat = worst_threat(position);
    struct move_list list;
    int best = INT_MIN;

    moves_all(position, &list);
    for (int i = 0; i < list.count; i++) {
        const int other = list.cells[i];
        const struct gomoku_point point = cell_point(other);
        const int distance = max_int(abs(point.x - threat.x), abs(point.y - threat.y));
        const int rank = puts_up_fight(position, other) ? 1 : -is_corner(position, other);
        const int merit = (rank * GOMOKU_SIZE_MAX - distance) * RESIST_STEP +
                          position_worth(position, position->side, other).order +
                          position_worth(position, !position->side, other).order;

        if (merit > best) {
            best = merit;
            cell = other;
        }
    }
    return cell;
}
