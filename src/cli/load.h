/* The file that a command is given, whichever game it holds. */
#ifndef CLI_LOAD_H
#define CLI_LOAD_H

#include "cli/cli.h"
#include "gomoku/format/games.h"
#include "mines/replay.h"

/* Start from { 0 }. */
struct cli_file {
    struct mines_replay replay;   /* unless `record` is set */
    struct gomoku_games games;    /* of Gomoku */
    struct gomoku_record *record; /* the one of `games` that --game names, or else the first */
};

/* The number that --game gives, or 0 if it is absent. */
bool cli_game_number(const struct cli_request *request, int *number, struct error *error);

/* Loads the first operand, and prints any warnings. Free the file, also after a failure. */
enum cli_status cli_file_load(const struct cli_request *request, const struct settings *settings,
                              struct cli_file *file, struct error *error);

void cli_file_free(struct cli_file *file);

/*
 * Shows a file of Gomoku on screen. A saved game or a .psq record is played on, or with `review`
 * reviewed; anything else opens on the study board.
 */
enum cli_status cli_show_gomoku(const char *path, bool review, struct settings *settings,
                                struct error *error);

/* On stderr. */
void cli_print_warnings(const struct gomoku_warnings *warnings);
void cli_print_replay_warnings(const struct mines_replay *replay);

#endif
