/* The referee deals a round, and gives out its wins. */
#ifndef TABLE_ROUND_H
#define TABLE_ROUND_H

#include "table/seats.h"

/* `leader` has Black in Gomoku, and is the host in Minesweeper. */
void round_begin(struct seats *seats, int leader, int64_t now);

/* Does nothing if the round has been scored already. */
void round_score(struct seats *seats);

#endif
