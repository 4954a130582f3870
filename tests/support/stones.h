/* Gomoku games and positions written as names of points, such as "j10 k10 j11". */
#ifndef SUPPORT_STONES_H
#define SUPPORT_STONES_H

#include <stdint.h>

#include "gomoku/session.h"

/* Moves with which the side that starts makes five, and with which the other side does. */
#define FIRST_WINS "a1 a2 b1 b2 c1 c2 d1 d2 e1"
#define SECOND_WINS "a1 a2 b1 b2 c1 c2 d1 d2 g1 e2"

/* On 19x19, at strength 2. In the challenge, the handicap is one stone. */
struct gomoku_session stones_session(enum gomoku_mode mode, enum stone player);

/* A name that is not on the board, or a move that is refused, fails the test. */
struct gomoku_point stones_point(const struct gomoku_board *board, const char *name);
void stones_put(struct gomoku_session *session, enum stone stone, const char *names);

/* Makes the moves a second apart, the first at `now`. */
void stones_play(struct gomoku_session *session, const char *names, int64_t now);

/* The colour of a point in a pattern that can fill any board without making five. */
enum stone stones_drawn_pattern(struct gomoku_point point);

#endif
