#include "mines/solver/exhaustive.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/rng.h"

enum {
    NUMBERS = MINES_NEIGHBOURS_MAX + 1,
    CACHE_PER_LAYOUT = 32,
    CACHE_MAX = 1 << 16,
    LAYOUTS_MAX = 20000,
    PLANES = 4, /* the bits of a number */
    TRY_WORK = 30,
    SHOW_WORK = 4,
    SET_WORK = 40,
    LAYOUT_WORK = 6,
};

/* Bit i of each word is about exhaustive->spots[i]. */
struct exhaustive_layout {
    uint64_t mines;
    uint64_t shows[PLANES]; /* for a safe spot, the mines among its unknown neighbours */
    uint64_t key;           /* random, so that a sum of keys is a hash of a set of layouts */
};

/* The cached result for a set of layouts. */
struct exhaustive_entry {
    uint64_t key;
    int wins;
    bool exact; /* else `wins` is an upper bound */
};

/* While listing, a covered spot's `need` is minus the mines that have been put next to it. */
struct listing {
    struct exhaustive *exhaustive;
    struct workboard *workboard;
    struct effort *effort;
    struct rng keys;
};

static bool add_layout(struct listing *listing, uint64_t mines)
{
    struct exhaustive *exhaustive = listing->exhaustive;
    struct exhaustive_layout layout = { .mines = mines, .key = rng_next(&listing->keys) };

    if (exhaustive->layout_count == LAYOUTS_MAX)
        return false;
    for (int i = 0; i < exhaustive->spot_count; i++) {
        uint64_t shown =
            mines >> i & 1 ? 0 : (uint64_t)-listing->workboard->spots[exhaustive->spots[i]].need;

        for (int plane = 0; plane < PLANES; plane++)
            layout.shows[plane] |= (shown >> plane & 1) << i;
    }
    exhaustive->layouts = memory_grow(exhaustive->layouts, &exhaustive->layout_capacity,
                                      exhaustive->layout_count + 1, sizeof(layout));
    exhaustive->layouts[exhaustive->layout_count++] = layout;
    return effort_spend(listing->effort, SHOW_WORK * exhaustive->spot_count);
}

/* Decides a spot, or with `sign` -1 takes that back. False if some number can no longer be met. */
static bool decide(struct workboard *workboard, int spot, int mines, int sign)
{
    bool possible = true;

    for (int i = 0; i < MINES_NEIGHBOURS_MAX; i++) {
        struct spot *next = &workboard->spots[spot + workboard->around[i]];

        next->unknown = (uint8_t)(next->unknown - sign);
        next->need = (int8_t)(next->need - sign * mines);
        if (next->state == FACT_OPEN && (next->need < 0 || next->need > next->unknown))
            possible = false;
    }
    return possible;
}

static bool list_from(struct listing *listing, int index, uint64_t placed, int mines_left)
{
    int spots_left = listing->exhaustive->spot_count - index;
    bool going = true;

    if (mines_left < 0 || mines_left > spots_left)
        return true;
    if (spots_left == 0)
        return add_layout(listing, placed);
    for (int mines = 0; mines <= 1 && going; mines++) {
        int spot = listing->exhaustive->spots[index];

        going = effort_spend(listing->effort, TRY_WORK);
        if (decide(listing->workboard, spot, mines, 1) && going)
            going = list_from(listing, index + 1, placed | (uint64_t)mines << index,
                              mines_left - mines);
        decide(listing->workboard, spot, mines, -1);
    }
    return going;
}

static void add_spot(struct exhaustive *exhaustive, struct workboard *workboard, int spot)
{
    if (workboard_is_unknown(workboard, spot)) {
        workboard->spots[spot].state = FACT_SAFE;
        workboard->spots[spot].need = 0;
        exhaustive->spots[exhaustive->spot_count++] = spot;
    }
}

