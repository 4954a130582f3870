/* Files that are within the limits, but too much for the memory that is free. */
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "mines/replay.h"
#include "store/file/file.h"
#include "support/fixture/home.h"
#include "support/pty/player.h"
#include "support/pty/run.h"
#include "support/test.h"

enum { MEMORY = 60 << 20 }; /* bytes of address space */

/* Limits this process, and the games that it starts from now on. */
static void limit_memory(void)
{
    assert_int_equal(setrlimit(RLIMIT_AS, &(struct rlimit){ MEMORY, MEMORY }), 0);
}

static const char *write_repeated(const char *name, const char *head, const char *piece, int count)
{
    const char *path = home_write(name, head);
    FILE *file = fopen(path, "a");

    assert_non_null(file);
    for (int i = 0; i < count; i++)
        fputs(piece, file);
    assert_int_equal(fclose(file), 0);
    return path;
}

static const char *write_chords(const char *name, int count)
{
    return write_repeated(name, "Width: 3\nHeight: 1\nBoard:\n0*0\n", "0mr(8 8)\n", count);
}

static void assert_refused(struct run run, const char *reason)
{
    assert_contains(run.err, reason);
    assert_int_equal(run.status, 1);
}

static void a_command_names_the_cause(void **state)
{
    const char *large = home_write("large", "");
    const char *wide = home_write("wide", "\xff\xfe");
    const char *line =
        write_repeated("line", "sweepstone-mines = 1\nplayer = ", "0123456789abcdef", MEMORY / 32);

    (void)state;
    limit_memory();
    assert_int_equal(truncate(large, MEMORY), 0);
    assert_refused(run_game("info", large), "too large for the memory that is free");
    assert_int_equal(truncate(wide, MEMORY / 2), 0);
    assert_int_equal(run_game("info", wide).status, 1);
    assert_refused(run_game("info", line), "line:2: damaged: the value is too long");
    assert_refused(run_game("info", write_chords("long", REPLAY_EVENTS_MAX)),
                   "too large for the memory that is free");
    assert_refused(run_game("convert", write_chords("long", 400000), home_path("a.sweep")),
                   "too large for the memory that is free");
}

static void the_game_in_play_goes_on(void **state)
{
    (void)state;
    limit_memory();
    write_chords("long", 300000);

    const struct plain game = player_start(NULL);
    player_choose(game.pty, "File", "Open a board");
    pty_send(game.pty, "~/long\r");
    pty_wait_text(game.pty, "too large");
    pty_click_text(game.pty, "OK");
    pty_wait_text(game.pty, "Cancel");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(a_command_names_the_cause),
        pty_test(the_game_in_play_goes_on),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
