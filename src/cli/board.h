/* The flags that choose a Minesweeper board, and the boards that they choose. */
#ifndef CLI_BOARD_H
#define CLI_BOARD_H

#include "cli/cli.h"

/* Reads the board flags, but does not open --board. A failure is wrong usage. */
bool board_choose(const struct cli_request *request, const struct settings *settings,
                  struct mines_start *start, struct error *error);

/* Puts --logic, and the --no-guess that it implies, into the settings. A failure is wrong usage. */
bool board_read_logic(const struct cli_request *request, struct settings *settings,
                      struct error *error);

/* Reads an option that counts from 1 to `most`, and leaves *count alone if it was not given. */
bool board_read_count(const struct cli_request *request, enum cli_option option, int most,
                      int *count, struct error *error);

/* An endless series of boards. Any number of threads may deal from it. */
struct board_series {
    struct mines_start start; /* with a seed, chosen or not */
    struct mines_rules rules;
    bool no_guess;
    enum mines_logic logic; /* of no-guess boards */
    int64_t today;
};

bool board_series_choose(const struct cli_request *request, struct settings *settings,
                         struct board_series *series, struct error *error);

/*
 * The game at `index`, from 0, with its first cell opened, for the caller to free. The first is
 * the one that `mines` would give for that cell. Fails if no board that needs no guess was found.
 */
bool board_series_deal(const struct board_series *series, int index, struct mines_game *game,
                       struct error *error);

#endif
