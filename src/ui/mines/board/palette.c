#include "ui/mines/board/palette.h"

enum { GREY = BRIGHT | BLACK };

/* clang-format off */

/* A dark seam is the first colour, whose code is the shortest to send for every row of tiles. */

/* Numbers keep their classic hues, as far as a contrast of 4.5:1 allows. */
#define NUMBERS_ON_DARK(dot, n1, n2, n3, n4, n5, n6, n7, n8) \
    { { dot, GREY }, { n1, BRIGHT | CYAN }, { n2, GREEN }, { n3, BRIGHT | RED }, \
      { n4, BRIGHT | MAGENTA }, { n5, YELLOW }, { n6, CYAN }, { n7, BRIGHT | WHITE }, { n8, WHITE } }
#define NUMBERS_ON_LIGHT(dot, n1, n2, n3, n4, n5, n6, n7, n8) \
    { { dot, GREY }, { n1, BLUE }, { n2, BLACK }, { n3, RED }, { n4, BLUE }, { n5, RED }, \
      { n6, BLACK }, { n7, BLACK }, { n8, BLACK } }

/* A light tile, to be written on in black. */
#define PALE(face, edge, basic) { { face, basic }, { edge, GREY }, { 16, BLACK } }

/* A tile that is white on blue or red where there are only sixteen colours. */
#define DEEP(face, sign, basic) { { face, basic }, { face, basic }, { sign, BRIGHT | WHITE } }

#define GREEN_TO_RED \
    [TINT_SAFE] = PALE(114, 71, GREEN), [TINT_MINE] = { { 203, RED }, { 124, GREY }, { 16, BRIGHT | WHITE } }, \
    [TINT_GUESS] = { { 183, MAGENTA }, { 140, GREY }, { 16, BRIGHT | WHITE } }, \
    [TINT_HEAT] = PALE(151, 108, WHITE), PALE(187, 144, WHITE), PALE(223, 180, WHITE), \
    PALE(216, 173, WHITE), PALE(210, 167, WHITE)

#define FLAG_TINT(face, edge, sign) { { face, RED }, { edge, GREY }, { sign, BRIGHT | WHITE } }

static const struct mines_palette modern = {
    .ground = { 234, BLACK },
    .numbers = NUMBERS_ON_DARK(239, 75, 114, 210, 141, 215, 80, 255, 248),
    .tints = {
        [TINT_COVERED] = { { 110, CYAN }, { 67, GREY }, { 235, BLACK } },
        [TINT_FLAGGED] = FLAG_TINT(217, 174, 88),
        [TINT_CURSOR] = PALE(221, 178, YELLOW), [TINT_FLASH] = PALE(195, 152, WHITE),
        GREEN_TO_RED,
        [TINT_OPEN_CURSOR] = DEEP(239, 222, BLUE), [TINT_PRESSED] = DEEP(60, 231, BLUE),
        [TINT_CLUE] = PALE(255, 255, WHITE), [TINT_BARED] = DEEP(237, 210, BLACK),
        [TINT_BLAST] = DEEP(160, 231, RED), [TINT_RIPPLE] = DEEP(24, 231, BLUE),
    },
    .other_sign = { 18, BLUE }, .seam = { BLACK, BLACK },
    .lamp = { 203, BRIGHT | RED }, .behind_lamp = { 234, BLACK },
    .smiley = { { 221, YELLOW }, { 178, WHITE }, { 16, BLACK } },
};

static const struct mines_palette classic = {
    .ground = { 253, WHITE }, .light_ground = true,
    .numbers = NUMBERS_ON_LIGHT(248, 21, 22, 124, 18, 52, 23, 16, 240),
    .tints = {
        [TINT_COVERED] = { { 249, CYAN }, { 243, GREY }, { 16, BLACK } },
        [TINT_FLAGGED] = { { 249, CYAN }, { 243, GREY }, { 88, BLACK } },
        [TINT_CURSOR] = PALE(221, 136, YELLOW), [TINT_FLASH] = PALE(231, 246, WHITE),
        GREEN_TO_RED,
        [TINT_OPEN_CURSOR] = PALE(229, 229, YELLOW), [TINT_PRESSED] = DEEP(252, 16, BLUE),
        [TINT_CLUE] = DEEP(19, 231, BLUE), [TINT_BARED] = PALE(253, 253, WHITE),
        [TINT_BLAST] = DEEP(196, 16, RED), [TINT_RIPPLE] = PALE(231, 231, CYAN),
    },
    .other_sign = { 18, BLUE }, .seam = { 241, BLACK },
    .bevelled = true, .light = { 231, WHITE },
    .lamp = { 196, BRIGHT | RED }, .behind_lamp = { 16, BLACK },
    .smiley = { { 226, YELLOW }, { 184, WHITE }, { 16, BLACK } },
};

