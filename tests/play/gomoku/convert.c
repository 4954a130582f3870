/* `info`, `convert` and `replay` for Gomoku's files, and saving by extension. */
#include "gomoku/format/files.h"
#include "support/fixture/home.h"
#include "support/fixture/stones.h"
#include "support/pty/pty.h"
#include "support/pty/run.h"
#include "support/test.h"

#define TWO_GAMES                                                                                  \
    "(;SZ[15]RU[Renju]PB[Ann]PW[C:\\\\bo.exe]RE[W+T];B[hh]C[hm](;W[ig];B[jf])(;W[aa]))\n"          \
    "(;SZ[19]RU[1]AB[aa];W[bb])\n"

static void assert_says(struct run run, int status, const char *message)
{
    assert_contains(run.err, message);
    assert_int_equal(run.status, status);
}

static void info_prints_the_game_that_is_asked_for(void **state)
{
    const char *path = home_write("club.sgf", TWO_GAMES);

    assert_string_equal(run_game("info", path).out,
                        "game: gomoku\ngames: 2\nsize: 15\nrule: renju\nmoves: 3\nnodes: 4\n"
                        "black: Ann\nwhite: C:\\bo.exe\nresult: white-wins\n");
    assert_contains(run_game("info", "--game", "2", path).out, "size: 19\nrule: exact\nmoves: 1\n");
    assert_says(run_game("info", "--game", "3", path), 1, "no game 3: the last is game 2");
    assert_says(run_game("info", "--game", "0", path), 2, "from 1, not '0'");
    assert_says(run_game("review", path), 1, "`sweepstone study FILE` reviews it");
    assert_says(run_game("replay", home_write("x.sgf", "?")), 1, "x.sgf: holds no game");
    assert_says(run_game("info", home_write("x.txt", "?")), 1, "nor a game of Gomoku");
    (void)state;
}

static void every_format_converts_to_every_other(void **state)
{
    static const char *const names[] = { "a.GOMOKU", "a.psq", "a.Sgf", "a.txt" };
    const char *club = home_write("club.sgf", TWO_GAMES);

    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_int_equal(run_game("convert", "--game=1", club, home_path(names[i])).status, 0);
        for (int j = 0; j < COUNT_OF(names); j++) {
            const bool bare = strstr(names[i], "txt") || strstr(names[j], "txt");
            struct buffer out = { 0 };

            buffer_printf(&out, "%s%s", home_path("to-"), names[j]);
            assert_int_equal(run_game("convert", home_path(names[i]), out.data).status, 0);
            assert_contains(run_game("info", out.data).out,
                            bare ? "moves: 3\n" : "Ann\nwhite: C:\\bo.exe\nresult: white-wins\n");
            buffer_free(&out);
        }
    }
    assert_string_equal(home_read("a.txt"), "h8i9j10\n");
    assert_contains(home_read("a.psq"), "10,6,0\r\nhomo-1\r\nhomo-2\r\n15\r\n2,Renju\r\nblack=Ann");
    assert_int_equal(run_game("convert", home_path("a.psq"), home_path("b.sgf")).status, 0);
    assert_contains(home_read("b.sgf"), "RU[Renju]PB[Ann]PW[C:\\\\bo.exe]RE[W+T]");
    assert_string_equal(run_game("convert", club, club).err, "");
    assert_contains(run_game("info", club).out, "games: 2\n");
    (void)state;
}

static void a_tournament_record_keeps_its_names_and_its_forbidden_move(void **state)
{
    const char *path = home_write("a.psq", "Piskvorky 15x15, 11:11, 0\n1,1,0\n1,9,0\n2,1,0\n3,9,0\n"
                                           "3,1,0\n5,9,0\n5,1,0\n7,9,0\n6,1,0\n9,9,7\n4,1,0\n"
                                           "ONE.zip\nTwo\n-1\n2,Renju\n");

    assert_string_equal(run_game("convert", path, path).err, "");
    assert_contains(home_read("a.psq"), "9,9,7\r\n4,1,0\r\nONE.zip\r\nTwo\r\n0\r\n2,Renju\r\n");
    assert_says(run_game("convert", path, home_path("a.gomoku")), 0, "the forbidden last move");
    assert_contains(run_game("info", home_path("a.gomoku")).out, "result: white-wins");
    (void)state;
}

static void what_a_format_cannot_hold_is_said(void **state)
{
    const char *club = home_write("club.sgf", TWO_GAMES), *out = home_path("out.txt");
    const char *board = home_path("board.mine");

    assert_says(run_game("convert", "--game=2", club, out), 1, "cannot hold set-up stones");
    assert_says(run_game("convert", home_write("p.sgf", "(;;B[];W[aa])"), out), 1, "a pass");
    assert_says(run_game("convert", club, home_path("out.doc")), 2, GOMOKU_FORMATS);
    assert_says(run_game("convert", club, board), 2, "is Gomoku, so the extension must be");
    home_write("board.mine", run_game("generate", "--seed", "1").out);
    assert_says(run_game("convert", board, out), 2, "is Minesweeper, so the extension must be");
    assert_says(run_game("info", "--game", "1", board), 2, "only for files of Gomoku");
    assert_false(home_has("out.txt") || home_has("out.doc"));
    assert_says(run_game("convert", club, out), 0, "only the main line");
    assert_says(run_game("convert", home_write("p.sgf", "(;SZ[19];B[jj])"), out), 0, "no size");
    (void)state;
}

static void save_goes_by_the_extension(void **state)
{
    struct gomoku_session session = stones_session(MODE_TWO_PLAYER, STONE_BLACK);
    struct error error;

    stones_play(&session, FIRST_WINS, 0);
    assert_true(gomoku_format_save(&session, 0, home_path("club.SGF"), NULL));
    assert_contains(home_read("club.SGF"), "SZ[19]RU[Freestyle]RE[B+]\n;B[as];W[ar]");
    assert_true(gomoku_format_save(&session, 0, home_path("v1.2/club"), NULL));
    assert_contains(home_read("v1.2/club"), "sweepstone-gomoku = 1");
    assert_false(gomoku_format_save(&session, 0, home_path("club.lib"), &error));
    assert_contains(error.text, "the extension must be .gomoku, .sgf, .psq or .txt");
    (void)state;
}

static void playing_a_file_tells_that_its_rule_is_assumed(void **state)
{
    const char *path = home_write("a.psq", "Piskvorky 15x15, 0:0, 0\n8,8\n9,7\n");

    pty_wait_text(pty_start((struct pty_options){ .args = LIST("gomoku", path) }), "names no rule");
    (void)state;
}

static void replay_opens_every_format(void **state)
{
    static const char *const files[][2] = {
        { "a.sgf", "(;SZ[15];B[hh];W[ig];B[jf])" },
        { "a.txt", "H8 I9 J10\r\n" },
        { "a.psq", "Piskvorky 15x15, 0:0, 0\n8,8\n9,7\n10,6\n" },
    };

    for (int i = 0; i < COUNT_OF(files); i++) {
        struct pty *pty = pty_start(
            (struct pty_options){ .args = LIST("replay", home_write(files[i][0], files[i][1])) });

        pty_wait_text(pty, "3 j10");
        pty_wait_text(pty, "assumed");
    }
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(info_prints_the_game_that_is_asked_for),
        home_test(every_format_converts_to_every_other),
        home_test(a_tournament_record_keeps_its_names_and_its_forbidden_move),
        home_test(what_a_format_cannot_hold_is_said),
        home_test(save_goes_by_the_extension),
        pty_test(playing_a_file_tells_that_its_rule_is_assumed),
        pty_test(replay_opens_every_format),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
