#include "cli/cli.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/language.h"
#include "base/version.h"

/* clang-format off */
const struct cli_command_row cli_commands[COMMAND_COUNT] = {
    [COMMAND_MINES] = { "mines", N_("Play Minesweeper (the default)"),
        .run = cli_mines, .on_screen = true },
    [COMMAND_GOMOKU] = { "gomoku", N_("Play Gomoku, or resume the game saved in FILE"),
        .run = cli_gomoku, .on_screen = true, .operands = "[FILE]", .operands_max = 1 },
    [COMMAND_LEARN] = { "learn", N_("Learn Minesweeper: a tutorial, lessons and drills"),
        .run = cli_learn, .on_screen = true },
    [COMMAND_STUDY] = { "study", N_("Study Gomoku on an empty board, or the games in FILE"),
        .run = cli_study, .on_screen = true, .operands = "[FILE]", .operands_max = 1 },
    [COMMAND_HOST] = { "host", N_("Open a table for friends; GAME is mines or gomoku"),
        .run = cli_host, .on_screen = true, .operands = "[GAME]", .operands_max = 1 },
    [COMMAND_JOIN] = { "join", N_("Join the table at CODE or USER@HOST:CODE, or return to yours"),
        .run = cli_join, .on_screen = true, .operands = "[CODE]", .operands_max = 1 },
    [COMMAND_REPLAY] = { "replay", N_("Watch a recorded game"),
        .run = cli_replay, .on_screen = true, .operands = "FILE", .operands_min = 1,
        .operands_max = 1 },
    [COMMAND_CONFIG] = { "config", N_("Print the settings in force, and any mistakes in them"),
        .run = cli_config },
    [COMMAND_RECORDS] = { "records", N_("Print the top tens, and Gomoku's handicap and title"),
        .run = cli_records },
    [COMMAND_HISTORY] = { "history", N_("Print every past Minesweeper game, as CSV"),
        .run = cli_history },
    [COMMAND_INFO] = { "info", N_("Print the facts of a board, a replay or a Gomoku game"),
        .run = cli_info, .operands = "FILE", .operands_min = 1, .operands_max = 1 },
    [COMMAND_REVIEW] = { "review", N_("Print the guesses in a Minesweeper replay"),
        .run = cli_review, .operands = "FILE", .operands_min = 1, .operands_max = 1 },
    [COMMAND_CONVERT] = { "convert", N_("Convert IN to the format that OUT's extension names"),
        .run = cli_convert, .operands = "IN OUT", .operands_min = 2, .operands_max = 2 },
    [COMMAND_ANALYZE] = { "analyze", N_("Print each covered cell's chance of a mine"),
        .run = cli_analyze, .operands = "FILE|-", .operands_min = 1, .operands_max = 1 },
    [COMMAND_GENERATE] = { "generate", N_("Print Minesweeper boards as .mine text"),
        .run = cli_generate },
    [COMMAND_AUTOPLAY] = { "autoplay", N_("Let the solver play, and print how often it wins"),
        .run = cli_autoplay },
    [COMMAND_BRAIN] = { "brain", N_("Run as a Gomoku engine, using the Gomocup protocol"),
        .run = cli_brain, .self_contained = true },
    [COMMAND_RELAY] = { "relay", N_("Tie stdin and stdout to a table; host and join run it by ssh"),
        .run = cli_relay, .self_contained = true },
    [COMMAND_GUEST] = { "guest", N_("Serve a visitor who has no account, as ssh's forced command"),
        .run = cli_guest, .on_screen = true, .self_contained = true },
};

