#include "tui/widgets/menu.h"

#include "base/language.h"
#include "base/text.h"

enum { NONE = -1 };

/* The bar */

/* The menus that open, which leaves out the link. */
static int menu_count(const struct menu_bar *bar)
{
    int count = 0;

    while (bar->menus[count].items)
        count++;
    return count;
}

static struct rect title_rect(const struct menu_bar *bar, int index)
{
    struct rect rect = { 1, 0, 0, 1 };

    for (int i = 0; i <= index; i++) {
        rect.x += rect.w;
        rect.w = label_width(language_text(bar->menus[i].title)) + 2;
    }
    return rect;
}

static int titles_end(const struct menu_bar *bar)
{
    const struct rect last = title_rect(bar, menu_count(bar) - 1);

    return last.x + last.w;
}

/* A narrow window drops the link's arrow, and then the link. */
static struct rect link_rect(const struct menu_bar *bar)
{
    enum { ROOMY = 60, ARROW_WIDTH = 3 };
    const char *title = language_text(bar->menus[menu_count(bar)].title);
    const int right = surface_screen().w;
    int width = title ? label_width(title) + 2 + (right >= ROOMY ? ARROW_WIDTH : 0) : 0;

    if (width > right - titles_end(bar))
        width = 0;
    return (struct rect){ right - width, 0, width, 1 };
}

struct rect menu_bar_spare(const struct menu_bar *bar)
{
    return (struct rect){ titles_end(bar), 0, link_rect(bar).x - titles_end(bar), 1 };
}

void menu_bar_draw(const struct menu_bar *bar, const struct canvas *canvas)
{
    const int count = menu_count(bar);
    const struct rect link = link_rect(bar);

    for (int i = 0; i < count; i++) {
        const bool lit = bar->open && i == bar->current;
        const struct ink ink = canvas_ink(canvas, lit ? ROLE_SELECTED : ROLE_BAR);
        const struct rect rect = title_rect(bar, i);

        canvas_fill(canvas, rect, ink, " ");
        canvas_label(canvas, rect.x + 1, rect.y, ink, language_text(bar->menus[i].title));
    }
    if (!rect_empty(link))
        canvas_printf(canvas, link.x + 1, link.y, canvas_ink(canvas, ROLE_BAR_KEY), "%s %s",
                      language_text(bar->menus[count].title), canvas_glyph(canvas, "›", ">"));
}

/* Panes */

static struct rect item_rect(const struct menu_pane *pane, int index)
{
    return rect_row(rect_inset(pane->layer.rect, 1, 1), index - pane->scroller.first);
}

static struct menu_state state_of(const struct menu_bar *bar, const struct menu_item *item)
{
    return item->submenu ? (struct menu_state){ .key = K_NONE }
                         : bar->describe(bar->owner, item->id);
}

static int item_width(const struct menu_bar *bar, const struct menu_item *item)
{
    if (!item->label)
        return 0;

    const uint32_t key = state_of(bar, item).key;
    const int note = item->submenu ? 1 : key == K_NONE ? 0 : text_width(key_label(key).text);
    return label_width(language_text(item->label)) + (note ? 3 + note : 0);
}

static struct rect layout(struct layer *layer, struct rect screen)
{
    struct menu_pane *pane = (struct menu_pane *)layer;
    const struct menu_bar *bar = pane->bar;
    const struct menu *menu = pane->menu;
    int widest = 0;

    for (int i = 0; i < menu->count; i++)
        widest = max_int(widest, item_width(bar, &menu->items[i]));

    const int rows = clamp_int(screen.h - 3, 1, menu->count);
    /* The first menu starts at the screen's edge, so that no cut labels show beside it. */
    const int left = bar->current ? title_rect(bar, bar->current).x : screen.x;
    struct rect rect = { left, 1, min_int(widest + 7, screen.w), rows + 2 };

