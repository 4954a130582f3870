/* `sweepstone join`: takes a seat at a table, returns to one, or lists the open ones. */
#include <stdio.h>
#include <string.h>

#include "base/console.h"
#include "base/language.h"
#include "cli/cli.h"
#include "tui/term/terminal.h"
#include "ui/together/together.h"
#include "ui/together/words.h"

enum cli_status cli_play_together(const struct table_request *wanted, struct settings *settings,
                                  struct error *error)
{
    struct app_start start = cli_usual_start(settings, GAME_MINES);

    start.link = terminal_present(error) ? table_link_open(wanted, error) : NULL;
    return start.link && app_run(settings, &start, error) ? STATUS_DONE : STATUS_FAILED;
}

static void print_line(const char *text)
{
    console_write(stdout, text);
    putchar('\n');
}

static void print_open_tables(void)
{
    static struct table_listing listings[TOGETHER_LISTINGS_MAX];
    const int count = table_list_open(listings, TOGETHER_LISTINGS_MAX);

    for (int i = 0; i < count; i++)
        print_line(table_listing_text(&listings[i]).text);
    print_line(count > 0 ? _("To sit at one of these open tables, type: sweepstone join CODE")
                         : _("There are no open tables on this machine.\n"
                             "Ask the host for a code, or start a table with: sweepstone host"));
}

enum cli_status cli_join(const struct cli_request *request, struct settings *settings,
                         struct error *error)
{
    struct table_request wanted = together_request(settings);

    wanted.watch = request->values[OPTION_WATCH] != NULL;
    if (request->operand_count == 0 && !table_find_unfinished(&wanted.address)) {
        print_open_tables();
        return STATUS_DONE;
    }
    if (request->operand_count > 0) {
        char *code = request->operands[0];

        if (!table_address_parse(code, &wanted.address, error))
            return STATUS_USAGE;
        /* Every account on the machine can read a command line. */
        memset(code, '*', strlen(code));
    }
    return cli_play_together(&wanted, settings, error);
}
