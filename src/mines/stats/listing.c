#include "mines/stats/listing.h"

#include <stdlib.h>

#include "base/memory.h"
#include "mines/stats/credit.h"

static bool passes(const struct history_game *game, enum listing_filter filter)
{
    switch (filter) {
    case FILTER_FINISHED:
        return game->result != HISTORY_ABANDONED;
    case FILTER_WON:
        return game->result == HISTORY_WON;
    case FILTER_LOST:
        return game->result == HISTORY_LOST;
    case FILTER_RANKED:
        return mines_credit_of(game, false).timed;
    case FILTER_NO_FLAG:
        return game->result != HISTORY_ABANDONED && game->style == HISTORY_NO_FLAG;
    case FILTER_ABANDONED:
        return game->result == HISTORY_ABANDONED;
    default:
        return true;
    }
}

/* `age` is the number of newer games. */
static struct listing_row row_of(const struct history_game *game, enum listing_order order, int age)
{
    const bool not_won = game->result != HISTORY_WON;

    switch (order) {
    case ORDER_RESULT:
        return (struct listing_row){ game, 0, game->result };
    case ORDER_TIME:
        return (struct listing_row){ game, not_won, (double)game->ms };
    case ORDER_BBBV:
        return (struct listing_row){ game, 0, -game->bbbv };
    case ORDER_SPEED:
        return (struct listing_row){ game, not_won, -history_speed(game) };
    case ORDER_IOE:
        return (struct listing_row){ game, not_won, -history_ioe(game) };
    default:
        return (struct listing_row){ game, 0, age };
    }
}

static int compare(const void *first, const void *second)
{
    const struct listing_row *a = first, *b = second;

    if (a->group != b->group)
        return a->group - b->group;
    if (a->key < b->key || a->key > b->key)
        return a->key < b->key ? -1 : 1;
    return (a->game < b->game) - (a->game > b->game);
}

struct listing listing_of(const struct tally *tally, enum listing_filter filter,
                          enum listing_order order, bool reversed)
{
    struct listing listing = { memory_alloc((size_t)tally->count + 1, sizeof *listing.rows), 0 };

    for (int i = 0; i < tally->count; i++) {
        struct listing_row row = row_of(tally->games[i], order, i);

        row.key = reversed ? -row.key : row.key;
        if (passes(row.game, filter))
            listing.rows[listing.count++] = row;
    }
    if (order != ORDER_DATE || reversed)
        qsort(listing.rows, (size_t)listing.count, sizeof *listing.rows, compare);
    return listing;
}

void listing_free(struct listing *listing)
{
    free(listing->rows);
    *listing = (struct listing){ 0 };
}
