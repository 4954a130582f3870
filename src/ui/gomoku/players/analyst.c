#include "ui/gomoku/players/analyst.h"

#include <stdlib.h>

#include "base/job.h"
#include "base/loop.h"
#include "base/memory.h"
#include "base/stopwatch.h"
#include "base/util.h"
#include "gomoku/gomocup/remote.h"

struct analyst {
    struct analyst_view view;

    struct remote *remote; /* NULL for the built-in engine */
    struct remote_request request;

    struct job job;
    struct engine *engine; /* used by the job's thread alone */
    pthread_mutex_t lock;  /* for the two members below */
    unsigned serial;       /* of the position that is wanted */
    struct engine_ranking posted;
};

struct query {
    struct analyst *analyst;
    unsigned serial;
    struct gomoku_game game;
    int ranks;
};

static void post(void *context, const struct engine_ranking *ranking)
{
    const struct query *query = context;
    struct analyst *analyst = query->analyst;

    pthread_mutex_lock(&analyst->lock);
    if (query->serial == analyst->serial)
        analyst->posted = *ranking;
    pthread_mutex_unlock(&analyst->lock);
    loop_wake();
}

static void think(void *data, const atomic_bool *cancel)
{
    struct query *query = data;
    const struct engine_limits limits = {
        .strength = GOMOKU_STRENGTHS,
        .think_ms = ENGINE_THINK_ENDLESS,
        .steady = true,
        .cancel = cancel,
        .ranks = query->ranks,
        .report = post,
        .context = query,
    };
    struct engine_result result;

    engine_think(query->analyst->engine, &query->game.board, query->game.turn, &limits, &result);
}

struct analyst *analyst_new(const char *command)
{
    struct analyst *analyst = memory_alloc(1, sizeof *analyst);

    if (*command)
        analyst->remote = remote_new(command);
    analyst->request.question = REMOTE_RANK;
    analyst->view.finished = true;
    analyst->engine = engine_new();
    pthread_mutex_init(&analyst->lock, NULL);
    return analyst;
}

void analyst_free(struct analyst *analyst)
{
    if (!analyst)
        return;
    remote_free(analyst->remote);
    job_close(&analyst->job);
    engine_free(analyst->engine);
    pthread_mutex_destroy(&analyst->lock);
    free(analyst);
}

void analyst_stop(struct analyst *analyst)
{
    if (analyst->remote)
        remote_drop(analyst->remote);
    job_cancel(&analyst->job);
    pthread_mutex_lock(&analyst->lock);
    analyst->serial++;
    analyst->posted.count = 0;
    pthread_mutex_unlock(&analyst->lock);
    analyst->view = (struct analyst_view){ .finished = true };
}

void analyst_start(struct analyst *analyst, const struct gomoku_game *game, int ranks)
{
    analyst_stop(analyst);
    if (game->result != RESULT_NONE || !gomoku_can_move(&game->board, game->turn))
        return;

    const struct query query = { analyst, analyst->serial, *game, ranks };

    analyst->view.finished = false;
    if (analyst->remote) {
        analyst->request.position.board = game->board;
        analyst->request.position.side = game->turn;
        analyst->request.think_ms = ENGINE_THINK_MS_DEFAULT;
        analyst->request.ranks = ranks;
        remote_ask(analyst->remote, &analyst->request);
        loop_wake();
        return;
    }
    job_start(&analyst->job, (struct task){ memory_copy(&query, 1, sizeof query), think, free });
}

/* An engine that lacks YXNBEST is asked for its one move, from then on. */
static void poll_remote(struct analyst *analyst)
{
    struct analyst_view *view = &analyst->view;
    struct remote_answer answer;
    enum remote_status status = remote_poll(analyst->remote, &answer);

    if (status == REMOTE_UNABLE && analyst->request.question == REMOTE_RANK) {
        analyst->request.question = REMOTE_MOVE;
        remote_ask(analyst->remote, &analyst->request);
        status = remote_poll(analyst->remote, &answer);
    }
    if (status == REMOTE_IDLE)
        return;
    view->ranking = *remote_ranking(analyst->remote);
    view->ranking.count = min_int(view->ranking.count, analyst->request.ranks);
    view->finished = status != REMOTE_WAITING;
    if (status == REMOTE_FAILED)
        view->fault = answer.fault;
    if (status == REMOTE_ANSWERED && view->ranking.count == 0) {
        const struct gomoku_point move = answer.turn.stones[0];

        view->ranking.moves[view->ranking.count++] =
            (struct engine_result){ .move = move, .line = { move }, .line_length = 1 };
        view->unscored = true;
    }
}

int64_t analyst_tick(struct analyst *analyst)
{
    if (analyst->remote) {
        poll_remote(analyst);
        return remote_deadline(analyst->remote);
    }
    free(job_take(&analyst->job));
    analyst->view.finished = !job_busy(&analyst->job);
    pthread_mutex_lock(&analyst->lock);
    analyst->view.ranking = analyst->posted;
    pthread_mutex_unlock(&analyst->lock);
    return NEVER;
}

const struct analyst_view *analyst_view(const struct analyst *analyst)
{
    return &analyst->view;
}
