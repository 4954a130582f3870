/*
 * The dialog that follows a win that has entered a top ten. The win must be stored already, under
 * the name in the settings: the dialog only renames or withdraws it.
 */
#ifndef UI_DIALOGS_NAME_DIALOG_H
#define UI_DIALOGS_NAME_DIALOG_H

#include "ui/app.h"

struct name_request {
    const char *result; /* what was achieved; copied */
    int place;          /* from 0, to choose the praise */
    /*
     * The win stays, and is to bear `name`. `show` is true after OK. When the dialog closes in any
     * other way but Cancel, it is false and the name is the one that the win has.
     */
    void (*rename)(void *owner, const char *name, bool show);
    void (*withdraw)(void *owner); /* after Cancel */
    void *owner;
    const struct rect *spared; /* see struct dialog */
};

void name_dialog_open(struct app *app, struct name_request request);

#endif
