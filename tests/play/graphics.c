/* What the game asks a terminal, and when its answers bring pictures. */
#include <signal.h>

#include "support/pty/pty.h"
#include "support/test.h"
#include "tui/input/key.h"

#define SIXEL "\033P0;1;0q"
#define PLACEMENT "\033_Ga=p"

static const char *output(const struct pty *pty)
{
    return buffer_text(pty_output(pty));
}

static bool has_sent(struct pty *pty, const void *text)
{
    return strstr(output(pty), text);
}

static void wait_sent(struct pty *pty, const char *text)
{
    pty_wait_until(pty, has_sent, text, "a sequence");
}

/* Has the game draw some frames after the answer, and ends it. */
static void play_and_quit(struct pty *pty)
{
    pty_wait_text(pty, "quit");
    pty_key(pty, 'a');
    pty_wait_text(pty, "ISC");
    pty_key(pty, 'q');
    assert_int_equal(pty_wait_exit(pty), 0);
}

static void pictures_follow_the_answer(void **state)
{
    (void)state;
    wait_sent(pty_start((struct pty_options){ .answer = PTY_SIXEL }), SIXEL);
    wait_sent(pty_start((struct pty_options){ .answer = PTY_KITTY }), PLACEMENT);
    wait_sent(
        pty_start((struct pty_options){ .args = LIST("gomoku", "--new"), .answer = PTY_SIXEL }),
        SIXEL);
    wait_sent(pty_start((struct pty_options){ .args = LIST("--set", "graphics=kitty") }),
              PLACEMENT);
}

static void any_doubt_means_text(void **state)
{
    const struct pty_options doubts[] = {
        { .answer = "" },
        { .answer = "\033[?63;1;4;22c" },
        { .answer = "\033[6;20;10t\033[?4;22c" },
        { .answer = "\033[6;0;0t\033[?63;4c" },
        { .answer = "\033[?1;0;16S" PTY_SIXEL },
        { .answer = PTY_SIXEL, .env = LIST("TERM=tmux-256color") },
        { .answer = PTY_SIXEL, .env = LIST("NO_COLOR=1") },
        { .answer = PTY_KITTY, .args = LIST("--mono") },
        { .answer = PTY_KITTY, .args = LIST("--ascii") },
    };

    for (int i = 0; i < COUNT_OF(doubts); i++) {
        struct pty *pty = pty_start(doubts[i]);

        play_and_quit(pty);
        assert_false(has_sent(pty, SIXEL) || has_sent(pty, PLACEMENT));
        assert_true(i < 5 || !has_sent(pty, "\033_G"));
        assert_int_equal(pty_teardown(state), 0);
    }
}

/* Under cells that were only erased, xterm would show the picture again. */
static void a_sixel_is_written_over_where_a_dialog_covers_it(void **state)
{
    struct pty *pty =
        pty_start((struct pty_options){ .args = LIST("--level", "expert"), .answer = PTY_SIXEL });

    (void)state;
    wait_sent(pty, SIXEL);
    pty_key(pty, 'a');
    wait_sent(pty, "H                                        "); /* a move, and a row of spaces */
}

static void off_asks_nothing(void **state)
{
    struct pty *pty = pty_start((struct pty_options){ .args = LIST("--set", "graphics=off") });

    (void)state;
    play_and_quit(pty);
    assert_false(has_sent(pty, "\033[c") || has_sent(pty, "\033_G") || has_sent(pty, "\033[16t"));
}

static void an_answer_split_anywhere_is_never_a_key(void **state)
{
    struct pty *pty = pty_start((struct pty_options){ .answer = "" });

    (void)state;
    pty_wait_text(pty, "quit");
    pty_send(pty, "\033");
    pty_pass_time(pty, 120); /* long enough to be taken for Esc */
    pty_trickle(pty, &PTY_KITTY[1], strlen(PTY_KITTY) - 1);
    wait_sent(pty, PLACEMENT);
    assert_false(has_sent(pty, "Open a board"));
}

static void an_answer_after_quitting_is_not_left_for_the_shell(void **state)
{
    struct pty *pty = pty_start((struct pty_options){ .answer = "" });

    (void)state;
    wait_sent(pty, "\033[c");
    pty_key(pty, 'q');
    pty_wait_read(pty);
    pty_send(pty, PTY_SIXEL);
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_send(pty, "\n");
    pty_wait_until(pty, has_sent, "\033[?1049l", "the screen to be restored");
    assert_null(strstr(output(pty), "[?63;1;4;22c"));
}

static void kitty_pictures_are_deleted_however_the_game_ends(void **state)
{
    static const int signals[] = { SIGTERM, SIGSEGV };

    for (int i = 0; i < COUNT_OF(signals); i++) {
        struct pty *pty = pty_start((struct pty_options){ .answer = PTY_KITTY });

        wait_sent(pty, PLACEMENT);
        pty_signal(pty, signals[i]);
        pty_wait_exit(pty);

        const char *last = output(pty);
        for (const char *at = last; (at = strstr(at + 1, PLACEMENT));)
            last = at;
        assert_contains(last, "\033_Ga=d,d=A");
        assert_int_equal(pty_teardown(state), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(pictures_follow_the_answer),
        pty_test(any_doubt_means_text),
        pty_test(a_sixel_is_written_over_where_a_dialog_covers_it),
        pty_test(off_asks_nothing),
        pty_test(an_answer_split_anywhere_is_never_a_key),
        pty_test(an_answer_after_quitting_is_not_left_for_the_shell),
        pty_test(kitty_pictures_are_deleted_however_the_game_ends),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
