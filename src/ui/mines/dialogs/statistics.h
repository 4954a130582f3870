/* The Statistics dialog: each category's figures, top ten, past games and charts. */
#ifndef UI_MINES_DIALOGS_STATISTICS_H
#define UI_MINES_DIALOGS_STATISTICS_H

#include "base/message.h"
#include "tui/shell.h"
#include "ui/mines/recorder.h"

struct statistics_request {
    struct recorder *recorder;
    enum mines_level level; /* to show first */
    bool no_guess;          /* show that level's no-guess boards */
    bool mark_win;          /* mark the last win; a game key or a click outside closes the dialog */
    bool plain;             /* on the plain screen, the dialog may take every row */
    /* The status line's message. It is repeated in the dialog, which may hide that line. */
    const struct message *notice;
    /* Shows the replay in a file. */
    bool (*watch)(void *owner, const char *path, struct error *error);
    void *owner;
};

void statistics_open(struct shell *shell, struct statistics_request request);

#endif
