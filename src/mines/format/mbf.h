/* MBF, a bare layout: width, height, the count of mines in two bytes, then each mine's place. */
#ifndef MINES_FORMAT_MBF_H
#define MINES_FORMAT_MBF_H

#include "mines/format/bytes.h"
#include "mines/replay.h"

/* Fills an empty replay, which is to be freed even on failure. */
bool mbf_read(struct bytes *in, struct mines_replay *replay);

/* Whether the text starts with four pairs of hexadecimal digits between blanks. */
bool mbf_recognise_hex(const char *text);

/* Reads MBF that is written in hexadecimal. Errors are "NAME: reason". */
bool mbf_read_hex(const char *text, const char *name, struct mines_replay *replay,
                  struct error *error);

/* Appends the mines alone: the format has no open cells or flags. */
void mbf_write(const struct mines_replay *replay, struct buffer *out);

#endif
