/* An ink is a pair of colours and a style. A theme has one for each role outside the boards. */
#ifndef TUI_DRAW_THEME_H
#define TUI_DRAW_THEME_H

#include <stdbool.h>
#include <stdint.h>

enum theme { THEME_CLASSIC, THEME_DARK, THEME_LIGHT, THEME_COLOUR_BLIND, THEME_COUNT };

/* How to draw, given the terminal's abilities and the player's settings. */
struct display {
    enum theme theme;
    int colours; /* 256, 16, 8 or 0 */
    bool unicode;
};

enum ansi { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE, BRIGHT = 8 };

/*
 * A colour is chosen by hand for 256 colours and for 16, since the nearest of 16 is seldom the
 * right one. On eight colours BRIGHT makes a foreground bold and is lost on a background.
 */
struct colour {
    uint8_t rich;  /* of xterm's 256 */
    uint8_t basic; /* enum ansi */
};

enum style { STYLE_BOLD = 1, STYLE_UNDERLINE = 2, STYLE_REVERSE = 4, STYLE_DIM = 8 };

struct ink {
    struct colour fg, bg;
    uint8_t style; /* enum style bits, in colour */
    uint8_t mono;  /* enum style bits, without colour */
};

enum role {
    ROLE_DESK, /* behind everything */
    ROLE_DESK_ALERT,
    ROLE_BAR, /* the menu bar and the key hints */
    ROLE_BAR_KEY,
    ROLE_PANEL,
    ROLE_PANEL_QUIET,
    ROLE_PANEL_ACCENT,
    ROLE_PANEL_ALERT,
    ROLE_PANEL_BORDER,
    ROLE_SELECTED,
    ROLE_BUTTON,
    ROLE_FIELD,
    ROLE_SHADOW,
    ROLE_COUNT,
};

struct ink theme_ink(enum theme theme, enum role role);

static inline struct ink ink_styled(struct ink ink, enum style style)
{
    ink.style |= (uint8_t)style;
    ink.mono |= (uint8_t)style;
    return ink;
}

#endif
