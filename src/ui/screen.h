/*
 * A game's screen: the menu bar on the top row, the status line and key hints at the bottom, and
 * the game's own picture between them. Keys, menu items and buttons all become actions here.
 */
#ifndef UI_SCREEN_H
#define UI_SCREEN_H

#include "base/buffer.h"
#include "tui/widgets/grid.h"
#include "tui/widgets/menu.h"
#include "tui/widgets/pager.h"
#include "ui/action.h"

struct app;
struct screen;

/* A key hint or a button. A list of them ends at a NULL label. */
struct control {
    enum action action;
    const char *label;
};

struct screen_ops {
    const char *title;
    enum action_scope scope;
    const struct menu *menus;
    const char *const *help_topics;
    void (*write_help)(const void *screen, int topic, struct buffer *text);

    void (*write_status)(const struct screen *screen, struct buffer *text);
    const struct control *(*hints)(const struct screen *screen);
    /* `room` allows for a status of one row; a longer one takes `status_rows - 1` of its rows. */
    void (*layout)(struct screen *screen, struct rect room);
    void (*draw)(const struct screen *screen, const struct canvas *canvas);

    /* Actions that the screen itself does not know, and how they stand in a menu. */
    void (*act)(struct screen *screen, enum action action);
    struct menu_state (*describe)(const struct screen *screen, enum action action);
    /* Presses, drags and releases that no button or scroll bar took. */
    void (*point)(struct screen *screen, const struct event *event);

    int64_t (*tick)(struct screen *screen);
    void (*let_go)(struct screen *screen); /* forget the mouse buttons that are down */
    void (*leave)(struct screen *screen);  /* the player is going away for a while */
    void (*free)(struct screen *screen);
};

enum { SCREEN_HOTSPOTS_MAX = 32, SCREEN_STATUS_ROWS_MAX = 3 };

/* A place where a click is an action. */
struct hotspot {
    struct rect rect;
    enum action action;
};

/* The first member of each game's screen. */
struct screen {
    struct layer layer;
    const struct screen_ops *ops;
    struct app *app;
    struct menu_bar menu;
    struct grid grid; /* the board, and the cursor on it */

    struct error notice; /* on the status line until the player next does something */
    struct buffer status;
    int status_rows;
    int status_top; /* `layout` may push it down, over the key hints if need be */

    struct hotspot hotspots[SCREEN_HOTSPOTS_MAX];
    int hotspot_count;
    struct hotspot held; /* where the left button went down, or ACTION_NONE */
    bool held_inside;    /* and whether the pointer is still there */
};

extern const struct menu_item screen_help_menu[2];

void screen_init(struct screen *screen, struct app *app, const struct screen_ops *ops);
void screen_free(struct screen *screen);

void screen_act(struct screen *screen, enum action action);

/* Closes a panel and acts, if the key is one of the game's own. Returns whether it was. */
bool screen_key_through(struct screen *screen, struct layer *panel, uint32_t key);

/* Both for use in `layout`. Unless the player chose a size, cells get the largest that fits. */
void screen_add_hotspot(struct screen *screen, struct rect rect, enum action action);
void screen_size_cells(struct screen *screen, struct rect room);

/* Whether a hotspot for this action should look pressed. */
bool screen_holding(const struct screen *screen, enum action action);

void screen_notify(struct screen *screen, const char *format, ...) PRINTF_LIKE(2, 3);
void screen_clear_notice(struct screen *screen);

/* The name of the action's first key, for a sentence; "[no key]" if it has none. */
struct key_label screen_key(const struct screen *screen, enum action action);

/* What sets the parts of a status apart. */
const char *screen_separator(const struct screen *screen);

#endif
