/*
 * A file is named DATE-TIME-MICROSECONDS-KEY.gomoku. The key is a hash of the starting position,
 * each move with its time, and the result; the times tell apart two games of the same moves. The
 * hash is built a move at a time, so a game also knows the keys that it had while unfinished, and
 * finds its earlier state by the names alone.
 */
#include "gomoku/format/archive.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/rng.h"
#include "gomoku/format/gomoku_text.h"
#include "store/file/file.h"
#include "store/file/lock.h"
#include "store/file/path.h"
#include "store/file/replace.h"
#include "store/shelf.h"

#define FOUR_HEX "[0-9a-f][0-9a-f][0-9a-f][0-9a-f]"
#define GAME_NAME                                                                                  \
    SHELF_STAMP "-" SHELF_SIX_DIGITS "-" FOUR_HEX FOUR_HEX FOUR_HEX FOUR_HEX GOMOKU_EXTENSION

enum { MICROSECONDS = 1000000, NOT_KEPT = -1 };

/* The keys of a game after each of its moves, and then, if it is over, with its result. */
struct keys {
    int count;
    uint64_t items[GOMOKU_POINTS_MAX + 1];
};

static uint64_t mix(uint64_t key, int64_t value)
{
    struct rng rng = rng_seeded(key ^ (uint64_t)value);

    return rng_next(&rng);
}

/* The players are left out, since an opening rule may change their colours. */
static struct keys keys_of(const struct gomoku_session *session)
{
    const struct gomoku_board *start = &session->terms.board;
    uint64_t key = mix(mix(mix(0, session->terms.mode), start->size), start->rule);
    struct keys keys = { 0 };

    for (int y = 0; y < start->size; y++)
        for (int x = 0; x < start->size; x++)
            key = mix(key, start->stones[y][x]);
    for (int i = 0; i < session->step_count; i++) {
        const struct gomoku_step *step = &session->steps[i];

        key = mix(mix(mix(key, step->point.x), step->point.y), step->time);
        keys.items[keys.count++] = key;
    }
    if (session->game.result != RESULT_NONE)
        keys.items[keys.count++] = mix(key, session->game.result);
    return keys;
}

static uint64_t key_in(const char *name)
{
    return strtoull(strrchr(name, '-') + 1, NULL, 16);
}

/* The index of the latest state of the game that the archive holds, or NOT_KEPT. */
static int find_game(const struct gomoku_archive *archive, const struct keys *keys)
{
    int found = NOT_KEPT, reached = 0;

    for (int index = 0; index < archive->files.count; index++) {
        const uint64_t key = key_in(archive->files.names[index]);

        for (int i = reached; i < keys->count; i++) {
            if (keys->items[i] == key) {
                found = index;
                reached = i + 1;
            }
        }
    }
    return found;
}

/* An earlier state is overwritten and then renamed, so that a kill never leaves two files. */
static bool write_game(const struct gomoku_session *session, const char *earlier, const char *path,
                       struct error *error)
{
    struct buffer text = { 0 };

    gomoku_text_write(session, 0, &text);

    const bool done = replace_file(earlier ? earlier : path, &text, error) &&
                      (!earlier || rename(earlier, path) == 0 || file_cannot_write(path, error));
    if (done)
        shelf_prune(path, GAME_NAME, GOMOKU_ARCHIVE_MAX);
    buffer_free(&text);
    return done;
}

static bool add_game(const struct gomoku_archive *archive, const struct gomoku_session *session,
                     int64_t date, struct error *error)
{
    const struct keys keys = keys_of(session);
    const uint64_t key = keys.items[keys.count - 1];
    const int kept = find_game(archive, &keys);

    if (kept != NOT_KEPT && key_in(archive->files.names[kept]) == key)
        return true;

    char *earlier = kept == NOT_KEPT ? NULL : gomoku_archive_path(archive, kept);
    struct buffer path = { 0 };

    buffer_printf(&path, "%s/%s-%06d-%016" PRIx64 GOMOKU_EXTENSION, archive->folder,
                  shelf_stamp(date / MICROSECONDS).text, (int)(date % MICROSECONDS), key);

    const bool done = write_game(session, earlier, path.data, error);
    buffer_free(&path);
    free(earlier);
    return done;
}

bool gomoku_archive_store(const struct gomoku_session *session, int64_t date, struct error *error)
{
    struct gomoku_session whole = *session;

    while (gomoku_session_redo(&whole, 0))
        continue;
    if (whole.step_count == 0)
        return true;

    char *guard = path_user(PATH_DATA, GOMOKU_ARCHIVE_FOLDER "/.archive", error);
    struct gomoku_archive archive = { 0 };
    struct lock lock;
    bool done = guard && lock_take(&lock, guard, error);

    if (done) {
        done = gomoku_archive_list(&archive, error) && add_game(&archive, &whole, date, error);
        lock_release(&lock);
    }
    gomoku_archive_free(&archive);
    free(guard);
    return done;
}

bool gomoku_archive_list(struct gomoku_archive *archive, struct error *error)
{
    *archive =
        (struct gomoku_archive){ .folder = path_user(PATH_DATA, GOMOKU_ARCHIVE_FOLDER, error) };
    if (!archive->folder)
        return false;

    struct folder all = folder_read(archive->folder);
    struct folder *games = &archive->files;

    games->capacity = all.count + 1;
    games->names = memory_alloc((size_t)games->capacity, sizeof *games->names);
    for (int i = all.count - 1; i >= 0; i--) {
        if (fnmatch(GAME_NAME, all.names[i], 0) == 0)
            games->names[games->count++] = memory_string(all.names[i]);
    }
    folder_free(&all);
    return true;
}

void gomoku_archive_free(struct gomoku_archive *archive)
{
    free(archive->folder);
    folder_free(&archive->files);
}

char *gomoku_archive_path(const struct gomoku_archive *archive, int index)
{
    struct buffer path = { 0 };

    buffer_printf(&path, "%s/%s", archive->folder, archive->files.names[index]);
    return path.data;
}

int64_t gomoku_archive_date(const struct gomoku_archive *archive, int index)
{
    return shelf_date(archive->files.names[index]);
}

bool gomoku_archive_read(const char *path, struct gomoku_session *session, struct error *error)
{
    struct buffer text = { 0 };
    const bool done = file_read_text(path, GOMOKU_FILE_MAX, &text, error) &&
                      gomoku_text_read(buffer_text(&text), path, session, error);

    buffer_free(&text);
    return done;
}
