/* `sweepstone relay`: stdin and stdout, tied to a table on this machine. */
#include "table/relay.h"

#include "base/language.h"
#include "cli/cli.h"

enum cli_status cli_relay(const struct cli_request *request, struct settings *settings,
                          struct error *error)
{
    (void)request;
    (void)settings;
    language_set(LANGUAGE_ENGLISH); /* until the caller names another */
    return table_relay(error) ? STATUS_DONE : STATUS_FAILED;
}
