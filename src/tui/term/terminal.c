#include "tui/term/terminal.h"

#include <curses.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/language.h"
#include "base/loop.h"
#include "base/policy.h"
#include "base/stopwatch.h"
#include "tui/input/decoder.h"
#include "tui/term/locale.h"
#include "tui/term/output.h"
#include "tui/term/probe.h"
#include "tui/term/signals.h"
#include "tui/term/terminfo.h"
#include "tui/term/tty_modes.h"

enum {
    FLOOD_BYTES = 1024,
    UNCONFIRMED_BYTES_MAX = 16384,
    SURE_BYTES_PER_MS = 2, /* any line is taken to carry these, so an idle clock asks nothing */
    ANSWER_MS = 3000,      /* an answer that has not come by then is given up */
    LAST_ANSWER_MS = 600,  /* the longest that leaving waits for one */
    FAR_MS = 150,          /* a first answer that takes longer shows a slow line */
    CELL_SIDE_MIN = 4,     /* pixels; a size outside this range is not believed */
    CELL_SIDE_MAX = 200,
    SIXEL_COLOURS_MIN = 256,
};

static struct {
    bool open;
    bool unicode;
    bool width_unknown; /* that of lines and blocks, which may rule Unicode out */
    bool gone;          /* hung up, or given up to another job for good */
    bool stale;         /* its size and contents may have changed while the program was stopped */
    bool suspend_typed; /* and not yet reported */
    bool stop_job;      /* the suspension in hand was typed, so it is for the whole job */
    bool flooded;       /* the last read was a large one, so more input is probably on its way */
    int tty;
    struct winsize size;
    unsigned asked;      /* the topics so far */
    int64_t asked_at;    /* of the last round */
    bool far;            /* the first answer was long in coming */
    int64_t unconfirmed; /* bytes of frames since the last round, that may be on their way */
    int64_t sent_at;     /* of the last frame */
    bool confirming;     /* the last round was for those, so frames wait for it */
    cc_t suspend_key;
    struct sigaction own_interrupt, own_stop; /* set aside while the terminal is lent */
    struct decoder decoder;
} terminal;

static bool read_size(struct winsize *size)
{
    return ioctl(terminal.tty, TIOCGWINSZ, size) == 0 && size->ws_row > 0 && size->ws_col > 0;
}

/* The terminal may have cut or rewrapped its lines, even if it is back at its old size. */
static void follow_size(void)
{
    if (read_size(&terminal.size))
        resize_term(terminal.size.ws_row, terminal.size.ws_col);
    clearok(curscr, TRUE);

    /* The font may have been zoomed: ask again, and meanwhile prefer the kernel's pixel size. */
    if (terminal.decoder.answers.answering)
        terminal.asked &= ~(unsigned)PROBE_CELL_SIZE;
    if (terminal.size.ws_xpixel)
        terminal.decoder.answers.cell_width = 0;
}

/* A background job stays stopped until it is brought forward. False if it is to end instead. */
static bool await_foreground(void)
{
    for (;;) {
        const pid_t owner = tcgetpgrp(STDIN_FILENO);

        if (owner <= 0 || owner == getpgrp())
            return true;
        if (signals_quitting() || !signals_stop(SIGTTOU, true))
            return false;
    }
}

/*
 * Until it has been ended once, ncurses flushes at every move of the cursor, and a frame takes
 * dozens of writes. So it is ended and resumed before the first frame, and before colour is
 * started, or it would reset the terminal's palette. Resuming measures stdout, hence the resize.
 */
static void make_curses_buffer(void *context)
{
    const int lines = LINES, columns = COLS;

    (void)context;
    endwin();
    doupdate();
    if (LINES != lines || COLS != columns)
        resize_term(lines, columns);
    clearok(curscr, TRUE);
}

static bool start_curses(struct error *error)
{
    struct termios found;
    struct buffer unsent = { 0 };

    terminal.tty = output_open();
    if (read_size(&terminal.size)) { /* curses would believe these rather than the terminal */
        unsetenv("LINES");
        unsetenv("COLUMNS");
    }

    if (terminal.tty < 0 || tcgetattr(terminal.tty, &found) != 0)
        return error_set(error, _("cannot use the terminal: %s"), strerror(errno));
    if (!terminfo_start())
        return error_set(error, _("terminfo describes neither this terminal nor xterm: "
                                  "check TERM, or install ncurses' terminal descriptions"));
    typeahead(-1);
    terminal.suspend_key = found.c_cc[VSUSP];
    terminfo_teach_keys(&terminal.decoder);
    tty_modes_init(terminal.tty, &found);
    output_divert();
    output_capture(make_curses_buffer, NULL, 0, &unsent);
    buffer_free(&unsent);
    wresize(stdscr, 1, 1); /* everything is drawn on panels, which can have its memory */
    tty_modes_enter();
    return true;
}

