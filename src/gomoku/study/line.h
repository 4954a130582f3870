/* One line of a record as a game that can be played on, and such a game as a record. */
#ifndef GOMOKU_STUDY_LINE_H
#define GOMOKU_STUDY_LINE_H

#include "gomoku/study/tree.h"

/* The moves that lead to a node. */
struct tree_line {
    enum stone first;
    int count;
    struct gomoku_point points[GOMOKU_POINTS_MAX];
};

/* Fails unless the colours alternate from the root on, with no pass and no later set-up stones. */
bool tree_line_to(const struct gomoku_record *record, int node, struct tree_line *line,
                  struct error *error);

/* Fills a record, to be freed, with the moves on the board, the names and the result. */
void gomoku_record_from_session(struct gomoku_record *record, const struct gomoku_session *session);

/*
 * The game from the root to `node`, marked `from_file`. It is the game that the record was made
 * from if the line is that game's; else one between two players, or with set-up stones one against
 * the computer. At the end of the main line it has the record's result. A forbidden last move is
 * left out, and Black forfeits. Fails where tree_line_to() does.
 */
bool gomoku_record_to_session(const struct gomoku_record *record, int node,
                              struct gomoku_session *session, struct error *error);

#endif
