#include "ui/gomoku/dialogs/files.h"

#include "gomoku/format/gomoku_text.h"
#include "tui/widgets/file_dialog.h"
#include "ui/gomoku/match.h"

#define FOLDER "gomoku"

static bool save(void *owner, const char *path, struct error *error)
{
    struct gomoku_screen *screen = owner;

    if (!gomoku_format_save(&screen->session, screen->screen.app->shell.now, path, error))
        return false;
    screen_notify(&screen->screen, "Saved as %s", path);
    return true;
}

static bool load(void *owner, const char *path, struct error *error)
{
    const struct gomoku_screen *screen = owner;
    const enum gomoku_rule usual = (enum gomoku_rule)screen->screen.app->settings->gomoku_rule;
    struct gomoku_session session;

    if (!gomoku_format_load_under(path, usual, &session, error))
        return false;
    match_adopt(owner, &session);
    return true;
}

void gomoku_files_save(struct gomoku_screen *screen)
{
    file_dialog_open(&screen->screen.app->shell,
                     (struct file_request){
                         .title = "Save game",
                         .button = "Save",
                         .advice = "Type a name or a path; end it in .psq for Piskvork.",
                         .folder = FOLDER,
                         .extension = GOMOKU_EXTENSION,
                         .use = save,
                         .owner = screen,
                     });
}

void gomoku_files_open(struct gomoku_screen *screen)
{
    file_dialog_open(&screen->screen.app->shell,
                     (struct file_request){
                         .title = "Open game",
                         .button = "Open",
                         .advice = "Pick a saved game or .psq file, or type its path.",
                         .folder = FOLDER,
                         .use = load,
                         .owner = screen,
                     });
}
