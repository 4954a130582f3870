/* Piskvork's records, through the functions that Open and Save use. */
#include "gomoku/format/files.h"
#include "support/fixture/home.h"
#include "support/fixture/stones.h"
#include "support/test.h"

#define HEADER "Piskvorky 15x15, 11:11, 0\n"
#define OVERLINE "1,1\n1,9\n2,1\n3,9\n3,1\n5,9\n5,1\n7,9\n6,1\n9,9\n4,1\n"
#define DOUBLE_THREE "6,8\n1,1\n7,8\n3,1\n8,6\n5,1\n8,7\n7,1\n8,8\n"

static struct gomoku_session opened(const char *text, enum gomoku_rule usual)
{
    struct gomoku_session session;
    struct error error;

    if (!gomoku_format_load(home_write("record", text), usual, &session, &error))
        fail_msg("%s", error.text);
    return session;
}

static void records_open_in_all_their_forms(void **state)
{
    static const char *const forms[] = {
        "Piskvorky 20x20, 7:7, 0\n20,1,0\n3,4,250\n1,20,50\nONE.ZIP\ntwo.zip\n-1\n",
        "Piskvorky 20x20, 11:11, 1\r\n20,1,0\r\n3,4,250\r\n1,20,50\r\n0\r\n1,Fastgame\r\n",
        "\xef\xbb\xbf\nPISKVORKY 20X20, 0:0, 0\n\n 20, 1 \n3,4,300\n\n1,20,",
        "Piskvorky 20x20\r20,1\r3,4\r1,20,300\r2,Freestyle20\r",
        "Piskvorky 20x20, 7:7, 0\n20,1,-4\n3,4,0\n1,20,300\n5row.zip\n9 lives\n15\n2,1\n",
    };
    static const enum gomoku_result results[] = { RESULT_NONE, RESULT_WHITE_WINS, RESULT_NONE,
                                                  RESULT_WHITE_WINS, RESULT_WHITE_WINS };

    for (int i = 0; i < COUNT_OF(forms); i++) {
        const struct gomoku_session session = opened(forms[i], RULE_FREESTYLE);
        const struct gomoku_board *board = &session.game.board;

        assert_int_equal(session.terms.mode, MODE_TWO_PLAYER);
        assert_int_equal(session.step_count, 3);
        assert_int_equal(gomoku_board_at(board, stones_point(board, "t20")), STONE_BLACK);
        assert_int_equal(gomoku_board_at(board, stones_point(board, "c17")), STONE_WHITE);
        assert_int_equal(gomoku_session_time(&session, 99999), 300);
        assert_true(session.from_file);
        assert_int_equal(session.game.result, results[i]);
    }
    (void)state;
}

static void the_rule_is_the_first_that_allows_the_moves(void **state)
{
    static const struct {
        const char *text;
        enum gomoku_rule usual, rule;
        enum gomoku_result result;
    } cases[] = {
        { HEADER OVERLINE, RULE_FREESTYLE, RULE_FREESTYLE, RESULT_BLACK_WINS },
        { HEADER OVERLINE, RULE_EXACT, RULE_EXACT, RESULT_NONE },
        { HEADER OVERLINE "11,9\n", RULE_FREESTYLE, RULE_EXACT, RESULT_NONE },
        { HEADER DOUBLE_THREE "9,1\n", RULE_RENJU, RULE_FREESTYLE, RESULT_NONE },
        { HEADER DOUBLE_THREE, RULE_RENJU, RULE_RENJU, RESULT_WHITE_WINS },
        { HEADER OVERLINE "A.zip\nB.zip\n-1\n2,Renju\n", RULE_FREESTYLE, RULE_RENJU,
          RESULT_WHITE_WINS },
        { HEADER OVERLINE "-1\n0,Standard\n", RULE_RENJU, RULE_EXACT, RESULT_DRAW },
        { HEADER OVERLINE "-1\n1,Fastgame\n", RULE_RENJU, RULE_FREESTYLE, RESULT_BLACK_WINS },
        { HEADER "8,8\n15\n", RULE_EXACT, RULE_EXACT, RESULT_BLACK_WINS },
        { HEADER "8,8\n", RULE_RENJU, RULE_RENJU, RESULT_NONE },
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct gomoku_session session = opened(cases[i].text, cases[i].usual);

        assert_int_equal(session.game.board.rule, cases[i].rule);
        assert_int_equal(session.game.result, cases[i].result);
    }
    (void)state;
}

