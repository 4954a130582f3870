#include "ui/mines/dialogs/files.h"

#include <time.h>

#include "mines/format/formats.h"
#include "tui/widgets/file_dialog.h"
#include "ui/mines/play.h"
#include "ui/mines/replay_screen.h"

#define FOLDER "mines"

static bool load(void *owner, const char *path, struct error *error)
{
    struct app *app = owner;
    struct mines_replay replay = { 0 };

    if (!formats_load(path, &replay, error))
        return false;
    if (replay.bare) {
        play_load((struct mines_screen *)app_pop_for_new_game(app), &replay.session.start);
        mines_replay_free(&replay);
    } else {
        replay_screen_open(app, &replay);
    }
    return true;
}

void mines_files_open(struct app *app)
{
    file_dialog_open(&app->shell, (struct file_request){
                                      .title = "Open a board or replay",
                                      .button = "Open",
                                      .advice = "Reads .sweep, .rawvf, .avf, .evf, .mbf and .mine.",
                                      .folder = FOLDER,
                                      .use = load,
                                      .owner = app,
                                  });
}

static bool save(struct screen *screen, const struct mines_replay *replay, const char *path,
                 struct error *error)
{
    if (!formats_save(replay, path, error))
        return false;
    screen_notify(screen, "Saved as %s", path);
    return true;
}

/* The file shows where the mines are, so a game in play cannot rank after it. */
static bool save_game(void *owner, const char *path, struct error *error)
{
    struct mines_screen *self = owner;
    const struct app *app = self->screen.app;
    const struct mines_replay replay =
        mines_replay_of(&self->session, app->shell.now, app->settings->name, time(NULL));

    if (!save(&self->screen, &replay, path, error))
        return false;
    if (!mines_game_over(&self->session.game))
        mines_session_exclude(&self->session, UNRANKED_HELPED);
    return true;
}

static bool save_replay(void *owner, const char *path, struct error *error)
{
    return save(owner, replay_screen_replay(owner), path, error);
}

void mines_files_export(struct screen *screen)
{
    file_dialog_open(
        &screen->app->shell,
        (struct file_request){
            .title = "Export",
            .button = "Export",
            .advice = "End the name in " FORMATS_WRITTEN ".",
            .folder = FOLDER,
            .extension = ".rawvf",
            .use = screen == screen->app->games[GAME_MINES].pushed ? save_replay : save_game,
            .owner = screen,
        });
}