    if (pane == &bar->sub) {
        const struct rect parent = item_rect(&bar->main, bar->main.selected);

        rect.x = parent.x + parent.w;
        rect.y = max_int(1, min_int(parent.y - 1, screen.h - rect.h));
    }
    rect = rect_showing(rect, rect_row(rect, 1), screen);
    scroller_fit(&pane->scroller, menu->count, rows,
                 (struct rect){ rect.x + rect.w - 1, rect.y + 1, 1, rows }, false);
    scroller_reveal(&pane->scroller, pane->selected);
    return rect;
}

/* A disabled item is never lit: the selection only points at it from the margin. */
static void draw_item(const struct menu_pane *pane, const struct canvas *canvas, int index)
{
    const struct menu_item *item = &pane->menu->items[index];
    const struct rect rect = item_rect(pane, index);

    if (!item->label) {
        canvas_fill(canvas, rect_inset(rect, 1, 0), canvas_ink(canvas, ROLE_PANEL_BORDER),
                    canvas_glyph(canvas, "─", "-"));
        return;
    }

    const struct menu_state state = state_of(pane->bar, item);
    const bool selected = index == pane->selected, lit = selected && !state.disabled;
    const struct ink quiet = canvas_ink(canvas, lit ? ROLE_SELECTED : ROLE_PANEL_QUIET);
    const struct ink plain = canvas_ink(canvas, lit ? ROLE_SELECTED : ROLE_PANEL);
    const struct ink ink = state.disabled ? ink_styled(quiet, STYLE_DIM) : plain;

    canvas_fill(canvas, rect, plain, " ");
    if (selected && !lit)
        canvas_text(canvas, rect.x, rect.y, quiet, canvas_glyph(canvas, "›", ">"));
    if (state.ticked)
        canvas_text(canvas, rect.x + 1, rect.y, ink, canvas_glyph(canvas, "✓", "*"));

    const struct canvas row = canvas_within(canvas, rect);
    const int end = canvas_label(&row, rect.x + 3, rect.y, ink, language_text(item->label));
    const struct key_label key = key_label(state.key);
    const char *note = item->submenu         ? canvas_glyph(canvas, "›", ">")
                       : state.key == K_NONE ? ""
                                             : key.text;

    if (end + text_width(note) < rect.x + rect.w - 1)
        canvas_line(canvas, rect_inset(rect, 1, 0), ALIGN_RIGHT, state.disabled ? ink : quiet,
                    note);
    if (selected && !canvas->display.unicode)
        canvas_caret(canvas, rect.x + 3, rect.y);
}

static void draw(struct layer *layer, const struct canvas *canvas)
{
    const struct menu_pane *pane = (const struct menu_pane *)layer;

    canvas_panel(canvas, layer->rect, NULL);
    for (int row = 0; row < pane->scroller.visible; row++)
        draw_item(pane, canvas, pane->scroller.first + row);
    scroller_draw(&pane->scroller, canvas);
}

static bool handle(struct layer *layer, const struct event *event);
static bool hover(struct layer *layer, const struct event *event);

static void closed(struct layer *layer)
{
    struct menu_pane *pane = (struct menu_pane *)layer;

    pane->menu = NULL;
    pane->bar->open = pane->bar->main.menu != NULL;
}

static void open_pane(struct menu_bar *bar, struct menu_pane *pane, struct shell *shell,
                      const struct menu *menu)
{
    static const struct layer_ops ops = { layout, draw, handle, .hover = hover, .closed = closed };

    pane->layer.ops = &ops;
    pane->bar = bar;
    pane->menu = menu;
    pane->selected = 0;
    pane->scroller = (struct scroller){ 0 };
    shell_push(shell, &pane->layer);
}

static void close_pane(struct menu_pane *pane)
{
    if (pane->menu)
        shell_remove(&pane->layer);
    pane->menu = NULL;
}

static void close_menu(struct menu_bar *bar)
{
    bar->open = false;
    close_pane(&bar->sub);
    close_pane(&bar->main);
}

void menu_bar_open(struct menu_bar *bar, struct shell *shell, int index)
{
    const int count = menu_count(bar);

    close_pane(&bar->sub);
    bar->open = true;
    bar->current = (index + count) % count;
    open_pane(bar, &bar->main, shell, &bar->menus[bar->current]);
}

