/* `sweepstone convert`: writes a file of either game again, in the format that a name asks for. */
#include "base/language.h"
#include "cli/load.h"
#include "gomoku/format/files.h"
#include "mines/format/formats.h"

static enum cli_status write_mines(const struct mines_replay *replay, const char *in,
                                   const char *out, struct error *error)
{
    if (formats_check_extension(out, NULL))
        return formats_save(replay, out, error) ? STATUS_DONE : STATUS_FAILED;
    error_at(error, out, 0, _("%s is Minesweeper, so the extension must be %s"), in,
             _(FORMATS_WRITTEN));
    return STATUS_USAGE;
}

static enum cli_status write_gomoku(const struct cli_request *request, const struct cli_file *file,
                                    struct error *error)
{
    const char *out = request->operands[1];
    struct gomoku_warnings warnings = { 0 };

    if (!gomoku_format_check_extension(out, NULL)) {
        error_at(error, out, 0, _("%s is Gomoku, so the extension must be %s"),
                 request->operands[0], _(GOMOKU_FORMATS));
        return STATUS_USAGE;
    }

    const bool done = request->values[OPTION_GAME]
                          ? gomoku_record_save(file->record, out, &warnings, error)
                          : gomoku_games_save(&file->games, out, &warnings, error);

    cli_print_warnings(&warnings);
    return done ? STATUS_DONE : STATUS_FAILED;
}

enum cli_status cli_convert(const struct cli_request *request, struct settings *settings,
                            struct error *error)
{
    const char *in = request->operands[0];
    const char *out = request->operands[1];
    struct cli_file file = { 0 };

    if (!formats_check_extension(out, NULL) && !gomoku_format_check_extension(out, NULL)) {
        error_at(error, out, 0, _("the extension must be %s for Minesweeper, and %s for Gomoku"),
                 _(FORMATS_WRITTEN), _(GOMOKU_FORMATS));
        return STATUS_USAGE;
    }

    enum cli_status status = cli_file_load(request, settings, &file, error);

    if (status == STATUS_DONE)
        status = file.record ? write_gomoku(request, &file, error)
                             : write_mines(&file.replay, in, out, error);
    cli_file_free(&file);
    return status;
}
