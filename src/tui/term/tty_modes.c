#include "tui/term/tty_modes.h"

#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/text.h"
#include "tui/term/output.h"
#include "tui/term/terminfo.h"

/* Buttons, drags, and the SGR form of report where the terminal has it. */
#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1006h"
#define MOTION_ON "\033[?1003h"
#define MOUSE_OFF "\033[?1003l\033[?1006l\033[?1002l\033[?1000l"
#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
#define TITLE_PUSH "\033[22;0t"
/* Where there is no stack of titles, an empty one brings back the terminal's default. */
#define TITLE_POP "\033]2;\a\033[23;0t"
#define END_STRING "\033\\" /* in case a frame was cut off inside a title or a picture */

enum { TITLE_MAX = 128 };

/* Fixed by tty_modes_init(), so that a signal handler can use them. */
static int tty = -1;
static struct termios found_line, game_line;
static struct buffer enter_text, leave_text;
static bool ansi, has_title;

static const char *const mouse_texts[] = { "", MOUSE_ON, MOUSE_ON MOTION_ON };

static atomic_bool entered;
static const char *_Atomic cleanup = "";
static enum mouse_reports mouse;
static char title[TITLE_MAX];

/* The text goes out with the next frame. */
static void put(const char *text)
{
    if (entered)
        output_add_text(text);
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
    add_capability(&enter_text, "smcup");
    add_capability(&enter_text, "sgr0");
    add_capability(&enter_text, "smkx");
    buffer_add_text(&enter_text, ansi ? PASTE_ON : "");

    buffer_add_text(&leave_text, has_title ? END_STRING TITLE_POP : "");
    buffer_add_text(&leave_text, ansi ? MOUSE_OFF PASTE_OFF : "");
    add_capability(&leave_text, "rmkx");
    add_capability(&leave_text, "sgr0");
    add_capability(&leave_text, "op");
    add_capability(&leave_text, "smam");
    add_capability(&leave_text, "cnorm");
    /* A board that stayed in view could be studied with the clock stopped. */
    add_capability(&leave_text, "clear");
    add_capability(&leave_text, "rmcup");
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
    game_line.c_oflag &= ~(tcflag_t)OPOST; /* or the kernel looks at every byte of a frame */
    game_line.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    game_line.c_lflag |= ISIG | NOFLSH;
    game_line.c_cc[VMIN] = 1;
    game_line.c_cc[VTIME] = 0;
    game_line.c_cc[VSUSP] = _POSIX_VDISABLE;
}

void tty_modes_init(int terminal, const struct termios *found)
{
    tty = terminal;
    found_line = *found;
    ansi = terminfo_is_ansi();
    has_title = terminfo_has_title();
    prepare_texts();
    prepare_line();
}

static void put_title(void)
{
    struct buffer request = { 0 };

    if (!has_title || !title[0])
        return;
    buffer_printf(&request, "\033]2;%s\a", title);
    put(request.data);
    buffer_free(&request);
}

void tty_modes_enter(void)
{
    if (!atomic_exchange(&entered, true) && has_title)
        output_add_text(TITLE_PUSH);
    tcsetattr(tty, TCSANOW, &game_line);
    output_add_text(buffer_text(&enter_text));
    put(ansi ? mouse_texts[mouse] : "");
    put_title();
    output_flush();
}

/* A library may call exit(). atexit() is linked last, and would page the engine in. */
__attribute__((destructor)) void tty_modes_leave(void)
{
    if (!entered)
        return;
    output_force(cleanup);
    output_force(buffer_text(&leave_text));
    tcflush(tty, TCIFLUSH); /* or the last mouse reports would be typed at the user's shell */
    tcsetattr(tty, TCSANOW, &found_line);
    entered = false;
}

void tty_modes_set_mouse(enum mouse_reports reports)
{
    if (reports != mouse && ansi) {
        put(mouse ? MOUSE_OFF : "");
        put(mouse_texts[reports]);
    }
    mouse = reports;
}

void tty_modes_set_cleanup(const char *text)
{
    cleanup = text;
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
    put("\a");
}

void tty_modes_copy(const char *text)
{
    struct buffer request = { 0 };

    if (!has_title)
        return;
    buffer_add_text(&request, "\033]52;c;");
    buffer_add_base64(&request, text, strlen(text));
    buffer_add_char(&request, '\a');
    put(request.data);
    buffer_free(&request);
}
