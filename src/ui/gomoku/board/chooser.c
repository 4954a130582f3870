#include "ui/gomoku/board/chooser.h"

#include "base/language.h"
#include "tui/widgets/dialog.h"

enum { CHOICES = CHOICE_TWO_MORE + 1, PADDING = 2, GAP = 1 };

static const char *const long_labels[CHOICES] = { N_("Take &Black"), N_("Take &White"),
                                                  N_("Place &two more") };
static const char *const short_labels[CHOICES] = { N_("&Black"), N_("&White"), N_("&Two more") };

static int button_width(const char *const *labels, int index)
{
    return label_width(_(labels[index])) + (labels == long_labels ? 2 * PADDING : PADDING);
}

/* The columns that the first `count` buttons take, with a gap after each. */
static int row_width(const char *const *labels, int count)
{
    int width = 0;

    for (int i = 0; i < count; i++)
        width += button_width(labels, i) + GAP;
    return width;
}

static const char *const *labels_of(const struct chooser *chooser)
{
    return row_width(long_labels, chooser->count) <= chooser->screen->layer.rect.w ? long_labels
                                                                                   : short_labels;
}

static struct rect button_rect(const struct chooser *chooser, int index)
{
    const struct screen *screen = chooser->screen;
    const char *const *labels = labels_of(chooser);
    const int left = max_int(0, screen->layer.rect.w - row_width(labels, chooser->count) + GAP) / 2;

    return (struct rect){ left + row_width(labels, index), screen->status_top,
                          button_width(labels, index), 1 };
}

static bool is_shown(const struct chooser *chooser)
{
    return chooser->count > 0 && !chooser->screen->notice.text[0] &&
           chooser->screen->status.length == 0;
}

void chooser_follow(struct chooser *chooser, enum gomoku_stage stage)
{
    const int count = stage == STAGE_FIRST_CHOICE    ? CHOICES
                      : stage == STAGE_SECOND_CHOICE ? CHOICES - 1
                                                     : 0;

    if (count == chooser->count)
        return;
    chooser->count = count;
    chooser->focus = chooser->pressed = 0;
    chooser->enter_from = screen_now(chooser->screen) + DIALOG_UNASKED_MS;
}

static void choose(struct chooser *chooser, int index)
{
    chooser->count = 0;
    chooser->chosen(chooser->screen, (enum gomoku_choice)index);
}

static bool handle_mouse(struct chooser *chooser, const struct event *event)
{
    const int pressed = chooser->pressed;
    int under = 0;

    for (int i = 0; i < chooser->count; i++)
        if (rect_contains(button_rect(chooser, i), event->x, event->y))
            under = i + 1;
    if (event->type == EVENT_PRESS) {
        chooser->pressed = event->button == EVENT_BUTTON_LEFT ? under : 0;
        chooser->focus = chooser->pressed ? under - 1 : chooser->focus;
        return chooser->pressed > 0;
    }
    if (event->type == EVENT_RELEASE) {
        chooser->pressed = 0;
        if (pressed > 0 && pressed == under)
            choose(chooser, under - 1);
    }
    return pressed > 0;
}

bool chooser_handle(struct chooser *chooser, const struct event *event)
{
    if (chooser->count == 0 || event->type == EVENT_PASTE)
        return false;
    if (event->type == EVENT_KEY) {
        for (int i = 0; i < CHOICES && i < chooser->count; i++) {
            if (label_has_letter(long_labels[i], event->key)) {
                choose(chooser, i);
                return true;
            }
        }
        return false;
    }
    if (is_shown(chooser))
        return handle_mouse(chooser, event);
    if (event->type == EVENT_PRESS)
        screen_clear_notice(chooser->screen);
    return false;
}

bool chooser_act(struct chooser *chooser, enum action action)
{
    const int count = chooser->count;

    if (count == 0 || (action != ACTION_LEFT && action != ACTION_RIGHT && action != ACTION_OPEN))
        return false;
    if (!is_shown(chooser))
        screen_clear_notice(chooser->screen);
    else if (action != ACTION_OPEN)
        chooser->focus = (chooser->focus + (action == ACTION_RIGHT ? 1 : count - 1)) % count;
    else if (screen_now(chooser->screen) >= chooser->enter_from)
        choose(chooser, chooser->focus);
    if (action != ACTION_OPEN)
        chooser->enter_from = 0;
    return true;
}

void chooser_draw(const struct chooser *chooser, const struct canvas *canvas)
{
    for (int i = 0; i < chooser->count && is_shown(chooser); i++)
        canvas_button(canvas, button_rect(chooser, i),
                      i == chooser->focus ? ROLE_SELECTED : ROLE_BUTTON, _(labels_of(chooser)[i]));
}
