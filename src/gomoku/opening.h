/* The opening rules, which restrict a game's first stones to offset Black's advantage. */
#ifndef GOMOKU_OPENING_H
#define GOMOKU_OPENING_H

#include <stdint.h>

#include "gomoku/board.h"

enum gomoku_opening { OPENING_FREE, OPENING_PRO, OPENING_SWAP2, GOMOKU_OPENINGS };

/* What a player decides in Swap2: to take a colour, or to place two more stones first. */
enum gomoku_choice { CHOICE_BLACK, CHOICE_WHITE, CHOICE_TWO_MORE };

/* As files spell them; each list ends in NULL. */
extern const char *const gomoku_opening_names[];
extern const char *const gomoku_choice_names[];

/* The choices that have been made in Swap2. Start from { 0 }. */
struct gomoku_choices {
    int count;
    struct {
        enum gomoku_choice choice;
        int64_t time; /* on the game's clock */
    } made[2];
};

/* The number of stones that are on the board when choice `index` is made. */
int gomoku_choice_stones(int index);

/* Whether a choice must come before the next stone, when `stones` have been played. */
bool gomoku_choice_due(enum gomoku_opening opening, const struct gomoku_choices *choices,
                       int stones);

/* Whether the opening lets the next stone go at `point`, when `stones` have been played. */
bool gomoku_opening_allows(enum gomoku_opening opening, const struct gomoku_board *board,
                           int stones, struct gomoku_point point);

#endif
