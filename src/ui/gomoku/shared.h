/* What Gomoku's screens share: the game, the records and the menus. */
#ifndef UI_GOMOKU_SHARED_H
#define UI_GOMOKU_SHARED_H

#include "gomoku/format/games.h"
#include "ui/gomoku/scores.h"
#include "ui/menus.h"

/* The game that was last replaced, which Undo brings back until the player changes the new one. */
struct gomoku_previous {
    bool kept;
    bool same_game; /* the board shows an earlier position of it */
    bool new_options;
    struct gomoku_session session;
};

/* Belongs to the play screen, over which the mode menu and the study board are pushed. */
struct gomoku_shared {
    struct screen *play;
    void (*reset)(struct screen *play); /* called when another game has been put in `session` */
    struct gomoku_session session;
    bool touched;     /* the game has changed since it was put on the board */
    bool new_options; /* Options has changed since the game began, so Restart must apply them */
    struct gomoku_previous previous;
    struct gomoku_scores scores;
};

#define GOMOKU_SAVE_FOLDER "gomoku" /* in the data folder */

/* Shows a screen over the play screen, or with NULL the play screen. The notice goes with it. */
void gomoku_shared_show(struct gomoku_shared *shared, struct screen *pushed);

/* Whether the board holds a game that is begun and not over. */
bool gomoku_shared_unfinished(const struct gomoku_shared *shared);

/* Asks whether to give up the game as `colour`, and if so calls `resign`. */
void gomoku_shared_ask_to_resign(struct app *app, enum stone colour, void (*resign)(void *owner),
                                 void *owner);

typedef bool gomoku_path_user(void *owner, const char *path, struct error *error);

/* Asks where to save, and tells `use`. It suggests `path`, or if NULL a name with the extension. */
void gomoku_shared_ask_for_path(struct app *app, const char *extension, const char *path,
                                gomoku_path_user *use, void *owner);

/* Likewise for a game that is being played. */
void gomoku_shared_ask_to_save(struct app *app, gomoku_path_user *use, void *owner);

/* Asks for a file to open, and gives the path to `use`. */
void gomoku_shared_ask_to_open(struct app *app, gomoku_path_user *use, void *owner);

/* Says that a game was saved, or what its format had to leave out. */
void gomoku_shared_tell_saved(struct screen *screen, const char *path,
                              const struct gomoku_warnings *warnings);

/* Saves a game as it stands at `now`, and says so on the screen. */
bool gomoku_shared_save(struct screen *screen, const struct gomoku_session *session, int64_t now,
                        const char *path, struct error *error);

/* Carries out an action that is the same on every screen. False for any other action. */
bool gomoku_shared_act(struct gomoku_shared *shared, enum action action);

/* Disables the menu items that belong to the other screens. */
struct menu_state gomoku_shared_describe(const struct screen *screen, enum action action);

#endif
