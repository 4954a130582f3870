/* From argv to a request. What the values mean is left to the command. */
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "cli/cli.h"

/*
 * The option of that name, the command's own if there is a choice; OPTION_COUNT if there is none.
 * A long name may be followed by "=VALUE".
 */
static enum cli_option find_option(const char *word, enum cli_command command)
{
    const size_t length = strcspn(word, "=");
    enum cli_option found = OPTION_COUNT;

    for (enum cli_option option = 0; option < OPTION_COUNT; option++) {
        const struct cli_option_row *row = &cli_options[option];
        const bool named = (strncmp(row->name, word, length) == 0 && !row->name[length]) ||
                           (row->short_name && strcmp(row->short_name, word) == 0);

        if (named && (found == OPTION_COUNT || (row->commands & CLI_FOR(command))))
            found = option;
    }
    return found;
}

static bool is_option(const char *word)
{
    return word[0] == '-' && word[1];
}

/* The first word that is neither an option nor the value of one; NULL if there is none. */
static const char *find_command_word(char **word)
{
    for (; *word && is_option(*word); word++) {
        const enum cli_option option = find_option(*word, COMMAND_MINES);

        if (strcmp(*word, "--") == 0)
            return word[1];
        if (option != OPTION_COUNT && cli_options[option].argument && !strchr(*word, '=') &&
            word[1])
            word++;
    }
    return *word;
}

/* Advances *words if the option's value is the next word. */
static bool take_option(struct cli_request *request, char ***words, struct error *error)
{
    const enum cli_option option = find_option(**words, request->command);

    if (option == OPTION_COUNT)
        return error_set(error, _("unknown option '%s'"), **words);

    const struct cli_option_row *row = &cli_options[option];
    const char *equals = strchr(**words, '=');
    const char *value = equals ? equals + 1 : "";

    if (equals && !row->argument)
        return error_set(error, _("%s takes no value"), row->name);
    if (!equals && row->argument && (*words)[1])
        value = *++*words;
    if (row->argument && !*value)
        return error_set(error, _("%s needs a value: %s %s"), row->name, row->name, row->argument);

    request->values[option] = value;
    if (option == OPTION_SET || row->assignment)
        request->assignments[request->assignment_count++] =
            row->assignment ? row->assignment : value;
    return true;
}

/* Leaves the default command in place if the word names none. */
static bool take_command(struct cli_request *request, const char *word)
{
    for (enum cli_command command = 0; command < COMMAND_COUNT; command++) {
        if (strcmp(cli_commands[command].name, word) == 0) {
            request->command = command;
            return true;
        }
    }
    return false;
}

static bool take_operand(struct cli_request *request, char *word, struct error *error)
{
    if (request->operand_count == cli_commands[request->command].operands_max)
        return error_set(error, _("unexpected argument '%s'"), word);
    request->operands[request->operand_count++] = word;
    return true;
}

static bool check_operands(const struct cli_request *request, struct error *error)
{
    const struct cli_command_row *row = &cli_commands[request->command];

    return request->operand_count >= row->operands_min || request->values[OPTION_HELP] ||
           request->values[OPTION_VERSION] ||
           error_set(error, _("'%s' needs %s"), row->name, row->operands);
}

static bool check_options_belong(const struct cli_request *request, struct error *error)
{
    for (enum cli_option option = 0; option < OPTION_COUNT; option++)
        if (request->values[option] && !(cli_options[option].commands & CLI_FOR(request->command)))
            return error_set(error, _("%s is not an option of '%s'"), cli_options[option].name,
                             cli_commands[request->command].name);
    return true;
}

/* Gomocup's managers know an engine by its name, and give it no arguments. */
static enum cli_command default_command(const char *program)
{
    static const char prefix[] = "pbrain-";
    const char *slash = strrchr(program, '/');

    return strncmp(slash ? slash + 1 : program, prefix, strlen(prefix)) == 0 ? COMMAND_BRAIN
                                                                             : COMMAND_MINES;
}

bool cli_parse(int argc, char **argv, struct cli_request *request, struct error *error)
{
    char **words = argv + (argc > 0);
    const char *command_word = find_command_word(words);
    bool options_ended = false;

    *request = (struct cli_request){ .command = default_command(argc > 0 ? argv[0] : "") };
    request->assignments = memory_alloc((size_t)argc + 1, sizeof *request->assignments);

    /* The command is found first, since it decides what an option before it means. */
    const bool known = command_word && take_command(request, command_word);
    for (char **word = words; *word; word++) {
        bool taken = true;

        if (*word == command_word)
            taken = known || error_set(error, _("unknown command '%s'"), *word);
        else if (options_ended || !is_option(*word))
            taken = take_operand(request, *word, error);
        else if (strcmp(*word, "--") == 0)
            options_ended = true;
        else
            taken = take_option(request, &word, error);
        if (!taken)
            return false;
    }
    return check_options_belong(request, error) && check_operands(request, error);
}
