/* The controls of a dialog: how each kind looks, and what keys and clicks do to its value. */
#ifndef TUI_WIDGETS_WIDGET_H
#define TUI_WIDGETS_WIDGET_H

#include "tui/widgets/editor.h"
#include "tui/widgets/scroller.h"
#include "tui/widgets/text_area.h"

enum widget_kind {
    WIDGET_BUTTON,
    WIDGET_CHECK,
    WIDGET_RADIO,
    WIDGET_CHOICE,
    WIDGET_FIELD,
    WIDGET_TEXT_AREA,
    WIDGET_TABS,
    WIDGET_LIST,
    WIDGET_CAPTION /* the title of a figure or column, which takes the focus to be explained */
};

enum { WIDGET_BOX_WIDTH = 4 }; /* what a check box or radio button adds to its label */

/* Rows that scroll. With `selected` at LIST_NO_SELECTION, the keys only scroll them. */
enum { LIST_NO_SELECTION = -1 };
struct list {
    int count, selected;
    void (*draw_row)(void *owner, const struct canvas *canvas, struct rect rect, struct ink ink,
                     int index);
    void *owner;
    struct scroller scroller;
    int clicked; /* the row last clicked, from 1 */
};

struct widget {
    enum widget_kind kind;
    int id;            /* what the dialog is told when this is used */
    struct rect place; /* within the dialog's body; a button with none joins the bottom row */
    const char *label;
    const char *help; /* one line, shown while it has the focus or the pointer; or NULL */
    bool disabled;
    bool hidden; /* set by widget_show() */

    int *value; /* check: 0 or 1; radio: the chosen option; choice: an index */
    int option; /* radio */
    const char *const
        *choices; /* choice and tabs: N_() text; a choice with none shows its number */
    int least, choice_count;
    int indent;             /* choice and field: the columns kept for the label */
    struct editor *editor;  /* field */
    struct text_area *area; /* text area */
    struct list *list;      /* list */
    enum align align;       /* caption */

    struct rect rect; /* on the screen */
};

enum widget_result {
    WIDGET_IGNORED,
    WIDGET_HANDLED, /* with nothing to tell the dialog */
    WIDGET_USED,    /* pressed, or changed in value */
    WIDGET_ENTERED, /* as if by Enter */
};

/* A widget that is not shown is disabled too. It still needs a place. */
void widget_show(struct widget *widget, bool shown);

/* A choice or a tab's title, translated. */
const char *widget_choice(const struct widget *widget, int index);

void widget_place(struct widget *widget, struct rect rect);

/* The part of a widget that must be in view while it has the focus. */
struct rect widget_focus_rect(const struct widget *widget);

void widget_draw(const struct widget *widget, const struct canvas *canvas, bool focused);

/* Handles a key or paste for the widget that has the focus. */
enum widget_result widget_key(struct widget *widget, const struct event *event);

/* Handles a press and release. A second click on the same row of a list is WIDGET_ENTERED. */
enum widget_result widget_click(struct widget *widget, int x, int y);

#endif
