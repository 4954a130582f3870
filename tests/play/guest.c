/*
 * Guests, who play tests/play/watched.c. After every test its log must show that no program was
 * started, and that nothing was opened but the guests' folders, the tables and the terminal. The
 * program also looks up its own place, to find its catalogue.
 */
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/policy.h"
#include "base/spawn.h"
#include "store/file/file.h"
#include "store/file/folder.h"
#include "store/file/lock.h"
#include "store/file/replace.h"
#include "store/file/stream.h"
#include "support/fixture/home.h"
#include "support/fixture/tables.h"
#include "support/pty/monkey.h"
#include "support/pty/run.h"
#include "support/test.h"
#include "tui/input/key.h"

#define GUESTS ".local/share/sweepstone/guests/"
#define ANN GUESTS "users/ann/"
#define SETTINGS ".config/sweepstone/sweepstone.conf"
#define PLAIN "glyphs = ascii\ncell-size = small\nanimation = false\n"

enum { MONKEY_SHARE = 120 }; /* events in each scene */

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_allowed(const char *line)
{
    const char *const folders[] = { home_path(GUESTS), home_path("tables"), "/dev/null",
                                    "/dev/urandom",    "/dev/pts/",         "/dev/tty",
                                    "/proc/self/exe" };

    if (strstr(line, "/../") || starts_with(line, "name .."))
        return false;
    for (int i = 0; i < COUNT_OF(folders) && starts_with(line, "path "); i++)
        if (starts_with(line + strlen("path "), folders[i]))
            return true;
    return starts_with(line, "name ") || starts_with(line, "variable ");
}

static int setup(void **state)
{
    tables_setup(state);
    home_write("watch.log", "");
    home_write(GUESTS "common/sweepstone.conf", PLAIN);
    setenv("WATCH_LOG", home_path("watch.log"), 1);
    return 0;
}

static int teardown(void **state)
{
    bool clean = pty_close_all();

    for (struct file_lines lines = { .rest = home_read("watch.log") }; file_next_line(&lines);) {
        struct message line;

        message_set(&line, "%.*s", (int)lines.length, lines.text);
        if (!is_allowed(line.text)) {
            print_error("a guest reached: %s\n", line.text);
            clean = false;
        }
    }
    return tables_teardown(state) || !clean ? -1 : 0;
}

#define guest_test(test) cmocka_unit_test_setup_teardown(test, setup, teardown)

/* `user` and `env` may be NULL. */
static struct pty *arrive(const char *user, const char *const *env)
{
    struct pty *pty = pty_start(
        (struct pty_options){ .args = LIST("guest", user ? "--user" : NULL, user), .env = env });

    pty_wait_text(pty, "Open tables");
    return pty;
}

static void back_to_lobby(struct pty *pty)
{
    pty_send(pty, "q");
    pty_wait_text(pty, "Open tables");
}

static void depart(struct pty *pty)
{
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_true(pty_line_is_as_found(pty));
    pty_close(pty);
}

static void take_name(struct pty *pty, const char *name)
{
    pty_click_text(pty, "Your name");
    pty_wait_text(pty, "Cancel");
    pty_send(pty, name);
    pty_send(pty, "\r");
    pty_wait_gone(pty, "Cancel");
}

static int count_entries(const char *name)
{
    struct folder folder = folder_read(home_path(name));
    const int count = folder.count;

    folder_free(&folder);
    return count;
}

static bool has_visits(struct pty *pty, const void *wanted)
{
    (void)pty;
    return (count_entries(GUESTS "visits") > 0) == *(const bool *)wanted;
}

static void a_named_guest_finds_name_and_game_again(void **state)
{
    home_write(ANN SETTINGS, "level = expert\n");

    struct pty *pty = arrive("ann", NULL);
    take_name(pty, "安妮");
    pty_click_text(pty, "Clear the board");
    pty_send(pty, " ");
    pty_wait_text(pty, "Expert");
    back_to_lobby(pty);
    depart(pty);

    pty = arrive("ann", NULL);
    pty_wait_text(pty, "Welcome, 安妮.");
    pty_send(pty, "\r");
    pty_wait_text(pty, "Paused");
    pty_wait_text(arrive("bo", NULL), "Welcome, bo.");
    assert_non_null(strstr(home_read("watch.log"), home_path(ANN ".local/state")));
    (void)state;
}

