/*
 * The .mine text: a line WIDTHxHEIGHTxMINES, then a line for each row, with 0-8 for an open cell,
 * H for a covered one, M (or ?) for a covered mine and F for a flag. Letters may be in either
 * case; blank lines, and blanks around a line, are skipped.
 */
#ifndef MINES_FORMAT_MINE_TEXT_H
#define MINES_FORMAT_MINE_TEXT_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"
#include "mines/game.h"
#include "mines/solver/sight.h"
#include "store/file/file.h"

/* Reads position after position, a line at a time. Start from { .name = ... }. */
struct mine_text {
    const char *name; /* for FILE:LINE in errors; borrowed */
    struct mines_size size;
    char *cells;                   /* for each cell, one of 0-8, H, M and F */
    int size_line;                 /* where the position began; 0 before the first */
    int row_lines[MINES_SIDE_MAX]; /* where each row was */
    int rows;                      /* how many have been read */
};

enum mine_text_status {
    MINE_TEXT_MORE,
    MINE_TEXT_COMPLETE, /* the position can be used until the next line is fed */
    MINE_TEXT_FAILED,
};

/* Takes the current line of `lines`. After a failure, all that is left to do is to free `text`. */
enum mine_text_status mine_text_feed(struct mine_text *text, const struct file_lines *lines,
                                     struct error *error);

/* To be called when the lines run out. Fails if they stopped within a position, or held none. */
bool mine_text_end(const struct mine_text *text, struct error *error);

void mine_text_free(struct mine_text *text);

/*
 * Reads the first board in a UTF-8 text, to be played. A flag stands on a mine, every mine must be
 * shown, and the open numbers must agree with them. What follows its last row is ignored, unless
 * that is one more row. On success the caller frees `position`.
 */
bool mine_text_parse(const char *name, const char *content, struct mines_position *position,
                     struct error *error);

/* Appends a laid position. The format has no wrong flags or question marks, so they are dropped. */
void mine_text_write(const struct mines_position *position, struct buffer *out);

/* What a player sees of a complete position, for the caller to free. */
struct sight sight_of_text(const struct mine_text *text);

#endif
