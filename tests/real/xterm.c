/*
 * Both games in xterm, on an X server of their own, with xdotool at the mouse and the keys.
 *
 * What xterm shows is read by having it print its screen: F12 is bound to that and pressed over and
 * over, and the printer is the pseudo-terminal that xterm was started from.
 */
#include <stdio.h>
#include <stdlib.h>

#include "support/fixture/home.h"
#include "support/pty/program.h"
#include "support/pty/tour.h"
#include "support/pty/xserver.h"
#include "support/test.h"

enum { COLUMNS = 80, ROWS = 24, NUMBER_MAX = 16 };

static struct pty_point cell_pixels;

static void move_mouse(struct pty *pty, enum event_type type, enum event_button button, int x,
                       int y)
{
    char across[NUMBER_MAX], down[NUMBER_MAX], number[NUMBER_MAX];

    (void)pty;
    snprintf(across, sizeof across, "%d", x * cell_pixels.x + cell_pixels.x / 2);
    snprintf(down, sizeof down, "%d", y * cell_pixels.y + cell_pixels.y / 2);
    snprintf(number, sizeof number, "%d", (int)button - EVENT_BUTTON_LEFT + 1);
    program_run(LIST("xdotool", "mousemove", across, down,
                     type == EVENT_PRESS ? "mousedown" : "mouseup", number));
}

static void type_text(struct pty *pty, const char *text)
{
    (void)pty;
    program_run(LIST("xdotool", "type", text));
}

static int figure_after(const char *text, const char *label)
{
    const char *at = strstr(text, label);

    assert_non_null(at);
    return at ? (int)strtol(at + strlen(label), NULL, 10) : 0;
}

static bool has_window(struct pty *pty, const void *context)
{
    (void)pty, (void)context;
    return program_try(LIST("xdotool", "search", "--onlyvisible", "--class", "xterm",
                            "getwindowgeometry", "--shell")) == 0;
}

static struct tour open_window(enum tour_game game)
{
    xserver_start();
    home_write("printer.sh", "exec awk '{ printf \"\\033[%dH%s\\033[K\", NR, $0 }'\n");

    struct pty *pty = program_on_pty(
        LIST("xterm", "-geometry", "80x24+0+0", "-b", "0", "-bw", "0", "-fn", "fixed", "+sb", "-ut",
             "-xrm", "*printerCommand: sh \"$HOME/printer.sh\"", "-xrm", "*printerAutoClose: true",
             "-xrm", "*printAttributes: 0", "-xrm",
             "*VT100.translations: #override <Key>F12: print()", "-e", "sh", tour_script(game)));
    pty_wait_until(pty, has_window, NULL, "xterm's window");
    cell_pixels = (struct pty_point){ figure_after(program_output(), "WIDTH=") / COLUMNS,
                                      figure_after(program_output(), "HEIGHT=") / ROWS };

    /* With no window manager, the keys go where the pointer is. */
    program_serve(LIST("xdotool", "mousemove", "1", "1", "key", "--repeat", "100000",
                       "--repeat-delay", "100", "F12"),
                  "");
    return (struct tour){ { .pty = pty, .mouse = move_mouse }, type_text };
}

static void minesweeper_is_won_by_every_chord(void **state)
{
    (void)state;
    tour_mines(open_window(TOUR_MINES));
}

static void gomoku_is_won(void **state)
{
    (void)state;
    tour_gomoku(open_window(TOUR_GOMOKU));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(minesweeper_is_won_by_every_chord),
        program_test(gomoku_is_won),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
