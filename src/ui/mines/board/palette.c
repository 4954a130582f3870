#include "ui/mines/board/palette.h"

/*
 * Numbers keep their classic hues, at a contrast of 4.5:1 or better. No light background among the
 * sixteen colours allows that, so there every theme opens cells to black.
 */
/* clang-format off */
#define NUMBERS(n1, n2, n3, n4, n5, n6, n7, n8) \
    { { 0, BLACK }, { n1, BRIGHT | CYAN }, { n2, GREEN }, { n3, BRIGHT | RED }, \
      { n4, BRIGHT | MAGENTA }, { n5, YELLOW }, { n6, CYAN }, { n7, BRIGHT | WHITE }, { n8, WHITE } }

#define TINT(face, shade, basic) { { face, basic }, { face, basic }, { shade, BLACK } }

static const struct coach_palette green_to_red = {
    .ink = { 16, BLACK }, .other_ink = { 19, BLUE },
    .safe = TINT(77, 28, GREEN), .mine = TINT(203, 124, RED), .guess = TINT(183, 97, MAGENTA),
    .heat = { TINT(152, 109, WHITE), TINT(187, 144, WHITE), TINT(222, 179, WHITE),
              TINT(216, 173, WHITE), TINT(210, 167, WHITE) },
};

static const struct coach_palette blue_to_amber = {
    .ink = { 16, BLACK }, .other_ink = { 19, BLUE },
    .safe = TINT(39, 25, CYAN), .mine = TINT(202, 130, RED), .guess = TINT(183, 97, MAGENTA),
    .heat = { TINT(153, 110, WHITE), TINT(189, 146, WHITE), TINT(187, 144, WHITE),
              TINT(223, 180, WHITE), TINT(215, 172, WHITE) },
};

static const struct mines_palette palettes[THEME_COUNT] = {
    [THEME_CLASSIC] = {
        .frame = { 236, BLUE },
        .covered = { { 110, WHITE }, { 153, WHITE }, { 67, BLACK } },
        .flagged = { { 217, WHITE }, { 224, WHITE }, { 174, BLACK } },
        .cursor = { { 221, YELLOW }, { 229, YELLOW }, { 172, BLACK } },
        .open = { 255, BLACK }, .open_edge = { 254, BLACK }, .open_cursor = { 228, BLACK },
        .numbers = NUMBERS(21, 22, 160, 18, 88, 23, 16, 240),
        .flag = { 124, RED }, .mark = { 16, BLACK }, .mine = { 16, BRIGHT | WHITE },
        .blast = { 160, RED }, .on_blast = { 231, BRIGHT | WHITE }, .flash = { 195, MAGENTA },
        .faint = { 237, BLACK }, .other_faint = { 237, BLUE },
        .clue = { 159, BLACK }, .coach = &green_to_red,
    },
    [THEME_DARK] = {
        .frame = { 237, BLUE },
        .covered = { { 60, WHITE }, { 103, WHITE }, { 238, BLACK } },
        .flagged = { { 131, WHITE }, { 174, WHITE }, { 238, BLACK } },
        .cursor = { { 25, YELLOW }, { 74, YELLOW }, { 17, BLACK } },
        .open = { 233, BLACK }, .open_edge = { 234, BLACK }, .open_cursor = { 238, BLACK },
        .numbers = NUMBERS(117, 77, 217, 183, 215, 80, 231, 250),
        .flag = { 231, RED }, .mark = { 231, BLACK }, .mine = { 231, BRIGHT | WHITE },
        .blast = { 160, RED }, .on_blast = { 231, BRIGHT | WHITE }, .flash = { 104, MAGENTA },
        .faint = { 254, BLACK }, .other_faint = { 254, BLUE },
        .clue = { 17, BLACK }, .coach = &green_to_red,
    },
    [THEME_LIGHT] = {
        .frame = { 245, BLUE },
        .covered = { { 251, CYAN }, { 255, CYAN }, { 246, BLACK } },
        .flagged = { { 217, WHITE }, { 224, WHITE }, { 174, BLACK } },
        .cursor = { { 221, YELLOW }, { 229, YELLOW }, { 172, BLACK } },
        .open = { 231, BLACK }, .open_edge = { 255, BLACK }, .open_cursor = { 228, BLACK },
        .numbers = NUMBERS(21, 22, 160, 18, 88, 23, 16, 240),
        .flag = { 124, RED }, .mark = { 16, BLACK }, .mine = { 16, BRIGHT | WHITE },
        .blast = { 160, RED }, .on_blast = { 231, BRIGHT | WHITE }, .flash = { 153, MAGENTA },
        .faint = { 238, BLACK }, .other_faint = { 238, BLUE },
        .clue = { 159, BLACK }, .coach = &green_to_red,
    },
    [THEME_COLOUR_BLIND] = {
        .frame = { 235, BLACK },
        .covered = { { 248, WHITE }, { 253, WHITE }, { 243, BLACK } },
        .flagged = { { 117, CYAN }, { 195, CYAN }, { 32, BLACK } },
        .cursor = { { 214, YELLOW }, { 222, YELLOW }, { 130, BLACK } },
        .open = { 231, BLACK }, .open_edge = { 255, BLACK }, .open_cursor = { 229, BLACK },
        .numbers = NUMBERS(26, 16, 94, 54, 52, 24, 90, 240),
        .flag = { 16, BLACK }, .mark = { 16, BLACK }, .mine = { 16, BRIGHT | WHITE },
        .blast = { 16, BLUE }, .on_blast = { 226, BRIGHT | YELLOW }, .flash = { 189, MAGENTA },
        .faint = { 237, BLACK }, .other_faint = { 237, BLUE },
        .clue = { 159, BLACK }, .coach = &blue_to_amber,
    },
};
/* clang-format on */

const struct mines_palette *mines_palette(enum theme theme)
{
    return &palettes[theme == THEME_MODERN || theme == THEME_TERMINAL ? THEME_DARK : theme];
}
