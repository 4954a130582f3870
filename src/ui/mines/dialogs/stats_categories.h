/* The sizes and rules that the Statistics dialog offers, each with its own figures and top ten. */
#ifndef UI_MINES_DIALOGS_STATS_CATEGORIES_H
#define UI_MINES_DIALOGS_STATS_CATEGORIES_H

#include "mines/stats/category.h"

/* Start from { 0 }. */
struct stats_categories {
    struct mines_categories known;  /* that have a game or a win, or are classic or in play */
    struct mines_category *offered; /* those of one level */
    char **titles;                  /* of `offered` */
    int count, chosen;              /* in `offered` */
};

/* Finds the known categories afresh. This reads the records' file. */
void stats_categories_find(struct stats_categories *self, const struct history *history,
                           struct mines_category in_play);

/*
 * Offers a level's categories, and chooses `wanted` if it is among them. Returns how many there
 * are. If there are none, an empty category is offered in their place.
 */
int stats_categories_offer(struct stats_categories *self, enum mines_level level, bool no_guess,
                           struct mines_category wanted);

void stats_categories_free(struct stats_categories *self);

#endif
