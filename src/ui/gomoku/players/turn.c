#include "ui/gomoku/players/turn.h"

#include <string.h>

#include "gomoku/gomocup/limits.h"

enum { SCREEN_MS_A_POINT = 15 }; /* the clock also runs while a move is handed over and drawn */

enum stone turn_colour(const struct gomoku_session *session)
{
    return stone_other(gomoku_terms_person(&session->terms));
}

struct engine_limits turn_limits(const struct gomoku_session *session, int think_ms, int64_t now)
{
    if (!session->terms.clock.main)
        return (struct engine_limits){ .think_ms = think_ms };

    const int empties = gomoku_board_count(&session->game.board, STONE_NONE);
    const int64_t left = gomoku_session_time_left(session, turn_colour(session), now);
    const struct gomocup_limits info = {
        .values = { [INFO_TIMEOUT_TURN] = think_ms,
                    [INFO_TIME_LEFT] = left - (int64_t)SCREEN_MS_A_POINT * empties,
                    [INFO_TIME_INCREMENT] = session->terms.clock.increment },
        .given = { [INFO_TIMEOUT_TURN] = true, [INFO_TIME_LEFT] = true },
    };
    const struct engine_limits limits = gomocup_limits_for_move(&info, empties, 0);

    return (struct engine_limits){ .think_ms = limits.think_ms, .target_ms = limits.target_ms };
}

struct turn_plan turn_plan(const struct gomoku_session *session, const struct swap2_turn *turn)
{
    static const enum gomoku_choice by_stones[] = { CHOICE_BLACK, CHOICE_WHITE, CHOICE_TWO_MORE };
    struct turn_plan plan = { .board = session->game.board, .chosen = session->chosen };

    if (gomoku_stage_is_choice(gomoku_session_stage(session)))
        plan.commands[plan.count++] = gomoku_choice_command(by_stones[turn->count]);
    for (int i = 0; i < turn->count; i++)
        plan.commands[plan.count++] = (struct gomoku_command){ GOMOKU_PLACE, turn->stones[i] };
    return plan;
}

bool turn_plan_take(struct turn_plan *plan, const struct gomoku_session *session,
                    struct gomoku_command *command)
{
    if (plan->next >= plan->count || plan->chosen != session->chosen ||
        plan->board.size != session->game.board.size ||
        memcmp(plan->board.stones, session->game.board.stones, sizeof plan->board.stones) != 0) {
        plan->count = 0;
        return false;
    }
    *command = plan->commands[plan->next++];
    if (command->kind == GOMOKU_PLACE)
        gomoku_board_set(&plan->board, command->point, session->game.turn);
    else
        plan->chosen++;
    return true;
}
