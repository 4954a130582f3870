#include "tui/term/output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/job.h"
#include "base/loop.h"
#include "base/stopwatch.h"

/* Linux's number for it, which its headers show only to GNU programs. */
#if defined(__linux__) && !defined(F_SETPIPE_SZ)
#define F_SETPIPE_SZ 1031
#endif

enum {
    CELL_BYTES_MAX = 48, /* a move of the cursor, a reset, two colours, styles and a character */
    PIPE_WANTED = 1 << 20,
    FORCE_MS = 300,
    SLOW_LAG_MS = 150,      /* a line that is behind for this long is slow, */
    SLOW_MEMORY_MS = 30000, /* and is taken to be for this long afterwards */
};

static int tty = -1, tty_flags;
static int curses_pipe[2] = { -1, -1 };
static int pipe_bytes = PIPE_BUF; /* what the pipe is sure to hold */
static struct buffer queue;
static size_t sent; /* bytes at the front of the queue */
static bool behind, muted;
static int64_t behind_since, slow_until;

/* Empties the pipe during a frame that may not fit in it. */
static struct job collector = { .awaited = true };

int output_open(void)
{
    struct termios line;

    tty = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    if (tty < 0 || pipe(curses_pipe) != 0)
        return -1;
    tty_flags = fcntl(tty, F_GETFL);
    if (tcgetattr(tty, &line) == 0 && cfgetospeed(&line) > B0 && cfgetospeed(&line) < B38400)
        slow_until = NEVER;
    fcntl(curses_pipe[0], F_SETFL, O_NONBLOCK);
    fcntl(curses_pipe[0], F_SETFD, FD_CLOEXEC);
#ifdef F_SETPIPE_SZ
    if (fcntl(curses_pipe[1], F_SETPIPE_SZ, PIPE_WANTED) >= 0)
        pipe_bytes = PIPE_WANTED / 4 * 3; /* since pages are not always filled */
#endif
    return tty;
}

void output_divert(void)
{
    dup2(curses_pipe[1], STDOUT_FILENO);
    close(curses_pipe[1]);
}

void output_close(void)
{
    job_close(&collector);
    dup2(tty, STDOUT_FILENO);
    buffer_free(&queue);
}

void output_add(const void *bytes, size_t length)
{
    if (!muted)
        buffer_add(&queue, bytes, length);
}

void output_add_text(const char *text)
{
    output_add(text, strlen(text));
}

static void collect(struct buffer *text)
{
    char bytes[4096];
    ssize_t length;

    do {
        length = read(curses_pipe[0], bytes, sizeof bytes);
        buffer_add(text, bytes, length > 0 ? (size_t)length : 0);
    } while (length == (ssize_t)sizeof bytes);
}

struct capture {
    struct buffer *text;
    atomic_bool drawn;
};

/* Runs until the frame is drawn. The byte that wakes it then is a NUL, which is dropped. */
static void collect_frame(void *data, const atomic_bool *cancel)
{
    struct capture *capture = data;

    (void)cancel;
    while (!atomic_load(&capture->drawn) &&
           poll(&(struct pollfd){ curses_pipe[0], POLLIN, 0 }, 1, -1) >= 0)
        collect(capture->text);
}

void output_capture(void (*draw)(void *context), void *context, int cells, struct buffer *text)
{
    const bool fits = cells <= pipe_bytes / CELL_BYTES_MAX;
    struct capture capture = { text, false };

    if (!fits)
        job_start(&collector, (struct task){ &capture, collect_frame, NULL });
    draw(context);
    atomic_store(&capture.drawn, true);
    if (!fits && write(STDOUT_FILENO, "", 1) == 1 && job_wait(&collector, NEVER))
        job_take(&collector);
    collect(text);
    if (!fits && text->length > 0 && text->data[text->length - 1] == '\0')
        text->length--;
}

/* The flag is shared with the user's shell, so it is set only for the moment of the write. */
static size_t write_some(const char *bytes, size_t length)
{
    fcntl(tty, F_SETFL, tty_flags | O_NONBLOCK);

    const ssize_t written = write(tty, bytes, length);
    const bool gone = written < 0 && errno != EAGAIN && errno != EINTR;

    fcntl(tty, F_SETFL, tty_flags);
    return gone ? length : written > 0 ? (size_t)written : 0;
}

static void writable(void *context, int events)
{
    (void)context;
    (void)events;
    output_flush();
}

void output_flush(void)
{
    if (sent < queue.length)
        sent += write_some(queue.data + sent, queue.length - sent);
    if (!behind)
        behind_since = now_ms();
    else if (now_ms() - behind_since > SLOW_LAG_MS && slow_until != NEVER)
        slow_until = now_ms() + SLOW_MEMORY_MS;
    behind = sent < queue.length;
    if (behind)
        loop_watch(tty, POLLOUT, writable, NULL);
    else
        output_discard(false);
}

bool output_behind(void)
{
    return behind;
}

bool output_slow(void)
{
    return now_ms() < slow_until;
}

void output_discard(bool for_good)
{
    loop_unwatch(tty);
    buffer_clear(&queue);
    sent = 0;
    behind = false;
    muted |= for_good;
}

static bool write_soon(const char *text)
{
    const int64_t deadline = now_ms() + FORCE_MS;

    while (*(text += write_some(text, strlen(text))) && now_ms() < deadline)
        poll(&(struct pollfd){ tty, POLLOUT, 0 }, 1, FORCE_MS);
    return !*text;
}

void output_force(const char *text)
{
    if (!muted && !write_soon(text)) {
        tcflush(tty, TCOFLUSH);
        write_soon(text);
    }
}