static void choose_id(struct menu_bar *bar, int id)
{
    if (bar->describe(bar->owner, id).disabled)
        return;
    close_menu(bar);
    bar->choose(bar->owner, id);
}

static void choose(struct menu_pane *pane, int index)
{
    const struct menu_item *item = &pane->menu->items[index];

    if (item->submenu) {
        pane->selected = index;
        open_pane(pane->bar, &pane->bar->sub, pane->layer.shell, item->submenu);
    } else {
        choose_id(pane->bar, item->id);
    }
}

static void step(struct menu_pane *pane, int by)
{
    const struct menu *menu = pane->menu;

    do
        pane->selected = (pane->selected + by + menu->count) % menu->count;
    while (!menu->items[pane->selected].label);
}

/* Keys */

/* By default, xterm reports Alt by adding 0x80 to the letter. */
static bool is_alt_letter(uint32_t key, const char *label)
{
    return label_has_letter(label, key ^ K_ALT) || label_has_letter(label, key ^ 0x80);
}

static bool handle_alt_letter(struct menu_bar *bar, struct shell *shell, uint32_t key)
{
    for (int i = 0; i < menu_count(bar); i++) {
        if (is_alt_letter(key, bar->menus[i].title)) {
            menu_bar_open(bar, shell, i);
            return true;
        }
    }
    for (int i = 0; i < menu_count(bar); i++) {
        for (int j = 0; j < bar->menus[i].count; j++) {
            const struct menu_item *item = &bar->menus[i].items[j];

            if (item->submenu && is_alt_letter(key, item->label)) {
                menu_bar_open(bar, shell, i);
                choose(&bar->main, j);
                return true;
            }
        }
    }
    return false;
}

static int item_with_letter(const struct menu *menu, uint32_t key)
{
    for (int i = 0; i < menu->count; i++) {
        if (menu->items[i].label && label_has_letter(menu->items[i].label, key))
            return i;
    }
    return NONE;
}

/* Chooses the item that has this letter in a menu that is not on show, which may be NULL. */
static bool choose_unseen(struct menu_bar *bar, const struct menu *menu, uint32_t key)
{
    const int index = menu ? item_with_letter(menu, key) : NONE;

    if (index == NONE || menu->items[index].submenu)
        return false;
    choose_id(bar, menu->items[index].id);
    return true;
}

/*
 * A letter that the menu lacks is looked for in its submenus. The first menu, on which the keyboard
 * lands, also looks in the other menus, so that most items are two keys away.
 */
static bool handle_letter(struct menu_pane *pane, uint32_t key)
{
    struct menu_bar *bar = pane->bar;
    const struct menu *menu = pane->menu;
    const int index = item_with_letter(menu, key);

    if (index != NONE) {
        choose(pane, index);
        return true;
    }
    for (int i = 0; i < menu->count; i++) {
        if (choose_unseen(bar, menu->items[i].submenu, key))
            return true;
    }
    for (int i = 1; menu == &bar->menus[0] && i < menu_count(bar); i++) {
        if (choose_unseen(bar, &bar->menus[i], key))
            return true;
    }
    return handle_alt_letter(bar, pane->layer.shell, key);
}

static bool handle_key(struct menu_pane *pane, uint32_t key)
{
    struct menu_bar *bar = pane->bar;

    if (pane == &bar->sub && (key == K_LEFT || key == K_ESCAPE)) {
        close_pane(pane);
        return true;
    }
    if (key == K_RIGHT && pane->menu->items[pane->selected].submenu)
        key = K_ENTER;
    switch (key) {
    case K_UP:
    case K_DOWN:
        step(pane, key == K_UP ? -1 : 1);
        return true;
    case K_LEFT:
    case K_BACKTAB:
        menu_bar_open(bar, pane->layer.shell, bar->current - 1);
        return true;
    case K_RIGHT:
    case K_TAB:
        menu_bar_open(bar, pane->layer.shell, bar->current + 1);
        return true;
    case K_HOME:
    case K_PAGE_UP:
        pane->selected = 0;
        return true;
    case K_END:
    case K_PAGE_DOWN:
        pane->selected = pane->menu->count - 1;
        return true;
    case K_ENTER:
    case ' ':
        choose(pane, pane->selected);
        return true;
    case K_ESCAPE:
    case K_F(10):
        close_menu(bar);
        return true;
    default:
        return handle_letter(pane, key);
    }
}

