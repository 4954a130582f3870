#include "tui/draw/theme.h"

struct pair {
    struct colour fg, bg;
};

/* Greys and one blue. A panel is one step lighter than the desk. */
static const struct pair modern[ROLE_COUNT] = {
    [ROLE_DESK] = { { 252, WHITE }, { 234, BLACK } },
    [ROLE_DESK_ALERT] = { { 221, BRIGHT | YELLOW }, { 234, BLACK } },
    [ROLE_DESK_QUIET] = { { 246, WHITE }, { 234, BLACK } },
    [ROLE_DESK_STRONG] = { { 255, BRIGHT | WHITE }, { 234, BLACK } },
    [ROLE_DESK_ACCENT] = { { 110, BRIGHT | CYAN }, { 234, BLACK } },
    [ROLE_DESK_LINE] = { { 238, BRIGHT | BLACK }, { 234, BLACK } },
    [ROLE_BAR] = { { 252, WHITE }, { 236, BLACK } },
    [ROLE_BAR_KEY] = { { 110, BRIGHT | CYAN }, { 236, BLACK } },
    [ROLE_HINT] = { { 246, WHITE }, { 234, BLACK } },
    [ROLE_HINT_KEY] = { { 110, BRIGHT | CYAN }, { 234, BLACK } },
    [ROLE_PANEL] = { { 253, WHITE }, { 235, BLACK } },
    [ROLE_PANEL_QUIET] = { { 247, WHITE }, { 235, BLACK } },
    [ROLE_PANEL_TITLE] = { { 231, BRIGHT | WHITE }, { 235, BLACK } },
    [ROLE_PANEL_ACCENT] = { { 110, BRIGHT | CYAN }, { 235, BLACK } },
    [ROLE_PANEL_ALERT] = { { 210, BRIGHT | YELLOW }, { 235, BLACK } },
    [ROLE_PANEL_BORDER] = { { 239, BRIGHT | BLACK }, { 235, BLACK } },
    [ROLE_SELECTED] = { { 233, BLACK }, { 110, CYAN } },
    [ROLE_BUTTON] = { { 254, WHITE }, { 238, BLACK } },
    [ROLE_FIELD] = { { 231, BRIGHT | WHITE }, { 238, BLUE } },
};

/* The grey desktop, with navy for titles and the selection. */
static const struct pair classic[ROLE_COUNT] = {
    [ROLE_DESK] = { { 16, BLACK }, { 250, WHITE } },
    [ROLE_DESK_ALERT] = { { 88, RED }, { 250, WHITE } },
    [ROLE_DESK_QUIET] = { { 238, BLACK }, { 250, WHITE } },
    [ROLE_DESK_STRONG] = { { 16, BLACK }, { 250, WHITE } },
    [ROLE_DESK_ACCENT] = { { 19, BLUE }, { 250, WHITE } },
    [ROLE_DESK_LINE] = { { 244, BRIGHT | BLACK }, { 250, WHITE } },
    [ROLE_BAR] = { { 16, BLACK }, { 253, WHITE } },
    [ROLE_BAR_KEY] = { { 19, BLUE }, { 253, WHITE } },
    [ROLE_HINT] = { { 16, BLACK }, { 253, WHITE } },
    [ROLE_HINT_KEY] = { { 19, BLUE }, { 253, WHITE } },
    [ROLE_PANEL] = { { 16, BLACK }, { 252, WHITE } },
    [ROLE_PANEL_QUIET] = { { 239, BLACK }, { 252, WHITE } },
    [ROLE_PANEL_TITLE] = { { 16, BLACK }, { 252, WHITE } },
    [ROLE_PANEL_ACCENT] = { { 19, BLUE }, { 252, WHITE } },
    [ROLE_PANEL_ALERT] = { { 124, RED }, { 252, WHITE } },
    [ROLE_PANEL_BORDER] = { { 242, BLACK }, { 252, WHITE } },
    [ROLE_SELECTED] = { { 231, BRIGHT | WHITE }, { 19, BLUE } },
    [ROLE_BUTTON] = { { 16, BLACK }, { 255, CYAN } },
    [ROLE_FIELD] = { { 16, BRIGHT | WHITE }, { 231, BLACK } },
};

