/* The dialog that asks for a file to open or to save. */
#ifndef UI_CHOOSER_H
#define UI_CHOOSER_H

#include "tui/shell.h"

struct chooser {
    const char *title, *button;
    const char *advice;    /* a line under the list, such as the kinds of file that will do */
    const char *folder;    /* where to start, under the user's data folder */
    const char *extension; /* of the name that is suggested for saving; NULL when opening */
    /* After a failure the reason is shown, and the dialog stays. */
    bool (*use)(void *owner, const char *path, struct error *error);
    void *owner;
};

/* Saving asks before it replaces a file. */
void chooser_open(struct shell *shell, struct chooser chooser);

#endif
