/*
 * The referee's side of the table itself: who has which seat, and what each may do.
 * It knows nothing of connections.
 */
#ifndef TABLE_SEATS_H
#define TABLE_SEATS_H

#include "base/rng.h"
#include "table/table.h"

enum {
    SEATS_CHAT_LINES = 20, /* that one seat may say */
    SEATS_CHAT_MS = 10000, /* in this long */
    SEATS_BANS = 16,       /* the last tokens to have been removed */
};

struct seat {
    char token[TABLE_TOKEN_SIZE]; /* "" while the seat is free */
    int acknowledged;
    int64_t said_at[SEATS_CHAT_LINES];
    int said;
};

struct seats {
    struct table table;
    struct seat seats[TABLE_SEATS];
    char bans[SEATS_BANS][TABLE_TOKEN_SIZE];
    int ban_count;
    uint64_t seed;      /* of the next round's board */
    int64_t origin;     /* when the round's clock read 0 */
    bool scored;        /* the round's wins have been given out */
    struct buffer log;  /* the lines of the round so far */
    struct buffer news; /* lines for everyone who is connected; the caller clears it */
};

/* Keeps the first seat for the host. */
void seats_open(struct seats *seats, const struct table_terms *terms, const char *host_token,
                uint64_t seed);
void seats_free(struct seats *seats);

/* The seat that a token holds, or TABLE_NO_SEAT. */
int seats_find(const struct seats *seats, const char *token);

/* Gives someone back their seat, or else a free one. */
enum table_refusal seats_take(struct seats *seats, const char *token, const char *name, bool watch,
                              int64_t now, int *seat);

void seats_mark_away(struct seats *seats, int seat);

/* Carries out an action that was meant for `round`. Its seat must be taken. */
enum table_refusal seats_act(struct seats *seats, struct table_message action, int round,
                             int64_t now);

/* Ends a game of Gomoku whose player is out of time. Returns when next to be called, or NEVER. */
int64_t seats_call_flag(struct seats *seats, int64_t now);

/* The time on the round's clock. */
int seats_time(const struct seats *seats, int64_t now);

/* Compares secrets in a time that does not depend on where they differ. */
bool seats_same_secret(const char *known, const char *given);

#endif
