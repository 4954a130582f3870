#include "cli/cli.h"

enum cli_status cli_relay(const struct cli_request *request, struct settings *settings,
                          struct error *error)
{
    (void)request;
    (void)settings;
    error_set(error, "relay is not available");
    return STATUS_FAILED;
}
