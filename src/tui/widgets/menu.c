#include "tui/widgets/menu.h"

#include "base/text.h"

enum { NONE = -1 };

static int menu_count(const struct menu_bar *bar)
{
    int count = 0;

    while (bar->menus[count].title)
        count++;
    return count;
}

static struct rect title_rect(const struct menu_bar *bar, int index)
{
    struct rect rect = { 1, 0, 0, 1 };

    for (int i = 0; i <= index; i++) {
        rect.x += rect.w;
        rect.w = label_width(bar->menus[i].title) + 2;
    }
    return rect;
}

int menu_bar_width(const struct menu_bar *bar)
{
    const struct rect last = title_rect(bar, menu_count(bar) - 1);

    return last.x + last.w;
}

/* By default, xterm reports Alt by adding 0x80 to the letter. */
static bool is_alt_letter(uint32_t key, const char *label)
{
    return label_has_letter(label, key ^ K_ALT) || label_has_letter(label, key ^ 0x80);
}

/* The menu whose title the event points at or names. */
static int title_for(const struct menu_bar *bar, const struct event *event)
{
    for (int i = 0; bar->menus[i].title; i++) {
        if (event->type == EVENT_KEY ? is_alt_letter(event->key, bar->menus[i].title)
                                     : rect_contains(title_rect(bar, i), event->x, event->y))
            return i;
    }
    return NONE;
}

void menu_bar_draw(const struct menu_bar *bar, const struct canvas *canvas)
{
    for (int i = 0; bar->menus[i].title; i++) {
        const bool lit = bar->open && i == bar->current;
        const struct ink ink = canvas_ink(canvas, lit ? ROLE_SELECTED : ROLE_BAR);
        const struct rect rect = title_rect(bar, i);

        canvas_fill(canvas, rect, ink, " ");
        canvas_label(canvas, rect.x + 1, rect.y, ink, bar->menus[i].title);
    }
}

static struct rect item_rect(const struct menu_bar *bar, int index)
{
    return rect_row(rect_inset(bar->layer.rect, 1, 1), index - bar->scroller.first);
}

static struct rect layout(struct layer *layer, struct rect screen)
{
    struct menu_bar *bar = (struct menu_bar *)layer;
    const struct menu *menu = &bar->menus[bar->current];
    int widest = 0;

    for (int i = 0; i < menu->count; i++) {
        const struct menu_item *item = &menu->items[i];
        const uint32_t key = item->label ? bar->describe(bar->owner, item->id).key : K_NONE;

        if (item->label)
            widest = max_int(widest, label_width(item->label) +
                                         (key == K_NONE ? 0 : 3 + text_width(key_label(key).text)));
    }

    const int rows = clamp_int(screen.h - 3, 1, menu->count);
    struct rect rect = { title_rect(bar, bar->current).x - 1, 1, min_int(widest + 7, screen.w),
                         rows + 2 };

    rect = rect_showing(rect, rect_row(rect, 1), screen);
    scroller_fit(&bar->scroller, menu->count, rows,
                 (struct rect){ rect.x + rect.w - 1, rect.y + 1, 1, rows }, false);
    scroller_reveal(&bar->scroller, bar->selected);
    return rect;
}

static void draw_item(const struct menu_bar *bar, const struct canvas *canvas, int index)
{
    const struct menu_item *item = &bar->menus[bar->current].items[index];
    const struct rect rect = item_rect(bar, index);

    if (!item->label) {
        canvas_fill(canvas, rect, canvas_ink(canvas, ROLE_PANEL_BORDER),
                    canvas_glyph(canvas, "─", "-"));
        return;
    }

    const struct menu_state state = bar->describe(bar->owner, item->id);
    const bool selected = index == bar->selected;
    const struct ink quiet = canvas_ink(canvas, selected ? ROLE_SELECTED : ROLE_PANEL_QUIET);
    const struct ink plain = canvas_ink(canvas, selected ? ROLE_SELECTED : ROLE_PANEL);
    const struct ink ink = state.disabled ? ink_styled(quiet, STYLE_DIM) : plain;

    canvas_fill(canvas, rect, plain, " ");
    if (state.ticked)
        canvas_text(canvas, rect.x + 1, rect.y, ink, canvas_glyph(canvas, "✓", "*"));

    const struct canvas row = canvas_within(canvas, rect);
    const int end = canvas_label(&row, rect.x + 3, rect.y, ink, item->label);
    if (state.key != K_NONE && end + text_width(key_label(state.key).text) < rect.x + rect.w - 1)
        canvas_line(canvas, rect_inset(rect, 1, 0), ALIGN_RIGHT, quiet, key_label(state.key).text);
    if (selected && !canvas->display.unicode)
        canvas_caret(canvas, rect.x + 3, rect.y);
}