static const struct mines_palette dark = {
    .ground = { 233, BLACK },
    .numbers = NUMBERS_ON_DARK(238, 111, 108, 174, 140, 179, 73, 252, 246),
    .tints = {
        [TINT_COVERED] = { { 239, BLUE }, { 236, GREY }, { 252, WHITE } },
        [TINT_FLAGGED] = FLAG_TINT(95, 237, 231),
        [TINT_CURSOR] = PALE(179, 136, YELLOW), [TINT_FLASH] = PALE(248, 243, WHITE),
        GREEN_TO_RED,
        [TINT_OPEN_CURSOR] = DEEP(58, 229, MAGENTA), [TINT_PRESSED] = DEEP(235, 252, BLACK),
        [TINT_CLUE] = PALE(252, 252, WHITE), [TINT_BARED] = DEEP(235, 174, BLACK),
        [TINT_BLAST] = DEEP(124, 231, RED), [TINT_RIPPLE] = DEEP(237, 252, BLUE),
    },
    .other_sign = { 18, BLUE }, .seam = { BLACK, BLACK },
    .lamp = { 167, BRIGHT | RED }, .behind_lamp = { 233, BLACK },
    .smiley = { { 179, YELLOW }, { 136, WHITE }, { 16, BLACK } },
};

static const struct mines_palette light = {
    .ground = { 255, WHITE }, .light_ground = true,
    .numbers = NUMBERS_ON_LIGHT(250, 26, 22, 160, 55, 94, 23, 16, 240),
    .tints = {
        [TINT_COVERED] = { { 153, CYAN }, { 110, GREY }, { 237, BLACK } },
        [TINT_FLAGGED] = FLAG_TINT(217, 174, 88),
        [TINT_CURSOR] = PALE(221, 178, YELLOW), [TINT_FLASH] = PALE(75, 32, GREEN),
        GREEN_TO_RED,
        [TINT_OPEN_CURSOR] = PALE(229, 229, YELLOW), [TINT_PRESSED] = DEEP(252, 16, BLUE),
        [TINT_CLUE] = DEEP(25, 231, BLUE), [TINT_BARED] = PALE(252, 252, WHITE),
        [TINT_BLAST] = DEEP(160, 231, RED), [TINT_RIPPLE] = PALE(195, 195, CYAN),
    },
    .other_sign = { 18, BLUE }, .seam = { 67, BLUE },
    .lamp = { 160, RED }, .behind_lamp = { 255, WHITE },
    .smiley = { { 220, YELLOW }, { 178, WHITE }, { 16, BLACK } },
};

/* Blue against amber, and light against dark, which every kind of colour vision tells apart. */
static const struct mines_palette colour_blind = {
    .ground = { 235, BLACK },
    .numbers = NUMBERS_ON_DARK(240, 75, 231, 214, 147, 228, 123, 218, 248),
    .tints = {
        [TINT_COVERED] = { { 247, WHITE }, { 242, GREY }, { 233, BLACK } },
        [TINT_FLAGGED] = PALE(117, 32, CYAN),
        [TINT_CURSOR] = PALE(227, 178, YELLOW), [TINT_FLASH] = PALE(231, 250, CYAN),
        [TINT_SAFE] = PALE(39, 25, CYAN),
        [TINT_MINE] = { { 202, RED }, { 130, GREY }, { 16, BRIGHT | WHITE } },
        [TINT_GUESS] = { { 183, MAGENTA }, { 140, GREY }, { 16, BRIGHT | WHITE } },
        [TINT_HEAT] = PALE(153, 110, WHITE), PALE(189, 146, WHITE), PALE(187, 144, WHITE),
        PALE(223, 180, WHITE), PALE(215, 172, WHITE),
        [TINT_OPEN_CURSOR] = DEEP(26, 231, BLUE), [TINT_PRESSED] = DEEP(238, 231, BLUE),
        [TINT_CLUE] = PALE(231, 231, WHITE), [TINT_BARED] = DEEP(237, 214, BLACK),
        [TINT_BLAST] = DEEP(208, 16, RED), [TINT_RIPPLE] = DEEP(24, 231, BLUE),
    },
    .other_sign = { 18, BLUE }, .seam = { BLACK, BLACK },
    .lamp = { 214, BRIGHT | YELLOW }, .behind_lamp = { 235, BLACK },
    .smiley = { { 221, YELLOW }, { 178, WHITE }, { 16, BLACK } },
};

