/*
 * The engine's side of the Gomocup protocol: lines in, lines out, and no input or output of its
 * own. Times are those of now_ms(). A line that is refused changes nothing.
 */
#ifndef GOMOKU_GOMOCUP_BRAIN_H
#define GOMOKU_GOMOCUP_BRAIN_H

#include "base/inbox.h"
#include "gomoku/gomocup/limits.h"

enum brain_state {
    BRAIN_LISTENING,
    BRAIN_LISTING,  /* between BOARD and DONE */
    BRAIN_SKIPPING, /* between a refused BOARD and DONE */
    BRAIN_TO_MOVE,  /* brain_move() must come before the next line */
    BRAIN_ENDED,
};

/* Start from { 0 }, and end with brain_free(). */
struct brain {
    enum brain_state state;
    struct gomoku_board board; /* of size 0 before START */
    enum stone own;
    struct gomoku_board listed; /* so far, with the brain's stones as black */
    bool move_after_list;
    struct gomocup_limits info;
    struct error ignored; /* the last invalid INFO, to be reported with the next move */
    int64_t asked_at, answered_at;
    struct engine *engine;
};

/* Takes one line, which came at `arrival`, and appends any reply. */
void brain_hear(struct brain *brain, const struct inbox_line *line, int64_t arrival,
                struct buffer *out);

/* Blocks while it thinks, then plays and appends the move. `cancel` may be NULL. */
void brain_move(struct brain *brain, const atomic_bool *cancel, struct buffer *out);

/* How many of the lines that wait behind a search would cut it short. Start from { 0 }. */
struct brain_backlog {
    int stops, ends;
};

/* `change` is 1 for a line that arrives, and -1 for one that is taken. */
void brain_backlog_count(struct brain_backlog *backlog, const struct inbox_line *line, int change);

void brain_free(struct brain *brain);

#endif
