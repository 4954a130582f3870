#include "tui/input/key.h"

#include "base/util.h"
#include "support/test.h"
#include "tui/input/fallback.h"

struct spelling {
    const char *name;
    uint32_t key;
};

static void assert_parses(const char *name, uint32_t expected)
{
    uint32_t key = K_NONE;

    if (!key_parse(name, &key) || key != expected)
        fail_msg("\"%s\" gave %#x, not %#x", name, key, expected);
}

static void keys_have_their_usual_names(void **state)
{
    static const struct spelling shown[] = {
        { "f", 'f' },
        { "L", 'L' },
        { "Space", ' ' },
        { "Enter", K_ENTER },
        { "PgUp", K_PAGE_UP },
        { "F12", K_F(12) },
        { "Ctrl-L", K_CTRL('l') },
        { "Alt-g", K_ALT | 'g' },
        { "张", 0x5f20 },
        { "Shift-Tab", K_BACKTAB },
        { "Alt-Ctrl-A", K_ALT | K_CTRL('a') },
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(shown); i++) {
        const struct key_label name = key_label(shown[i].key);

        assert_string_equal(name.text, shown[i].name);
        assert_parses(shown[i].name, shown[i].key);
    }
}

static void assert_round_trip(uint32_t first, uint32_t last)
{
    for (uint32_t key = first; key <= last; key++) {
        const struct key_label plain = key_label(key), alt = key_label(K_ALT | key);

        assert_parses(plain.text, key);
        assert_parses(alt.text, K_ALT | key);
    }
}

static void every_name_reads_back(void **state)
{
    (void)state;
    assert_round_trip(K_CTRL('a'), K_CTRL('g'));
    assert_round_trip(K_TAB, K_TAB);
    assert_round_trip(K_CTRL('k'), K_BACKSPACE);
    assert_round_trip(0xa0, 0x500);
    assert_round_trip(K_UP, K_F(12));
}

static void other_spellings_are_read(void **state)
{
    static const struct spelling others[] = {
        { "SPACE", ' ' },          { "return", K_ENTER },        { "escape", K_ESCAPE },
        { "page_up", K_PAGE_UP },  { "Page Down", K_PAGE_DOWN }, { "f2", K_F(2) },
        { "^L", K_CTRL('l') },     { "C-l", K_CTRL('l') },       { "ctrl+l", K_CTRL('l') },
        { "M-x", K_ALT | 'x' },    { "alt+-", K_ALT | '-' },     { "shift-a", 'A' },
        { "Ctrl-H", K_BACKSPACE }, { "Ctrl-J", K_ENTER },        { "comma", ',' },
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_parses(others[i].name, others[i].key);
}

static void nonsense_is_refused(void **state)
{
    static const char *const bad[] = { "",        "ff",       "F0",   "F13",  "Alt-", "Ctrl-1",
                                       "Ctrl-Up", "Shift-F1", "\033", "\xff", "None" };
    uint32_t key = 'k';

    (void)state;
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(key_parse(bad[i], &key));
    assert_int_equal(key, 'k');
}

static void keys_fall_back_a_step_at_a_time(void **state)
{
    static const char *const chains[][4] = {
        { "F", "f" },
        { "Ｆ", "F", "f" },
        { "７", "7" },
        { "\u3000", "Space" },
        { "？", "?" },
        { "д", "l" },
        { "а", "f" },
        { "Д", "L", "l" },
        { "ё", "`" },
        { "Ё", "~" },
        { "і", "s" },
        { "φ", "f" },
        { "μ", "m" },
        { "Μ", "M", "m" },
        { "Alt-п", "Alt-g" },
        { "Alt-G", "Alt-g" },
        { "Alt-Right", "Right" },
        { "ø", "Alt-x" },
        { ";" },
        { "张" },
        { "Ctrl-L" },
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(chains); i++) {
        uint32_t key = K_NONE;

        assert_true(key_parse(chains[i][0], &key));
        for (const char *const *next = chains[i] + 1; *next; next++) {
            key = fallback_key(key);
            assert_parses(*next, key);
        }
        assert_int_equal(fallback_key(key), K_NONE);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_have_their_usual_names),     cmocka_unit_test(every_name_reads_back),
        cmocka_unit_test(other_spellings_are_read),        cmocka_unit_test(nonsense_is_refused),
        cmocka_unit_test(keys_fall_back_a_step_at_a_time),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
