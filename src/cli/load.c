#include "cli/load.h"

#include <limits.h>

#include "base/language.h"
#include "base/text.h"
#include "gomoku/format/files.h"
#include "mines/format/formats.h"

bool cli_game_number(const struct cli_request *request, int *number, struct error *error)
{
    const char *text = request->values[OPTION_GAME];
    int64_t value = 0;

    if (text && (!text_to_int64(text, &value) || value < 1 || value > INT_MAX))
        return error_set(error, _("--game must be the number of a game, from 1, not '%s'"), text);
    *number = (int)value;
    return true;
}

void cli_print_warnings(const struct gomoku_warnings *warnings)
{
    struct message rest;

    for (int i = 0; i < min_int(warnings->count, GOMOKU_WARNINGS_KEPT); i++)
        cli_complain(warnings->kept[i].text);
    if (warnings->count > GOMOKU_WARNINGS_KEPT) {
        message_set(&rest, _("warnings not shown: %d"), warnings->count - GOMOKU_WARNINGS_KEPT);
        cli_complain(rest.text);
    }
}

void cli_print_replay_warnings(const struct mines_replay *replay)
{
    for (int i = 0; i < replay->warning_count; i++)
        cli_complain(replay->warnings[i].text);
}

/* Minesweeper goes first, since a board in hexadecimal can start as a list of moves does. */
enum cli_status cli_file_load(const struct cli_request *request, const struct settings *settings,
                              struct cli_file *file, struct error *error)
{
    const char *path = request->operands[0];
    int number = 0;

    if (!cli_game_number(request, &number, error))
        return STATUS_USAGE;
    if (formats_load(path, &file->replay, error)) {
        cli_print_replay_warnings(&file->replay);
        if (number == 0)
            return STATUS_DONE;
        error_at(error, path, 0, _("is Minesweeper, and --game is only for files of Gomoku"));
        return STATUS_USAGE;
    }
    if (!gomoku_format_recognise(path) ||
        !gomoku_games_load(path, (enum gomoku_rule)settings->gomoku_rule, &file->games, error))
        return STATUS_FAILED;
    cli_print_warnings(&file->games.warnings);
    file->record =
        number ? gomoku_games_pick(&file->games, number, path, error) : file->games.records;
    return file->record ? STATUS_DONE : STATUS_FAILED;
}

void cli_file_free(struct cli_file *file)
{
    mines_replay_free(&file->replay);
    gomoku_games_free(&file->games);
}

enum cli_status cli_show_gomoku(const char *path, bool review, struct settings *settings,
                                struct error *error)
{
    struct app_start start = cli_usual_start(settings, GAME_GOMOKU);
    struct gomoku_games games = { 0 };
    struct gomoku_session session;

    if (!gomoku_games_load(path, (enum gomoku_rule)settings->gomoku_rule, &games, error))
        return STATUS_FAILED;

    const bool playable = gomoku_games_playable(&games, &session);
    const bool assumed = games.records->rule_assumed;

    if (playable) {
        start.new_game = true;
        start.gomoku = (struct gomoku_start){
            .mode = session.terms.mode,
            .session = &session,
            .review = review && !assumed,
            .rule_assumed = assumed,
        };
    }
    /* A review of the session alone would not know that its rule was assumed. */
    if (!playable || (review && assumed)) {
        start.gomoku.study = true;
        start.gomoku.games = &games;
        start.gomoku.path = path;
    }

    const bool shown = app_run(settings, &start, error);

    gomoku_games_free(&games);
    return shown ? STATUS_DONE : STATUS_FAILED;
}
