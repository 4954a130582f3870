#include "ui/gomoku/board/palette.h"

/* clang-format off */

/* Basic colours even on a 256-colour terminal: their short codes keep a cursor move cheap. */
#define STONES_AND_CURSOR \
    .black = { BLACK, BLACK }, .white = { BRIGHT | WHITE, BRIGHT | WHITE }, \
    .bold_black = { 16, BLACK }, .best = { 25, BLUE }, .middle_grey = { 243, BRIGHT | BLACK }, \
    .cursor = { BRIGHT | BLUE, BLUE }, .on_cursor = { BRIGHT | WHITE, BRIGHT | WHITE }

#define TINTS(wood, five, advice, glow, shade) \
    .tints = { { wood, YELLOW }, { five, GREEN }, { advice, CYAN }, { glow, WHITE }, { shade, RED } }

#define GRAPH .black_share = { 238, BLUE }, .white_share = { 252, WHITE }

#define FAINT(rich) { rich, BRIGHT | BLACK }

static const struct gomoku_palette palettes[THEME_COUNT] = {
    [THEME_MODERN] = {
        TINTS(137, 71, 115, 222, 95), STONES_AND_CURSOR, GRAPH, .timber = 0xd6a962,
        .line = FAINT(94), .label = { 16, BLACK }, .forbidden = { 88, RED }, .last = { BRIGHT | RED, RED },
    },
    [THEME_CLASSIC] = {
        TINTS(179, 34, 80, 229, 137), STONES_AND_CURSOR, GRAPH, .timber = 0xe0b050,
        .line = FAINT(137), .label = { 52, BLACK }, .forbidden = { 124, RED }, .last = { BRIGHT | RED, RED },
    },
    [THEME_DARK] = {
        TINTS(243, 34, 115, 250, 239), STONES_AND_CURSOR, GRAPH, .timber = 0x7d828a,
        .line = FAINT(240), .label = { 16, BLACK }, .forbidden = { 224, RED }, .last = { BRIGHT | RED, RED },
    },
    [THEME_LIGHT] = {
        TINTS(180, 35, 116, 230, 138), STONES_AND_CURSOR, GRAPH, .timber = 0xdfbc88,
        .line = FAINT(137), .label = { 52, BLACK }, .forbidden = { 124, RED }, .last = { BRIGHT | RED, RED },
    },
    /* Blue against amber, which every common kind of colour vision tells apart. */
    [THEME_COLOUR_BLIND] = {
        TINTS(136, 32, 153, 222, 94), STONES_AND_CURSOR, GRAPH, .timber = 0xd2a03c,
        .line = FAINT(94), .label = { 16, BLACK }, .forbidden = { 17, BLUE }, .last = { BRIGHT | RED, RED },
    },
    [THEME_TERMINAL] = {
        TINTS(YELLOW, GREEN, CYAN, BRIGHT | YELLOW, RED), STONES_AND_CURSOR,
        .timber = 0xd6a962,
        .line = FAINT(BRIGHT | BLACK), .label = { BLACK, BLACK }, .forbidden = { RED, RED },
        .last = { RED, RED }, .black_share = { BLUE, BLUE }, .white_share = { WHITE, WHITE },
    },
};
/* clang-format on */

const struct gomoku_palette *gomoku_palette(enum theme theme)
{
    return &palettes[theme];
}
