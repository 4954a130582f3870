#include "ui/gomoku/board/palette.h"

/* clang-format off */

/* Basic colours even on a 256-colour terminal: their short codes keep a cursor move cheap. */
#define SLATE { BLACK, BLACK }
#define SHELL { BRIGHT | WHITE, BRIGHT | WHITE }
#define POINTER { BRIGHT | BLUE, CYAN }

static const struct gomoku_palette palettes[THEME_COUNT] = {
    [THEME_CLASSIC] = {
        .wood = { 179, YELLOW }, .line = { 94, BLACK }, .label = { 52, BLACK },
        .black = SLATE, .white = SHELL, .cursor = POINTER, .forbidden = { 124, RED },
        .last = { 166, RED }, .five = { 34, GREEN }, .advice = { 44, GREEN },
    },
    [THEME_DARK] = {
        .wood = { 137, YELLOW }, .line = { 58, BLACK }, .label = { 16, BLACK },
        .black = SLATE, .white = SHELL, .cursor = POINTER, .forbidden = { 88, RED },
        .last = { 160, RED }, .five = { 34, GREEN }, .advice = { 44, GREEN },
    },
    [THEME_LIGHT] = {
        .wood = { 180, YELLOW }, .line = { 95, BLACK }, .label = { 52, BLACK },
        .black = SLATE, .white = SHELL, .cursor = POINTER, .forbidden = { 124, RED },
        .last = { 167, RED }, .five = { 35, GREEN }, .advice = { 44, GREEN },
    },
    [THEME_COLOUR_BLIND] = {
        .wood = { 178, YELLOW }, .line = { 58, BLACK }, .label = { 16, BLACK },
        .black = SLATE, .white = SHELL, .cursor = POINTER, .forbidden = { 124, RED },
        .last = { 242, MAGENTA }, .five = { 32, CYAN }, .advice = { 147, WHITE },
    },
};
/* clang-format on */

const struct gomoku_palette *gomoku_palette(enum theme theme)
{
    return &palettes[theme == THEME_MODERN || theme == THEME_TERMINAL ? THEME_DARK : theme];
}
