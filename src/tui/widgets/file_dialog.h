/* The dialog that asks for a file to open or to save. */
#ifndef TUI_WIDGETS_FILE_DIALOG_H
#define TUI_WIDGETS_FILE_DIALOG_H

#include "tui/shell.h"

struct file_request {
    const char *title, *button;
    const char *advice;    /* a line under the list, such as the accepted file types */
    const char *folder;    /* where to start, under the user's data folder */
    const char *extension; /* of the name that is suggested for saving; NULL when opening */
    const char *path;      /* suggested at first, in place of a new name; or NULL */
    /* After a failure the reason is shown, and the dialog stays. */
    bool (*use)(void *owner, const char *path, struct error *error);
    void *owner;
};

/* Saving asks before it replaces a file. */
void file_dialog_open(struct shell *shell, struct file_request request);

#endif
