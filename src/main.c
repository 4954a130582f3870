#include <signal.h>
#include <stdlib.h>

#include "base/language.h"
#include "cli/cli.h"
#include "cli/play/guest.h"

/* Help and mistakes on the command line come before any command has loaded the settings. */
static void follow_language_setting(const struct cli_request *request)
{
    const struct settings_request wanted = { request->values[OPTION_CONFIG], request->assignments,
                                             request->assignment_count };
    struct settings settings;

    settings_load(&settings, &wanted, &(struct error){ "" });
    settings_free(&settings);
    if (language_problem())
        cli_complain(language_problem());
}

static bool parse(int argc, char **argv, struct cli_request *request, struct error *error)
{
    if (cli_parse(argc, argv, request, error) && !request->values[OPTION_HELP])
        return true;
    follow_language_setting(request);
    free(request->assignments);
    return cli_parse(argc, argv, request, error);
}

int main(int argc, char **argv)
{
    struct cli_request request;
    struct error error = { "" };

    signal(SIGXFSZ, SIG_IGN); /* the write fails instead, and the user is told */
    guest_prepare(argc, argv);
    language_set(LANGUAGE_AUTO);

    const enum cli_status status =
        parse(argc, argv, &request, &error) ? cli_run(&request, &error) : STATUS_USAGE;

    if (status != STATUS_DONE && error.text[0])
        cli_complain(error.text);
    if (status == STATUS_USAGE)
        cli_remark(_("Try 'sweepstone --help'."));
    free(request.assignments);
    return (int)status;
}
