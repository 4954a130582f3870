#include <stdio.h>

#include "cli/cli.h"

enum { HELP_COLUMN = 20 };

static void print_row(const char *name, const char *argument, const char *help)
{
    const int used = printf("  %s %s", name, argument ? argument : "");

    printf("%*s%s\n", max_int(HELP_COLUMN - used, 1), "", help);
}

/* The options that are for exactly these commands, if there are any. */
static void print_options(unsigned commands, const char *whose)
{
    bool headed = false;

    for (const struct cli_option_row *row = cli_options; row < cli_options + OPTION_COUNT; row++) {
        if (row->commands != commands)
            continue;
        if (!headed)
            printf("\nOptions of %s:\n", whose);
        headed = true;
        print_row(row->name, row->argument, row->help);
    }
}

void cli_print_help(void)
{
    puts("Usage: sweepstone [COMMAND] [OPTION...]\n"
         "Minesweeper and Gomoku for the terminal, by mouse or by keyboard.\n"
         "\n"
         "Commands:");
    for (enum cli_command command = 0; command < COMMAND_COUNT; command++)
        print_row(cli_commands[command].name, cli_commands[command].operands,
                  cli_commands[command].help);
    print_options(CLI_FOR_GAMES, "mines and gomoku");
    print_options(CLI_FOR_BOARDS, "mines, host, generate and autoplay");
    print_options(CLI_FOR_BOARDS & ~CLI_FOR(COMMAND_HOST), "mines, generate and autoplay");
    print_options(CLI_FOR(COMMAND_MINES) | CLI_FOR(COMMAND_AUTOPLAY), "mines and autoplay");
    print_options(CLI_FOR(COMMAND_GOMOKU) | CLI_FOR(COMMAND_HOST), "gomoku and host gomoku");
    print_options(CLI_FOR(COMMAND_GOMOKU) | CLI_FOR(COMMAND_STUDY), "gomoku and study");
    print_options(CLI_FOR_RECORDS, "study, info and convert");
    for (enum cli_command command = 0; command < COMMAND_COUNT; command++)
        print_options(CLI_FOR(command), cli_commands[command].name);
    print_options(CLI_FOR_ALL, "every command");
    puts("\nFor host gomoku, --size is 15, 19 or 20.\n"
         "Options last for one run. In the game, F1 shows the rules and the keys.\n"
         "The manual is sweepstone(6) and sweepstone.conf(5).");
}
