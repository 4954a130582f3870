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

/* What the stones up to DONE are for. */
enum brain_list { LIST_FOR_MOVE, LIST_FOR_LATER, LIST_FOR_SWAP2 };

/* Start from { 0 }, and end with brain_free(). */
struct brain {
    enum brain_state state;
    struct gomoku_board board; /* of size 0 before START */
    enum stone own;
    struct gomoku_board listed; /* so far; outside Swap2, with the brain's stones as black */
    enum brain_list list;
    bool swap2; /* the move that is owed is a turn of Swap2 */
    int ranks;  /* or it is to follow a report of this many best moves */
    bool moved; /* it is the opponent's turn */
    struct gomocup_limits info;
    struct error ignored; /* the last invalid INFO, to be reported with the next move */
    int64_t asked_at, answered_at;
    struct engine *engine;
    /* May be NULL. Takes the lines that brain_move() has appended so far, while it thinks on. */
    void (*flush)(void *context, struct buffer *out);
    void *context;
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
