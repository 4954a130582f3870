#include "ui/gomoku/resume.h"

#include <stdlib.h>

#include "base/memory.h"
#include "gomoku/format/gomoku_text.h"
#include "ui/gomoku/play_screen.h"

/* True if the player has placed a stone, in play or while setting up. */
static bool is_worth_saving(const struct gomoku_session *session)
{
    const struct gomoku_terms *terms = &session->terms;

    if (gomoku_terms_both_local(terms))
        return session->step_count > 0;
    return gomoku_session_moves(session, gomoku_terms_person(terms)) > 0 ||
           (terms->mode == MODE_SETUP && !terms->endgame &&
            (gomoku_board_count(&terms->board, STONE_BLACK) > 0 ||
             gomoku_board_count(&terms->board, STONE_WHITE) > 0));
}

static uint64_t stamp(const struct screen *screen)
{
    const struct gomoku_shared *shared = gomoku_screen_shared(screen);
    const struct gomoku_session *session = &shared->session;
    const struct gomoku_board *board = &session->game.board;
    const int facts[] = {
        session->step_count,       (int)gomoku_terms_person(&session->terms),
        (int)session->terms.first, session->editing,
        session->helped,           (int)session->counted,
        (int)board->rule,          gomoku_terms_strength(&session->terms),
    };

    if (!shared->touched || session->game.result != RESULT_NONE || !is_worth_saving(session))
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
    note->counted = (int)session->counted;
    return session;
}

static void write_game(const void *session, struct buffer *out)
{
    gomoku_text_write(session, 0, out);
}

static bool restore(void *screen, const struct waiting_note *note, const char *text,
                    const char *name, struct error *error)
{
    struct gomoku_shared *shared = gomoku_screen_shared(screen);
    struct gomoku_session session;

    if (!gomoku_text_read(text, name, &session, error))
        return false;
    if (session.game.result != RESULT_NONE)
        return error_at(error, name, 0, "the game is over");
    session.crashed = note->crashed;
    session.from_file = note->from_file;
    session.counted = (unsigned)note->counted;
    gomoku_shared_adopt(shared, &session);
    shared->touched = true;
    return true;
}

const struct autosave_ops gomoku_resume_ops = {
    .kind = { "gomoku", GOMOKU_TEXT_VERSION },
    .stamp = stamp,
    .copy = copy,
    .write = write_game,
    .release = free,
    .restore = restore,
};
