/* The two simplest dialogs: something to read, and something to agree to. */
#ifndef TUI_WIDGETS_QUESTION_H
#define TUI_WIDGETS_QUESTION_H

#include "tui/widgets/dialog.h"

/* `text` is copied; the other strings must outlive the dialog. */
void question_tell(struct shell *shell, const char *title, const char *text);

/*
 * Calls `agreed` if the player presses `yes`. The focus starts on `no`, which Esc also means. A
 * question that interrupts play goes on to dialog_mark_unasked().
 */
struct dialog *question_ask(struct shell *shell, const char *title, const char *text,
                            const char *yes, const char *no, void (*agreed)(void *owner),
                            void *owner);

#endif
