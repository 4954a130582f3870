/*
 * An outside engine as a player. The built-in engine deputises for what the protocol cannot ask:
 * draw offers, the stones that Pro restricts, and Swap2 if the engine does not know SWAP2BOARD.
 */
#include <stdlib.h>

#include "base/memory.h"
#include "gomoku/gomocup/remote.h"
#include "ui/gomoku/players/player.h"
#include "ui/gomoku/players/turn.h"

struct outside {
    struct player player;
    const struct settings *settings;
    struct remote *remote;
    struct player *deputy;
    struct turn_plan plan;
    bool asked;
    bool deputed; /* the engine was unable to take this turn */
    bool lacks_swap2;
};

static bool can_be_asked(const struct outside *self, const struct gomoku_session *session)
{
    const enum gomoku_stage stage = gomoku_session_stage(session);
    const bool swap2_turn =
        gomoku_stage_is_choice(stage) || (stage == STAGE_FIRST_THREE && session->step_count == 0);

    return !self->deputed && (stage == STAGE_PLAY || (swap2_turn && !self->lacks_swap2));
}

static void ask(struct outside *self, const struct gomoku_session *session)
{
    const int64_t now = now_ms();
    struct remote_request request = {
        .question = gomoku_session_stage(session) == STAGE_PLAY ? REMOTE_MOVE : REMOTE_SWAP2,
        .position = { session->game.board, session->game.turn, .move_count = session->step_count },
        .think_ms = turn_limits(session, self->settings->gomoku_think_time * 1000, now).think_ms,
        .clock = session->terms.clock,
        .time_left = gomoku_session_time_left(session, turn_colour(session), now),
    };

    for (int i = 0; i < session->step_count; i++)
        request.position.moves[i] = session->steps[i].point;
    remote_ask(self->remote, &request);
    self->asked = true;
}

/* Serves the engine, and turns its answer into a plan. Returns whether it has failed instead. */
static bool poll_engine(struct outside *self, const struct gomoku_session *session,
                        struct gomocup_fault *fault)
{
    struct remote_answer answer;
    const enum remote_status status = remote_poll(self->remote, &answer);

    self->asked = status == REMOTE_WAITING;
    self->player.wake_at = remote_deadline(self->remote);
    if (status == REMOTE_ANSWERED) {
        self->plan = turn_plan(session, &answer.turn);
    } else if (status == REMOTE_UNABLE) {
        self->deputed = true;
        self->lacks_swap2 |= gomoku_session_stage(session) != STAGE_PLAY;
    } else if (status == REMOTE_FAILED) {
        *fault = answer.fault;
    }
    return status == REMOTE_FAILED;
}

static bool take(struct player *player, const struct gomoku_session *session,
                 struct player_reply *reply)
{
    struct outside *self = (struct outside *)player;
    const bool acts = gomoku_session_computer_to_move(session);
    const bool offered = session->draw_offer == stone_other(turn_colour(session));

    *reply = (struct player_reply){ .judgement.verdict = ENDGAME_UNSETTLED };
    if (acts && !offered && turn_plan_take(&self->plan, session, &reply->command))
        return true;
    if (!self->asked && acts && !offered && can_be_asked(self, session))
        ask(self, session);
    else if (!self->asked && gomoku_session_in_play(session))
        remote_prepare(self->remote, &session->game.board);
    if (poll_engine(self, session, &reply->fault)) {
        reply->command.kind = GOMOKU_FORFEIT;
        return true;
    }
    if (!offered && (!acts || can_be_asked(self, session)))
        return acts && turn_plan_take(&self->plan, session, &reply->command);

    const bool taken = self->deputy->ops->take(self->deputy, session, reply);

    self->deputed &= !taken;
    player->wake_at = sooner(player->wake_at, self->deputy->wake_at);
    return taken;
}

static void interrupt(struct player *player)
{
    struct outside *self = (struct outside *)player;

    remote_drop(self->remote);
    self->deputy->ops->interrupt(self->deputy);
    self->asked = self->deputed = false;
}

static void hurry(struct player *player)
{
    struct outside *self = (struct outside *)player;

    remote_hurry(self->remote);
    self->deputy->ops->hurry(self->deputy);
}

static void close_player(struct player *player)
{
    struct outside *self = (struct outside *)player;

    remote_free(self->remote);
    self->deputy->ops->close(self->deputy);
    free(self);
}

struct player *player_outside(const struct settings *settings)
{
    static const struct player_ops ops = { take, interrupt, hurry, close_player };
    struct outside *self = memory_alloc(1, sizeof *self);

    self->settings = settings;
    self->remote = remote_new(settings->gomoku_engine);
    self->player = (struct player){ &ops, NEVER, remote_name(self->remote) };
    self->deputy = player_built_in(settings);
    return &self->player;
}