static void a_name_is_never_a_path(void **state)
{
    for (const char *const *user = LIST("..", "../common", "/", "%2F"); *user; user++) {
        struct pty *pty = arrive(*user, NULL);

        take_name(pty, "x");
        depart(pty);
    }
    assert_int_equal(count_entries(GUESTS "users"), 4);
    assert_true(home_has(GUESTS "users/%2E%2E%2Fcommon/" SETTINGS));
    assert_int_equal(run_game("guest", "--user", "").status, 2);
    assert_int_equal(run_game("guest", "--user", "a\033b").status, 2);
    (void)state;
}

static void a_visit_leaves_nothing_however_it_ends(void **state)
{
    static const int signals[] = { SIGHUP, SIGKILL };

    home_write(GUESTS "visits/0123456789abcdef/left-by-a-crash", "");

    struct pty *other = arrive("ann", NULL);
    assert_int_equal(count_entries(GUESTS "visits"), 0);
    for (int i = 0; i <= COUNT_OF(signals); i++) {
        struct pty *pty = arrive(NULL, NULL);

        take_name(pty, "Cy");
        pty_wait_until(pty, has_visits, &(bool){ true }, "the visit's folder");
        if (i < COUNT_OF(signals))
            pty_signal(pty, signals[i]);
        else
            pty_send(pty, "q");
        pty_wait_exit(pty);
        pty_wait_until(other, has_visits, &(bool){ false }, "the visit's folder to go");
    }
    (void)state;
}

static void guests_share_the_top_tens_but_not_their_progress(void **state)
{
    home_write(GUESTS "common/records.conf",
               "version = 1\nmines-beginner = {4321, 1700000000, 'Zoe'}\n");

    struct pty *pty = arrive("ann", NULL);
    pty_click_text(pty, "Top tens");
    pty_wait_text(pty, "Zoe");
    pty_send(pty, "\r");
    pty_click_text(pty, "Five in a row");
    pty_click_text(pty, "Seven strengths");
    pty_send(pty, " mgy");
    pty_wait_text(pty, "Black resigned");
    back_to_lobby(pty);

    pty_click_text(pty, "Clear the board");
    pty_send(pty, "msry");
    pty_wait_text(pty, "The top tens stay");
    assert_non_null(strstr(home_read(GUESTS "common/records.conf"), "Zoe"));
    assert_null(strstr(home_read(GUESTS "common/records.conf"), "gomoku-tally"));
    assert_non_null(strstr(home_read(ANN ".config/sweepstone/records.conf"), "gomoku-tally"));
    (void)state;
}

static void files_and_suspending_are_refused(void **state)
{
    struct pty *pty = arrive("ann", NULL);

    pty_send(pty, "\r\032O");
    pty_wait_text(pty, "A guest cannot open or save files.");
    pty_send(pty, "\r");
    back_to_lobby(pty);
    pty_click_text(pty, "Enter a code");
    pty_send(pty, "127.0.0.1:k7m2-9xqp4d\r");
    pty_wait_text(pty, "A guest cannot start");
    (void)state;
}

static void the_environment_and_the_command_reach_nothing(void **state)
{
    depart(arrive("ann", LIST("TERM=../trap", "LANG=/trap", "LC_ALL=../trap", "TERMINFO=/trap",
                              "TERMINFO_DIRS=/trap", "LOCPATH=/trap", "TZ=:/trap",
                              "XDG_CONFIG_HOME=/dev/null/trap", "XDG_DATA_HOME=/dev/null/trap",
                              "SSH_ORIGINAL_COMMAND=sweepstone relay; trap")));
    assert_non_null(strstr(home_read("watch.log"), "variable HOME="));
    assert_null(strstr(home_read("watch.log"), "trap"));

    struct run run = run_with(
        (struct run_options){ .args = LIST("guest"), .env = LIST("SSH_ORIGINAL_COMMAND=id") });
    assert_int_equal(run.status, 1);
    assert_non_null(strstr(run.err, "only plays Sweepstone"));

    run = run_with((struct run_options){
        .args = LIST("guest"), .env = LIST("SSH_ORIGINAL_COMMAND='/opt/sweepstone' relay") });
    assert_true(strstr(run.out, "sweepstone-relay ") != NULL);
    (void)state;
}

