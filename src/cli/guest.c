#include "cli/cli.h"

enum cli_status cli_guest(const struct cli_request *request, struct settings *settings,
                          struct error *error)
{
    (void)request;
    (void)settings;
    error_set(error, "guest is not available");
    return STATUS_FAILED;
}
