#include "ui/mines/palette.h"

/*
 * Numbers keep their classic hues, at a contrast of 4.5:1 or better. No light ground among the
 * sixteen colours allows that, so there every theme opens cells to black.
 */
#define NUMBERS(n1, n2, n3, n4, n5, n6, n7, n8)                                                    \
    {                                                                                              \
        { 0, BLACK }, { n1, BRIGHT | CYAN }, { n2, GREEN }, { n3, BRIGHT | RED },                  \
            { n4, BRIGHT | MAGENTA }, { n5, YELLOW }, { n6, CYAN }, { n7, BRIGHT | WHITE },        \
        {                                                                                          \
            n8, WHITE                                                                              \
        }                                                                                          \
    }

static const struct mines_palette palettes[THEME_COUNT] = {
    [THEME_CLASSIC] = {
        .frame = { 237, BLUE },
        .covered = { { 250, WHITE }, { 255, WHITE }, { 243, BLACK } },
        .cursor = { { 221, YELLOW }, { 229, YELLOW }, { 172, BLACK } },
        .open = { 255, BLACK }, .open_edge = { 254, BLACK }, .open_cursor = { 228, BLACK },
        .numbers = NUMBERS(21, 22, 160, 18, 88, 23, 16, 240),
        .flag = { 160, RED }, .mark = { 16, BLACK }, .mine = { 16, BRIGHT | WHITE },
        .blast = { 160, RED }, .on_blast = { 231, BRIGHT | WHITE }, .flash = { 217, MAGENTA },
    },
    [THEME_DARK] = {
        .frame = { 237, BLUE },
        .covered = { { 60, WHITE }, { 103, WHITE }, { 236, BLACK } },
        .cursor = { { 31, CYAN }, { 74, CYAN }, { 23, BLACK } },
        .open = { 233, BLACK }, .open_edge = { 234, BLACK }, .open_cursor = { 238, BLACK },
        .numbers = NUMBERS(111, 77, 217, 183, 215, 80, 231, 250),
        .flag = { 217, RED }, .mark = { 231, BLACK }, .mine = { 231, BRIGHT | WHITE },
        .blast = { 160, RED }, .on_blast = { 231, BRIGHT | WHITE }, .flash = { 132, MAGENTA },
    },
    [THEME_LIGHT] = {
        .frame = { 24, BLUE },
        .covered = { { 111, CYAN }, { 153, CYAN }, { 68, BLACK } },
        .cursor = { { 221, YELLOW }, { 229, YELLOW }, { 172, BLACK } },
        .open = { 231, BLACK }, .open_edge = { 255, BLACK }, .open_cursor = { 228, BLACK },
        .numbers = NUMBERS(21, 22, 160, 18, 88, 23, 16, 240),
        .flag = { 124, RED }, .mark = { 16, BLACK }, .mine = { 16, BRIGHT | WHITE },
        .blast = { 160, RED }, .on_blast = { 231, BRIGHT | WHITE }, .flash = { 217, MAGENTA },
    },
    [THEME_COLOUR_BLIND] = {
        .frame = { 236, BLACK },
        .covered = { { 110, WHITE }, { 153, WHITE }, { 67, BLACK } },
        .cursor = { { 214, YELLOW }, { 222, YELLOW }, { 130, BLACK } },
        .open = { 231, BLACK }, .open_edge = { 255, BLACK }, .open_cursor = { 229, BLACK },
        .numbers = NUMBERS(26, 16, 130, 54, 52, 24, 90, 240),
        .flag = { 16, BLACK }, .mark = { 16, BLACK }, .mine = { 16, BRIGHT | WHITE },
        .blast = { 16, BLUE }, .on_blast = { 226, BRIGHT | YELLOW }, .flash = { 189, CYAN },
    },
};

const struct mines_palette *mines_palette(enum theme theme)
{
    return &palettes[theme];
}