/* Nearly black, with brighter text than the modern theme has. */
static const struct pair dark[ROLE_COUNT] = {
    [ROLE_DESK] = { { 251, WHITE }, { 233, BLACK } },
    [ROLE_DESK_ALERT] = { { 221, BRIGHT | YELLOW }, { 233, BLACK } },
    [ROLE_DESK_QUIET] = { { 245, WHITE }, { 233, BLACK } },
    [ROLE_DESK_STRONG] = { { 231, BRIGHT | WHITE }, { 233, BLACK } },
    [ROLE_DESK_ACCENT] = { { 117, BRIGHT | CYAN }, { 233, BLACK } },
    [ROLE_DESK_LINE] = { { 237, BRIGHT | BLACK }, { 233, BLACK } },
    [ROLE_BAR] = { { 252, WHITE }, { 235, BLUE } },
    [ROLE_BAR_KEY] = { { 117, BRIGHT | YELLOW }, { 235, BLUE } },
    [ROLE_HINT] = { { 250, WHITE }, { 235, BLUE } },
    [ROLE_HINT_KEY] = { { 117, BRIGHT | YELLOW }, { 235, BLUE } },
    [ROLE_PANEL] = { { 254, WHITE }, { 235, BLUE } },
    [ROLE_PANEL_QUIET] = { { 248, WHITE }, { 235, BLUE } },
    [ROLE_PANEL_TITLE] = { { 231, BRIGHT | WHITE }, { 235, BLUE } },
    [ROLE_PANEL_ACCENT] = { { 117, BRIGHT | CYAN }, { 235, BLUE } },
    [ROLE_PANEL_ALERT] = { { 210, BRIGHT | YELLOW }, { 235, BLUE } },
    [ROLE_PANEL_BORDER] = { { 243, WHITE }, { 235, BLUE } },
    [ROLE_SELECTED] = { { 16, BLACK }, { 117, CYAN } },
    [ROLE_BUTTON] = { { 255, BLACK }, { 239, WHITE } },
    [ROLE_FIELD] = { { 231, WHITE }, { 232, BLACK } },
};

/* White panels on a pale desk. */
static const struct pair light[ROLE_COUNT] = {
    [ROLE_DESK] = { { 236, BLACK }, { 255, WHITE } },
    [ROLE_DESK_ALERT] = { { 124, RED }, { 255, WHITE } },
    [ROLE_DESK_QUIET] = { { 241, BLACK }, { 255, WHITE } },
    [ROLE_DESK_STRONG] = { { 16, BLACK }, { 255, WHITE } },
    [ROLE_DESK_ACCENT] = { { 25, BLUE }, { 255, WHITE } },
    [ROLE_DESK_LINE] = { { 250, BRIGHT | BLACK }, { 255, WHITE } },
    [ROLE_BAR] = { { 235, BLACK }, { 253, CYAN } },
    [ROLE_BAR_KEY] = { { 25, BLUE }, { 253, CYAN } },
    [ROLE_HINT] = { { 241, BLACK }, { 255, WHITE } },
    [ROLE_HINT_KEY] = { { 25, BLUE }, { 255, WHITE } },
    [ROLE_PANEL] = { { 235, BLACK }, { 231, BRIGHT | WHITE } },
    [ROLE_PANEL_QUIET] = { { 242, BLACK }, { 231, BRIGHT | WHITE } },
    [ROLE_PANEL_TITLE] = { { 16, BLACK }, { 231, BRIGHT | WHITE } },
    [ROLE_PANEL_ACCENT] = { { 25, BLUE }, { 231, BRIGHT | WHITE } },
    [ROLE_PANEL_ALERT] = { { 160, RED }, { 231, BRIGHT | WHITE } },
    [ROLE_PANEL_BORDER] = { { 248, BLUE }, { 231, BRIGHT | WHITE } },
    [ROLE_SELECTED] = { { 231, BRIGHT | WHITE }, { 25, BLUE } },
    [ROLE_BUTTON] = { { 235, BLACK }, { 253, CYAN } },
    [ROLE_FIELD] = { { 16, WHITE }, { 254, BLACK } },
};

