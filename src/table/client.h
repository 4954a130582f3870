/*
 * One person's end of a table: lines in and lines out, with no input or output of its own. It
 * outlives its connections. Actions are numbered and kept until they are acknowledged, so that a
 * cut line neither loses nor doubles one. `now` is milliseconds on a monotonic clock.
 */
#ifndef TABLE_CLIENT_H
#define TABLE_CLIENT_H

#include "base/inbox.h"
#include "table/table.h"

/* Who asks for a seat. */
struct table_ticket {
    char secret[TABLE_SECRET_SIZE]; /* "" for an open table */
    char token[TABLE_TOKEN_SIZE];   /* 32 hexadecimal digits, which bring the seat back */
    char name[TABLE_NAME_SIZE];
    bool watch;
    bool peek; /* only read an open table's terms and members, into `incoming` */
};

enum client_state {
    CLIENT_CUT, /* there is no connection */
    CLIENT_GREETING,
    CLIENT_JOINING, /* `table` is still as it was before the cut */
    CLIENT_SEATED,
    CLIENT_REFUSED, /* for good: see `refusal` */
};

/* Start from { .ticket = ticket, .seat = TABLE_NO_SEAT }. Read the members freely. */
struct table_client {
    struct table_ticket ticket;
    enum client_state state;
    enum table_refusal refusal; /* REFUSAL_NONSENSE also if the referee's lines made none */
    enum table_refusal denied;  /* why the last action failed; whoever reports it clears it */
    int seat;                   /* TABLE_NO_SEAT until the first welcome */
    struct table table;
    struct buffer out; /* lines to send; the caller clears it */

    struct table incoming;
    int64_t origin; /* when the round's clock read 0 */
    int origin_round;
    struct table_hand own; /* in a race, with the moves that are not acknowledged yet */
    struct buffer pending; /* the lines of those actions */
    int acknowledged, numbered;
    int last_stone; /* the number of the last stone or choice, so that a double click makes one */
    struct gomoku_point last_point;
    bool mispredicted;
};

void table_client_free(struct table_client *client);

/* A connection has been made. */
void table_client_connect(struct table_client *client);

void table_client_hear(struct table_client *client, const struct inbox_line *line, int64_t now);

/* The connection has ended. */
void table_client_cut(struct table_client *client);

/*
 * Asks for an action, such as VERB_PLACE with its X and Y; unused numbers are 0. It also works
 * while the line is cut. What the client can see to be wrong is refused at once, and not sent.
 */
enum table_refusal table_client_act(struct table_client *client, enum table_verb verb, int first,
                                    int second, int64_t now);

/* Plays a move of Minesweeper. MOVE_MARK becomes a flag or its removal, by what the player sees. */
enum table_refusal table_client_play(struct table_client *client, struct mines_move move,
                                     int64_t now);

/* Sends a line of chat, made printable. */
enum table_refusal table_client_say(struct table_client *client, const char *text, int64_t now);

/* Whether every action has been acknowledged. */
bool table_client_settled(const struct table_client *client);

/* The round's clock, which is below 0 during a countdown. */
int64_t table_client_time(const struct table_client *client, int64_t now);

/* A player's hand; in a race the client's own is ahead of the referee's. NULL if not dealt. */
const struct table_hand *table_client_hand(const struct table_client *client, int seat);

/* The board of Minesweeper that a seat plays on; NULL if there is none. */
const struct mines_session *table_client_board(const struct table_client *client, int seat);

#endif
