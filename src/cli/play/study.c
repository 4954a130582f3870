/* `sweepstone study`: opens Gomoku's study board. */
#include "base/language.h"
#include "cli/load.h"
#include "gomoku/format/files.h"

enum cli_status cli_study(const struct cli_request *request, struct settings *settings,
                          struct error *error)
{
    const char *engine = request->values[OPTION_ENGINE];
    struct setting engine_row = *settings_row("gomoku-engine");
    struct app_start start = cli_usual_start(settings, GAME_GOMOKU);
    struct gomoku_start *wanted = &start.gomoku;
    struct gomoku_games games = { 0 };

    engine_row.name = cli_options[OPTION_ENGINE].name;
    if (!cli_game_number(request, &wanted->game, error) ||
        (engine && !setting_parse_word(&engine_row, settings, engine, error)))
        return STATUS_USAGE;
    if (request->operand_count > 0) {
        wanted->path = request->operands[0];
        wanted->games = &games;
    } else if (wanted->game) {
        error_set(error, _("--game needs a file to take the game from"));
        return STATUS_USAGE;
    }
    wanted->study = true;

    const bool shown =
        (!wanted->path ||
         gomoku_games_load(wanted->path, (enum gomoku_rule)settings->gomoku_rule, &games, error)) &&
        (!wanted->game || gomoku_games_pick(&games, wanted->game, wanted->path, error)) &&
        app_run(settings, &start, error);
    gomoku_games_free(&games);
    return shown ? STATUS_DONE : STATUS_FAILED;
}
