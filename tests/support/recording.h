/* Games of Minesweeper played at random, for the tests of the formats that hold them. */
#ifndef SUPPORT_RECORDING_H
#define SUPPORT_RECORDING_H

#include "mines/replay.h"

/* Makes up to `moves` moves of every kind, most of them sound, and returns the time afterwards. */
int64_t recording_play(struct mines_session *session, struct rng *rng, int moves, int64_t now);

/* Asserts the same start, steps, board and time. */
void recording_assert_same(const struct mines_session *a, const struct mines_session *b);

#endif
