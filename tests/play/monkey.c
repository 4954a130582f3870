/*
 * Random input in every part of both games. Each visit leads the game to one scene, checks that it
 * is on show, and leaves the rest to the monkey. MONKEY_EVENTS is how many events to send in all,
 * and MONKEY_SEED the first visit's seed. That settles the scene and the monkey's dice; boards,
 * timing and so the screen that it aims at may still differ from run to run.
 */
#include "support/pty/monkey.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/text.h"
#include "store/file/file.h"
#include "store/save_slot.h"
#include "support/fixture/career.h"
#include "support/fixture/home.h"
#include "support/fixture/waiting.h"
#include "support/pty/seat.h"
#include "support/test.h"
#include "tui/input/key.h"

enum { EVENTS_USUAL = 2000, VISIT_EVENTS_MAX = 250, ARGS_MAX = 16, PAST_GAMES = 30 };

#define WIN_MINES "plff "            /* in the waiting game */
#define FIVE " j kl j kl j kl j kl " /* between two players */
#define RIGHT "\033OC"
#define ARCHIVE "\033OS" /* F4 */
#define PROBLEMS "problems.sgf"
#define TWO "gomoku", "--mode", "two-player"
#define REPLAY "replay", "tests/samples/game-v1.sweep"

static const struct scene {
    const char *args[8];
    const char *keys;
    const char *sight;
} scenes[] = {
    { { "--level", "expert", "--seed", "1", "--set", "sound=audio" }, " ot", "Look at" },
    { { "--size", "255x255", "--mines", "9000" }, " ", "255x255" },
    { { "--new", "--no-guess" }, " p", "Paused" },
    { { "--size", "99x99", "--mines", "4000", "--no-guess" }, " ", "No-guess board" },
    { { "--size", "9x9", "--mines", "64", "--seed", "1" }, " w w w w w w ", "Game over" },
    { { "mines" }, WIN_MINES, "a new record" },
    { { "mines" }, WIN_MINES "\r", "Histogram" },
    { { "mines" }, WIN_MINES "\rw", " seconds, won" },
    { { "mines" }, "ms\t" RIGHT, "3BV/s" },
    { { "mines" }, "ms\t" RIGHT RIGHT, "ranked win" },
    { { "mines" }, "ms\t" RIGHT RIGHT RIGHT, "s to a bar" },
    { { "mines" }, "msr", "Erase the top tens" },
    { { "mines" }, "mo", "Large board" },
    { { "mines" }, "m", "Daily board" },
    { { "--daily", "--set", "key-calendar={C}" }, "C", "Streak" },
    { { "mines" }, "?", "How to start" },
    { { "mines" }, "a", "ISC licence" },
    { { "mines" }, "O", "Open a board or replay" },
    { { "mines" }, "Sa.sweep\r", "Replace it?" },
    { { "mines" }, "S/a.sweep\r", "outside the cage" },
    { { "--board", "tests/samples/game-v1.sweep" }, "", "5x4, 3 mines" },
    { { REPLAY }, "l", " seconds, won" },
    { { "--size", "9x9", "--mines", "64", "--seed", "1" }, " w w w w w w R.", "(risk " },
    { { "mines" }, "i", "Efficiency" },
    { { REPLAY }, "S", "End the name in" },
    { { "learn" }, "", "Learn Minesweeper" },
    { { "learn" }, " t t", "2 of 6" },
    { { "learn" }, "j ", "certainly safe" },
    { { "learn" }, "99j ", "Mixed drill" },
    { { "gomoku" }, "\177", "Choose a mode" },
    { { "gomoku" }, " ", "Top ten" },
    { { "gomoku" }, "L", " drawn" },
    { { "gomoku" }, "mo", "Think time" },
    { { "gomoku" }, "e", "next title at" },
    { { "gomoku" }, "e\r", "to play and win" },
    { { "gomoku" }, "mo" RIGHT "\r", "start with the next game" },
    { { "gomoku" }, "?", "How to start" },
    { { "gomoku" }, "S", "Save game" },
    { { "gomoku" }, "O", "Open game" },
    { { TWO, "--rule", "renju" }, FIVE, "Next game" },
    { { TWO, "--size", "15" }, FIVE "R", "Play from here" },
    { { "study" }, "i l l ihi j it", "Best for" },
    { { "study" }, "i wA comment", "starts a new line" },
    { { "study" }, "i ic", "Moves copied" },
    { { "study" }, "\033[200~(;B[hh](;W[ii])(;W[jj]))(;B[aa])\033[201~", "Open games" },
    { { TWO }, " l n" ARCHIVE, "Game 1 of" },
    { { "gomoku" }, "eo" PROBLEMS "\r", "Problem 1 of 2" },
    { { TWO, "--opening", "swap2" }, " l l ", "Take Black" },
    { { "gomoku", "--opening", "swap2", "--clock", "1+1" }, " l l ", "Strength" },
    { { TWO, "--opening", "pro", "--clock", "0.01+0" }, " ", "ran out of time" },
    { { TWO }, " mf", "offers a draw" },
    { { "gomoku", "--mode", "computer", "--strength", "6" }, " mgy", "Black resigned" },
    { { "gomoku", "--mode", "handicap" }, "t", "Handicap 1" },
    { { "gomoku", "--mode", "setup" }, " ", "Setting up" },
};

