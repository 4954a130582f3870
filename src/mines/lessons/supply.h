/* Where drills come from: games generated for the purpose, and games that the player lost. */
#ifndef MINES_LESSONS_SUPPLY_H
#define MINES_LESSONS_SUPPLY_H

#include <stdatomic.h>

#include "mines/lessons/drill.h"
#include "mines/lessons/scores.h"

enum { SUPPLY_SIDE = 8 }; /* of a generated game's board */

/*
 * Makes a drill of any lesson but the tutorial, for the caller to free. The mixed drill chooses by
 * `scores`, and reads the history. False only if `cancel`, which may be NULL, was set.
 */
bool supply_drill(int lesson, const struct lesson_scores *scores, struct rng *rng,
                  const atomic_bool *cancel, struct drill *drill);

/*
 * Makes a drill, for the caller to free, of a lost game as it stood before its last move, turned or
 * mirrored at random. False unless a cell was provably safe then, and the board is of a usual size.
 */
bool supply_from_loss(const struct mines_session *lost, struct rng *rng, struct drill *drill);

#endif
