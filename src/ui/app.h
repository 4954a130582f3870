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
#include "ui/mines/learn/progress.h"
#include "ui/settings.h"
#include "ui/writer.h"

struct gomoku_games;
struct table_link;
struct table_screen;

enum app_game { GAME_MINES, GAME_GOMOKU, GAME_COUNT };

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
    bool review;                          /* start with a review of `session` */
    bool rule_assumed;                    /* its file named no rule */

    bool study;                 /* start on the study board */
    struct gomoku_games *games; /* to study there, which are taken over; or NULL */
    const char *path;           /* of their file */
    int game;                   /* the number of the one to show; 0 offers several in a list */
};

/* The first game of each kind, as the command line and the settings ask. Both are always valid. */
struct app_start {
    enum app_game game; /* the one to show */
    bool new_game;      /* do not resume a waiting game */
    struct mines_start mines;
    struct gomoku_start gomoku;
    struct mines_replay *replay; /* a replay to show first, which is taken over; or NULL */
    struct table_link *link;     /* a table to show first, which is taken over; or NULL */
    bool learn;                  /* show the list of lessons first */
    bool lobby;                  /* show a guest's lobby first */
    bool lasting;                /* that guest's files outlast the visit */
};

/* The screens of one game. */
struct app_screens {
    struct screen *play;   /* made when first needed, and kept until the program ends */
    struct screen *pushed; /* a replay, review or menu that is shown instead; or NULL */
    struct autosave autosave;
};

struct app {
    struct shell shell;
    struct settings *settings;
    enum app_game game;    /* the game on show */
    struct screen *screen; /* the screen on show */
    struct app_screens games[GAME_COUNT];
    struct table_screen *table; /* of the table at which the player sits, with its link; or NULL */
    bool at_table;              /* the table stands in for its game's play screen */
    bool quit_chosen;     /* the program ends by the Quit action, not by a signal or a hang-up */
    struct screen *lobby; /* a guest's; or NULL */
    struct screen *study; /* Gomoku's study board, which outlasts being popped; or NULL */
    struct autosave study_autosave;
    struct learn_progress learning;
    struct writer writer;
    const struct app_start *start;
    enum sound_mode sound_when_on; /* what the menu's Sound switches back to */
    struct buffer exit_messages;   /* for stderr, once the terminal is restored */
};

/* Plays until the player leaves. Fails if there is no terminal to play on. */
bool app_run(struct settings *settings, const struct app_start *start, struct error *error);

/* Shows the other game. The screen that is left keeps its place, with its clock stopped. */
void app_switch(struct app *app, enum app_game game);

/* Shows `screen` instead of the play screen, and takes it over. It replaces one pushed before. */
void app_push_screen(struct app *app, struct screen *screen);

/* Shows the play screen or the table again. A pushed screen is freed once the event is over. */
void app_pop_screen(struct app *app);

/* Pops for a caller who will start a game on the play screen, so resumes none from the disk. */
struct screen *app_pop_for_new_game(struct app *app);

/* Shows the lobby, which must exist. The screen that is left keeps its place. */
void app_show_lobby(struct app *app);

/* Shows the table, which must exist. */
void app_show_table(struct app *app);

/* Takes over a table's screen and shows it, or with NULL goes on alone. The old one is freed. */
void app_set_table(struct app *app, struct table_screen *table);

/* Sets a bool, int or choice as the player asked, puts it into effect and saves it. */
void app_change(struct app *app, const char *name, int value);

/* Queues a message for stderr at exit, unless it is queued already. */
void app_add_exit_message(struct app *app, const char *text);

/* Saves a setting in the background. A failure goes on the status line. */
void app_save_setting(struct app *app, const char *name);

void app_sound(const struct app *app, enum sound sound);

#endif
