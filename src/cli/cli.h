/* The command line. One table of commands and one of options drive the parser and the help. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include <stdbool.h>

#include "base/error.h"
#include "table/link.h"
#include "ui/app.h"
#include "ui/settings.h"

enum cli_status { STATUS_DONE, STATUS_FAILED, STATUS_USAGE };

enum cli_command {
    COMMAND_MINES,
    COMMAND_GOMOKU,
    COMMAND_LEARN,
    COMMAND_STUDY,
    COMMAND_HOST,
    COMMAND_JOIN,
    COMMAND_REPLAY,
    COMMAND_CONFIG,
    COMMAND_RECORDS,
    COMMAND_HISTORY,
    COMMAND_INFO,
    COMMAND_REVIEW,
    COMMAND_CONVERT,
    COMMAND_ANALYZE,
    COMMAND_GENERATE,
    COMMAND_AUTOPLAY,
    COMMAND_BRAIN,
    COMMAND_RELAY,
    COMMAND_GUEST,
    COMMAND_COUNT,
};

enum cli_option {
    OPTION_LEVEL,
    OPTION_SIZE,
    OPTION_MINES,
    OPTION_SEED,
    OPTION_NO_GUESS,
    OPTION_LOGIC,
    OPTION_MERCY,
    OPTION_DAILY,
    OPTION_BOARD,
    OPTION_NEW,
    OPTION_MODE,
    OPTION_GOMOKU_SIZE,
    OPTION_RULE,
    OPTION_STRENGTH,
    OPTION_OPENING,
    OPTION_CLOCK,
    OPTION_ENGINE,
    OPTION_GAME,
    OPTION_COOP,
    OPTION_OPEN,
    OPTION_AT,
    OPTION_WATCH,
    OPTION_USER,
    OPTION_BEST,
    OPTION_BOARD_COUNT,
    OPTION_GAMES,
    OPTION_THREADS,
    OPTION_CONFIG,
    OPTION_SET,
    OPTION_ASCII,
    OPTION_MONO,
    OPTION_NO_MOUSE,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
};

enum { CLI_OPERANDS_MAX = 2 };

/* A parsed command line. The strings are those of argv. */
struct cli_request {
    enum cli_command command;
    const char *values[OPTION_COUNT]; /* the last given; "" for a bare flag, NULL if absent */
    const char **assignments;         /* from --set and the flags that stand for one, in order */
    int assignment_count;
    char *operands[CLI_OPERANDS_MAX]; /* the words of argv after the command, other than options */
    int operand_count;
};

/* Runs a command. On failure it sets `error`, unless it has printed the reason itself. */
typedef enum cli_status cli_runner(const struct cli_request *request, struct settings *settings,
                                   struct error *error);

struct cli_command_row {
    const char *name;
    const char *help;
    cli_runner *run;
    bool on_screen;       /* it runs in the terminal, so stdout is not checked afterwards */
    bool self_contained;  /* it reads no settings, and is run with NULL for them */
    const char *operands; /* as the help shows them, such as "[FILE]"; NULL if it takes none */
    int operands_min, operands_max;
};

/* The commands that take an option, as bits. */
#define CLI_FOR(command) (1U << (command))
#define CLI_FOR_BOARDS                                                                             \
    (CLI_FOR(COMMAND_MINES) | CLI_FOR(COMMAND_HOST) | CLI_FOR(COMMAND_GENERATE) |                  \
     CLI_FOR(COMMAND_AUTOPLAY))
#define CLI_FOR_GAMES (CLI_FOR(COMMAND_MINES) | CLI_FOR(COMMAND_GOMOKU))
#define CLI_FOR_RECORDS (CLI_FOR(COMMAND_STUDY) | CLI_FOR(COMMAND_INFO) | CLI_FOR(COMMAND_CONVERT))
#define CLI_FOR_ALL (CLI_FOR(COMMAND_COUNT) - 1)

/* Rows for different commands may share a name, if all of them take a value or none does. */
struct cli_option_row {
    const char *name;
    const char *argument; /* what the help calls its value; NULL if it takes none */
    unsigned commands;
    const char *help;
    const char *assignment; /* the --set that it stands for, or NULL */
    const char *short_name;
};

extern const struct cli_command_row cli_commands[COMMAND_COUNT];
extern const struct cli_option_row cli_options[OPTION_COUNT];

/*
 * Options may stand before or after the command, which is `brain` by default in a program whose
 * name starts with "pbrain-". Free `assignments`, also after a failure.
 */
bool cli_parse(int argc, char **argv, struct cli_request *request, struct error *error);

/* Loads the settings, runs the command, and checks that the output was written. */
enum cli_status cli_run(const struct cli_request *request, struct error *error);

void cli_print_help(void);

/* A line on stderr: cli_complain() puts the program's name before it, and cli_remark() does not. */
void cli_complain(const char *text);
void cli_remark(const char *text);

/* Whether the command has any option or operand of its own, and so asks for a new game. */
bool cli_starts_new_game(const struct cli_request *request);

/* The start of both games according to the settings alone. */
struct app_start cli_usual_start(const struct settings *settings, enum app_game game);

/* Hosts or joins, and plays at the table. */
enum cli_status cli_play_together(const struct table_request *wanted, struct settings *settings,
                                  struct error *error);

/* The commands, each in the file of its name. */
cli_runner cli_mines, cli_gomoku, cli_replay, cli_config, cli_records, cli_info, cli_convert,
    cli_analyze, cli_generate, cli_autoplay, cli_brain, cli_host, cli_join, cli_relay, cli_guest,
    cli_learn, cli_review, cli_history, cli_study;

#endif
