#include "gomoku/board.h"

#include <assert.h>
#include <stddef.h>

#include "base/text.h"

enum {
    STAR_MARGIN = 3,        /* lines between the edge and a corner's star point */
    CORNER_STARS_FROM = 11, /* the smallest board with star points in its corners */
    SIDE_STARS_FROM = 17,   /* the smallest with star points along its sides */
};

const char *const stone_names[] = { "none", "black", "white", NULL };
const char *const gomoku_rule_names[] = { "freestyle", "exact", "renju", NULL };

const struct gomoku_point gomoku_steps[] = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 1, -1 } };

void gomoku_board_init(struct gomoku_board *board, int size, enum gomoku_rule rule)
{
    assert(size >= GOMOKU_SIZE_MIN && size <= GOMOKU_SIZE_MAX);
    *board = (struct gomoku_board){ .size = size, .rule = rule };
}

bool gomoku_board_contains(const struct gomoku_board *board, struct gomoku_point point)
{
    return point.x >= 0 && point.x < board->size && point.y >= 0 && point.y < board->size;
}

enum stone gomoku_board_at(const struct gomoku_board *board, struct gomoku_point point)
{
    if (!gomoku_board_contains(board, point))
        return STONE_NONE;
    return (enum stone)board->stones[point.y][point.x];
}

void gomoku_board_set(struct gomoku_board *board, struct gomoku_point point, enum stone stone)
{
    assert(gomoku_board_contains(board, point));
    board->stones[point.y][point.x] = (uint8_t)stone;
}

int gomoku_board_count(const struct gomoku_board *board, enum stone stone)
{
    int count = 0;
    for (int y = 0; y < board->size; y++)
        for (int x = 0; x < board->size; x++)
            count += board->stones[y][x] == stone;
    return count;
}

struct gomoku_point gomoku_board_centre(const struct gomoku_board *board)
{
    return (struct gomoku_point){ board->size / 2, board->size / 2 };
}

int gomoku_board_stars(const struct gomoku_board *board,
                       struct gomoku_point stars[GOMOKU_STARS_MAX])
{
    /* Indexed by how many of a star point's two lines are centre lines. */
    static const int smallest_board[] = { CORNER_STARS_FROM, SIDE_STARS_FROM, GOMOKU_SIZE_MIN };
    const int lines[] = { STAR_MARGIN, board->size / 2, board->size - 1 - STAR_MARGIN };

    int count = 0;
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            if (board->size >= smallest_board[(row == 1) + (column == 1)])
                stars[count++] = (struct gomoku_point){ lines[column], lines[row] };
    return count;
}

bool gomoku_board_is_star(const struct gomoku_board *board, struct gomoku_point point)
{
    struct gomoku_point stars[GOMOKU_STARS_MAX];
    int count = gomoku_board_stars(board, stars);
    for (int i = 0; i < count; i++)
        if (gomoku_same_point(stars[i], point))
            return true;
    return false;
}

struct gomoku_name gomoku_point_name(const struct gomoku_board *board, struct gomoku_point point)
{
    assert(gomoku_board_contains(board, point));
    struct gomoku_name name = { { (char)('a' + point.x) } };
    int row = board->size - point.y;
    char *digit = &name.text[1];
    if (row >= 10)
        *digit++ = (char)('0' + row / 10);
    *digit = (char)('0' + row % 10);
    return name;
}

bool gomoku_point_parse(const struct gomoku_board *board, const char *text,
                        struct gomoku_point *point)
{
    int x = text[0] >= 'a' ? text[0] - 'a' : text[0] - 'A';
    uint64_t row = 0;
    if (x < 0 || x >= board->size || !text_to_uint64(text + 1, &row))
        return false;
    if (row < 1 || row > (uint64_t)board->size)
        return false;
    *point = (struct gomoku_point){ x, board->size - (int)row };
    return true;
}
