/* Measuring and wrapping text. */
#include "base/text.h"

#include <locale.h>

#include "base/buffer.h"
#include "base/util.h"
#include "support/test.h"

static void width_is_in_columns(void **state)
{
    assert_int_equal(text_width(""), 0);
    assert_int_equal(text_width("a游戏"), 5);
    assert_int_equal(text_width("e\u0301"), 1);
    assert_int_equal(text_width("\xff\x1b"), 2);
    assert_int_equal(text_span_width("游戏", strlen("游")), 2);
    (void)state;
}

static void lines_break_where_a_reader_expects(void **state)
{
    static const struct {
        const char *text;
        int width;
        const char *lines;
    } cases[] = {
        { "one two three", 13, "one two three|" },
        { "one two three", 12, "one two|three|" },
        { "one two three", 7, "one two|three|" },
        { "one\n\ntwo", 9, "one||two|" },
        { "abcdefg", 3, "abc|def|g|" },
        { "游戏", 1, "游|戏|" },
        { "按 F2 开始新游戏", 12, "按 F2 开始新|游戏|" },
        { "按 F2 开始", 7, "按 F2|开始|" },
        { "开始新游戏。数字", 10, "开始新游|戏。数字|" },
        { "开始游戏」。", 10, "开始游|戏」。|" },
        { "开始游戏（扫雷）", 10, "开始游戏|（扫雷）|" },
        { "游戏, ok", 4, "游|戏,|ok|" },
        { "游戏Gomoku", 8, "游戏|Gomoku|" },
        { "Gomoku游戏", 7, "Gomoku|游戏|" },
        { "かか\u3099か", 4, "かか\u3099|か|" },
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct buffer lines = { 0 };

        for (const char *rest = cases[i].text; *rest;) {
            const char *line = rest;

            buffer_printf(&lines, "%.*s|", (int)text_wrap(line, cases[i].width, &rest), line);
        }
        assert_string_equal(buffer_text(&lines), cases[i].lines);
        buffer_free(&lines);
    }
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(width_is_in_columns),
        cmocka_unit_test(lines_break_where_a_reader_expects),
    };

    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "en_US.UTF-8");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
