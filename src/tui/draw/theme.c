#include "tui/draw/theme.h"

struct pair {
    struct colour fg, bg;
};

static const struct pair classic[ROLE_COUNT] = {
    [ROLE_DESK] = { { 231, WHITE }, { 23, BLACK } },
    [ROLE_DESK_ALERT] = { { 228, BRIGHT | YELLOW }, { 23, BLACK } },
    [ROLE_BAR] = { { 16, BLACK }, { 254, WHITE } },
    [ROLE_BAR_KEY] = { { 19, BLUE }, { 254, WHITE } },
    [ROLE_PANEL] = { { 16, BLACK }, { 253, WHITE } },
    [ROLE_PANEL_QUIET] = { { 240, BLACK }, { 253, WHITE } },
    [ROLE_PANEL_ACCENT] = { { 19, BLUE }, { 253, WHITE } },
    [ROLE_PANEL_ALERT] = { { 124, RED }, { 253, WHITE } },
    [ROLE_PANEL_BORDER] = { { 240, BLACK }, { 253, WHITE } },
    [ROLE_SELECTED] = { { 231, BRIGHT | WHITE }, { 25, BLUE } },
    [ROLE_BUTTON] = { { 16, BLACK }, { 249, CYAN } },
    [ROLE_FIELD] = { { 16, WHITE }, { 231, BLACK } },
    [ROLE_SHADOW] = { { 235, BLACK }, { 235, BLACK } },
};

static const struct pair dark[ROLE_COUNT] = {
    [ROLE_DESK] = { { 251, WHITE }, { 234, BLACK } },
    [ROLE_DESK_ALERT] = { { 221, BRIGHT | YELLOW }, { 234, BLACK } },
    [ROLE_BAR] = { { 252, WHITE }, { 236, BLUE } },
    [ROLE_BAR_KEY] = { { 117, BRIGHT | YELLOW }, { 236, BLUE } },
    [ROLE_PANEL] = { { 254, WHITE }, { 237, BLUE } },
    [ROLE_PANEL_QUIET] = { { 248, WHITE }, { 237, BLUE } },
    [ROLE_PANEL_ACCENT] = { { 117, BRIGHT | CYAN }, { 237, BLUE } },
    [ROLE_PANEL_ALERT] = { { 210, BRIGHT | YELLOW }, { 237, BLUE } },
    [ROLE_PANEL_BORDER] = { { 244, WHITE }, { 237, BLUE } },
    [ROLE_SELECTED] = { { 16, BLACK }, { 110, CYAN } },
    [ROLE_BUTTON] = { { 255, BLACK }, { 240, WHITE } },
    [ROLE_FIELD] = { { 231, WHITE }, { 233, BLACK } },
    [ROLE_SHADOW] = { { 232, BLACK }, { 232, BLACK } },
};

static const struct pair light[ROLE_COUNT] = {
    [ROLE_DESK] = { { 236, BLACK }, { 254, WHITE } },
    [ROLE_DESK_ALERT] = { { 124, RED }, { 254, WHITE } },
    [ROLE_BAR] = { { 235, BLACK }, { 153, CYAN } },
    [ROLE_BAR_KEY] = { { 19, BLUE }, { 153, CYAN } },
    [ROLE_PANEL] = { { 235, BLACK }, { 231, BRIGHT | WHITE } },
    [ROLE_PANEL_QUIET] = { { 242, BLACK }, { 231, BRIGHT | WHITE } },
    [ROLE_PANEL_ACCENT] = { { 25, BLUE }, { 231, BRIGHT | WHITE } },
    [ROLE_PANEL_ALERT] = { { 160, RED }, { 231, BRIGHT | WHITE } },
    [ROLE_PANEL_BORDER] = { { 67, BLUE }, { 231, BRIGHT | WHITE } },
    [ROLE_SELECTED] = { { 231, BRIGHT | WHITE }, { 26, BLUE } },
    [ROLE_BUTTON] = { { 235, BLACK }, { 153, CYAN } },
    [ROLE_FIELD] = { { 16, WHITE }, { 254, BLACK } },
    [ROLE_SHADOW] = { { 248, BLACK }, { 248, BRIGHT | BLACK } },
};

/* Blue against amber, which every common kind of colour vision tells apart. */
static const struct pair colour_blind[ROLE_COUNT] = {
    [ROLE_DESK] = { { 231, BRIGHT | WHITE }, { 24, BLUE } },
    [ROLE_DESK_ALERT] = { { 228, BRIGHT | YELLOW }, { 24, BLUE } },
    [ROLE_BAR] = { { 16, BLACK }, { 255, WHITE } },
    [ROLE_BAR_KEY] = { { 20, BLUE }, { 255, WHITE } },
    [ROLE_PANEL] = { { 16, BLACK }, { 254, WHITE } },
    [ROLE_PANEL_QUIET] = { { 240, BLACK }, { 254, WHITE } },
    [ROLE_PANEL_ACCENT] = { { 20, BLUE }, { 254, WHITE } },
    [ROLE_PANEL_ALERT] = { { 88, RED }, { 254, WHITE } },
    [ROLE_PANEL_BORDER] = { { 238, BLACK }, { 254, WHITE } },
    [ROLE_SELECTED] = { { 16, BLACK }, { 214, YELLOW } },
    [ROLE_BUTTON] = { { 16, BLACK }, { 250, CYAN } },
    [ROLE_FIELD] = { { 16, WHITE }, { 231, BLACK } },
    [ROLE_SHADOW] = { { 234, BLACK }, { 234, BLACK } },
};

static const struct pair *const themes[THEME_COUNT] = {
    [THEME_CLASSIC] = classic,
    [THEME_DARK] = dark,
    [THEME_LIGHT] = light,
    [THEME_COLOUR_BLIND] = colour_blind,
};

static const uint8_t mono_styles[ROLE_COUNT] = {
    [ROLE_DESK_ALERT] = STYLE_BOLD,   [ROLE_BAR_KEY] = STYLE_BOLD,
    [ROLE_PANEL_ACCENT] = STYLE_BOLD, [ROLE_PANEL_ALERT] = STYLE_BOLD,
    [ROLE_SELECTED] = STYLE_REVERSE,  [ROLE_FIELD] = STYLE_UNDERLINE,
};

struct ink theme_ink(enum theme theme, enum role role)
{
    const struct pair *pair = &themes[theme][role];
    const uint8_t mono = mono_styles[role];

    return (struct ink){ pair->fg, pair->bg, mono & STYLE_BOLD, mono };
}
