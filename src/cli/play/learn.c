/* `sweepstone learn`: shows the list of lessons. */
#include "cli/cli.h"

enum cli_status cli_learn(const struct cli_request *request, struct settings *settings,
                          struct error *error)
{
    struct app_start start = cli_usual_start(settings, GAME_MINES);

    (void)request;
    start.learn = true;
    return app_run(settings, &start, error) ? STATUS_DONE : STATUS_FAILED;
}
