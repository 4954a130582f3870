/* Interrupting the computer, which has a minute to think. The thread sanitizer runs this too. */
#include "support/pty/seat.h"
#include "support/test.h"
#include "tui/input/key.h"

enum { STALE_MS = 150 }; /* ample for a cancelled search to hand in its move */

#define BLACK_STONES "j10 k10 l10"
#define WHITE_STONES "i10 k11 k9"

static struct pty *set_thinking(void)
{
    struct pty *pty = seat_start(LIST("--set", "gomoku-think-time=60",
                                      seat_write_game("computer", 6, "j10 i10 k10 k11 l10 k9")));

    seat_click(pty, EVENT_BUTTON_LEFT, "j11");
    pty_wait_text(pty, "White is thinking.");
    return pty;
}

static void expect_no_reply(struct pty *pty, const char *black, const char *white)
{
    pty_wait_text(pty, "Black to move");
    pty_pass_time(pty, STALE_MS);
    seat_expect(pty, black, white);
}

static void the_screen_is_live_but_takes_no_stone(void **state)
{
    (void)state;
    struct pty *pty = set_thinking();

    seat_click(pty, EVENT_BUTTON_LEFT, "a1");
    seat_expect(pty, BLACK_STONES " j11", WHITE_STONES);
    player_choose(pty, "Game", "Offer draw");
    pty_wait_text(pty, "declines the draw");
    pty_wait_text(pty, "White is thinking..");
}

static void undo_drops_the_answer(void **state)
{
    (void)state;
    struct pty *pty = set_thinking();

    pty_send(pty, "u");
    expect_no_reply(pty, BLACK_STONES, WHITE_STONES);
}

static void a_new_move_gets_its_own_answer(void **state)
{
    (void)state;
    struct pty *pty = set_thinking();

    pty_send(pty, "ulllj ");
    seat_wait_reply(pty);
    seat_expect(pty, BLACK_STONES " m10", WHITE_STONES " n10");
}

static void restart_drops_the_answer(void **state)
{
    (void)state;
    struct pty *pty = set_thinking();

    pty_send(pty, "r");
    expect_no_reply(pty, "", "");
}

static void back_drops_the_answer(void **state)
{
    (void)state;
    struct pty *pty = set_thinking();

    pty_key(pty, K_BACKSPACE);
    pty_click_text(pty, "Two players");
    expect_no_reply(pty, "", "");
}

static void exit_does_not_wait(void **state)
{
    (void)state;
    struct pty *pty = set_thinking();

    player_choose(pty, "Game", "Minesweeper");
    player_choose(pty, "Game", "Gomoku");
    pty_wait_text(pty, "White is thinking");
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_true(pty_line_is_as_found(pty));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(the_screen_is_live_but_takes_no_stone),
        pty_test(undo_drops_the_answer),
        pty_test(a_new_move_gets_its_own_answer),
        pty_test(restart_drops_the_answer),
        pty_test(back_drops_the_answer),
        pty_test(exit_does_not_wait),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
