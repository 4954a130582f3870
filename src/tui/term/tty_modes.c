#include "tui/term/tty_modes.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/text.h"
#include "tui/term/terminfo.h"

/* Buttons, drags, and the SGR form of report where the terminal has it. */
#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1002l\033[?1000l"
#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
#define TITLE_PUSH "\033[22;0t"
/* Where there is no stack of titles, an empty one brings back the terminal's default. */
#define TITLE_POP "\033]2;\a\033[23;0t"
#define LAST_LINE "\033[999;1H\r\n"

enum { WRITE_LIMIT_MS = 2000, TITLE_MAX = 128 };

/* Fixed by tty_modes_init(), so that a signal handler can use them. */
static int tty = -1;
static struct termios found_line, game_line;
static struct buffer enter_text, leave_text, end_curses_text;
static bool ansi, has_title;

static atomic_bool entered, mouse;
static char title[TITLE_MAX];

/* Gives up on a terminal that has gone or that has stopped reading. */
static void put(const char *text)
{
    struct pollfd watch = { .fd = tty, .events = POLLOUT };

    while (*text && poll(&watch, 1, WRITE_LIMIT_MS) != 0) {
        const ssize_t written = write(tty, text, strlen(text));

        if (written > 0)
            text += written;
        else if (errno != EINTR && errno != EAGAIN)
            return;
    }
}

/* Adds a capability without its delays, which look like $<5>. */
static void add_capability(struct buffer *buffer, const char *capability)
{
    for (const char *at = terminfo_string(capability); *at; at++) {
        const char *end = at[0] == '$' && at[1] == '<' ? strchr(at, '>') : NULL;

        if (end)
            at = end;
        else
            buffer_add_char(buffer, *at);
    }
}

static void prepare_texts(void)
{
    add_capability(&enter_text, "smkx");
    add_capability(&leave_text, "rmkx");
    buffer_add_text(&enter_text, ansi ? PASTE_ON : "");
    buffer_add_text(&leave_text, ansi ? PASTE_OFF : "");
    buffer_add_text(&leave_text, has_title ? TITLE_POP : "");

    add_capability(&end_curses_text, "sgr0");
    add_capability(&end_curses_text, "op");
    add_capability(&end_curses_text, "smam");
    add_capability(&end_curses_text, "cnorm");
    if (*terminfo_string("rmcup"))
        add_capability(&end_curses_text, "rmcup");
    else if (ansi)
        buffer_add_text(&end_curses_text, LAST_LINE);
}

/*
 * Ctrl-C stays a signal, so that it works whatever the program is doing. Ctrl-Z becomes a key:
 * as a signal it would stop a parent such as make at once, and the shell would take the terminal
 * back before it had been restored.
 */
static void prepare_line(void)
{
    tcgetattr(tty, &game_line);
    game_line.c_iflag &= ~(tcflag_t)(IXON | ISTRIP | ICRNL | INLCR | IGNCR | PARMRK);
    game_line.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    game_line.c_lflag |= ISIG | NOFLSH;
    game_line.c_cc[VMIN] = 1;
    game_line.c_cc[VTIME] = 0;
    game_line.c_cc[VSUSP] = _POSIX_VDISABLE;
}

void tty_modes_init(const struct termios *found)
{
    tty = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    found_line = *found;
    ansi = terminfo_is_ansi();
    has_title = terminfo_has_title();
    prepare_texts();
    prepare_line();
}

static void put_title(void)
{
    struct buffer request = { 0 };

    if (!entered || !has_title || !title[0])
        return;
    buffer_printf(&request, "\033]2;%s\a", title);
    put(request.data);
    buffer_free(&request);
}

void tty_modes_enter(void)
{
    if (!atomic_exchange(&entered, true) && has_title)
        put(TITLE_PUSH);
    tcsetattr(tty, TCSANOW, &game_line);
    put(buffer_text(&enter_text));
    put(mouse && ansi ? MOUSE_ON : "");
    put_title();
}

/* Unread input is dropped, or the shell would be typed the last mouse reports. */
static void restore(const char *also)
{
    put(ansi ? MOUSE_OFF : "");
    put(buffer_text(&leave_text));
    put(also);
    tcflush(tty, TCIFLUSH);
    tcsetattr(tty, TCSANOW, &found_line);
    entered = false;
}

void tty_modes_leave(void)
{
    if (entered)
        restore("");
}

void tty_modes_rescue(void)
{
    if (!entered)
        return;
    close(STDOUT_FILENO); /* another thread may still be drawing */
    restore(buffer_text(&end_curses_text));
}

void tty_modes_set_mouse(bool on)
{
    if (atomic_exchange(&mouse, on) != on && entered && ansi)
        put(on ? MOUSE_ON : MOUSE_OFF);
}

void tty_modes_set_title(const char *text)
{
    char clean[TITLE_MAX] = "";

    text_clean(clean, sizeof clean, text);
    if (strcmp(clean, title) == 0)
        return;
    memcpy(title, clean, sizeof title);
    put_title();
}

void tty_modes_ring(void)
{
    if (entered)
        put("\a");
}

void tty_modes_ask(const char *request)
{
    if (entered)
        put(request);
}
