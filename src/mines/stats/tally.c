#include "mines/stats/tally.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"
#include "mines/generate.h"
#include "mines/stats/credit.h"

static bool is_timed(const struct history_game *game)
{
    return mines_credit_of(game, false).timed;
}

static void find_times(struct tally *tally)
{
    int latest = 0;
    int64_t total = 0;

    while (latest < tally->count && !is_timed(tally->games[latest]))
        latest++;
    if (latest == tally->count)
        return;
    tally->timed_size = tally->games[latest]->size;
    tally->best = tally->games[latest]->ms;
    tally->times = memory_alloc((size_t)tally->wins, sizeof *tally->times);
    for (int i = tally->count - 1; i >= latest; i--) {
        const struct history_game *game = tally->games[i];

        if (!is_timed(game) || !mines_size_equal(game->size, tally->timed_size))
            continue;
        tally->times[tally->time_count++] = game->ms;
        total += game->ms;
        if (game->ms < tally->best)
            tally->best = game->ms;
    }
    tally->mean = (total + tally->time_count / 2) / max_int(1, tally->time_count);
}

/* Of the daily games that end on one day, all but the first are taken for repeats. */
static void count_wins(struct tally *tally)
{
    int64_t last_daily = -1;

    for (int i = tally->count - 1; i >= 0; i--) {
        const struct history_game *game = tally->games[i];
        const int64_t day = game->date / GENERATE_DAY_SECONDS;
        const struct mines_credit credit = mines_credit_of(game, game->daily && day == last_daily);

        if (game->daily)
            last_daily = day;
        if (!credit.played)
            continue;
        tally->played++;
        tally->wins += credit.won;
        tally->streak = credit.won ? tally->streak + 1 : 0;
        tally->best_streak = max_int(tally->best_streak, tally->streak);
    }
}

struct tally tally_make(const struct history *history, enum mines_level level, bool no_guess)
{
    struct tally tally = { 0 };

    tally.games = memory_alloc((size_t)history->count + 1, sizeof(const struct history_game *));
    for (int i = history->count - 1; i >= 0; i--) {
        const struct history_game *game = &history->games[i];

        if (game->no_guess == no_guess && mines_level_of(game->size) == level)
            tally.games[tally.count++] = game;
    }
    count_wins(&tally);
    find_times(&tally);
    return tally;
}

void tally_free(struct tally *tally)
{
    free((void *)tally->games);
    free(tally->times);
    *tally = (struct tally){ 0 };
}
