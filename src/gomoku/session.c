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
    session->draw_offer = STONE_NONE;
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
    return !gomoku_terms_is_local(&session->terms, side);
}

void gomoku_session_start(struct gomoku_session *session, const struct gomoku_terms *terms)
{
    const struct gomoku_terms copy = *terms; /* `terms` may point into the session */

    *session = (struct gomoku_session){
        .terms = copy,
        .editing = copy.mode == MODE_SETUP && copy.endgame == 0,
    };
    replay(session, 0);
}

void gomoku_session_restart(struct gomoku_session *session)
{
    gomoku_terms_set_name(&session->terms, STONE_BLACK, "");
    gomoku_terms_set_name(&session->terms, STONE_WHITE, "");
    session->terms.clock = (struct gomoku_clock){ 0 };
    session->terms.opening = OPENING_FREE;
    session->choices.count = 0;
    session->step_limit = 0;
    session->settled = RESULT_NONE;
    session->watch = (struct stopwatch){ 0 };
    session->helped = false;
    session->hinted = false;
    session->reviewed = false;
    session->committed = false;
    session->from_file &= session->terms.handicap > 0;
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

/* Keeps the opening rule and its choices true to the moves, of which `point` is the next. */
static void follow_opening(struct gomoku_session *session, struct gomoku_point point)
{
    struct gomoku_terms *terms = &session->terms;
    struct gomoku_choices *choices = &session->choices;

    while (choices->count > 0 && gomoku_choice_stones(choices->count - 1) > session->step_count)
        choices->count--;
    if (gomoku_choice_due(terms->opening, choices, session->step_count) ||
        !gomoku_opening_allows(terms->opening, &terms->board, session->step_count, point)) {
        terms->opening = OPENING_FREE;
        choices->count = 0;
    }
}

static enum gomoku_ruling place(struct gomoku_session *session, enum stone colour,
                                struct gomoku_point point, int64_t now)
{
    const enum gomoku_ruling ruling =
        colour == session->game.turn ? gomoku_play(&session->game, point) : RULING_OUT_OF_TURN;

    if (ruling != RULING_LEGAL)
        return ruling;
    follow_opening(session, point);
    session->steps[session->step_count++] =
        (struct gomoku_step){ point, gomoku_session_time(session, now) };
    session->step_limit = session->step_count;
    session->committed |= session->step_count >= GOMOKU_COMMITTED_AT;
    session->settled = RESULT_NONE;
    if (session->draw_offer != colour || session->game.result != RESULT_NONE)
        session->draw_offer = STONE_NONE;
    run_clock(session, now);
    return RULING_LEGAL;
}

/* Ends the game in any way but by a stone. */
static void settle(struct gomoku_session *session, enum gomoku_result result,
                   enum gomoku_ending ending, int64_t now)
{
    session->settled_by = ending;
    session->step_limit = session->step_count;
    session->settled = session->game.result = result;
    session->draw_offer = STONE_NONE;
    run_clock(session, now);
}

enum gomoku_ruling gomoku_session_apply(struct gomoku_session *session, enum stone colour,
                                        struct gomoku_command command, int64_t now)
{
    if (!gomoku_session_in_play(session))
        return RULING_NOT_IN_PLAY;
    switch (command.kind) {
    case GOMOKU_PLACE:
        return place(session, colour, command.point, now);
    case GOMOKU_RESIGN:
        settle(session, gomoku_victory(stone_other(colour)), ENDING_RESIGNED, now);
        break;
    case GOMOKU_LOSE_ON_TIME:
        settle(session, gomoku_victory(stone_other(colour)), ENDING_TIME, now);
        break;
    case GOMOKU_FORFEIT:
        settle(session, gomoku_victory(stone_other(colour)), ENDING_FORFEIT, now);
        break;
    case GOMOKU_OFFER_DRAW:
        session->draw_offer = colour;
        break;
    case GOMOKU_ACCEPT_DRAW:
    case GOMOKU_DECLINE_DRAW:
        if (session->draw_offer != stone_other(colour))
            return RULING_NO_OFFER;
        session->draw_offer = STONE_NONE;
        if (command.kind == GOMOKU_ACCEPT_DRAW)
            settle(session, RESULT_DRAW, ENDING_AGREED, now);
        break;
    }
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
    gomoku_session_rewind(session, undo_target(session), now);
    return true;
}

void gomoku_session_rewind(struct gomoku_session *session, int count, int64_t now)
{
    replay(session, count);
    session->helped = true;
    session->hinted |= session->reviewed;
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
        settle(session, session->settled, session->settled_by, now);
    else if (next < session->step_limit && is_computer(session, side_of_step(session, next)))
        replay(session, next + 1);
    else
        replay(session, next);
    run_clock(session, now);
    return true;
}

bool gomoku_session_player_won(const struct gomoku_session *session)
{
    const enum stone winner = gomoku_winner(session->game.result);

    return winner != STONE_NONE && !is_computer(session, winner) &&
           is_computer(session, stone_other(winner));
}

enum gomoku_ending gomoku_session_ending(const struct gomoku_session *session)
{
    if (session->game.result == RESULT_NONE)
        return ENDING_NONE;
    if (is_settled(session))
        return session->settled_by;
    return session->game.result == RESULT_DRAW ? ENDING_FULL : ENDING_FIVE;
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

void gomoku_session_hint(struct gomoku_session *session)
{
    session->helped = session->hinted = true;
}

void gomoku_session_review(struct gomoku_session *session)
{
    session->reviewed = true;
    if (gomoku_session_in_play(session))
        gomoku_session_hint(session);
}

bool gomoku_session_begun(const struct gomoku_session *session)
{
    const struct gomoku_terms *terms = &session->terms;

    return session->committed || gomoku_session_moves(session, gomoku_terms_person(terms)) > 0 ||
           (terms->mode == MODE_SETUP && !terms->endgame &&
            (gomoku_board_count(&terms->board, STONE_BLACK) > 0 ||
             gomoku_board_count(&terms->board, STONE_WHITE) > 0));
}

void gomoku_session_abandon(struct gomoku_session *session, int64_t now)
{
    if (session->committed && !session->counted && !session->from_file)
        gomoku_session_apply(session, gomoku_terms_person(&session->terms),
                             (struct gomoku_command){ .kind = GOMOKU_RESIGN }, now);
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

bool gomoku_session_swap_side(struct gomoku_session *session)
{
    struct gomoku_player *players = session->terms.players;
    const struct gomoku_player black = players[0];

    if (session->editing) {
        players[0] = players[1];
        players[1] = black;
    }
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
