/* Both games over SSH, to a server on the loopback address with keys and a port of its own. */
#include <signal.h>
#include <stdio.h>

#include "support/fixture/home.h"
#include "support/pty/program.h"
#include "support/pty/sshd.h"
#include "support/pty/tour.h"
#include "support/test.h"

static struct tour log_in(enum tour_game game)
{
    char command[1024];

    snprintf(command, sizeof command, "exec sh '%s'", tour_script(game));
    return tour_on(
        program_on_pty(LIST("ssh", "-F", home_path("ssh_config"), "-tt", "127.0.0.1", command)));
}

/* The client dies without a word, and the game is left to find that out. */
static void cut(const struct tour *tour)
{
    pty_signal(tour->plain.pty, SIGKILL);
    pty_wait_exit(tour->plain.pty);
    program_wait_gone(tour_pid());
}

static void both_games_are_won(void **state)
{
    (void)state;
    sshd_start();
    tour_mines(log_in(TOUR_MINES));
    tour_gomoku(log_in(TOUR_GOMOKU));
}

static void minesweeper_is_finished_after_a_cut(void **state)
{
    (void)state;
    sshd_start();

    struct tour tour = log_in(TOUR_MINES);
    tour_begin_mines(&tour);
    cut(&tour);

    tour = log_in(TOUR_MINES_RESUMED);
    pty_wait_text(tour.plain.pty, "Paused");
    pty_send(tour.plain.pty, "p");
    tour_finish_mines(&tour);
    tour_quit(&tour);
}

static void gomoku_is_finished_after_a_cut(void **state)
{
    (void)state;
    sshd_start();

    struct tour tour = log_in(TOUR_GOMOKU);
    tour_begin_gomoku(&tour);
    cut(&tour);

    tour = log_in(TOUR_GOMOKU_RESUMED);
    tour_finish_gomoku(&tour);
    tour_quit(&tour);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(both_games_are_won),
        program_test(minesweeper_is_finished_after_a_cut),
        program_test(gomoku_is_finished_after_a_cut),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
