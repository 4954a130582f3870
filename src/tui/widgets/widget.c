#include "tui/widgets/widget.h"

#include <stdio.h>

#include "base/language.h"
#include "base/text.h"
#include "tui/input/key.h"

enum { TAB_ARROWS = 2 }; /* the columns that a tab needs besides its title */

void widget_show(struct widget *widget, bool shown)
{
    widget->hidden = widget->disabled = !shown;
}

const char *widget_choice(const struct widget *widget, int index)
{
    return language_text(widget->choices[index]);
}

void widget_place(struct widget *widget, struct rect rect)
{
    const bool resized = rect.h != widget->rect.h;
    struct list *list = widget->list;

    widget->rect = rect;
    if (widget->kind != WIDGET_LIST)
        return;
    scroller_fit(&list->scroller, list->count, rect.h,
                 (struct rect){ rect.x + rect.w - 1, rect.y, 1, rect.h }, false);
    if (resized && list->selected != LIST_NO_SELECTION)
        scroller_reveal(&list->scroller, list->selected);
}

struct rect widget_focus_rect(const struct widget *widget)
{
    const struct list *list = widget->list;

    if (widget->kind != WIDGET_LIST || list->selected == LIST_NO_SELECTION)
        return widget->rect;
    return rect_row(widget->rect,
                    scroller_nearest(&list->scroller, list->selected) - list->scroller.first);
}

/* The part of a choice or field that is not its label. */
static struct rect control_rect(const struct widget *widget)
{
    const struct rect rect = widget->rect;

    return (struct rect){ rect.x + widget->indent, rect.y, rect.w - widget->indent, 1 };
}

static struct ink label_ink(const struct widget *widget, const struct canvas *canvas, bool lit)
{
    if (widget->disabled)
        return ink_styled(canvas_ink(canvas, ROLE_PANEL_QUIET), STYLE_DIM);
    return canvas_ink(canvas, lit ? ROLE_SELECTED : ROLE_PANEL);
}

/* Among filled buttons, the focus has a pointer as well as a colour. */
static void draw_button(const struct widget *widget, const struct canvas *canvas, enum role role)
{
    canvas_button(canvas, widget->rect, role, widget->label);
    if (role == ROLE_SELECTED && canvas_shows_buttons(canvas))
        canvas_text(canvas, widget->rect.x, widget->rect.y, canvas_ink(canvas, role),
                    canvas_glyph(canvas, "›", ">"));
}

/* Like a disabled button, a disabled box has no brackets. */
static void draw_toggle(const struct widget *widget, const struct canvas *canvas, bool focused)
{
    const bool radio = widget->kind == WIDGET_RADIO;
    const bool on = radio ? *widget->value == widget->option : *widget->value;
    const bool plain = focused || widget->disabled;
    const struct ink ink = label_ink(widget, canvas, focused);
    const struct rect rect = widget->rect;

    canvas_fill(canvas, rect, ink, " ");
    canvas_text(canvas, rect.x, rect.y, plain ? ink : canvas_ink(canvas, ROLE_PANEL_QUIET),
                widget->disabled ? " - "
                : radio          ? "( )"
                                 : "[ ]");
    if (on)
        canvas_text(canvas, rect.x + 1, rect.y, plain ? ink : canvas_ink(canvas, ROLE_PANEL_ACCENT),
                    radio ? canvas_glyph(canvas, "•", "*") : canvas_glyph(canvas, "✓", "x"));
    canvas_label(canvas, rect.x + WIDGET_BOX_WIDTH, rect.y, ink, widget->label);
}

static void draw_choice(const struct widget *widget, const struct canvas *canvas, bool focused)
{
    const struct rect rect = control_rect(widget);
    const struct ink ink = label_ink(widget, canvas, focused);
    const struct ink arrows = focused ? ink : canvas_ink(canvas, ROLE_PANEL_QUIET);
    char number[16];

    snprintf(number, sizeof number, "%d", *widget->value);
    canvas_fill(canvas, widget->rect, ink, " ");
    canvas_label(canvas, widget->rect.x, rect.y, ink, widget->label);
    canvas_text(canvas, rect.x, rect.y, arrows, canvas_glyph(canvas, "◂", "<"));
    canvas_line(canvas, rect_inset(rect, 1, 0), ALIGN_CENTRE,
                focused ? ink : canvas_ink(canvas, ROLE_PANEL_ACCENT),
                widget->choices ? widget_choice(widget, *widget->value) : number);
    canvas_text(canvas, rect.x + rect.w - 1, rect.y, arrows, canvas_glyph(canvas, "▸", ">"));
}

