/*
 * The buttons for a choice in Swap2. They stand on the status line, so that the position stays in
 * sight and the menus and the chat keep working. A notice hides them until the next key or click.
 */
#ifndef UI_GOMOKU_BOARD_CHOOSER_H
#define UI_GOMOKU_BOARD_CHOOSER_H

#include "gomoku/opening.h"
#include "ui/screen.h"

/* Set `screen` and `chosen`, and leave the rest zero. */
struct chooser {
    struct screen *screen;
    void (*chosen)(struct screen *screen, enum gomoku_choice choice);
    int count;          /* of the buttons; 0 while there is no choice to make */
    int focus, pressed; /* `pressed` counts from 1 */
    int64_t enter_from; /* before this time Enter was meant for the board */
};

/* Call at each tick, with STAGE_PLAY unless it is this terminal's turn. */
void chooser_follow(struct chooser *chooser, enum gomoku_stage stage);

/* Takes a button's letter, or a click on it. Returns whether the event was for the buttons. */
bool chooser_handle(struct chooser *chooser, const struct event *event);

/* Takes the actions that move the focus and press a button. Returns whether this was one. */
bool chooser_act(struct chooser *chooser, enum action action);

void chooser_draw(const struct chooser *chooser, const struct canvas *canvas);

#endif
