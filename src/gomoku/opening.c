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

enum gomoku_stage gomoku_opening_stage(enum gomoku_opening opening,
                                       const struct gomoku_choices *choices, int chosen, int stones)
{
    if (opening == OPENING_PRO)
        return stones == 0 ? STAGE_CENTRE : stones == 2 ? STAGE_FAR : STAGE_PLAY;
    if (opening != OPENING_SWAP2)
        return STAGE_PLAY;
    if (chosen == 0)
        return stones < gomoku_choice_stones(0) ? STAGE_FIRST_THREE : STAGE_FIRST_CHOICE;
    if (choices->made[chosen - 1].choice == CHOICE_TWO_MORE)
        return stones < gomoku_choice_stones(1) ? STAGE_TWO_MORE : STAGE_SECOND_CHOICE;
    return STAGE_PLAY;
}

bool gomoku_choices_swap(const struct gomoku_choices *choices, int chosen)
{
    return chosen > 0 &&
           choices->made[chosen - 1].choice == (chosen == 1 ? CHOICE_BLACK : CHOICE_WHITE);
}

bool gomoku_opening_fits(enum gomoku_opening opening, int size)
{
    return opening != OPENING_PRO || size > 2 * PRO_DISTANCE;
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
