/* The panel beside or below a table's game: the invitation, the people and the chat. */
#ifndef UI_TOGETHER_TABLE_PANEL_H
#define UI_TOGETHER_TABLE_PANEL_H

#include "table/link.h"
#include "ui/together/chat.h"

enum { TABLE_PANEL_PROMPT = 2 }; /* the columns of `field` before its text */

/* Where its parts go. Any of them may be empty. */
struct table_panel {
    struct rect whole;
    bool beside; /* it is a column, rather than rows below the game */
    struct rect invitation, people, heading, field;
};

/* Places the panel and the chat in `room`, and returns what is left for a game of size `needs`. */
struct rect table_panel_layout(struct table_panel *panel, struct chat *chat,
                               struct table_link *link, struct rect room, struct rect needs);

/* `chat_key` names the key that opens the chat's line. */
void table_panel_draw(const struct table_panel *panel, const struct chat *chat,
                      struct table_link *link, const char *chat_key, const struct canvas *canvas);

#endif
