/* The manager's side of the Gomocup protocol: lines out and lines in, with no I/O of its own. */
#ifndef GOMOKU_GOMOCUP_CLIENT_H
#define GOMOKU_GOMOCUP_CLIENT_H

#include <stdint.h>

#include "base/buffer.h"
#include "gomoku/balance.h"

/* Appends the lines that start a game on a board of that size and rule. The engine answers "OK". */
void gomocup_client_start(const struct gomoku_board *board, struct buffer *out);

/* Appends the limits for each move. `nodes` is 0 for no limit. */
void gomocup_client_limit(enum gomoku_rule rule, int ms, int64_t nodes, struct buffer *out);

/* Asks for a reply to `moves`. An engine that knows all but the last gets only that one. */
void gomocup_client_ask(const struct gomoku_point *moves, int count, bool known,
                        struct buffer *out);

/* Any position: `moves` are the last stones that were put on `board`, in order, or none. */
struct gomocup_position {
    struct gomoku_board board;
    enum stone side; /* the engine's, which is to move */
    struct gomoku_point moves[GOMOKU_POINTS_MAX];
    int move_count;
};

/* Appends `command`, the stones as nearly as may be in the order of a game, and DONE. */
void gomocup_client_list(const char *command, const struct gomocup_position *position,
                         struct buffer *out);

/* Reads a line of one to three points; false for any other line. They may be off the board. */
bool gomocup_client_read_points(const char *line, struct swap2_turn *points);

/* The rest of `line` if its first word is `word`; else NULL. */
const char *gomocup_client_after(const char *line, const char *word);

/* Reads the name in an answer to ABOUT, made printable; false for any other line. */
bool gomocup_client_read_name(const char *line, char *name, size_t size);

/* Reads a line as the engine's move; false for any other line. */
bool gomocup_client_read_move(const char *line, struct gomoku_point *move);

#endif
