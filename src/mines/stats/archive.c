#include "mines/stats/archive.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "store/file/file.h"
#include "store/file/folder.h"
#include "store/file/path.h"
#include "store/file/replace.h"

#define SIX_DIGITS "[0-9][0-9][0-9][0-9][0-9][0-9]"
#define RECENT_NAME "[0-9][0-9]" SIX_DIGITS "-" SIX_DIGITS "-" SIX_DIGITS ".sweep"

/* Dates are in UTC, so that names sort by age and do not change with the time zone. */
static char *path_of(enum archive_shelf shelf, const struct history_game *game, struct error *error)
{
    const time_t date = (time_t)game->date;
    struct buffer name = { 0 };
    struct tm utc;
    char stamp[32] = "";

    if (gmtime_r(&date, &utc))
        strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", &utc);
    if (shelf == SHELF_RECENT)
        buffer_printf(&name, "replays/recent/%s-%06d.sweep", stamp, game->tag);
    else
        buffer_printf(&name, "replays/top-ten/%s%s-%s-%" PRId64 ".sweep",
                      game->no_guess ? "no-guess-" : "",
                      mines_level_names[mines_level_of(game->size)], stamp, game->ms);

    char *path = path_user(PATH_DATA, name.data, error);
    buffer_free(&name);
    return path;
}

/* Keeps files that the player has renamed, and `newest` even if the clock was set back. */
static void delete_oldest(const char *newest)
{
    const char *newest_name = strrchr(newest, '/') + 1;
    const int folder_length = (int)(newest_name - newest);
    struct buffer path = { 0 };
    int kept = 1;

    buffer_printf(&path, "%.*s", folder_length, newest);

    struct folder folder = folder_read(path.data);
    for (int i = folder.count - 1; i >= 0; i--) {
        const char *name = folder.names[i];

        if (fnmatch(RECENT_NAME, name, 0) != 0 || strcmp(name, newest_name) == 0 ||
            ++kept <= ARCHIVE_RECENT_MAX)
            continue;
        buffer_clear(&path);
        buffer_printf(&path, "%.*s%s", folder_length, newest, name);
        unlink(path.data);
    }
    folder_free(&folder);
    buffer_free(&path);
}

bool archive_store(enum archive_shelf shelf, const struct history_game *game,
                   const struct buffer *replay, struct error *error)
{
    char *path = path_of(shelf, game, error);
    const bool done = path && replace_file(path, replay, error);

    if (done && shelf == SHELF_RECENT)
        delete_oldest(path);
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
