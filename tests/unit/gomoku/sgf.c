/* SGF as real programs write it, damaged, and past its limits. */
#include "gomoku/format/sgf.h"

#include "support/fixture/game_text.h"
#include "support/fixture/home.h"
#include "support/test.h"

#define OVERLINE ";B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da]"

static void each_writers_traits_are_read(void **state)
{
    static const struct {
        const char *text, *lines;
        int warnings;
    } cases[] = {
        { "(;GM[4]SZ[15]PB[a (1419)]RE[W+];B[hh];W[ig];B[aa];W[oo])", "h8 i9 a15 o1", 0 },
        { "(;GM[4]SZ[15]QPR[hh,hg,jf]QSLW[ig];B[aa])", "h8 h9 j10 i9 a15", 0 },
        { "(;GM[5]SW[NO]KM[7];B[hh]5A[gg][ff];W[ig];)\n---", "h8 i9", 0 },
        { "Sent by (me)\r\n( ;\r\nGM [1] C[a ); (;B[aa\\]\r\nb]\r\n; B\r\n[hh] )", "h8", 0 },
        { "(;GM[11]PB[ ];B[hh]LB[aa:A]LB[bb:B]()(;W[ig])(;)(;W[hg]))", "h8 (i9) (h9)", 0 },
        { "(;;B[hh](;W[ig])(;B[aa](;W[bb]))(;W[hg];B[hh];W[cc])(;W[zz]))", "h8 (i9) (h9)", 3 },
        { "(;;B[hh](;W[hh])(;W[ig]))", "h8 i9", 1 },
        { "(;B[hh];W[];B[tt];W[aa])", "h8 pass pass a15", 0 },
        { "(;SZ[20:20];B[tt])", "t1", 0 },
        { "(;SiZe[15];Black[hh];w[ig])", "h8 i9", 0 },
        { "(;;B[hh];AE[hh]AW[aa];B[hh];C[end])", "h8 set h8 set", 0 },
        { "(;(;AB[aa];W[bb])(;AW[aa];B[bb]))", "(set b14) (set b14)", 0 },
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct gomoku_games games = game_text_read(cases[i].text);

        assert_string_equal(game_text_lines(games.records), cases[i].lines);
        assert_int_equal(games.warnings.count, cases[i].warnings);
        game_text_assert_survives(games.records);
        gomoku_games_free(&games);
    }
    (void)state;
}

static void the_files_rule_and_result_decide(void **state)
{
    static const struct {
        const char *text;
        enum gomoku_rule rule;
        bool assumed;
        enum gomoku_result result;
        enum gomoku_ending ending;
    } cases[] = {
        { "(;RU[0]RE[B+1]" OVERLINE ")", RULE_FREESTYLE, false, RESULT_BLACK_WINS, ENDING_FIVE },
        { "(;RU[1]RE[0]" OVERLINE ")", RULE_EXACT, false, RESULT_DRAW, ENDING_AGREED },
        { "(;RU[4]" OVERLINE ")", RULE_RENJU, false, RESULT_WHITE_WINS, ENDING_FORFEIT },
        { "(;" OVERLINE ";W[kc])", RULE_EXACT, true, RESULT_NONE, ENDING_NONE },
        { "(;GN[Sakata]RE[W+Resign])", RULE_RENJU, false, RESULT_WHITE_WINS, ENDING_RESIGNED },
        { "(;RU[RIF]RE[B+Time])", RULE_RENJU, false, RESULT_BLACK_WINS, ENDING_TIME },
        { "(;RU[有禁手]RE[B+Draw])", RULE_RENJU, false, RESULT_DRAW, ENDING_AGREED },
        { "(;RU[无禁手]RE[Draw])", RULE_FREESTYLE, false, RESULT_DRAW, ENDING_AGREED },
        { "(;RU[Gomoku]RE[W+])", RULE_FREESTYLE, true, RESULT_WHITE_WINS, ENDING_NONE },
        { "(;GN[Free game]RE[?])", RULE_FREESTYLE, true, RESULT_NONE, ENDING_NONE },
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct gomoku_games games = game_text_read(cases[i].text);

        assert_int_equal(games.records->start.rule, cases[i].rule);
        assert_int_equal(games.records->rule_assumed, cases[i].assumed);
        assert_int_equal(gomoku_record_outcome(games.records).result, cases[i].result);
        assert_int_equal(gomoku_record_outcome(games.records).ending, cases[i].ending);
        game_text_assert_survives(games.records);
        gomoku_games_free(&games);
    }
    (void)state;
}