/* The mouse */

static int title_at(const struct menu_bar *bar, const struct event *event)
{
    for (int i = 0; i < menu_count(bar); i++) {
        if (rect_contains(title_rect(bar, i), event->x, event->y))
            return i;
    }
    return NONE;
}

static int item_at(const struct menu_pane *pane, const struct event *event)
{
    const int index = event->y - item_rect(pane, 0).y;

    return rect_contains(rect_inset(pane->layer.rect, 1, 1), event->x, event->y) &&
                   pane->menu->items[index].label
               ? index
               : NONE;
}

static bool handle_link(struct menu_bar *bar, const struct event *event)
{
    if (event->type != EVENT_PRESS || event->button != EVENT_BUTTON_LEFT ||
        !rect_contains(link_rect(bar), event->x, event->y))
        return false;
    choose_id(bar, bar->menus[menu_count(bar)].link_id);
    return true;
}

/* Moves the selection into the part of the menu that the scroll bar has brought into view. */
static void follow_scroll_bar(struct menu_pane *pane)
{
    const int nearest = scroller_nearest(&pane->scroller, pane->selected);
    const int inwards = nearest > pane->selected ? 1 : -1;

    pane->selected = nearest;
    if (!pane->menu->items[nearest].label)
        step(pane, inwards);
}

/*
 * Click the title and then the item; or press on the title, drag to the item and release. A submenu
 * opens on the release, since in a narrow window it may come up under the pointer.
 */
static void handle_pointer(struct menu_bar *bar, const struct event *event)
{
    const bool in_sub = bar->sub.menu && rect_contains(bar->sub.layer.rect, event->x, event->y);
    struct menu_pane *pane = in_sub ? &bar->sub : &bar->main;
    const int title = title_at(bar, event), index = item_at(pane, event);

    if (event->type == EVENT_RELEASE) {
        if (index != NONE && title == NONE)
            choose(pane, index);
    } else if (index != NONE) {
        if (!in_sub && index != pane->selected && event->type != EVENT_HOVER)
            close_pane(&bar->sub);
        if (in_sub || !bar->sub.menu)
            pane->selected = index;
    } else if (title != NONE && title != bar->current) {
        menu_bar_open(bar, pane->layer.shell, title);
    } else if (event->type == EVENT_PRESS && !rect_contains(pane->layer.rect, event->x, event->y) &&
               !handle_link(bar, event)) {
        close_menu(bar);
    }
}

static bool handle(struct layer *layer, const struct event *event)
{
    struct menu_pane *pane = (struct menu_pane *)layer;

    if (event->type == EVENT_KEY)
        return handle_key(pane, event->key);
    if (event->type == EVENT_WHEEL)
        step(pane, event->dy);
    else if (scroller_handle(&pane->scroller, event))
        follow_scroll_bar(pane);
    else if (event->type != EVENT_PASTE)
        handle_pointer(pane->bar, event);
    return true;
}

static bool hover(struct layer *layer, const struct event *event)
{
    const struct menu_pane *pane = (const struct menu_pane *)layer;
    const int selected = pane->selected, current = pane->bar->current;

    handle_pointer(pane->bar, event);
    return pane->selected != selected || pane->bar->current != current;
}

bool menu_bar_handle(struct menu_bar *bar, struct shell *shell, const struct event *event)
{
    if (event->type == EVENT_KEY)
        return handle_alt_letter(bar, shell, event->key);

    const bool press = event->type == EVENT_PRESS && event->button == EVENT_BUTTON_LEFT;
    const int title = press ? title_at(bar, event) : NONE;

    if (title != NONE)
        menu_bar_open(bar, shell, title);
    return title != NONE || handle_link(bar, event);
}
