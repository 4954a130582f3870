/* RMV, Viennasweeper's replays: versions 1 and 2. */
#ifndef MINES_FORMAT_RMV_H
#define MINES_FORMAT_RMV_H

#include "mines/format/bytes.h"
#include "mines/replay.h"

/* Fills an empty replay, which is to be freed even on failure. */
bool rmv_read(struct bytes *in, struct mines_replay *replay);

#endif
