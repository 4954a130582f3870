/* AVF, Minesweeper Arbiter's replays. Nobody has described their checksum, so none is written. */
#ifndef MINES_FORMAT_AVF_H
#define MINES_FORMAT_AVF_H

#include "mines/format/bytes.h"
#include "mines/replay.h"

/* Fills an empty replay, which is to be freed even on failure. */
bool avf_read(struct bytes *in, struct mines_replay *replay);

#endif
