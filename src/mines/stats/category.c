#include "mines/stats/category.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"

struct mines_category mines_category_of_session(const struct mines_session *session)
{
    const struct mines_rules rules = session->game.rules;

    return (struct mines_category){
        session->game.size,
        session->no_guess,
        { .logic = session->no_guess ? session->logic : LOGIC_ANY,
          .four_way = rules.flood == FLOOD_4,
          .flags_win = rules.win == WIN_FLAGS,
          .mercy = rules.mercy },
    };
}

struct mines_category mines_category_of_game(const struct history_game *game)
{
    return (struct mines_category){ game->size, game->no_guess, game->variant };
}

struct mines_category mines_category_of_level(enum mines_level level, bool no_guess)
{
    return (struct mines_category){ .size = mines_level_size(level), .no_guess = no_guess };
}

/* The rules as one number, which is 0 for the classic ones. */
static int rules_order(struct mines_variant variant)
{
    return (int)variant.logic | variant.four_way << 2 | variant.flags_win << 3 | variant.mercy << 4;
}

bool mines_category_is_classic(struct mines_category category)
{
    return rules_order(category.variant) == 0 && mines_level_of(category.size) != LEVEL_CUSTOM;
}

bool mines_category_equal(struct mines_category a, struct mines_category b)
{
    return mines_size_equal(a.size, b.size) && a.no_guess == b.no_guess &&
           rules_order(a.variant) == rules_order(b.variant);
}

static int compare(const void *first, const void *second)
{
    const struct mines_category *a = first, *b = second;
    const int differences[] = {
        a->size.width - b->size.width,
        a->size.height - b->size.height,
        a->size.mines - b->size.mines,
        a->no_guess - b->no_guess,
        rules_order(a->variant) - rules_order(b->variant),
    };

    for (int i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i])
            return differences[i];
    }
    return 0;
}

void mines_categories_add(struct mines_categories *set, struct mines_category category)
{
    enum { RECENT = 8 }; /* a player keeps to a few categories, so this spares most of the sort */

    for (int i = max_int(0, set->count - RECENT); i < set->count; i++) {
        if (mines_category_equal(set->items[i], category))
            return;
    }
    set->items = memory_grow(set->items, &set->capacity, set->count + 1, sizeof category);
    set->items[set->count++] = category;
}

void mines_categories_sort(struct mines_categories *set)
{
    int kept = 1;

    if (set->count == 0)
        return;
    qsort(set->items, (size_t)set->count, sizeof *set->items, compare);
    for (int i = 1; i < set->count; i++) {
        if (!mines_category_equal(set->items[i], set->items[kept - 1]))
            set->items[kept++] = set->items[i];
    }
    set->count = kept;
}

int mines_categories_find(const struct mines_categories *set, struct mines_category category)
{
    const struct mines_category *found =
        set->count ? bsearch(&category, set->items, (size_t)set->count, sizeof category, compare)
                   : NULL;

    return found ? (int)(found - set->items) : -1;
}

void mines_categories_free(struct mines_categories *set)
{
    free(set->items);
    *set = (struct mines_categories){ 0 };
}
