/* The application on the screen. */
#ifndef UI_APP_H
#define UI_APP_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "gomoku/session.h"
#include "mines/replay.h"
#include "tui/shell.h"
#include "tui/sound.h"
#include "ui/autosave.h"
#include "ui/settings.h"

enum app_game { GAME_MINES, GAME_GOMOKU, GAME_REPLAY, GAME_COUNT };

struct mines_start {
    enum mines_level level; /* LEVEL_CUSTOM with --size or --mines */
    struct mines_size size; /* always valid, whatever the level */
    bool daily;             /* play today's board of `level`, which is then not custom */
    bool seeded;
    uint64_t seed;
    const struct mines_position *board; /* borrowed; NULL unless a file was given */
};

struct gomoku_start {
    bool menu; /* show the mode menu, rather than start in `mode` */
    enum gomoku_mode mode;

    const struct gomoku_session *session; /* borrowed; NULL unless a file was given */
    bool review;                          /* of that file */
};

/* The first game of each kind, as the command line and the settings ask. Both are always valid. */
struct app_start {
    enum app_game game; /* the one to show */
    bool afresh;        /* and it is not to be a waiting one */
    struct mines_start mines;
    struct gomoku_start gomoku;
    struct mines_replay *replay; /* for GAME_REPLAY, which takes it over */
};

struct app {
    struct shell shell;
    struct settings *settings;
    struct screen *screen;              /* the one on show */
    struct screen *screens[GAME_COUNT]; /* each is made when first shown */
    struct autosave autosaves[GAME_COUNT];
    const struct app_start *start;
    enum sound_mode sound_when_on; /* what the menu's Sound switches back to */
    struct buffer exit_messages;   /* for stderr, once the terminal is restored */
};

/* Plays until the player leaves. Fails if there is no terminal to play on. */
bool app_run(struct settings *settings, const struct app_start *start, struct error *error);

/* Shows another screen. The one that is left keeps its place, with its clock stopped. */
void app_switch(struct app *app, enum app_game game);

/* The same for a caller who will put a game there: one that is waiting on disk stays waiting. */
void app_switch_afresh(struct app *app, enum app_game game);

/* Keeps the games on disk up to date, before each frame. Returns when next to be called. */
int64_t app_keep(struct app *app);

/* Sets a bool, int or choice as the player asked, puts it into effect and saves it. */
void app_change(struct app *app, const char *name, int value);

/* Tells of something when no frame is left to show it. The same words are said only once. */
void app_add_exit_message(struct app *app, const char *text);

/* A failure goes on the status line. */
void app_save_setting(struct app *app, const char *name);

void app_sound(const struct app *app, enum sound sound);

#endif
