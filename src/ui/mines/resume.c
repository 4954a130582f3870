#include "ui/mines/resume.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "mines/format/sweep_text.h"
#include "ui/mines/play_screen.h"

/* The bits of the note's `counted`. A game's own text has room for only one reason not to rank. */
enum { NOTE_COUNTED = 1, NOTE_HELPED = 2 };

/* Steps are only ever added or dropped at the end, so the last one identifies the position. */
static uint64_t stamp(const struct screen *screen)
{
    const struct mines_session *session = mines_screen_session(screen);

    if (mines_game_over(&session->game) || !mines_session_started(session))
        return AUTOSAVE_NOTHING;

    const struct mines_step last = session->step_count > 0 ? session->steps[session->step_count - 1]
                                                           : (struct mines_step){ 0 };
    const int64_t facts[] = {
        session->step_count, last.time,         last.move.cell,
        last.move.kind,      session->excluded, session->helped,
    };
    return autosave_mix(session->game.seed, facts, sizeof facts);
}

static void *copy(const struct screen *screen, struct waiting_note *note)
{
    const struct mines_session *original = mines_screen_session(screen);
    struct mines_session session = mines_session_copy(original);

    note->crashed = original->excluded == UNRANKED_CRASH;
    note->from_file = original->excluded == UNRANKED_FILE;
    note->counted = (original->counted ? NOTE_COUNTED : 0) | (original->helped ? NOTE_HELPED : 0);
    mines_session_pause(&session, screen_now(screen));
    return memory_copy(&session, 1, sizeof session);
}

static void write_game(const void *session, struct buffer *out)
{
    const struct mines_replay replay = mines_replay_of(session, 0, "", 0);

    sweep_text_write(&replay, out);
}

static void release(void *session)
{
    mines_session_free(session);
    free(session);
}

/* After success the caller owns the session. */
static bool read_game(const struct waiting_note *note, const char *text, const char *name,
                      struct mines_session *session, struct error *error)
{
    struct mines_replay replay = { 0 };

    if (sweep_text_read(text, name, &replay, error) != SWEEP_READ)
        return false;

    const bool usable = mines_game_over(&replay.session.game)
                            ? error_at(error, name, 0, _("the game is over"))
                            : mines_replay_check_viewing(&replay, name, error);
    if (!usable) {
        mines_replay_free(&replay);
        return false;
    }
    *session = replay.session;
    if (note->crashed)
        mines_session_exclude(session, UNRANKED_CRASH);
    if (note->counted & NOTE_HELPED)
        mines_session_exclude(session, UNRANKED_HELPED);
    return true;
}

static bool restore(void *screen, const struct waiting_note *note, const char *text,
                    const char *name, struct error *error)
{
    struct mines_session session = { 0 };

    if (!read_game(note, text, name, &session, error))
        return false;
    mines_screen_adopt(screen, &session);
    return true;
}

static bool evicted(void *screen, const struct waiting_note *note, const char *text,
                    const char *name, struct error *error)
{
    struct mines_session session = { 0 };

    if (!read_game(note, text, name, &session, error))
        return false;
    mines_screen_abandon(screen, &session);
    mines_session_free(&session);
    return true;
}

bool mines_resume_store(const struct mines_session *session, int cursor, struct error *error)
{
    const int width = session->game.size.width;
    const struct waiting_note note = { .closed = true,
                                       .column = cursor % width + 1,
                                       .row = cursor / width + 1 };
    struct save_slot slot;
    struct buffer text = { 0 };
    const atomic_bool cancel = false;

    waiting_write(&note, &text);
    write_game(session, &text);
    save_slot_open(&slot, &mines_resume_ops.kind);

    const bool stored = save_slot_store(&slot, &text, &cancel, error);
    save_slot_close(&slot);
    buffer_free(&text);
    return stored;
}

const struct autosave_ops mines_resume_ops = {
    .kind = { "mines", SWEEP_VERSION },
    .stamp = stamp,
    .copy = copy,
    .write = write_game,
    .release = release,
    .restore = restore,
    .evicted = evicted,
};
