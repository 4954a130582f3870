/* How curses is started: on which description, and with what effect on the terminal. */
#include <stdio.h>
#include <stdlib.h>

#include "support/pty/pty.h"
#include "support/test.h"

enum { WRITES_MAX = 20 }; /* one for each move of the cursor would be over 50 */

static void a_frame_goes_out_in_few_writes(void **state)
{
    (void)state;
    struct pty *pty = pty_start((struct pty_options){ 0 });
    char path[64], line[256];
    long writes = 0;

    pty_wait_text(pty, "quit");
    snprintf(path, sizeof path, "/proc/%ld/io", (long)pty_pid(pty));

    FILE *file = fopen(path, "r");
    if (!file)
        return; /* only Linux counts them */
    while (fgets(line, sizeof line, file))
        if (strncmp(line, "syscw:", strlen("syscw:")) == 0)
            writes = strtol(line + strlen("syscw:"), NULL, 10);
    fclose(file);
    assert_in_range(writes, 0, WRITES_MAX);
}

static void the_palette_is_not_reset(void **state)
{
    (void)state;
    struct pty *pty = pty_start((struct pty_options){ 0 });

    pty_wait_text(pty, "quit");
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_null(strstr(buffer_text(pty_output(pty)), "\033]104"));
}

static void a_description_that_cannot_draw_leaves_no_trace(void **state)
{
    (void)state;
    struct pty *pty = pty_start((struct pty_options){ .env = LIST("TERM=dumb") });

    pty_wait_text(pty, "quit");
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_true(pty_line_is_as_found(pty));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(a_frame_goes_out_in_few_writes),
        pty_test(the_palette_is_not_reset),
        pty_test(a_description_that_cannot_draw_leaves_no_trace),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
