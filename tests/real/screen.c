/* Both games inside GNU screen. */
#include <stdlib.h>
#include <sys/stat.h>

#include "support/fixture/home.h"
#include "support/pty/program.h"
#include "support/pty/tour.h"
#include "support/test.h"

/* Without autodetach the session ends with its terminal, however that ends. */
static struct tour attach(enum tour_game game)
{
    const char *settings = home_write("screenrc", "startup_message off\nautodetach off\n");

    assert_int_equal(mkdir(home_path("sockets"), 0700), 0);
    setenv("SCREENDIR", home_path("sockets"), 1);
    setenv("SYSSCREENRC", "/dev/null", 1);
    unsetenv("STY");
    return tour_on(program_on_pty(LIST("screen", "-c", settings, "-ln", "sh", tour_script(game))));
}

static void minesweeper_is_won_by_every_chord(void **state)
{
    (void)state;
    tour_mines(attach(TOUR_MINES));
}

static void gomoku_is_won(void **state)
{
    (void)state;
    tour_gomoku(attach(TOUR_GOMOKU));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(minesweeper_is_won_by_every_chord),
        program_test(gomoku_is_won),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
