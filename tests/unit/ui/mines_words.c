/* The sentences that Minesweeper makes from the facts of hints, verdicts and games. */
#include <locale.h>

#include "support/fixture/minefield.h"
#include "support/test.h"
#include "ui/mines/coach_words.h"
#include "ui/mines/words.h"

/* A hint has two rows of an 80-column status line, less what wrapping loses. */
enum { HINT_LENGTH_MAX = 150 };

static struct buffer text;

static int free_text(void **state)
{
    buffer_free(&text);
    (void)state;
    return 0;
}

/* Checks and clears what has been written. */
static void assert_text(const char *expected)
{
    assert_string_equal(buffer_text(&text), expected);
    buffer_clear(&text);
}

static void sentences_are_parted_as_their_script_wants(void **state)
{
    (void)state;
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        skip();
    mines_words_add(&text, "One.");
    mines_words_add(&text, "Two %d.", 2);
    buffer_add_char(&text, '\n');
    mines_words_add(&text, "三。");
    mines_words_add(&text, "四。");
    assert_text("One. Two 2.\n三。四。");
}

static void hints_are_whole_sentences(void **state)
{
    static const struct {
        enum hint_kind kind;
        enum hint_reason reason;
        int first, second; /* the cells of the marked numbers */
        int need, other_need;
        const char *nudge, *sentence;
    } cases[] = {
        { HINT_SAFE, HINT_REASON_ONE_NUMBER, 4, 0, 0, 0, "Look at the marked 1.",
          "This 1 already touches a mine, so its other neighbours are safe." },
        { HINT_WRONG_FLAG, HINT_REASON_ONE_NUMBER, 6, 0, 0, 0,
          "A flag is wrong. Look at the marked 2.",
          "This 2 already touches 2 mines, so this flag is wrong." },
        { HINT_SAFE, HINT_REASON_TWO_NUMBERS, 4, 5, 1, 1, "Look at the marked 1 and 1 together.",
          "The left 1 needs a mine. Every place left is beside the right 1, which then has all its "
          "mines, so this cell is safe." },
        { HINT_SAFE, HINT_REASON_TWO_NUMBERS, 6, 5, 2, 1, "Look at the marked 2 and 1 together.",
          "The 2 needs 2 mines. Only 1 can be away from the 1, which then has all its mines, so "
          "this cell is safe." },
        { HINT_MINE, HINT_REASON_TWO_NUMBERS, 6, 5, 2, 1, "Look at the marked 2 and 1 together.",
          "The 2 needs 2 mines. It can share only 1 with the 1, so this cell is a mine." },
        { HINT_MINE, HINT_REASON_GROUP, 4, 5, 0, 0, "Look at the 2 marked numbers together.",
          "Without a mine here, these 2 numbers could not all be right, so this cell is a mine." },
        { HINT_SAFE, HINT_REASON_COUNT, 4, 5, 0, 0,
          "Count the mines that are left, and look at the marked numbers.",
          "There must be one more mine. Every way to fit the numbers puts none here, so this cell "
          "is safe." },
    };
    struct mines_game game = minefield_game("4x2x2\nHMHM\n1121\n", (struct mines_rules){ 0 });

    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct hint hint = { .kind = cases[i].kind,
                                   .reason = cases[i].reason,
                                   .numbers = { cases[i].second ? 2 : 1,
                                                { cases[i].first, cases[i].second } },
                                   .guess = MINES_NO_CELL,
                                   .needs = { cases[i].need, cases[i].other_need },
                                   .mines_left = 1 };

        mines_words_nudge(&hint, &game, &text);
        assert_text(cases[i].nudge);
        mines_words_hint(&hint, &game, &text);
        assert_text(cases[i].sentence);
    }
    mines_words_hint(
        &(struct hint){ .kind = HINT_MINE, .numbers = { 1, { 4 } }, .guess = 2, .odds = 0.5 },
        &game, &text);
    assert_text("This 1 has only one covered neighbour, so that is a mine. Then guess row 1, "
                "column 3 (risk 50%).");
    mines_words_hint(&(struct hint){ .kind = HINT_MINE,
                                     .reason = HINT_REASON_TWO_NUMBERS,
                                     .numbers = { 3, { 6, 5, 7 } },
                                     .needs = { 2, 1 },
                                     .pattern = PATTERN_1_2_1,
                                     .leads_on = true,
                                     .guess = MINES_NO_CELL },
                     &game, &text);
    assert_text("The 1-2-1 pattern. The 2 needs 2 mines. It can share only 1 with the left 1, so "
                "this cell is a mine. Ask again to go on.");
    mines_words_hint(&(struct hint){ .kind = HINT_GUESS, .reason = HINT_REASON_ODDS, .odds = 0.5 },
                     &game, &text);
    assert_text(
        "Nothing more is certain. This cell is the best guess: its chance of a mine is 50%.");
    mines_game_free(&game);
    (void)state;
}

