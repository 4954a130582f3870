/* However the game starts, stops or ends, the terminal is as it was found. */
#include <signal.h>

#include "support/pty/plain.h"
#include "support/pty/run.h"
#include "support/test.h"
#include "tui/input/key.h"

static const int game_modes[] = { PTY_MODE_KEYPAD, PTY_MODE_MOUSE, PTY_MODE_DRAG,
                                  PTY_MODE_MOTION, PTY_MODE_SGR,   PTY_MODE_ALTERNATE,
                                  PTY_MODE_PASTE };

static const char *const in_play = "...\n.1.\n...\n";

static bool is_taken(struct pty *pty, const void *context)
{
    (void)context;
    for (int i = 0; i < COUNT_OF(game_modes); i++)
        if (!pty_mode(pty, game_modes[i]))
            return false;
    return !(pty_termios(pty).c_lflag & (ICANON | ECHO)) && strstr(pty_title(pty), "Minesweeper");
}

static void assert_restored(struct pty *pty)
{
    for (int i = 0; i < COUNT_OF(game_modes); i++)
        if (pty_mode(pty, game_modes[i]))
            fail_msg("mode %d is still set", game_modes[i]);
    assert_true(pty_mode(pty, PTY_MODE_CURSOR));
    assert_string_equal(pty_title(pty), PTY_FIRST_TITLE);
    assert_true(pty_line_is_as_found(pty));
}

static struct plain start_playing(struct pty_options options)
{
    struct plain game = plain_start(PLAIN_EASY_BOARD, options);

    plain_click(&game, EVENT_BUTTON_LEFT, 1, 1);
    plain_wait(&game, in_play);
    return game;
}

static struct plain start_on_xterm(void)
{
    const struct plain game = start_playing((struct pty_options){ 0 });

    pty_wait_until(game.pty, is_taken, NULL, "the terminal to be taken");
    return game;
}

static void finish(struct plain *game)
{
    plain_wait(game, in_play);
    plain_click(game, EVENT_BUTTON_LEFT, 4, 4);
    pty_wait_text(game->pty, "You win");
}

static void quitting_restores_the_terminal(void **state)
{
    struct pty *pty = start_on_xterm().pty;

    (void)state;
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_restored(pty);
}

static void ctrl_c_restores_the_terminal(void **state)
{
    struct pty *pty = start_on_xterm().pty;

    (void)state;
    pty_key(pty, K_CTRL('c'));
    assert_int_equal(pty_wait_exit(pty), RUN_SIGNALLED + SIGINT);
    assert_restored(pty);
}

static void every_fatal_signal_restores_the_terminal(void **state)
{
    const int signals[] = { SIGHUP,  SIGINT,  SIGQUIT,   SIGILL,  SIGTRAP, SIGABRT,
                            SIGBUS,  SIGFPE,  SIGUSR1,   SIGSEGV, SIGUSR2, SIGALRM,
                            SIGTERM, SIGXCPU, SIGVTALRM, SIGPROF, SIGSYS };

    for (int i = 0; i < COUNT_OF(signals); i++) {
        struct pty *pty = start_on_xterm().pty;

        pty_signal(pty, signals[i]);
        assert_int_equal(pty_wait_exit(pty), RUN_SIGNALLED + signals[i]);
        assert_restored(pty);
        assert_int_equal(pty_teardown(state), 0);
    }
}

static void a_broken_pipe_does_not_end_the_game(void **state)
{
    struct pty *pty = start_on_xterm().pty;

    (void)state;
    pty_signal(pty, SIGPIPE);
    pty_key(pty, 'q');
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_restored(pty);
}

static void suspending_gives_the_terminal_back_each_time(void **state)
{
    struct pty *pty = start_on_xterm().pty;

    (void)state;
    for (int round = 0; round < 4; round++) {
        if (round % 2)
            pty_signal(pty, SIGTSTP);
        else
            pty_key(pty, K_CTRL('z'));
        pty_wait_stopped(pty);
        assert_restored(pty);
        pty_foreground(pty);
        pty_wait_until(pty, is_taken, NULL, "the terminal to be taken again");
    }
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_restored(pty);
}

static void a_resize_while_suspended_is_noticed(void **state)
{
    struct plain game = start_on_xterm();
    const int before = game.origin.x;

    (void)state;
    pty_key(game.pty, K_CTRL('z'));
    pty_wait_stopped(game.pty);
    pty_resize(game.pty, 120, 24);
    pty_foreground(game.pty);
    pty_wait_text(game.pty, "Paused");
    pty_send(game.pty, "p");
    plain_wait(&game, in_play);
    assert_int_equal(game.origin.x, before + 20);
    finish(&game);
}

static void a_suspended_game_stays_out_of_the_way_and_can_be_killed(void **state)
{
    struct pty *pty = start_on_xterm().pty;

    (void)state;
    pty_key(pty, K_CTRL('z'));
    pty_wait_stopped(pty);

    const size_t written = pty_output(pty)->length;
    pty_signal(pty, SIGCONT); /* the shell's `bg` */
    pty_wait_stopped(pty);
    pty_signal(pty, SIGTERM);
    pty_signal(pty, SIGCONT);
    assert_int_equal(pty_wait_exit(pty), RUN_SIGNALLED + SIGTERM);
    assert_int_equal(pty_output(pty)->length, written);
    assert_restored(pty);
}

