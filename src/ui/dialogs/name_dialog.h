/* The dialog that asks for the name of a player whose win has entered a top ten. */
#ifndef UI_DIALOGS_NAME_DIALOG_H
#define UI_DIALOGS_NAME_DIALOG_H

#include "ui/app.h"

struct name_request {
    const char *result; /* what was achieved; copied */
    int place;          /* from 0, to choose the praise */
    /*
     * Stores the result. `show` is true after OK; Esc and the end of the program store it
     * quietly, under the last name used.
     */
    void (*keep)(void *owner, const char *name, bool show);
    void (*discard)(void *owner); /* after Cancel */
    void *owner;
    const struct rect *spared; /* see struct dialog */
};

void name_dialog_open(struct app *app, struct name_request request);

#endif
