/* `sweepstone --help`, from the tables of commands and options. */
#include "base/console.h"
#include "base/language.h"
#include "base/text.h"
#include "cli/cli.h"
#include "tui/term/locale.h"

enum { HELP_COLUMN = 20 };

/* The sets of commands that share options, in the order in which they are listed. */
static const struct {
    unsigned commands;
    const char *heading;
} groups[] = {
    { CLI_FOR_GAMES, N_("Options of mines and gomoku:") },
    { CLI_FOR_BOARDS, N_("Options of mines, host, generate and autoplay:") },
    { CLI_FOR_BOARDS & ~CLI_FOR(COMMAND_HOST), N_("Options of mines, generate and autoplay:") },
    { CLI_FOR(COMMAND_MINES) | CLI_FOR(COMMAND_AUTOPLAY), N_("Options of mines and autoplay:") },
    { CLI_FOR(COMMAND_GOMOKU) | CLI_FOR(COMMAND_HOST), N_("Options of gomoku and host gomoku:") },
    { CLI_FOR(COMMAND_GOMOKU) | CLI_FOR(COMMAND_STUDY), N_("Options of gomoku and study:") },
    { CLI_FOR_RECORDS, N_("Options of study, info and convert:") },
};

static void add_row(struct buffer *out, const char *name, const char *argument, const char *help)
{
    const size_t start = out->length;

    buffer_printf(out, "  %s %s", name, argument ? argument : "");
    buffer_printf(out, "%*s%s\n", max_int(HELP_COLUMN - text_width(out->data + start), 1), "",
                  _(help));
}

/* The options that are for exactly these commands, if there are any. */
static void add_options(struct buffer *out, unsigned commands, const char *heading)
{
    bool headed = false;

    for (const struct cli_option_row *row = cli_options; row < cli_options + OPTION_COUNT; row++) {
        if (row->commands != commands)
            continue;
        if (!headed)
            buffer_printf(out, "\n%s\n", heading);
        headed = true;
        add_row(out, row->name, row->argument, row->help);
    }
}

void cli_print_help(void)
{
    struct buffer text = { 0 };
    struct message heading;

    locale_init();
    buffer_printf(&text, "%s\n%s\n\n%s\n", _("Usage: sweepstone [COMMAND] [OPTION...]"),
                  _("Minesweeper and Gomoku for the terminal, by mouse or by keyboard."),
                  _("Commands:"));
    for (enum cli_command command = 0; command < COMMAND_COUNT; command++)
        add_row(&text, cli_commands[command].name, cli_commands[command].operands,
                cli_commands[command].help);
    for (int i = 0; i < COUNT_OF(groups); i++)
        add_options(&text, groups[i].commands, _(groups[i].heading));
    for (enum cli_command command = 0; command < COMMAND_COUNT; command++) {
        message_set(&heading, _("Options of %s:"), cli_commands[command].name);
        add_options(&text, CLI_FOR(command), heading.text);
    }
    add_options(&text, CLI_FOR_ALL, _("Options of every command:"));
    buffer_printf(&text, "\n%s\n%s\n%s\n", _("For host gomoku, --size is 15, 19 or 20."),
                  _("Options last for one run. In the game, F1 shows the rules and the keys."),
                  _("The manual is sweepstone(6) and sweepstone.conf(5)."));
    console_write(stdout, text.data);
    buffer_free(&text);
}
