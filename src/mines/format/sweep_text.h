/* Our own versioned text for a game of Minesweeper, finished or waiting to be resumed. */
#ifndef MINES_FORMAT_SWEEP_TEXT_H
#define MINES_FORMAT_SWEEP_TEXT_H

#include "base/buffer.h"
#include "base/error.h"
#include "mines/replay.h"

#define SWEEP_EXTENSION ".sweep"

/*
 * Version 2 adds the entries off-board, players, mercy, logic, day and interrupted, and
 * `unranked = table`. A game with none of them is written as 1, which 1.0.0 can open.
 */
enum { SWEEP_VERSION = 2 };

enum sweep_status {
    SWEEP_READ,
    SWEEP_FAILED, /* damaged, cut short or unreadable */
    SWEEP_NEWER,  /* a later version wrote it, so it must be left alone */
};

/* Whether the text starts like a .sweep file, valid or not. */
bool sweep_text_recognise(const char *text);

/* Appends all of the session's state; see mines_replay_of(). */
void sweep_text_write(const struct mines_replay *replay, struct buffer *out);

/*
 * Plays `text` move by move, and replaces `replay` only if all is valid; else the reason is
 * "NAME:LINE: message". The session comes back as it was written, ranked or not and paused or not,
 * but with its clock stopped until mines_session_resume() or the next move. Comments, from # to
 * the end of a line, may stand anywhere.
 */
enum sweep_status sweep_text_read(const char *text, const char *name, struct mines_replay *replay,
                                  struct error *error);

#endif
