/* Save and Open. */
#ifndef UI_GOMOKU_DIALOGS_FILES_H
#define UI_GOMOKU_DIALOGS_FILES_H

#include "ui/gomoku/play_screen.h"

void gomoku_files_save(struct gomoku_screen *screen);
void gomoku_files_open(struct gomoku_screen *screen);

#endif
