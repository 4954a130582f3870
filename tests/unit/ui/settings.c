/* The program's settings and key bindings, and the files that describe them. */
#include "ui/settings.h"

#include <stdlib.h>

#include "base/text.h"
#include "store/file/file.h"
#include "support/fixture/home.h"
#include "support/test.h"
#include "tui/draw/theme.h"
#include "tui/input/key.h"

#define OWN ".config/sweepstone/sweepstone.conf"
#define SYSTEM "etc/sweepstone/sweepstone.conf"

static struct settings settings;

/* `assignment` may be NULL. */
static enum settings_result load(const char *assignment)
{
    const struct settings_request request = { NULL, &assignment, assignment != NULL };

    settings_free(&settings);
    return settings_load(&settings, &request, NULL);
}

static void load_text(const char *text, int warnings)
{
    home_write(OWN, text);
    assert_int_equal(load(NULL), SETTINGS_LOADED);
    assert_int_equal(settings.warnings.count, warnings);
}

static enum action action_of(uint32_t key)
{
    return keymap_action(&settings.keymap, SCOPE_MINES, key);
}

static void values_are_read_as_people_write_them(void **state)
{
    load_text("\xef\xbb\xbfWIDTH = 020\r\n#\r\nTheme = \"DARK\"\r\nmarks = off\r\ncolor = No", 0);
    assert_int_equal(settings.width, 20);
    assert_int_equal(settings.theme, THEME_DARK);
    assert_false(settings.marks);
    assert_false(settings.colour);

    load_text("name = Ann\nname =\nkey-flag = \"{f, x}\"\n", 0);
    assert_string_equal(settings.name, "");
    assert_int_equal(action_of('x'), ACTION_FLAG);
    (void)state;
}

static void a_mistake_costs_its_line(void **state)
{
    load_text("# one\n# two\nwidth = 12\nwidth = 8\nbogus = 1\nname = 'open\nheight = 20\n"
              "name = \"\\e[2J\"\n",
              4);
    assert_contains(settings.warnings.texts[0], ".conf:4: width must be a number from 9 to 255");
    assert_contains(settings.warnings.texts[1], ".conf:5: unknown setting 'bogus'");
    assert_contains(settings.warnings.texts[2], ".conf:6: name: the quote");
    assert_contains(settings.warnings.texts[3], ".conf:8: name must be");
    assert_null(strchr(settings.warnings.texts[3], '\033'));
    assert_int_equal(settings.width, 12);
    assert_int_equal(settings.height, 20);
    (void)state;
}

static void layers_lie_in_order(void **state)
{
    setenv("NO_COLOR", "1", 1);
    load_text("", 0);
    assert_false(settings.colour);

    home_write(SYSTEM, "width = 10\nheight = 20\ncolour = true\nkey-quit = x\n");
    load_text("width = 11\nkey-flag = x\n", 0);
    assert_int_equal(settings.width, 11);
    assert_int_equal(settings.height, 20);
    assert_true(settings.colour);
    assert_int_equal(action_of('x'), ACTION_FLAG);
    load("width=12");
    assert_int_equal(settings.width, 12);
    unsetenv("NO_COLOR");
    (void)state;
}

static void too_many_mines_become_the_most_that_fit(void **state)
{
    load_text("width = 9\nheight = 9\n", 0);
    assert_int_equal(settings.mines, 64);
    load_text("mines = 70\nwidth = 9\nheight = 9\n", 1);
    assert_int_equal(settings.mines, 64);
    assert_contains(settings.warnings.texts[0], ".conf:1: mines must be from 10 to 64");
    (void)state;
}

static void assignments_need_no_quotes(void **state)
{
    load("name=张'${HOME}, #1");
    assert_string_equal(settings.name, "张'${HOME}, #1");
    load("name = 'Ann'");
    assert_string_equal(settings.name, "Ann");
    load("key-flag=#");
    assert_int_equal(action_of('#'), ACTION_FLAG);
    assert_int_equal(load("theme"), SETTINGS_BAD_ASSIGNMENT);
    assert_int_equal(load("=dark"), SETTINGS_BAD_ASSIGNMENT);
    assert_int_equal(load("name=123456789012345678901234567890123"), SETTINGS_BAD_ASSIGNMENT);
    (void)state;
}