bool terminal_present(struct error *error)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return error_set(error, "%s",
                         isatty(STDIN_FILENO)
                             ? _("the game needs a terminal, and standard output is not one")
                             : _("the game needs a terminal, and standard input is not one"));
    return true;
}

bool terminal_open(struct error *error)
{
    sigset_t all, before;

    if (!terminal_present(error))
        return false;
    if (!loop_open())
        return error_set(error, _("cannot make a pipe: %s"), strerror(errno));

    /* Curses installs its own handlers only where it finds none, so ours go first. */
    signals_install(tty_modes_leave);
    if (!await_foreground()) {
        signals_finish();
        return error_set(error, _("the game needs a terminal, and cannot run in the background"));
    }

    /* Block signals until the handlers know how to restore the terminal. */
    const bool utf8 = locale_init();
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    terminal.open = start_curses(error);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (!terminal.open)
        return false;

    terminal.unicode = utf8 && !terminfo_is_console();
    terminal.width_unknown = terminal.unicode && locale_is_east_asian() && terminfo_is_ansi();
    return true;
}

static void read_input(void *context, int events);

/* An answer that came after the program had left would be typed at the user's shell. */
static void await_answers(void)
{
    const int64_t deadline = sooner(terminal.asked_at + ANSWER_MS, now_ms() + LAST_ANSWER_MS);
    bool heard;

    loop_watch(STDIN_FILENO, POLLIN, read_input, &heard);
    while (terminal.decoder.answers.rounds_open > 0 && !terminal.gone && now_ms() < deadline)
        loop_wait(deadline);
    loop_unwatch(STDIN_FILENO);
}

static void release(void)
{
    await_answers();
    output_discard(false);
    tty_modes_leave();
}

/* Takes the terminal back after a stop. If another job keeps it, nothing more is sent. */
static void retake(void)
{
    if (await_foreground()) {
        tty_modes_enter();
        terminal.stale = true;
        return;
    }
    output_discard(true);
    signal(SIGTTOU, SIG_IGN);
    terminal.gone = true;
}

void terminal_close(void)
{
    if (!terminal.open)
        return;
    terminal.open = false;
    release();
    output_close();
    decoder_free(&terminal.decoder);
}

void terminal_suspend(void)
{
    release();
    signals_stop(SIGTSTP, terminal.stop_job);
    terminal.stop_job = false;
    retake();
    if (!terminal.gone)
        follow_size();
}

/* A handler rather than SIG_IGN, which the borrower would inherit. */
static void overlook(int number)
{
    (void)number;
}

void terminal_lend(void)
{
    release();
    sigaction(SIGINT, &(struct sigaction){ .sa_handler = overlook }, &terminal.own_interrupt);
    sigaction(SIGTSTP, &(struct sigaction){ .sa_handler = SIG_DFL }, &terminal.own_stop);
}

void terminal_reclaim(void)
{
    sigaction(SIGINT, &terminal.own_interrupt, NULL);
    sigaction(SIGTSTP, &terminal.own_stop, NULL);
    retake();
    if (!terminal.gone)
        follow_size();
}

bool terminal_unicode(void)
{
    if (terminal.width_unknown) {
        terminal.width_unknown = false;
        terminal.unicode = !probe_ambiguous_wide(&terminal.decoder);
    }
    return terminal.unicode;
}

static void ask(unsigned topics)
{
    probe_ask(&terminal.decoder.answers, topics);
    terminal.asked |= topics;
    terminal.asked_at = now_ms();
    terminal.unconfirmed = 0;
    terminal.confirming = !topics;
    if (topics)
        clearok(curscr, TRUE);
}

static bool is_cell_side(int pixels)
{
    return pixels >= CELL_SIDE_MIN && pixels <= CELL_SIDE_MAX;
}

struct terminal_traits terminal_traits(unsigned topics)
{
    const struct answers *answers = &terminal.decoder.answers;
    const struct winsize *size = &terminal.size;
    const bool direct = answers->answering && !terminfo_is_multiplexer();
    struct terminal_traits traits = {
        .sixel = direct && answers->sixel &&
                 (!answers->sixel_colours || answers->sixel_colours >= SIXEL_COLOURS_MIN),
        .kitty = direct && answers->kitty,
        .cell_width = answers->cell_width,
        .cell_height = answers->cell_height,
        .ground = answers->ground,
        .slow = (terminal.far && answers->answering) || output_slow(),
    };

