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

/* What the opening asks for next. The opener is the player who began as Black. */
enum gomoku_stage {
    STAGE_PLAY,          /* an ordinary move */
    STAGE_CENTRE,        /* Pro: the first stone, on the centre */
    STAGE_FAR,           /* Pro: the third, outside the central 5x5 */
    STAGE_FIRST_THREE,   /* Swap2: the opener places black, white and black */
    STAGE_FIRST_CHOICE,  /* the other player takes a colour, or asks for two more stones */
    STAGE_TWO_MORE,      /* the other player places white and black */
    STAGE_SECOND_CHOICE, /* the opener takes a colour */
};

static inline bool gomoku_stage_is_swap2(enum gomoku_stage stage)
{
    return stage >= STAGE_FIRST_THREE;
}

static inline bool gomoku_stage_is_choice(enum gomoku_stage stage)
{
    return stage == STAGE_FIRST_CHOICE || stage == STAGE_SECOND_CHOICE;
}

/* The stage when `stones` have been played and the first `chosen` of `choices` have been made. */
enum gomoku_stage gomoku_opening_stage(enum gomoku_opening opening,
                                       const struct gomoku_choices *choices, int chosen,
                                       int stones);

/* Whether the first `chosen` of `choices` leave the opener with White. */
bool gomoku_choices_swap(const struct gomoku_choices *choices, int chosen);

/* Whether a board of `size` lines has room for the opening. */
bool gomoku_opening_fits(enum gomoku_opening opening, int size);

/* Whether the opening lets the next stone go at `point`, when `stones` have been played. */
bool gomoku_opening_allows(enum gomoku_opening opening, const struct gomoku_board *board,
                           int stones, struct gomoku_point point);

#endif