const struct cli_option_row cli_options[OPTION_COUNT] = {
    [OPTION_LEVEL] = { "--level", "LEVEL", CLI_FOR_BOARDS,
        .help = N_("beginner, intermediate, expert or custom") },
    [OPTION_SIZE] = { "--size", "WxH", CLI_FOR_BOARDS,
        .help = N_("A board of your own, from 9x9 to 255x255") },
    [OPTION_MINES] = { "--mines", "N", CLI_FOR_BOARDS,
        .help = N_("The number of mines, from 10 to (W-1) x (H-1)") },
    [OPTION_SEED] = { "--seed", "N", CLI_FOR_BOARDS,
        .help = N_("The same seed and first click give the same board") },
    [OPTION_NO_GUESS] = { "--no-guess", NULL, CLI_FOR_BOARDS, .assignment = "no-guess=true",
        .help = N_("A board that logic alone can finish") },
    [OPTION_LOGIC] = { "--logic", "LOGIC", CLI_FOR_BOARDS & ~CLI_FOR(COMMAND_HOST),
        .help = N_("A no-guess board that is easy, medium, hard or any") },
    [OPTION_MERCY] = { "--mercy", NULL, CLI_FOR(COMMAND_MINES) | CLI_FOR(COMMAND_AUTOPLAY),
        .assignment = "mercy=true",
        .help = N_("A forced guess is safe") },
    [OPTION_DAILY] = { "--daily", NULL, CLI_FOR_BOARDS & ~CLI_FOR(COMMAND_HOST),
        .help = N_("Today's no-guess board, the same for everyone") },
    [OPTION_BOARD] = { "--board", "FILE", CLI_FOR(COMMAND_MINES),
        .help = N_("Play the board in FILE, which may be a replay") },
    [OPTION_NEW] = { "--new", NULL, CLI_FOR_GAMES,
        .help = N_("Start a new game, and keep any unfinished one for later") },
    [OPTION_MODE] = { "--mode", "MODE", CLI_FOR(COMMAND_GOMOKU),
        .help = N_("two-player, computer, handicap or setup") },
    [OPTION_GOMOKU_SIZE] = { "--size", "15|19|20", CLI_FOR(COMMAND_GOMOKU),
        .help = N_("The size of the board") },
    [OPTION_RULE] = { "--rule", "RULE", CLI_FOR(COMMAND_GOMOKU) | CLI_FOR(COMMAND_HOST),
        .help = N_("freestyle (five or more win), exact (only five) or renju") },
    [OPTION_STRENGTH] = { "--strength", "N", CLI_FOR(COMMAND_GOMOKU),
        .help = N_("How well the computer plays, from 0 to 6") },
    [OPTION_OPENING] = { "--opening", "RULE", CLI_FOR(COMMAND_GOMOKU) | CLI_FOR(COMMAND_HOST),
        .help = N_("How a Gomoku game opens: free, pro or swap2") },
    [OPTION_CLOCK] = { "--clock", "MIN+SEC", CLI_FOR(COMMAND_GOMOKU) | CLI_FOR(COMMAND_HOST),
        .help = N_("Each Gomoku player's time and increment, such as 5+3") },
    [OPTION_ENGINE] = { "--engine", "COMMAND", CLI_FOR(COMMAND_GOMOKU) | CLI_FOR(COMMAND_STUDY),
        .help = N_("Play or analyse with another Gomocup engine") },
    [OPTION_GAME] = { "--game", "N", CLI_FOR_RECORDS,
        .help = N_("Which game of a Gomoku file that holds several") },
    [OPTION_COOP] = { "--coop", NULL, CLI_FOR(COMMAND_HOST),
        .help = N_("Clear one Minesweeper board together, rather than race") },
    [OPTION_OPEN] = { "--open", NULL, CLI_FOR(COMMAND_HOST),
        .help = N_("Let anyone on the machine join or watch, without the code") },
    [OPTION_AT] = { "--at", "HOST", CLI_FOR(COMMAND_HOST),
        .help = N_("Open the table on HOST or USER@HOST, by ssh") },
    [OPTION_WATCH] = { "--watch", NULL, CLI_FOR(COMMAND_JOIN),
        .help = N_("Watch and talk, but do not play") },
    [OPTION_USER] = { "--user", "NAME", CLI_FOR(COMMAND_GUEST),
        .help = N_("Keep the guest's settings and waiting games under NAME") },
    [OPTION_BEST] = { "--best", NULL, CLI_FOR(COMMAND_ANALYZE),
        .help = N_("Print the safe cells, or else the best guess") },
    [OPTION_BOARD_COUNT] = { "--count", "N", CLI_FOR(COMMAND_GENERATE),
        .help = N_("How many boards to print; 1 by default") },
    [OPTION_GAMES] = { "--games", "N", CLI_FOR(COMMAND_AUTOPLAY),
        .help = N_("How many games to play; 1000 by default") },
    [OPTION_THREADS] = { "--threads", "N", CLI_FOR(COMMAND_AUTOPLAY),
        .help = N_("How many games to play at once; 1 by default") },
    [OPTION_CONFIG] = { "--config", "FILE", CLI_FOR_ALL,
        .help = N_("Use FILE in place of your settings file") },
    [OPTION_SET] = { "--set", "KEY=VALUE", CLI_FOR_ALL,
        .help = N_("Change a setting for this run; may be repeated") },
    [OPTION_ASCII] = { "--ascii", NULL, CLI_FOR_ALL, .assignment = "glyphs=ascii",
        .help = N_("Draw with ASCII characters only") },
    [OPTION_MONO] = { "--mono", NULL, CLI_FOR_ALL, .assignment = "colour=false",
        .help = N_("Draw without colour") },
    [OPTION_NO_MOUSE] = { "--no-mouse", NULL, CLI_FOR_ALL, .assignment = "mouse=false",
        .help = N_("Do not use the mouse") },
    [OPTION_HELP] = { "--help", NULL, CLI_FOR_ALL, .short_name = "-h",
        .help = N_("Print this help") },
    [OPTION_VERSION] = { "--version", NULL, CLI_FOR_ALL, .short_name = "-V",
        .help = N_("Print the version") },
};
/* clang-format on */