static void every_hint_fits_the_status_line(void **state)
{
    struct mines_game game = minefield_game("4x2x2\nHMHM\n1121\n", (struct mines_rules){ 0 });
    struct hint hint = {
        .numbers = { 2, { 4, 5 } }, .odds = 0.333, .needs = { 2, 1 }, .mines_left = 1
    };

    for (hint.kind = HINT_SAFE; hint.kind <= HINT_MINE; hint.kind++) {
        for (hint.reason = 0; hint.reason <= HINT_REASON_START; hint.reason++) {
            mines_words_hint(&hint, &game, &text);
            assert_in_range(text.length, 20, HINT_LENGTH_MAX);
            buffer_clear(&text);
        }
    }
    mines_game_free(&game);
    (void)state;
}

static void a_loss_is_explained(void **state)
{
    const struct mines_size size = { 6, 1, 2 };

    mines_words_verdict(&(struct verdict){ .kind = VERDICT_NONE }, size, &text);
    assert_text("");
    mines_words_verdict(&(struct verdict){ .kind = VERDICT_NEEDLESS, .safe = 3, .exact = true },
                        size, &text);
    assert_text("That was a guess while a safe cell existed: row 1, column 4.");
    mines_words_verdict(
        &(struct verdict){ .kind = VERDICT_FORCED, .odds = 1.0 / 3, .best_odds = 0.2 }, size,
        &text);
    assert_text("A guess was forced. Its chance of a mine was 33.3%; the best was 20%.");
    mines_words_verdict(
        &(struct verdict){ .kind = VERDICT_FORCED, .odds = 0.2, .chose_best = true }, size, &text);
    assert_text("A guess was forced (risk 20%), and you chose the best guess.");
    (void)state;
}

static void the_metrics_of_a_lost_game_end_in_an_estimate(void **state)
{
    const struct mines_metrics metrics = { .state = MINES_LOST,
                                           .time = 2000,
                                           .bbbv = 3,
                                           .solved = 1,
                                           .left = 2,
                                           .right = 1,
                                           .chord = 1,
                                           .no_flag = true };

    mines_words_metrics(&metrics, &text);
    assert_text("3BV 1/3  3BV/s 0.50  IOE 0.25  Clicks 2+1+1  NF  Est. 6.0s");
    (void)state;
}

static void every_reason_to_be_unranked_has_words(void **state)
{
    struct mines_session session = { 0 };

    mines_session_new(&session, mines_level_size(LEVEL_EXPERT), (struct mines_rules){ 0 }, NULL);
    mines_words_state(&session, false, " - ", &text);
    assert_text("Expert - 30x16, 99 mines");
    for (session.excluded = UNRANKED_FILE; session.excluded <= UNRANKED_CUSTOM;
         session.excluded++) {
        mines_words_state(&session, false, " - ", &text);
        assert_contains(buffer_text(&text), "99 mines - Unranked: ");
        buffer_clear(&text);
    }
    mines_session_free(&session);
    (void)state;
}

static void the_time_of_a_replay_never_passes_its_end(void **state)
{
    const struct mines_replay replay = { .session = { .game.state = MINES_LOST,
                                                      .watch.banked = 485 } };

    mines_words_progress(&replay, 470, &text);
    assert_text("0.4 of 0.485 seconds, lost");
    mines_words_progress(&replay, 485, &text);
    assert_text("0.485 of 0.485 seconds, lost");
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sentences_are_parted_as_their_script_wants),
        cmocka_unit_test(hints_are_whole_sentences),
        cmocka_unit_test(every_hint_fits_the_status_line),
        cmocka_unit_test(a_loss_is_explained),
        cmocka_unit_test(the_metrics_of_a_lost_game_end_in_an_estimate),
        cmocka_unit_test(every_reason_to_be_unranked_has_words),
        cmocka_unit_test(the_time_of_a_replay_never_passes_its_end),
    };

    return cmocka_run_group_tests(tests, NULL, free_text);
}
