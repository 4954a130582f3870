#include "ui/gomoku/resume.h"

#include <stdlib.h>

#include "base/memory.h"
#include "gomoku/format/gomoku_text.h"
#include "ui/gomoku/match.h"

/* Neither a handicap, a ready-made endgame nor the computer's opening is of the player's making. */
static bool holds_work(const struct gomoku_session *session)
{
    const struct gomoku_terms *terms = &session->terms;

    if (terms->mode == MODE_TWO_PLAYER)
        return session->step_count > 0;
    return gomoku_session_moves(session, terms->player) > 0 ||
           (terms->mode == MODE_SETUP && !terms->endgame &&
            (gomoku_board_count(&terms->board, STONE_BLACK) > 0 ||
             gomoku_board_count(&terms->board, STONE_WHITE) > 0));
}

static uint64_t stamp(const struct screen *screen)
{
    const struct gomoku_screen *self = (const struct gomoku_screen *)screen;
    const struct gomoku_session *session = &self->session;
    const struct gomoku_board *board = &session->game.board;
    const int facts[] = {
        session->step_count,       (int)session->terms.player,
        (int)session->terms.first, session->editing,
        session->helped,           (int)session->counted,
        (int)board->rule,          session->terms.strength,
    };

    if (self->choosing || !self->touched || session->game.result != RESULT_NONE ||
        !holds_work(session))
        return AUTOSAVE_NOTHING;
    return autosave_mix(autosave_mix(AUTOSAVE_NOTHING, facts, sizeof facts), board->stones,
                        sizeof board->stones);
}

static void *copy(const struct screen *screen, struct waiting_note *note)
{
    struct gomoku_session *session =
        memory_copy(&((const struct gomoku_screen *)screen)->session, 1, sizeof *session);

    gomoku_session_pause(session, screen->app->shell.now);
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
    struct gomoku_screen *self = screen;
    struct gomoku_session session;

    if (!gomoku_text_read(text, name, &session, error))
        return false;
    if (session.game.result != RESULT_NONE)
        return error_at(error, name, 0, "the game is over");
    session.crashed = note->crashed;
    session.from_file = note->from_file;
    session.counted = (unsigned)note->counted;
    match_adopt(self, &session);
    self->touched = true;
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
