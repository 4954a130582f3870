#include "ui/mines/dealer.h"

#include <stdlib.h>

#include "base/memory.h"
#include "mines/generate.h"

struct deal {
    struct generate_request request;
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
    const struct deal deal = { .request = request };

    dealer->daily = daily;
    dealer->first = request.first;
    job_start(&dealer->job, (struct task){ memory_copy(&deal, 1, sizeof deal), search, free_deal });
}

static struct mines_rules chosen_rules(const struct settings *settings)
{
    return (struct mines_rules){
        .first_click = (enum mines_first_click)settings->first_click,
        .flood = (enum mines_flood)settings->flood,
        .win = (enum mines_win)settings->win,
        .mercy = settings->mercy,
        .marks = settings->marks,
    };
}

void dealer_new_game(struct dealer *dealer, struct mines_session *session,
                     const struct settings *settings, const uint64_t *seed)
{
    if (settings->no_guess) {
        mines_session_new_no_guess(session, dealer->size, chosen_rules(settings), seed);
        session->logic = (enum mines_logic)settings->no_guess_logic;
    } else {
        mines_session_new(session, dealer->size, chosen_rules(settings), seed);
    }
}

void dealer_daily(struct dealer *dealer, struct mines_session *session,
                  const struct settings *settings, enum mines_level level, int day)
{
    struct mines_rules rules = chosen_rules(settings);

    rules.mercy = false;
    dealer->level = level;
    dealer->size = mines_level_size(level);
    mines_session_new_no_guess(session, dealer->size, rules, NULL);
    mines_session_exclude(session, UNRANKED_DAILY);
    session->day = day;
    start_search(dealer, generate_daily(level, (int64_t)day * GENERATE_DAY_SECONDS), true);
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

void dealer_search(struct dealer *dealer, const struct mines_session *session, int first)
{
    const struct generate_request request = { .size = session->game.size,
                                              .first = first,
                                              .seed = session->game.seed,
                                              .logic = session->logic };

    start_search(dealer, request, false);
}

bool dealer_searching(const struct dealer *dealer)
{
    return job_busy(&dealer->job);
}

enum deal_outcome dealer_collect(struct dealer *dealer, struct mines_session *session)
{
    struct deal *deal = job_take(&dealer->job);

    if (!deal)
        return DEAL_NONE;

    const bool found = deal->found;
    if (found)
        mines_session_lay(session, &deal->field, dealer->first);
    free_deal(deal);
    return found ? DEAL_FOUND : DEAL_FAILED;
}

void dealer_stop(struct dealer *dealer)
{
    job_cancel(&dealer->job);
}

void dealer_free(struct dealer *dealer)
{
    job_close(&dealer->job);
}
