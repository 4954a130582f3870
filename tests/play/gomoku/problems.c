/* The Renju endgames, and a file of problems played as a series. */
#include "support/fixture/home.h"
#include "support/pty/seat.h"
#include "support/test.h"
#include "tui/input/key.h"

static const char problems[] =
    "(;GM[4]SZ[15]RU[Renju]C[Win in two]AB[gh][hh][ih]AW[aa][oa][ao];B[jh];W[kh];B[fh])"
    "(;GM[4]SZ[15]RU[Renju]AB[ga][ic][ib][jb][aa]AW[cc][dc][ec]PL[W])";

static struct pty *open_problems(const char *text)
{
    home_write("problems.sgf", text);

    struct pty *pty = seat_start(LIST("--mode", "two-player"));

    pty_send(pty, "e");
    pty_click_text(pty, "Open problems");
    pty_wait_text(pty, "Pick an .sgf");
    pty_send(pty, "~/problems.sgf\r");
    return pty;
}

static void the_renju_series_has_a_tab(void **state)
{
    struct pty *pty = seat_start(LIST("--mode", "two-player"));

    (void)state;
    pty_send(pty, "e");
    pty_wait_text(pty, "0 of 96 solved");
    pty_key(pty, K_RIGHT);
    player_wait_row(pty, "73", "to win in 2");
    pty_send(pty, "\r");
    pty_wait_text(pty, "ndgame 73");
    pty_wait_text(pty, "to play and win in 2");
}

static void a_series_is_judged_retried_and_answered_for_no_title(void **state)
{
    struct pty *pty = open_problems(problems);

    (void)state;
    pty_wait_text(pty, "Problem 1 of 2");
    pty_wait_text(pty, "Win in two");
    seat_click(pty, EVENT_BUTTON_LEFT, "k8 k8");
    pty_wait_text(pty, "k8 is wrong");
    seat_click(pty, EVENT_BUTTON_LEFT, "j8");
    pty_wait_text(pty, "j8 is right. The reply is k8");
    seat_expect(pty, "g8 h8 i8 j8", "a15 o15 a1 k8");
    pty_send(pty, "r");
    pty_wait_text(pty, "Find Black's best move");
    seat_click(pty, EVENT_BUTTON_LEFT, "j8");
    pty_wait_text(pty, "j8 is right");
    seat_click(pty, EVENT_BUTTON_LEFT, "f8");
    pty_wait_text(pty, "Solved!");
    player_squeeze(pty);

    pty_send(pty, "nt");
    pty_wait_text(pty, "White to play");
    pty_wait_text(pty, "The answer: ");
    pty_send(pty, "n");
    pty_wait_text(pty, "That was the last: 1 of 2 solved");
    pty_send(pty, ",");
    pty_wait_text(pty, "Problem 1 of 2");
    player_escape(pty, "Problem 1 of 2");
    pty_send(pty, "e");
    pty_wait_text(pty, "Novice: 0 of 96 solved");
}

static void a_file_without_problems_says_so(void **state)
{
    (void)state;
    pty_wait_text(open_problems("(;GM[4]SZ[15];B[hh])"), "set-up");
}

/* White fails to block a four, which any engine sees. */
static void a_key_turns_the_mistakes_of_a_game_into_problems(void **state)
{
    const char *path = home_write(
        "game.sgf", "(;GM[4]SZ[15]RU[Freestyle]AB[gh][hh][ih][jh]AW[fh][hg][ii];W[ao];B[kh])");
    struct pty *pty = pty_start((struct pty_options){ .args = LIST("study", PLAIN_ARGS, path) });

    (void)state;
    pty_wait_text(pty, " of 2");
    do {
        pty_send(pty, "z");
        player_settle(pty);
    } while (pty_find(pty, "not finished yet", NULL));
    pty_wait_text(pty, "White played a1 as move 1");
    seat_click(pty, EVENT_BUTTON_LEFT, "a1");
    pty_wait_text(pty, "a1 was the mistake");
    seat_click(pty, EVENT_BUTTON_LEFT, "b2");
    pty_wait_text(pty, "b2 is wrong");
    seat_click(pty, EVENT_BUTTON_LEFT, "k8");
    pty_wait_text(pty, "k8 is right. Solved!");
    player_escape(pty, "Problem 1 of 1");
    pty_wait_text(pty, " of 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(the_renju_series_has_a_tab),
        pty_test(a_series_is_judged_retried_and_answered_for_no_title),
        pty_test(a_file_without_problems_says_so),
        pty_test(a_key_turns_the_mistakes_of_a_game_into_problems),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
