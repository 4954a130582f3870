/*
 * Sprites in a real sixel xterm and in kitty, judged by the window's own pixels. Whatever has
 * happened, the window must look as it does after Ctrl-L has drawn everything again.
 */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/message.h"
#include "base/stopwatch.h"
#include "support/fixture/home.h"
#include "support/pty/program.h"
#include "support/pty/run.h"
#include "support/pty/xserver.h"
#include "support/test.h"

enum {
    PIXELS = XSERVER_WIDTH * XSERVER_HEIGHT,
    STILL_MS = 350, /* with no change and no work for this long, a window has been drawn */
    PATIENCE_MS = 40000,
    GLANCE_MS = 25,
};

/* With an outline font, xterm leaves stray pixels of letters that reach outside their cells. */
#define BITMAP_FONT "-misc-fixed-medium-r-normal--20-200-75-75-c-100-iso10646-1"

static struct pty *pty;
static uint32_t seen[PIXELS], before[PIXELS];

static int differences(const uint32_t *a, const uint32_t *b)
{
    int count = 0;

    for (int i = 0; i < PIXELS; i++)
        count += a[i] != b[i];
    return count;
}

static int lit_pixels(void)
{
    static const uint32_t black[PIXELS];

    return differences(seen, black);
}

/* The first line of a file in a thread's folder of /proc; empty if the thread has ended. */
static struct message read_proc(const char *thread, const char *name)
{
    struct message path, line = { "" };

    message_set(&path, "%s/%s", thread, name);

    FILE *file = fopen(path.text, "r");
    if (file && !fgets(line.text, sizeof line.text, file))
        line.text[0] = '\0';
    if (file)
        fclose(file);
    return line;
}

/*
 * Whether a descendant of `pid` has work to do. On a crowded machine a half-drawn window may stay
 * as it is for any time, but whoever draws it is not asleep. Without Linux's /proc none is seen.
 */
static bool is_at_work(long pid)
{
    struct message pattern;
    glob_t threads = { 0 };
    bool working = false;

    message_set(&pattern, "/proc/%ld/task/*", pid);
    glob(pattern.text, 0, NULL, &threads);
    for (size_t i = 0; !working && i < threads.gl_pathc; i++) {
        const struct message status = read_proc(threads.gl_pathv[i], "stat");
        struct message children = read_proc(threads.gl_pathv[i], "children");
        char *rest = children.text;

        working = pid != getpid() && (strstr(status.text, ") R ") || strstr(status.text, ") D "));
        for (long child; !working && (child = strtol(rest, &rest, 10)) > 0;)
            working = is_at_work(child);
    }
    globfree(&threads);
    return working;
}

/* Waits until the screen is still, and is neither blank nor `unlike`, which may be NULL. */
static void wait_still(const uint32_t *unlike)
{
    static uint32_t last[PIXELS];
    const int64_t deadline = now_ms() + PATIENCE_MS;

    for (int64_t changed = now_ms(); now_ms() - changed < STILL_MS; pty_pass_time(pty, GLANCE_MS)) {
        assert_true(now_ms() < deadline);

        const bool working = is_at_work(getpid());
        memcpy(last, seen, sizeof last);
        xserver_read(seen);
        if (working || differences(seen, last) || lit_pixels() < PIXELS / 20 ||
            (unlike && !differences(seen, unlike)))
            changed = now_ms();
    }
}

/* Runs xdotool, which must change the picture, and waits for the new one. */
static void act(const char *const *command)
{
    memcpy(before, seen, sizeof before);
    program_run(command);
    wait_still(before);
}

static void expect_no_stale_sprite(const char *after)
{
    memcpy(before, seen, sizeof before);
    program_run(LIST("xdotool", "key", "ctrl+l"));
    wait_still(NULL);
    if (differences(seen, before))
        fail_msg("%d pixels were stale after %s", differences(seen, before), after);
}

static bool has_window(struct pty *unused, const void *class)
{
    (void)unused;
    return program_try(
               LIST("xdotool", "search", "--onlyvisible", "--class", class, "windowfocus")) == 0;
}

static bool is_blank(struct pty *unused, const void *context)
{
    (void)unused, (void)context;
    xserver_read(seen);
    return lit_pixels() < PIXELS / 1000; /* the terminal's cursor is left */
}

/* The game is started twice: in text, and then as the terminal's answers allow. */
static const char *script(void)
{
    return home_write("play.sh", "for graphics in off auto; do\n"
                                 "  \"$1\" --size 60x40 --mines 400 --set animation=false "
                                 "--set follow-pointer=false --set graphics=$graphics\n"
                                 "done\n"
                                 "exec cat\n");
}

static void play(const char *class, const char *const *terminal)
{
    static uint32_t text[PIXELS];

    pty = program_on_pty(terminal);
    pty_wait_until(pty, has_window, class, "the window");
    program_run(LIST("xdotool", "mousemove", "5", "5"));
    wait_still(NULL);
    memcpy(text, seen, sizeof text);

    /* The second game differs from the first by its sprites, all over the board. */
    const int64_t deadline = now_ms() + PATIENCE_MS;
    program_run(LIST("xdotool", "key", "q"));
    do {
        assert_true(now_ms() < deadline);
        wait_still(text);
    } while (differences(seen, text) < PIXELS / 50);

    act(LIST("xdotool", "type", "flljfllljjf"));
    expect_no_stale_sprite("some flags");
    act(LIST("xdotool", "key", "a"));
    expect_no_stale_sprite("opening a dialog");
    act(LIST("xdotool", "key", "Escape"));
    expect_no_stale_sprite("closing a dialog");
    act(LIST("xdotool", "key", "F10", "Right", "Right"));
    expect_no_stale_sprite("walking along the menus");
    act(LIST("xdotool", "key", "Escape"));
    act(LIST("xdotool", "key", "End", "f", "Next", "f"));
    expect_no_stale_sprite("scrolling");
    act(LIST("xdotool", "search", "--onlyvisible", "--class", class, "windowsize", "430", "290"));
    expect_no_stale_sprite("a resize");
    program_run(LIST("xdotool", "key", "q"));
    pty_wait_until(pty, is_blank, NULL, "an empty window");
    program_run(LIST("xdotool", "key", "ctrl+d"));
    pty_wait_exit(pty);
}

static void sixel_leaves_nothing_stale(void **state)
{
    (void)state;
    xserver_start();
    play("xterm",
         LIST("xterm", "-tn", "xterm-256color", "-ti", "vt340", "-xrm", "*numColorRegisters: 256",
              "-geometry", "80x24+0+0", "-b", "0", "-bw", "0", "-bg", "black", "-fg", "white",
              "-fn", BITMAP_FONT, "+sb", "-ut", "-e", "sh", script(), run_game_path()));
}

/* The mouse pointer is part of the picture, and kitty would hide it after three seconds. */
static void kitty_leaves_nothing_stale(void **state)
{
    (void)state;
    xserver_start();
    program_require("kitty");
    play("kitty",
         LIST("env", "LIBGL_ALWAYS_SOFTWARE=1", "kitty", "--config", "NONE", "-o", "font_size=11",
              "-o", "remember_window_size=no", "-o", "initial_window_width=80c", "-o",
              "initial_window_height=24c", "-o", "update_check_interval=0", "-o",
              "resize_debounce_time=0", "-o", "cursor_blink_interval=0", "-o", "mouse_hide_wait=0",
              "sh", script(), run_game_path()));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(sixel_leaves_nothing_stale),
        program_test(kitty_leaves_nothing_stale),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
