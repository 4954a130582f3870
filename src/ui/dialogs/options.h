/* What every Options dialog shares: a column of controls made from the settings table. */
#ifndef UI_DIALOGS_OPTIONS_H
#define UI_DIALOGS_OPTIONS_H

#include "tui/widgets/dialog.h"
#include "ui/app.h"

enum { OPTIONS_MAX = 20, OPTIONS_WIDTH = 34 };

/* The first member of a game's Options dialog. */
struct options {
    struct dialog dialog;
    struct app *app;
    const struct setting *rows[OPTIONS_MAX];
    int values[OPTIONS_MAX];
    int count;
};

/* Adds a row for each of `names`, up to a NULL, from (x, y) in the body. "" leaves a gap. */
void options_add(struct options *options, const char *const *names, int x, int y);

/* options_add() for the settings that both games share, which take OPTIONS_SHARED_ROWS rows. */
enum { OPTIONS_SHARED_ROWS = 6 };
void options_add_shared(struct options *options, int x, int y);

/* Applies and saves the settings that the player changed. */
void options_commit(const struct options *options);

#endif
