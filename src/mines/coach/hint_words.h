/* The wording of hints. */
#ifndef MINES_COACH_HINT_WORDS_H
#define MINES_COACH_HINT_WORDS_H

#include "mines/coach/hint.h"
#include "mines/solver/logic.h"

/* Writes the nudge and the sentence of a hint. `known` has the mines that its proof took as known.
 */
void hint_words(struct hint *hint, const struct hint_question *question, const struct logic *known);

#endif
