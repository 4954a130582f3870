/*
 * A point is worth the sum of its shapes, and more for each pair of them, because games are won
 * where lines cross. The search resolves fours and open threes, so they weigh little in the value.
 */
#include "gomoku/engine/classical.h"

#include "base/util.h"
#include "gomoku/engine/features.h"

enum measure { VALUE, ORDER, PAIRING, MEASURE_COUNT };

/* Two shapes on one point add the product of their pairings. */
static const int measures[SHAPE_MASK + 1][MEASURE_COUNT] = {
    [SHAPE_OPEN_ONE] = { 0, 1, 0 },     [SHAPE_TWO] = { 1, 2, 0 },
    [SHAPE_OPEN_TWO] = { 3, 7, 2 },     [SHAPE_WIDE_TWO] = { 5, 10, 2 },
    [SHAPE_THREE] = { 5, 9, 2 },        [SHAPE_OPEN_THREE] = { 14, 20, 6 },
    [SHAPE_WIDE_THREE] = { 20, 27, 6 }, [SHAPE_FOUR] = { 14, 21, 7 },
    [SHAPE_OPEN_FOUR] = { 30, 150, 7 }, [SHAPE_FIVE] = { 30, 0, 0 },
};

static int total(unsigned crossing, enum measure measure)
{
    int sum = 0;
    int earlier = 0;

    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int *shape = measures[shape_in(crossing, direction)];

        sum += shape[measure] + shape[PAIRING] * earlier;
        earlier += shape[PAIRING];
    }
    return sum;
}

int classical_order(unsigned crossing)
{
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (shape_in(crossing, direction) == SHAPE_FIVE)
            return UINT8_MAX;
    return min_int(total(crossing, ORDER), UINT8_MAX - 1);
}

/* A point that is likely to be forbidden is worth nothing to black. */
static int balance_of(const struct position *position, const uint16_t crossings[SIDE_COUNT])
{
    bool foul = position->tables.worths[SIDE_BLACK][crossings[SIDE_BLACK]].feature >= FEATURE_FOUL;

    return (foul ? 0 : total(crossings[SIDE_BLACK], VALUE)) - total(crossings[SIDE_WHITE], VALUE);
}

int classical_balance(const struct position *position)
{
    int balance = 0;

    for (int cell = 0; cell < GRID_CELLS; cell++)
        balance += balance_of(position, position->crossings[cell]);
    return balance;
}

int classical_delta(const struct position *position, int ply)
{
    int delta = 0;

    for (int i = position->marks[ply].changes; i < position->marks[ply + 1].changes; i++)
        delta += balance_of(position, position->after[i].sides) -
                 balance_of(position, position->before[i].sides);
    return delta;
}
