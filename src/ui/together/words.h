/* Tables and their addresses, in words. */
#ifndef UI_TOGETHER_WORDS_H
#define UI_TOGETHER_WORDS_H

#include "base/message.h"
#include "table/link.h"

/* An address as table_address_parse() reads it. */
struct message table_address_text(const struct table_address *address);

/* What a friend types to join, such as "sweepstone join k7m2-9xqp4d". */
struct message table_join_line(const struct table_address *address);

/* An open table's code, game, people and host, in one line. */
struct message table_listing_text(const struct table_listing *listing);

#endif
