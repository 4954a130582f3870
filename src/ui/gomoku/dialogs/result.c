#include "ui/gomoku/dialogs/result.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/text.h"
#include "tui/widgets/dialog.h"
#include "ui/app.h"

enum {
    CONTROLS = 3,
    CARD_WIDTH_MIN = 18,
    CARD_WIDTH = 35,
    ROOMY_ROWS = 24, /* in a room of this height the rows of a card stand apart */
    PADDING = 2,
    BAR_ROWS = 2,
    BAR_FIELD_WIDTH = 26,
};

/* A dialog is centred and as wide as its row of buttons, so this panel is a layer of its own. */
struct result {
    struct layer layer;
    struct screen *screen;
    struct result_request request;
    struct buffer text;
    struct editor name;
    struct widget controls[CONTROLS];
    int focus;
    struct widget *pressed;
    int64_t mouse_from; /* a click before this time was meant for the board */
    bool settled;
    bool in_bar;
    struct rect words; /* the place of the text, in a card */
};

/* A card at the foot of `room`, with its controls one below another. Empty if it does not fit. */
static struct rect place_card(struct result *self, struct rect room)
{
    struct rect card = { room.x, room.y, min_int(room.w, CARD_WIDTH), 0 };
    const int width = card.w - 2 * PADDING, pitch = room.h >= ROOMY_ROWS ? 2 : 1;

    if (card.w < CARD_WIDTH_MIN)
        return card;

    const int text_rows = paragraph_rows(self->text.data, width);
    /* A field has the colour of a button, so a blank row always follows it. */
    const int gap = pitch == 1 && self->controls[0].kind == WIDGET_FIELD;

    card.h = 2 * pitch + text_rows + 2 + pitch * (CONTROLS - 1);
    card.y = room.y + room.h - card.h;
    self->words = (struct rect){ card.x + PADDING, card.y + pitch, width, text_rows };
    for (int i = 0; i < CONTROLS; i++)
        widget_place(&self->controls[i],
                     rect_row(self->words, text_rows + 1 + pitch * i - (i ? 0 : gap)));
    return card.h <= room.h ? card : (struct rect){ 0 };
}

/* A row of words over a row of controls. */
static struct rect place_bar(struct result *self, struct rect window)
{
    const struct rect bar = { 0, window.h - BAR_ROWS, window.w, BAR_ROWS };
    int widths[CONTROLS], total = -1;

    for (int i = CONTROLS - 1; i >= 0; i--) {
        widths[i] = self->controls[i].kind == WIDGET_FIELD
                        ? clamp_int(bar.w - total - 3, 1, BAR_FIELD_WIDTH)
                        : label_width(self->controls[i].label) + 2 * PADDING;
        total += widths[i] + 1;
    }
    for (int i = 0, x = max_int(0, (bar.w - total) / 2); i < CONTROLS; x += widths[i++] + 1)
        widget_place(&self->controls[i], (struct rect){ x, bar.y + 1, widths[i], 1 });
    return bar;
}

static struct rect layout(struct layer *layer, struct rect window)
{
    struct result *self = (struct result *)layer;
    const struct rect card = place_card(self, *self->request.room);

    self->in_bar = rect_empty(card);
    return self->in_bar ? place_bar(self, window) : card;
}

static void draw(struct layer *layer, const struct canvas *canvas)
{
    const struct result *self = (const struct result *)layer;
    const struct ink ink = canvas_ink(canvas, ROLE_PANEL);

    if (self->in_bar) {
        struct buffer line = { 0 };

        buffer_printf(&line, "%s%s%s", self->request.title,
                      C_("between a title and a sentence", ". "), self->text.data);
        for (char *at = line.data; (at = strchr(at, '\n'));)
            *at = ' ';
        canvas_fill(canvas, layer->rect, ink, " ");
        /* The bar hides the status line, so it passes on a notice, such as of a failed save. */
        if (self->screen->notice.text[0])
            canvas_line(canvas, layer->rect, ALIGN_CENTRE, canvas_ink(canvas, ROLE_PANEL_ALERT),
                        self->screen->notice.text);
        else
            canvas_line(canvas, layer->rect, ALIGN_CENTRE, ink, line.data);
        buffer_free(&line);
    } else {
        canvas_panel(canvas, layer->rect, _("Result"));
        canvas_paragraph(canvas, self->words, ALIGN_CENTRE, ink, self->text.data);
    }
    for (int i = 0; i < CONTROLS; i++)
        widget_draw(&self->controls[i], canvas, i == self->focus);
}

