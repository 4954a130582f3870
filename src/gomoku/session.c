/*
 * The game is always what its first actions make of the terms, where an action is a stone or one of
 * Swap2's choices. Undo and redo only change their number and play them again, so they cannot
 * disagree with the rules.
 */
#include "gomoku/session.h"

#include <stddef.h>

enum { INSTANT_STRENGTH_MAX = 3 }; /* up to here a search is over before a key can cut it short */

static int action_count(const struct gomoku_session *session)
{
    return session->step_count + session->chosen;
}

/* The number of actions with those that can be redone. */
static int action_limit(const struct gomoku_session *session)
{
    return session->step_limit + session->choices.count;
}

/* How many of the first `actions` are choices. */
static int choices_among(const struct gomoku_session *session, int actions)
{
    int count = 0;

    while (count < session->choices.count && gomoku_choice_stones(count) + count < actions)
        count++;
    return count;
}

/* Puts that many choices into effect. */
static void set_chosen(struct gomoku_session *session, int chosen)
{
    if (gomoku_session_swapped(session) != gomoku_choices_swap(&session->choices, chosen)) {
        gomoku_terms_swap(&session->terms);
        gomoku_clocks_swap(&session->clocks);
    }
    session->chosen = chosen;
}

static void replay(struct gomoku_session *session, int actions)
{
    set_chosen(session, choices_among(session, actions));
    session->step_count = actions - session->chosen;
    session->game =
        (struct gomoku_game){ .board = session->terms.board, .turn = session->terms.first };
    for (int i = 0; i < session->step_count; i++)
        gomoku_play(&session->game, session->steps[i].point);
    session->draw_offer = STONE_NONE;
}

/* The present colour of the player whose action comes after the first `actions`. */
static enum stone actor_after(const struct gomoku_session *session, int actions)
{
    const int chosen = choices_among(session, actions), stones = actions - chosen;
    const enum stone opener = gomoku_session_swapped(session) ? STONE_WHITE : STONE_BLACK;

    switch (gomoku_opening_stage(session->terms.opening, &session->choices, chosen, stones)) {
    case STAGE_FIRST_THREE:
    case STAGE_SECOND_CHOICE:
        return opener;
    case STAGE_FIRST_CHOICE:
    case STAGE_TWO_MORE:
        return stone_other(opener);
    default:
        return stones % 2 == 0 ? session->terms.first : stone_other(session->terms.first);
    }
}

static void run_clock(struct gomoku_session *session, int64_t now)
{
    if (gomoku_session_in_play(session) && !session->paused &&
        (session->step_limit > 0 || session->terms.clock.main > 0))
        stopwatch_start(&session->watch, now);
    else
        stopwatch_stop(&session->watch, now);
}

/* Call before the turn passes in any way. */
static void charge_clock(struct gomoku_session *session, int64_t now)
{
    gomoku_clocks_charge(&session->clocks, gomoku_session_actor(session),
                         gomoku_session_time(session, now));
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
        .clocks.left = { copy.clock.main, copy.clock.main },
    };
    replay(session, 0);
}

void gomoku_session_restart(struct gomoku_session *session)
{
    const int main_time = session->terms.clock.main;

    replay(session, 0);
    gomoku_terms_set_name(&session->terms, STONE_BLACK, "");
    gomoku_terms_set_name(&session->terms, STONE_WHITE, "");
    session->clocks = (struct gomoku_clocks){ .left = { main_time, main_time } };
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
}

bool gomoku_session_in_play(const struct gomoku_session *session)
{
    return !session->editing && session->game.result == RESULT_NONE;
}

enum gomoku_stage gomoku_session_stage(const struct gomoku_session *session)
{
    return gomoku_opening_stage(session->terms.opening, &session->choices, session->chosen,
                                session->step_count);
}

enum stone gomoku_session_actor(const struct gomoku_session *session)
{
    return actor_after(session, action_count(session));
}

bool gomoku_session_swapped(const struct gomoku_session *session)
{
    return gomoku_choices_swap(&session->choices, session->chosen);
}

bool gomoku_session_computer_to_move(const struct gomoku_session *session)
{
    return gomoku_session_in_play(session) && is_computer(session, gomoku_session_actor(session));
}

/* Follows a stone or a choice of the player who now has `colour`. */
static void finish_action(struct gomoku_session *session, enum stone colour, int64_t now)
{
    session->step_limit = session->step_count;
    session->choices.count = session->chosen;
    session->settled = RESULT_NONE;
    gomoku_clocks_pay(&session->clocks, colour, action_count(session),
                      gomoku_session_actor(session) == colour ? 0 : session->terms.clock.increment);
    run_clock(session, now);
}

enum gomoku_ruling gomoku_session_check(const struct gomoku_session *session,
                                        struct gomoku_point point)
{
    const struct gomoku_terms *terms = &session->terms;
    const enum gomoku_ruling ruling = gomoku_check(&session->game, point);

    if (gomoku_stage_is_choice(gomoku_session_stage(session)))
        return RULING_OUT_OF_TURN;
    if (ruling == RULING_LEGAL &&
        !gomoku_opening_allows(terms->opening, &terms->board, session->step_count, point))
        return RULING_OPENING;
    return ruling;
}

static enum gomoku_ruling place(struct gomoku_session *session, enum stone colour,
                                struct gomoku_point point, int64_t now)
{
    const enum gomoku_ruling ruling = colour == gomoku_session_actor(session)
                                          ? gomoku_session_check(session, point)
                                          : RULING_OUT_OF_TURN;

