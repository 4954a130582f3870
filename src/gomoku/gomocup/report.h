/* What an engine says of its search: our brain's MESSAGE lines, and those of others. */
#ifndef GOMOKU_GOMOCUP_REPORT_H
#define GOMOKU_GOMOCUP_REPORT_H

#include "base/buffer.h"
#include "gomoku/engine/engine.h"

/* Reads "X,Y" at *text, and steps past it. */
bool gomocup_scan_point(const char **text, struct gomoku_point *point);

/* Appends a MESSAGE about a search that took `ms`. `rank` counts from 1, and 0 leaves it out. */
void gomocup_report_write(const struct engine_result *result, int rank, int64_t ms, bool with_line,
                          struct buffer *out);

/* Gathers the best moves of one search. Start from { 0 }. */
struct gomocup_reports {
    struct engine_ranking ranking; /* its lines are cut short at any move that is illegal */
    bool blocks;                   /* INFO PV blocks have come, so MESSAGE lines add nothing */
    int rank;                      /* of the block that is being read, from 0 */
    struct engine_result block;
};

/* Takes any line from an engine that is searching for `side`, and skips what it does not know. */
void gomocup_reports_read(struct gomocup_reports *reports, const char *line,
                          const struct gomoku_board *board, enum stone side);

#endif
