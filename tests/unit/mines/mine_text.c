/* Reading and writing boards as .mine text. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "mines/format/mine_text.h"

static const char clean[] = "4x2x2\n1FHH\n1HHM\n";

/* Frees the position. */
static void check_written(struct mines_position *position, const char *expected)
{
    struct buffer out = { 0 };

    mine_text_write(position, &out);
    assert_string_equal(buffer_text(&out), expected);
    buffer_free(&out);
    mines_position_free(position);
}

static void a_board_as_people_save_it_reads_like_a_clean_one(void **state)
{
    (void)state;
    static const char *const forms[] = {
        clean,
        "4x2x2\r\n1FHH\r\n1HHM\r\n",
        "4x2x2\r1FHH\r1HHM",
        "\xEF\xBB\xBF"
        "4X2X2\n1fhh\n1hhm",
        "\n\n 04 x 2 x 2\t\n\n  1FHH  \n \n1HH?\n\n\n",
        "4x2x2\n1FHH\n1HHM\nSaved on Monday\n",
        "4x2x2\n1FHH\n1HHM\n1x1x0\nH\n",
    };
    struct mines_position position;
    struct error error;

    for (int i = 0; i < COUNT_OF(forms); i++) {
        if (!mine_text_parse("b", forms[i], &position, &error))
            fail_msg("%s", error.text);
        check_written(&position, clean);
    }
}

static void a_bad_board_is_refused_with_its_line(void **state)
{
    (void)state;
    static const struct {
        const char *text, *message;
    } cases[] = {
        { " \n", "b: empty" },
        { "\n9x9\n", "b:2: expected WIDTHxHEIGHTxMINES, such as 9x9x10, not \"9x9\"" },
        { "\033[2J", "b:1: expected WIDTHxHEIGHTxMINES, such as 9x9x10, not \"?[2J\"" },
        { "2x1x-1\n", "b:1: expected" },
        { "0x1x0\n", "b:1: 0x1x0: width and height must be from 1 to 255" },
        { "1x256x0\n", "b:1: 1x256x0: width and height" },
        { "4294967297x1x0\n", "b:1: 4294967297x1x0: width and height" },
        { "2x2x5\n", "b:1: 2x2x5: mines must be from 0 to 4" },
        { "2x2x1\n", "b:1: the board ends after 0 of its 2 rows" },
        { "2x2x1\nHM\n", "b:2: the board ends after 1 of its 2 rows" },
        { "2x2x1\nHM\n2x2x1\n", "b:3: the board ends after 1 of its 2 rows" },
        { "2x1x1\nHM\n\nHH\n", "b:4: a row too many for a board 1 high" },
        { "2x2x1\nHM\n\nH\n", "b:4: row 2 is 1 wide, but the board is 2 wide" },
        { "2x1x1\nHMH\n", "b:2: row 1 is 3 wide" },
        { "2x1x1\nM9\n", "b:2: column 2 is \"9\"" },
        { "3x1x1\nM雷H\n", "b:2: column 2 is \"雷\"" },
        { "2x1x1\nHH\n", "b:1: the count of mines is 1, but the rows show 0" },
        { "2x1x1\nMF\n", "b:1: the count of mines is 1, but the rows show 2" },
        { "2x2x1\nMH\n\nH2\n", "b:4: column 2 shows 2, but the mines around it number 1" },
    };
    struct mines_position position;
    struct error error;

    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(mine_text_parse("b", cases[i].text, &position, &error));
        if (strncmp(error.text, cases[i].message, strlen(cases[i].message)) != 0)
            fail_msg("\"%s\" does not start with \"%s\"", error.text, cases[i].message);
    }
}

static void positions_are_complete_at_their_last_row(void **state)
{
    (void)state;
    struct file_lines lines = { .rest = "2x1x1\n1H\n\n1x2x0\nh\n0\n" };
    struct mine_text text = { .name = "b" };
    struct buffer found = { 0 };

    while (file_next_line(&lines)) {
        if (mine_text_feed(&text, &lines, NULL) == MINE_TEXT_COMPLETE)
            buffer_printf(&found, "%d:%.2s ", lines.number, text.cells);
    }
    assert_true(mine_text_end(&text, NULL));
    assert_string_equal(buffer_text(&found), "2:1H 6:H0 ");
    buffer_free(&found);
    mine_text_free(&text);
}

static void what_is_written_reads_back(void **state)
{
    (void)state;
    static const struct mines_size sizes[] = { { 1, 1, 0 }, { 1, 255, 9 }, { 255, 255, 9000 } };

    for (int i = 0; i < COUNT_OF(sizes); i++) {
        struct mines_game game = mines_game_new(sizes[i], (struct mines_rules){ 0 }, 8);
        struct mines_position position;
        struct buffer out = { 0 };

        mines_play(&game, (struct mines_move){ MOVE_OPEN, 0 });
        for (int cell = 0; cell < mines_size_cells(sizes[i]); cell += 3)
            mines_play(&game, (struct mines_move){ MOVE_MARK, cell });
        mine_text_write(&game.position, &out);
        assert_true(mine_text_parse("b", buffer_text(&out), &position, NULL));
        assert_memory_equal(position.field.mine, game.position.field.mine,
                            (size_t)mines_size_cells(sizes[i]) * sizeof(bool));
        check_written(&position, buffer_text(&out));
        buffer_free(&out);
        mines_game_free(&game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_as_people_save_it_reads_like_a_clean_one),
        cmocka_unit_test(a_bad_board_is_refused_with_its_line),
        cmocka_unit_test(positions_are_complete_at_their_last_row),
        cmocka_unit_test(what_is_written_reads_back),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
