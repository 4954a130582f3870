#include "tui/shell.h"

#include <stdio.h>

#include "base/console.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "tui/draw/kitty.h"
#include "tui/input/fallback.h"
#include "tui/input/key.h"
#include "tui/term/output.h"
#include "tui/term/signals.h"
#include "tui/term/terminal.h"
#include "tui/term/tty_modes.h"

enum {
    FLOOD_FRAME_MS = 50, /* between frames, while input comes in bulk */
    DOUBLE_CLICK_MS = 350,
};

bool shell_open(struct shell *shell, const struct shell_hooks *hooks, struct error *error)
{
    if (!terminal_open(error))
        return false;
    *shell = (struct shell){ .hooks = hooks, .terminal_colours = surface_start(), .now = now_ms() };
    shell->last_input = shell->now;
    return true;
}

void shell_close(struct shell *shell, const char *exit_messages)
{
    buffer_free(&shell->text);
    buffer_free(&shell->paste);
    *shell = (struct shell){ 0 };
    sprites_free();
    terminal_close();
    console_write(stderr, exit_messages);
    signals_finish();
}

static void cover(struct layer *layer)
{
    if (layer && layer->ops->covered)
        layer->ops->covered(layer);
}

/* Unlinks `layer` from a chain; false if it was not there. */
static bool unlink_layer(struct layer **chain, const struct layer *layer)
{
    while (*chain && *chain != layer)
        chain = &(*chain)->below;
    if (!*chain)
        return false;
    *chain = layer->below;
    return true;
}

void shell_push(struct shell *shell, struct layer *layer)
{
    cover(shell->top);
    unlink_layer(&shell->top, layer);
    unlink_layer(&shell->closing, layer);
    layer->shell = shell;
    layer->below = shell->top;
    shell->top = layer;
}

void shell_remove(struct layer *layer)
{
    struct shell *shell = layer->shell;

    if (!unlink_layer(&shell->top, layer))
        return;
    cover(layer);
    surface_place(&layer->surface, (struct rect){ 0 });

    /* Layers close in the order of their removal, so a menu closes before its screen is freed. */
    struct layer **last = &shell->closing;
    while (*last)
        last = &(*last)->below;
    layer->below = NULL;
    *last = layer;
}

static void remove_all(struct shell *shell)
{
    while (shell->top)
        shell_remove(shell->top);
}

void shell_restart(struct shell *shell, struct layer *layer)
{
    remove_all(shell);
    shell_push(shell, layer);
}

static void finish_closing(struct shell *shell)
{
    while (shell->closing) {
        struct layer *layer = shell->closing;

        shell->closing = layer->below;
        if (layer->ops->closed)
            layer->ops->closed(layer);
    }
}

/* Bottom first, since a layer may place itself by those under it. */
static void lay_out(struct layer *layer)
{
    if (layer->below)
        lay_out(layer->below);
    layer->rect = layer->ops->layout(layer, surface_screen());
}

static bool is_button_event(const struct event *event)
{
    return event->type == EVENT_PRESS || event->type == EVENT_DRAG || event->type == EVENT_RELEASE;
}

static bool is_stacked(const struct shell *shell, const struct layer *layer)
{
    const struct layer *stacked = shell->top;

    while (stacked && stacked != layer)
        stacked = stacked->below;
    return stacked != NULL;
}

/* A press that closed a menu or dialog must not end as a click on the board under it. */
static bool belongs_to_closed_layer(struct shell *shell, const struct event *event)
{
    const bool above_game = shell->top->below != NULL;
    const bool stray = shell->pressed_above_game && !above_game;

    if (event->type == EVENT_PRESS)
        shell->pressed_above_game = above_game;
    return stray && (event->type == EVENT_DRAG || event->type == EVENT_RELEASE);
}

void shell_ignore_double_click(struct shell *shell, const struct event *click)
{
    shell->double_click.x = click->x;
    shell->double_click.y = click->y;
    shell->double_click.until = shell->now + DOUBLE_CLICK_MS;
}

static bool belongs_to_double_click(struct shell *shell, const struct event *event)
{
    if (event->type == EVENT_PRESS) {
        shell->double_click.pressed =
            event->button == EVENT_BUTTON_LEFT && shell->now < shell->double_click.until &&
            event->x == shell->double_click.x && event->y == shell->double_click.y;
    }
    if (event->type == EVENT_PRESS || event->type == EVENT_KEY)
        shell->double_click.until = 0;

    const bool second = shell->double_click.pressed;
    shell->double_click.pressed &= event->type != EVENT_RELEASE;
    return second && is_button_event(event);
}

/* Offers the key as typed, then each fallback, until the layer or the application knows one. */
static bool offer_key(struct shell *shell, struct layer *layer, uint32_t typed)
{
    for (uint32_t key = typed; key != K_NONE; key = fallback_key(key)) {
        struct event event = { .type = EVENT_KEY, .key = key };

        if (layer->ops->handle(layer, &event))
            return true;
        if (shell->hooks->spare_key(shell, &event.key))
            return event.key == K_NONE || layer->ops->handle(layer, &event);
    }
    return false;
}

