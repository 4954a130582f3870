/* A source of commands for one colour. A person at this terminal does not need one. */
#ifndef UI_GOMOKU_PLAYERS_PLAYER_H
#define UI_GOMOKU_PLAYERS_PLAYER_H

#include "gomoku/endgame.h"
#include "gomoku/session.h"
#include "ui/settings.h"

struct player;

struct player_reply {
    struct gomoku_command command;
    struct endgame_judgement judgement; /* of the move before; unsettled outside an endgame */
};

struct player_ops {
    /* Gives the player's next command if it is ready, and otherwise starts on it. Never blocks. */
    bool (*take)(struct player *player, const struct gomoku_session *session,
                 struct player_reply *reply);
    /* Drops the work in hand, because the position has changed or the game is hidden. */
    void (*interrupt)(struct player *player);
    /* Frees the player. */
    void (*close)(struct player *player);
};

/* The first member of each kind of player. */
struct player {
    const struct player_ops *ops;
};

/* The built-in engine as `colour`. `settings` is borrowed, for the thinking time. */
struct player *player_built_in(enum stone colour, const struct settings *settings);

#endif
