/* A tally's games, filtered and sorted. */
#ifndef MINES_STATS_LISTING_H
#define MINES_STATS_LISTING_H

#include "mines/stats/tally.h"

enum listing_filter {
    FILTER_FINISHED,
    FILTER_WON,
    FILTER_LOST,
    FILTER_RANKED, /* wins */
    FILTER_NO_FLAG,
    FILTER_ABANDONED,
    FILTER_ALL,
    FILTER_COUNT
};

/*
 * The newest, the won, the fastest or the highest comes first, and the newer of two equals. By
 * time, speed and IOE the wins come before the rest, reversed or not: a quick loss is no feat.
 */
enum listing_order {
    ORDER_DATE,
    ORDER_RESULT,
    ORDER_TIME,
    ORDER_BBBV,
    ORDER_SPEED,
    ORDER_IOE,
    ORDER_COUNT
};

struct listing_row {
    const struct history_game *game;
    int group;  /* the lower comes first */
    double key; /* within a group, the lower comes first */
};

struct listing {
    struct listing_row *rows;
    int count;
};

struct listing listing_of(const struct tally *tally, enum listing_filter filter,
                          enum listing_order order, bool reversed);

/* { 0 } may be freed. */
void listing_free(struct listing *listing);

#endif
