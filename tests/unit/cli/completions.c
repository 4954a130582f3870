/* The shells' completions list just the commands and options of the parser's own tables. */
#include "cli/cli.h"
#include "gomoku/terms.h"
#include "store/file/file.h"
#include "support/test.h"

enum { SCRIPT_MAX = 65536 };

static void add_words(struct buffer *row, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        buffer_printf(row, "%s%s", i ? " " : "", words[i]);
}

static void add_choices(struct buffer *row, const struct setting *setting)
{
    for (int i = setting->min; i <= setting->max; i++)
        buffer_printf(row, "%s%s", i > setting->min ? " " : "", setting->choices[i]);
}

static void add_value(struct buffer *row, enum cli_option option)
{
    const char *argument = cli_options[option].argument;

    if (option == OPTION_LEVEL)
        add_words(row, mines_level_names);
    else if (option == OPTION_MODE)
        add_words(row, gomoku_mode_names);
    else if (option == OPTION_RULE)
        add_words(row, gomoku_rule_names);
    else if (option == OPTION_GOMOKU_SIZE)
        add_choices(row, settings_row("gomoku-size"));
    else if (option == OPTION_STRENGTH)
        add_choices(row, settings_row("gomoku-strength"));
    else if (option == OPTION_SET)
        buffer_add_text(row, "SETTING");
    else if (argument)
        buffer_add_text(row, strcmp(argument, "FILE") == 0 ? "FILE" : "ANY");
}

static void add_commands(struct buffer *row, unsigned commands)
{
    const char *names[COMMAND_COUNT + 1] = { 0 };
    int count = 0;

    for (enum cli_command command = 0; command < COMMAND_COUNT; command++)
        if (commands & CLI_FOR(command))
            names[count++] = cli_commands[command].name;
    add_words(row, commands == CLI_FOR_ALL ? LIST("all") : names);
}

/* The calls of a function: fish defines one by the same words, but with "-a" next. */
static int count_rows(const char *script, const char *function)
{
    int count = 0;

    for (const char *at = script; (at = strstr(at, function)); at++)
        count += at[strlen(function)] != '-';
    return count;
}

static void expect_tables(const char *path)
{
    struct buffer script = { 0 };
    struct buffer row = { 0 };

    assert_true(file_read_text(path, SCRIPT_MAX, &script, NULL));
    for (enum cli_command command = 0; command < COMMAND_COUNT; command++) {
        buffer_clear(&row);
        buffer_printf(&row, "_command %s '%s'", cli_commands[command].name,
                      cli_commands[command].operands ? "FILE" : "");
        assert_contains(script.data, row.data);
    }
    for (enum cli_option option = 0; option < OPTION_COUNT; option++) {
        buffer_clear(&row);
        buffer_add_text(&row, "_option '");
        add_commands(&row, cli_options[option].commands);
        buffer_printf(&row, "' %s '", cli_options[option].name);
        add_value(&row, option);
        buffer_add_char(&row, '\'');
        assert_contains(script.data, row.data);
    }
    assert_int_equal(count_rows(script.data, "_sweepstone_command "), COMMAND_COUNT);
    assert_int_equal(count_rows(script.data, "_sweepstone_option "), OPTION_COUNT);
    buffer_free(&row);
    buffer_free(&script);
}

static void every_shell_has_the_parsers_tables(void **state)
{
    (void)state;
    expect_tables("conf/completions/sweepstone.bash");
    expect_tables("conf/completions/sweepstone.zsh");
    expect_tables("conf/completions/sweepstone.fish");
}

int main(void)
{
    const struct CMUnitTest tests[] = { cmocka_unit_test(every_shell_has_the_parsers_tables) };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
