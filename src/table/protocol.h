/*
 * The lines that a table's referee and its clients exchange: a verb, its numbers and perhaps a
 * text. sweepstone-formats(5) describes them.
 */
#ifndef TABLE_PROTOCOL_H
#define TABLE_PROTOCOL_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/text.h"

#define TABLE_HEX_DIGITS "0123456789abcdef"

enum {
    TABLE_PROTOCOL_VERSION = 1,
    TABLE_NUMBER_MAX = 2000000000, /* either way from 0 */
    TABLE_NUMBERS_MAX = 11,
    TABLE_NAME_MAX = 32, /* characters */
    TABLE_NAME_SIZE = TABLE_NAME_MAX * TEXT_CHAR_MAX + 1,
    TABLE_CHAT_MAX = 500,  /* characters */
    TABLE_SECRET_SIZE = 7, /* the code's second group, and a NUL */
    TABLE_TOKEN_SIZE = 33,
};

enum table_verb {
    VERB_HELLO, /* VERSION; the first line in each direction */

    /* From a client. */
    VERB_JOIN, /* WATCH "SECRET TOKEN NAME"; the secret is "-" if it is not known */
    VERB_PEEK, /* asks an open table for its terms and members, after which it hangs up */
    VERB_DO,   /* NUMBER ROUND "action"; an action numbered 0 is not acknowledged */

    /* From the referee. */
    VERB_REFUSED, /* REASON; it then hangs up */
    VERB_DENIED,  /* REASON, for the action that is acknowledged next */
    VERB_ACK,     /* NUMBER */
    VERB_WELCOME, /* SEAT NUMBER; ends the lines that bring a client up to date */
    VERB_CLOCK,   /* MILLISECONDS of the round, below 0 during a countdown */
    VERB_TERMS,   /* GAME OPEN WIDTH HEIGHT MINES NO_GUESS SIZE RULE OPENING MAIN INCREMENT */
    VERB_MEMBER,  /* SEAT PRESENCE HOST WINS "NAME" */
    VERB_CHAT,    /* KIND SEAT "NAME:TEXT" */
    VERB_ROUND,   /* ROUND; clears the game */
    VERB_HAND,    /* SEAT COLOUR "NAME": a player in this round */
    VERB_MINES,   /* ROW "HEX" */
    VERB_START,   /* CELL that is opened for everyone, or 0 in Gomoku */

    /* Actions. Each starts with SEAT TIME. Those that change the game are passed on to everyone. */
    VERB_PLACE,   /* X Y */
    VERB_CHOOSE,  /* CHOICE, in Swap2 */
    VERB_TIMEOUT, /* the referee calls the flag of SEAT */
    VERB_OFFER,   /* OFFER */
    VERB_ACCEPT,  /* OFFER */
    VERB_DECLINE, /* OFFER */
    VERB_RESIGN,
    VERB_OPEN,   /* CELL */
    VERB_CHORD,  /* CELL */
    VERB_FLAG,   /* CELL */
    VERB_UNFLAG, /* CELL */
    VERB_CURSOR, /* CELL */
    VERB_SAY,    /* "TEXT" */
    VERB_BEGIN,  /* the host starts a round of Minesweeper */
    VERB_REMOVE, /* SEAT */
    VERB_LEAVE,  /* gives the seat up for good, and so resigns */
    VERB_COUNT,
    VERB_FIRST_ACTION = VERB_PLACE,
};

/* Why the referee will not do something. The numbers are part of the protocol. */
enum table_refusal {
    REFUSAL_NONE,
    REFUSAL_VERSION,
    REFUSAL_NONSENSE,
    REFUSAL_WRONG_CODE,
    REFUSAL_FULL,
    REFUSAL_NO_ROOM_TO_WATCH,
    REFUSAL_REMOVED,
    REFUSAL_SEAT_TAKEN, /* by the same player at another terminal */
    REFUSAL_FLOOD,
    REFUSAL_LINE_TOO_LONG,
    REFUSAL_CHAT_TOO_LONG,
    REFUSAL_CHAT_TOO_FAST,
    REFUSAL_NOT_HOST,
    REFUSAL_NOT_PLAYING,
    REFUSAL_NOT_NOW,
    REFUSAL_TOO_FEW,
    REFUSAL_ILLEGAL_MOVE,
    REFUSAL_TOO_MANY_MOVES,
    REFUSAL_COUNT,
};

struct table_message {
    enum table_verb verb;
    int numbers[TABLE_NUMBERS_MAX];
    const char *text; /* borrowed; NULL unless the verb has one */
};

/* False unless the line has exactly the verb's numbers, and a printable text if it takes one. */
bool table_message_read(const char *line, struct table_message *message);

/* Appends the line, with its line end. */
void table_message_write(struct table_message message, struct buffer *out);

/* One sentence that says what is wrong, and what to do. */
const char *table_refusal_text(enum table_refusal refusal);

/*
 * Makes a name that cannot pass for anything else in the chat: it is not empty, starts with no
 * punctuation, and has no colon, no invisible character and no run of spaces.
 */
void table_name_clean(char name[TABLE_NAME_SIZE], const char *wanted);

#endif