static void a_clock_is_minutes_and_seconds(void **state)
{
    static const struct {
        const char *assignment;
        int main, increment;
    } good[] = {
        { "gomoku-clock=5+3", 300000, 3000 }, { "gomoku-clock=0.5+0", 30000, 0 },
        { "gomoku-clock=10", 600000, 0 },     { "gomoku-clock=1440+.25", GOMOKU_CLOCK_MAX, 250 },
        { "gomoku-clock=None", 0, 0 },        { "gomoku-clock=", 0, 0 },
    };
    static const char *const bad[] = { "0+3",    "5+",  "+3",   "-1+0", "5+3s",
                                       "1441+0", "1e3", "5+-1", "." };
    struct error reason;

    for (int i = 0; i < COUNT_OF(good); i++) {
        assert_int_equal(load(good[i].assignment), SETTINGS_LOADED);
        assert_int_equal(settings_gomoku_clock(&settings).main, good[i].main);
        assert_int_equal(settings_gomoku_clock(&settings).increment, good[i].increment);
    }
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(setting_parse_word(settings_row("gomoku-clock"), &settings, bad[i], &reason));
        assert_contains(reason.text, "such as 5+3");
    }
    (void)state;
}

static void bindings_take_keys_from_defaults(void **state)
{
    load_text("", 0);
    for (enum action action = 0; action < ACTION_COUNT; action++)
        for (int i = 0; i < settings.keymap.keys[action].count; i++)
            assert_int_equal(keymap_action(&settings.keymap, action_table[action].scope,
                                           settings.keymap.keys[action].items[i]),
                             action);

    load_text("key-flag = {k, x, x}\nkey-quit = {}\nkey-chord = F5\n", 0);
    assert_int_equal(action_of('k'), ACTION_FLAG);
    assert_int_equal(action_of(K_UP), ACTION_UP);
    assert_int_equal(action_of(K_F(5)), ACTION_CHORD);
    assert_int_equal(action_of('f'), ACTION_NONE);
    assert_int_equal(keymap_action(&settings.keymap, SCOPE_GOMOKU, 'x'), ACTION_CLEAR);
    assert_int_equal(keymap_first_key(&settings.keymap, ACTION_QUIT), K_NONE);

    load_text("key-flag = x\nkey-quit = x\n", 1);
    assert_contains(settings.warnings.texts[0], ".conf:2: the key 'x' is bound twice");
    assert_int_equal(action_of('x'), ACTION_QUIT);
    (void)state;
}

static void a_key_that_cannot_be_typed_is_refused_with_the_reason(void **state)
{
    (void)state;
    load_text("key-flag = {Ctrl-C, x, Alt-Ctrl-Z, Alt-Esc, 'Ctrl-\\\\'}\n", 4);
    assert_contains(settings.warnings.texts[0], ".conf:1: key-flag: 'Ctrl-C' cannot be bound");
    assert_contains(settings.warnings.texts[1], "suspend");
    assert_contains(settings.warnings.texts[2], "Esc twice");
    assert_int_equal(settings.keymap.keys[ACTION_FLAG].count, 1);
    assert_int_equal(action_of('x'), ACTION_FLAG);
}

static void every_key_survives_printing(void **state)
{
    for (int key = ' '; key <= '~'; key++) {
        char assignment[] = "key-flag=?";
        struct buffer text = { 0 };

        *strchr(assignment, '?') = key;
        home_write(OWN, "");
        assert_int_equal(load(assignment), SETTINGS_LOADED);
        config_print(settings_table(), &settings, &text);
        load_text(text.data, 0);
        assert_int_equal(action_of((uint32_t)key), ACTION_FLAG);
        buffer_free(&text);
    }
    (void)state;
}

static void saving_stores_one_setting(void **state)
{
    home_write(OWN, "\xef\xbb\xbf# mine\r\nColor = on  # why\r\nbogus\r\n");
    load("theme=dark");
    settings.colour = false;
    assert_true(settings_save(&settings, "colour", NULL));
    assert_string_equal(home_read(OWN), "\xef\xbb\xbf# mine\r\nColor = false  # why\r\nbogus\r\n");
    (void)state;
}

