/* What Gomoku's three screens share: the game, the records, the menus and starting a game. */
#ifndef UI_GOMOKU_SHARED_H
#define UI_GOMOKU_SHARED_H

#include "ui/gomoku/scores.h"

/* Belongs to the play screen, over which the mode menu and the review are pushed. */
struct gomoku_shared {
    struct screen *play;
    void (*reset)(struct screen *play); /* called when another game has been put in `session` */
    struct gomoku_session session;
    bool touched; /* the game has changed since it was put on the board, and is not abandoned */
    struct gomoku_scores scores;
};

extern const struct menu gomoku_shared_menus[];

/* Shows a screen over the play screen, or with NULL the play screen. The notice goes with it. */
void gomoku_shared_show(struct gomoku_shared *shared, struct screen *pushed);

/* Starts and shows a game of `mode`, on the terms that the settings ask for. */
void gomoku_shared_start(struct gomoku_shared *shared, enum gomoku_mode mode);

/* Shows a copy of a game that was read from a file. */
void gomoku_shared_adopt(struct gomoku_shared *shared, const struct gomoku_session *session);

/* Carries out an action that is the same on every screen. False for any other action. */
bool gomoku_shared_act(struct gomoku_shared *shared, enum action action);

/* Disables the menu items that belong to the other screens. */
struct menu_state gomoku_shared_describe(const struct screen *screen, enum action action);

#endif