static void stored_settings_do_not_lift_the_caps(void **state)
{
    home_write(ANN SETTINGS, "level = custom\nwidth = 255\nheight = 255\nmines = 9000\n"
                             "gomoku-think-time = 60\n");

    struct pty *pty = arrive("ann", NULL);
    pty_send(pty, "\r");
    pty_wait_text(pty, "50x50");
    pty_send(pty, "qj\rmo");
    pty_wait_text(pty, "Think time");
    assert_false(pty_find(pty, "60", NULL));
    (void)state;
}

static void a_full_folder_takes_no_more_history(void **state)
{
    enum { DISK_BYTES = 32 << 20 };
    char *ballast = malloc(DISK_BYTES);
    struct rng rng = rng_seeded(1);

    /* The bytes are random, since a file system may compress them. */
    for (int i = 0; i < DISK_BYTES; i++)
        ballast[i] = (char)rng_below(&rng, 256);
    home_write_bytes(ANN "ballast", ballast, DISK_BYTES);
    free(ballast);
    home_write(ANN SETTINGS, "level = custom\nwidth = 9\nheight = 9\nmines = 64\n");

    struct pty *pty = arrive("ann", NULL);
    pty_send(pty, "\r w w w w w w w w w w w w w w w w ");
    pty_wait_text(pty, "32 MiB");
    (void)state;
}

static void an_idle_guest_is_let_go_with_the_game_saved(void **state)
{
    home_write(ANN SETTINGS, "level = expert\n");

    struct pty *pty = pty_start((struct pty_options){ .args = LIST("guest", "--user", "ann"),
                                                      .env = LIST("WATCH_IDLE_MS=1500") });

    pty_wait_mode(pty, PTY_MODE_MOUSE, true);
    pty_send(pty, "\r ");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_non_null(strstr(pty_screen(pty), "Your game is saved."));

    pty = arrive("ann", NULL);
    pty_send(pty, "\r");
    pty_wait_text(pty, "Paused");
    (void)state;
}

/* From the lobby: an open table of Gomoku. Its box is reached backwards, past the two buttons. */
#define HOST_GOMOKU "jj\r\033OD\033[Z\033[Z\033[Z \r"

static void guests_meet_at_an_open_table(void **state)
{
    struct pty *ann = arrive("ann", NULL);

    pty_send(ann, HOST_GOMOKU);
    pty_wait_text(ann, "Waiting for a second player");
    pty_wait_text(ann, "(in the lobby: the code)");

    struct pty *guest = arrive(NULL, NULL);
    pty_click_text(guest, "a seat is free");
    pty_wait_text(ann, "Your turn");
    pty_send(ann, " ");
    pty_wait_text(guest, "Your turn");
    back_to_lobby(ann);
    depart(ann);

    ann = arrive("ann", NULL);
    pty_click_text(ann, "Your table");
    pty_wait_text(ann, "White to move");
    (void)state;
}

