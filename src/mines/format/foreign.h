/* What the readers of other programs' files share. Their errors name no file or line. */
#ifndef MINES_FORMAT_FOREIGN_H
#define MINES_FORMAT_FOREIGN_H

#include "base/error.h"
#include "mines/format/bytes.h"
#include "mines/replay.h"

bool foreign_check_size(struct mines_size size, struct error *reason);

/* Starts the replay's session, under the classic rules, on a board that has all its mines. */
void foreign_start(struct mines_replay *replay, struct mines_position *board, bool marks);

/* How a list of mines gives the place of each, in two bytes. */
enum foreign_order { FOREIGN_COLUMN_ROW_FROM_0, FOREIGN_ROW_COLUMN_FROM_1 };

/* Checks the size, read at `size_at`, then reads a list of mines and starts the session. */
bool foreign_read_mines(struct bytes *in, struct mines_size size, size_t size_at,
                        enum foreign_order order, struct mines_replay *replay);

/*
 * Reads a date as seconds since 1970. The text is a count of seconds or of a finer unit, or a local
 * date and time that starts with its year or its day. 0 if it is none of these.
 */
int64_t foreign_date(const char *text);

#endif
