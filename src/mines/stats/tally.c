#include "mines/stats/tally.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"

static bool is_timed(const struct history_game *game)
{
    return game->result == HISTORY_WON && game->ranked;
}

static bool same_size(struct mines_size a, struct mines_size b)
{
    return a.width == b.width && a.height == b.height && a.mines == b.mines;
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

        if (!is_timed(game) || !same_size(game->size, tally->timed_size))
            continue;
        tally->times[tally->time_count++] = game->ms;
        total += game->ms;
        if (game->ms < tally->best)
            tally->best = game->ms;
    }
    tally->mean = (total + tally->time_count / 2) / max_int(1, tally->time_count);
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
    for (int i = tally.count - 1; i >= 0; i--) {
        const bool won = tally.games[i]->result == HISTORY_WON;

        tally.wins += won;
        tally.streak = won ? tally.streak + 1 : 0;
        tally.best_streak = max_int(tally.best_streak, tally.streak);
    }
    find_times(&tally);
    return tally;
}

void tally_free(struct tally *tally)
{
    free((void *)tally->games);
    free(tally->times);
    *tally = (struct tally){ 0 };
}
