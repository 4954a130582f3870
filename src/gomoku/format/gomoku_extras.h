/* The optional lines of a saved game, from version 2: names, clocks, opening and opponent. */
#ifndef GOMOKU_FORMAT_GOMOKU_EXTRAS_H
#define GOMOKU_FORMAT_GOMOKU_EXTRAS_H

#include "gomoku/session.h"
#include "store/conf/document.h"

/* The clocks at the end of a saved game. Start from { 0 }. */
struct gomoku_time_left {
    bool given; /* otherwise they follow from the times of the moves */
    struct gomoku_clocks clocks;
};

void gomoku_extras_write(const struct gomoku_session *session, int64_t now, struct buffer *out);

/* Reads any of these lines, in any order, and stops on the first entry that is none of them. */
bool gomoku_extras_read(struct document *document, struct gomoku_terms *terms,
                        struct gomoku_time_left *left);

/* Fails unless the current entry has `count` values. `form` names them, as in "COLOUR, POINT". */
bool gomoku_entry_has(struct document *document, int count, const char *form);

#endif
