/* The actions that change a table's game. */
#ifndef TABLE_MOVES_H
#define TABLE_MOVES_H

#include "table/table.h"

/* The places of an action's numbers. */
enum { AT_SEAT, AT_TIME, AT_FIRST, AT_SECOND };

/* The action's seat must be dealt, and must not have resigned. */
enum table_refusal table_play_gomoku(struct table *table, const struct table_message *action);
enum table_refusal table_play_mines(struct table *table, const struct table_message *action);

#endif
