#include "ui/mines/dealer.h"

#include <stdlib.h>
#include <time.h>

#include "base/memory.h"
#include "mines/generate.h"

struct deal {
    struct generate_request request;
    bool daily;
    bool found;
    struct mines_field field;
};

static void search(void *data, const atomic_bool *cancel)
{
    struct deal *deal = data;

    deal->found = generate_no_guess(deal->request, cancel, &deal->field);
}

static void free_deal(void *data)
{
    struct deal *deal = data;

    if (deal->found)
        mines_field_free(&deal->field);
    free(deal);
}

static void start_search(struct dealer *dealer, struct generate_request request, bool daily)
{
    const struct deal deal = { .request = request, .daily = daily };

    dealer_stop(dealer);
    dealer->first = request.first;
    job_start(&dealer->job, (struct task){ memory_copy(&deal, 1, sizeof deal), search, free_deal });
}

static struct mines_rules chosen_rules(const struct settings *settings)
{
    return (struct mines_rules){
        .first_click = (enum mines_first_click)settings->first_click,
        .flood = (enum mines_flood)settings->flood,
        .win = (enum mines_win)settings->win,
        .marks = settings->marks,
    };
}

void dealer_new_game(struct dealer *dealer, struct mines_session *session,
                     const struct settings *settings, const uint64_t *seed)
{
    if (settings->no_guess)
        mines_session_new_no_guess(session, dealer->size, chosen_rules(settings), seed);
    else
        mines_session_new(session, dealer->size, chosen_rules(settings), seed);
}

void dealer_daily(struct dealer *dealer, struct mines_session *session,
                  const struct settings *settings)
{
    if (dealer->level == LEVEL_CUSTOM)
        dealer->level = LEVEL_BEGINNER;
    dealer->size = mines_level_size(dealer->level);
    mines_session_new_no_guess(session, dealer->size, chosen_rules(settings), NULL);
    mines_session_exclude(session, UNRANKED_DAILY);
    start_search(dealer, generate_daily(dealer->level, time(NULL)), true);
}

void dealer_load(struct dealer *dealer, struct mines_session *session,
                 const struct settings *settings, const struct mines_position *board)
{
    mines_session_load(session, board, chosen_rules(settings));
    dealer_adopt_size(dealer, session->game.size);
}

void dealer_adopt_size(struct dealer *dealer, struct mines_size size)
{
    if (!mines_size_check(size, NULL))
        return;
    dealer->size = size;
    dealer->level = mines_level_of(size);
}

bool dealer_hold(struct dealer *dealer, const struct mines_session *session, struct mines_move move)
{
    const struct mines_game *game = &session->game;

    if (!job_busy(&dealer->job) && mines_session_needs_field(session, move))
        start_search(
            dealer,
            (struct generate_request){ .size = game->size, .first = move.cell, .seed = game->seed },
            false);
    if (session->paused || !job_busy(&dealer->job))
        return false;
    dealer->queue = memory_grow(dealer->queue, &dealer->capacity, dealer->queued + 1, sizeof move);
    dealer->queue[dealer->queued++] = move;
    return true;
}

void dealer_collect(struct dealer *dealer, struct mines_session *session)
{
    struct deal *deal = session->paused ? NULL : job_take(&dealer->job);

    if (!deal)
        return;
    if (!deal->found)
        dealer->queued = 0;
    else if (deal->daily)
        mines_session_daily(session, &deal->field, dealer->first, session->game.rules);
    else
        mines_session_lay(session, &deal->field, dealer->first);
    dealer->failed = !deal->found;
    free_deal(deal);
}

bool dealer_next_move(struct dealer *dealer, struct mines_move *move)
{
    if (job_busy(&dealer->job) || dealer->played == dealer->queued)
        return false;
    *move = dealer->queue[dealer->played++];
    return true;
}

void dealer_stop(struct dealer *dealer)
{
    job_cancel(&dealer->job);
    dealer->queued = dealer->played = 0;
    dealer->failed = false;
}

void dealer_free(struct dealer *dealer)
{
    job_close(&dealer->job);
    free(dealer->queue);
}
