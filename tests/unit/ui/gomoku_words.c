/* The sentences that Gomoku's facts become. */
#include "support/fixture/stones.h"
#include "support/test.h"
#include "ui/gomoku/study/words.h"
#include "ui/gomoku/words.h"

static const struct gomoku_board board = { .size = 15 };
static const struct gomoku_point h8 = { 7, 7 }, a1 = { 0, 14 };

static void a_hint_names_its_move_and_its_reason(void **state)
{
    static const struct {
        enum coach_reason reason;
        enum stone winner;
        int moves;
        const char *text;
    } cases[] = {
        { COACH_REASON_FIVE, STONE_BLACK, 1, "h8 makes five and wins." },
        { COACH_REASON_WINS, STONE_BLACK, 2, "h8 wins in 2 moves." },
        { COACH_REASON_HOLDS_OUT, STONE_BLACK, 1,
          "h8 holds out longest, but Black can win in 1 move." },
        { COACH_REASON_HOLDS_OUT, STONE_WHITE, 3,
          "h8 holds out longest, but White can win in 3 moves." },
        { COACH_REASON_STOPS_FOUR, STONE_NONE, 0, "h8 stops a four." },
        { COACH_REASON_STOPS_THREE, STONE_NONE, 0, "h8 stops an open three." },
        { COACH_REASON_DOUBLE_THREAT, STONE_NONE, 0, "h8 makes a double threat." },
        { COACH_REASON_FOUR, STONE_NONE, 0, "h8 makes a four, which must be answered." },
        { COACH_REASON_THREE, STONE_NONE, 0, "h8 makes an open three." },
        { COACH_REASON_OPENING, STONE_NONE, 0, "h8 leaves room to build in every direction." },
        { COACH_REASON_QUIET_AHEAD, STONE_NONE, 0,
          "h8 is a quiet move that looks the best way to keep the lead." },
        { COACH_REASON_QUIET_BEHIND, STONE_NONE, 0,
          "h8 is a quiet move that looks the best try in a hard position." },
        { COACH_REASON_QUIET_EVEN, STONE_NONE, 0,
          "h8 is a quiet move that looks best in a close game." },
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct coach_hint hint = { h8, cases[i].reason, cases[i].winner, cases[i].moves };

        assert_string_equal(gomoku_words_hint(&board, hint).text, cases[i].text);
    }
    (void)state;
}

static void a_verdict_says_whose_move_it_was_and_what_was_better(void **state)
{
    static const struct {
        enum coach_remark remark;
        enum stone mover;
        int best_five_in;
        const char *text;
    } cases[] = {
        { COACH_REMARK_DECISIVE, STONE_BLACK, 0,
          "Black's h8 is the worst mistake (95% to 76%). a1 was better." },
        { COACH_REMARK_PENDING, STONE_BLACK, 0, "h8 has not been analysed yet." },
        { COACH_REMARK_FIVE, STONE_BLACK, 1, "Black's h8 makes five and wins." },
        { COACH_REMARK_WINS, STONE_WHITE, 3, "White's h8 wins by force." },
        { COACH_REMARK_GOOD, STONE_WHITE, 0, "White's h8 is sound." },
        { COACH_REMARK_MISTAKE, STONE_BLACK, 0,
          "Black's h8 is a mistake (95% to 76%). a1 was better." },
        { COACH_REMARK_MISSED_WIN, STONE_WHITE, 1,
          "White's h8 missed a win. With a1 White makes five." },
        { COACH_REMARK_ALLOWS_WIN, STONE_BLACK, 0,
          "Black's h8 lets White force a win. a1 was better." },
        { COACH_REMARK_DECISIVE, STONE_WHITE, 15,
          "White's h8 lost the game. With a1 White wins by move 56." },
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct coach_comment comment = { cases[i].remark,
                                               h8,
                                               a1,
                                               .mover = cases[i].mover,
                                               .chance_before = 0.95,
                                               .chance_after = 0.76,
                                               .winner = cases[i].best_five_in
                                                             ? stone_other(cases[i].mover)
                                                             : STONE_NONE,
                                               .best_five_in = cases[i].best_five_in };

        assert_string_equal(study_words_verdict(&board, comment, 42).text, cases[i].text);
    }
    (void)state;
}

static void an_endgame_move_is_judged(void **state)
{
    static const struct {
        enum endgame_verdict verdict;
        int moves;
        const char *text;
    } cases[] = {
        { ENDGAME_WINNING, 1, "Good. The win is 1 move away." },
        { ENDGAME_WINNING, 4, "Good. The win is 4 moves away." },
        { ENDGAME_THROWN_AWAY, 2, "That throws the win away: now you lose by force. Undo with u." },
        { ENDGAME_NO_THREATS, 0, "After that move your threats run out. Undo with u." },
        { ENDGAME_UNSETTLED, 0, "" },
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct endgame_judgement judgement = { cases[i].verdict, cases[i].moves, a1 };

        assert_string_equal(gomoku_words_judgement(judgement, "u").text, cases[i].text);
    }
    (void)state;
}

static void a_forbidden_point_is_explained(void **state)
{
    assert_string_equal(gomoku_words_forbidden(&board, h8, RULING_OVERLINE).text,
                        "h8 is forbidden to Black: overline.");
    assert_string_equal(gomoku_words_forbidden(&board, h8, RULING_DOUBLE_FOUR).text,
                        "h8 is forbidden to Black: double four.");
    assert_string_equal(gomoku_words_forbidden(&board, h8, RULING_DOUBLE_THREE).text,
                        "h8 is forbidden to Black: double three.");
    (void)state;
}

static void titles_run_from_novice_to_master(void **state)
{
    assert_string_equal(gomoku_words_title(0), "Novice");
    assert_string_equal(gomoku_words_title(1), "9 kyu");
    assert_string_equal(gomoku_words_title(24), "1 dan");
    assert_string_equal(gomoku_words_title(59), "9 dan");
    assert_string_equal(gomoku_words_title(60), "Master");
    (void)state;
}

static void an_ending_counts_every_stone_and_names_the_computer(void **state)
{
    const struct gomoku_terms terms =
        gomoku_terms_plain(MODE_COMPUTER, 15, RULE_FREESTYLE, STONE_BLACK, 2);
    struct gomoku_session session;

    gomoku_session_start(&session, &terms);
    for (int i = 0; i < 9; i++)
        gomoku_session_apply(&session, session.game.turn,
                             (struct gomoku_command){ GOMOKU_PLACE, { i / 2, i % 2 } }, 0);
    assert_string_equal(gomoku_words_ending(&session).text, "Five in a row at move 9.");
    gomoku_session_restart(&session);
    gomoku_session_apply(&session, STONE_WHITE, (struct gomoku_command){ .kind = GOMOKU_RESIGN },
                         0);
    assert_string_equal(gomoku_words_ending(&session).text, "The computer resigned.");
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ending_counts_every_stone_and_names_the_computer),
        cmocka_unit_test(a_hint_names_its_move_and_its_reason),
        cmocka_unit_test(a_verdict_says_whose_move_it_was_and_what_was_better),
        cmocka_unit_test(an_endgame_move_is_judged),
        cmocka_unit_test(a_forbidden_point_is_explained),
        cmocka_unit_test(titles_run_from_novice_to_master),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
