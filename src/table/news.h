/* What the referee tells everyone at a table, as it happens or all at once to a newcomer. */
#ifndef TABLE_NEWS_H
#define TABLE_NEWS_H

#include "table/seats.h"

/* Applies a line to the table and, if it is valid, tells everyone. */
enum table_refusal news_announce(struct seats *seats, struct table_message message);

void news_set_member(struct seats *seats, int seat, struct table_member member);

/* A line that a member says, or with "" for `text` a notice about the member. */
void news_chat(struct seats *seats, enum table_chat_kind kind, int seat, const char *text);

/* Appends the terms and the members. */
void news_write_members(const struct seats *seats, struct buffer *out);

/* Appends all that a newcomer needs to build the same table. */
void news_write_all(const struct seats *seats, int64_t now, struct buffer *out);

#endif
