/*
 * `sweepstone brain`: the Gomocup protocol on stdin and stdout. This thread reads; a job thinks,
 * and prints its own move so that no second thread has to be woken while the clock runs.
 */
#include "gomoku/gomocup/brain.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/job.h"
#include "base/loop.h"
#include "base/stopwatch.h"
#include "cli/cli.h"

enum {
    READ_BYTES = 16384,
    END_GRACE_MS = 600,  /* for all the moves that are owed when END comes */
    LAST_MOVES_MS = 1000 /* for each of those that are owed when the input just ends */
};

struct link {
    struct brain brain; /* the job's, while that is busy */
    struct buffer out;  /* likewise */
    struct inbox inbox;
    struct job job;
    atomic_bool stop;
    int64_t heard_at; /* when bytes last came */
    int64_t end_at;   /* when END came, or NEVER */
    bool closed;      /* no more bytes will */
    int failure;      /* the errno of a read that failed */
};

static void say(struct buffer *out)
{
    fputs(buffer_text(out), stdout);
    fflush(stdout);
    buffer_clear(out);
}

static void think(void *data, const atomic_bool *cancel)
{
    struct link *link = data;

    (void)cancel; /* a cancelled job gives no result, but a stopped search must */
    brain_move(&link->brain, &link->stop, &link->out);
    say(&link->out);
}

static void receive(void *context, int events)
{
    struct link *link = context;
    char bytes[READ_BYTES];
    const ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);

    (void)events;
    if (count < 0 && (errno == EINTR || errno == EAGAIN))
        return;
    link->failure = count < 0 ? errno : 0;
    link->closed = count <= 0;
    link->heard_at = now_ms();
    if (link->closed)
        inbox_add(&link->inbox, "\n", 1);
    else
        inbox_add(&link->inbox, bytes, (size_t)count);
    if (link->inbox.ends > 0)
        link->end_at = sooner(link->end_at, link->heard_at);
}

/* Returns when there are bytes, when the job has finished, or at the deadline. */
static void wait_until(struct link *link, int64_t deadline)
{
    if (!link->closed && !inbox_full(&link->inbox))
        loop_watch(STDIN_FILENO, POLLIN, receive, link);
    loop_wait(deadline);
    loop_unwatch(STDIN_FILENO);
}

/*
 * The time at which queued lines cut a search short. After END each search may have half of the
 * grace that is left. A search with a node limit outlasts the end of the input, so that a script
 * gives the same moves every time.
 */
static int64_t stop_time(const struct link *link, int64_t start, bool counted)
{
    if (link->inbox.stops > 0)
        return start;
    if (link->end_at != NEVER)
        return (start + link->end_at + END_GRACE_MS) / 2;
    return link->closed && !counted ? start + LAST_MOVES_MS : NEVER;
}

static void make_move(struct link *link)
{
    const int64_t start = now_ms();
    const bool counted = link->brain.info.values[INFO_MAX_NODE] > 0;

    atomic_store(&link->stop, stop_time(link, start, counted) <= start);
    job_start(&link->job, (struct task){ link, think, NULL });
    while (!job_take(&link->job)) {
        const int64_t deadline = stop_time(link, start, counted);
        const bool due = now_ms() >= deadline;

        if (due)
            atomic_store(&link->stop, true);
        wait_until(link, due ? NEVER : deadline);
    }
}

static void serve(struct link *link)
{
    struct inbox_line line;

    while (link->brain.state != BRAIN_ENDED && !ferror(stdout)) {
        if (link->brain.state == BRAIN_TO_MOVE) {
            make_move(link);
        } else if (inbox_take(&link->inbox, &line)) {
            brain_hear(&link->brain, &line, link->heard_at, &link->out);
            say(&link->out);
        } else if (link->closed) {
            return;
        } else {
            wait_until(link, NEVER);
        }
    }
}

enum cli_status cli_brain(const struct cli_request *request, struct settings *settings,
                          struct error *error)
{
    struct link link = { .end_at = NEVER };

    (void)request;
    (void)settings;
    serve(&link);
    job_close(&link.job);
    brain_free(&link.brain);
    inbox_free(&link.inbox);
    buffer_free(&link.out);
    if (!link.failure)
        return STATUS_DONE;
    error_set(error, "cannot read the input: %s", strerror(link.failure));
    return STATUS_FAILED;
}
