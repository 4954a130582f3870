/* RAWVF, the community's text for replays: `Key: value` lines, a board, then mouse events. */
#ifndef MINES_FORMAT_RAWVF_H
#define MINES_FORMAT_RAWVF_H

#include "base/buffer.h"
#include "base/error.h"
#include "mines/replay.h"

/* The values of the Mode line, by enum foreign_mode. */
extern const char *const rawvf_mode_names[];

/* Whether the text has a line that only RAWVF would have, even if the rest is invalid. */
bool rawvf_recognise(const char *text);

/*
 * Fills an empty replay, which is to be freed even on failure. Errors are "NAME:LINE: message", as
 * are the replay's warnings of lines that are no event and of a header that the events contradict.
 */
bool rawvf_read(const char *text, const char *name, struct mines_replay *replay,
                struct error *error);

/* Appends a game whose mines are laid. RAWVF has only a covered start and the classic rules. */
void rawvf_write(const struct mines_replay *replay, struct buffer *out);

#endif