static void the_screen_is_redrawn_after_an_uncatchable_stop(void **state)
{
    struct plain game = start_on_xterm();

    (void)state;
    pty_signal(game.pty, SIGSTOP);
    pty_wait_stopped(game.pty);
    pty_resize(game.pty, 80, 24); /* only blanks the screen */
    pty_foreground(game.pty);
    pty_wait_text(game.pty, "Help");
    pty_send(game.pty, "q");
    assert_int_equal(pty_wait_exit(game.pty), 0);
    assert_restored(game.pty);
}

static void a_hang_up_ends_the_game(void **state)
{
    (void)state;
    for (int silent = 0; silent <= 1; silent++) {
        struct pty *pty = start_playing((struct pty_options){ .no_sighup = silent }).pty;

        pty_hang_up(pty);

        const int status = pty_wait_exit(pty);
        assert_true(status == 0 || status == RUN_SIGNALLED + SIGHUP);
    }
}

/* A frame that was drawn for the size before may arrive first. */
static bool hints_are_on_the_last_row(struct pty *pty, const void *context)
{
    struct pty_point at;

    (void)context;
    return pty_find(pty, "q quit", &at) && at.y == pty_size(pty).y - 1;
}

static void resizing_to_any_size_loses_nothing(void **state)
{
    static const struct pty_point sizes[] = { { 2, 2 },  { 1, 1 },  { 300, 100 },
                                              { 80, 3 }, { 5, 40 }, { 20, 10 } };
    struct plain game =
        start_playing((struct pty_options){ .env = LIST("LINES=24", "COLUMNS=80") });
    const int before = game.origin.x;

    (void)state;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const size_t written = pty_output(game.pty)->length;

        pty_resize(game.pty, sizes[i].x, sizes[i].y);
        pty_wait_output(game.pty, written);
    }
    pty_resize(game.pty, 140, 30);
    pty_wait_until(game.pty, hints_are_on_the_last_row, NULL, "a frame of the new size");
    plain_wait(&game, in_play);
    assert_int_equal(game.origin.x, before + 30);
    finish(&game);
}

static void ctrl_s_does_not_freeze_the_screen(void **state)
{
    struct plain game = start_on_xterm();

    (void)state;
    pty_key(game.pty, K_CTRL('s'));
    finish(&game);
}

static void consoles_are_sent_no_title(void **state)
{
    static const char *const types[] = { "TERM=linux", "TERM=vt100" };

    (void)state;
    for (int i = 0; i < COUNT_OF(types); i++) {
        struct pty *pty = start_playing((struct pty_options){ .env = LIST(types[i]) }).pty;

        pty_signal(pty, SIGQUIT);
        pty_wait_exit(pty);
        assert_restored(pty);

        const struct buffer *output = pty_output(pty);
        for (const char *at = output->data; at < output->data + output->length; at++)
            assert_false(strncmp(at, "\033]2", 3) == 0 || strncmp(at, "$<", 2) == 0);
    }
}

static bool draws_unicode(const char *const *env)
{
    struct pty *pty = pty_start((struct pty_options){ .env = env });
    bool found = false;

    pty_wait_text(pty, "Help");
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    for (size_t i = 0; i < pty_output(pty)->length; i++)
        found |= (unsigned char)pty_output(pty)->data[i] >= 0x80;
    return found;
}

static void the_locale_chooses_the_glyphs(void **state)
{
    (void)state;
    assert_true(draws_unicode(LIST("LC_TIME=xx_XX.UTF-8")));
    assert_true(draws_unicode(LIST("LANG=xx_XX.UTF-8")));
    assert_false(draws_unicode(LIST("LANG=C")));
    assert_false(draws_unicode(LIST("TERM=vt100")));
}

static void no_mouse_leaves_reporting_off(void **state)
{
    struct pty *pty =
        plain_start(PLAIN_EASY_BOARD, (struct pty_options){ .args = LIST("--no-mouse") }).pty;

    (void)state;
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_null(strstr(pty_output(pty)->data, "?1000h"));
}

static void without_a_terminal_it_says_so(void **state)
{
    const struct run run = run_game("mines");

    (void)state;
    assert_int_equal(run.status, 1);
    assert_string_equal(run.out, "");
    assert_contains(run.err, "needs a terminal");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(quitting_restores_the_terminal),
        pty_test(ctrl_c_restores_the_terminal),
        pty_test(every_fatal_signal_restores_the_terminal),
        pty_test(a_broken_pipe_does_not_end_the_game),
        pty_test(suspending_gives_the_terminal_back_each_time),
        pty_test(a_resize_while_suspended_is_noticed),
        pty_test(a_suspended_game_stays_out_of_the_way_and_can_be_killed),
        pty_test(the_screen_is_redrawn_after_an_uncatchable_stop),
        pty_test(a_hang_up_ends_the_game),
        pty_test(resizing_to_any_size_loses_nothing),
        pty_test(ctrl_s_does_not_freeze_the_screen),
        pty_test(consoles_are_sent_no_title),
        pty_test(the_locale_chooses_the_glyphs),
        pty_test(no_mouse_leaves_reporting_off),
        pty_test(without_a_terminal_it_says_so),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
