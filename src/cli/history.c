#include "cli/cli.h"

enum cli_status cli_history(const struct cli_request *request, struct settings *settings,
                            struct error *error)
{
    (void)request;
    (void)settings;
    error_set(error, "history is not built yet");
    return STATUS_FAILED;
}
