/* One line of a record as a game that can be played on, and such a game as a record. */
#ifndef GOMOKU_STUDY_LINE_H
#define GOMOKU_STUDY_LINE_H

#include "gomoku/study/tree.h"

/* Fills a record, to be freed, with the moves on the board, the names and the result. */
void gomoku_record_from_session(struct gomoku_record *record, const struct gomoku_session *session);

/*
 * The game from the root to `node`, marked `from_file`. It is the game that the record was made
 * from if the line is that game's; else one between two players, or with set-up stones one against
 * the computer. At the end of the main line it has the record's result. A forbidden last move is
 * left out, and Black forfeits. Fails for a line with a pass, or with set-up stones after the root.
 */
bool gomoku_record_to_session(const struct gomoku_record *record, int node,
                              struct gomoku_session *session, struct error *error);

/* Ends a game that is still in play with the result of `outcome`, if it has one. */
void tree_outcome_apply(struct tree_outcome outcome, struct gomoku_session *session);

#endif
