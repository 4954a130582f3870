#include "ui/mines/dialogs/stats_categories.h"

#include <stdlib.h>

#include "base/memory.h"
#include "mines/stats/records.h"
#include "ui/mines/words.h"

static void add_known(void *known, struct mines_category category, const struct top_ten_row *win)
{
    (void)win;
    mines_categories_add(known, category);
}

void stats_categories_find(struct stats_categories *self, const struct history *history,
                           struct mines_category in_play)
{
    struct mines_categories *known = &self->known;
    struct error ignored; /* the dialog reports a file that cannot be read */

    mines_categories_free(known);
    for (enum mines_level level = 0; level < LEVEL_CUSTOM; level++) {
        mines_categories_add(known, mines_category_of_level(level, false));
        mines_categories_add(known, mines_category_of_level(level, true));
    }
    mines_categories_add(known, in_play);
    for (int i = 0; i < history->count; i++)
        mines_categories_add(known, mines_category_of_game(&history->games[i]));
    mines_records_each_other(add_known, known, &ignored);
    mines_categories_sort(known);
}

static void free_offered(struct stats_categories *self)
{
    while (self->count > 0)
        free(self->titles[--self->count]);
    free((void *)self->titles);
    free(self->offered);
}

static void offer(struct stats_categories *self, struct mines_category category)
{
    self->offered[self->count] = category;
    self->titles[self->count++] = memory_string(mines_words_title(category).text);
}

int stats_categories_offer(struct stats_categories *self, enum mines_level level, bool no_guess,
                           struct mines_category wanted)
{
    const size_t most = (size_t)self->known.count + 1;

    free_offered(self);
    self->offered = memory_alloc(most, sizeof *self->offered);
    self->titles = (char **)memory_alloc(most, sizeof *self->titles);
    self->chosen = 0;
    for (int i = 0; i < self->known.count; i++) {
        const struct mines_category category = self->known.items[i];

        if (mines_level_of(category.size) != level || category.no_guess != no_guess)
            continue;
        if (mines_category_equal(category, wanted))
            self->chosen = self->count;
        offer(self, category);
    }

    const int found = self->count;
    if (found == 0) /* no custom board has been played, and none has this size */
        offer(self, (struct mines_category){ .size = { 1, 1, 1 } });
    return found;
}

void stats_categories_free(struct stats_categories *self)
{
    free_offered(self);
    mines_categories_free(&self->known);
}
