/* Editing a record's tree, and making games of its lines. */
#include "gomoku/study/line.h"
#include "support/fixture/game_text.h"
#include "support/fixture/stones.h"
#include "support/test.h"

static int play(struct gomoku_record *record, int node, const char *name)
{
    assert_int_equal(tree_play(record, &node, stones_point(&record->start, name)), RULING_LEGAL);
    return node;
}

static void variations_are_added_promoted_deleted_and_brought_back(void **state)
{
    struct gomoku_record record;

    gomoku_record_init(&record, 15, RULE_FREESTYLE);

    int first = play(&record, TREE_ROOT, "h8");
    const int own = play(&record, first, "i9"), side = play(&record, first, "a1");
    const int leaf = play(&record, play(&record, first, "b2"), "c3");

    assert_int_equal(play(&record, first, "a1"), side);
    assert_int_equal(tree_play(&record, &first, stones_point(&record.start, "h8")), RULING_TAKEN);
    assert_string_equal(game_text_lines(&record), "h8 (i9) (a1) (b2 c3)");
    assert_true(tree_make_main(&record, leaf));
    assert_false(tree_make_main(&record, leaf));
    assert_int_equal(tree_line_end(&record, TREE_ROOT), leaf);
    assert_int_equal(tree_delete(&record, own), first);
    assert_int_equal(tree_delete(&record, side), first);
    assert_int_equal(tree_delete(&record, TREE_ROOT), TREE_NONE);
    assert_string_equal(game_text_lines(&record), "h8 b2 c3");
    assert_int_equal(tree_count_moves(&record), 3);

    struct gomoku_record copy = gomoku_record_copy(&record);

    gomoku_record_free(&record);
    assert_int_equal(tree_undelete(&copy), side);
    assert_int_equal(tree_undelete(&copy), own);
    assert_int_equal(tree_undelete(&copy), TREE_NONE);
    play(&copy, first, "o15");
    assert_string_equal(game_text_lines(&copy), "h8 (b2 c3) (i9) (a1) (o15)");
    tree_set_comment(&copy, own, "a]\\\n\033[2J\xff");
    assert_string_equal(tree_comment(&copy, own), "a]\\\n?[2J?");
    game_text_assert_survives(&copy);
    gomoku_record_free(&copy);
    (void)state;
}

static void a_resigned_game_can_be_played_on_and_keeps_its_terms(void **state)
{
    struct gomoku_session session = stones_session(MODE_HANDICAP, STONE_BLACK), back;
    struct gomoku_record record;

    stones_play(&session, "a1 a2", 0);
    stones_command(&session, STONE_BLACK, GOMOKU_RESIGN, 3000);
    gomoku_record_from_session(&record, &session);

    const int end = tree_line_end(&record, TREE_ROOT);

    assert_true(gomoku_record_to_session(&record, end, &back, NULL));
    assert_int_equal(back.terms.mode, MODE_HANDICAP);
    assert_int_equal(gomoku_session_time(&back, 0), 3000);
    assert_int_equal(gomoku_session_ending(&back), ENDING_RESIGNED);
    play(&record, end, "a3");
    assert_int_equal(gomoku_record_outcome(&record).result, RESULT_WHITE_WINS);
    assert_true(gomoku_record_to_session(&record, record.nodes[end].parent, &back, NULL));
    assert_true(gomoku_session_in_play(&back) && back.step_count == 1 && back.from_file);
    gomoku_record_free(&record);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(variations_are_added_promoted_deleted_and_brought_back),
        cmocka_unit_test(a_resigned_game_can_be_played_on_and_keeps_its_terms),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
