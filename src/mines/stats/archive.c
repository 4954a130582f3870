#include "mines/stats/archive.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "store/file/file.h"
#include "store/file/path.h"
#include "store/file/replace.h"
#include "store/shelf.h"

#define RECENT_NAME SHELF_STAMP "-" SHELF_SIX_DIGITS ".sweep"

static char *path_of(enum archive_shelf shelf, const struct history_game *game, struct error *error)
{
    const struct shelf_stamp stamp = shelf_stamp(game->date);
    struct buffer name = { 0 };

    if (shelf == SHELF_RECENT)
        buffer_printf(&name, "replays/recent/%s-%06d.sweep", stamp.text, game->tag);
    else
        buffer_printf(&name, "replays/top-ten/%s%s-%s-%" PRId64 ".sweep",
                      game->no_guess ? "no-guess-" : "",
                      mines_level_names[mines_level_of(game->size)], stamp.text, game->ms);

    char *path = path_user(PATH_DATA, name.data, error);
    buffer_free(&name);
    return path;
}

bool archive_store(enum archive_shelf shelf, const struct history_game *game,
                   const struct buffer *replay, struct error *error)
{
    char *path = path_of(shelf, game, error);
    const bool done = path && replace_file(path, replay, error);

    if (done && shelf == SHELF_RECENT)
        shelf_prune(path, RECENT_NAME, ARCHIVE_RECENT_MAX);
    free(path);
    return done;
}

void archive_remove(enum archive_shelf shelf, const struct history_game *game)
{
    char *path = path_of(shelf, game, NULL);

    if (path)
        unlink(path);
    free(path);
}

char *archive_find(enum archive_shelf shelf, const struct history_game *game)
{
    char *path = path_of(shelf, game, NULL);

    if (path && !file_missing(path))
        return path;
    free(path);
    return NULL;
}
