/* The part of a session that edits the starting position, in set-up mode. */
#include "gomoku/session.h"

/* Shows the starting position again if an edit has changed it. */
static bool edited(struct gomoku_session *session, bool changed)
{
    if (changed) {
        session->terms.endgame = 0;
        session->game =
            (struct gomoku_game){ .board = session->terms.board, .turn = session->terms.first };
    }
    return changed;
}

bool gomoku_session_edit(struct gomoku_session *session)
{
    if (session->terms.mode != MODE_SETUP)
        return false;
    gomoku_session_restart(session);
    session->editing = true;
    return true;
}

bool gomoku_session_put(struct gomoku_session *session, struct gomoku_point point, enum stone stone)
{
    return session->editing &&
           edited(session, gomoku_edits_put(&session->edits, &session->terms.board, point, stone));
}

bool gomoku_session_undo_edit(struct gomoku_session *session)
{
    return session->editing &&
           edited(session, gomoku_edits_undo(&session->edits, &session->terms.board));
}

bool gomoku_session_clear(struct gomoku_session *session)
{
    return session->editing &&
           edited(session, gomoku_edits_clear(&session->edits, &session->terms.board));
}

bool gomoku_session_swap_side(struct gomoku_session *session)
{
    if (session->editing)
        gomoku_terms_swap(&session->terms);
    return edited(session, session->editing);
}

bool gomoku_session_swap_turn(struct gomoku_session *session)
{
    if (session->editing)
        session->terms.first = stone_other(session->terms.first);
    return edited(session, session->editing);
}

bool gomoku_session_set_options(struct gomoku_session *session, enum gomoku_rule rule, int strength)
{
    if (session->editing) {
        session->terms.board.rule = rule;
        session->terms.players[0].strength = session->terms.players[1].strength = strength;
    }
    return edited(session, session->editing);
}

bool gomoku_session_fight(struct gomoku_session *session, struct error *error)
{
    if (!gomoku_terms_playable(&session->terms, error))
        return false;
    session->editing = false;
    return true;
}
