/*
 * A titled panel of widgets, with one focus, worked by keys or the mouse. It never outgrows the
 * terminal: a body that is too large scrolls between the title and the buttons, with scroll bars in
 * the border.
 */
#ifndef TUI_WIDGETS_DIALOG_H
#define TUI_WIDGETS_DIALOG_H

#include <stddef.h>

#include "tui/shell.h"
#include "tui/widgets/widget.h"

enum { DIALOG_WIDGETS_MAX = 64, DIALOG_UNASKED_MS = 500 };

/* The room for a body in a terminal of 40 columns. */
enum { DIALOG_NARROW = 36 };

/* A dialog numbers its own widgets from DIALOG_OWN. */
enum { DIALOG_QUIET, DIALOG_OK, DIALOG_CANCEL, DIALOG_TAB, DIALOG_OWN };

struct dialog;

/* Each callback may be NULL. */
struct dialog_ops {
    /* A widget was used. Enter sends `enter_id`. After DIALOG_CANCEL, or Esc, the dialog closes. */
    void (*act)(struct dialog *dialog, int id);
    /* Draws what is not a widget. */
    void (*draw)(struct dialog *dialog, const struct canvas *canvas, struct rect body);
    /*
     * Adjusts the body's size and the widgets' places to the room that a body can have, which may
     * be negative. Without it, a body and its widgets are narrowed as far as DIALOG_NARROW.
     */
    void (*fit)(struct dialog *dialog, int width, int height);

    /* Gets each key before the widgets do; returns whether it handled the key. */
    bool (*key)(struct dialog *dialog, uint32_t key);
    /* Called however the dialog closes, even at the end of the program. */
    void (*closed)(struct dialog *dialog);
};

/* Acts on a key that `panel` has no use for, and returns whether it did. It may close the panel. */
typedef bool dialog_game_key(void *owner, struct layer *panel, uint32_t key);

/* The first member of each particular dialog. */
struct dialog {
    struct layer layer;
    const struct dialog_ops *ops;
    const char *title;
    int width, height;         /* of the body, without the row of buttons */
    int enter_id;              /* DIALOG_OK unless changed */
    const struct rect *spared; /* a part of the screen to leave in view, or NULL */
    struct error error_text;   /* shown above the buttons until the next key or click */
    const char *note;          /* shown in the bottom border, unless a widget's help is */
    bool transient;            /* a click outside closes it */

    struct widget widgets[DIALOG_WIDGETS_MAX];
    int count;
    struct widget *focus, *pressed;
    const struct widget *pointed; /* under the pointer, if that has moved since the last key */
    struct rect body; /* on the screen, with the parts that are scrolled out of `view` */
    struct rect view;
    struct rect screen; /* as at the last layout, to notice a resize */
    struct scroller down, across;
    bool scrolled_away; /* the player has scrolled, so the view does not follow the focus for now */
    int buttons_top;    /* the screen row of the first buttons */
    int help_rows;      /* above the buttons, for explanations too wide for the border */

    int64_t mouse_from; /* the mouse is ignored before this time */
    dialog_game_key *game_key;
    void *game_key_owner;
};

/* Opens a zeroed dialog of `size` bytes, which is freed when it closes. */
void *dialog_open(struct shell *shell, size_t size, const struct dialog_ops *ops, const char *title,
                  int width, int height);
void dialog_close(struct dialog *dialog);

/*
 * Marks a dialog that the player did not ask for, and whose clicks and keys may still be meant for
 * the game: it ignores the mouse for DIALOG_UNASKED_MS, and offers `game_key`, unless that is NULL,
 * the keys that it has no use for.
 */
void dialog_mark_unasked(struct dialog *dialog, dialog_game_key *game_key, void *owner);

/* The first widget added has the focus. */
struct widget *dialog_add(struct dialog *dialog, struct widget widget);
struct widget *dialog_button(struct dialog *dialog, const char *label, int id);

/* A row of tabs across the body. They send DIALOG_TAB. */
struct widget *dialog_add_tabs(struct dialog *dialog, const char *const *titles, int count,
                               int *value, int row);

void dialog_focus(struct dialog *dialog, struct widget *widget);

#endif
