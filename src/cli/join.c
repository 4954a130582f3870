/* `sweepstone join`: takes a seat at a table, returns to one, or lists the open ones. */
#include <unistd.h>

#include "cli/cli.h"
#include "ui/together/dialogs.h"
#include "ui/together/together.h"

enum cli_status cli_play_together(const struct table_request *wanted, struct settings *settings,
                                  struct error *error)
{
    struct app_start start = cli_usual_start(settings, GAME_MINES);

    start.link = table_link_open(wanted, error);
    return start.link && app_run(settings, &start, error) ? STATUS_DONE : STATUS_FAILED;
}

enum cli_status cli_join(const struct cli_request *request, struct settings *settings,
                         struct error *error)
{
    struct table_request wanted = together_request(settings);

    wanted.watch = request->values[OPTION_WATCH] != NULL;
    if (request->operand_count > 0 &&
        !table_address_parse(request->operands[0], &wanted.address, error))
        return STATUS_USAGE;
    return cli_play_together(&wanted, settings, error);
}
