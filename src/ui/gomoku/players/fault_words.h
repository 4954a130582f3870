/* The sentence for what an outside engine did wrong. */
#ifndef UI_GOMOKU_PLAYERS_FAULT_WORDS_H
#define UI_GOMOKU_PLAYERS_FAULT_WORDS_H

#include "base/message.h"
#include "gomoku/gomocup/fault.h"

/* Empty for FAULT_NONE. */
struct message gomoku_fault_words(const struct gomocup_fault *fault);

#endif
