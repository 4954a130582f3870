/* Drawing text, labels and tables, in narrow and in double-width characters. */
#include "support/fixture/offscreen.h"
#include "support/test.h"
#include "tui/widgets/table.h"

static const struct ink ink;

static void a_line_is_aligned_or_cut(void **state)
{
    static const struct {
        const char *text;
        enum align align;
        const char *shown;
    } cases[] = {
        { "ab", ALIGN_LEFT, " ab\n" },
        { "ab", ALIGN_CENTRE, "   ab\n" },
        { "游戏", ALIGN_RIGHT, "   游戏\n" },
        { "abcdef", ALIGN_RIGHT, " abcdef\n" },
        { "abcdefg", ALIGN_RIGHT, " abcde>\n" },
        { "开始游戏", ALIGN_LEFT, " 开始 >\n" },
        { "\x1b[2J\xff", ALIGN_LEFT, " ?[2J?\n" },
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct canvas canvas = offscreen_canvas(10, 1);

        canvas_line(&canvas, (struct rect){ 1, 0, 6, 1 }, cases[i].align, ink, cases[i].text);
        assert_string_equal(offscreen_text(), cases[i].shown);
    }
    (void)state;
}

static void half_a_character_is_never_drawn(void **state)
{
    const struct canvas canvas = offscreen_canvas(10, 1);
    const struct canvas part = canvas_within(&canvas, (struct rect){ 1, 0, 4, 1 });

    assert_int_equal(canvas_text(&part, 0, 0, ink, "新游戏"), 6);
    assert_string_equal(offscreen_text(), "  游\n");
    (void)state;
}

static void drawing_over_half_a_character_blanks_the_other(void **state)
{
    const struct canvas canvas = offscreen_canvas(10, 1);

    canvas_text(&canvas, 0, 0, ink, "开始新游戏");
    canvas_fill(&canvas, (struct rect){ 1, 0, 2, 1 }, ink, "-");
    canvas_text(&canvas, 7, 0, ink, "x");
    assert_string_equal(offscreen_text(), " -- 新 x戏\n");
    (void)state;
}

static void centred_chinese_breaks_after_a_clause(void **state)
{
    const struct canvas canvas = offscreen_canvas(20, 2);

    canvas_paragraph(&canvas, canvas.clip, ALIGN_CENTRE, ink, "你赢了！请选择下一局吧。");
    assert_string_equal(offscreen_text(), "      你赢了！\n  请选择下一局吧。\n");
    (void)state;
}

static void a_label_underlines_one_whole_character(void **state)
{
    static const struct {
        const char *label, *shown;
        int width, from, to; /* the underlined columns */
    } cases[] = {
        { "Game", "Game\n", 4, 0, 0 },  { "E&xit", "Exit\n", 4, 1, 2 },
        { "&游戏", "游戏\n", 4, 0, 2 }, { "游戏(&G)", "游戏(G)\n", 7, 5, 6 },
        { "End&", "End\n", 3, 0, 0 },
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct canvas canvas = offscreen_canvas(10, 1);

        assert_int_equal(canvas_label(&canvas, 0, 0, ink, cases[i].label), cases[i].width);
        assert_int_equal(label_width(cases[i].label), cases[i].width);
        assert_string_equal(offscreen_text(), cases[i].shown);
        for (int x = 0; x < cases[i].width; x++)
            assert_int_equal(offscreen_is_underlined(x, 0), x >= cases[i].from && x < cases[i].to);
    }
    (void)state;
}

static void a_paragraph_that_is_too_long_ends_in_an_ellipsis(void **state)
{
    const struct canvas canvas = offscreen_canvas(10, 3);
    const char *text = "one two three four five";

    assert_int_equal(paragraph_rows(text, 8), 4);
    canvas_paragraph(&canvas, (struct rect){ 0, 0, 8, 2 }, ALIGN_LEFT, ink, text);
    assert_string_equal(offscreen_text(), "one two\nthree f>\n\n");
    (void)state;
}

static void a_table_fits_its_titles_its_cells_and_its_room(void **state)
{
    static const struct {
        int width;
        bool stretches;
        const char *shown;
    } cases[] = {
        { 19, false, "Name    所用时间  N\nBarbara        5 12\n" },
        { 21, false, "Name     所用时间   N\nBarbara         5  12\n" },
        { 24, true, "Name        所用时间   N\nBarbara            5  12\n" },
        { 16, false, "Name   所用 >  N\nBarba>      5 12\n" },
    };
    const char *const *cells = LIST("Barbara", "hidden", "5", "12");

    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct canvas canvas = offscreen_canvas(30, 2);
        const struct rect rect = { 0, 0, cases[i].width, 2 };
        struct table_layout table = { { { .title = "Name", .stretches = cases[i].stretches },
                                        { .title = NULL },
                                        { .title = "所用时间", .align = ALIGN_RIGHT },
                                        { .title = "N", .align = ALIGN_RIGHT } } };

        table_fit(&table, cells);
        table_draw_row(&table, &canvas, rect, ink, NULL);
        table_draw_row(&table, &canvas, rect_row(rect, 1), ink, cells);
        assert_string_equal(offscreen_text(), cases[i].shown);
    }
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_aligned_or_cut),
        cmocka_unit_test(half_a_character_is_never_drawn),
        cmocka_unit_test(drawing_over_half_a_character_blanks_the_other),
        cmocka_unit_test(centred_chinese_breaks_after_a_clause),
        cmocka_unit_test(a_label_underlines_one_whole_character),
        cmocka_unit_test(a_paragraph_that_is_too_long_ends_in_an_ellipsis),
        cmocka_unit_test(a_table_fits_its_titles_its_cells_and_its_room),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