static void damage_is_refused_with_its_line(void **state)
{
    static const char *const cases[][2] = {
        { "Piskvorky 20x15, 0:0, 0\n", "bad:1: the board must be square" },
        { "Piskvorky 23x23, 0:0, 0\n", "bad:1: the board must have 5 to 22" },
        { "Piskvorky\n8,8\n", "bad:1: expected a first line" },
        { HEADER "8,8\n\n8,8\n", "bad:4: 8,8 already holds a stone" },
        { HEADER "0,8,0\n", "bad:2: 0,8 is not on the board" },
        { HEADER "8,99999999999999999999\n", "is not on the board" },
        { HEADER "8,8\n9,x,0\n7,7\n", "bad:3: expected a move" },
        { HEADER "8,8\n9\n7,7,0\n", "bad:3: expected a move" },
        { HEADER "8,8\n9,9,soon\n", "bad:3: expected a move" },
        { HEADER "8;8;0\n", "bad:2: expected a move" },
        { HEADER "8,8\n9,", "bad:3: expected a move" },
        { HEADER OVERLINE "11,9\n1,1\n", "bad:14: 1,1 already holds" },
        { HEADER "1,1\n1,2\n2,1\n2,2\n3,1\n3,2\n4,1\n4,2\n5,1\n5,2\n", "bad:11: 5,2 cannot be" },
    };
    struct gomoku_session session = stones_session(MODE_HANDICAP, STONE_BLACK);
    struct error error;

    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(
            gomoku_format_load(home_write("bad", cases[i][0]), RULE_FREESTYLE, &session, &error));
        assert_contains(error.text, cases[i][1]);
        assert_int_equal(session.terms.mode, MODE_HANDICAP);
    }
    (void)state;
}

static void a_game_is_saved_by_its_extension_and_comes_back(void **state)
{
    struct gomoku_session session = stones_session(MODE_COMPUTER, STONE_WHITE);

    stones_play(&session, "j10 a19 s1", 0);
    assert_true(gomoku_format_save(&session, 5000, home_path("game.PSQ"), NULL));
    assert_string_equal(home_read("game.PSQ"), "Piskvorky 19x19, 2:0, 0\r\n10,10,0\r\n1,1,1000\r\n"
                                               "19,19,1000\r\nsweepstone\r\nhomo-2\r\n-1\r\n");

    const struct gomoku_session copy = opened(home_read("game.PSQ"), RULE_FREESTYLE);

    assert_memory_equal(&copy.terms, &session.terms, sizeof copy.terms);
    assert_memory_equal(copy.steps, session.steps, sizeof copy.steps);
    assert_int_equal(opened("Piskvorky 5x5, 0:9, 1", RULE_FREESTYLE).terms.players[0].kind,
                     PLAYER_BUILT_IN);
    (void)state;
}

static void what_a_record_cannot_hold_is_refused(void **state)
{
    struct gomoku_session session = stones_session(MODE_HANDICAP, STONE_BLACK);
    const char *path = home_write("game.psq", "kept");
    struct error error;

    assert_false(gomoku_format_save(&session, 0, path, &error));
    assert_contains(error.text, "cannot hold handicap stones; save it as .gomoku");
    session = stones_session(MODE_SETUP, STONE_BLACK);
    assert_false(gomoku_format_save(&session, 0, path, &error));
    assert_contains(error.text, "a set-up position");
    gomoku_session_swap_turn(&session);
    assert_false(gomoku_format_save(&session, 0, path, &error));
    assert_contains(error.text, "White moves first");
    assert_string_equal(home_read("game.psq"), "kept");
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(records_open_in_all_their_forms),
        home_test(the_rule_is_the_first_that_allows_the_moves),
        home_test(damage_is_refused_with_its_line),
        home_test(a_game_is_saved_by_its_extension_and_comes_back),
        home_test(what_a_record_cannot_hold_is_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
