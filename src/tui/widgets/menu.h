/*
 * The menu bar on the top row, and the menus and submenus that drop from it. Titles and labels are
 * N_() text. They are translated as they are drawn, and their letters are those of the English.
 */
#ifndef TUI_WIDGETS_MENU_H
#define TUI_WIDGETS_MENU_H

#include "tui/input/key.h"
#include "tui/shell.h"
#include "tui/widgets/scroller.h"

struct menu_item {
    const char *label; /* with '&' before its letter; NULL for a dividing line */
    int id;
    const struct menu *submenu; /* opens in place of choosing `id`; has no submenus of its own */
};

/* The last title of a bar may have no items. It is then a link, at the right end of the bar. */
struct menu {
    const char *title;
    const struct menu_item *items;
    int count;
    int link_id; /* what a click on a link chooses */
};

/* An item's current state. */
struct menu_state {
    uint32_t key; /* shown beside it, unless K_NONE */
    bool ticked;
    bool disabled;
};

/* A menu or submenu on the screen. */
struct menu_pane {
    struct layer layer;
    struct menu_bar *bar;
    const struct menu *menu; /* NULL while it is closed */
    int selected;
    struct scroller scroller; /* for a menu that is taller than the terminal */
};

/* The owner sets `menus`, `describe`, `choose` and `owner`, and draws the bar in its own layer. */
struct menu_bar {
    const struct menu *menus; /* ends at a NULL title */
    struct menu_state (*describe)(void *owner, int id);
    void (*choose)(void *owner, int id);
    void *owner;

    bool open;
    int current;
    struct menu_pane main, sub;
};

/* The part of the top row that lies between the titles and the link. */
struct rect menu_bar_spare(const struct menu_bar *bar);

void menu_bar_draw(const struct menu_bar *bar, const struct canvas *canvas);

void menu_bar_open(struct menu_bar *bar, struct shell *shell, int index);

/*
 * Acts on a press on a title or the link, or on Alt with the letter of a menu or submenu. Returns
 * whether the event was one of those.
 */
bool menu_bar_handle(struct menu_bar *bar, struct shell *shell, const struct event *event);

#endif
