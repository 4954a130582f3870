/* The names of proofs, on small boards drawn by hand. */
#include "mines/coach/pattern.h"

#include "base/util.h"
#include "support/test.h"

/* A board has '/' between its rows: digits, '.' for covered, 'F' for a known mine, '?' to ask. */
static struct pattern ask(const char *rows)
{
    const int width = (int)strcspn(rows, "/"), height = ((int)strlen(rows) + 1) / (width + 1);
    struct sight sight = sight_new((struct mines_size){ width, height, 0 });
    bool mines[64] = { 0 };
    int asked = 0;

    for (int cell = 0; cell < width * height; cell++) {
        const char sign = rows[cell + cell / width];

        if (sign >= '0' && sign <= '8')
            sight.cells[cell] = (uint8_t)(sign - '0');
        mines[cell] = sign == 'F';
        asked = sign == '?' ? cell : asked;
    }

    struct logic logic = pattern_logic(&sight, mines);
    const struct pattern pattern = pattern_find(&logic, asked);
    logic_free(&logic);
    sight_free(&sight);
    return pattern;
}

static void each_pattern_is_named(void **state)
{
    static const struct {
        const char *rows;
        enum pattern_kind kind;
        bool mine, reduced;
        int count;
    } cases[] = {
        { "?1/11", PATTERN_SINGLE, true, false, 1 },
        { "?../.1./...", PATTERN_NONE, false, false, 0 },
        { "..?./1111", PATTERN_1_1, false, false, 2 },
        { "..?./2222/F11F", PATTERN_1_1, false, true, 2 },
        { "...?../112211", PATTERN_1_2_2_1, true, false, 4 },
        { "...?../112221", PATTERN_1_2, true, false, 2 },
        { "..?../11211", PATTERN_1_2_1, false, false, 3 },
        { "1./1?/2./1./1.", PATTERN_1_2_1, true, false, 3 },
        { "..?../..1../11111", PATTERN_HOLE, false, false, 2 },
        { "?..../.3111/.1000/.1000/.1000", PATTERN_CORNER, true, false, 3 },
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct pattern found = ask(cases[i].rows);

        if (found.kind != cases[i].kind || found.mine != cases[i].mine ||
            found.reduced != cases[i].reduced || found.count != cases[i].count)
            fail_msg("%s gave kind %d of %d numbers", cases[i].rows, found.kind, found.count);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = { cmocka_unit_test(each_pattern_is_named) };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
