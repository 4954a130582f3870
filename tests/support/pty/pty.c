/* The driver's life cycle, and its waiting. */
#include "support/pty/pty.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/stopwatch.h"
#include "support/fixture/home.h"
#include "support/pty/pty_private.h"
#include "support/pty/run.h"
#include "support/test.h"

enum {
    PATIENCE_MS = 15000, /* for a crowded machine; only a failing test waits so long */
    RECHECK_MS = 2,      /* for conditions that no output announces */
};

static struct pty *open_ptys;

struct pty *pty_start(struct pty_options options)
{
    struct pty *pty = memory_alloc(1, sizeof *pty);

    options.width = options.width ? options.width : 80;
    options.height = options.height ? options.height : 24;
    home_path(""); /* makes sure of a home */
    pty->x10 = options.x10;
    pty->answer = options.answer ? options.answer : "\033[?62;22c";
    pty_screen_open(pty, options.width, options.height);
    child_start(&pty->job, &options);
    pty->next = open_ptys;
    open_ptys = pty;
    return pty;
}

static void take_output(struct pty *pty)
{
    char bytes[4096];

    for (ssize_t length; (length = read(pty->job.master, bytes, sizeof bytes)) > 0;)
        pty_screen_take(pty, bytes, (size_t)length);
}

/* Output is read after the report, so that all that came before a stop or an exit is in. */
static void pump(struct pty *pty, int timeout)
{
    struct pollfd watched[] = {
        { .fd = pty->job.ended ? -1 : pty->job.reports, .events = POLLIN },
        { .fd = pty->stalled ? -1 : pty->job.master, .events = POLLIN },
    };

    if (poll(watched, COUNT_OF(watched), timeout) <= 0)
        return;
    if (watched[0].revents)
        child_take_report(&pty->job);
    if (!pty->stalled)
        take_output(pty);
}

static bool comes_true(struct pty *pty, pty_condition *holds, const void *context)
{
    const int64_t limit = now_ms() + PATIENCE_MS;

    for (pump(pty, 0); !holds(pty, context); pump(pty, RECHECK_MS))
        if (pty->job.ended || now_ms() > limit)
            return false;
    return true;
}

void pty_wait_until(struct pty *pty, pty_condition *holds, const void *context, const char *what)
{
    if (comes_true(pty, holds, context))
        return;
    fflush(stdout);
    fputs(pty_screen(pty), stderr);
    if (pty->job.ended) {
        pty->exit_seen = true;
        print_error("The game has ended with status %d.\n", run_status(pty->job.wait_status));
    }
    fail_msg("gave up waiting for %s", what);
}

static bool shows(struct pty *pty, const void *text)
{
    return pty_find(pty, text, NULL);
}

static bool lacks(struct pty *pty, const void *text)
{
    return !pty_find(pty, text, NULL);
}

void pty_wait_text(struct pty *pty, const char *text)
{
    char what[256];

    snprintf(what, sizeof what, "\"%s\"", text);
    pty_wait_until(pty, shows, text, what);
}

void pty_wait_gone(struct pty *pty, const char *text)
{
    char what[256];

    snprintf(what, sizeof what, "\"%s\" to go", text);
    pty_wait_until(pty, lacks, text, what);
}

static bool has_cursor_at(struct pty *pty, const void *context)
{
    const struct pty_point *wanted = context, cursor = pty_cursor(pty);

    return cursor.x == wanted->x && cursor.y == wanted->y;
}

void pty_wait_cursor(struct pty *pty, int x, int y)
{
    pty_wait_until(pty, has_cursor_at, &(struct pty_point){ x, y }, "the cursor");
}

struct mode_state {
    int mode;
    bool on;
};

static bool has_mode(struct pty *pty, const void *context)
{
    const struct mode_state *wanted = context;

    return pty_mode(pty, wanted->mode) == wanted->on;
}

void pty_wait_mode(struct pty *pty, int mode, bool on)
{
    char what[64];

    snprintf(what, sizeof what, "mode %d to be %s", mode, on ? "set" : "reset");
    pty_wait_until(pty, has_mode, &(struct mode_state){ mode, on }, what);
}

static bool has_read_all(struct pty *pty, const void *context)
{
    (void)context;
    return pty->job.ended ||
           poll(&(struct pollfd){ .fd = pty->job.slave, .events = POLLIN }, 1, 0) == 0;
}

