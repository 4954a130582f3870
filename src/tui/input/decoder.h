/*
 * Turns a terminal's bytes into events. It reads nothing and is told the time, in milliseconds.
 * How the bytes are divided between calls makes no difference to the events.
 */
#ifndef TUI_INPUT_DECODER_H
#define TUI_INPUT_DECODER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "tui/input/answers.h"
#include "tui/input/event.h"
#include "tui/input/sequence.h"

enum {
    DECODER_ESCAPE_MS = 50,     /* a lone ESC is the Esc key after this long, */
    DECODER_PATIENT_MS = 350,   /* or this long when a mouse report is expected */
    DECODER_SEQUENCE_MS = 1000, /* the longest silence inside a sequence or a paste */
    DECODER_TRICKLE_MS = 5000,  /* how long a paste may go on at the pace of typing */
    DECODER_KEYS_MAX = 40,
    DECODER_KEY_BYTES = 12, /* room for the sequence of any key */
};

struct decoder_key {
    char bytes[DECODER_KEY_BYTES];
    uint32_t key;
};

/* Start from { 0 }. The members after the first are private. */
struct decoder {
    struct answers answers;

    struct decoder_key keys[DECODER_KEYS_MAX];
    int key_count;

    unsigned char pending[SEQUENCE_MAX]; /* an unfinished sequence */
    int length;
    int64_t last_input;
    bool escape_sent; /* the ESC that starts `pending` has been delivered as a key */
    bool slow_line;   /* an ESC was once split from its sequence */
    bool button_down;
    bool pasting;
    bool gap;          /* a line end or a tab has been pasted since the last character */
    int64_t last_bulk; /* when the paste began, or last came faster than anyone types */

    struct event *events;
    int taken, count, capacity;
};

/* Adds a terminal's own form of a key, unless it is too long or does not start with ESC. */
void decoder_add_key(struct decoder *decoder, const char *bytes, uint32_t key);

void decoder_feed(struct decoder *decoder, const void *bytes, size_t length, int64_t now);

/* The next timeout, or NEVER. Call decoder_idle() then. */
int64_t decoder_deadline(const struct decoder *decoder);

/* Reports that no more bytes have come by `now`. */
void decoder_idle(struct decoder *decoder, int64_t now);

bool decoder_has_event(const struct decoder *decoder);

/* Takes the oldest event; false if there is none. */
bool decoder_next(struct decoder *decoder, struct event *event);

/* Leaves it as { 0 }. */
void decoder_free(struct decoder *decoder);

#endif
