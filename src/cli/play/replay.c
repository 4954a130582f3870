/* `sweepstone replay`: shows a recorded game of either kind. */
#include "base/language.h"
#include "cli/load.h"
#include "gomoku/format/files.h"
#include "mines/format/formats.h"

enum cli_status cli_replay(const struct cli_request *request, struct settings *settings,
                           struct error *error)
{
    const char *path = request->operands[0];
    struct app_start start = cli_usual_start(settings, GAME_MINES);
    struct mines_replay replay = { 0 };

    if (!formats_load(path, &replay, error))
        return gomoku_format_recognise(path) ? cli_show_gomoku(path, true, settings, error)
                                             : STATUS_FAILED;
    cli_print_replay_warnings(&replay);
    start.replay = &replay;

    const bool shown =
        replay.bare
            ? error_at(error, path, 0, _("holds a board but no game; play it with --board"))
            : mines_replay_check_viewing(&replay, path, error) && app_run(settings, &start, error);
    mines_replay_free(&replay);
    return shown ? STATUS_DONE : STATUS_FAILED;
}
