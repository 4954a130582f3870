/* A size and a set of rules. Games rank, and are counted, only among those of their category. */
#ifndef MINES_STATS_CATEGORY_H
#define MINES_STATS_CATEGORY_H

#include "mines/session.h"
#include "mines/stats/history.h"

struct mines_category {
    struct mines_size size;
    bool no_guess;
    struct mines_variant variant;
};

struct mines_category mines_category_of_session(const struct mines_session *session);
struct mines_category mines_category_of_game(const struct history_game *game);

/* A level under the classic rules. */
struct mines_category mines_category_of_level(enum mines_level level, bool no_guess);

/* Whether it is one of mines_category_of_level()'s, other than custom. */
bool mines_category_is_classic(struct mines_category category);

bool mines_category_equal(struct mines_category a, struct mines_category b);

/* A set of categories. Start from { 0 }, add, and sort before reading. */
struct mines_categories {
    struct mines_category *items;
    int count, capacity;
};

void mines_categories_add(struct mines_categories *set, struct mines_category category);

/* Drops the repeats. The smaller board comes first, and the classic rules before the others. */
void mines_categories_sort(struct mines_categories *set);

/* The index in a sorted set, or -1. */
int mines_categories_find(const struct mines_categories *set, struct mines_category category);

void mines_categories_free(struct mines_categories *set);

#endif
