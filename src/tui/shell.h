/*
 * The stack of layers, and the cycle of input, ticks and frames that serves it. The bottom layer is
 * a game's screen; menus and dialogs lie over it. The top layer gets the input, and all of them are
 * drawn and given the time, so that no dialog stops a clock or hides a resize.
 */
#ifndef TUI_SHELL_H
#define TUI_SHELL_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "tui/draw/canvas.h"
#include "tui/input/event.h"

enum { SHELL_PASTE_MAX = 1 << 20 }; /* bytes */

struct layer;

/* `layout`, `draw` and `handle` are required; the others may be NULL. */
struct layer_ops {
    /* Works out where everything goes, before each event and each frame; returns the extent. */
    struct rect (*layout)(struct layer *layer, struct rect screen);
    void (*draw)(struct layer *layer, const struct canvas *canvas);
    /* Returns whether the event meant anything here. */
    bool (*handle)(struct layer *layer, const struct event *event);
    /* Does what is due, before each frame, and returns when next to be called, or NEVER. */
    int64_t (*tick)(struct layer *layer);
    /* The pointer has moved with no button down; returns whether that changed anything. */
    bool (*hover)(struct layer *layer, const struct event *event);
    /* Whether input must wait its turn, since an earlier event is still being carried out. */
    bool (*busy)(const struct layer *layer);
    /* Another layer has the input now: buttons that are held will not be seen to go up. */
    void (*covered)(struct layer *layer);
    /* The layer has left the stack, and nothing refers to it any more. */
    void (*closed)(struct layer *layer);
};

/* The first member of whatever it shows. Set `ops` and leave the rest zero. */
struct layer {
    const struct layer_ops *ops;
    struct shell *shell;
    struct rect rect;
    struct surface *surface;
    struct layer *below;
};

/* What the shell asks of the application. */
struct shell_hooks {
    /*
     * A key that the top layer had no use for. Returns whether the application knows it, and then
     * leaves in *key another key to offer the layer, or K_NONE.
     */
    bool (*spare_key)(struct shell *shell, uint32_t *key);
    /* The program is about to be suspended, or to lend the terminal. */
    void (*suspending)(struct shell *shell);
    /* Does work that belongs to no layer, before each frame; returns when next to be called. */
    int64_t (*tick)(struct shell *shell);
    /* A whole paste that no layer had a use for; NULL if it was longer than SHELL_PASTE_MAX. */
    void (*pasted)(struct shell *shell, const char *text);
};

struct shell {
    const struct shell_hooks *hooks;
    struct display display;
    int terminal_colours;
    struct buffer text; /* what curses wrote for the frame being sent */
    int64_t now;        /* read once at each wake-up */
    int64_t last_input; /* when the player last did anything */
    bool quit;
    bool repaint; /* send the whole screen again */

    struct buffer paste; /* as much of a paste as has come, and was not used */
    struct layer *top;
    struct layer *closing; /* off the stack, but perhaps still running */
    bool laid_out;         /* nothing has changed since the last layout */
    int64_t last_frame;
    bool pressed_above_game; /* the last press went to a menu or dialog */

    struct {
        int x, y;
        int64_t until; /* a press here before then would be the second of a double click */
        bool pressed;  /* it has come, and its button is still down */
    } double_click;
};

bool shell_open(struct shell *shell, const struct shell_hooks *hooks, struct error *error);

/* Runs until `quit` is set or the terminal goes away, then closes every layer. */
void shell_run(struct shell *shell);

/*
 * Restores the terminal, and only then writes `exit_messages` to stderr. If a signal asked the
 * program to end, ends it by that signal.
 */
void shell_close(struct shell *shell, const char *exit_messages);

/* Leaves the terminal as it was found, for another program's prompts, until shell_reclaim(). */
void shell_lend(struct shell *shell);
void shell_reclaim(struct shell *shell);

/*
 * For a click that uncovers something: should it be the first of a double click, the second is
 * dropped. The shell itself does this for a click that closes a layer.
 */
void shell_ignore_double_click(struct shell *shell, const struct event *click);

/* A layer that is on the stack already moves to the top. */
void shell_push(struct shell *shell, struct layer *layer);

/* Takes a layer off the stack, wherever it is. Its `closed` runs once the event is over. */
void shell_remove(struct layer *layer);

/* Closes every layer and starts the stack again with `layer`. */
void shell_restart(struct shell *shell, struct layer *layer);

#endif
