/* Minesweeper's Options dialog. */
#ifndef UI_MINES_DIALOGS_OPTIONS_H
#define UI_MINES_DIALOGS_OPTIONS_H

#include "ui/app.h"

struct mines_options_request {
    enum mines_level level; /* in play */
    struct mines_size size; /* in play */
    bool custom;            /* open with Custom selected, and the focus on its first field */
    /* Called after OK if the level or the custom size has changed. */
    void (*level_chosen)(void *owner, enum mines_level level);
    /* Called after OK otherwise. */
    void (*settings_changed)(void *owner, const struct settings *before);
    void *owner;
};

void mines_options_open(struct app *app, struct mines_options_request request);

#endif
