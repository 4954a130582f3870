/* EVF, Metasweeper's replays: versions 0 to 4 are read, and 4 is written. */
#ifndef MINES_FORMAT_EVF_H
#define MINES_FORMAT_EVF_H

#include "mines/format/bytes.h"
#include "mines/replay.h"

#define EVF_TIME_MAX UINT32_MAX /* in milliseconds */

/* Fills an empty replay, which is to be freed even on failure. */
bool evf_read(struct bytes *in, struct mines_replay *replay);

/* Appends a game whose mines are laid. EVF has a covered start, classic rules and no marks. */
void evf_write(const struct mines_replay *replay, struct buffer *out);

#endif
