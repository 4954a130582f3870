/*
 * A game's screen: the menu bar on the top row, the status line and key hints at the bottom, and
 * the game's own picture between them. Keys, menu items and buttons all become actions here.
 */
#ifndef UI_SCREEN_H
#define UI_SCREEN_H

#include "base/buffer.h"
#include "base/message.h"
#include "tui/widgets/grid.h"
#include "tui/widgets/menu.h"
#include "tui/widgets/pager.h"
#include "ui/action.h"
#include "ui/settings.h"

struct app;
struct screen;

/* A key hint or a button. A list of them ends at a NULL label. */
struct control {
    enum action action;
    const char *label; /* N_() text */
};

struct screen_ops {
    const char *title;       /* N_() text, as are the help's topics */
    enum action_scope scope; /* the bit of this screen */
    const struct menu *menus;
    const char *const *help_topics;
    void (*write_help)(const void *screen, int topic, struct buffer *text);

    void (*write_status)(const struct screen *screen, struct buffer *text);
    const struct control *(*hints)(const struct screen *screen);
    /* `room` leaves out the menu bar, the key hints and one row for the status. */
    void (*layout)(struct screen *screen, struct rect room);
    void (*draw)(const struct screen *screen, const struct canvas *canvas);

    /* Actions that the screen itself does not know, and how they stand in a menu. */
    void (*act)(struct screen *screen, enum action action);
    struct menu_state (*describe)(const struct screen *screen, enum action action);
    /* Gets each event first, and returns whether it took it; may be NULL. */
    bool (*intercept)(struct screen *screen, const struct event *event);
    /* Presses, drags and releases that no button or scroll bar took. */
    void (*point)(struct screen *screen, const struct event *event);
    /* The pointer has moved with no button down. Returns whether that shows; may be NULL. */
    bool (*hover)(struct screen *screen, int x, int y);

    int64_t (*tick)(struct screen *screen);
    bool (*busy)(const struct screen *screen); /* input waits meanwhile; may be NULL */
    void (*let_go)(struct screen *screen);     /* forget the mouse buttons that are down */
    void (*leave)(struct screen *screen);      /* the player is going away for a while */
    void (*free)(struct screen *screen);
};

enum { SCREEN_HOTSPOTS_MAX = 32, SCREEN_STATUS_ROWS_MAX = 3 };

/* A place where a click is an action. */
struct hotspot {
    struct rect rect;
    enum action action;
};

/* A status that needs more rows than are free is shown a page at a time. */
struct status_pages {
    int count, shown;
    int64_t due; /* when the next page is shown; 0 if no check is due */
};

/* The first member of each particular screen. */
struct screen {
    struct layer layer;
    const struct screen_ops *ops;
    struct app *app;
    bool popped; /* the application has dropped it, so it is freed when its layer closes */
    struct menu_bar menu;
    struct grid grid; /* the board, and the cursor on it */

    struct message notice; /* on the status line until the player next does something */
    struct buffer status;
    int status_rows; /* during `layout`, the rows that the status would like */
    int status_top;  /* `layout` sets it to the first row that the game leaves free */
    struct status_pages pages;

    struct hotspot hotspots[SCREEN_HOTSPOTS_MAX];
    int hotspot_count;
    struct hotspot held; /* where the left button went down, or ACTION_NONE */
    int count;           /* typed so far, to repeat the next move */
    bool as_right;       /* the left button went down with Ctrl or Alt */
    bool held_inside;    /* the pointer is still in `held` */
};

void screen_init(struct screen *screen, struct app *app, const struct screen_ops *ops);
void screen_free(struct screen *screen);

/* The time at which the loop last woke. */
int64_t screen_now(const struct screen *screen);

const struct settings *screen_settings(const struct screen *screen);

/* Whether flourishes are wanted, and the display and the line are fit for them. */
bool screen_animates(const struct screen *screen);

void screen_act(struct screen *screen, enum action action);

/* Closes a panel and acts, if the key is one of the game's own. Returns whether it was. */
bool screen_key_through(struct screen *screen, struct layer *panel, uint32_t key);

/* For `layout`: makes a click in `rect` an action. */
void screen_add_hotspot(struct screen *screen, struct rect rect, enum action action);

/* Whether a hotspot for this action should look pressed. */
bool screen_holding(const struct screen *screen, enum action action);

void screen_notify(struct screen *screen, const char *format, ...) PRINTF_LIKE(2, 3);
void screen_clear_notice(struct screen *screen);

/* The name of the action's first key, for a sentence; "[no key]" if it has none. */
struct key_label screen_key(const struct screen *screen, enum action action);

/* What a key does on this screen. */
enum action screen_action(const struct screen *screen, uint32_t key);

/* The separator between the parts of a status. */
const char *screen_separator(const struct screen *screen);

#endif
