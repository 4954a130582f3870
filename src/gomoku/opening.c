#include "gomoku/opening.h"

#include <stddef.h>
#include <stdlib.h>

#include "base/util.h"

enum { PRO_DISTANCE = 3 }; /* in lines, from the centre to Black's second stone */

const char *const gomoku_opening_names[] = { "free", "pro", "swap2", NULL };
const char *const gomoku_choice_names[] = { "black", "white", "two-more", NULL };

int gomoku_choice_stones(int index)
{
    return 3 + 2 * index;
}

bool gomoku_choice_due(enum gomoku_opening opening, const struct gomoku_choices *choices,
                       int stones)
{
    return opening == OPENING_SWAP2 && stones == gomoku_choice_stones(choices->count) &&
           (choices->count == 0 || choices->made[choices->count - 1].choice == CHOICE_TWO_MORE);
}

bool gomoku_opening_allows(enum gomoku_opening opening, const struct gomoku_board *board,
                           int stones, struct gomoku_point point)
{
    const struct gomoku_point centre = gomoku_board_centre(board);
    const int distance = max_int(abs(point.x - centre.x), abs(point.y - centre.y));

    if (opening != OPENING_PRO)
        return true;
    return stones == 0 ? distance == 0 : stones != 2 || distance >= PRO_DISTANCE;
}