/* Amber on grey, which every common kind of colour vision tells apart by brightness. */
static const struct pair colour_blind[ROLE_COUNT] = {
    [ROLE_DESK] = { { 254, WHITE }, { 235, BLACK } },
    [ROLE_DESK_ALERT] = { { 228, BRIGHT | YELLOW }, { 235, BLACK } },
    [ROLE_DESK_QUIET] = { { 248, WHITE }, { 235, BLACK } },
    [ROLE_DESK_STRONG] = { { 231, BRIGHT | WHITE }, { 235, BLACK } },
    [ROLE_DESK_ACCENT] = { { 214, BRIGHT | CYAN }, { 235, BLACK } },
    [ROLE_DESK_LINE] = { { 240, BRIGHT | BLACK }, { 235, BLACK } },
    [ROLE_BAR] = { { 255, WHITE }, { 238, BLACK } },
    [ROLE_BAR_KEY] = { { 214, BRIGHT | YELLOW }, { 238, BLACK } },
    [ROLE_HINT] = { { 248, WHITE }, { 235, BLACK } },
    [ROLE_HINT_KEY] = { { 214, BRIGHT | YELLOW }, { 235, BLACK } },
    [ROLE_PANEL] = { { 255, WHITE }, { 237, BLACK } },
    [ROLE_PANEL_QUIET] = { { 250, WHITE }, { 237, BLACK } },
    [ROLE_PANEL_TITLE] = { { 231, BRIGHT | WHITE }, { 237, BLACK } },
    [ROLE_PANEL_ACCENT] = { { 214, BRIGHT | YELLOW }, { 237, BLACK } },
    [ROLE_PANEL_ALERT] = { { 228, BRIGHT | YELLOW }, { 237, BLACK } },
    [ROLE_PANEL_BORDER] = { { 244, WHITE }, { 237, BLACK } },
    [ROLE_SELECTED] = { { 16, BLACK }, { 214, YELLOW } },
    [ROLE_BUTTON] = { { 231, WHITE }, { 240, BLACK } },
    [ROLE_FIELD] = { { 231, BRIGHT | WHITE }, { 234, BLUE } },
};

