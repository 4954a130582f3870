/* Moves as people paste them. */
#include "support/fixture/game_text.h"
#include "support/test.h"

#define SEATS                                                                                      \
    "[Date \"2026.06.22\"]\r\n[Black \"ann\"]\r\n[White \"bo\"]\r\n[GameType \"61,19\"]\r\n"

static void every_form_gives_the_same_game(void **state)
{
    static const char *const forms[] = {
        "h8i9j10",
        "\r\n H8 I9 J10\r\n",
        "h8, i9, j10.",
        "h8\ni9\xc2\xa0j10",
        "1. h8 i9 2.j10 *",
        "h8，i9、　j10。",
        "\033[01;31m\033[Kh8\033[m\033[K i9\033(B\033[m j10",
        "hhigjf",
        "hh ig jf\n",
        "0,0, 1,-1, 2,-2\n",
        "0,0\n1,-1\n2,-2",
        "https://www.playok.com/p/?g=gm+h8i9j10#2",
        "playok.com/p/?g=gm+h8i9j10",
    };

    for (int i = 0; i < COUNT_OF(forms); i++) {
        struct gomoku_games games = game_text_read(forms[i]);

        assert_string_equal(game_text_lines(games.records), "h8 i9 j10");
        assert_true(games.count == 1 && games.records->start.size == 15);
        assert_true(games.records->rule_assumed);
        assert_int_equal(games.records->shown, strchr(forms[i], '#') ? 2 : TREE_NONE);
        gomoku_games_free(&games);
    }
    (void)state;
}

static void colour_codes_hide_no_move_of_a_record(void **state)
{
    for (const char *const *text =
             LIST("(;B[hh]\033[31m;W[ig]\033[0m;B[jf])",
                  "Piskvorky 15x15, 0:0, 0\n8,8\n9,7\n\033[38:5:9m10,6\033[0m\n");
         *text; text++) {
        struct gomoku_games games = game_text_read(*text);

        assert_string_equal(game_text_lines(games.records), "h8 i9 j10");
        gomoku_games_free(&games);
    }
    game_text_refused("h8 \033[31i9", "'?[31i9' is not a move");
    (void)state;
}

static void the_board_grows_to_hold_the_moves(void **state)
{
    static const struct {
        const char *text;
        int size, games;
    } cases[] = { { "o15", 15, 1 },
                  { "a1p3", 19, 1 },
                  { "a20", 20, 1 },
                  { "v1", 22, 1 },
                  { "8,-3, 6,-4\n0,0, 1,1\n", 19, 2 } };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct gomoku_games games = game_text_read(cases[i].text);

        assert_int_equal(games.records->start.size, cases[i].size);
        assert_int_equal(games.count, cases[i].games);
        gomoku_games_free(&games);
    }
    (void)state;
}

static void playok_names_seats_and_not_colours(void **state)
{
    struct gomoku_games games =
        game_text_read(SEATS "\r\n1. h8 i9 2. j10 black 3. b1 1-0\r\n\r\n" SEATS
                             "1. h8 i9 2. j10 white 3. -- b1 1-0\n");
    const struct gomoku_record *swapped = &games.records[0], *kept = &games.records[1];

    assert_true(games.count == 2 && swapped->start.size == 19);
    assert_string_equal(game_text_lines(swapped), "h8 i9 j10 b1");
    assert_string_equal(swapped->date, "2026-06-22");
    assert_string_equal(swapped->names[0], "bo");
    assert_int_equal(gomoku_record_outcome(swapped).result, RESULT_WHITE_WINS);
    assert_string_equal(kept->names[0], "ann");
    assert_int_equal(gomoku_record_outcome(kept).result, RESULT_BLACK_WINS);
    gomoku_games_free(&games);
    (void)state;
}

static void a_bad_move_is_named(void **state)
{
    game_text_refused("h8\r\ni9 H8", "text:2: 'H8' already holds a stone");
    game_text_refused("h8 z9", "'z9' is not on the board");
    game_text_refused("h8 a0", "'a0' is not on the board");
    game_text_refused("h8 a99999999999999", "is not on the board");
    game_text_refused("h8 then i9", "'then' is not a move");
    game_text_refused("a1a2b1b2c1c2d1d2e1e2", "'e2' is played after the end");
    game_text_refused("[GameType \"61,99\"]\nh8", "size of board");
    game_text_refused(SEATS, "holds no moves");
    game_text_refused("playok.com/p/?g=gm123", "a link without moves");
    game_text_refused("junk", "is not a saved game");
    game_text_refused("", "is not a saved game");
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_gives_the_same_game),
        cmocka_unit_test(colour_codes_hide_no_move_of_a_record),
        cmocka_unit_test(the_board_grows_to_hold_the_moves),
        cmocka_unit_test(playok_names_seats_and_not_colours),
        cmocka_unit_test(a_bad_move_is_named),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
