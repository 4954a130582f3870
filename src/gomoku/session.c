/*
 * The game is always what the first `step_count` steps make of the terms. Undo and redo only move
 * that count and play the steps again, so they cannot disagree with the rules.
 */
#include "gomoku/session.h"

#include <stddef.h>

static void replay(struct gomoku_session *session, int count)
{
    session->game =
        (struct gomoku_game){ .board = session->terms.board, .turn = session->terms.first };
    for (int i = 0; i < count; i++)
        gomoku_play(&session->game, session->steps[i].point);
    session->step_count = count;
}

static void run_clock(struct gomoku_session *session, int64_t now)
{
    if (gomoku_session_in_play(session) && session->step_limit > 0 && !session->paused)
        stopwatch_start(&session->watch, now);
    else
        stopwatch_stop(&session->watch, now);
}

static enum stone side_of_step(const struct gomoku_session *session, int index)
{
    return index % 2 == 0 ? session->terms.first : stone_other(session->terms.first);
}

static bool is_computer(const struct gomoku_session *session, enum stone side)
{
    return session->terms.mode != MODE_TWO_PLAYER && side != session->terms.player;
}

void gomoku_session_start(struct gomoku_session *session, const struct gomoku_terms *terms)
{
    const struct gomoku_terms copy = *terms; /* they may be the session's own */

    *session = (struct gomoku_session){
        .terms = copy,
        .editing = copy.mode == MODE_SETUP && copy.endgame == 0,
    };
    replay(session, 0);
}

void gomoku_session_restart(struct gomoku_session *session)
{
    session->step_limit = 0;
    session->settled = RESULT_NONE;
    session->watch = (struct stopwatch){ 0 };
    session->helped = false;
    session->from_file = false;
    session->crashed = false;
    session->counted = 0;
    replay(session, 0);
}

bool gomoku_session_in_play(const struct gomoku_session *session)
{
    return !session->editing && session->game.result == RESULT_NONE;
}

bool gomoku_session_computer_to_move(const struct gomoku_session *session)
{
    return gomoku_session_in_play(session) && is_computer(session, session->game.turn);
}

enum gomoku_ruling gomoku_session_play(struct gomoku_session *session, struct gomoku_point point,
                                       int64_t now)
{
    const enum gomoku_ruling ruling =
        session->editing ? RULING_NOT_IN_PLAY : gomoku_play(&session->game, point);

    if (ruling != RULING_LEGAL)
        return ruling;
    session->steps[session->step_count++] =
        (struct gomoku_step){ point, gomoku_session_time(session, now) };
    session->step_limit = session->step_count;
    session->settled = RESULT_NONE;
    run_clock(session, now);
    return RULING_LEGAL;
}

const struct gomoku_step *gomoku_session_last(const struct gomoku_session *session)
{
    return session->step_count > 0 ? &session->steps[session->step_count - 1] : NULL;
}

int gomoku_session_moves(const struct gomoku_session *session, enum stone side)
{
    return (session->step_count + (side == session->terms.first)) / 2;
}

static bool is_settled(const struct gomoku_session *session)
{
    return session->settled != RESULT_NONE && session->game.result != RESULT_NONE;
}

/* The number of steps that an undo would leave; negative if there is nothing to take back. */
static int undo_target(const struct gomoku_session *session)
{
    const int last = session->step_count - 1;

    if (is_settled(session))
        return session->step_count;
    return is_computer(session, side_of_step(session, last)) ? last - 1 : last;
}

bool gomoku_session_can_undo(const struct gomoku_session *session)
{
    return session->editing ? session->edits.count > 0 : undo_target(session) >= 0;
}

/* Shows the starting position again if an edit has changed it. */
static bool edited(struct gomoku_session *session, bool changed)
{
    if (changed) {
        session->terms.endgame = 0;
        replay(session, 0);
    }
    return changed;
}

bool gomoku_session_undo(struct gomoku_session *session, int64_t now)
{
    if (session->editing)
        return edited(session, gomoku_edits_undo(&session->edits, &session->terms.board));
    if (!gomoku_session_can_undo(session))
        return false;
    replay(session, undo_target(session));
    gomoku_session_help(session);
    run_clock(session, now);
    return true;
}

void gomoku_session_rewind(struct gomoku_session *session, int count, int64_t now)
{
    replay(session, count);
    gomoku_session_help(session);
    run_clock(session, now);
}

bool gomoku_session_can_redo(const struct gomoku_session *session)
{
    return gomoku_session_in_play(session) &&
           (session->step_count < session->step_limit || session->settled != RESULT_NONE);
}

bool gomoku_session_redo(struct gomoku_session *session, int64_t now)
{
    const int next = session->step_count + 1;

    if (!gomoku_session_can_redo(session))
        return false;
    if (next > session->step_limit)
        session->game.result = session->settled;
    else if (next < session->step_limit && is_computer(session, side_of_step(session, next)))
        replay(session, next + 1);
    else
        replay(session, next);
    run_clock(session, now);
    return true;
}

static bool settle(struct gomoku_session *session, enum gomoku_result result, int64_t now)
{
    if (!gomoku_session_in_play(session))
        return false;
    session->step_limit = session->step_count;
    session->settled = result;
    session->game.result = result;
    run_clock(session, now);
    return true;
}

bool gomoku_session_resign(struct gomoku_session *session, int64_t now)
{
    const enum stone loser =
        session->terms.mode == MODE_TWO_PLAYER ? session->game.turn : session->terms.player;

    return settle(session, gomoku_victory(stone_other(loser)), now);
}

bool gomoku_session_agree_draw(struct gomoku_session *session, int64_t now)
{
    return settle(session, RESULT_DRAW, now);
}

enum gomoku_ending gomoku_session_ending(const struct gomoku_session *session)
{
    if (session->game.result == RESULT_NONE)
        return ENDING_NONE;
    if (session->game.result == RESULT_DRAW)
        return is_settled(session) ? ENDING_AGREED : ENDING_FULL;
    return is_settled(session) ? ENDING_RESIGNED : ENDING_FIVE;
}

void gomoku_session_pause(struct gomoku_session *session, int64_t now)
{
    session->paused = true;
    run_clock(session, now);
}

void gomoku_session_resume(struct gomoku_session *session, int64_t now)
{
    session->paused = false;
    run_clock(session, now);
}

int64_t gomoku_session_time(const struct gomoku_session *session, int64_t now)
{
    return stopwatch_read(&session->watch, now);
}

void gomoku_session_help(struct gomoku_session *session)
{
    session->helped = true;
}

bool gomoku_session_ranks(const struct gomoku_session *session)
{
    return session->terms.mode == MODE_COMPUTER && !session->helped && !session->from_file &&
           !session->crashed;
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

bool gomoku_session_clear(struct gomoku_session *session)
{
    return session->editing &&
           edited(session, gomoku_edits_clear(&session->edits, &session->terms.board));
}

static bool swap(struct gomoku_session *session, enum stone *colour)
{
    if (session->editing)
        *colour = stone_other(*colour);
    return edited(session, session->editing);
}

bool gomoku_session_swap_side(struct gomoku_session *session)
{
    return swap(session, &session->terms.player);
}

bool gomoku_session_swap_turn(struct gomoku_session *session)
{
    return swap(session, &session->terms.first);
}

bool gomoku_session_retune(struct gomoku_session *session, enum gomoku_rule rule, int strength)
{
    if (session->editing) {
        session->terms.board.rule = rule;
        session->terms.strength = strength;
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
