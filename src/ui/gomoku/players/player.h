/* The local player's opponent, as a source of commands. It plays whichever colour the terms say. */
#ifndef UI_GOMOKU_PLAYERS_PLAYER_H
#define UI_GOMOKU_PLAYERS_PLAYER_H

#include "gomoku/endgame.h"
#include "gomoku/gomocup/fault.h"
#include "gomoku/session.h"
#include "ui/settings.h"

struct player;

struct player_reply {
    struct gomoku_command command;
    struct endgame_judgement judgement; /* of the move before; unsettled outside an endgame */
    struct gomocup_fault fault;         /* the reason for GOMOKU_FORFEIT */
};

struct player_ops {
    /*
     * Gives the player's next command if it is ready, and otherwise starts on it. Never blocks.
     * Call it whenever the loop wakes, whoever's turn it is, and by `wake_at`.
     */
    bool (*take)(struct player *player, const struct gomoku_session *session,
                 struct player_reply *reply);
    /* Drops the work in hand, because the position has changed or the game is hidden. */
    void (*interrupt)(struct player *player);
    /* Move now: the best move so far is to come at once. */
    void (*hurry)(struct player *player);
    /* Frees the player. */
    void (*close)(struct player *player);
};

/* The first member of each kind of player. */
struct player {
    const struct player_ops *ops;
    int64_t wake_at;  /* by now_ms(), or NEVER; set by take() */
    const char *name; /* what an outside engine calls itself, or "" */
};

/* The built-in engine. `settings` is borrowed, for the thinking time and the pause. */
struct player *player_built_in(const struct settings *settings);

/* The engine that the setting gomoku-engine names. `settings` is borrowed. */
struct player *player_outside(const struct settings *settings);

#endif
