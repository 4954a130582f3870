/* The About panel. */
#ifndef UI_DIALOGS_ABOUT_H
#define UI_DIALOGS_ABOUT_H

#include "tui/shell.h"

void about_open(struct shell *shell);

#endif
