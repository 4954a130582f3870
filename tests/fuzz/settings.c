/* A settings file, and which of its settings is then saved; or else the value of a --set. */
#include "ui/settings.h"

#include "support/fuzz.h"

enum { ASSIGNMENT = 255 };

void fuzz_sow(void)
{
    const struct schema *table = settings_table();
    struct settings defaults;
    struct buffer text = { 0 };

    fuzz_seed_sample(0, "settings.conf");
    settings_load(&defaults, &(struct settings_request){ 0 }, NULL);
    config_print(table, &defaults, &text);
    fuzz_seed(1, text.data, text.length);
    settings_free(&defaults);
    buffer_free(&text);
    FUZZ_SEED(
        (int)(settings_row("name") - table->rows),
        "\357\273\277/* a\r\n#name = b\r\n*/ COLOR = off // c\r\nkey-flag += {'#',\r\n Alt-x}\r\n");
    FUZZ_SEED(2, "name = \"a\\t\\x41\\101${HOME}\\\n\"\n# height = 3\nkey-up = {Ctrl-L, F2}");
    FUZZ_SEED(ASSIGNMENT, "name=O'Neil, Jo");
    FUZZ_SEED(ASSIGNMENT, "key-flag = {f, 'Space'}");
}

/* Appends the settings that the request leads to, if it does not fail. */
static bool load(struct settings *settings, struct settings_request request, struct buffer *printed)
{
    struct error error = { "" };
    const bool loaded = settings_load(settings, &request, &error) == SETTINGS_LOADED;

    for (int i = 0; i < settings->warnings.count; i++)
        fuzz_assert_reason(settings->warnings.texts[i]);
    fuzz_assert_printable(settings->name);
    assert_true(mines_size_check(settings_mines_size(settings, LEVEL_CUSTOM), NULL));
    if (loaded)
        config_print(settings_table(), settings, printed);
    else
        fuzz_assert_reason(error.text);
    return loaded;
}

/* Returns the number of warnings. */
static int assert_reads_as(const char *path, const struct buffer *expected)
{
    struct settings settings;
    struct buffer printed = { 0 };

    assert_true(load(&settings, (struct settings_request){ .file = path }, &printed));
    assert_string_equal(printed.data, expected->data);

    const int warnings = settings.warnings.count;
    settings_free(&settings);
    buffer_free(&printed);
    return warnings;
}

/* A key or a side of the board can rightly move other settings with it, so those are left out. */
static void check_saving(struct settings *settings, const struct setting *row)
{
    struct buffer expected = { 0 };

    if (row->type == SETTING_LIST || row->form ||
        (row->type == SETTING_INT && row->max >= MINES_SIDE_MAX))
        row = settings_row("name");
    if (row->type == SETTING_TEXT)
        assert_true(setting_parse_word(row, settings, "'\\ \"${x} */ #", NULL));
    else
        setting_set(row, settings, setting_get(row, settings) == row->max ? row->min : row->max);
    assert_true(settings_save(settings, row->name, NULL));
    config_print(settings_table(), settings, &expected);
    assert_reads_as(settings->file, &expected);
    buffer_free(&expected);
}

void fuzz_try(int choice, const char *bytes, size_t length)
{
    const struct schema *table = settings_table();
    struct buffer assignment = { 0 }, printed = { 0 };
    struct settings_request request = { 0 };
    struct settings settings;

    buffer_add(&assignment, bytes, length);

    const char *const assignments[] = { buffer_text(&assignment) };
    if (choice == ASSIGNMENT)
        request = (struct settings_request){ .assignments = assignments, .count = 1 };
    else
        request.file = fuzz_write("given.conf", bytes, length);
    if (load(&settings, request, &printed)) {
        const char *copy = fuzz_write("printed.conf", printed.data, printed.length);

        assert_int_equal(assert_reads_as(copy, &printed), 0);
        if (request.file)
            check_saving(&settings, &table->rows[choice % table->count]);
    }
    settings_free(&settings);
    buffer_free(&assignment);
    buffer_free(&printed);
}
