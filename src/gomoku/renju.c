/*
 * Exactly five is always allowed. Short of that, black may not make six or more in a row, two
 * fours, or two true threes. A three is true if black would be allowed to turn it into a straight
 * four, and that is the same question again with one more stone on the board. The recursion ends
 * because each level adds a stone, and begins only where two threes cross.
 */
#include "gomoku/renju.h"

enum { FOUR = GOMOKU_FIVE - 1, ENDS = 2 };

/* What lies beyond one end of an unbroken row of black stones. */
struct end {
    struct gomoku_point point;
    bool open;  /* the point is on the board and empty */
    int beyond; /* black stones in a row on the far side of it */
};

struct row {
    int length;
    struct end ends[ENDS];
};

/* False off the board. Inline, because the engine calls it often. */
static bool holds(const struct gomoku_board *board, struct gomoku_point point, enum stone stone)
{
    return (unsigned)point.x < (unsigned)board->size && (unsigned)point.y < (unsigned)board->size &&
           board->stones[point.y][point.x] == stone;
}

/* Moves `point` on past the black stones that follow it, and returns their number. */
static int skip_black(const struct gomoku_board *board, struct gomoku_point *point,
                      struct gomoku_point step, int sense)
{
    for (int count = 0;; count++) {
        *point = gomoku_point_along(*point, step, sense);
        if (!holds(board, *point, STONE_BLACK))
            return count;
    }
}

/* The row that a black stone at `point` is in, or would be. */
static struct row row_through(const struct gomoku_board *board, struct gomoku_point point,
                              int direction)
{
    const struct gomoku_point step = gomoku_steps[direction];
    struct row row = { .length = 1 };

    for (int i = 0; i < ENDS; i++) {
        const int sense = i ? 1 : -1;
        struct end *end = &row.ends[i];
        struct gomoku_point at = point;

        row.length += skip_black(board, &at, step, sense);
        end->point = at;
        end->open = holds(board, at, STONE_NONE);
        end->beyond = skip_black(board, &at, step, sense);
    }
    return row;
}

/* At how many of its ends one more stone brings the row to exactly `length`. */
static int ways_to(const struct row *row, int length)
{
    int ways = 0;

    for (int i = 0; i < ENDS; i++)
        ways += row->ends[i].open && row->length + 1 + row->ends[i].beyond == length;
    return ways;
}

static bool is_straight_four(const struct row *row)
{
    return row->length == FOUR && ways_to(row, GOMOKU_FIVE) == ENDS;
}

static bool makes_five(const struct gomoku_board *board, struct gomoku_point point)
{
    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++)
        if (row_through(board, point, direction).length == GOMOKU_FIVE)
            return true;
    return false;
}

/* The stone at `point` is on the board. */
static bool is_true_three(const struct gomoku_board *board, struct gomoku_point point,
                          int direction)
{
    const struct row row = row_through(board, point, direction);

    for (int i = 0; i < ENDS; i++) {
        const struct end *end = &row.ends[i];

        if (!end->open || row.length + 1 + end->beyond != FOUR)
            continue;

        const struct row grown = row_through(board, end->point, direction);

        if (is_straight_four(&grown) && !makes_five(board, end->point) &&
            renju_judge(board, end->point) == RULING_LEGAL)
            return true;
    }
    return false;
}

int renju_true_threes(const struct gomoku_board *board, struct gomoku_point point)
{
    struct gomoku_board after = *board;
    int count = 0;

    gomoku_board_set(&after, point, STONE_BLACK);
    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++)
        count += is_true_three(&after, point, direction);
    return count;
}

enum gomoku_ruling renju_judge(const struct gomoku_board *board, struct gomoku_point point)
{
    bool overline = false;
    int fours = 0;
    int threes = 0; /* true and false threes alike */

    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++) {
        const struct row row = row_through(board, point, direction);

        if (row.length == GOMOKU_FIVE)
            return RULING_LEGAL;
        overline |= row.length > GOMOKU_FIVE;
        fours += is_straight_four(&row) ? 1 : ways_to(&row, GOMOKU_FIVE);
        threes += ways_to(&row, FOUR) > 0;
    }
    if (overline)
        return RULING_OVERLINE;
    if (fours > 1)
        return RULING_DOUBLE_FOUR;
    return threes > 1 && renju_true_threes(board, point) > 1 ? RULING_DOUBLE_THREE : RULING_LEGAL;
}
