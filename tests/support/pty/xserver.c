#include "support/pty/xserver.h"

#include <stdio.h>
#include <stdlib.h>

#include "support/fixture/home.h"
#include "support/pty/program.h"
#include "support/test.h"

enum { COOKIE_BYTES = 16, NUMBER_MAX = 16, PIXELS = XSERVER_WIDTH * XSERVER_HEIGHT };

static void make_cookie(char *hex)
{
    FILE *source = fopen("/dev/urandom", "rb");

    assert_non_null(source);
    for (size_t i = 0; i < COOKIE_BYTES; i++)
        snprintf(hex + 2 * i, 3, "%02x", (unsigned char)getc(source));
    fclose(source);
}

/* The server takes any cookie in its file; clients look for theirs under the number it chooses. */
void xserver_start(void)
{
    const char *authority = home_write("authority", "");
    char cookie[2 * COOKIE_BYTES + 1], display[NUMBER_MAX];

    make_cookie(cookie);
    setenv("XAUTHORITY", authority, 1);
    program_run(LIST("xauth", "add", ":0", ".", cookie));
    program_require("Xvfb");

    const char *number =
        program_serve(LIST("sh", "-c",
                           "exec Xvfb -displayfd 1 -auth \"$XAUTHORITY\" -nolisten tcp -noreset "
                           "-screen 0 1000x640x24 -fbdir \"$HOME\" 2>\"$HOME/Xvfb.log\""),
                      "\n");
    if (!number)
        fail_msg("Xvfb would not start:\n%s", home_read("Xvfb.log"));
    else
        snprintf(display, sizeof display, ":%ld", strtol(number, NULL, 10));
    setenv("DISPLAY", display, 1);
    program_run(LIST("xauth", "add", display, ".", cookie));
}

/* Xvfb keeps its screen in a file, whose last part is the pixels. */
void xserver_read(uint32_t pixels[XSERVER_WIDTH * XSERVER_HEIGHT])
{
    FILE *file = fopen(home_path("Xvfb_screen0"), "rb");

    assert_non_null(file);
    assert_int_equal(fseek(file, -(long)(PIXELS * sizeof pixels[0]), SEEK_END), 0);
    assert_int_equal(fread(pixels, sizeof pixels[0], PIXELS, file), PIXELS);
    fclose(file);
    for (int i = 0; i < PIXELS; i++)
        pixels[i] &= 0xffffff;
}
