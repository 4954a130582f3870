/* The part of each game's help that lists its keys. */
#ifndef UI_DIALOGS_HELP_H
#define UI_DIALOGS_HELP_H

#include "ui/screen.h"

/* Appends a line of pager text for each of the screen's actions that has a key now. */
void help_write_keys(const struct screen *screen, struct buffer *text);

#endif
