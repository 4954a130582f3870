/*
 * Everything that the people at a table can see. The referee holds one, and each client builds the
 * same by applying the referee's lines. Times are milliseconds on the round's own clock, which is
 * also the `now` of the sessions here. Read the members freely.
 */
#ifndef TABLE_TABLE_H
#define TABLE_TABLE_H

#include "gomoku/session.h"
#include "mines/session.h"
#include "table/protocol.h"

enum {
    TABLE_PLAYERS_MAX = 8, /* they have the first seats, and watchers the rest */
    TABLE_WATCHERS_MAX = 32,
    TABLE_SEATS = TABLE_PLAYERS_MAX + TABLE_WATCHERS_MAX,
    TABLE_NO_SEAT = -1,
    TABLE_CHAT_KEPT = 200,   /* lines */
    TABLE_SIDE_MAX = 100,    /* of a Minesweeper board */
    TABLE_MOVES_MAX = 12000, /* of one player in one round */
    TABLE_COUNTDOWN_MS = 3000,
    TABLE_FREEZE_MS = 10000,
};

enum table_game { TABLE_GOMOKU, TABLE_RACE, TABLE_COOP };

struct table_terms {
    enum table_game game;
    bool open;              /* anyone may join, without the code's secret */
    struct mines_size size; /* for Minesweeper */
    bool no_guess;          /* a race always is */
    int gomoku_size;
    enum gomoku_rule rule;
    enum gomoku_opening opening;
    struct gomoku_clock clock;
    bool seeded; /* known to the referee alone, as is the seed, which grows by 1 each round */
    uint64_t seed;
};

enum table_presence { PRESENCE_EMPTY, PRESENCE_HERE, PRESENCE_AWAY };

struct table_member {
    enum table_presence presence;
    bool host;
    int wins;
    char name[TABLE_NAME_SIZE];
};

/* A player's part in the current round. It stays when the player leaves. */
struct table_hand {
    bool dealt; /* the seat plays in this round */
    char name[TABLE_NAME_SIZE];
    bool resigned;
    int moves;
    enum stone colour; /* in Gomoku; Swap2 may change it */
    int cursor;        /* in Minesweeper; MINES_NO_CELL until it has moved */
    int cleared;       /* cells that this player opened */

    /* In a race: */
    struct mines_session board; /* never lost: a mine that is hit gets a flag instead */
    int64_t last_move, frozen_until;
    int hits, hit_cell; /* the mines that were hit, and the last of them */
};

enum table_offer { OFFER_NONE, OFFER_UNDO, OFFER_DRAW, OFFER_REMATCH };
enum table_phase { PHASE_WAITING, PHASE_PLAYING, PHASE_OVER };

/* What a line of the chat is. All but the first are the referee's notices about `name`. */
enum table_chat_kind {
    CHAT_SAID,
    CHAT_JOINED,
    CHAT_WATCHING,
    CHAT_AWAY,
    CHAT_BACK,
    CHAT_LEFT,
    CHAT_REMOVED,
    CHAT_NEW_HOST,
    CHAT_NEEDS_GUESSES, /* no board that needs no guess was found for this host's round */
    CHAT_KINDS,
};

struct table_chat_line {
    enum table_chat_kind kind;
    int seat;
    char *name;       /* owns the memory of `text` too */
    const char *text; /* "" in a notice */
};

/* Start from { 0 }. */
struct table {
    struct table_terms terms;
    bool has_terms;
    struct table_member members[TABLE_SEATS];
    struct table_chat_line chat[TABLE_CHAT_KEPT]; /* the oldest first */
    int chat_count;

    int round; /* from 1; 0 before the first */
    bool started;
    struct table_hand hands[TABLE_PLAYERS_MAX];

    struct gomoku_session gomoku;
    enum table_offer offer; /* that stands, from the seat `offered_by` */
    int offered_by;

    struct mines_field field;
    int rows_laid;
    struct mines_session shared; /* the one board of TABLE_COOP */
    uint8_t *opened_by;          /* for each of its cells, 1 + the seat that opened it, or 0 */
    uint8_t *opened_at_start;    /* its covers when the round began */
    int last_mover;              /* the seat that made its last move */
};

void table_free(struct table *table);

/* Checks a line from the referee, or an action, and applies it. A refusal changes nothing. */
enum table_refusal table_apply(struct table *table, const struct table_message *message);

/* Checks and makes a move in a race, for the player who owns `hand`. */
enum table_refusal table_hand_play(struct table_hand *hand, const struct table_message *action);

/* The characters in a line of chat. */
int table_chat_length(const char *text);

bool table_terms_check(const struct table_terms *terms, struct error *error);
struct table_message table_terms_message(const struct table_terms *terms);

/* The terms of each game at a table of Gomoku. */
struct gomoku_terms table_gomoku_terms(const struct table_terms *terms);

/* 2 for Gomoku, and otherwise TABLE_PLAYERS_MAX. */
int table_player_seats(const struct table_terms *terms);

enum table_phase table_phase(const struct table *table);

/* Whether the host may start a round of Minesweeper now, and if not, why. */
enum table_refusal table_can_begin(const struct table *table);

/* The seat that has a colour in Gomoku, or TABLE_NO_SEAT. */
int table_seat_of(const struct table *table, enum stone colour);

/* The seat that must act in a game of Gomoku that has started. */
int table_actor(const struct table *table);

/* The stones that would be left by an undo for `colour`; below 0 if none is allowed, as in Swap2's
 * opening. */
int table_undo_target(const struct table *table, enum stone colour);

/* A racer's place, from 1, by the time of finishing; 0 until the board is cleared. */
int table_place(const struct table *table, int seat);

#endif
