/* Looks at every stretch of five or six points through the stone, where the game follows runs. */
#include "support/oracle/plain_renju.h"

/* Whether the points `from` steps away and on match: X black, . empty, - anything but black. */
static bool matches(const struct gomoku_board *board, struct gomoku_point point, int direction,
                    int from, const char *pattern)
{
    for (int i = 0; pattern[i]; i++) {
        struct gomoku_point at = gomoku_point_along(point, gomoku_steps[direction], from + i);
        enum stone stone = gomoku_board_at(board, at);

        if ((stone == STONE_BLACK) != (pattern[i] == 'X') ||
            (pattern[i] == '.' && (stone != STONE_NONE || !gomoku_board_contains(board, at))))
            return false;
    }
    return true;
}

/* In how many places the pattern lies along the line with one of its stones on `point`. */
static int along(const struct gomoku_board *board, struct gomoku_point point, int direction,
                 const char *pattern)
{
    int count = 0;

    for (int i = 0; pattern[i]; i++)
        count += pattern[i] == 'X' && matches(board, point, direction, -i, pattern);
    return count;
}

static int around(const struct gomoku_board *board, struct gomoku_point point, const char *pattern)
{
    int count = 0;

    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++)
        count += along(board, point, direction, pattern);
    return count;
}

static bool has_true_three(const struct gomoku_board *board, struct gomoku_point point,
                           int direction)
{
    for (int steps = -3; steps <= 3; steps++) {
        struct gomoku_point next = gomoku_point_along(point, gomoku_steps[direction], steps);
        struct gomoku_board after = *board;

        if (!matches(board, next, direction, 0, "."))
            continue;
        gomoku_board_set(&after, next, STONE_BLACK);
        if (along(&after, point, direction, "-.XXXX.-") >
                along(board, point, direction, "-.XXXX.-") &&
            !around(&after, next, "-XXXXX-") && plain_renju_judge(*board, next) == RULING_LEGAL)
            return true;
    }
    return false;
}

enum gomoku_ruling plain_renju_judge(struct gomoku_board board, struct gomoku_point point)
{
    static const char *const fours[] = { "-.XXXX-", "-X.XXX-", "-XX.XX-", "-XXX.X-", "-XXXX.-" };
    int count = 0;

    gomoku_board_set(&board, point, STONE_BLACK);
    if (around(&board, point, "-XXXXX-"))
        return RULING_LEGAL;
    if (around(&board, point, "XXXXXX"))
        return RULING_OVERLINE;
    for (int i = 0; i < GOMOKU_FIVE; i++)
        count += around(&board, point, fours[i]);
    if (count - around(&board, point, "-.XXXX.-") > 1) /* a straight four matches twice */
        return RULING_DOUBLE_FOUR;
    count = 0;
    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++)
        count += has_true_three(&board, point, direction);
    return count > 1 ? RULING_DOUBLE_THREE : RULING_LEGAL;
}
