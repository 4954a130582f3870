/* `sweepstone config`: the settings in force, as a settings file. */
#include <stdio.h>

#include "cli/cli.h"

enum cli_status cli_config(const struct cli_request *request, struct settings *settings,
                           struct error *error)
{
    struct buffer text = { 0 };

    (void)request;
    (void)error;
    config_print(settings_table(), settings, &text);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);

    /* On a terminal the problems come last, where they are seen. */
    fflush(stdout);
    for (int i = 0; i < settings->warnings.count; i++)
        cli_remark(settings->warnings.texts[i]);
    return settings->warnings.count > 0 ? STATUS_FAILED : STATUS_DONE;
}
