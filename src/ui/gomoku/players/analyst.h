/* Thinks without end about one position, with the built-in engine or an outside one. */
#ifndef UI_GOMOKU_PLAYERS_ANALYST_H
#define UI_GOMOKU_PLAYERS_ANALYST_H

#include "gomoku/engine/engine.h"
#include "gomoku/gomocup/fault.h"
#include "gomoku/rules.h"

/* What has been found so far. Scores are for the side to move: see engine_win_chance(). */
struct analyst_view {
    struct engine_ranking ranking; /* empty at first; every line is legal on the board */
    bool unscored;                 /* an outside engine gave its move, and no score */
    bool finished;                 /* no more will come for this position */
    struct gomocup_fault fault;    /* of the outside engine; the next position starts it anew */
};

/* None of its functions waits for the engine. */
struct analyst;

/* `command` starts a Gomocup engine, or is "" for the built-in one. It is copied. */
struct analyst *analyst_new(const char *command);

/* Takes NULL too. */
void analyst_free(struct analyst *analyst);

/* Empties the view, and starts on the best `ranks` moves of any position, a finished one too. */
void analyst_start(struct analyst *analyst, const struct gomoku_game *game, int ranks);

/* Stops thinking, and empties the view. */
void analyst_stop(struct analyst *analyst);

/* Brings the view up to date. Call it whenever the loop wakes, and by the time that it returns. */
int64_t analyst_tick(struct analyst *analyst);

const struct analyst_view *analyst_view(const struct analyst *analyst);

#endif
