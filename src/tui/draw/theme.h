/* An ink is a pair of colours and a style. A theme has one for each role outside the boards. */
#ifndef TUI_DRAW_THEME_H
#define TUI_DRAW_THEME_H

#include <stdbool.h>
#include <stdint.h>

enum theme {
    THEME_MODERN,
    THEME_CLASSIC,
    THEME_DARK,
    THEME_LIGHT,
    THEME_COLOUR_BLIND,
    THEME_TERMINAL, /* the terminal's own ground, and never more than its sixteen colours */
    THEME_COUNT,
};

enum graphics { GRAPHICS_NONE, GRAPHICS_SIXEL, GRAPHICS_KITTY };

/* How to draw, given the terminal's abilities and the player's settings. */
struct display {
    enum theme theme;
    int colours; /* 256, 16, 8 or 0 */
    bool unicode;
    enum graphics graphics;
    int cell_width, cell_height; /* in pixels, with graphics */
    uint32_t ground;             /* the terminal's own, as 0xRRGGBB; black if unknown */
    bool light_ground;           /* that ground is known to be light */
    bool slow_line;              /* no time should be spent on animation */
};

/* DEFAULT_COLOUR is the terminal's own: its ink as a foreground, and its ground as a background. */
enum ansi {
    BLACK,
    RED,
    GREEN,
    YELLOW,
    BLUE,
    MAGENTA,
    CYAN,
    WHITE,
    BRIGHT = 8,
    DEFAULT_COLOUR = 16
};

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
    ROLE_DESK_QUIET,  /* labels */
    ROLE_DESK_STRONG, /* values and titles */
    ROLE_DESK_ACCENT,
    ROLE_DESK_LINE, /* rules and empty tracks, which need not be read */
    ROLE_BAR,       /* the menu bar */
    ROLE_BAR_KEY,   /* the link at its right end */
    ROLE_HINT,      /* the row of key hints */
    ROLE_HINT_KEY,
    ROLE_PANEL,
    ROLE_PANEL_QUIET,
    ROLE_PANEL_TITLE,
    ROLE_PANEL_ACCENT,
    ROLE_PANEL_ALERT,
    ROLE_PANEL_BORDER,
    ROLE_SELECTED,
    ROLE_BUTTON,
    ROLE_FIELD,
    ROLE_COUNT,
};

struct ink theme_ink(enum theme theme, enum role role);

/* A colour as 0xRRGGBB, by xterm's palette. DEFAULT_COLOUR gives the terminal's ground. */
uint32_t theme_rgb(const struct display *display, struct colour colour);

static inline struct ink ink_styled(struct ink ink, enum style style)
{
    ink.style |= (uint8_t)style;
    ink.mono |= (uint8_t)style;
    return ink;
}

#endif
