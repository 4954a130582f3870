/*
 * The panel that shows how a game ended, and asks for a name after a win that ranks. It never
 * covers the board: it stands beside it, or else takes the bottom rows of the window.
 */
#ifndef UI_GOMOKU_DIALOGS_RESULT_H
#define UI_GOMOKU_DIALOGS_RESULT_H

#include "ui/screen.h"

enum result_choice {
    RESULT_CLOSE, /* also Esc, and a key of the game's own */
    RESULT_NEXT_GAME,
    RESULT_REVIEW,
    RESULT_KEEP_NAME,
    RESULT_WITHDRAW,
};

struct result_request {
    const char *title;       /* for the bottom rows; a card leaves it to the headline */
    const char *text;        /* copied */
    const char *name;        /* to offer for the top ten, or NULL to ask for none; copied */
    const struct rect *room; /* beside the board; read at each layout */
    /* Called once, when the panel closes. After RESULT_CLOSE it must not act on the screen. */
    void (*chosen)(void *owner, enum result_choice choice, const char *name);
    void *owner;
};

/* The game's own keys act on `screen` through the panel. */
void result_open(struct screen *screen, struct result_request request);

#endif
