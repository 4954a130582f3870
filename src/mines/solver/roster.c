#include "mines/solver/roster.h"

#include "base/memory.h"
#include "base/rng.h"

enum { TRY_WORK = 30, SHOW_WORK = 4 };

/* While listing, a covered spot's `need` is minus the mines that have been put next to it. */
struct listing {
    struct roster *roster;
    struct workboard *workboard;
    struct effort *effort;
    struct rng keys;
};

static bool add_layout(struct listing *listing, uint64_t mines)
{
    struct roster *roster = listing->roster;
    struct layout layout = { .mines = mines, .key = rng_next(&listing->keys) };

    if (roster->count == ROSTER_LAYOUTS_MAX)
        return false;
    for (int i = 0; i < roster->spot_count; i++) {
        uint64_t shown =
            mines >> i & 1 ? 0 : (uint64_t)-listing->workboard->spots[roster->spots[i]].need;

        for (int plane = 0; plane < ROSTER_PLANES; plane++)
            layout.shows[plane] |= (shown >> plane & 1) << i;
    }
    roster->layouts =
        memory_grow(roster->layouts, &roster->capacity, roster->count + 1, sizeof(layout));
    roster->layouts[roster->count++] = layout;
    return effort_spend(listing->effort, SHOW_WORK * roster->spot_count);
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
    int spots_left = listing->roster->spot_count - index;
    bool going = true;

    if (mines_left < 0 || mines_left > spots_left)
        return true;
    if (spots_left == 0)
        return add_layout(listing, placed);
    for (int mines = 0; mines <= 1 && going; mines++) {
        int spot = listing->roster->spots[index];

        going = effort_spend(listing->effort, TRY_WORK);
        if (decide(listing->workboard, spot, mines, 1) && going)
            going = list_from(listing, index + 1, placed | (uint64_t)mines << index,
                              mines_left - mines);
        decide(listing->workboard, spot, mines, -1);
    }
    return going;
}

static void enrol(struct roster *roster, struct workboard *workboard, int spot)
{
    if (workboard_is_unknown(workboard, spot)) {
        workboard->spots[spot].state = FACT_SAFE;
        workboard->spots[spot].need = 0;
        roster->spots[roster->spot_count++] = spot;
    }
}

bool roster_list(struct roster *roster, struct workboard *workboard,
                 const struct frontier *frontier, struct effort *effort)
{
    struct listing listing = { roster, workboard, effort, rng_seeded(0) };

    if (workboard->unknown > ROSTER_SPOTS_MAX)
        return false;
    roster->spot_count = roster->count = 0;
    for (int i = 0; i < frontier->group_count; i++) {
        for (int j = 0; j < frontier->groups[i].size; j++)
            enrol(roster, workboard, frontier->groups[i].spots[j]);
    }
    for (int spot = 0; spot < workboard->spot_count; spot++)
        enrol(roster, workboard, spot);
    return list_from(&listing, 0, 0, workboard->mines_left);
}