static uint64_t variable(const char *name, uint64_t usual)
{
    uint64_t value = usual;

    if (getenv(name) && !text_to_uint64(getenv(name), &value))
        fail_msg("%s must be a number", name);
    return value;
}

static void copy_sample(const char *sample, const char *name)
{
    struct buffer text = { 0 };

    assert_true(file_read(sample, WAITING_FILE_MAX, &text, NULL));
    home_write(name, text.data);
    buffer_free(&text);
}

/* A history, a file for each game to open, and a waiting game of each that is one move from won. */
static void furnish_home(void)
{
    const struct waiting_note note = { .closed = true, .column = 5, .row = 19 };
    struct buffer text = { 0 };

    home_setup(NULL);
    career_store(PAST_GAMES);
    copy_sample("tests/samples/game-v1.sweep", CAREER_DATA "mines/a.sweep");
    copy_sample("tests/samples/game-v1.gomoku", CAREER_DATA "gomoku/a.gomoku");
    home_write(CAREER_DATA "gomoku/" PROBLEMS,
               "(;SZ[15]AB[gh][hh][ih]AW[aa][oa][ao];B[jh];W[kh];B[fh])"
               "(;SZ[15]RU[Renju]AB[ga][ic][ib][jb][aa]AW[cc][dc][ec]PL[W])");
    waiting_plant("waiting-mines-v1.game", "mines-1.game");
    seat_write_game("computer", 1, "a1 a3 b1 c3 c1 e3 d1 g3");
    waiting_write(&note, &text);
    buffer_add_text(&text, home_read("game.gomoku"));
    home_write(WAITING_FOLDER "gomoku-1.game", text.data);
    buffer_free(&text);
}

/* With no PATH to find one on, no audio player starts. */
static struct pty *start(const char *const *args, struct rng *rng)
{
    static const char *const terminals[][2] = {
        { "TERM=xterm-256color", "LANG=C.UTF-8" },
        { "TERM=xterm-256color", "LANG=C.UTF-8" },
        { "TERM=xterm", "LANG=C" },
    };
    const char *const *terminal = terminals[rng_below(rng, COUNT_OF(terminals))];
    const char *all[ARGS_MAX] = { MONKEY_ARGS };
    char *real = realpath(home_path(""), NULL);
    struct buffer home = { 0 };

    for (const char **next = all; *args; next++)
        *next = *next ? *next : *args++;
    buffer_printf(&home, "HOME=%s", real);
    free(real);

    struct pty *pty = pty_start(
        (struct pty_options){ .args = all,
                              .env = LIST(home.data, "PATH=/dev/null", terminal[0], terminal[1]),
                              .x10 = rng_below(rng, 4) == 0 });
    buffer_free(&home);
    pty_wait_text(pty, "Help");
    return pty;
}

static void check_ending(struct pty *pty)
{
    const int status = pty_wait_exit(pty);

    if (status != 0)
        fail_msg("the game ended with status %d on:\n%s", status, pty_screen(pty));
    assert_true(pty_line_is_as_found(pty));
    assert_false(pty_mode(pty, PTY_MODE_ALTERNATE) || pty_mode(pty, PTY_MODE_MOUSE));
    pty_close(pty);
}

/* When the monkey quits, the game starts again on what it left. Returns the number of events. */
static int visit(uint64_t seed, int events)
{
    const struct scene *scene = &scenes[seed % COUNT_OF(scenes)];
    struct rng rng = rng_seeded(seed);
    int sent = 0;

    print_message("MONKEY_SEED=%" PRIu64 ": %s\n", seed, scene->sight);
    furnish_home();

    struct pty *pty = start(scene->args, &rng);
    pty_send(pty, scene->keys);
    pty_wait_text(pty, scene->sight);
    while (sent < events) {
        sent += monkey_burst(pty, &rng);
        if (pty_has_ended(pty)) {
            check_ending(pty);
            pty = start(LIST(rng_below(&rng, 2) ? "mines" : "gomoku"), &rng);
        }
    }
    /* A signal would skip the search for leaks. The first key may go to finish an Esc. */
    pty_key(pty, K_F(12));
    pty_key(pty, K_F(8));
    check_ending(pty);
    return sent;
}

static void no_input_harms_the_game(void **state)
{
    const int events = (int)variable("MONKEY_EVENTS", EVENTS_USUAL);
    const int share = clamp_int(events / COUNT_OF(scenes), 1, VISIT_EVENTS_MAX);
    const uint64_t first = variable("MONKEY_SEED", 0);
    int sent = 0, visits = 0;

    while (sent < events || visits < COUNT_OF(scenes))
        sent += visit(first + (uint64_t)visits++, share);
    print_message("%d events in %d visits\n", sent, visits);
    (void)state;
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = { pty_test(no_input_harms_the_game) };
    const char *slash = strrchr(argv[0], '/');
    struct buffer game = { 0 };

    buffer_printf(&game, "%.*scaged", slash ? (int)(slash + 1 - argv[0]) : 0, argv[0]);
    setenv("SWEEPSTONE", game.data, 1);
    buffer_free(&game);
    (void)argc;
    return cmocka_run_group_tests(tests, NULL, NULL);
}
