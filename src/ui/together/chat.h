/* A table's chat on the screen: the lines so far, and the line being typed. */
#ifndef UI_TOGETHER_CHAT_H
#define UI_TOGETHER_CHAT_H

#include "table/table.h"
#include "tui/widgets/editor.h"
#include "tui/widgets/scroller.h"

/* Start from { .table = table }. */
struct chat {
    const struct table *table;
    struct rect rect; /* of the lines; its last column is kept for the scroll bar */
    bool scrolled;    /* the player is reading earlier lines, so new ones do not move the view */
    struct scroller scroller; /* in rows; up to date only while `scrolled` */
    struct buffer muted;      /* names, each between two line ends */

    bool typing;
    struct editor line;
};

void chat_free(struct chat *chat);

void chat_place(struct chat *chat, struct rect rect);

/* Draws the lines on a panel's ground, the newest at the bottom. */
void chat_draw(const struct chat *chat, const struct canvas *canvas);

/* Scrolls by rows; back if negative. */
void chat_scroll(struct chat *chat, int rows);

/* Handles the wheel and the scroll bar; false for any other event. */
bool chat_point(struct chat *chat, const struct event *event);

bool chat_is_muted(const struct chat *chat, const char *name);

/* Hides what someone says, or shows it again. */
void chat_toggle_mute(struct chat *chat, const char *name);

#endif
