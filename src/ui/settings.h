/* The program's settings. One table declares them for the file, the manual and the dialogs. */
#ifndef UI_SETTINGS_H
#define UI_SETTINGS_H

#include <stdbool.h>

#include "base/error.h"
#include "base/text.h"
#include "gomoku/terms.h"
#include "mines/game.h"
#include "store/conf/config.h"
#include "store/records_file.h"
#include "ui/action.h"

enum glyph_choice { GLYPHS_AUTO, GLYPHS_UNICODE, GLYPHS_ASCII };
enum cell_size { CELL_SIZE_AUTO, CELL_SIZE_SMALL, CELL_SIZE_MEDIUM, CELL_SIZE_LARGE };
enum graphics_choice {
    GRAPHICS_CHOICE_AUTO,
    GRAPHICS_CHOICE_OFF,
    GRAPHICS_CHOICE_SIXEL,
    GRAPHICS_CHOICE_KITTY
};
enum side_panel { SIDE_PANEL_AUTO, SIDE_PANEL_OFF };
enum counters { COUNTERS_TOP, COUNTERS_BOTTOM };

enum {
    SETTINGS_CLOCK_MAX = 16,
    SETTINGS_COMMAND_MAX = 250,
    SETTINGS_COMMAND_SIZE = SETTINGS_COMMAND_MAX * TEXT_CHAR_MAX + 1
};

struct settings {
    int level;                /* enum mines_level */
    int width, height, mines; /* the custom board; once loaded, they fit together */
    bool marks;
    int first_click; /* enum mines_first_click */
    bool no_guess;
    int no_guess_logic; /* enum mines_logic */
    bool mercy;
    int flood; /* enum mines_flood */
    int win;   /* enum mines_win */
    bool click_chords;
    bool live_speed;
    int gomoku_size;       /* an index: read it by settings_gomoku_size() */
    int gomoku_rule;       /* enum gomoku_rule */
    int gomoku_strength;   /* 0 to GOMOKU_STRENGTHS */
    int gomoku_side;       /* an index: read it by settings_gomoku_side() */
    int gomoku_think_time; /* seconds */
    int gomoku_handicap;   /* enum gomoku_scatter */
    int gomoku_opening;    /* enum gomoku_opening */
    char gomoku_clock[SETTINGS_CLOCK_MAX * TEXT_CHAR_MAX + 1];
    char gomoku_engine[SETTINGS_COMMAND_SIZE];
    bool gomoku_numbers;
    int language; /* enum language */
    bool colour;
    int theme;      /* enum theme */
    int glyphs;     /* enum glyph_choice */
    int cell_size;  /* enum cell_size */
    int counters;   /* enum counters */
    int graphics;   /* enum graphics_choice */
    int side_panel; /* enum side_panel */
    bool animation;
    int sound; /* enum sound_mode */
    bool mouse;
    bool follow_pointer;
    char name[PLAYER_NAME_SIZE];
    char ssh_command[SETTINGS_COMMAND_SIZE], remote_program[SETTINGS_COMMAND_SIZE];
    struct keymap keymap;

    const char *file;                /* borrowed: the file given by --config, or NULL */
    struct config_warnings warnings; /* from loading */
};

/* The rows work with setting_get() and setting_set() on a struct settings. */
const struct schema *settings_table(void);

/* The row of a name that is known to exist. */
const struct setting *settings_row(const char *name);

/* The board of a level, the custom one included. */
struct mines_size settings_mines_size(const struct settings *settings, enum mines_level level);

/* The board's size: 19, 15 or 20. */
int settings_gomoku_size(const struct settings *settings);

/* From 0 to GOMOKU_STRENGTHS. */
int settings_gomoku_strength(const struct settings *settings);

/* Its `main` is 0 if games have no clock. */
struct gomoku_clock settings_gomoku_clock(const struct settings *settings);

/* The player's colour against the computer. */
enum stone settings_gomoku_side(const struct settings *settings);

/* Lowers whatever exceeds the limits of base/policy. Loading does this itself. */
void settings_cap(struct settings *settings);

/* What the command line asks for. */
struct settings_request {
    const char *file;               /* in place of the user's own, or NULL */
    const char *const *assignments; /* "KEY=VALUE" */
    int count;
};

enum settings_result { SETTINGS_LOADED, SETTINGS_BAD_FILE, SETTINGS_BAD_ASSIGNMENT };

/*
 * Loads the defaults, then the system's files, the user's file and the assignments, each overriding
 * the last. Only what the request names can fail; other problems become warnings. Call
 * settings_free() whatever the result. The language that they name is put into force.
 */
enum settings_result settings_load(struct settings *settings,
                                   const struct settings_request *request, struct error *error);
void settings_free(struct settings *settings);

/*
 * Stores the present value of one setting in the user's file. Call it only for what the player
 * changed, since the other values may come from flags, which last for one run.
 */
bool settings_save(const struct settings *settings, const char *name, struct error *error);

#endif
