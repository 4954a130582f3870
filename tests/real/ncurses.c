/*
 * The colours hold however many frames are drawn. SWEEPSTONE_BUILDS lists builds of the game
 * against other versions of ncurses, separated by spaces; without it the usual build is played.
 */
#include <stdlib.h>

#include "support/pty/player.h"
#include "support/pty/run.h"
#include "support/test.h"

enum { WIDTH = 80, HEIGHT = 24, ROUNDS = 60 };

static void send_and_wait_for_frame(struct pty *pty, const char *key)
{
    const size_t written = pty_output(pty)->length;

    pty_send(pty, key);
    pty_wait_output(pty, written);
}

static bool shows_first_frame(struct pty *pty, const void *context)
{
    const struct pty_cell *first = context;

    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const struct pty_cell cell = pty_cell(pty, i % WIDTH, i / WIDTH);

        if (cell.code != first[i].code || cell.background != first[i].background ||
            (cell.code != ' ' && cell.foreground != first[i].foreground))
            return false;
    }
    return true;
}

static void play(const char *build, const char *term)
{
    static struct pty_cell first[WIDTH * HEIGHT];
    struct pty *pty = pty_start((struct pty_options){ .program = build, .env = LIST(term) });
    int coloured = 0;

    pty_wait_text(pty, "None yet"); /* the last to come, since the history is read by a job */
    pty_send(pty, "lh");
    pty_wait_gone(pty, "New to Minesweeper?");
    player_settle(pty);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        first[i] = pty_cell(pty, i % WIDTH, i / WIDTH);
        coloured += first[i].background != PTY_DEFAULT_COLOUR;
    }
    assert_true(coloured > WIDTH);

    for (int round = 0; round < ROUNDS; round++) {
        send_and_wait_for_frame(pty, "l");
        send_and_wait_for_frame(pty, "h");
    }
    player_settle(pty);
    pty_wait_until(pty, shows_first_frame, first, "the colours of the first frame");
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
}

static void colours_outlast_many_cursor_moves(void **state)
{
    const char *named = getenv("SWEEPSTONE_BUILDS");
    char *builds = named ? strdup(named) : NULL, *rest = NULL;

    (void)state;
    for (const char *build = builds ? strtok_r(builds, " ", &rest) : run_game_path(); build;
         build = builds ? strtok_r(NULL, " ", &rest) : NULL) {
        char *path = realpath(build, NULL);

        print_message("Playing %s\n", build);
        assert_non_null(path);
        play(path, "TERM=xterm-256color");
        play(path, "TERM=xterm");
        free(path);
    }
    free(builds);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(colours_outlast_many_cursor_moves),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
