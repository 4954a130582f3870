/* The rules of Minesweeper. Every move, wherever it comes from, goes through mines_play(). */
#ifndef MINES_GAME_H
#define MINES_GAME_H

#include <stdbool.h>
#include <stdint.h>

#include "mines/field.h"

enum mines_flood { FLOOD_8, FLOOD_4 };
enum mines_win { WIN_OPEN, WIN_FLAGS };

/* { 0 } is the classic game without question marks. */
struct mines_rules {
    enum mines_first_click first_click;
    enum mines_flood flood;
    enum mines_win win;
    bool mercy; /* a forced guess is safe if it can be; see mines/mercy.h */
    bool marks; /* a flag turns into a question mark; may change between moves */
};

enum mines_cover { COVER_PLAIN, COVER_FLAG, COVER_QUESTION, COVER_OPEN };

/* A field and what lies on top of it. No mine is ever COVER_OPEN, not even one that went off. */
struct mines_position {
    struct mines_field field;
    uint8_t *cover; /* an enum mines_cover for each cell */
};

enum mines_state {
    MINES_READY, /* the player has opened nothing yet */
    MINES_PLAYING,
    MINES_WON,
    MINES_LOST,
};

/* Read the members freely; only rules.marks may be written. */
struct mines_game {
    struct mines_size size;
    struct mines_rules rules;
    struct mines_position position;
    enum mines_state state;
    uint64_t seed;   /* lays the mines at the first opening, unless they are laid by then */
    int opened;      /* open cells */
    int flags;       /* flags, right or wrong */
    int right_flags; /* flags on mines */
    int exploded;    /* the mine that went off, or MINES_NO_CELL */
    int *pending;    /* working space for spreading */
};

enum mines_move_kind { MOVE_OPEN, MOVE_MARK, MOVE_CHORD };

struct mines_move {
    enum mines_move_kind kind;
    int cell;
};

/* The game has changed if, and only if, the outcome is OUTCOME_MARKED or a later one. */
enum mines_outcome {
    OUTCOME_ILLEGAL, /* no such cell or kind of move, or the game is over or paused */
    OUTCOME_NOTHING, /* a wasted click, such as opening a flag */
    OUTCOME_REFUSED, /* a chord on a number with too few or too many flags around it */
    OUTCOME_MARKED,
    OUTCOME_OPENED,
    OUTCOME_WON,
    OUTCOME_LOST,
};

/* What the player sees on a cell. An open cell's look is its number, from LOOK_0 to LOOK_8. */
enum mines_look {
    LOOK_0,
    LOOK_8 = 8,
    LOOK_COVERED,
    LOOK_FLAG,
    LOOK_QUESTION,
    LOOK_MINE,       /* only after a loss */
    LOOK_EXPLODED,   /* only after a loss */
    LOOK_WRONG_FLAG, /* only after a loss */
};

/* A covered position with no mines yet, for the caller to free. */
struct mines_position mines_position_new(struct mines_size size);

/* A deep copy, for the caller to free. */
struct mines_position mines_position_copy(const struct mines_position *position);
void mines_position_free(struct mines_position *position);

/* A covered board whose mines are laid at the first opening. It needs more cells than mines. */
struct mines_game mines_game_new(struct mines_size size, struct mines_rules rules, uint64_t seed);

/* Plays on from a copy of `start`. A laid mine never moves; with no safe cell left, it is won. */
struct mines_game mines_game_from(const struct mines_position *start, struct mines_rules rules);

/* A deep copy, for the caller to free. */
struct mines_game mines_game_copy(const struct mines_game *game);

/* { 0 } may be freed. */
void mines_game_free(struct mines_game *game);

/* Checks the move and makes it. The time taken is linear in the number of cells opened. */
enum mines_outcome mines_play(struct mines_game *game, struct mines_move move);

/* Lists the covered cells that a move would open before any spreading, and returns how many. */
int mines_game_targets(const struct mines_game *game, struct mines_move move,
                       int cells[MINES_NEIGHBOURS_MAX]);

/* Takes over a field that fits every open cell. A game that was lost is in play again. */
void mines_game_move_mines(struct mines_game *game, struct mines_field field);

enum mines_look mines_game_look(const struct mines_game *game, int cell);

static inline bool mines_game_over(const struct mines_game *game)
{
    return game->state == MINES_WON || game->state == MINES_LOST;
}

/* What the counter shows: negative when there are more flags than mines. */
static inline int mines_game_mines_left(const struct mines_game *game)
{
    return game->size.mines - game->flags;
}

static inline bool mines_game_is_open(const struct mines_game *game, int cell)
{
    return game->position.cover[cell] == COVER_OPEN;
}

/* Covered and without a flag: the cells that can open, look pressed or flash. */
static inline bool mines_game_can_open(const struct mines_game *game, int cell)
{
    return game->position.cover[cell] == COVER_PLAIN ||
           game->position.cover[cell] == COVER_QUESTION;
}

#endif
