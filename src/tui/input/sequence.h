/* The grammar of terminal input: what the bytes at the start of a stream mean. Keeps no state. */
#ifndef TUI_INPUT_SEQUENCE_H
#define TUI_INPUT_SEQUENCE_H

#include "tui/input/event.h"

enum { SEQUENCE_MAX = 96 }; /* nothing that has a meaning is as long as this */

enum sequence_type {
    SEQUENCE_UNFINISHED,
    SEQUENCE_UNKNOWN, /* to be dropped whole */
    SEQUENCE_EVENT,
    SEQUENCE_PASTE_START,
    SEQUENCE_PASTE_END,
};

struct sequence {
    enum sequence_type type;
    int length; /* the bytes that it takes: at least one, unless unfinished */
    struct event event;
};

/* Reads the first sequence of `bytes`. `length` must be positive. Text follows LC_CTYPE. */
struct sequence sequence_read(const unsigned char *bytes, int length);

/* A sequence of `length` bytes that means `key`; unknown if that is K_NONE. */
struct sequence sequence_of_key(uint32_t key, int length);

#endif