static void the_monkey_reaches_nothing(void **state)
{
    static const struct {
        const char *keys, *sight;
    } scenes[] = {
        { "", "Open tables" },     { "L", "Minesweeper, Beginner" },
        { "\r ", "Coach" },        { "\rS", "Coach" },
        { "\rmo", "Large board" }, { "j\r", "Choose a mode" },
        { "j\rj\r ", "Coach" },    { "jj\r\r", "Together" },
        { "jjj\r", "Cancel" },     { HOST_GOMOKU, "Waiting for a second player" },
    };

    home_write(GUESTS "common/sweepstone.conf",
               "sound = audio\nkey-close = {Esc, F9}\nkey-quit = F8\nssh-command = true\n");
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        struct rng rng = rng_seeded((uint64_t)i);
        struct pty *pty = arrive(NULL, NULL);

        pty_send(pty, scenes[i].keys);
        pty_wait_text(pty, scenes[i].sight);
        for (int sent = 0; sent < MONKEY_SHARE && !pty_has_ended(pty);)
            sent += monkey_burst(pty, &rng);

        /* The first key may go to finish an Esc, and the next only leads to the lobby. */
        pty_key(pty, K_F(12));
        pty_key(pty, K_F(8));
        pty_key(pty, K_F(8));
        assert_int_equal(pty_wait_exit(pty), 0);
        pty_close(pty);
    }
    (void)state;
}

/* Whether anything in the store will read, write or lock `path`. */
static bool store_reaches(const char *path)
{
    struct buffer bytes = { 0 };
    struct stream stream;
    struct lock lock;

    return file_read(path, 100, &bytes, NULL) || replace_file(path, &bytes, NULL) ||
           stream_open(&stream, path, NULL) || lock_take(&lock, path, NULL) ||
           lock_try(&lock, path, NULL) == LOCK_TAKEN || replace_revoke(path, path, NULL);
}

/* No screen offers a guest these paths, so the store is asked directly, in a confined child. */
static void the_store_and_spawn_ask_the_policy(void **state)
{
    const char *const outside[] = { home_write("secret", "x"), home_write("own-too/file", "x"),
                                    home_path("own/../secret") };
    const char *inside = home_write("own/file", "x");
    const pid_t child = fork();
    int status = -1;

    if (child == 0) {
        bool escaped = false;

        policy_confine(home_path("own"), home_path("common"));
        for (int i = 0; i < COUNT_OF(outside); i++)
            escaped |= store_reaches(outside[i]);
        escaped |= folder_read(home_path("")).count > 0 || folder_exists(home_path("own/..")) ||
                   spawn((struct spawn_request){ .words = LIST("true") }) != 0;
        _exit(escaped || !store_reaches(inside));
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    (void)state;
}

/* The watch must be able to fail. */
static void the_watch_sees_an_ordinary_player(void **state)
{
    run_game("info", "tests/samples/game-v1.sweep");
    assert_non_null(strstr(home_read("watch.log"), "path tests/samples/game-v1.sweep"));
    assert_false(is_allowed("path tests/samples/game-v1.sweep"));

    struct pty *pty = pty_start((struct pty_options){
        .args = LIST("join", "127.0.0.1:k7m2-9xqp4d", "--set", "ssh-command=true") });
    pty_wait_exit(pty);
    assert_non_null(strstr(home_read("watch.log"), "program true"));
    assert_false(is_allowed("program true"));
    home_write("watch.log", "");
    (void)state;
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        guest_test(a_named_guest_finds_name_and_game_again),
        guest_test(a_name_is_never_a_path),
        guest_test(a_visit_leaves_nothing_however_it_ends),
        guest_test(guests_share_the_top_tens_but_not_their_progress),
        guest_test(files_and_suspending_are_refused),
        guest_test(the_environment_and_the_command_reach_nothing),
        guest_test(stored_settings_do_not_lift_the_caps),
        guest_test(a_full_folder_takes_no_more_history),
        guest_test(an_idle_guest_is_let_go_with_the_game_saved),
        guest_test(guests_meet_at_an_open_table),
        guest_test(the_monkey_reaches_nothing),
        guest_test(the_store_and_spawn_ask_the_policy),
        guest_test(the_watch_sees_an_ordinary_player),
    };
    const char *slash = strrchr(argv[0], '/');
    struct buffer game = { 0 };

    buffer_printf(&game, "%.*swatched", slash ? (int)(slash + 1 - argv[0]) : 0, argv[0]);
    setenv("SWEEPSTONE", game.data, 1);
    buffer_free(&game);
    (void)argc;
    return cmocka_run_group_tests(tests, NULL, NULL);
}
