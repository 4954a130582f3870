#include "ui/mines/dialogs/files.h"

#include "base/language.h"
#include "tui/widgets/file_dialog.h"

#define FOLDER "mines"

void mines_files_open(struct shell *shell, mines_file_user *load, void *owner)
{
    file_dialog_open(shell, (struct file_request){
                                .title = _("Open a board or replay"),
                                .button = _("Open"),
                                .advice = _("Reads .sweep, .mine, MBF, RAWVF, AVF, EVF, MVF, RMV."),
                                .folder = FOLDER,
                                .use = load,
                                .owner = owner,
                            });
}

void mines_files_export(struct shell *shell, mines_file_user *save, void *owner)
{
    file_dialog_open(shell, (struct file_request){
                                .title = _("Export"),
                                .button = _("Export"),
                                .advice = _("End the name in .sweep, .rawvf, .evf, .mbf or .mine."),
                                .folder = FOLDER,
                                .extension = ".rawvf",
                                .use = save,
                                .owner = owner,
                            });
}
