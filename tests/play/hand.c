/* The pointer, modified clicks, counts and the other quick ways about a board. */
#include <stdio.h>

#include "support/pty/plain.h"
#include "support/test.h"
#include "tui/input/key.h"

enum { ALT = 8, CTRL = 16, HOVER = 35 }; /* in a mouse report */

static void report(const struct plain *plain, int code, int column, int row, char final)
{
    char text[32];

    snprintf(text, sizeof text, "\033[<%d;%d;%d%c", code, plain->origin.x + 2 * column + 1,
             plain->origin.y + row + 1, final);
    pty_send(plain->pty, text);
}

static struct plain start(const char *const *args)
{
    return plain_start(PLAIN_EASY_BOARD, (struct pty_options){ .args = args });
}

static void expect_cursor(const struct plain *plain, int column, int row)
{
    pty_wait_cursor(plain->pty, plain->origin.x + 2 * column, plain->origin.y + row);
}

static void the_cursor_follows_the_pointer(void **state)
{
    struct plain plain = start(NULL);

    (void)state;
    assert_true(pty_mode(plain.pty, PTY_MODE_MOTION));
    report(&plain, HOVER, 2, 1, 'M');
    report(&plain, HOVER, 20, 1, 'M'); /* off the board */
    pty_send(plain.pty, "f");
    plain_wait(&plain, "....\n..F.\n");
    expect_cursor(&plain, 2, 1);
}

static void the_pointer_can_be_left_alone(void **state)
{
    struct plain plain = start(LIST("--set", "follow-pointer=false"));

    (void)state;
    assert_false(pty_mode(plain.pty, PTY_MODE_MOTION));
    report(&plain, HOVER, 2, 1, 'M');
    pty_send(plain.pty, "l");
    expect_cursor(&plain, 1, 0);
}

static void ctrl_click_and_alt_click_flag(void **state)
{
    struct plain plain = start(NULL);

    (void)state;
    report(&plain, CTRL, 0, 0, 'M');
    report(&plain, 0, 0, 0, 'm'); /* Ctrl was let go first */
    report(&plain, ALT, 2, 0, 'M');
    report(&plain, ALT, 2, 0, 'm');
    plain_click(&plain, EVENT_BUTTON_LEFT, 1, 1);
    plain_wait(&plain, "F.F\n.1.\n");
}

static void in_flag_mode_the_first_click_opens(void **state)
{
    struct plain plain = start(NULL);

    (void)state;
    pty_key(plain.pty, K_TAB);
    plain_click(&plain, EVENT_BUTTON_LEFT, 1, 1);
    plain_click(&plain, EVENT_BUTTON_LEFT, 0, 0);
    plain_wait(&plain, "F..\n.1.\n");
}

/* In one write, so that the two clicks come together however busy the machine is. */
static void double_click(struct pty *pty, struct pty_point at)
{
    char click[64], both[128];

    snprintf(click, sizeof click, "\033[<0;%d;%dM\033[<0;%d;%dm", at.x + 1, at.y + 1, at.x + 1,
             at.y + 1);
    snprintf(both, sizeof both, "%s%s", click, click);
    pty_send(pty, both);
}

static void a_double_click_does_not_reach_the_board_that_it_uncovers(void **state)
{
    struct plain plain = start(NULL);
    struct pty_point at;

    (void)state;
    plain_click(&plain, EVENT_BUTTON_LEFT, 1, 1);
    pty_send(plain.pty, "p");
    pty_wait_text(plain.pty, "Paused");
    double_click(plain.pty, plain.origin); /* on a mine */
    pty_send(plain.pty, "\033[H\033[5~f");
    plain_wait(&plain, "F..\n.1.\n");

    struct pty *pty = pty_start((struct pty_options){ .args = LIST("gomoku", "--ascii") });
    pty_wait_text(pty, "Two players");
    assert_true(pty_find(pty, "Two players", &at));
    double_click(pty, (struct pty_point){ at.x + 5, at.y });
    pty_send(pty, " ");
    pty_wait_text(pty, " 1   j10");
}

static void a_count_repeats_a_move_and_nothing_else(void **state)
{
    struct plain plain = start(NULL);

    (void)state;
    pty_send(plain.pty, "7j3lk");
    expect_cursor(&plain, 3, 6);
    pty_send(plain.pty, "99999999999h2fl");
    expect_cursor(&plain, 1, 6);
    assert_int_equal(plain_cell(&plain, 0, 6).code, 'F');
}

static void diagonals_and_pages_can_be_bound(void **state)
{
    struct plain plain = start(LIST("--set", "key-down-right=3", "--set", "key-page-down=J"));

    (void)state;
    pty_send(plain.pty, "33");
    expect_cursor(&plain, 2, 2);
    pty_send(plain.pty, "J");
    expect_cursor(&plain, 2, 8);
}

static void one_key_goes_to_the_next_unfinished_number(void **state)
{
    struct plain plain = start(NULL);

    (void)state;
    pty_send(plain.pty, "l 7j e");
    expect_cursor(&plain, 1, 0);
    pty_send(plain.pty, "hfjflflfkfje");
    expect_cursor(&plain, 1, 7);
    pty_send(plain.pty, "ke");
    pty_send(plain.pty, "el");
    expect_cursor(&plain, 2, 7);
}

static void statistics_has_a_key(void **state)
{
    struct plain plain = start(NULL);

    (void)state;
    pty_send(plain.pty, "s");
    pty_wait_text(plain.pty, "Statistics");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(the_cursor_follows_the_pointer),
        pty_test(the_pointer_can_be_left_alone),
        pty_test(ctrl_click_and_alt_click_flag),
        pty_test(in_flag_mode_the_first_click_opens),
        pty_test(a_double_click_does_not_reach_the_board_that_it_uncovers),
        pty_test(a_count_repeats_a_move_and_nothing_else),
        pty_test(diagonals_and_pages_can_be_bound),
        pty_test(one_key_goes_to_the_next_unfinished_number),
        pty_test(statistics_has_a_key),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
