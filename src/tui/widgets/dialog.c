#include "tui/widgets/dialog.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "tui/input/key.h"

enum {
    MARGIN = 3,      /* the border and two columns beside the body */
    CHROME_ROWS = 5, /* two borders, a blank row, the error and the buttons */
    BUTTON_GAP = 2,
    WHEEL_STEP = 3,
};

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

static bool in_button_row(const struct widget *widget)
{
    return rect_empty(widget->place);
}

static int button_width(const struct widget *widget)
{
    return max_int(8, label_width(widget->label) + 4);
}

static int button_row_width(const struct dialog *dialog)
{
    int width = -BUTTON_GAP;

    for (int i = 0; i < dialog->count; i++) {
        if (in_button_row(&dialog->widgets[i]))
            width += button_width(&dialog->widgets[i]) + BUTTON_GAP;
    }
    return width;
}

static void place_widgets(struct dialog *dialog, struct rect frame)
{
    struct rect button = rect_centred(rect_row(frame, frame.h - 2), button_row_width(dialog), 1);

    dialog->body = rect_centred(frame, dialog->width, dialog->height);
    dialog->body.y = frame.y + 2;
    for (int i = 0; i < dialog->count; i++) {
        struct widget *widget = &dialog->widgets[i];

        if (in_button_row(widget)) {
            button.w = button_width(widget);
            widget_place(widget, button);
            button.x += button.w + BUTTON_GAP;
        } else {
            widget_place(widget, rect_moved(widget->place, dialog->body.x, dialog->body.y));
        }
    }
}

/* Where the frame hides the least of `spared`: the centre, or else one of its sides. */
static struct rect place_beside(struct rect centred, struct rect spared, struct rect screen)
{
    const struct rect keep = rect_inset(spared, -3, -1); /* with room for the shadow */
    const struct rect places[] = {
        centred,
        { keep.x + keep.w, centred.y, centred.w, centred.h },
        { centred.x, keep.y + keep.h, centred.w, centred.h },
        { centred.x, keep.y - centred.h, centred.w, centred.h },
        { keep.x - centred.w, centred.y, centred.w, centred.h },
    };
    struct rect best = centred;
    int least = INT_MAX;

    for (int i = 0; i < COUNT_OF(places); i++) {
        const struct rect frame = rect_showing(places[i], places[i], screen);
        const struct rect hidden = rect_overlap(frame, keep);

        if (hidden.w * hidden.h < least) {
            least = hidden.w * hidden.h;
            best = frame;
        }
    }
    return best;
}

/* A dialog that is larger than the terminal slides to keep its focus in view. */
static struct rect layout(struct layer *layer, struct rect screen)
{
    struct dialog *dialog = (struct dialog *)layer;

    if (dialog->ops->fit)
        dialog->ops->fit(dialog, screen.w - 2 * MARGIN, screen.h - CHROME_ROWS);

    const int width = max_int(dialog->width + 2 * MARGIN, button_row_width(dialog) + 2);
    struct rect frame = rect_centred(screen, width, dialog->height + CHROME_ROWS);
    if (dialog->spared)
        frame = place_beside(frame, *dialog->spared, screen);
    place_widgets(dialog, frame);
    if (dialog->focus) {
        frame = rect_showing(frame, dialog->focus->rect, screen);
        place_widgets(dialog, frame);
    }
    return frame;
}

static void draw(struct layer *layer, const struct canvas *canvas)
{
    struct dialog *dialog = (struct dialog *)layer;
    const struct rect inside = rect_inset(layer->rect, 1, 1);
    struct error error_text = dialog->error_text;

    canvas_panel(canvas, layer->rect, dialog->title);
    if (dialog->ops->draw)
        dialog->ops->draw(dialog, canvas, dialog->body);
    text_abridge_path(error_text.text, text_width(error_text.text) - inside.w);
    canvas_line(canvas, rect_row(inside, inside.h - 2), ALIGN_CENTRE,
                canvas_ink(canvas, ROLE_PANEL_ALERT), error_text.text);
    for (int i = 0; i < dialog->count; i++)
        widget_draw(&dialog->widgets[i], canvas, &dialog->widgets[i] == dialog->focus);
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

        if (!to->disabled && in_button_row(to) == in_button_row(from) && gap >= 0 &&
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
    act(dialog, focus->kind == WIDGET_BUTTON ? focus->id : dialog->enter_id);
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

static bool navigate(struct dialog *dialog, uint32_t key)
{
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
        if (!dialog->widgets[i].disabled && rect_contains(dialog->widgets[i].rect, x, y))
            return &dialog->widgets[i];
    }
    return NULL;
}

static bool scroll_lists(struct dialog *dialog, const struct event *event)
{
    const struct widget *under = widget_at(dialog, event->x, event->y);

    for (int i = 0; i < dialog->count; i++) {
        struct widget *widget = &dialog->widgets[i];

        if (widget->kind != WIDGET_LIST)
            continue;
        if (event->type == EVENT_WHEEL && (widget == under || !under))
            scroller_move(&widget->list->scroller, WHEEL_STEP * event->dy);
        else if (scroller_handle(&widget->list->scroller, event))
            return true;
    }
    return event->type == EVENT_WHEEL;
}

/* The focus moves on release, since moving it can slide the dialog from under the pointer. */
static void handle_pointer(struct dialog *dialog, const struct event *event)
{
    struct widget *under = widget_at(dialog, event->x, event->y);

    if (scroll_lists(dialog, event))
        return;
    if (event->type == EVENT_PRESS) {
        dialog->pressed = event->button == EVENT_BUTTON_LEFT ? under : NULL;
    } else if (event->type == EVENT_RELEASE) {
        const bool clicked = under && under == dialog->pressed;

        dialog->pressed = NULL;
        if (clicked) {
            dialog_focus(dialog, under);
            const enum widget_result result = widget_click(under, event->x, event->y);
            if (result >= WIDGET_USED)
                act(dialog, result == WIDGET_USED ? under->id : dialog->enter_id);
        }
    }
}

static bool handle(struct layer *layer, const struct event *event)
{
    struct dialog *dialog = (struct dialog *)layer;

    if (event->type == EVENT_KEY || event->type == EVENT_PRESS)
        dialog->error_text.text[0] = '\0';
    if (event->type == EVENT_KEY || event->type == EVENT_PASTE)
        return handle_key(dialog, event);
    if (layer->shell->now >= dialog->mouse_from)
        handle_pointer(dialog, event);
    return true;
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
    static const struct layer_ops layer_ops = { layout, draw, handle, .closed = closed };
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