static void draw(struct layer *layer, const struct canvas *canvas)
{
    const struct menu_bar *bar = (const struct menu_bar *)layer;

    canvas_panel(canvas, layer->rect, NULL);
    for (int row = 0; row < bar->scroller.visible; row++)
        draw_item(bar, canvas, bar->scroller.first + row);
    scroller_draw(&bar->scroller, canvas);
}

static void close_menu(struct menu_bar *bar)
{
    bar->open = false;
    shell_remove(&bar->layer);
}

static void show_menu(struct menu_bar *bar, int index)
{
    const int count = menu_count(bar);

    bar->current = (index + count) % count;
    bar->selected = 0;
    bar->scroller = (struct scroller){ 0 };
    bar->armed = false;
}

static void choose(struct menu_bar *bar, int index)
{
    const int id = bar->menus[bar->current].items[index].id;

    if (bar->describe(bar->owner, id).disabled)
        return;
    close_menu(bar);
    bar->choose(bar->owner, id);
}

static void step(struct menu_bar *bar, int by)
{
    const struct menu *menu = &bar->menus[bar->current];

    do
        bar->selected = (bar->selected + by + menu->count) % menu->count;
    while (!menu->items[bar->selected].label);
}

static bool handle_letter(struct menu_bar *bar, const struct event *event)
{
    const struct menu *menu = &bar->menus[bar->current];
    const int title = title_for(bar, event);

    if (title != NONE) {
        show_menu(bar, title);
        return true;
    }
    for (int i = 0; i < menu->count; i++) {
        if (menu->items[i].label && label_has_letter(menu->items[i].label, event->key)) {
            choose(bar, i);
            return true;
        }
    }
    return false;
}

static bool handle_key(struct menu_bar *bar, const struct event *event)
{
    switch (event->key) {
    case K_UP:
    case K_DOWN:
        step(bar, event->key == K_UP ? -1 : 1);
        return true;
    case K_LEFT:
    case K_BACKTAB:
        show_menu(bar, bar->current - 1);
        return true;
    case K_RIGHT:
    case K_TAB:
        show_menu(bar, bar->current + 1);
        return true;
    case K_HOME:
    case K_PAGE_UP:
        bar->selected = 0;
        return true;
    case K_END:
    case K_PAGE_DOWN:
        bar->selected = bar->menus[bar->current].count - 1;
        return true;
    case K_ENTER:
    case ' ':
        choose(bar, bar->selected);
        return true;
    case K_ESCAPE:
    case K_F(10):
        close_menu(bar);
        return true;
    default:
        return handle_letter(bar, event);
    }
}

/* Moves the selection into the part of the menu that the scroll bar has brought into view. */
static void follow_scroll_bar(struct menu_bar *bar)
{
    const int nearest = scroller_nearest(&bar->scroller, bar->selected);
    const int inwards = nearest > bar->selected ? 1 : -1;

    bar->selected = nearest;
    if (!bar->menus[bar->current].items[nearest].label)
        step(bar, inwards);
}

/* Click the title and then the item; or press on the title, drag to the item and release. */
static void handle_pointer(struct menu_bar *bar, const struct event *event)
{
    const int title = title_for(bar, event);
    const int index = event->y - item_rect(bar, 0).y;
    const bool on_item = rect_contains(rect_inset(bar->layer.rect, 1, 1), event->x, event->y) &&
                         bar->menus[bar->current].items[index].label;

    if (event->type == EVENT_RELEASE) {
        if (on_item && (bar->armed || event->y > 0))
            choose(bar, index);
    } else if (on_item) {
        bar->selected = index;
        bar->armed = true;
    } else if (title != NONE && title != bar->current) {
        show_menu(bar, title);
    } else if (event->type == EVENT_PRESS && !rect_contains(bar->layer.rect, event->x, event->y)) {
        close_menu(bar);
    }
}

static bool handle(struct layer *layer, const struct event *event)
{
    struct menu_bar *bar = (struct menu_bar *)layer;

    if (event->type == EVENT_KEY)
        return handle_key(bar, event);
    if (event->type == EVENT_WHEEL)
        step(bar, event->dy);
    else if (scroller_handle(&bar->scroller, event))
        follow_scroll_bar(bar);
    else if (event->type != EVENT_PASTE)
        handle_pointer(bar, event);
    return true;
}

static void closed(struct layer *layer)
{
    ((struct menu_bar *)layer)->open = false;
}

void menu_bar_open(struct menu_bar *bar, struct shell *shell, int index)
{
    static const struct layer_ops ops = { layout, draw, handle, .closed = closed };

    bar->layer.ops = &ops;
    bar->open = true;
    show_menu(bar, index);
    shell_push(shell, &bar->layer);
}

bool menu_bar_handle(struct menu_bar *bar, struct shell *shell, const struct event *event)
{
    const bool press = event->type == EVENT_PRESS && event->button == EVENT_BUTTON_LEFT;
    const int title = press || event->type == EVENT_KEY ? title_for(bar, event) : NONE;

    if (title != NONE)
        menu_bar_open(bar, shell, title);
    return title != NONE;
}
