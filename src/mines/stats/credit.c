#include "mines/stats/credit.h"

#include "base/rng.h"
#include "mines/metrics.h"
#include "mines/stats/category.h"

static enum history_result result_of(const struct mines_game *game)
{
    if (!mines_game_over(game))
        return HISTORY_ABANDONED;
    return game->state == MINES_WON ? HISTORY_WON : HISTORY_LOST;
}

struct history_game mines_credit_facts(const struct mines_session *session, int64_t now,
                                       int64_t date)
{
    const struct mines_metrics metrics = mines_metrics_of(session, now);
    const enum mines_unranked unranked = session->excluded;

    return (struct history_game){
        .date = date,
        .ms = metrics.time,
        .size = session->game.size,
        .tag = (int)(rng_fresh_seed() % HISTORY_TAGS),
        .bbbv = metrics.bbbv,
        .solved = metrics.solved,
        .clicks = mines_metrics_clicks(&metrics),
        .result = result_of(&session->game),
        .no_guess = session->no_guess,
        .ranked = unranked == UNRANKED_NONE,
        .daily = unranked == UNRANKED_DAILY,
        .practice =
            unranked == UNRANKED_FILE || unranked == UNRANKED_SEED || unranked == UNRANKED_RETRIED,
        .helped = session->helped || unranked == UNRANKED_HELPED,
        .together = unranked == UNRANKED_TABLE,
        .interrupted = session->interrupted,
        .style = metrics.no_flag ? HISTORY_NO_FLAG : HISTORY_FLAGGED,
        .variant = mines_category_of_session(session).variant,
        .day = session->day,
    };
}

/*
 * A board that could be known counts for nothing, won or lost, and so does a game at a table. A
 * helped game is played but never won, or else asking for help would rescue a streak.
 */
struct mines_credit mines_credit_of(const struct history_game *game, bool repeated)
{
    struct mines_credit credit = { .played = !game->practice && !game->together && !repeated };

    credit.won = credit.played && game->result == HISTORY_WON && !game->helped;
    credit.timed = credit.won && game->ranked;
    return credit;
}
