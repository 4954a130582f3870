/* Minesweeper's Open and Export dialogs. */
#ifndef UI_MINES_DIALOGS_FILES_H
#define UI_MINES_DIALOGS_FILES_H

#include "tui/shell.h"

/* Reads or writes the chosen file. After a failure the dialog shows the error, and stays. */
typedef bool mines_file_user(void *owner, const char *path, struct error *error);

void mines_files_open(struct shell *shell, mines_file_user *load, void *owner);
void mines_files_export(struct shell *shell, mines_file_user *save, void *owner);

#endif
