/* The settings syntax, and editing one entry of it. */
#include "store/conf/keyval.h"
#include "base/rng.h"
#include "store/conf/config.h"
#include "support/test.h"

/* Each entry as "LINE:key[value][value] ", or "LINE:! " if it is faulty. */
static void describe(const char *text, struct buffer *out)
{
    struct keyval_reader reader = { .text = text };

    buffer_clear(out);
    for (const struct keyval_entry *entry; (entry = keyval_next(&reader));) {
        buffer_printf(out, "%d:%s", entry->line, entry->problem ? "!" : entry->key);
        for (int i = 0; i < entry->count; i++)
            buffer_printf(out, "[%s]", entry->values[i]);
        buffer_add_char(out, ' ');
    }
}

static void entries_have_true_lines_and_mistakes_cost_one(void **state)
{
    static const char *const cases[][2] = {
        { "#\n# x\r\n// y\rA=1 # z", "4:a[1] " },
        { "/* a = 1\r\n*/ b /**/ = 2 /* \n */\nc = '/*'", "2:b[2] 4:c[/*] " },
        { "a = \"${HOME}\"\nb = '${HOME}'", "1:a[${HOME}] 2:b[${HOME}] " },
        { "a = Ann O'Neil \nb = {*, Ctrl+L}\nc = {}", "1:a[Ann O'Neil] 2:b[*][Ctrl+L] 3:c " },
        { "a = {\n x, # first\n y\n}\nb = 1", "1:a[x][y] 5:b[1] " },
        { "a = 'open\nb = \"open\\\nc = 1", "1:! 2:! 3:c[1] " },
        { "a = {x\nb = {y}", "1:! 2:b[y] " },
        { "/* open\na = 1\nb = 2 /* open", "1:! 2:a[1] 3:! " },
        { "a\n= 1\nb =\nc = 1 d = 2\ne = x}\nf = 'x' y\ng = 1",
          "1:! 2:! 3:b[] 4:! 5:! 6:! 7:g[1] " },
    };
    struct buffer seen = { 0 };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        describe(cases[i][0], &seen);
        assert_string_equal(buffer_text(&seen), cases[i][1]);
    }
    buffer_free(&seen);
    (void)state;
}

static void an_edit_changes_one_line(void **state)
{
    static const char *const cases[][2] = {
        { "", "key = new\n" },
        { "key=1\n  KEY\t= 'two' # why\nz = 3", "key=1\n  KEY\t= new # why\nz = 3" },
        { "alias = 1/* a\nb */\n", "alias = new/* a\nb */\n" },
        { "key = 'open\r\nz = 3\r\n", "key = new\r\nz = 3\r\n" },
        { "key = # none\n", "key = new # none\n" },
        { "a = 1\r\nz = 3", "a = 1\r\nz = 3\r\nkey = new\r\n" },
        { "#keys = 0\n#key = 1\nz = 3\n", "#keys = 0\n#key = 1\nkey = new\nz = 3\n" },
        { "/*\n#key = 1\nkey = 2\n*/\n", "/*\n#key = 1\nkey = 2\n*/\nkey = new\n" },
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct buffer text = { 0 };

        buffer_add_text(&text, cases[i][0]);
        config_edit(&text, "key", "alias", "new");
        assert_string_equal(text.data, cases[i][1]);
        buffer_free(&text);
    }
    (void)state;
}

static void add_noise(struct buffer *out, struct rng *rng, bool line_ends)
{
    static const char *const pieces[] = { "\n", "\r", "'", "\"", "\\", "#",       "/",  "*", "{",
                                          "}",  ",",  "=", " ",  "$",  "${HOME}", "张", "a", "a=" };
    const int first = line_ends ? 0 : 2;

    buffer_clear(out);
    for (int left = rng_below(rng, 16); left > 0; left--)
        buffer_add_text(out, pieces[first + rng_below(rng, COUNT_OF(pieces) - first)]);
}

static void any_value_reads_back_from_any_text(void **state)
{
    struct rng rng = rng_seeded(1);
    struct buffer text = { 0 }, value = { 0 }, quoted = { 0 }, seen = { 0 };

    for (int round = 0; round < 5000; round++) {
        add_noise(&text, &rng, true);
        add_noise(&value, &rng, false);
        buffer_clear(&quoted);
        keyval_add_word(&quoted, buffer_text(&value));
        config_edit(&text, "key", NULL, quoted.data);

        describe(text.data, &seen);
        buffer_clear(&quoted);
        buffer_printf(&quoted, ":key[%s] ", buffer_text(&value));
        assert_contains(buffer_text(&seen), quoted.data);
    }
    buffer_free(&text);
    buffer_free(&value);
    buffer_free(&quoted);
    buffer_free(&seen);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entries_have_true_lines_and_mistakes_cost_one),
        cmocka_unit_test(an_edit_changes_one_line),
        cmocka_unit_test(any_value_reads_back_from_any_text),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