/* Lists every layout, by backtracking along the frontier. */
static bool list_layouts(struct exhaustive *exhaustive, struct workboard *workboard,
                         const struct frontier *frontier, struct effort *effort)
{
    struct listing listing = { exhaustive, workboard, effort, rng_seeded(0) };

    if (workboard->unknown > EXHAUSTIVE_SPOTS_MAX)
        return false;
    exhaustive->spot_count = exhaustive->layout_count = 0;
    for (int i = 0; i < frontier->group_count; i++) {
        for (int j = 0; j < frontier->groups[i].size; j++)
            add_spot(exhaustive, workboard, frontier->groups[i].spots[j]);
    }
    for (int spot = 0; spot < workboard->spot_count; spot++)
        add_spot(exhaustive, workboard, spot);
    return list_from(&listing, 0, 0, workboard->mines_left);
}

struct search {
    const struct exhaustive_layout *layouts;
    struct exhaustive_entry *cache;
    uint64_t cache_mask;
    struct effort *effort;
    int breadth;  /* the guesses to try in each position after the first */
    bool stopped; /* from then on, all results are meaningless */
};

/* Some layouts, by index. The stack of sets is free from `spare` on. */
struct set {
    const uint16_t *members;
    int count;
    uint16_t *spare;
};

struct summary {
    uint64_t key;
    uint64_t living, risky; /* spots */
};

struct option {
    int spot, safe; /* an index in `spots`, and the layouts that have no mine there */
};

/* Returns the wins if they exceed `floor`, and else an upper bound that is at most `floor`. */
static int wins_in(struct search *search, struct set set, int floor);

/* A spot is living if some bit of its number is set in one layout and clear in another. */
static struct summary summarise(const struct search *search, struct set set)
{
    struct summary summary = { 0 };
    uint64_t ones[PLANES] = { 0 };
    uint64_t zeros[PLANES] = { 0 };

    for (int i = 0; i < set.count; i++) {
        const struct exhaustive_layout *layout = &search->layouts[set.members[i]];

        summary.key += layout->key;
        summary.risky |= layout->mines;
        for (int plane = 0; plane < PLANES; plane++) {
            ones[plane] |= layout->shows[plane];
            zeros[plane] |= ~(layout->shows[plane] | layout->mines);
        }
    }
    for (int plane = 0; plane < PLANES; plane++)
        summary.living |= ones[plane] & zeros[plane];
    return summary;
}

/* The number that a spot shows in a layout, or NUMBERS for a mine. */
static int shown(const struct exhaustive_layout *layout, int spot)
{
    return (int)((layout->shows[0] >> spot & 1) + (layout->shows[1] >> spot & 1) * 2 +
                 (layout->shows[2] >> spot & 1) * 4 + (layout->shows[3] >> spot & 1) * 8 +
                 (layout->mines >> spot & 1) * NUMBERS);
}

static int wins_by_opening(struct search *search, struct set set, int spot, int floor)
{
    int counts[NUMBERS + 1] = { 0 };
    int ends[NUMBERS + 1] = { 0 };

    for (int i = 0; i < set.count; i++)
        counts[shown(&search->layouts[set.members[i]], spot)]++;
    for (int number = 1; number <= NUMBERS; number++)
        ends[number] = ends[number - 1] + counts[number - 1];
    for (int i = 0; i < set.count; i++)
        set.spare[ends[shown(&search->layouts[set.members[i]], spot)]++] = set.members[i];
    if (!effort_spend(search->effort, SET_WORK + 2 * LAYOUT_WORK * set.count))
        search->stopped = true;

    int hope = set.count - counts[NUMBERS];

    for (int number = 0; number < NUMBERS && hope > floor && !search->stopped; number++) {
        struct set part = { &set.spare[ends[number] - counts[number]], counts[number],
                            &set.spare[set.count] };

        if (part.count > 1) {
            hope -= part.count;
            hope += wins_in(search, part, floor - hope);
        }
    }
    return hope;
}

/* Lists the given spots, safest first, and returns how many there are. */
static int rank(struct search *search, struct set set, uint64_t spots, struct option *options)
{
    int mines[EXHAUSTIVE_SPOTS_MAX] = { 0 };
    int count = 0;

    for (int i = 0; i < set.count; i++) {
        for (uint64_t bits = search->layouts[set.members[i]].mines & spots; bits; bits &= bits - 1)
            mines[__builtin_ctzll(bits)]++;
    }
    for (; spots; spots &= spots - 1) {
        int spot = __builtin_ctzll(spots);
        struct option option = { spot, set.count - mines[spot] };
        int at = count++;

        for (; at > 0 && options[at - 1].safe < option.safe; at--)
            options[at] = options[at - 1];
        options[at] = option;
    }
    search->effort->done += (SET_WORK + set.count) * count / 2;
    return count;
}

