/* What the readers and writers of other programs' files share. Errors name no file or line. */
#ifndef MINES_FORMAT_FOREIGN_H
#define MINES_FORMAT_FOREIGN_H

#include "base/error.h"
#include "mines/format/bytes.h"
#include "mines/format/mouse.h"
#include "mines/replay.h"

bool foreign_check_size(struct mines_size size, struct error *reason);

/* Starts the replay's session, under the classic rules, on a board that has all its mines. */
void foreign_start(struct mines_replay *replay, struct mines_position *board, bool marks);

/* How a list of mines gives the place of each, in two bytes. */
enum foreign_order {
    FOREIGN_COLUMN_ROW_FROM_0,
    FOREIGN_COLUMN_ROW_FROM_1,
    FOREIGN_ROW_COLUMN_FROM_1
};

/* Checks the size, read at `size_at`, then reads a list of mines and starts the session. */
bool foreign_read_mines(struct bytes *in, struct mines_size size, size_t size_at,
                        enum foreign_order order, struct mines_replay *replay);

/* Reads a byte each for the width and the height, two for the count of mines, then the mines. */
bool foreign_read_board(struct bytes *in, enum foreign_order order, struct mines_replay *replay);

/* Reads a name of `length` bytes, without the spaces that pad it, and makes it safe to print. */
void foreign_read_name(struct bytes *in, size_t length, char name[REPLAY_TEXT_SIZE]);

/* Plays the event that was read at `at`, unless reading has failed. */
bool foreign_feed(struct bytes *in, size_t at, struct mouse *mouse, struct mouse_event event);

/* What a file says of how a game was played. The values are those of EVF and RMV. */
enum foreign_mode {
    FOREIGN_CLASSIC = 0,
    FOREIGN_BOARD_KNOWN = 1,
    FOREIGN_CHEAT = 2,
    FOREIGN_NO_GUESS = 5,
};

/* The mode under which to export a game. Only a fair game is classic or no-guess. */
enum foreign_mode foreign_mode_of(const struct mines_session *session);

/* Notes the mode of a replay that has been started, so that it is kept in any conversion. */
void foreign_set_mode(struct mines_replay *replay, enum foreign_mode mode);

/* Notes the mode that EVF or RMV gives at `at`. Fails if that mode cannot be replayed. */
bool foreign_apply_mode(struct bytes *in, size_t at, int mode, struct mines_replay *replay);

/*
 * Reads a date as seconds since 1970. The text is a count of seconds or of a finer unit, or a local
 * date and time that starts with its year or its day. 0 if it is none of these.
 */
int64_t foreign_date(const char *text);

#endif
