#include "ui/gomoku/resume.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/language.h"
#include "base/memory.h"
#include "gomoku/format/files.h"
#include "store/file/path.h"
#include "ui/gomoku/archiver.h"
#include "ui/gomoku/play_screen.h"
#include "ui/gomoku/start.h"

/* The note's `counted` holds the session's in its low bits, and these facts above them. */
enum {
    NOTE_RESULTS = 0x0f,
    NOTE_HINTED = 0x10,
    NOTE_COMMITTED = 0x20,
    NOTE_NEW_OPTIONS = 0x40,
};

enum { CLOCK_SAVE_MS = 1000 }; /* between the saves of a running clock that is on show */

static int note_bits(const struct gomoku_shared *shared)
{
    const struct gomoku_session *session = &shared->session;

    return (int)session->counted | (session->hinted ? NOTE_HINTED : 0) |
           (session->committed ? NOTE_COMMITTED : 0) | (shared->new_options ? NOTE_NEW_OPTIONS : 0);
}

static uint64_t stamp(const struct screen *screen)
{
    const struct gomoku_shared *shared = gomoku_screen_shared(screen);
    const struct gomoku_session *session = &shared->session;
    const struct gomoku_board *board = &session->game.board;
    const int64_t played = gomoku_session_time(session, screen_now(screen));
    const int clock_ticks = session->terms.clock.main ? (int)(played / CLOCK_SAVE_MS) : 0;
    const int facts[] = {
        session->step_count,       (int)gomoku_terms_person(&session->terms),
        (int)session->terms.first, session->editing,
        session->helped,           note_bits(shared),
        (int)board->rule,          gomoku_terms_strength(&session->terms),
        session->chosen,           clock_ticks,
    };

    if (!shared->touched || !gomoku_shared_unfinished(shared))
        return AUTOSAVE_NOTHING;
    return autosave_mix(autosave_mix(AUTOSAVE_NOTHING, facts, sizeof facts), board->stones,
                        sizeof board->stones);
}

static void *copy(const struct screen *screen, struct waiting_note *note)
{
    struct gomoku_session *session =
        memory_copy(&gomoku_screen_shared(screen)->session, 1, sizeof *session);

    gomoku_session_pause(session, screen_now(screen));
    note->crashed = session->crashed;
    note->from_file = session->from_file;
    note->counted = note_bits(gomoku_screen_shared(screen));
    return session;
}

static void write_game(const void *session, struct buffer *out)
{
    gomoku_text_write(session, 0, out);
}

static bool read_game(const struct waiting_note *note, const char *text, const char *name,
                      struct gomoku_session *session, struct error *error)
{
    if (!gomoku_text_read(text, name, session, error))
        return false;
    if (session->game.result != RESULT_NONE)
        return error_at(error, name, 0, _("the game is over"));
    session->crashed = note->crashed;
    session->from_file = note->from_file;
    session->counted = (unsigned)note->counted & NOTE_RESULTS;
    session->hinted = note->counted & NOTE_HINTED;
    session->committed |= (note->counted & NOTE_COMMITTED) != 0;
    return true;
}

static bool restore(void *screen, const struct waiting_note *note, const char *text,
                    const char *name, struct error *error)
{
    struct gomoku_shared *shared = gomoku_screen_shared(screen);
    struct gomoku_session session;

    if (!read_game(note, text, name, &session, error))
        return false;
    gomoku_start_saved(shared, &session);
    shared->touched = true;
    shared->new_options = note->counted & NOTE_NEW_OPTIONS;
    return true;
}

/* Sets `path` to the first name of the form unfinished-N.gomoku that is not taken. */
static bool find_free_path(struct buffer *path, struct error *error)
{
    char *folder = path_user(PATH_DATA, GOMOKU_SAVE_FOLDER, error);
    int number = 0;

    if (!folder)
        return false;
    do {
        buffer_clear(path);
        buffer_printf(path, "%s/unfinished-%d" GOMOKU_EXTENSION, folder, ++number);
    } while (access(path->data, F_OK) == 0);
    free(folder);
    return true;
}

/* Makes a saved game of one that loses its slot, and counts it as abandoned. */
static bool evicted(void *screen, const struct waiting_note *note, const char *text,
                    const char *name, struct error *error)
{
    struct gomoku_shared *shared = gomoku_screen_shared(screen);
    struct gomoku_session session;
    struct buffer path = { 0 };
    const bool saved = read_game(note, text, name, &session, error) &&
                       find_free_path(&path, error) &&
                       gomoku_format_save(&session, 0, path.data, error);

    if (saved) {
        gomoku_archive_keep(shared->play->app, &session, 0);
        gomoku_session_abandon(&session, 0);
        gomoku_scores_count(&shared->scores, &session);
        error_set(error, _("The oldest waiting game is now %s"), path.data);
    }
    buffer_free(&path);
    return saved;
}

const struct autosave_ops gomoku_resume_ops = {
    .kind = { "gomoku", GOMOKU_TEXT_VERSION },
    .stamp = stamp,
    .copy = copy,
    .write = write_game,
    .release = free,
    .restore = restore,
    .evicted = evicted,
};
