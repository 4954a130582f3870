#include "mines/stats/tally.h"

#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"
#include "mines/generate.h"
#include "mines/stats/credit.h"

void tally_bests_add(struct tally_bests *bests, const struct history_game *game)
{
    if (!mines_credit_of(game, false).timed)
        return;
    if (history_speed(game) > (bests->speed ? history_speed(bests->speed) : 0))
        bests->speed = game;
    if (history_ioe(game) > (bests->ioe ? history_ioe(bests->ioe) : 0))
        bests->ioe = game;
    if (game->style == HISTORY_NO_FLAG && (!bests->no_flag || game->ms < bests->no_flag->ms))
        bests->no_flag = game;
}

/* The mean of the last `count` times, or of all if there are fewer. */
static int64_t mean_of_last(const struct tally *tally, int count)
{
    int64_t total = 0;

    count = min_int(count, tally->time_count);
    for (int i = tally->time_count - count; i < tally->time_count; i++)
        total += tally->times[i];
    return (total + count / 2) / max_int(1, count);
}

/* Notes a daily game's day in the bit set `days`, and returns whether it was there already. */
static bool repeats_a_day(uint8_t **days, const struct history_game *game)
{
    const int64_t day = game->day ? game->day : game->date / GENERATE_DAY_SECONDS;
    const uint8_t bit = (uint8_t)(1 << day % CHAR_BIT);

    if (!*days)
        *days = memory_alloc(HISTORY_LAST_DAY / CHAR_BIT + 1, 1);

    const bool repeated = (*days)[day / CHAR_BIT] & bit;
    (*days)[day / CHAR_BIT] |= bit;
    return repeated;
}

/* `latest` holds whether each of the last games was won, in a ring. */
static void count_game(struct tally *tally, const struct history_game *game, bool repeated,
                       bool latest[TALLY_LATEST_GAMES])
{
    const struct mines_credit credit = mines_credit_of(game, repeated);
    bool *slot = &latest[tally->played % TALLY_LATEST_GAMES];

    if (!credit.played)
        return;
    tally->played++;
    tally->wins += credit.won;
    tally->latest_wins += credit.won - *slot;
    *slot = credit.won;
    tally->streak = credit.won ? tally->streak + 1 : 0;
    tally->best_streak = max_int(tally->best_streak, tally->streak);
    if (!credit.timed)
        return;
    if (tally->time_count == 0 || game->ms < tally->best)
        tally->best = game->ms;
    tally->times[tally->time_count++] = game->ms;
    tally_bests_add(&tally->bests, game);
}

struct tally tally_of(const struct history *history, struct mines_category category)
{
    struct tally tally = { 0 };
    bool latest[TALLY_LATEST_GAMES] = { 0 };
    uint8_t *days = NULL;

    tally.games = memory_alloc((size_t)history->count + 1, sizeof(const struct history_game *));
    for (int i = history->count - 1; i >= 0; i--) {
        if (mines_category_equal(mines_category_of_game(&history->games[i]), category))
            tally.games[tally.count++] = &history->games[i];
    }
    tally.times = memory_alloc((size_t)tally.count + 1, sizeof *tally.times);

    /* A daily board that was played under other rules is known too. */
    for (int i = 0, next = tally.count - 1; next >= 0; i++) {
        const struct history_game *game = &history->games[i];
        const bool repeated = game->daily && mines_size_equal(game->size, category.size) &&
                              repeats_a_day(&days, game);

        if (game == tally.games[next])
            count_game(&tally, tally.games[next--], repeated, latest);
    }
    free(days);
    tally.latest_played = min_int(tally.played, TALLY_LATEST_GAMES);
    tally.mean = mean_of_last(&tally, tally.time_count);
    tally.rolling_mean = mean_of_last(&tally, TALLY_ROLLING_WINS);
    return tally;
}

void tally_free(struct tally *tally)
{
    free((void *)tally->games);
    free(tally->times);
    *tally = (struct tally){ 0 };
}
