#include "tui/widgets/dialog.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/stopwatch.h"
#include "tui/input/key.h"
#include "tui/widgets/dialog_view.h"

enum { WHEEL_STEP = 3 };

struct widget *dialog_add(struct dialog *dialog, struct widget widget)
{
    assert(dialog->count < DIALOG_WIDGETS_MAX);
    struct widget *added = &dialog->widgets[dialog->count++];

    *added = widget;
    if (!dialog->focus && !widget.disabled)
        dialog->focus = added;
    return added;
}

struct widget *dialog_button(struct dialog *dialog, const char *label, int id)
{
    return dialog_add(dialog, (struct widget){ .kind = WIDGET_BUTTON, .id = id, .label = label });
}

struct widget *dialog_add_tabs(struct dialog *dialog, const char *const *titles, int count,
                               int *value, int row)
{
    return dialog_add(dialog, (struct widget){ .kind = WIDGET_TABS,
                                               .id = DIALOG_TAB,
                                               .place = { 0, row, dialog->width, 1 },
                                               .value = value,
                                               .choices = titles,
                                               .choice_count = count });
}

void dialog_focus(struct dialog *dialog, struct widget *widget)
{
    dialog->focus = widget;
    dialog->scrolled_away = false;
    if (widget->kind == WIDGET_FIELD && widget->editor->digits_only)
        widget->editor->selected = true;
}

void dialog_close(struct dialog *dialog)
{
    shell_remove(&dialog->layer);
}

void dialog_mark_unasked(struct dialog *dialog, dialog_game_key *game_key, void *owner)
{
    dialog->mouse_from = now_ms() + DIALOG_UNASKED_MS;
    dialog->game_key = game_key;
    dialog->game_key_owner = owner;
}

static void act(struct dialog *dialog, int id)
{
    if (dialog->ops->act)
        dialog->ops->act(dialog, id);
    if (id == DIALOG_CANCEL)
        dialog_close(dialog);
}

static void focus_next(struct dialog *dialog, int by)
{
    int index = (int)(dialog->focus - dialog->widgets);

    do
        index = (index + by + dialog->count) % dialog->count;
    while (dialog->widgets[index].disabled && &dialog->widgets[index] != dialog->focus);
    dialog_focus(dialog, &dialog->widgets[index]);
}

/* Moves to the nearest widget that lies wholly to the left (-1) or right (1). */
static void focus_beside(struct dialog *dialog, int side)
{
    const struct widget *from = dialog->focus;
    int least = INT_MAX;

    for (int i = 0; i < dialog->count; i++) {
        struct widget *to = &dialog->widgets[i];
        const struct rect left = side > 0 ? from->rect : to->rect;
        const struct rect right = side > 0 ? to->rect : from->rect;
        const int gap = right.x - (left.x + left.w);
        const int distance = gap + 100 * abs(to->rect.y - from->rect.y);

        if (!to->disabled && dialog_in_button_row(to) == dialog_in_button_row(from) && gap >= 0 &&
            distance < least) {
            least = distance;
            dialog_focus(dialog, to);
        }
    }
}

static void press_enter(struct dialog *dialog)
{
    struct widget *focus = dialog->focus;

    if (focus->kind == WIDGET_RADIO && *focus->value != focus->option) {
        *focus->value = focus->option;
        act(dialog, focus->id);
    }
    act(dialog, focus->kind == WIDGET_BUTTON || (focus->kind == WIDGET_CAPTION && focus->id)
                    ? focus->id
                    : dialog->enter_id);
}

static bool press_letter(struct dialog *dialog, uint32_t key)
{
    for (int i = 0; i < dialog->count; i++) {
        struct widget *widget = &dialog->widgets[i];

        if (widget->label && !widget->disabled &&
            label_has_letter(widget->label, key & ~(uint32_t)K_ALT)) {
            dialog_focus(dialog, widget);
            if (widget_click(widget, -1, -1) == WIDGET_USED)
                act(dialog, widget->id);
            return true;
        }
    }
    return false;
}

/* Returns whether the body moved. */
static bool scroll(struct dialog *dialog, struct scroller *scroller, int by)
{
    const bool moved = scroller_move(scroller, by);

    dialog->scrolled_away |= moved;
    return moved;
}

/* Whether the body has a control to focus before (-1) or after (1) the present one. */
static bool has_widget_beyond(const struct dialog *dialog, int side)
{
    for (int i = (int)(dialog->focus - dialog->widgets) + side; i >= 0 && i < dialog->count;
         i += side) {
        const struct widget *widget = &dialog->widgets[i];

        if (!widget->disabled && !dialog_in_button_row(widget) && widget->kind != WIDGET_CAPTION)
            return true;
    }
    return false;
}

/* The arrows scroll to what lies past the body's last widget, before they leave it. */
static bool scroll_by_key(struct dialog *dialog, uint32_t key)
{
    const int side = key == K_UP || key == K_PAGE_UP || key == K_HOME || key == K_LEFT ? -1 : 1;
    struct scroller *down = &dialog->down;

    switch (key) {
    case K_UP:
    case K_DOWN:
        return !has_widget_beyond(dialog, side) && scroll(dialog, down, side);
    case K_PAGE_UP:
    case K_PAGE_DOWN:
        return scroll(dialog, down, side * max_int(1, down->visible - 1));
    case K_HOME:
    case K_END:
        return scroll(dialog, down, side * down->total);
    case K_LEFT:
    case K_RIGHT:
        return scroll(dialog, &dialog->across, side * dialog->across.visible);
    default:
        return false;
    }
}

