/* MVF, the replays of Minesweeper Clone, from 0.75 to 2007. */
#ifndef MINES_FORMAT_MVF_H
#define MINES_FORMAT_MVF_H

#include "mines/format/bytes.h"
#include "mines/replay.h"

/* Fills an empty replay, which is to be freed even on failure. */
bool mvf_read(struct bytes *in, struct mines_replay *replay);

#endif
