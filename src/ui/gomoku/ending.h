/* The end of a game: stores the result at once, then asks for a name or shows the result panel. */
#ifndef UI_GOMOKU_ENDING_H
#define UI_GOMOKU_ENDING_H

#include "ui/gomoku/shared.h"

/* Set `shared` and `spared`, and leave the rest zero. */
struct ending {
    struct gomoku_shared *shared;
    const struct rect *spared; /* the winning line, which the panels leave in view */
    bool due;                  /* the game has ended, and a panel is still to open */
    struct gomoku_gain win;    /* as it was stored */
    int place;                 /* of a win whose name is still to be asked, or TOP_TEN_UNPLACED */
};

/* Call when the game on the board has just ended. */
void ending_begin(struct ending *ending);

/* Opens a panel that is due, unless it would take the keys from a menu or dialog. */
void ending_show(struct ending *ending);

#endif
