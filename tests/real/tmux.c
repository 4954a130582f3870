/* Both games inside tmux, with its own use of the mouse off and on. */
#include <stdlib.h>

#include "support/fixture/home.h"
#include "support/pty/program.h"
#include "support/pty/tour.h"
#include "support/test.h"

/* The server ends with its client, however that ends. */
#define SETTINGS "set -g default-shell /bin/sh\nset -s exit-unattached on\n"

static struct tour attach(enum tour_game game, bool mouse)
{
    const char *settings = home_write("tmux.conf", mouse ? SETTINGS "set -g mouse on\n" : SETTINGS);

    return tour_on(program_on_pty(LIST("tmux", "-S", home_path(mouse ? "on" : "off"), "-f",
                                       settings, "new-session", "sh", tour_script(game))));
}

/* Before 3.5 a chord may arrive as a click, which is enough under the default settings. */
static bool passes_chords_whole(void)
{
    const char *version = program_run(LIST("tmux", "-V"));
    char *end = NULL;
    const long major = strtol(version + strcspn(version, "0123456789"), &end, 10);

    return major > 3 || (major == 3 && *end == '.' && strtol(end + 1, NULL, 10) >= 5);
}

static void minesweeper_is_won_by_every_chord(void **state)
{
    const enum tour_game game = passes_chords_whole() ? TOUR_MINES : TOUR_MINES_LENIENT;

    (void)state;
    tour_mines(attach(game, false));
    tour_mines(attach(game, true));
}

static void gomoku_is_won(void **state)
{
    (void)state;
    tour_gomoku(attach(TOUR_GOMOKU, false));
    tour_gomoku(attach(TOUR_GOMOKU, true));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        program_test(minesweeper_is_won_by_every_chord),
        program_test(gomoku_is_won),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
