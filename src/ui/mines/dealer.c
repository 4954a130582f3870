#include "ui/mines/dealer.h"

#include <stdlib.h>

#include "base/memory.h"

static void run(void *data, const atomic_bool *cancel)
{
    struct deal *deal = data;

    deal->found = generate_no_guess(deal->request, cancel, &deal->field);
}

void deal_free(void *deal)
{
    if (((struct deal *)deal)->found)
        mines_field_free(&((struct deal *)deal)->field);
    free(deal);
}

void dealer_start(struct dealer *dealer, struct generate_request request, bool daily)
{
    struct deal *deal = memory_alloc(1, sizeof *deal);

    deal->request = request;
    deal->daily = daily;
    dealer->failed = false;
    job_start(&dealer->job, (struct task){ deal, run, deal_free });
}

void dealer_queue(struct dealer *dealer, struct mines_move move)
{
    dealer->queue = memory_grow(dealer->queue, &dealer->capacity, dealer->queued + 1, sizeof move);
    dealer->queue[dealer->queued++] = move;
}

struct deal *dealer_take(struct dealer *dealer)
{
    return job_take(&dealer->job);
}

void dealer_stop(struct dealer *dealer)
{
    job_cancel(&dealer->job);
    dealer->queued = 0;
    dealer->failed = false;
}

void dealer_free(struct dealer *dealer)
{
    job_close(&dealer->job);
    free(dealer->queue);
}