#define OWN { DEFAULT_COLOUR, DEFAULT_COLOUR }
#define ANSI(colour) { colour, colour }
#define SOLID(face, edge, sign) { ANSI(face), ANSI(edge), ANSI(sign) }
#define WARM SOLID(WHITE, GREY, BLACK)

/* None of the sixteen colours reads on both black and white, so numbers are in the terminal's ink. */
static const struct mines_palette terminal = {
    .ground = OWN,
    .numbers = { ANSI(GREY), OWN, OWN, OWN, OWN, OWN, OWN, OWN, OWN },
    .tints = {
        [TINT_COVERED] = SOLID(CYAN, GREY, BLACK),
        [TINT_FLAGGED] = SOLID(RED, GREY, BRIGHT | WHITE),
        [TINT_CURSOR] = SOLID(YELLOW, GREY, BLACK), [TINT_FLASH] = WARM,
        [TINT_SAFE] = SOLID(GREEN, GREY, BLACK), [TINT_MINE] = SOLID(RED, GREY, BRIGHT | WHITE),
        [TINT_GUESS] = SOLID(MAGENTA, GREY, BRIGHT | WHITE),
        [TINT_HEAT] = WARM, WARM, WARM, WARM, WARM,
        [TINT_OPEN_CURSOR] = SOLID(BLUE, BLUE, BRIGHT | WHITE),
        [TINT_PRESSED] = SOLID(BLUE, BLUE, BRIGHT | WHITE),
        [TINT_CLUE] = SOLID(MAGENTA, MAGENTA, BRIGHT | WHITE), [TINT_BARED] = { OWN, OWN, OWN },
        [TINT_BLAST] = SOLID(RED, RED, BRIGHT | WHITE),
        [TINT_RIPPLE] = SOLID(BLUE, BLUE, BRIGHT | WHITE),
    },
    .other_sign = ANSI(BLUE), .seam = ANSI(BLACK),
    .lamp = OWN, .behind_lamp = OWN,
    .smiley = SOLID(YELLOW, WHITE, BLACK),
};

/* A player's colours in the hue that the name has in the chat, and the pair for sixteen colours. */
static const struct hue {
    uint8_t vivid, deep, pale;
    uint8_t basic, basic_sign;
} hues[PLAYER_TINTS] = {
    { 33, 25, 117, BLUE, BRIGHT | WHITE },  { 214, 94, 223, YELLOW, BLACK },
    { 77, 22, 194, GREEN, BLACK },          { 212, 90, 225, MAGENTA, BRIGHT | WHITE },
    { 203, 124, 217, RED, BRIGHT | WHITE }, { 51, 23, 159, CYAN, BLACK },
    { 141, 55, 183, WHITE, BLACK },         { 226, 58, 229, YELLOW, BLACK },
};
/* clang-format on */

const struct mines_palette *mines_palette(enum theme theme)
{
    static const struct mines_palette *const palettes[THEME_COUNT] = {
        [THEME_MODERN] = &modern,
        [THEME_CLASSIC] = &classic,
        [THEME_DARK] = &dark,
        [THEME_LIGHT] = &light,
        [THEME_COLOUR_BLIND] = &colour_blind,
        [THEME_TERMINAL] = &terminal,
    };

    return palettes[theme];
}

struct tint mines_palette_player(const struct mines_palette *palette, int player, bool loud)
{
    const struct hue hue = hues[player];

    if (loud == palette->light_ground)
        return (struct tint){ { hue.deep, hue.basic }, { 236, GREY }, { 231, hue.basic_sign } };
    return (struct tint){ { loud ? hue.vivid : hue.pale, hue.basic },
                          { hue.deep, GREY },
                          { 16, hue.basic_sign } };
}

uint32_t mines_palette_ink(const struct display *display, struct colour colour)
{
    if (colour.basic == DEFAULT_COLOUR)
        colour = display->light_ground ? (struct colour)ANSI(BLACK) : (struct colour)ANSI(WHITE);
    return theme_rgb(display, colour);
}
