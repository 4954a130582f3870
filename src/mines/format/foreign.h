/* What the readers of other programs' files have in common. Their errors are bare reasons. */
#ifndef MINES_FORMAT_FOREIGN_H
#define MINES_FORMAT_FOREIGN_H

#include "base/error.h"
#include "mines/format/bytes.h"
#include "mines/replay.h"

bool foreign_check_size(struct mines_size size, struct error *reason);

/* Starts the replay's session, under the classic rules, on a board that has all its mines. */
void foreign_start(struct mines_replay *replay, struct mines_position *board, bool marks);

/* How a list of mines gives each, in two bytes. */
enum foreign_order { COLUMN_ROW_FROM_0, ROW_COLUMN_FROM_1 };

/* Checks the size, which was read at `size_at`, reads such a list, and starts the session on it. */
bool foreign_read_mines(struct bytes *in, struct mines_size size, size_t size_at,
                        enum foreign_order order, struct mines_replay *replay);

/*
 * Seconds since 1970, from that count or a finer one, or from a local date and time that starts
 * with its year or its day. 0 if the text is none of these.
 */
int64_t foreign_date(const char *text);

#endif
