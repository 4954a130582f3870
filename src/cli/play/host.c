/* `sweepstone host`: works out the terms, opens a table and takes its first seat. */
#include <string.h>

#include "base/language.h"
#include "cli/board.h"
#include "ui/together/together.h"

static bool refuse_flags(const struct cli_request *request, const enum cli_option *options,
                         int count, const char *game, struct error *error)
{
    for (int i = 0; i < count; i++)
        if (request->values[options[i]])
            return error_set(error, _("%s is not an option of 'host %s'"),
                             cli_options[options[i]].name, game);
    return true;
}

/* Reads the option, if it was given, into a setting, and names the option in any error. */
static bool read_flag(const struct cli_request *request, enum cli_option option,
                      const char *setting, struct settings *settings, struct error *error)
{
    struct setting row = *settings_row(setting);

    row.name = cli_options[option].name;
    return !request->values[option] ||
           setting_parse_word(&row, settings, request->values[option], error);
}

static bool choose_gomoku(const struct cli_request *request, struct settings *settings,
                          struct table_terms *terms, struct error *error)
{
    static const enum cli_option foreign[] = { OPTION_LEVEL, OPTION_MINES, OPTION_SEED,
                                               OPTION_NO_GUESS, OPTION_COOP };

    if (!refuse_flags(request, foreign, COUNT_OF(foreign), "gomoku", error) ||
        !read_flag(request, OPTION_SIZE, "gomoku-size", settings, error) ||
        !read_flag(request, OPTION_RULE, "gomoku-rule", settings, error) ||
        !read_flag(request, OPTION_OPENING, "gomoku-opening", settings, error) ||
        !read_flag(request, OPTION_CLOCK, "gomoku-clock", settings, error))
        return false;
    *terms = (struct table_terms){ .game = TABLE_GOMOKU,
                                   .gomoku_size = settings_gomoku_size(settings),
                                   .rule = (enum gomoku_rule)settings->gomoku_rule,
                                   .opening = (enum gomoku_opening)settings->gomoku_opening,
                                   .clock = settings_gomoku_clock(settings) };
    return true;
}

static bool choose_mines(const struct cli_request *request, const struct settings *settings,
                         struct table_terms *terms, struct error *error)
{
    static const enum cli_option foreign[] = { OPTION_RULE, OPTION_OPENING, OPTION_CLOCK };
    const bool coop = request->values[OPTION_COOP] != NULL;
    struct mines_start board = { 0 };

    if (!refuse_flags(request, foreign, COUNT_OF(foreign), "mines", error) ||
        !board_choose(request, settings, &board, error))
        return false;
    *terms = (struct table_terms){ .game = coop ? TABLE_COOP : TABLE_RACE,
                                   .size = board.size,
                                   .no_guess = !coop || settings->no_guess,
                                   .seeded = board.seeded,
                                   .seed = board.seed };
    return true;
}

static bool choose_terms(const struct cli_request *request, struct settings *settings,
                         struct table_terms *terms, struct error *error)
{
    const char *game = request->operand_count > 0 ? request->operands[0] : "mines";

    if (strcmp(game, "gomoku") == 0)
        return choose_gomoku(request, settings, terms, error);
    if (strcmp(game, "mines") == 0)
        return choose_mines(request, settings, terms, error);
    return error_set(error, _("the game to host must be mines or gomoku, not '%s'"), game);
}

enum cli_status cli_host(const struct cli_request *request, struct settings *settings,
                         struct error *error)
{
    struct table_request wanted = together_request(settings);
    const char *at = request->values[OPTION_AT];

    if (!choose_terms(request, settings, &wanted.terms, error) ||
        !table_terms_check(&wanted.terms, error) || !together_host_at(&wanted, at ? at : "", error))
        return STATUS_USAGE;
    wanted.terms.open = request->values[OPTION_OPEN] != NULL;
    return cli_play_together(&wanted, settings, error);
}
