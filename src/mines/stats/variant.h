/* The ways in which a game's rules can differ from the classic ones, and their words in files. */
#ifndef MINES_STATS_VARIANT_H
#define MINES_STATS_VARIANT_H

#include <stddef.h>

#include "base/buffer.h"
#include "mines/session.h"

/* { 0 } is the classic game. */
struct mines_variant {
    enum mines_logic logic; /* of a no-guess board */
    bool four_way, flags_win, mercy;
};

/* "any", "easy", "medium" or "hard". */
const char *mines_variant_logic_name(struct mines_variant variant);

/* Appends a word for each difference, each after `separator`. */
void mines_variant_write(struct mines_variant variant, const char *separator, struct buffer *out);

/* Applies one such word, in any case. False if it is not one. */
bool mines_variant_read(struct mines_variant *variant, const char *word, size_t length);

#endif