static void the_first_save_creates_the_commented_file(void **state)
{
    load("theme=dark");
    assert_true(settings_save(&settings, "theme", NULL));
    assert_contains(home_read(OWN), "\n#theme = modern\ntheme = dark\n");
    load(NULL);
    assert_int_equal(settings.warnings.count, 0);
    assert_int_equal(settings.theme, THEME_DARK);
    (void)state;
}

static void a_file_that_cannot_be_read_is_not_overwritten(void **state)
{
    home_write_bytes(OWN, "precious\0text", 13);
    assert_int_equal(load(NULL), SETTINGS_LOADED);
    assert_int_equal(settings.warnings.count, 1);
    assert_false(settings_save(&settings, "theme", NULL));
    assert_string_equal(home_read(OWN), "precious");
    (void)state;
}

static void the_shipped_file_is_the_template(void **state)
{
    struct buffer shipped = { 0 }, template = { 0 };

    assert_true(file_read_text("conf/sweepstone.conf", KEYVAL_FILE_MAX, &shipped, NULL));
    config_template(settings_table(), &template);
    assert_string_equal(shipped.data, template.data);
    buffer_free(&shipped);
    buffer_free(&template);
    (void)state;
}

static void every_choice_in_words_has_a_label(void **state)
{
    const struct schema *table = settings_table();

    for (const struct setting *row = table->rows; row < table->rows + table->count; row++) {
        int labels = 0;
        int64_t number;

        if (row->type != SETTING_CHOICE || text_to_int64(row->choices[0], &number))
            continue;
        assert_non_null(row->choice_labels);
        while (row->choice_labels[labels])
            labels++;
        assert_int_equal(labels, row->max + 1);
    }
    (void)state;
}

/* How the manual's entry for a setting begins. */
static void add_manual_item(const struct setting *row, struct buffer *item)
{
    buffer_printf(item, "\n.It Ic %s %s", row->name, row->type == SETTING_LIST ? "Ta " : "No = ");
    if (row->type == SETTING_BOOL)
        buffer_add_text(item, row->fallback ? "Cm true | false\n" : "Cm false | true\n");
    if (row->type == SETTING_INT)
        buffer_printf(item, "Ar %d No to Ar %d\n", row->min, row->max);
    for (int i = 0; row->type == SETTING_CHOICE && i <= row->max; i++)
        buffer_printf(item, "%s %s", i ? " |" : "Cm", row->choices[i]);
    for (int i = 0; row->type == SETTING_LIST && row->fallback_items[i]; i++) {
        buffer_add_text(item, i ? ", " : "");
        if (row->fallback_items[i] < 128 && strchr("?[].,", (int)row->fallback_items[i]))
            buffer_add_text(item, "\\&");
        row->items->add_name(item, row->fallback_items[i]);
    }
}

static void the_manual_has_every_setting_and_no_other(void **state)
{
    const struct schema *table = settings_table();
    struct buffer manual = { 0 }, item = { 0 };
    int items = 0;

    assert_true(file_read_text("man/sweepstone.conf.5", KEYVAL_FILE_MAX, &manual, NULL));
    for (int i = 0; i < table->count; i++) {
        buffer_clear(&item);
        add_manual_item(&table->rows[i], &item);
        assert_contains(manual.data, item.data);
    }
    for (const char *at = manual.data; (at = strstr(at, "\n.It Ic ")); at++)
        items++;
    assert_int_equal(items, table->count);
    buffer_free(&manual);
    buffer_free(&item);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(values_are_read_as_people_write_them),
        home_test(a_mistake_costs_its_line),
        home_test(layers_lie_in_order),
        home_test(too_many_mines_become_the_most_that_fit),
        home_test(assignments_need_no_quotes),
        home_test(a_clock_is_minutes_and_seconds),
        home_test(bindings_take_keys_from_defaults),
        home_test(a_key_that_cannot_be_typed_is_refused_with_the_reason),
        home_test(every_key_survives_printing),
        home_test(saving_stores_one_setting),
        home_test(the_first_save_creates_the_commented_file),
        home_test(a_file_that_cannot_be_read_is_not_overwritten),
        cmocka_unit_test(the_shipped_file_is_the_template),
        cmocka_unit_test(every_choice_in_words_has_a_label),
        cmocka_unit_test(the_manual_has_every_setting_and_no_other),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