/* No colour can be read on both black and white, so text has the terminal's own ink. */
static const struct pair terminal[ROLE_COUNT] = {
    [ROLE_DESK] = { { 252, DEFAULT_COLOUR }, { 234, DEFAULT_COLOUR } },
    [ROLE_DESK_ALERT] = { { 221, DEFAULT_COLOUR }, { 234, DEFAULT_COLOUR } },
    [ROLE_DESK_QUIET] = { { 246, DEFAULT_COLOUR }, { 234, DEFAULT_COLOUR } },
    [ROLE_DESK_STRONG] = { { 255, DEFAULT_COLOUR }, { 234, DEFAULT_COLOUR } },
    [ROLE_DESK_ACCENT] = { { 110, DEFAULT_COLOUR }, { 234, DEFAULT_COLOUR } },
    [ROLE_DESK_LINE] = { { 238, BRIGHT | BLACK }, { 234, DEFAULT_COLOUR } },
    [ROLE_BAR] = { { 252, DEFAULT_COLOUR }, { 234, DEFAULT_COLOUR } },
    [ROLE_BAR_KEY] = { { 110, DEFAULT_COLOUR }, { 234, DEFAULT_COLOUR } },
    [ROLE_HINT] = { { 246, DEFAULT_COLOUR }, { 234, DEFAULT_COLOUR } },
    [ROLE_HINT_KEY] = { { 110, DEFAULT_COLOUR }, { 234, DEFAULT_COLOUR } },
    [ROLE_PANEL] = { { 252, DEFAULT_COLOUR }, { 234, DEFAULT_COLOUR } },
    [ROLE_PANEL_QUIET] = { { 246, DEFAULT_COLOUR }, { 234, DEFAULT_COLOUR } },
    [ROLE_PANEL_TITLE] = { { 255, DEFAULT_COLOUR }, { 234, DEFAULT_COLOUR } },
    [ROLE_PANEL_ACCENT] = { { 110, DEFAULT_COLOUR }, { 234, DEFAULT_COLOUR } },
    [ROLE_PANEL_ALERT] = { { 221, DEFAULT_COLOUR }, { 234, DEFAULT_COLOUR } },
    [ROLE_PANEL_BORDER] = { { 240, BRIGHT | BLACK }, { 234, DEFAULT_COLOUR } },
    [ROLE_SELECTED] = { { 233, BLACK }, { 110, CYAN } },
    [ROLE_BUTTON] = { { 252, DEFAULT_COLOUR }, { 234, DEFAULT_COLOUR } },
    [ROLE_FIELD] = { { 252, DEFAULT_COLOUR }, { 234, DEFAULT_COLOUR } },
};

static const struct pair *const themes[THEME_COUNT] = {
    [THEME_MODERN] = modern, [THEME_TERMINAL] = terminal, [THEME_CLASSIC] = classic,
    [THEME_DARK] = dark,     [THEME_LIGHT] = light,       [THEME_COLOUR_BLIND] = colour_blind,
};

static const uint8_t mono_styles[ROLE_COUNT] = {
    [ROLE_DESK_ALERT] = STYLE_BOLD,   [ROLE_DESK_STRONG] = STYLE_BOLD,
    [ROLE_DESK_ACCENT] = STYLE_BOLD,  [ROLE_DESK_LINE] = STYLE_DIM,
    [ROLE_HINT_KEY] = STYLE_BOLD,     [ROLE_PANEL_TITLE] = STYLE_BOLD,
    [ROLE_PANEL_ACCENT] = STYLE_BOLD, [ROLE_PANEL_ALERT] = STYLE_BOLD,
    [ROLE_SELECTED] = STYLE_REVERSE,  [ROLE_FIELD] = STYLE_UNDERLINE,
};

/* In colour few roles are bold, since curses sends both colours again at each change of style. */
static const uint8_t colour_styles[ROLE_COUNT] = {
    [ROLE_DESK_ALERT] = STYLE_BOLD,  [ROLE_DESK_STRONG] = STYLE_BOLD,
    [ROLE_DESK_ACCENT] = STYLE_BOLD, [ROLE_PANEL_TITLE] = STYLE_BOLD,
    [ROLE_PANEL_ALERT] = STYLE_BOLD,
};

struct ink theme_ink(enum theme theme, enum role role)
{
    const struct pair *pair = &themes[theme][role];
    const uint8_t *styles = pair->fg.basic == DEFAULT_COLOUR ? mono_styles : colour_styles;

    return (struct ink){ pair->fg, pair->bg, styles[role], mono_styles[role] };
}

uint32_t theme_rgb(const struct display *display, struct colour colour)
{
    static const uint32_t basic[] = {
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
        0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
    };
    static const uint32_t levels[] = { 0, 95, 135, 175, 215, 255 };
    const unsigned rich = colour.rich, cube = rich - 16;

    if (display->colours < 256)
        return colour.basic == DEFAULT_COLOUR ? display->ground : basic[colour.basic];
    if (rich < 16)
        return basic[rich];
    if (rich >= 232)
        return 0x010101 * (8 + 10 * (rich - 232));
    return levels[cube / 36] << 16 | levels[cube / 6 % 6] << 8 | levels[cube % 6];
}
