#include "cli/cli.h"

enum cli_status cli_review(const struct cli_request *request, struct settings *settings,
                           struct error *error)
{
    (void)request;
    (void)settings;
    error_set(error, "review is not built yet");
    return STATUS_FAILED;
}
