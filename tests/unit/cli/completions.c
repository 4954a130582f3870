/*
 * Generates the rows of the shells' completions from the parser's tables. If a script is out of
 * date, the test prints the rows to paste into it.
 */
#include <stdio.h>

#include "cli/cli.h"
#include "gomoku/terms.h"
#include "store/file/file.h"
#include "support/test.h"

enum { SCRIPT_MAX = 65536 };

struct script {
    const char *path;
    const char *prefix; /* of each row */
    bool shows_help;
    const char *before, *after; /* the text round the rows */
};

static void add_words(struct buffer *out, const char *const *words, unsigned wanted)
{
    const char *space = "";

    for (int i = 0; wanted >> i && words[i]; i++) {
        if (wanted >> i & 1) {
            buffer_printf(out, "%s%s", space, words[i]);
            space = " ";
        }
    }
}

static void add_value(struct buffer *out, enum cli_option option)
{
    static const char *const settings[OPTION_COUNT] = {
        [OPTION_LEVEL] = "level",
        [OPTION_LOGIC] = "no-guess-logic",
        [OPTION_RULE] = "gomoku-rule",
        [OPTION_GOMOKU_SIZE] = "gomoku-size",
        [OPTION_STRENGTH] = "gomoku-strength",
        [OPTION_OPENING] = "gomoku-opening",
    };
    const struct setting *setting = settings[option] ? settings_row(settings[option]) : NULL;
    const char *argument = cli_options[option].argument;

    if (setting)
        add_words(out, setting->choices, (2U << setting->max) - 1);
    else if (option == OPTION_MODE)
        add_words(out, gomoku_mode_names, ~0U);
    else if (option == OPTION_SET)
        buffer_add_text(out, "SETTING");
    else if (argument)
        buffer_add_text(out, strcmp(argument, "FILE") == 0 ? "FILE" : "ANY");
}

static const char *operands_of(enum cli_command command)
{
    if (command == COMMAND_HOST)
        return "mines gomoku";
    return cli_commands[command].operands && command != COMMAND_JOIN ? "FILE" : "";
}

static void end_row(struct buffer *out, const struct script *script, const char *help)
{
    assert_null(strpbrk(help, "\"$`\\[]"));
    if (script->shows_help)
        buffer_printf(out, " \"%s\"", help);
    buffer_add_char(out, '\n');
}

static void add_rows(struct buffer *out, const struct script *script)
{
    const char *names[COMMAND_COUNT];

    for (enum cli_command command = 0; command < COMMAND_COUNT; command++) {
        const struct cli_command_row *row = &cli_commands[command];

        names[command] = row->name;
        buffer_printf(out, "%scommand %s '%s'", script->prefix, row->name, operands_of(command));
        end_row(out, script, row->help);
    }
    buffer_add_char(out, '\n');
    for (enum cli_option option = 0; option < OPTION_COUNT; option++) {
        const struct cli_option_row *row = &cli_options[option];

        buffer_printf(out, "%soption '", script->prefix);
        add_words(out, row->commands == CLI_FOR_ALL ? LIST("all") : names, row->commands);
        buffer_printf(out, "' %s '", row->name);
        add_value(out, option);
        buffer_add_char(out, '\'');
        end_row(out, script, row->help);
    }
}

static void every_shell_has_the_parsers_tables(void **state)
{
    static const struct script scripts[] = {
        { "conf/completions/sweepstone.bash", "    _sweepstone_", false, "{\n", "}\n" },
        { "conf/completions/sweepstone.zsh", "    _sweepstone_", true, "{\n", "}\n" },
        { "conf/completions/sweepstone.fish", "__sweepstone_", true, "them.\n",
          "# End of the rows.\n" },
    };
    int stale = 0;

    for (const struct script *script = scripts; script < scripts + COUNT_OF(scripts); script++) {
        struct buffer text = { 0 }, rows = { 0 };

        buffer_add_text(&rows, script->before);
        add_rows(&rows, script);
        buffer_add_text(&rows, script->after);
        assert_true(file_read_text(script->path, SCRIPT_MAX, &text, NULL));
        if (!strstr(text.data, rows.data)) {
            printf("The rows of %s should be:\n%s", script->path, rows.data);
            fflush(stdout);
            stale++;
        }
        buffer_free(&rows);
        buffer_free(&text);
    }
    assert_int_equal(stale, 0);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = { cmocka_unit_test(every_shell_has_the_parsers_tables) };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