static bool navigate(struct dialog *dialog, uint32_t key)
{
    if (scroll_by_key(dialog, key))
        return true;
    switch (key) {
    case K_TAB:
    case K_DOWN:
        focus_next(dialog, 1);
        return true;
    case K_BACKTAB:
    case K_UP:
        focus_next(dialog, -1);
        return true;
    case K_LEFT:
    case K_RIGHT:
        focus_beside(dialog, key == K_LEFT ? -1 : 1);
        return true;
    case K_ENTER:
        press_enter(dialog);
        return true;
    case K_ESCAPE:
        dialog_close(dialog);
        return true;
    default:
        return press_letter(dialog, key);
    }
}

static bool handle_key(struct dialog *dialog, const struct event *event)
{
    const bool typed = event->type == EVENT_KEY;

    if (typed && dialog->ops->key && dialog->ops->key(dialog, event->key))
        return true;

    const enum widget_result result = widget_key(dialog->focus, event);
    if (result != WIDGET_IGNORED)
        dialog->scrolled_away = false;
    if (result == WIDGET_USED)
        act(dialog, dialog->focus->id);
    if (result != WIDGET_IGNORED || (typed && navigate(dialog, event->key)))
        return true;
    return typed && dialog->game_key &&
           dialog->game_key(dialog->game_key_owner, &dialog->layer, event->key);
}

static struct widget *widget_at(struct dialog *dialog, int x, int y)
{
    for (int i = 0; i < dialog->count; i++) {
        struct widget *widget = &dialog->widgets[i];

        if (!widget->disabled && rect_contains(widget->rect, x, y) &&
            (dialog_in_button_row(widget) || rect_contains(dialog->view, x, y)))
            return widget;
    }
    return NULL;
}

/* Turns the list under the pointer; or else the body; or, from beside the widgets, every list. */
static void turn_wheel(struct dialog *dialog, const struct event *event)
{
    const struct widget *under = widget_at(dialog, event->x, event->y);
    const int by = WHEEL_STEP * event->dy;

    scroll(dialog, &dialog->across, WHEEL_STEP * event->dx);
    if (under && under->kind == WIDGET_LIST && scroller_move(&under->list->scroller, by)) {
        dialog->scrolled_away = true;
        return;
    }
    if (scroll(dialog, &dialog->down, by) || (under && under->kind == WIDGET_LIST))
        return;
    for (int i = 0; i < dialog->count; i++) {
        if (dialog->widgets[i].kind == WIDGET_LIST)
            dialog->scrolled_away |= scroller_move(&dialog->widgets[i].list->scroller, by);
    }
}

static bool work_scroll_bars(struct dialog *dialog, const struct event *event)
{
    const bool in_view =
        event->type != EVENT_PRESS || rect_contains(dialog->view, event->x, event->y);
    bool taken = scroller_handle(&dialog->down, event) || scroller_handle(&dialog->across, event);

    for (int i = 0; i < dialog->count && in_view && !taken; i++) {
        if (dialog->widgets[i].kind == WIDGET_LIST)
            taken = scroller_handle(&dialog->widgets[i].list->scroller, event);
    }
    dialog->scrolled_away |= taken;
    return taken;
}

static void handle_pointer(struct dialog *dialog, const struct event *event)
{
    struct widget *under = widget_at(dialog, event->x, event->y);

    if (work_scroll_bars(dialog, event))
        return;
    if (event->type == EVENT_PRESS && dialog->transient &&
        !rect_contains(dialog->layer.rect, event->x, event->y)) {
        dialog_close(dialog);
    } else if (event->type == EVENT_WHEEL) {
        turn_wheel(dialog, event);
    } else if (event->type == EVENT_PRESS) {
        dialog->pressed = event->button == EVENT_BUTTON_LEFT ? under : NULL;
    } else if (event->type == EVENT_RELEASE) {
        const bool clicked = under && under == dialog->pressed;

        dialog->pressed = NULL;
        if (clicked) {
            dialog_focus(dialog, under);
            dialog->scrolled_away = true; /* so that the widget stays under the pointer */
            const enum widget_result result = widget_click(under, event->x, event->y);
            if (result >= WIDGET_USED)
                act(dialog, result == WIDGET_USED ? under->id : dialog->enter_id);
        }
    }
}

static bool handle(struct layer *layer, const struct event *event)
{
    struct dialog *dialog = (struct dialog *)layer;

    if (event->type == EVENT_KEY || event->type == EVENT_PRESS) {
        dialog->error_text.text[0] = '\0';
        dialog->pointed = NULL;
    }
    if (event->type == EVENT_KEY || event->type == EVENT_PASTE)
        return handle_key(dialog, event);
    if (layer->shell->now >= dialog->mouse_from)
        handle_pointer(dialog, event);
    return true;
}

static bool hover(struct layer *layer, const struct event *event)
{
    struct dialog *dialog = (struct dialog *)layer;
    const struct widget *before = dialog->pointed;

    dialog->pointed = widget_at(dialog, event->x, event->y);
    return dialog->pointed != before;
}

static void closed(struct layer *layer)
{
    struct dialog *dialog = (struct dialog *)layer;

    if (dialog->ops->closed)
        dialog->ops->closed(dialog);
    free(dialog);
}

void *dialog_open(struct shell *shell, size_t size, const struct dialog_ops *ops, const char *title,
                  int width, int height)
{
    static const struct layer_ops layer_ops = { dialog_view_layout, dialog_view_draw, handle,
                                                .hover = hover, .closed = closed };
    struct dialog *dialog = memory_alloc(1, size);

    dialog->layer.ops = &layer_ops;
    dialog->ops = ops;
    dialog->title = title;
    dialog->width = width;
    dialog->height = height;
    dialog->enter_id = DIALOG_OK;
    shell_push(shell, &dialog->layer);
    return dialog;
}