/* For the chosen tab or row of a widget that does not have the focus. */
static struct ink resting_ink(const struct canvas *canvas)
{
    struct ink ink = ink_styled(canvas_ink(canvas, ROLE_BUTTON), STYLE_BOLD);

    return canvas_shows_buttons(canvas) ? ink : ink_styled(ink, STYLE_UNDERLINE);
}

static int tab_width(const struct widget *widget, int index)
{
    return text_width(widget_choice(widget, index)) + TAB_ARROWS;
}

/* The columns left over by the titles. If that is negative, only the chosen tab is shown. */
static int tabs_spare(const struct widget *widget)
{
    int spare = widget->rect.w + 1;

    for (int i = 0; i < widget->choice_count; i++)
        spare -= tab_width(widget, i) + 1;
    return spare;
}

/* Tabs are of one width if every title fits in it, and otherwise share out the spare columns. */
static struct rect tab_rect(const struct widget *widget, int index)
{
    const int pitch = (widget->rect.w + 1) / widget->choice_count;
    const int spare = tabs_spare(widget);
    struct rect rect = { widget->rect.x - 1, widget->rect.y, 0, 1 };
    bool even = true;

    if (spare < 0)
        return widget->rect;
    for (int i = 0; i < widget->choice_count; i++)
        even &= tab_width(widget, i) < pitch;
    for (int i = 0; i <= index; i++) {
        rect.x += rect.w + 1;
        rect.w = even ? pitch - 1 : tab_width(widget, i) + (spare + i) / widget->choice_count;
    }
    return rect;
}

static void draw_tabs(const struct widget *widget, const struct canvas *canvas, bool focused)
{
    const bool alone = tabs_spare(widget) < 0;

    for (int i = 0; i < widget->choice_count; i++) {
        const struct rect rect = tab_rect(widget, i);
        const bool chosen = i == *widget->value;
        const struct ink ink = !chosen   ? canvas_ink(canvas, ROLE_PANEL_QUIET)
                               : focused ? canvas_ink(canvas, ROLE_SELECTED)
                                         : resting_ink(canvas);

        if (alone && !chosen)
            continue;
        canvas_fill(canvas, rect, ink, " ");
        canvas_line(canvas, rect_inset(rect, 1, 0), ALIGN_CENTRE, ink, widget_choice(widget, i));
        if (chosen && (focused || alone)) {
            canvas_text(canvas, rect.x, rect.y, ink, canvas_glyph(canvas, "◂", "<"));
            canvas_text(canvas, rect.x + rect.w - 1, rect.y, ink, canvas_glyph(canvas, "▸", ">"));
        }
    }
}

static void draw_list(const struct widget *widget, const struct canvas *canvas, bool focused)
{
    const struct list *list = widget->list;
    struct rect rows = widget->rect;

    rows.w -= list->scroller.bar.w;
    const struct canvas inside = canvas_within(canvas, rows);
    for (int row = 0; row < rows.h && list->scroller.first + row < list->count; row++) {
        const int index = list->scroller.first + row;
        const bool selected = index == list->selected;
        const struct ink ink = !selected ? canvas_ink(canvas, ROLE_PANEL)
                               : focused ? canvas_ink(canvas, ROLE_SELECTED)
                                         : resting_ink(canvas);

        canvas_fill(&inside, rect_row(rows, row), ink, " ");
        list->draw_row(list->owner, &inside, rect_row(rows, row), ink, index);
    }
    scroller_draw(&list->scroller, canvas);
}

void widget_draw(const struct widget *widget, const struct canvas *canvas, bool focused)
{
    const enum role idle = widget->kind == WIDGET_FIELD ? ROLE_FIELD : ROLE_BUTTON;
    const enum role role = widget->disabled ? ROLE_PANEL_QUIET : idle;
    int row = 0;

    if (widget->hidden)
        return;
    switch (widget->kind) {
    case WIDGET_CAPTION:
        canvas_line(canvas, widget->rect, widget->align,
                    canvas_ink(canvas, focused ? ROLE_SELECTED : ROLE_PANEL_QUIET), widget->label);
        break;
    case WIDGET_BUTTON:
        draw_button(widget, canvas, focused ? ROLE_SELECTED : role);
        break;
    case WIDGET_CHECK:
    case WIDGET_RADIO:
        draw_toggle(widget, canvas, focused);
        break;
    case WIDGET_CHOICE:
        draw_choice(widget, canvas, focused);
        break;
    case WIDGET_TABS:
        draw_tabs(widget, canvas, focused);
        return;
    case WIDGET_FIELD:
        canvas_label(canvas, widget->rect.x, widget->rect.y, label_ink(widget, canvas, false),
                     widget->label);
        editor_draw(widget->editor, canvas, control_rect(widget), role, focused);
        return;
    case WIDGET_TEXT_AREA:
        text_area_draw(widget->area, canvas, widget->rect, focused);
        return;
    case WIDGET_LIST:
        draw_list(widget, canvas, focused);
        row = max_int(0, widget->list->selected - widget->list->scroller.first);
        break;
    }
    /* Screen readers follow the terminal's cursor. */
    if (focused && !canvas->display.unicode)
        canvas_caret(canvas, widget->rect.x + 1, widget->rect.y + row);
}

