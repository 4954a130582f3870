/* The Gomoku board: stones on crossings, and the names of those crossings. */
#ifndef GOMOKU_BOARD_H
#define GOMOKU_BOARD_H

#include <stdbool.h>
#include <stdint.h>

enum {
    GOMOKU_SIZE_MIN = 5,
    GOMOKU_SIZE_MAX = 22,
    GOMOKU_POINTS_MAX = GOMOKU_SIZE_MAX * GOMOKU_SIZE_MAX,
    GOMOKU_FIVE = 5,       /* the stones in a row that win */
    GOMOKU_STARS_MAX = 9,  /* star points on one board */
    GOMOKU_DIRECTIONS = 4, /* a row, a column and two diagonals */
};

enum stone { STONE_NONE, STONE_BLACK, STONE_WHITE };

enum gomoku_rule {
    RULE_FREESTYLE, /* five or more in a row win */
    RULE_EXACT,     /* only exactly five win */
    RULE_RENJU,     /* Black needs exactly five and has forbidden points; White five or more */
    RULE_COUNT,
};

/* The colours as files and settings spell them; ends in NULL. */
extern const char *const stone_names[];

/* The rules as files, flags and settings spell them; ends in NULL. */
extern const char *const gomoku_rule_names[];

/* From 0 at the top left. */
struct gomoku_point {
    int x, y;
};

/* One step along each of the four lines through a point. */
extern const struct gomoku_point gomoku_steps[GOMOKU_DIRECTIONS];

/* A plain value: copy it by assignment. */
struct gomoku_board {
    int size;
    enum gomoku_rule rule;
    uint8_t stones[GOMOKU_SIZE_MAX][GOMOKU_SIZE_MAX]; /* enum stone, by [y][x] */
};

struct gomoku_name {
    char text[4];
};

/* The colour must be black or white. */
static inline enum stone stone_other(enum stone colour)
{
    return colour == STONE_BLACK ? STONE_WHITE : STONE_BLACK;
}

/* Whether six or more in a row win for this colour, as five do. */
static inline bool gomoku_overline_wins(enum gomoku_rule rule, enum stone colour)
{
    return rule == RULE_FREESTYLE || (rule == RULE_RENJU && colour == STONE_WHITE);
}

static inline bool gomoku_same_point(struct gomoku_point a, struct gomoku_point b)
{
    return a.x == b.x && a.y == b.y;
}

/* The point `distance` steps away from `from`. It may be off the board. */
static inline struct gomoku_point gomoku_point_along(struct gomoku_point from,
                                                     struct gomoku_point step, int distance)
{
    return (struct gomoku_point){ from.x + distance * step.x, from.y + distance * step.y };
}

/* Empties the board. The size must be within GOMOKU_SIZE_MIN .. GOMOKU_SIZE_MAX. */
void gomoku_board_init(struct gomoku_board *board, int size, enum gomoku_rule rule);

bool gomoku_board_contains(const struct gomoku_board *board, struct gomoku_point point);

/* STONE_NONE outside the board too. */
enum stone gomoku_board_at(const struct gomoku_board *board, struct gomoku_point point);

/* Checks no rule. The point must be on the board. */
void gomoku_board_set(struct gomoku_board *board, struct gomoku_point point, enum stone stone);

/* How many points hold `stone`; STONE_NONE counts the empty ones. */
int gomoku_board_count(const struct gomoku_board *board, enum stone stone);

struct gomoku_point gomoku_board_centre(const struct gomoku_board *board);

/* Nine on 19x19; on 15x15 the centre and the four corners' points. Returns how many. */
int gomoku_board_stars(const struct gomoku_board *board,
                       struct gomoku_point stars[GOMOKU_STARS_MAX]);
bool gomoku_board_is_star(const struct gomoku_board *board, struct gomoku_point point);

/* Such as "j10": a column's letter from a, i included, and a row's number from 1 at the bottom. */
struct gomoku_name gomoku_point_name(const struct gomoku_board *board, struct gomoku_point point);

/* Reads all of `text`, in either case. False unless it names a point of this board. */
bool gomoku_point_parse(const struct gomoku_board *board, const char *text,
                        struct gomoku_point *point);

#endif
