/* The built-in engine as a player. It searches for moves and weighs draw offers on jobs. */
#include <stdlib.h>
#include <unistd.h>

#include "base/job.h"
#include "base/memory.h"
#include "base/policy.h"
#include "base/rng.h"
#include "gomoku/engine/engine.h"
#include "ui/gomoku/players/player.h"

enum { THREADS_MAX = 8 }; /* a game should not take over a shared machine */

struct built_in {
    struct player player;
    enum stone colour;
    const struct settings *settings;
    struct engine *engine;       /* used by the thread of `moving` alone */
    struct job moving, weighing; /* two, so that a draw offer does not restart the search */
};

struct query {
    struct engine *engine;
    enum stone colour;
    struct gomoku_game game;
    int endgame;
    struct engine_limits limits;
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
        .colour = self->colour,
        .game = session->game,
        .endgame = session->terms.endgame,
        .limits = { .strength = session->terms.players[self->colour - STONE_BLACK].strength,
                    .think_ms = self->settings->gomoku_think_time * 1000,
                    .threads = min_int(spare_cores(), policy_limits()->threads),
                    .seed = rng_fresh_seed() },
        .reply.judgement.verdict = ENDGAME_UNSETTLED,
    };
    return query;
}

/* A draw offer is answered first: a move that is ready waits in its job until then. */
static bool take(struct player *player, const struct gomoku_session *session,
                 struct player_reply *reply)
{
    struct built_in *self = (struct built_in *)player;
    const bool offered = session->draw_offer == stone_other(self->colour);
    struct job *job = offered ? &self->weighing : &self->moving;

    if (!gomoku_session_in_play(session) || (!offered && session->game.turn != self->colour))
        return false;
    if (!job_busy(job))
        job_start(
            job, (struct task){ new_query(self, session), offered ? weigh_draw : find_move, free });

    struct query *query = job_take(job);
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

static void close_player(struct player *player)
{
    struct built_in *self = (struct built_in *)player;

    job_close(&self->moving);
    job_close(&self->weighing);
    if (self->engine)
        engine_free(self->engine);
    free(self);
}

struct player *player_built_in(enum stone colour, const struct settings *settings)
{
    static const struct player_ops ops = { take, interrupt, close_player };
    struct built_in *self = memory_alloc(1, sizeof *self);

    *self = (struct built_in){ .player.ops = &ops, .colour = colour, .settings = settings };
    return &self->player;
}
