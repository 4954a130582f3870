#include "ui/mines/dialogs/files.h"

#include "mines/format/formats.h"
#include "tui/widgets/file_dialog.h"

#define FOLDER "mines"

void mines_files_open(struct shell *shell, mines_file_user *load, void *owner)
{
    file_dialog_open(shell, (struct file_request){
                                .title = "Open a board or replay",
                                .button = "Open",
                                .advice = "Reads .sweep, .mine, MBF, RAWVF, AVF, EVF, MVF, RMV.",
                                .folder = FOLDER,
                                .use = load,
                                .owner = owner,
                            });
}

void mines_files_export(struct shell *shell, mines_file_user *save, void *owner)
{
    file_dialog_open(shell, (struct file_request){
                                .title = "Export",
                                .button = "Export",
                                .advice = "End the name in " FORMATS_WRITTEN ".",
                                .folder = FOLDER,
                                .extension = ".rawvf",
                                .use = save,
                                .owner = owner,
                            });
}
