/*
 * What every Options dialog shares: groups of controls made from the settings table, which flow
 * into as many columns as suit the terminal.
 */
#ifndef UI_DIALOGS_OPTIONS_H
#define UI_DIALOGS_OPTIONS_H

#include "tui/widgets/dialog.h"
#include "ui/app.h"

enum { OPTIONS_MAX = 48, OPTIONS_GROUPS_MAX = 8, OPTIONS_TEXTS_MAX = 2 };

/* A heading and the rows under it, which stay together in one column. */
struct options_group {
    const char *heading;
    int width, rows;   /* the least room that it needs under the heading */
    int first, count;  /* its settings, as indices of the options' arrays */
    struct rect place; /* within the body, under the heading; set by options_fit() */
};

/* The first member of a game's Options dialog. */
struct options {
    struct dialog dialog;
    struct app *app;
    const struct setting *rows[OPTIONS_MAX];
    struct widget *widgets[OPTIONS_MAX];
    int values[OPTIONS_MAX];
    int count;
    struct editor texts[OPTIONS_TEXTS_MAX];
    int text_count;
    int control_width; /* of the widest choice, with its arrows */
    struct options_group groups[OPTIONS_GROUPS_MAX];
    int group_count;
};

/* Adds a group with a row for each setting in `names`, which ends at NULL. */
void options_add_group(struct options *options, const char *heading, const char *const *names);

/* Adds the groups that both games have, with a game's own rows for each, or NULL. */
void options_add_shared_groups(struct options *options, const char *const *own_look,
                               const char *const *own_mouse);

/* Adds an empty group, in whose `place` the caller puts widgets of its own. */
struct options_group *options_reserve(struct options *options, const char *heading, int width,
                                      int rows);

/* The dialog's `fit`: places the groups and their settings. */
void options_fit(struct dialog *dialog, int width, int height);

/* The dialog's `draw`: draws the headings. */
void options_draw(struct dialog *dialog, const struct canvas *canvas, struct rect body);

/* Whether every text is a valid value. If not, the dialog says why and goes to that field. */
bool options_check(struct options *options);

/* Applies and saves the settings that the player changed. */
void options_commit(const struct options *options);

#endif
