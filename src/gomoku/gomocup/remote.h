/*
 * An outside engine: its process, and the manager's side of the conversation. Nothing here waits
 * for it. It is started when needed, and again after it has failed.
 */
#ifndef GOMOKU_GOMOCUP_REMOTE_H
#define GOMOKU_GOMOCUP_REMOTE_H

#include "gomoku/gomocup/client.h"
#include "gomoku/gomocup/fault.h"

enum remote_question {
    REMOTE_MOVE,
    REMOTE_SWAP2, /* a turn of Swap2, after no moves, three or five */
    REMOTE_RANK,  /* the best moves, without end */
};

struct remote_request {
    enum remote_question question;
    struct gomocup_position position;
    int think_ms;
    struct gomoku_clock clock;
    int64_t time_left; /* on that clock, if there is one */
    int ranks;
};

enum remote_status {
    REMOTE_IDLE, /* nothing has been asked */
    REMOTE_WAITING,
    REMOTE_ANSWERED,
    REMOTE_UNABLE, /* it does not know the question, or the protocol cannot put it */
    REMOTE_FAILED,
};

struct remote_answer {
    struct swap2_turn turn; /* legal; outside Swap2 it is one stone */
    struct gomocup_fault fault;
};

struct remote;

/* `command` is copied. */
struct remote *remote_new(const char *command);

/* Takes NULL too. */
void remote_free(struct remote *remote);

/* Starts the engine ahead of its first question, if it is not running. A failure waits for that. */
void remote_prepare(struct remote *remote, const struct gomoku_board *board);

/* Replaces any earlier question. */
void remote_ask(struct remote *remote, const struct remote_request *request);
void remote_drop(struct remote *remote);

/* Asks for the answer now. An engine that does not know YXSTOP takes its time. */
void remote_hurry(struct remote *remote);

/* Call whenever the loop wakes, and by remote_deadline(). An outcome is given once. */
enum remote_status remote_poll(struct remote *remote, struct remote_answer *answer);
int64_t remote_deadline(const struct remote *remote);

/* What the engine calls itself; "" until it has said. */
const char *remote_name(const struct remote *remote);

/* What the engine has reported about the last question. */
const struct engine_ranking *remote_ranking(const struct remote *remote);

#endif