    if (ruling != RULING_LEGAL)
        return ruling;
    gomoku_play(&session->game, point);
    charge_clock(session, now);
    session->steps[session->step_count++] =
        (struct gomoku_step){ point, gomoku_session_time(session, now) };
    session->committed |= session->step_count >= GOMOKU_COMMITTED_AT;
    if (session->draw_offer != colour || session->game.result != RESULT_NONE)
        session->draw_offer = STONE_NONE;
    finish_action(session, colour, now);
    return RULING_LEGAL;
}

static enum gomoku_ruling choose(struct gomoku_session *session, enum stone colour,
                                 enum gomoku_choice choice, int64_t now)
{
    const enum gomoku_stage stage = gomoku_session_stage(session);

    if (colour != gomoku_session_actor(session) || !gomoku_stage_is_choice(stage) ||
        (choice == CHOICE_TWO_MORE && stage != STAGE_FIRST_CHOICE))
        return RULING_OUT_OF_TURN;
    charge_clock(session, now);
    session->choices.made[session->chosen].choice = choice;
    session->choices.made[session->chosen].time = gomoku_session_time(session, now);
    set_chosen(session, session->chosen + 1);
    session->choices.count = session->chosen;
    session->draw_offer = STONE_NONE;
    finish_action(session, gomoku_session_swapped(session) ? stone_other(colour) : colour, now);
    return RULING_LEGAL;
}

/* Ends the game in any way but by a stone. */
static void settle(struct gomoku_session *session, enum gomoku_result result,
                   enum gomoku_ending ending, int64_t now)
{
    charge_clock(session, now);
    session->settled_by = ending;
    session->step_limit = session->step_count;
    session->choices.count = session->chosen;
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
    case GOMOKU_TAKE_BLACK:
    case GOMOKU_TAKE_WHITE:
    case GOMOKU_TWO_MORE:
        return choose(session, colour, (enum gomoku_choice)(command.kind - GOMOKU_TAKE_BLACK), now);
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

/* The number of actions before the last one of a local player; negative if there is none. */
static int last_local_action(const struct gomoku_session *session)
{
    int last = action_count(session) - 1;

    while (last >= 0 && is_computer(session, actor_after(session, last)))
        last--;
    return last;
}

/* The number of actions that an undo would leave; negative if there is nothing to take back. */
static int undo_target(const struct gomoku_session *session)
{
    if (is_settled(session))
        return session->settled_by == ENDING_TIME ? -1 : action_count(session);
    return last_local_action(session);
}

bool gomoku_session_can_undo(const struct gomoku_session *session)
{
    return session->editing ? session->edits.count > 0 : undo_target(session) >= 0;
}

static void go_back(struct gomoku_session *session, int actions, int64_t now)
{
    charge_clock(session, now);
    replay(session, actions);
    session->helped = true;
    session->hinted |= session->reviewed;
    run_clock(session, now);
}

bool gomoku_session_undo(struct gomoku_session *session, int64_t now)
{
    if (session->editing)
        return gomoku_session_undo_edit(session);
    if (!gomoku_session_can_undo(session))
        return false;
    go_back(session, undo_target(session), now);
    return true;
}

void gomoku_session_rewind(struct gomoku_session *session, int count, int64_t now)
{
    int chosen = 0;

    while (chosen < session->chosen && gomoku_choice_stones(chosen) <= count)
        chosen++;
    if (gomoku_session_ending(session) == ENDING_TIME) {
        session->terms.clock = (struct gomoku_clock){ 0 };
        session->clocks = (struct gomoku_clocks){ 0 };
        session->settled = RESULT_NONE;
    }
    go_back(session, count + chosen, now);
}

bool gomoku_session_can_redo(const struct gomoku_session *session)
{
    return gomoku_session_in_play(session) &&
           (action_count(session) < action_limit(session) || session->settled != RESULT_NONE);
}

bool gomoku_session_redo(struct gomoku_session *session, int64_t now)
{
    int next = action_count(session) + 1;

    if (!gomoku_session_can_redo(session))
        return false;
    while (next < action_limit(session) && is_computer(session, actor_after(session, next)))
        next++;
    charge_clock(session, now);
    if (next > action_limit(session))
        settle(session, session->settled, session->settled_by, now);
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

void gomoku_session_leave(struct gomoku_session *session, int64_t now)
{
    if (session->terms.clock.main == 0 || gomoku_session_computer_to_move(session))
        gomoku_session_pause(session, now);
}

int64_t gomoku_session_time_left(const struct gomoku_session *session, enum stone colour,
                                 int64_t now)
{
    struct gomoku_clocks clocks = session->clocks;

    gomoku_clocks_charge(&clocks, gomoku_session_actor(session), gomoku_session_time(session, now));
    return clocks.left[colour - STONE_BLACK];
}

int64_t gomoku_session_flag_at(const struct gomoku_session *session)
{
    const struct gomoku_clocks *clocks = &session->clocks;

    if (session->terms.clock.main == 0 || !session->watch.running)
        return NEVER;
    return session->watch.since - session->watch.banked + clocks->charged_at +
           clocks->left[gomoku_session_actor(session) - STONE_BLACK];
}

int64_t gomoku_session_time(const struct gomoku_session *session, int64_t now)
{
    return stopwatch_read(&session->watch, now);
}

void gomoku_session_hint(struct gomoku_session *session)
{
    session->helped = session->hinted = true;
}

void gomoku_session_hurry(struct gomoku_session *session)
{
    session->helped |= gomoku_terms_strength(&session->terms) > INSTANT_STRENGTH_MAX;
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

    return session->committed || last_local_action(session) >= 0 ||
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