bool cli_starts_new_game(const struct cli_request *request)
{
    for (enum cli_option option = 0; option < OPTION_COUNT; option++)
        if (request->values[option] && cli_options[option].commands != CLI_FOR_ALL)
            return true;
    return request->operand_count > 0;
}

struct app_start cli_usual_start(const struct settings *settings, enum app_game game)
{
    const enum mines_level level = (enum mines_level)settings->level;

    return (struct app_start){
        .game = game,
        .mines = { .level = level, .size = settings_mines_size(settings, level) },
        .gomoku = { .menu = true, .mode = MODE_COMPUTER },
    };
}

static enum cli_status run_command(const struct cli_request *request, struct error *error)
{
    const struct settings_request wanted = { request->values[OPTION_CONFIG], request->assignments,
                                             request->assignment_count };
    struct settings settings;
    const enum settings_result loaded = settings_load(&settings, &wanted, error);
    enum cli_status status = STATUS_FAILED;

    if (loaded == SETTINGS_LOADED) {
        status = cli_commands[request->command].run(request, &settings, error);
    } else if (loaded == SETTINGS_BAD_ASSIGNMENT) {
        error_set(error, "--set: %s", error->text);
        status = STATUS_USAGE;
    }
    settings_free(&settings);
    return status;
}

enum cli_status cli_run(const struct cli_request *request, struct error *error)
{
    const struct cli_command_row *row = &cli_commands[request->command];
    const bool played =
        row->on_screen && !request->values[OPTION_HELP] && !request->values[OPTION_VERSION];
    enum cli_status status = STATUS_DONE;

    if (request->values[OPTION_HELP])
        cli_print_help();
    else if (request->values[OPTION_VERSION])
        puts("sweepstone " SWEEPSTONE_VERSION);
    else
        status = row->self_contained ? row->run(request, NULL, error) : run_command(request, error);
    errno = EIO; /* the cause of an earlier failed write is no longer known */
    if (played || (fflush(stdout) == 0 && !ferror(stdout)))
        return status;
    error_set(error, _("cannot write the output: %s"), strerror(errno));
    return STATUS_FAILED;
}
