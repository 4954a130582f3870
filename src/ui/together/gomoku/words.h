/* The wording of Gomoku at a table, as one client sees it. */
#ifndef UI_TOGETHER_GOMOKU_WORDS_H
#define UI_TOGETHER_GOMOKU_WORDS_H

#include "ui/together/table_screen.h"

/* The seat of a colour's player. Before the first game Black is the one who waits. */
int gomoku_table_seat(const struct table *table, enum stone colour);

/* The line above the board: whose turn it is, or the result. */
struct message gomoku_table_headline(const struct table_screen *frame);

/* A player's wins, after "away" or "left" if that is so; empty for a free seat. */
struct message gomoku_table_score(const struct table *table, enum stone colour);

/* The offer that stands; empty if none does. */
struct message gomoku_table_offer(const struct table_client *client);

/* What has become of the client's own offer. */
struct message gomoku_table_answer(const struct table_client *client, enum table_offer offer,
                                   bool accepted);

#endif