void pty_wait_read(struct pty *pty)
{
    pty_wait_until(pty, has_read_all, NULL, "the game to read its input");
}

static bool has_written(struct pty *pty, const void *count)
{
    return pty->output.length > *(const size_t *)count;
}

void pty_wait_output(struct pty *pty, size_t count)
{
    pty_wait_until(pty, has_written, &count, "output");
}

static bool is_set(struct pty *pty, const void *flag)
{
    (void)pty;
    return *(const bool *)flag;
}

void pty_wait_stopped(struct pty *pty)
{
    pty_wait_until(pty, is_set, &pty->job.stopped, "the game to stop");
}

int pty_wait_exit(struct pty *pty)
{
    pty_wait_until(pty, is_set, &pty->job.ended, "the game to end");
    pty->exit_seen = true;
    return run_status(pty->job.wait_status);
}

void pty_pass_time(struct pty *pty, int ms)
{
    const int64_t end = now_ms() + ms;

    for (int64_t left = ms; left > 0; left = end - now_ms())
        pump(pty, (int)left);
}

static bool has_room(struct pty *pty, const void *context)
{
    (void)context;
    return poll(&(struct pollfd){ .fd = pty->job.master, .events = POLLOUT }, 1, 0) > 0;
}

void pty_send_bytes(struct pty *pty, const void *bytes, size_t length)
{
    if (pty->batch) {
        buffer_add(pty->batch, bytes, length);
        return;
    }
    for (size_t sent = 0; sent < length;) {
        const ssize_t written = write(pty->job.master, (const char *)bytes + sent, length - sent);

        assert_true(written >= 0 || errno == EAGAIN);
        if (written > 0)
            sent += (size_t)written;
        else
            pty_wait_until(pty, has_room, NULL, "room for more input");
    }
}

pid_t pty_pid(const struct pty *pty)
{
    return pty->job.game;
}

bool pty_has_ended(const struct pty *pty)
{
    return pty->job.ended;
}

void pty_signal(struct pty *pty, int number)
{
    assert_false(pty->job.ended);
    pty->job.stopped &= number != SIGCONT;
    assert_int_equal(kill(pty->job.game, number), 0);
}

void pty_resize(struct pty *pty, int width, int height)
{
    pump(pty, 0);
    pty_screen_resize(pty, width, height);
    child_resize(&pty->job, width, height);
}

void pty_hang_up(struct pty *pty)
{
    child_hang_up(&pty->job);
}

void pty_stall(struct pty *pty, bool stalled)
{
    pty->stalled = stalled;
}

void pty_foreground(struct pty *pty)
{
    child_foreground(&pty->job);
}

struct termios pty_termios(const struct pty *pty)
{
    struct termios line;

    assert_int_equal(tcgetattr(pty->job.slave, &line), 0);
    return line;
}

bool pty_line_is_as_found(const struct pty *pty)
{
    const struct termios line = pty_termios(pty), *found = &pty->job.found;

    return line.c_iflag == found->c_iflag && line.c_oflag == found->c_oflag &&
           line.c_cflag == found->c_cflag && line.c_lflag == found->c_lflag &&
           memcmp(line.c_cc, found->c_cc, sizeof line.c_cc) == 0;
}

/* False if the game crashed or hung, and the test had not seen it. */
static bool close_quietly(struct pty *pty)
{
    if (!pty->job.ended) {
        kill(pty->job.game, SIGTERM);
        kill(pty->job.game, SIGCONT);
    }

    const bool ended = comes_true(pty, is_set, &pty->job.ended);
    const int status = pty->job.wait_status;
    const bool clean = ended && (pty->exit_seen || status == 0 ||
                                 (WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM));
    if (!clean)
        fprintf(stderr, "%sThe game ended badly, or not at all: wait status %#x.\n",
                pty_screen(pty), (unsigned)status);

    struct pty **link = &open_ptys;
    while (*link != pty)
        link = &(*link)->next;
    *link = pty->next;
    child_close(&pty->job);
    pty_screen_close(pty);
    free(pty);
    return clean;
}

void pty_close(struct pty *pty)
{
    assert_true(close_quietly(pty));
}

bool pty_close_all(void)
{
    bool clean = true;

    while (open_ptys)
        clean &= close_quietly(open_ptys);
    return clean;
}

int pty_teardown(void **state)
{
    const bool clean = pty_close_all();

    home_teardown(state);
    return clean ? 0 : -1;
}
