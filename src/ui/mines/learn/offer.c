#include <stdlib.h>

#include "base/language.h"
#include "store/file/folder.h"
#include "store/file/path.h"
#include "ui/mines/learn/learn.h"
#include "ui/mines/play_screen.h"

static bool has_files(enum path_base base)
{
    char *path = path_user(base, "", NULL);
    struct folder folder = path ? folder_read(path) : (struct folder){ 0 };
    const bool any = folder.count > 0;

    folder_free(&folder);
    free(path);
    return any;
}

/*
 * The offer takes the status line. With a seed, a file or the daily board, that line says why the
 * game is unranked or where to start, and must stay.
 */
void learn_offer(struct screen *play)
{
    const struct app *app = play->app;
    const struct mines_start *start = &app->start->mines;

    if (start->seeded || start->board || start->daily || app->start->replay ||
        app->settings->file || app->learning.loaded || play->notice.text[0] ||
        mines_session_started(mines_screen_session(play)) ||
        keymap_first_key(&app->settings->keymap, ACTION_LEARN) == K_NONE ||
        has_files(PATH_CONFIG) || has_files(PATH_DATA))
        return;
    screen_notify(play, _("New to Minesweeper? Press %s, or choose Coach > Learn, for a tutorial."),
                  screen_key(play, ACTION_LEARN).text);
}
