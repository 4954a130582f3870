/* Reading one game tree of SGF, under one rule. */
#ifndef GOMOKU_FORMAT_SGF_GAME_H
#define GOMOKU_FORMAT_SGF_GAME_H

#include "gomoku/format/games.h"
#include "gomoku/format/sgf_syntax.h"

struct sgf_game {
    /* Set by the caller, with a record that has only its size and rule. */
    const char *name;           /* of the file */
    struct sgf_scanner scanner; /* before the tree, and afterwards behind it */
    struct gomoku_record record;
    int nodes; /* those of the file so far */
    struct gomoku_warnings warnings;

    enum { SGF_READ, SGF_DAMAGED, SGF_PAST_LIMIT } state;
    struct error reason; /* unless it was read */
    int late_moves;      /* lines that go on after this rule has ended the game */
};

void sgf_game_read(struct sgf_game *game);

#endif
