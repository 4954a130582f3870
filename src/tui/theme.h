/* The themes. */
#ifndef TUI_THEME_H
#define TUI_THEME_H

enum theme { THEME_CLASSIC, THEME_DARK, THEME_LIGHT, THEME_COLOUR_BLIND, THEME_COUNT };

#endif