/* Tries the `breadth` safest of the `living` spots. Sets *best to the best, if it beats `floor`. */
static int wins_by_guessing(struct search *search, struct set set, uint64_t living, int breadth,
                            int floor, int *best)
{
    struct option options[EXHAUSTIVE_SPOTS_MAX];
    int count = min_int(rank(search, set, living, options), breadth);
    int most = 0;

    for (int i = 0; i < count && !search->stopped; i++) {
        if (options[i].safe <= floor)
            return max_int(most, options[i].safe);

        int wins = wins_by_opening(search, set, options[i].spot, floor);

        most = max_int(most, wins);
        if (wins > floor) {
            floor = wins;
            *best = options[i].spot;
        }
    }
    return most;
}

static int wins_in(struct search *search, struct set set, int floor)
{
    struct summary summary = summarise(search, set);
    struct exhaustive_entry *entry = &search->cache[summary.key & search->cache_mask];
    uint64_t free_spots = summary.living & ~summary.risky;
    int wins, best;

    if (!summary.living)
        return 1;
    if (free_spots && set.count == 2)
        return 2;
    if (entry->key == summary.key && (entry->exact || entry->wins <= floor))
        return entry->wins;
    if (free_spots)
        wins = wins_by_opening(search, set, __builtin_ctzll(free_spots), floor);
    else
        wins = wins_by_guessing(search, set, summary.living, search->breadth, floor, &best);
    *entry = (struct exhaustive_entry){ summary.key, wins, wins > floor };
    return wins;
}

static struct search prepare(struct exhaustive *exhaustive, int breadth, struct effort *effort)
{
    int entries = 1;

    while (entries < CACHE_MAX && entries < CACHE_PER_LAYOUT * exhaustive->layout_count)
        entries *= 2;
    exhaustive->cache = memory_grow(exhaustive->cache, &exhaustive->cache_capacity, entries,
                                    sizeof(*exhaustive->cache));
    memset(exhaustive->cache, 0, (size_t)entries * sizeof(*exhaustive->cache));

    /* An opened spot is dead, so the search goes no deeper than there are spots. */
    exhaustive->sets =
        memory_grow(exhaustive->sets, &exhaustive->set_capacity,
                    exhaustive->layout_count * (exhaustive->spot_count + 1), sizeof(uint16_t));
    for (int i = 0; i < exhaustive->layout_count; i++)
        exhaustive->sets[i] = (uint16_t)i;
    return (struct search){
        exhaustive->layouts, exhaustive->cache, (uint64_t)entries - 1, effort, breadth, false
    };
}

bool exhaustive_search(struct exhaustive *exhaustive, struct workboard *workboard,
                       const struct frontier *frontier, int breadth, struct effort *effort)
{
    if (!list_layouts(exhaustive, workboard, frontier, effort))
        return false;

    struct search search = prepare(exhaustive, breadth, effort);
    struct set all = { exhaustive->sets, exhaustive->layout_count,
                       &exhaustive->sets[exhaustive->layout_count] };
    uint64_t living = summarise(&search, all).living;
    int best = 0;

    if (living) {
        exhaustive->wins = wins_by_guessing(&search, all, living, EXHAUSTIVE_SPOTS_MAX, 0, &best);
    } else {
        struct option options[EXHAUSTIVE_SPOTS_MAX] = { 0 };

        rank(&search, all, UINT64_MAX >> (EXHAUSTIVE_SPOTS_MAX - exhaustive->spot_count), options);
        best = options[0].spot;
        exhaustive->wins = 1;
    }
    exhaustive->spot = exhaustive->spots[best];
    return !search.stopped;
}

void exhaustive_free(struct exhaustive *exhaustive)
{
    free(exhaustive->layouts);
    free(exhaustive->cache);
    free(exhaustive->sets);
    *exhaustive = (struct exhaustive){ 0 };
}
