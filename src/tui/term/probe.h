/* Questions to the terminal about itself. The answers come back through the decoder. */
#ifndef TUI_TERM_PROBE_H
#define TUI_TERM_PROBE_H

#include <stdbool.h>

#include "tui/input/decoder.h"

enum probe_topic { PROBE_GROUND = 1 << 0, PROBE_CELL_SIZE = 1 << 1, PROBE_PICTURES = 1 << 2 };

/*
 * Queues a round of questions on `topics`. With no topics the round only shows
 * when the terminal has worked through all that came before it. Some terminals print a question
 * that they do not know, so after any topic the screen must be repainted.
 */
void probe_ask(struct answers *answers, unsigned topics);

/*
 * Whether lines and blocks are two cells wide, as on a terminal that is set up for East Asian text.
 * It draws one and asks where that left the cursor, and waits briefly; false if no answer comes.
 * Whatever is typed meanwhile goes to `decoder`. The screen must be repainted.
 */
bool probe_ambiguous_wide(struct decoder *decoder);

#endif
