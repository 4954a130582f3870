/* EVF, Metasweeper's replays: versions 3 and 4, and an earlier one if it is laid out like 3. */
#ifndef MINES_FORMAT_EVF_H
#define MINES_FORMAT_EVF_H

#include "mines/format/bytes.h"
#include "mines/replay.h"

/* Fills an empty replay, which is to be freed even on failure. */
bool evf_read(struct bytes *in, struct mines_replay *replay);

#endif