static enum widget_result cycle(struct widget *widget, int by)
{
    const int index = *widget->value - widget->least + by + widget->choice_count;

    *widget->value = widget->least + index % widget->choice_count;
    return WIDGET_USED;
}

static enum widget_result use(struct widget *widget)
{
    if (widget->choice_count)
        return cycle(widget, 1);
    if (widget->kind == WIDGET_CHECK)
        *widget->value = !*widget->value;
    else if (widget->kind == WIDGET_RADIO)
        *widget->value = widget->option;
    return WIDGET_USED;
}

static int list_step(const struct list *list, uint32_t key)
{
    const int page = max_int(1, list->scroller.visible - 1);

    switch (key) {
    case K_UP:
    case K_DOWN:
        return key == K_UP ? -1 : 1;
    case K_PAGE_UP:
    case K_PAGE_DOWN:
        return key == K_PAGE_UP ? -page : page;
    case K_HOME:
    case K_END:
        return key == K_HOME ? -list->count : list->count;
    default:
        return 0;
    }
}

static enum widget_result list_key(struct list *list, uint32_t key)
{
    const int step = list_step(list, key);

    if (step == 0)
        return WIDGET_IGNORED;
    if (list->selected == LIST_NO_SELECTION) {
        scroller_move(&list->scroller, step);
        return WIDGET_HANDLED;
    }
    list->selected = clamp_int(list->selected + step, 0, list->count - 1);
    scroller_reveal(&list->scroller, list->selected);
    return WIDGET_USED;
}

enum widget_result widget_key(struct widget *widget, const struct event *event)
{
    const uint32_t key = event->key;

    if (widget->kind == WIDGET_FIELD)
        return editor_handle(widget->editor, event) ? WIDGET_HANDLED : WIDGET_IGNORED;
    if (widget->kind == WIDGET_TEXT_AREA)
        return text_area_handle(widget->area, widget->rect, event) ? WIDGET_HANDLED
                                                                   : WIDGET_IGNORED;
    if (event->type == EVENT_PASTE)
        return WIDGET_IGNORED;
    if (widget->kind == WIDGET_LIST)
        return list_key(widget->list, key);
    if (widget->choice_count && (key == K_LEFT || key == K_RIGHT))
        return cycle(widget, key == K_LEFT ? -1 : 1);
    return key == ' ' ? use(widget) : WIDGET_IGNORED;
}

enum widget_result widget_click(struct widget *widget, int x, int y)
{
    const struct rect control = control_rect(widget);

    if (widget->kind == WIDGET_FIELD) {
        if (x >= control.x)
            editor_point(widget->editor, control.w, x - control.x);
        return WIDGET_HANDLED;
    }
    if (widget->kind == WIDGET_TEXT_AREA) {
        text_area_point(widget->area, widget->rect, x, y);
        return WIDGET_HANDLED;
    }
    if (widget->kind == WIDGET_LIST) {
        const int index = widget->list->scroller.first + y - widget->rect.y;

        if (widget->list->selected == LIST_NO_SELECTION || index >= widget->list->count)
            return WIDGET_HANDLED;
        const bool again = widget->list->clicked == index + 1;
        widget->list->selected = index;
        widget->list->clicked = index + 1;
        return again ? WIDGET_ENTERED : WIDGET_USED;
    }
    if (widget->kind == WIDGET_TABS) {
        if (tabs_spare(widget) < 0)
            return cycle(widget, x < widget->rect.x + widget->rect.w / 4 ? -1 : 1);
        for (int i = 0; i < widget->choice_count && x >= tab_rect(widget, i).x; i++)
            *widget->value = i;
        return WIDGET_USED;
    }
    if (widget->kind == WIDGET_CHOICE && x >= control.x && x < control.x + 2)
        return cycle(widget, -1);
    return use(widget);
}
