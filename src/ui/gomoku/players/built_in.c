/* The built-in engine as a player. It searches for moves and weighs draw offers on jobs. */
#include <stdlib.h>
#include <unistd.h>

#include "base/job.h"
#include "base/memory.h"
#include "base/policy.h"
#include "base/rng.h"
#include "ui/gomoku/players/player.h"
#include "ui/gomoku/players/turn.h"

enum {
    THREADS_MAX = 8, /* a game should not take over a shared machine */
    PAUSE_MS = 350,  /* before a move that took no thought, so that the eye can follow the game */
    PAUSE_SHARE = 4, /* of the time that the clock allows */
};

struct built_in {
    struct player player;
    const struct settings *settings;
    struct engine *engine;       /* used by the thread of `moving` alone */
    struct job moving, weighing; /* two, so that a draw offer does not restart the search */
    int64_t pause_until;
    struct turn_plan plan;
};

struct query {
    struct engine *engine;
    enum stone colour;
    struct gomoku_game game;
    enum gomoku_stage stage;
    int stones; /* that have been played */
    int endgame;
    struct engine_limits limits;
    struct swap2_turn turn; /* the answer at any stage of Swap2 */
    struct player_reply reply;
};

static void find_move(void *data, const atomic_bool *cancel)
{
    struct query *query = data;
    struct player_reply *reply = &query->reply;
    struct engine_result result;

    if (query->endgame) {
        const struct endgame endgame = endgame_get(query->endgame);

        reply->judgement = endgame_judge(&endgame, &query->game.board, cancel);
    }
    reply->command = (struct gomoku_command){ GOMOKU_PLACE, reply->judgement.defence };
    query->limits.cancel = cancel;
    if (reply->judgement.verdict != ENDGAME_WINNING &&
        engine_think(query->engine, &query->game.board, query->colour, &query->limits, &result))
        reply->command.point = result.move;
}

static void find_pro_stone(void *data, const atomic_bool *cancel)
{
    struct query *query = data;

    query->limits.cancel = cancel;
    if (!balance_pro(query->engine, &query->game.board, &query->limits,
                     &query->reply.command.point))
        query->reply.command.kind = GOMOKU_RESIGN;
}

static void find_swap2_turn(void *data, const atomic_bool *cancel)
{
    struct query *query = data;
    const int due = gomoku_choice_stones(query->stage == STAGE_TWO_MORE) - query->stones;

    query->limits.cancel = cancel;
    query->turn = gomoku_stage_is_choice(query->stage)
                      ? balance_swap2(query->engine, &query->game.board, &query->limits)
                      : balance_offer(query->engine, &query->game.board, query->game.turn, due,
                                      &query->limits);
}

static void weigh_draw(void *data, const atomic_bool *cancel)
{
    struct query *query = data;

    (void)cancel;
    query->reply.command.kind =
        engine_accepts_draw(&query->game.board, query->colour, query->game.turn)
            ? GOMOKU_ACCEPT_DRAW
            : GOMOKU_DECLINE_DRAW;
}

static int spare_cores(void)
{
#ifdef _SC_NPROCESSORS_ONLN
    return clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, THREADS_MAX);
#else
    return 1;
#endif
}

static struct query *new_query(struct built_in *self, const struct gomoku_session *session)
{
    struct query *query = memory_alloc(1, sizeof *query);

    if (!self->engine)
        self->engine = engine_new();
    *query = (struct query){
        .engine = self->engine,
        .colour = turn_colour(session),
        .game = session->game,
        .stage = gomoku_session_stage(session),
        .stones = session->step_count,
        .endgame = session->terms.endgame,
        .limits = turn_limits(session, self->settings->gomoku_think_time * 1000, now_ms()),
        .reply.judgement.verdict = ENDGAME_UNSETTLED,
    };
    query->limits.strength = gomoku_terms_outside(&session->terms)
                                 ? GOMOKU_STRENGTHS
                                 : gomoku_terms_strength(&session->terms);
    query->limits.threads = min_int(spare_cores(), policy_limits()->threads);
    query->limits.seed = rng_fresh_seed();
    return query;
}

static bool is_swap2(enum gomoku_stage stage)
{
    return stage >= STAGE_FIRST_THREE;
}

static void start_move(struct built_in *self, const struct gomoku_session *session)
{
    struct query *query = new_query(self, session);
    const struct engine_limits *limits = &query->limits;
    const int allowed = limits->target_ms > 0 ? limits->target_ms : limits->think_ms;
    struct task task = { query, find_move, free };

    self->pause_until = 0;
    if (self->settings->animation && limits->strength < GOMOKU_STRENGTHS)
        self->pause_until = now_ms() + min_int(PAUSE_MS, allowed / PAUSE_SHARE);
    if (query->stage != STAGE_PLAY)
        task.run = is_swap2(query->stage) ? find_swap2_turn : find_pro_stone;
    job_start(&self->moving, task);
}

static bool take_move(struct built_in *self, const struct gomoku_session *session,
                      struct player_reply *reply)
{
    *reply = (struct player_reply){ .judgement.verdict = ENDGAME_UNSETTLED };
    if (turn_plan_take(&self->plan, session, &reply->command))
        return true;
    if (!job_busy(&self->moving))
        start_move(self, session);
    if (now_ms() < self->pause_until) {
        self->player.wake_at = self->pause_until;
        return false;
    }

    struct query *query = job_take(&self->moving);
    if (!query)
        return false;
    *reply = query->reply;
    if (is_swap2(query->stage)) {
        self->plan = turn_plan(session, &query->turn);
        turn_plan_take(&self->plan, session, &reply->command);
        if (reply->command.kind == GOMOKU_TAKE_WHITE)
            self->plan.count = 0; /* White's stone is an ordinary move, at the game's strength */
    }
    free(query);
    return true;
}

/* A draw offer is answered first: a move that is ready waits in its job until then. */
static bool take(struct player *player, const struct gomoku_session *session,
                 struct player_reply *reply)
{
    struct built_in *self = (struct built_in *)player;

    player->wake_at = NEVER;
    if (!gomoku_session_in_play(session))
        return false;
    if (session->draw_offer != stone_other(turn_colour(session)))
        return gomoku_session_computer_to_move(session) && take_move(self, session, reply);
    if (!job_busy(&self->weighing))
        job_start(&self->weighing, (struct task){ new_query(self, session), weigh_draw, free });

    struct query *query = job_take(&self->weighing);
    if (!query)
        return false;
    *reply = query->reply;
    free(query);
    return true;
}

static void interrupt(struct player *player)
{
    struct built_in *self = (struct built_in *)player;

    job_cancel(&self->moving);
    job_cancel(&self->weighing);
}

static void hurry(struct player *player)
{
    struct built_in *self = (struct built_in *)player;

    self->pause_until = 0;
    player->wake_at = job_busy(&self->moving) ? 0 : NEVER;
    job_hurry(&self->moving);
}

static void close_player(struct player *player)
{
    struct built_in *self = (struct built_in *)player;

    job_close(&self->moving);
    job_close(&self->weighing);
    if (self->engine)
        engine_free(self->engine);
    free(self);
}

struct player *player_built_in(const struct settings *settings)
{
    static const struct player_ops ops = { take, interrupt, hurry, close_player };
    struct built_in *self = memory_alloc(1, sizeof *self);

    *self = (struct built_in){ .player = { &ops, NEVER, "" }, .settings = settings };
    return &self->player;
}
