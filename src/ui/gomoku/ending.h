/* The end of a game: stores the result at once, then shows the result panel and a flourish. */
#ifndef UI_GOMOKU_ENDING_H
#define UI_GOMOKU_ENDING_H

#include "ui/gomoku/board/ripple.h"
#include "ui/gomoku/shared.h"

/* Set `shared`, and leave the rest zero. */
struct ending {
    struct gomoku_shared *shared;
    struct rect room;       /* for the panel, beside the board; set it at each layout */
    bool due;               /* the game has ended, and the panel is still to open */
    bool shown;             /* the panel is open */
    struct gomoku_gain win; /* as it was stored */
    int place;              /* of the win in the top ten, or TOP_TEN_UNPLACED */
    struct message reason;  /* why the opponent forfeits; set it before ending_begin() */
    struct ripple flourish;
};

/* Call when the game on the board has just ended. */
void ending_begin(struct ending *ending);

/* Opens a panel that is due, unless it would take the keys from a menu or dialog. */
void ending_show(struct ending *ending);

#endif
