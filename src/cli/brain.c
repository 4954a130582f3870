/*
 * `sweepstone brain`: the Gomocup protocol on stdin and stdout. This thread reads; a job thinks,
 * and prints its own move so that no second thread has to be woken while the clock runs.
 */
#include "gomoku/gomocup/brain.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/channel.h"
#include "base/job.h"
#include "base/language.h"
#include "base/loop.h"
#include "base/stopwatch.h"
#include "cli/cli.h"

enum {
    END_GRACE_MS = 600,  /* for all the moves that a script asks for ahead of its END */
    LAST_MOVES_MS = 1000 /* for each of those that are owed when the input just ends */
};

struct link {
    struct brain brain; /* the job's, while that is busy */
    struct buffer out;  /* the job's too */
    int out_failure;    /* the errno of a write that failed, or 0; the job's too */
    struct channel input;
    struct brain_backlog backlog;
    struct job job;
    atomic_bool stop;
    atomic_bool mute; /* END came during a search, so nothing more is written */
    int64_t end_at;   /* when END came, or NEVER */
};

static void say(void *context, struct buffer *out)
{
    struct link *link = context;

    if (!atomic_load(&link->mute) && dprintf(STDOUT_FILENO, "%s", buffer_text(out)) < 0)
        link->out_failure = errno;
    buffer_clear(out);
}

static void think(void *data, const atomic_bool *cancel)
{
    struct link *link = data;

    (void)cancel; /* a cancelled job gives no result, but a stopped search must */
    brain_move(&link->brain, &link->stop, &link->out);
    say(link, &link->out);
}

static void arrived(void *context, const struct inbox_line *line)
{
    struct link *link = context;

    brain_backlog_count(&link->backlog, line, 1);
    if (link->backlog.ends > 0 && link->end_at == NEVER) {
        link->end_at = link->input.heard_at;
        atomic_store(&link->mute, job_busy(&link->job));
    }
}

/*
 * The time at which queued lines cut a search short. A script that comes all at once has
 * its requests answered before its END is obeyed, each in half of the grace that is left.
 * A search with a node limit outlasts the end of the input, so that a script
 * gives the same moves every time.
 */
static int64_t stop_time(const struct link *link, int64_t start, bool counted)
{
    if (link->backlog.stops > 0 || atomic_load(&link->mute))
        return start;
    if (link->end_at != NEVER)
        return (start + link->end_at + END_GRACE_MS) / 2;
    return link->input.ended && !counted ? start + LAST_MOVES_MS : NEVER;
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
        loop_wait(due ? NEVER : deadline);
    }
}

static void serve(struct link *link)
{
    struct inbox_line line;

    while (link->brain.state != BRAIN_ENDED && !atomic_load(&link->mute) && !link->out_failure) {
        if (link->brain.state == BRAIN_TO_MOVE) {
            make_move(link);
        } else if (channel_take(&link->input, &line)) {
            brain_backlog_count(&link->backlog, &line, -1);
            brain_hear(&link->brain, &line, link->input.heard_at, &link->out);
            say(link, &link->out);
        } else if (link->input.ended) {
            return;
        } else {
            loop_wait(NEVER);
        }
    }
}

enum cli_status cli_brain(const struct cli_request *request, struct settings *settings,
                          struct error *error)
{
    struct link link = { .input.inbox = { .arrived = arrived, .context = &link }, .end_at = NEVER };

    (void)request;
    (void)settings;
    link.brain.flush = say;
    link.brain.context = &link;
    channel_open(&link.input, STDIN_FILENO);
    serve(&link);

    const int failure = link.input.failure;
    job_close(&link.job);
    brain_free(&link.brain);
    channel_close(&link.input);
    buffer_free(&link.out);
    if (link.out_failure)
        error_set(error, _("cannot write the output: %s"), strerror(link.out_failure));
    else if (failure)
        error_set(error, _("cannot read the input: %s"), strerror(failure));
    return link.out_failure || failure ? STATUS_FAILED : STATUS_DONE;
}
