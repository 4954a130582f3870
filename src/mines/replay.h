/* A game as a file holds it: the session, and who played it, with what and when. */
#ifndef MINES_REPLAY_H
#define MINES_REPLAY_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "mines/session.h"

enum {
    REPLAY_TEXT_SIZE = 160,      /* bytes for a name, with its NUL */
    REPLAY_FILE_MAX = 64 << 20,  /* bytes in a file of any format */
    REPLAY_EVENTS_MAX = 2000000, /* moves, or mouse events, in one */
    REPLAY_WARNINGS_MAX = 3,
};

/* In milliseconds: some thirty years. */
#define REPLAY_TIME_MAX INT64_C(999999999999)

/* Start from { 0 }. A replay that was read has been played to its last step, its clock stopped. */
struct mines_replay {
    struct mines_session session;
    bool bare;                      /* the file held a board, session.start, and no game */
    char player[REPLAY_TEXT_SIZE];  /* safe to print; "" if unknown */
    char program[REPLAY_TEXT_SIZE]; /* safe to print; "" if unknown */
    int64_t date;                   /* seconds since 1970; 0 if unknown */
    struct error warnings[REPLAY_WARNINGS_MAX]; /* doubts about the file, as "NAME:LINE: message" */
    int warning_count;
};

/*
 * A session of this program's, to be written or viewed, with its clock as it reads at `now`. It
 * borrows the session's memory: do not free it, nor use it once the session has changed.
 */
struct mines_replay mines_replay_of(const struct mines_session *session, int64_t now,
                                    const char *player, int64_t date);

/* Frees a replay that was read. Only its session owns memory, so that may be moved out instead. */
void mines_replay_free(struct mines_replay *replay);

/* Fails if memory is too short to record another step. A reader asks before each. */
bool mines_replay_check_step(const struct mines_session *session, struct error *reason);

/* Fails, as "PATH: reason", if memory is too short to view the replay and play on from its end. */
bool mines_replay_check_viewing(const struct mines_replay *replay, const char *path,
                                struct error *error);

/* The game's time in milliseconds. */
static inline int64_t mines_replay_time(const struct mines_replay *replay)
{
    return replay->session.watch.banked;
}

/* The token in files and in the output of `info`: "won", "lost" or "unfinished". */
const char *mines_replay_result(const struct mines_replay *replay);

#endif
