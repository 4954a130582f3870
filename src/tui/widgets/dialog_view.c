#include "tui/widgets/dialog_view.h"

#include <limits.h>

#include "base/text.h"

enum {
    MARGIN = 3,         /* the border and two columns beside the body */
    NARROW_SCREEN = 64, /* with fewer columns, the margin is one less */
    CHROME_ROWS = 5,    /* two borders, a blank row, the error and one row of buttons */
    VIEW_ROWS_MIN = 3,  /* the error's row is given to a view that would have fewer */
    SLIVER_WIDTH = 2,   /* a dialog covers strips this narrow, which would show cut words */
    ERROR_ROWS_MAX = 3,
    BUTTON_GAP = 2,
};

bool dialog_in_button_row(const struct widget *widget)
{
    return rect_empty(widget->place);
}

static int button_width(const struct widget *widget)
{
    return max_int(8, label_width(widget->label) + 4);
}

/* The width of the buttons from `*next` on that fit in one row of `room`. Moves `*next` on. */
static int measure_button_row(const struct dialog *dialog, int room, int *next)
{
    int width = 0;

    for (; *next < dialog->count; ++*next) {
        const struct widget *widget = &dialog->widgets[*next];

        if (!dialog_in_button_row(widget))
            continue;

        const int wider = width + (width ? BUTTON_GAP : 0) + button_width(widget);
        if (width && wider > room)
            break;
        width = wider;
    }
    return width;
}

static int count_button_rows(const struct dialog *dialog, int room)
{
    int rows = 0;

    for (int next = 0; next < dialog->count; rows++)
        measure_button_row(dialog, room, &next);
    return rows;
}

static void place_buttons(struct dialog *dialog, struct rect row)
{
    for (int i = 0, next = 0; i < dialog->count; row.y++) {
        struct rect button = rect_centred(row, measure_button_row(dialog, row.w, &next), 1);

        for (; i < next; i++) {
            if (!dialog_in_button_row(&dialog->widgets[i]))
                continue;
            button.w = button_width(&dialog->widgets[i]);
            widget_place(&dialog->widgets[i], button);
            button.x += button.w + BUTTON_GAP;
        }
    }
}

/* Moves the body and its widgets to where the scrollers have them. */
static void place_body(struct dialog *dialog)
{
    const struct rect view = dialog->view;
    struct rect *body = &dialog->body;

    body->x = view.x + max_int(0, view.w - body->w) / 2 - dialog->across.first;
    body->y = view.y - dialog->down.first;
    for (int i = 0; i < dialog->count; i++) {
        struct widget *widget = &dialog->widgets[i];
        struct rect rect = rect_moved(widget->place, body->x, body->y);

        if (!dialog->ops->fit)
            rect.w = min_int(rect.w, body->w - widget->place.x);
        if (!dialog_in_button_row(widget))
            widget_place(widget, rect);
    }
}

/* Scrolls to the focus, and to the rows beside it, where its heading may be. */
static void reveal_focus(struct dialog *dialog)
{
    const struct rect spot =
        rect_moved(widget_focus_rect(dialog->focus), -dialog->body.x, -dialog->body.y);

    scroller_reveal(&dialog->down, spot.y + spot.h);
    scroller_reveal(&dialog->down, spot.y - 1);
    scroller_reveal(&dialog->down, spot.y);
    scroller_reveal(&dialog->across, spot.x + spot.w - 1);
    scroller_reveal(&dialog->across, spot.x);
    place_body(dialog);
}

/* A body that is short of room takes the blank row above it, and then the error's row. */
static void place_view(struct dialog *dialog, struct rect frame)
{
    const struct rect body = dialog->body;
    struct rect view = rect_inset(frame, 1, 1);

    view.h = dialog->buttons_top - view.y;
    dialog->help_rows = min_int(dialog->help_rows, max_int(0, view.h - VIEW_ROWS_MIN));
    view.h -= max_int(0, dialog->help_rows - 1);
    if (view.h > min_int(body.h, VIEW_ROWS_MIN))
        view.h--;
    if (view.h > body.h) {
        view.y++;
        view.h--;
    }
    dialog->view = view;
    scroller_fit(&dialog->down, body.h, view.h, (struct rect){ view.x + view.w, view.y, 1, view.h },
                 false);
    scroller_fit(&dialog->across, body.w, view.w,
                 (struct rect){ view.x, frame.y + frame.h - 1, view.w, 1 }, true);
    place_body(dialog);
    if (dialog->focus && !dialog_in_button_row(dialog->focus) && !dialog->scrolled_away)
        reveal_focus(dialog);
}

