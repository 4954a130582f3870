#include "mines/solver/exhaustive.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    NUMBERS = MINES_NEIGHBOURS_MAX + 1,
    NOTES_PER_LAYOUT = 32,
    NOTES_MAX = 1 << 16,
    SET_WORK = 40,
    LAYOUT_WORK = 6,
};

struct search {
    const struct layout *layouts;
    struct exhaustive_note *notes;
    uint64_t note_mask;
    struct effort *effort;
    bool stopped; /* from then on, all results are meaningless */
};

/* The stack is free from `spare` on. */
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
    int spot, safe; /* a spot of the roster, and the layouts that have no mine there */
};

/* The searches return the wins if those exceed `floor`; if not, an upper bound that does not. */
static int wins_in(struct search *search, struct set set, int floor);

/* By de Bruijn's multiplication. `bits` must not be zero. */
static int lowest_bit(uint64_t bits)
{
    static const uint8_t places[64] = {
        0,  1,  48, 2,  57, 49, 28, 3,  61, 58, 50, 42, 38, 29, 17, 4,  62, 55, 59, 36, 53, 51,
        43, 22, 45, 39, 33, 30, 24, 18, 12, 5,  63, 47, 56, 27, 60, 41, 37, 16, 54, 35, 52, 21,
        44, 32, 23, 11, 46, 26, 40, 15, 34, 20, 31, 10, 25, 14, 19, 9,  13, 8,  7,  6,
    };

    return places[(bits & -bits) * UINT64_C(0x03f79d71b4cb0a89) >> 58];
}

/* A spot lives if some bit of its number is set in one layout and clear in another. */
static struct summary summarise(const struct search *search, struct set set)
{
    struct summary summary = { 0 };
    uint64_t ones[ROSTER_PLANES] = { 0 };
    uint64_t zeros[ROSTER_PLANES] = { 0 };

    for (int i = 0; i < set.count; i++) {
        const struct layout *layout = &search->layouts[set.members[i]];

        summary.key += layout->key;
        summary.risky |= layout->mines;
        for (int plane = 0; plane < ROSTER_PLANES; plane++) {
            ones[plane] |= layout->shows[plane];
            zeros[plane] |= ~(layout->shows[plane] | layout->mines);
        }
    }
    for (int plane = 0; plane < ROSTER_PLANES; plane++)
        summary.living |= ones[plane] & zeros[plane];
    return summary;
}

/* NUMBERS for a mine. */
static int shown(const struct layout *layout, int spot)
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
    int mines[ROSTER_SPOTS_MAX] = { 0 };
    int count = 0;

    for (int i = 0; i < set.count; i++) {
        for (uint64_t bits = search->layouts[set.members[i]].mines & spots; bits; bits &= bits - 1)
            mines[lowest_bit(bits)]++;
    }
    for (; spots; spots &= spots - 1) {
        struct option option = { lowest_bit(spots), set.count - mines[lowest_bit(spots)] };
        int at = count++;

        for (; at > 0 && options[at - 1].safe < option.safe; at--)
            options[at] = options[at - 1];
        options[at] = option;
    }
    search->effort->done += (SET_WORK + set.count) * count / 2;
    return count;
}

/* Sets *best to the best of the `living` spots, if it beats `floor`. */
static int wins_by_guessing(struct search *search, struct set set, uint64_t living, int floor,
                            int *best)
{
    struct option options[ROSTER_SPOTS_MAX];
    int count = rank(search, set, living, options);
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
    struct exhaustive_note *note = &search->notes[summary.key & search->note_mask];
    uint64_t free_spots = summary.living & ~summary.risky;
    int wins, best;

    if (!summary.living)
        return 1;
    if (free_spots && set.count == 2)
        return 2;
    if (note->key == summary.key && (note->exact || note->wins <= floor))
        return note->wins;
    if (free_spots)
        wins = wins_by_opening(search, set, lowest_bit(free_spots), floor);
    else
        wins = wins_by_guessing(search, set, summary.living, floor, &best);
    *note = (struct exhaustive_note){ summary.key, wins, wins > floor };
    return wins;
}

static struct search prepare(struct exhaustive *exhaustive, struct effort *effort)
{
    const struct roster *roster = &exhaustive->roster;
    int notes = 1;

    while (notes < NOTES_MAX && notes < NOTES_PER_LAYOUT * roster->count)
        notes *= 2;
    exhaustive->notes = memory_grow(exhaustive->notes, &exhaustive->note_capacity, notes,
                                    sizeof(*exhaustive->notes));
    memset(exhaustive->notes, 0, (size_t)notes * sizeof(*exhaustive->notes));

    /* An opened spot is dead, so the search goes no deeper than there are spots. */
    exhaustive->sets = memory_grow(exhaustive->sets, &exhaustive->set_capacity,
                                   roster->count * (roster->spot_count + 1), sizeof(uint16_t));
    for (int i = 0; i < roster->count; i++)
        exhaustive->sets[i] = (uint16_t)i;
    return (struct search){ roster->layouts, exhaustive->notes, (uint64_t)notes - 1, effort,
                            false };
}

bool exhaustive_search(struct exhaustive *exhaustive, struct effort *effort)
{
    const struct roster *roster = &exhaustive->roster;
    struct search search = prepare(exhaustive, effort);
    struct set all = { exhaustive->sets, roster->count, &exhaustive->sets[roster->count] };
    uint64_t living = summarise(&search, all).living;
    int best = 0;

    if (living) {
        exhaustive->wins = wins_by_guessing(&search, all, living, 0, &best);
    } else {
        struct option options[ROSTER_SPOTS_MAX] = { 0 };

        rank(&search, all, UINT64_MAX >> (ROSTER_SPOTS_MAX - roster->spot_count), options);
        best = options[0].spot;
        exhaustive->wins = 1;
    }
    exhaustive->spot = roster->spots[best];
    return !search.stopped;
}

void exhaustive_free(struct exhaustive *exhaustive)
{
    free(exhaustive->roster.layouts);
    free(exhaustive->notes);
    free(exhaustive->sets);
    *exhaustive = (struct exhaustive){ 0 };
}