static void gather_paste(struct shell *shell, const struct event *event)
{
    char bytes[TEXT_CHAR_MAX];

    if (shell->paste.length > SHELL_PASTE_MAX)
        return;
    if (event->after_gap)
        buffer_add_char(&shell->paste, '\n');
    buffer_add(&shell->paste, bytes, (size_t)text_encode(event->key, bytes));
}

static void end_paste(struct shell *shell)
{
    if (shell->paste.length == 0)
        return;
    shell->hooks->pasted(shell, shell->paste.length > SHELL_PASTE_MAX ? NULL : shell->paste.data);
    buffer_free(&shell->paste);
    shell->laid_out = false;
    finish_closing(shell);
}

static void dispatch(struct shell *shell, struct event event)
{
    if (event.type != EVENT_PASTE)
        end_paste(shell);

    struct layer *layer = shell->top;

    shell->last_input = shell->now;
    if (belongs_to_double_click(shell, &event) || belongs_to_closed_layer(shell, &event) ||
        (event.type == EVENT_HOVER && !layer->ops->hover))
        return;
    if (!shell->laid_out && event.type != EVENT_PASTE)
        lay_out(layer);

    const bool used = event.type == EVENT_KEY     ? offer_key(shell, layer, event.key)
                      : event.type == EVENT_HOVER ? layer->ops->hover(layer, &event)
                                                  : layer->ops->handle(layer, &event);
    if (!used && event.type == EVENT_PASTE)
        gather_paste(shell, &event);
    if (is_button_event(&event) && !is_stacked(shell, layer) &&
        rect_contains(layer->rect, event.x, event.y))
        shell_ignore_double_click(shell, &event);
    shell->laid_out =
        !used && shell->top == layer && (shell->laid_out || event.type != EVENT_PASTE);
    finish_closing(shell);
}

static int64_t tick(struct layer *layer)
{
    const int64_t below = layer->below ? tick(layer->below) : NEVER;
    const int64_t own = layer->ops->tick ? layer->ops->tick(layer) : NEVER;

    return sooner(own, below);
}

static void draw(const struct shell *shell, struct layer *layer, struct caret *caret)
{
    if (layer->below)
        draw(shell, layer->below, NULL);

    const struct rect rect = surface_place(&layer->surface, layer->rect);
    const struct canvas canvas = { layer->surface, rect, shell->display, caret };
    layer->ops->draw(layer, &canvas);
}

struct flush {
    struct caret caret;
    bool repaint;
};

static void flush(void *context)
{
    const struct flush *request = context;

    surface_flush(request->caret, request->repaint);
}

/* Every frame is drawn whole; curses sends only what differs from the last. */
static void show_frame(struct shell *shell)
{
    const struct rect screen = surface_screen();
    struct flush request = { .repaint = sprites_begin(&shell->display, screen) || shell->repaint };

    lay_out(shell->top);
    draw(shell, shell->top, &request.caret);
    sprites_expose();
    buffer_clear(&shell->text);
    output_capture(flush, &request, screen.w * screen.h, &shell->text);
    if (shell->display.graphics)
        tty_modes_set_cleanup(shell->display.graphics == GRAPHICS_KITTY
                                  ? SPRITES_ABORT KITTY_DELETE_ALL
                                  : SPRITES_ABORT);
    terminal_send(sprites_frame(&shell->text));
    shell->repaint = false;
    shell->last_frame = shell->now;
}

static bool listening(const struct shell *shell)
{
    return !shell->top->ops->busy || !shell->top->ops->busy(shell->top);
}

void shell_lend(struct shell *shell)
{
    shell->hooks->suspending(shell);
    terminal_lend();
}

void shell_reclaim(struct shell *shell)
{
    terminal_reclaim();
    shell->now = now_ms();
    shell->repaint = true;
}

static void wait_and_react(struct shell *shell, int64_t deadline)
{
    const struct terminal_news news = terminal_wait(deadline, listening(shell));
    struct event event;

    shell->now = now_ms();
    shell->laid_out = false;
    while (!shell->quit && listening(shell) && terminal_next_event(&event))
        dispatch(shell, event);
    if (!terminal_pasting())
        end_paste(shell);
    shell->quit |= news.quit;
    if (news.suspend && !shell->quit) {
        cover(shell->top);
        shell->hooks->suspending(shell);
        terminal_suspend();
        shell->now = now_ms();
    }
    shell->repaint |= news.resized || news.resumed || news.suspend;
}

void shell_run(struct shell *shell)
{
    while (!shell->quit) {
        const int64_t layers_due = tick(shell->top);
        const int64_t application_due = shell->hooks->tick(shell);

        const int64_t busy_until = terminal_busy_until();
        const int64_t frame_due =
            busy_until || !terminal_flooded() ? busy_until : shell->last_frame + FLOOD_FRAME_MS;
        int64_t deadline = sooner(layers_due, application_due);

        /* A line that is behind wakes the loop when it has caught up, and gets the newest frame. */
        finish_closing(shell);
        if (frame_due > shell->now)
            deadline = sooner(deadline, frame_due);
        else
            show_frame(shell);
        wait_and_react(shell, deadline);
    }
    remove_all(shell);
    finish_closing(shell);
}
