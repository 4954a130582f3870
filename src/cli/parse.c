/* From argv to a request. What the values mean is left to the command. */
#include <string.h>

#include "base/memory.h"
#include "cli/cli.h"

/* OPTION_COUNT if there is none. A long name may be followed by "=VALUE". */
static enum cli_option find_option(const char *word)
{
    const size_t length = strcspn(word, "=");
    enum cli_option option = 0;

    for (; option < OPTION_COUNT; option++) {
        const struct cli_option_row *row = &cli_options[option];

        if ((strncmp(row->name, word, length) == 0 && !row->name[length]) ||
            (row->short_name && strcmp(row->short_name, word) == 0))
            break;
    }
    return option;
}

/* Steps *words on if the option's value is the next word. */
static bool take_option(struct cli_request *request, char ***words, struct error *error)
{
    const enum cli_option option = find_option(**words);

    if (option == OPTION_COUNT)
        return error_set(error, "unknown option '%s'", **words);

    const struct cli_option_row *row = &cli_options[option];
    const char *equals = strchr(**words, '=');
    const char *value = equals ? equals + 1 : "";

    if (equals && !row->argument)
        return error_set(error, "%s takes no value", row->name);
    if (!equals && row->argument && (*words)[1])
        value = *++*words;
    if (row->argument && !*value)
        return error_set(error, "%s needs a value: %s %s", row->name, row->name, row->argument);

    request->values[option] = value;
    if (option == OPTION_SET || row->assignment)
        request->assignments[request->assignment_count++] =
            row->assignment ? row->assignment : value;
    return true;
}

static bool take_command(struct cli_request *request, const char *word, struct error *error)
{
    for (request->command = 0; request->command < COMMAND_COUNT; request->command++)
        if (strcmp(cli_commands[request->command].name, word) == 0)
            return true;
    return error_set(error, "unknown command '%s'", word);
}

static bool check_options_belong(const struct cli_request *request, struct error *error)
{
    for (enum cli_option option = 0; option < OPTION_COUNT; option++)
        if (request->values[option] && !(cli_options[option].commands & CLI_FOR(request->command)))
            return error_set(error, "%s is not an option of '%s'", cli_options[option].name,
                             cli_commands[request->command].name);
    return true;
}

bool cli_parse(int argc, char **argv, struct cli_request *request, struct error *error)
{
    bool options_ended = false;
    bool command_seen = false;

    *request = (struct cli_request){ .command = COMMAND_MINES };
    request->assignments = memory_alloc((size_t)argc + 1, sizeof *request->assignments);

    for (char **word = argv + (argc > 0); *word; word++) {
        if (!options_ended && strcmp(*word, "--") == 0) {
            options_ended = true;
        } else if (!options_ended && (*word)[0] == '-' && (*word)[1]) {
            if (!take_option(request, &word, error))
                return false;
        } else if (command_seen) {
            return error_set(error, "unexpected argument '%s'", *word);
        } else if (take_command(request, *word, error)) {
            command_seen = true;
        } else {
            return false;
        }
    }
    return check_options_belong(request, error);
}