static void set_up_stones_tell_who_moves(void **state)
{
    struct gomoku_games games = game_text_read("(;AB[aa:cb]AW[hh]AE[ba])(;AB[aa]PL[B])"
                                               "(;SZ[15];AB[aa]AW[bb])(;AB[aa]AW[bb];W[cc])");
    static const enum stone turns[] = { STONE_WHITE, STONE_BLACK, STONE_BLACK, STONE_WHITE };

    assert_int_equal(gomoku_board_count(&games.records[0].start, STONE_BLACK), 5);
    assert_int_equal(gomoku_board_count(&games.records[2].start, STONE_WHITE), 1);
    for (int i = 0; i < COUNT_OF(turns); i++) {
        assert_int_equal(games.records[i].nodes[TREE_ROOT].turn, turns[i]);
        game_text_assert_survives(&games.records[i]);
    }
    gomoku_games_free(&games);
    (void)state;
}

static void what_is_not_understood_is_written_back(void **state)
{
    struct gomoku_games games =
        game_text_read("(;GM[1]EV[Cup]PW[B\\]o\033]DT[2026.12.25 16:23:58]RU[renju]RE[B+R]"
                       ";LB[aa:A]LB[bb:B]C[one\\\r\n two\r\nthree]B[hh](;W[ig])(;W[hg]))");
    struct buffer text = { 0 };

    sgf_write(games.records, &text);
    assert_contains(text.data, "(;FF[4]GM[4]CA[UTF-8]AP[Sweepstone:");
    assert_contains(text.data, "]SZ[15]RU[Renju]PW[B\\]o?]DT[2026-12-25]RE[B+R]EV[Cup]\n"
                               ";B[hh]C[one two\nthree]LB[aa:A][bb:B]\n(;W[ig])\n(;W[hg]))\n");
    buffer_free(&text);
    gomoku_games_free(&games);
    (void)state;
}

static void each_game_has_its_own_character_set(void **state)
{
    static const char *const names[] = { "黑", "乚乗", "José", "白", "黑" };
    struct gomoku_games games = { 0 };
    struct buffer text = { 0 };

    buffer_printf(
        &text,
        "(;CA[UTF-8]PB[黑];B[hh])\n(;CA[GBK]C[:-) %600s]PB[\x81]\x81\\](;B[hh])(;B[aa]))"
        "(;CA[ISO-8859-1]PB[Jos\xe9];B[hh])---(;PB[白];B[hh])(;CA[gb2312]PB[\xba\xda];B[hh])",
        "");
    assert_true(gomoku_games_load(home_write("a", text.data), RULE_EXACT, &games, NULL));
    assert_int_equal(games.count, COUNT_OF(names));
    assert_int_equal(games.warnings.count, 0);
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(games.records[i].names[0], names[i]);
    gomoku_games_free(&games);
    buffer_free(&text);
    (void)state;
}

static void the_character_set_is_the_named_one(void **state)
{
    static const char *const cases[][2] = {
        { "(;CA[gb2312]PB[\xba\xda];B[hh])", "黑" },
        { "(;CA[GBK]PB[\x81]\x81\\];B[hh])", "乚乗" },
        { "(;CA[gb2312]PB[\x81\x40];B[hh])", "丂" },
        { "(;CA[gb2312]PB[黑];B[hh])", "榛?" }, /* the name is really UTF-8 */
        { "(;CA[ISO-8859-1]PB[Jos\xe9];B[hh])", "José" },
        { "(;PB[a]C[not ;B[aa]];B[hh])", "a" },
        { "(;CA[gb2312]PB[a\xff];B[hh])", "a?" },
        { "\xef\xbb\xbf(;CA[gb2312]PB[黑];B[hh])", "黑" },
        { "(;CA[none]PB[黑];B[hh])", "黑" },
        { "(;PB[黑\xe9];B[hh])", "黑?" },
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct gomoku_games games = { 0 };

        assert_true(gomoku_games_load(home_write("a", cases[i][0]), RULE_EXACT, &games, NULL));
        assert_string_equal(games.records->names[0], cases[i][1]);
        assert_string_equal(game_text_lines(games.records), "h8");
        assert_int_equal(games.warnings.count, i >= COUNT_OF(cases) - 2);
        gomoku_games_free(&games);
    }
    (void)state;
}

