/* A terminal that stops reading, or floods the game with input, holds nothing up. */
#include <signal.h>

#include "support/fixture/home.h"
#include "support/fixture/waiting.h"
#include "support/pty/plain.h"
#include "support/pty/run.h"
#include "support/test.h"
#include "tui/input/key.h"

#define SAVED WAITING_FOLDER "/mines-1.game"

enum { REDRAWS = 400 }; /* whole frames: several times what a pseudo-terminal holds */

static struct plain start_and_stall(void)
{
    struct plain game = plain_start(PLAIN_EASY_BOARD, (struct pty_options){ 0 });

    pty_stall(game.pty, true);
    for (int i = 0; i < REDRAWS; i++) {
        pty_key(game.pty, K_CTRL('l'));
        pty_wait_read(game.pty);
    }
    return game;
}

static bool is_saved(struct pty *pty, const void *context)
{
    (void)pty;
    (void)context;
    return home_has(SAVED);
}

static void a_stalled_line_stops_neither_saving_nor_signals(void **state)
{
    struct plain game = start_and_stall();

    (void)state;
    plain_click(&game, EVENT_BUTTON_LEFT, 1, 1);
    pty_wait_until(game.pty, is_saved, NULL, "the move to be saved");
    pty_signal(game.pty, SIGTERM);
    assert_int_equal(pty_wait_exit(game.pty), RUN_SIGNALLED + SIGTERM);
    assert_contains(home_read(SAVED), "closed = true");
    assert_true(pty_line_is_as_found(game.pty));

    pty_stall(game.pty, false);
    pty_wait_mode(game.pty, PTY_MODE_ALTERNATE, false);
    assert_false(pty_mode(game.pty, PTY_MODE_MOUSE));
}

static void a_line_that_catches_up_gets_the_newest_frame_and_no_backlog(void **state)
{
    struct plain game = start_and_stall();
    const size_t frame = pty_output(game.pty)->length;

    (void)state;
    plain_click(&game, EVENT_BUTTON_LEFT, 1, 1);
    pty_wait_read(game.pty);
    pty_stall(game.pty, false);
    plain_wait(&game, "...\n.1.\n...\n");
    assert_true(pty_output(game.pty)->length < frame * REDRAWS / 4);
}

static void a_frame_larger_than_any_pipe_arrives_whole(void **state)
{
    struct pty *pty = pty_start((struct pty_options){
        .args = LIST("--size", "255x255", "--mines", "9000"), .width = 500, .height = 250 });

    (void)state;
    pty_wait_text(pty, "q quit");
    assert_int_equal(strlen(buffer_text(pty_output(pty))), pty_output(pty)->length);
    pty_key(pty, 'q');
    assert_int_equal(pty_wait_exit(pty), 0);
}

static void a_megabyte_of_ignored_input_keeps_the_keys_after_it(void **state)
{
    static char junk[1 << 20];
    struct plain game = plain_start(PLAIN_EASY_BOARD, (struct pty_options){ 0 });

    (void)state;
    memset(junk, 'q', sizeof junk);
    pty_send(game.pty, "\033[200~");
    pty_send_bytes(game.pty, junk, sizeof junk);
    pty_send(game.pty, "\033[201~");
    memset(junk, '%', sizeof junk);
    pty_send_bytes(game.pty, junk, sizeof junk);
    plain_click(&game, EVENT_BUTTON_LEFT, 1, 1);
    plain_wait(&game, "...\n.1.\n...\n");
}

static void a_console_without_a_second_screen_is_left_blank(void **state)
{
    struct plain game =
        plain_start(PLAIN_EASY_BOARD, (struct pty_options){ .env = LIST("TERM=linux") });

    (void)state;
    pty_key(game.pty, 'q');
    assert_int_equal(pty_wait_exit(game.pty), 0);
    assert_false(pty_find(game.pty, ". . .", NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(a_stalled_line_stops_neither_saving_nor_signals),
        pty_test(a_line_that_catches_up_gets_the_newest_frame_and_no_backlog),
        pty_test(a_frame_larger_than_any_pipe_arrives_whole),
        pty_test(a_megabyte_of_ignored_input_keeps_the_keys_after_it),
        pty_test(a_console_without_a_second_screen_is_left_blank),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
