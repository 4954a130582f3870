/* Boards and replays in every format that is known, ours and other programs'. */
#ifndef MINES_FORMAT_FORMATS_H
#define MINES_FORMAT_FORMATS_H

#include "base/error.h"
#include "base/language.h"
#include "mines/replay.h"

/* For help and errors. */
#define FORMATS_WRITTEN N_(".sweep, .rawvf, .evf, .mbf or .mine")

/*
 * Reads a file, going by its content where that tells the format and else by its extension.
 * Replaces `replay` only if all is valid; else the reason names the line or the byte. A file that
 * holds only a board gives a `bare` replay.
 */
bool formats_load(const char *path, struct mines_replay *replay, struct error *error);

/* The board of any such file as it was before the first move, for the caller to free. */
bool formats_load_board(const char *path, struct mines_position *board, struct error *error);

/* Whether the path's extension is one of those written; if not, the error lists them. */
bool formats_check_extension(const char *path, struct error *error);

/*
 * Writes the format that the extension names, whole or not at all; .mine and .mbf take the board
 * as it was at the start. Refuses what would not read back to the same board and result.
 */
bool formats_save(const struct mines_replay *replay, const char *path, struct error *error);

#endif
