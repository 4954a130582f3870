/*
 * The relay, which ssh runs on the table's machine, and the lines that it exchanges with a link.
 * It greets, and is asked for a table. If it answers RELAY_TABLE, it then passes on every line but
 * RELAY_BEAT between the pipe and the referee. sweepstone-formats(5) describes the lines.
 */
#ifndef TABLE_RELAY_H
#define TABLE_RELAY_H

#include "net/code.h"
#include "table/table.h"

#define RELAY_GREETING "sweepstone-relay" /* VERSION */
#define RELAY_LANGUAGE "language"         /* NAME, for the REASON; it comes before the request */
#define RELAY_DIAL "dial"                 /* NAME: the code's first group */
#define RELAY_HOST "host"                 /* TOKEN SEED TERMS, with "-" for no seed */
#define RELAY_TABLE "table"               /* CODE: whole for a new table, else as it was dialled */
#define RELAY_MISSING "missing"
#define RELAY_FAILED "failed" /* REASON */
#define RELAY_BEAT "beat"

enum {
    RELAY_VERSION = 1,
    RELAY_BEAT_MS = 4000,     /* between the beats that each end sends */
    RELAY_SILENCE_MS = 12000, /* after which either end takes the pipe for cut */
};

/* What follows `word` and a space at the start of `line`; NULL if it starts otherwise. */
const char *relay_operand(const char *line, const char *word);

/* What a link asks for: the table with that code, or a new one if the code is empty. */
struct relay_request {
    char code[CODE_SIZE];
    char token[TABLE_TOKEN_SIZE]; /* of a new table's host */
    struct table_terms terms;
};

/* False unless the line is a whole request, with valid terms. */
bool relay_request_read(const char *line, struct relay_request *request);

/* Appends the line, with its line end. The code's secret is left out. */
void relay_request_write(const struct relay_request *request, struct buffer *out);

/* Ties stdin and stdout to a table until either side ends. False if no table was reached. */
bool table_relay(struct error *error);

#endif
