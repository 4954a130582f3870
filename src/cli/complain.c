/* Errors and warnings on stderr, in the locale's encoding. */
#include "base/console.h"
#include "cli/cli.h"
#include "tui/term/locale.h"

static void print_line(const char *prefix, const char *text)
{
    struct buffer line = { 0 };

    locale_init();
    buffer_printf(&line, "%s%s\n", prefix, text);
    console_write(stderr, line.data);
    buffer_free(&line);
}

void cli_remark(const char *text)
{
    print_line("", text);
}

void cli_complain(const char *text)
{
    print_line("sweepstone: ", text);
}
