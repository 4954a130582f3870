/* `sweepstone convert`: writes a board or a replay again, in the format that a name asks for. */
#include "cli/cli.h"
#include "mines/format/formats.h"

enum cli_status cli_convert(const struct cli_request *request, struct settings *settings,
                            struct error *error)
{
    const char *in = request->operands[0];
    const char *out = request->operands[1];
    struct mines_replay replay = { 0 };

    (void)settings;
    if (!formats_check_extension(out, error))
        return STATUS_USAGE;

    const bool done = formats_load(in, &replay, error) && formats_save(&replay, out, error);
    mines_replay_print_warnings(&replay, stderr);
    mines_replay_free(&replay);
    return done ? STATUS_DONE : STATUS_FAILED;
}
