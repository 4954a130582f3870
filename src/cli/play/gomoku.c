/* `sweepstone gomoku`: works out the first game, then hands over to the screen. */
#include "base/language.h"
#include "cli/load.h"

/* These flags change a setting for this run, and so hold for the later games too. */
static const struct {
    enum cli_option option;
    const char *setting;
} setting_flags[] = {
    { OPTION_GOMOKU_SIZE, "gomoku-size" },  { OPTION_RULE, "gomoku-rule" },
    { OPTION_STRENGTH, "gomoku-strength" }, { OPTION_OPENING, "gomoku-opening" },
    { OPTION_CLOCK, "gomoku-clock" },       { OPTION_ENGINE, "gomoku-engine" },
};

/* Reads the option, if it was given, as `row` would be read, and names the option in any error. */
static bool read_flag(const struct cli_request *request, enum cli_option option, struct setting row,
                      void *values, struct error *error)
{
    row.name = cli_options[option].name;
    if (!request->values[option])
        return true;
    if (request->operand_count > 0 && option != OPTION_ENGINE)
        return error_set(error, _("%s cannot be used with a saved game"), row.name);
    return setting_parse_word(&row, values, request->values[option], error);
}

static bool read_flags(const struct cli_request *request, struct settings *settings,
                       struct app_start *start, struct error *error)
{
    static const struct setting mode_row = { .type = SETTING_CHOICE,
                                             .max = GOMOKU_MODES - 1,
                                             .choices = gomoku_mode_names };
    int mode = MODE_COMPUTER;

    if (!read_flag(request, OPTION_MODE, mode_row, &mode, error))
        return false;
    for (int i = 0; i < COUNT_OF(setting_flags); i++) {
        const enum cli_option option = setting_flags[i].option;

        if (!read_flag(request, option, *settings_row(setting_flags[i].setting), settings, error))
            return false;
    }
    if (request->values[OPTION_OPENING] && settings->gomoku_opening != OPENING_FREE &&
        (mode == MODE_HANDICAP || mode == MODE_SETUP))
        return error_set(error,
                         _("--opening needs an empty board: use --mode computer or two-player"));
    if (request->values[OPTION_ENGINE] && mode == MODE_HANDICAP)
        return error_set(
            error, _("--engine cannot play the handicap challenge, which has its own opponent"));
    *start = cli_usual_start(settings, GAME_GOMOKU);
    start->new_game = cli_starts_new_game(request);
    start->gomoku.menu = !start->new_game;
    start->gomoku.mode = (enum gomoku_mode)mode;
    return true;
}

enum cli_status cli_gomoku(const struct cli_request *request, struct settings *settings,
                           struct error *error)
{
    struct app_start start = { 0 };

    if (!read_flags(request, settings, &start, error))
        return STATUS_USAGE;
    if (request->operand_count > 0)
        return cli_show_gomoku(request->operands[0], false, settings, error);
    return app_run(settings, &start, error) ? STATUS_DONE : STATUS_FAILED;
}
