/* The menu bar on the top row, and the layer that drops from it. */
#ifndef TUI_WIDGETS_MENU_H
#define TUI_WIDGETS_MENU_H

#include "tui/input/key.h"
#include "tui/shell.h"
#include "tui/widgets/scroller.h"

struct menu_item {
    const char *label; /* with '&' before its letter; NULL for a dividing line */
    int id;
};

struct menu {
    const char *title;
    const struct menu_item *items;
    int count;
};

/* An item's current state. */
struct menu_state {
    uint32_t key; /* shown beside it, unless K_NONE */
    bool ticked;
    bool disabled;
};

/* The owner sets `menus`, `describe`, `choose` and `owner`, and draws the bar in its own layer. */
struct menu_bar {
    struct layer layer;
    const struct menu *menus; /* ends at a NULL title */
    struct menu_state (*describe)(void *owner, int id);
    void (*choose)(void *owner, int id);
    void *owner;

    bool open;
    int current, selected;
    struct scroller scroller; /* for a menu that is taller than the terminal */
    bool armed;               /* the pointer has been pressed on or dragged to an item */
};

/* The first column to the right of the titles. */
int menu_bar_width(const struct menu_bar *bar);

void menu_bar_draw(const struct menu_bar *bar, const struct canvas *canvas);

void menu_bar_open(struct menu_bar *bar, struct shell *shell, int index);

/* Opens a menu for a press on its title or Alt with its letter, and says whether it did. */
bool menu_bar_handle(struct menu_bar *bar, struct shell *shell, const struct event *event);

#endif
