/* Sound, with shell scripts in place of the audio players. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "support/fixture/home.h"
#include "support/pty/plain.h"
#include "support/test.h"

/* A player keeps the file that it is given, notes its own name, and then runs `ending`. */
static void install_player(const char *name, const char *ending)
{
    char path[64], script[512];

    snprintf(path, sizeof path, "bin/%s", name);
    snprintf(script, sizeof script,
             "#!/bin/sh\nPATH=/usr/bin:/bin\ncd\necho chatter; echo chatter >&2\n"
             "cat \"$1\" >sound.wav\nprintf %%s \"$1\" >path\necho $$ >pid\necho %s >>played\n%s\n",
             name, ending);
    assert_int_equal(chmod(home_write(path, script), 0700), 0);
}

static struct plain start(const char *setting)
{
    char path[1024];

    snprintf(path, sizeof path, "PATH=%s", home_path("bin"));
    return plain_start(PLAIN_EASY_BOARD,
                       (struct pty_options){ .args = LIST("--set", setting), .env = LIST(path) });
}

static void win(const struct plain *game)
{
    plain_click(game, EVENT_BUTTON_LEFT, 4, 4);
    pty_wait_text(game->pty, "You win");
}

static void lose(const struct plain *game)
{
    plain_click(game, EVENT_BUTTON_LEFT, 0, 0);
    pty_wait_text(game->pty, "Game over");
}

static bool have_played(struct pty *pty, const void *names)
{
    const char *played = home_read("played");

    (void)pty;
    return played && strcmp(played, names) == 0;
}

static bool has_rung(struct pty *pty, const void *context)
{
    (void)context;
    return pty_bells(pty) > 0;
}

static pid_t last_player(void)
{
    return (pid_t)strtol(home_read("pid"), NULL, 10);
}

/* A zombie can still be signalled. */
static bool player_is_collected(struct pty *pty, const void *context)
{
    (void)pty, (void)context;
    return kill(last_player(), 0) != 0;
}

static bool file_is_removed(struct pty *pty, const void *path)
{
    struct stat file;

    (void)pty;
    return stat(path, &file) != 0;
}

static int bells_at_exit(struct pty *pty)
{
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_null(strstr(pty_output(pty)->data, "chatter"));
    return pty_bells(pty);
}

/* Returns the size of the sound that `player` was given. */
static off_t await_sound(struct pty *pty, const char *player)
{
    struct stat file;

    pty_wait_until(pty, have_played, player, player);
    pty_wait_until(pty, player_is_collected, NULL, "the player to be collected");
    assert_memory_equal(home_read("sound.wav"), "RIFF", 4);
    assert_int_equal(stat(home_path("sound.wav"), &file), 0);
    assert_int_equal(bells_at_exit(pty), 0);
    return file.st_size;
}

static void off_is_silent_and_bell_rings_once(void **state)
{
    for (int bell = 0; bell <= 1; bell++) {
        install_player("pw-play", "");

        const struct plain game = start(bell ? "sound=bell" : "sound=off");
        win(&game);
        assert_int_equal(bells_at_exit(game.pty), bell);
        assert_false(home_has("played"));
        assert_int_equal(pty_teardown(state), 0);
    }
}

static void open_a_number(const struct plain *game)
{
    plain_click(game, EVENT_BUTTON_LEFT, 1, 1);
}

static void a_win_a_loss_and_a_tick_each_have_a_sound(void **state)
{
    void (*const causes[])(const struct plain *) = { win, lose, open_a_number };
    off_t sizes[COUNT_OF(causes)];

    for (int i = 0; i < COUNT_OF(causes); i++) {
        install_player("pw-play", "");

        const struct plain game = start("sound=audio");
        causes[i](&game);
        sizes[i] = await_sound(game.pty, "pw-play\n");
        assert_int_equal(pty_teardown(state), 0);
    }
    assert_true(sizes[0] != sizes[1] && sizes[2] < sizes[0] && sizes[2] < sizes[1]);
}

static void a_missing_or_failing_player_passes_the_sound_on(void **state)
{
    (void)state;
    install_player("paplay", "exit 1");
    install_player("aplay", "");

    const struct plain game = start("sound=audio");
    lose(&game);
    assert_true(await_sound(game.pty, "paplay\naplay\n") > 1000);
}

static void afplay_gets_a_named_file_that_does_not_stay(void **state)
{
    for (int stuck = 0; stuck <= 1; stuck++) {
        install_player("afplay", stuck ? "exec sleep 30" : "");

        const struct plain game = start("sound=audio");
        lose(&game);
        pty_wait_until(game.pty, have_played, "afplay\n", "the player");
        assert_memory_equal(home_read("sound.wav"), "RIFF", 4);
        assert_contains(home_read("path"), ".wav");
        if (stuck)
            assert_int_equal(bells_at_exit(game.pty), 0);
        else
            pty_wait_until(game.pty, file_is_removed, home_read("path"), "the file to go");
        assert_true(file_is_removed(game.pty, home_read("path")));
        if (stuck)
            assert_int_equal(kill(last_player(), SIGTERM), 0);
        assert_int_equal(pty_teardown(state), 0);
    }
}

static void the_bell_is_the_last_resort(void **state)
{
    (void)state;
    install_player("aplay", "exit 1");

    const struct plain game = start("sound=audio");
    win(&game);
    pty_wait_until(game.pty, has_rung, NULL, "the bell");
    assert_int_equal(bells_at_exit(game.pty), 1);
}

static void a_stuck_player_does_not_hold_up_the_game(void **state)
{
    (void)state;
    install_player("pw-play", "exec sleep 30");

    struct plain game = start("sound=audio");
    lose(&game);
    pty_wait_until(game.pty, have_played, "pw-play\n", "the player");
    pty_send(game.pty, "r");
    plain_wait_covered(&game, 9, 9);
    assert_int_equal(kill(last_player(), SIGTERM), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(off_is_silent_and_bell_rings_once),
        pty_test(a_win_a_loss_and_a_tick_each_have_a_sound),
        pty_test(a_missing_or_failing_player_passes_the_sound_on),
        pty_test(afplay_gets_a_named_file_that_does_not_stay),
        pty_test(the_bell_is_the_last_resort),
        pty_test(a_stuck_player_does_not_hold_up_the_game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