/* Where the frame hides the least of `spared`: the centre, or else one of its sides. */
static struct rect place_beside(struct rect centred, struct rect spared, struct rect screen)
{
    const struct rect keep = rect_inset(spared, -2, -1);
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

static bool fits_border(const char *note, int view_width)
{
    return text_width(note) + 2 <= view_width;
}

/* The rows that the longest explanation needs, or 0 if the bottom border holds every one. */
static int count_help_rows(const struct dialog *dialog, int view_width)
{
    int rows = 0;

    for (int i = 0; i < dialog->count; i++) {
        const char *help = dialog->widgets[i].help;

        if (help && (!fits_border(help, view_width) || dialog->body.w > view_width))
            rows = max_int(rows, paragraph_rows(help, max_int(1, view_width)));
    }
    return rows;
}

struct rect dialog_view_layout(struct layer *layer, struct rect screen)
{
    struct dialog *dialog = (struct dialog *)layer;
    struct rect *body = &dialog->body;
    const int margin = MARGIN - (screen.w < NARROW_SCREEN);
    const int room = screen.w - 2 * margin;

    if (!rect_equal(screen, dialog->screen))
        dialog->scrolled_away = false;
    dialog->screen = screen;
    if (dialog->ops->fit)
        dialog->ops->fit(dialog, room, screen.h - CHROME_ROWS);
    body->w =
        dialog->ops->fit ? dialog->width : min_int(dialog->width, max_int(room, DIALOG_NARROW));
    body->h = dialog->height;

    const int buttons_width = measure_button_row(dialog, INT_MAX, &(int){ 0 });
    const int needed = max_int(body->w + 2 * margin, buttons_width + 2);
    /* A dialog as tall as the screen keeps its strips, for a click outside it. */
    const bool widened = screen.w - needed <= 2 * SLIVER_WIDTH && body->h + CHROME_ROWS < screen.h;
    const int width = widened ? screen.w : min_int(needed, screen.w);
    const int button_rows = count_button_rows(dialog, width - 2);

    dialog->help_rows = count_help_rows(dialog, width - 2);

    const int chrome_rows = CHROME_ROWS - 1 + button_rows + max_int(0, dialog->help_rows - 1);
    struct rect frame = rect_centred(screen, width, min_int(body->h + chrome_rows, screen.h));

    if (dialog->spared)
        frame = place_beside(frame, *dialog->spared, screen);
    dialog->buttons_top = frame.y + frame.h - 1 - button_rows;
    place_buttons(dialog, (struct rect){ frame.x + 1, dialog->buttons_top, frame.w - 2, 1 });
    place_view(dialog, frame);
    return frame;
}

/* In a narrow dialog the error wraps, upwards over the body. */
static void draw_error(const struct dialog *dialog, const struct canvas *canvas)
{
    const int width = dialog->view.w;
    const int rows_max = width < NARROW_SCREEN ? ERROR_ROWS_MAX : 1;
    struct error error = dialog->error_text;

    if (!error.text[0] || width <= 0)
        return;
    text_abridge_path(error.text, text_width(error.text) - width);

    const int rows = min_int(paragraph_rows(error.text, width), rows_max);
    const struct rect rect = { dialog->view.x, dialog->buttons_top - rows, width, rows };
    canvas_fill(canvas, rect, canvas_ink(canvas, ROLE_PANEL), " ");
    canvas_paragraph(canvas, rect, ALIGN_CENTRE, canvas_ink(canvas, ROLE_PANEL_ALERT), error.text);
}

/* An explanation takes the place of the note, unless the explanations have rows of their own. */
static void draw_note(const struct dialog *dialog, const struct canvas *canvas)
{
    const struct rect border = rect_row(dialog->layer.rect, dialog->layer.rect.h - 1);
    const struct widget *subject =
        dialog->pointed && dialog->pointed->help ? dialog->pointed : dialog->focus;
    const char *help = subject ? subject->help : NULL;
    const char *note = help && !dialog->help_rows ? help : dialog->note;
    const struct ink ink = canvas_ink(canvas, ROLE_PANEL_QUIET);

    if (help && dialog->help_rows && !dialog->error_text.text[0])
        canvas_paragraph(canvas,
                         (struct rect){ dialog->view.x, dialog->buttons_top - dialog->help_rows,
                                        dialog->view.w, dialog->help_rows },
                         ALIGN_CENTRE, ink, help);
    if (note && fits_border(note, dialog->view.w) && rect_empty(dialog->across.bar))
        canvas_printf(canvas, rect_centred(border, text_width(note) + 2, 1).x, border.y, ink,
                      " %s ", note);
}

void dialog_view_draw(struct layer *layer, const struct canvas *canvas)
{
    struct dialog *dialog = (struct dialog *)layer;
    const struct canvas view = canvas_within(canvas, dialog->view);

    canvas_panel(canvas, layer->rect, dialog->title);
    scroller_draw(&dialog->down, canvas);
    scroller_draw(&dialog->across, canvas);
    if (dialog->ops->draw)
        dialog->ops->draw(dialog, &view, dialog->body);
    for (int i = 0; i < dialog->count; i++) {
        const struct widget *widget = &dialog->widgets[i];

        widget_draw(widget, dialog_in_button_row(widget) ? canvas : &view, widget == dialog->focus);
    }
    draw_note(dialog, canvas);
    draw_error(dialog, canvas);
}