static void a_damaged_game_costs_only_itself(void **state)
{
    struct gomoku_games games = game_text_read("(;SZ[40];B[aa])\n(;;B[aa];W[aa])\n(;PB[c])\n(;;B[");
    struct error error;

    assert_true(games.count == 1 && games.total == 4 && games.warnings.count == 3);
    assert_string_equal(gomoku_games_pick(&games, 3, "text", NULL)->names[0], "c");
    assert_null(gomoku_games_pick(&games, 2, "text", &error));
    assert_contains(error.text, "game 2 is damaged");
    gomoku_games_free(&games);
    game_text_refused("(;SZ[15:19])", "text:1: the board must be square");
    game_text_refused("(;\r\n;B[hh]\r\n;W[hh])", "text:3: h8 already holds a stone");
    game_text_refused("(;;B[hh];B[aa])", "a15 is played out of turn");
    game_text_refused("(;;B[pp])", "pp is not on the board");
    game_text_refused("(;RU[Renju]" OVERLINE ";W[kc])", "after the end of the game");
    game_text_refused("(;;B[hh]C[a\\])", "cut short");
    game_text_refused("(;;B[hh]C[good;W[aa])", "text:1: C runs on into the next move");
    game_text_refused("(;;B[hh] [0m;W[aa])", "text:1: B runs on into the next move");
    (void)state;
}

static const char *repeated(struct buffer *text, const char *head, const char *part,
                            const char *closer, int count, const char *tail)
{
    buffer_clear(text);
    buffer_add_text(text, head);
    for (int i = 0; i < 2 * count; i++)
        buffer_add_text(text, i < count ? part : closer);
    buffer_add_text(text, tail);
    return text->data;
}

static void limits_are_reached_and_not_passed(void **state)
{
    struct buffer text = { 0 };
    struct gomoku_games games =
        game_text_read(repeated(&text, "(;", "(;C[a]", ")", TREE_DEPTH_MAX, ")"));

    game_text_assert_survives(games.records);
    gomoku_games_free(&games);
    game_text_refused(repeated(&text, "(;", "(", ")", TREE_DEPTH_MAX + 1, ")"), "nested too deep");
    game_text_refused(repeated(&text, "(;", ";B[];W[]", "", TREE_DEPTH_MAX, ")"), "in one line");
    game_text_refused(repeated(&text, "(;C[", "a", "", TREE_COMMENT_MAX + 1, "])"), "comment");
    game_text_refused(repeated(&text, "", "(;)", "", GOMOKU_GAMES_MAX + 1, ""), "too many games");
    game_text_refused(repeated(&text, "(;", "(;AB[aa:oo])", "", SGF_NODES_MAX / 200, ")"),
                      "too many nodes");
    game_text_refused(repeated(&text, "(;", "                ", "", SGF_FILE_MAX / 16, ")"),
                      "16 MiB");
    buffer_free(&text);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_writers_traits_are_read),
        cmocka_unit_test(the_files_rule_and_result_decide),
        cmocka_unit_test(set_up_stones_tell_who_moves),
        cmocka_unit_test(what_is_not_understood_is_written_back),
        home_test(the_character_set_is_the_named_one),
        home_test(each_game_has_its_own_character_set),
        cmocka_unit_test(a_damaged_game_costs_only_itself),
        cmocka_unit_test(limits_are_reached_and_not_passed),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