    if (topics & ~terminal.asked && terminfo_is_ansi() && !terminfo_is_console())
        ask(topics & ~terminal.asked);
    if (!traits.cell_width && size->ws_col && size->ws_row) { /* these count the border too */
        traits.cell_width = size->ws_xpixel / size->ws_col;
        traits.cell_height = size->ws_ypixel / size->ws_row;
    }
    if (!is_cell_side(traits.cell_width) || !is_cell_side(traits.cell_height))
        traits.cell_width = traits.cell_height = 0;
    return traits;
}

void terminal_send(const struct buffer *frame)
{
    const struct answers *answers = &terminal.decoder.answers;
    const int64_t now = now_ms(), carried = (now - terminal.sent_at) * SURE_BYTES_PER_MS;

    output_add(buffer_text(frame), frame->length);
    terminal.unconfirmed -= carried < terminal.unconfirmed ? carried : terminal.unconfirmed;
    terminal.unconfirmed += (int64_t)frame->length;
    terminal.sent_at = now;
    if (terminal.unconfirmed > UNCONFIRMED_BYTES_MAX && answers->answering && !answers->rounds_open)
        ask(0);
    output_flush();
}

int64_t terminal_busy_until(void)
{
    const int64_t given_up = terminal.asked_at + ANSWER_MS;

    if (output_behind())
        return NEVER;
    return terminal.confirming && terminal.decoder.answers.rounds_open && now_ms() < given_up
               ? given_up
               : 0;
}

void terminal_set_mouse(bool on, bool motion)
{
    tty_modes_set_mouse(!on      ? MOUSE_REPORTS_NONE
                        : motion ? MOUSE_REPORTS_MOTION
                                 : MOUSE_REPORTS_BUTTONS);
}

void terminal_set_title(const char *title)
{
    tty_modes_set_title(title);
}

void terminal_copy(const char *text)
{
    tty_modes_copy(text);
}

void terminal_bell(void)
{
    tty_modes_ring();
}

static void read_input(void *context, int events)
{
    char bytes[4096];
    const ssize_t length = read(STDIN_FILENO, bytes, sizeof bytes);

    *(bool *)context = true;
    if (terminal.asked && !terminal.decoder.answers.answering)
        terminal.far = now_ms() - terminal.asked_at > FAR_MS;
    terminal.flooded = length >= FLOOD_BYTES;
    if (length > 0)
        decoder_feed(&terminal.decoder, bytes, (size_t)length, now_ms());
    else if (length == 0 || (errno != EINTR && errno != EAGAIN) || (events & POLLHUP))
        terminal.gone = true;
}

static struct terminal_news gather_news(void)
{
    struct terminal_news news = { .resumed = signals_take(SIGNAL_CONTINUE) };

    if (news.resumed)
        retake();
    news.resized = signals_take(SIGNAL_RESIZE) || terminal.stale;
    if (news.resized)
        follow_size();
    news.quit = terminal.gone || signals_quitting();
    news.suspend = (signals_take(SIGNAL_SUSPEND) || terminal.suspend_typed) && !news.quit;
    terminal.stale = terminal.suspend_typed = false;
    return news;
}

struct terminal_news terminal_wait(int64_t deadline, bool listening)
{
    const bool ready = terminal.gone || terminal.stale || terminal.suspend_typed ||
                       signals_quitting() || (listening && decoder_has_event(&terminal.decoder));
    bool heard = false;

    terminal.flooded = false;
    if (listening && !terminal.gone) {
        loop_watch(STDIN_FILENO, POLLIN, read_input, &heard);
        deadline = sooner(deadline, decoder_deadline(&terminal.decoder));
    }
    loop_wait(ready ? 0 : deadline);
    loop_unwatch(STDIN_FILENO);
    if (listening && !heard)
        decoder_idle(&terminal.decoder, now_ms());
    return gather_news();
}

bool terminal_flooded(void)
{
    return terminal.flooded;
}

bool terminal_pasting(void)
{
    return terminal.decoder.pasting;
}

/* What was typed after Ctrl-Z waits until the program has been continued. */
bool terminal_next_event(struct event *event)
{
    if (terminal.suspend_typed || !decoder_next(&terminal.decoder, event))
        return false;
    if (event->type == EVENT_KEY && event->key == terminal.suspend_key && policy_may_suspend()) {
        terminal.suspend_typed = terminal.stop_job = true;
        return false;
    }
    return true;
}
