#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/language.h"
#include "cli/cli.h"

int main(int argc, char **argv)
{
    struct cli_request request;
    struct error error = { "" };

    signal(SIGXFSZ, SIG_IGN); /* the write fails instead, and the user is told */
    language_init();

    const enum cli_status status =
        cli_parse(argc, argv, &request, &error) ? cli_run(&request, &error) : STATUS_USAGE;

    if (status != STATUS_DONE && error.text[0])
        fprintf(stderr, "sweepstone: %s\n", error.text);
    if (status == STATUS_USAGE)
        fprintf(stderr, "%s\n", _("Try 'sweepstone --help'."));
    free(request.assignments);
    return (int)status;
}