static void choose(struct result *self, const struct widget *control)
{
    self->settled = true;
    shell_remove(&self->layer);
    self->request.chosen(self->request.owner, (enum result_choice)control->id, self->name.text);
}

static bool handle_key(struct result *self, const struct event *event)
{
    struct widget *focus = &self->controls[self->focus];
    const enum widget_result used = widget_key(focus, event);
    const uint32_t key = event->type == EVENT_KEY && used == WIDGET_IGNORED ? event->key : K_NONE;

    if (key == K_ENTER || (used == WIDGET_USED && focus->kind == WIDGET_BUTTON))
        choose(self, focus);
    else if (key == K_TAB || key == K_DOWN || key == K_RIGHT)
        self->focus = (self->focus + 1) % CONTROLS;
    else if (key == K_BACKTAB || key == K_UP || key == K_LEFT)
        self->focus = (self->focus + CONTROLS - 1) % CONTROLS;
    else if (key == K_ESCAPE)
        shell_remove(&self->layer);
    else if (key != K_NONE)
        return screen_key_through(self->screen, &self->layer, key);
    return event->type == EVENT_KEY || used != WIDGET_IGNORED;
}

/* A button acts when the left button goes down and up on it. */
static void handle_mouse(struct result *self, const struct event *event)
{
    struct widget *under = NULL;

    for (int i = 0; i < CONTROLS; i++)
        if (rect_contains(self->controls[i].rect, event->x, event->y))
            under = &self->controls[i];
    if (event->type == EVENT_PRESS) {
        self->pressed = event->button == EVENT_BUTTON_LEFT ? under : NULL;
        self->focus = self->pressed ? (int)(under - self->controls) : self->focus;
    } else if (event->type == EVENT_RELEASE) {
        if (under && under == self->pressed &&
            widget_click(under, event->x, event->y) == WIDGET_USED && under->kind == WIDGET_BUTTON)
            choose(self, under);
        self->pressed = NULL;
    }
}

static bool handle(struct layer *layer, const struct event *event)
{
    struct result *self = (struct result *)layer;

    if (event->type == EVENT_KEY || event->type == EVENT_PASTE)
        return handle_key(self, event);
    if (screen_now(self->screen) >= self->mouse_from)
        handle_mouse(self, event);
    return true;
}

static void closed(struct layer *layer)
{
    struct result *self = (struct result *)layer;

    if (!self->settled)
        self->request.chosen(self->request.owner, RESULT_CLOSE, self->name.text);
    buffer_free(&self->text);
    free(self);
}

static struct widget button(const char *label, enum result_choice choice)
{
    return (struct widget){ .kind = WIDGET_BUTTON, .id = (int)choice, .label = label };
}

void result_open(struct screen *screen, struct result_request request)
{
    static const struct layer_ops ops = {
        .layout = layout, .draw = draw, .handle = handle, .closed = closed
    };
    struct result *self = memory_alloc(1, sizeof *self);

    self->layer.ops = &ops;
    self->screen = screen;
    self->request = request;
    self->mouse_from = screen_now(screen) + DIALOG_UNASKED_MS;
    buffer_add_text(&self->text, request.text);
    if (request.name) {
        self->name.limit = PLAYER_NAME_MAX;
        editor_set(&self->name, request.name);
        self->controls[0] = (struct widget){ .kind = WIDGET_FIELD,
                                             .id = RESULT_KEEP_NAME,
                                             .label = _("Name"),
                                             .indent = text_width(_("Name")) + 1,
                                             .editor = &self->name };
        self->controls[1] = button(_("OK"), RESULT_KEEP_NAME);
        self->controls[2] = button(_("Cancel"), RESULT_WITHDRAW);
    } else {
        self->controls[0] = button(_("Next game"), RESULT_NEXT_GAME);
        self->controls[1] = button(_("Review"), RESULT_REVIEW);
        self->controls[2] = button(_("Close"), RESULT_CLOSE);
    }
    shell_push(&screen->app->shell, &self->layer);
}
