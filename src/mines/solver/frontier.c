#include "mines/solver/frontier.h"

#include <stdlib.h>

#include "base/memory.h"

enum { CLUE_WORK = 100 };

/* A clue that has joined a region is labelled LABEL_CLUE plus its index. */
enum { LABEL_NONE, LABEL_GROUPED, LABEL_WAITING, LABEL_CLUE };

static int clue_at(struct frontier *frontier, const struct workboard *workboard, int spot)
{
    if (frontier->labels[spot] == LABEL_WAITING) {
        struct clue *clue = &frontier->clues[frontier->clue_count];

        clue->spot = spot;
        clue->need = (uint8_t)workboard->spots[spot].need;
        clue->cells = workboard->spots[spot].unknown;
        clue->group_count = 0;
        frontier->labels[spot] = LABEL_CLUE + frontier->clue_count++;
    }
    return frontier->labels[spot] - LABEL_CLUE;
}

static bool same_clues(const struct group *a, const struct group *b)
{
    if (a->clue_count != b->clue_count)
        return false;
    for (int i = 0; i < a->clue_count; i++) {
        if (a->clues[i] != b->clues[i])
            return false;
    }
    return true;
}

/* Puts a spot in a group of its own, unless one from `first_group` on has the same clues. */
static void add_spot(struct frontier *frontier, const struct workboard *workboard, int spot,
                     int first_group)
{
    struct group *group = &frontier->groups[frontier->group_count];
    int clue_count = 0;

    frontier->labels[spot] = LABEL_GROUPED;
    frontier->cells++;
    for (int i = 0; i < MINES_NEIGHBOURS_MAX; i++) {
        if (frontier->labels[spot + workboard->around[i]] >= LABEL_WAITING)
            group->clues[clue_count++] = clue_at(frontier, workboard, spot + workboard->around[i]);
    }
    group->clue_count = clue_count;
    for (struct group *twin = &frontier->groups[first_group]; twin < group; twin++) {
        if (same_clues(twin, group)) {
            twin->spots[twin->size++] = spot;
            return;
        }
    }
    group->size = 1;
    group->spots[0] = spot;
    group->chance = (struct chance){ FACT_UNSURE, 0 };
    for (int i = 0; i < clue_count; i++) {
        struct clue *clue = &frontier->clues[group->clues[i]];

        clue->groups[clue->group_count++] = frontier->group_count;
    }
    frontier->group_count++;
}

/* Collects a region breadth first. All the spots of a group are met at its first clue. */
static bool add_region(struct frontier *frontier, const struct workboard *workboard, int seed,
                       struct effort *effort)
{
    struct region *region = &frontier->regions[frontier->region_count++];

    region->first_clue = frontier->clue_count;
    region->first_group = frontier->group_count;
    for (int clue = clue_at(frontier, workboard, seed); clue < frontier->clue_count; clue++) {
        int first_group = frontier->group_count;

        if (!effort_spend(effort, CLUE_WORK))
            return false;
        if (first_group + MINES_NEIGHBOURS_MAX > frontier->group_capacity)
            frontier->groups =
                memory_grow(frontier->groups, &frontier->group_capacity,
                            first_group + MINES_NEIGHBOURS_MAX, sizeof(struct group));
        for (int i = 0; i < MINES_NEIGHBOURS_MAX; i++) {
            int spot = frontier->clues[clue].spot + workboard->around[i];

            if (workboard_is_unknown(workboard, spot) && frontier->labels[spot] == LABEL_NONE)
                add_spot(frontier, workboard, spot, first_group);
        }
    }
    region->clue_count = frontier->clue_count - region->first_clue;
    region->group_count = frontier->group_count - region->first_group;
    return true;
}

static int find_seeds(struct frontier *frontier, const struct workboard *workboard,
                      struct patch patch)
{
    int count = 0;

    if (workboard->spot_count > frontier->spot_capacity) {
        free(frontier->labels);
        frontier->spot_capacity = workboard->spot_count;
        frontier->labels = memory_alloc((size_t)workboard->spot_count, sizeof(int));
        frontier->seeds =
            memory_resize(frontier->seeds, (size_t)workboard->spot_count, sizeof(int));
    }

    int *seeds = frontier->seeds;

    for (int row = patch.top; row < patch.bottom; row++) {
        int end = workboard_spot(workboard, patch.right, row);

        /* workboard_is_clue() without a branch, since this runs for every spot of every trial. */
        for (int spot = workboard_spot(workboard, patch.left, row); spot < end; spot++) {
            seeds[count] = spot;
            count +=
                (workboard->spots[spot].state == FACT_OPEN) & (workboard->spots[spot].unknown > 0);
        }
    }
    return count;
}

static void empty(struct frontier *frontier)
{
    frontier->clue_count = frontier->group_count = frontier->region_count = frontier->cells = 0;
}

bool frontier_build(struct frontier *frontier, const struct workboard *workboard,
                    struct patch patch, struct effort *effort)
{
    int count = find_seeds(frontier, workboard, patch);
    bool going = effort_spend(effort, (patch.right - patch.left) * (patch.bottom - patch.top));

    frontier->clues =
        memory_grow(frontier->clues, &frontier->clue_capacity, count, sizeof(struct clue));
    frontier->regions =
        memory_grow(frontier->regions, &frontier->region_capacity, count, sizeof(struct region));
    empty(frontier);
    for (int i = 0; i < count; i++)
        frontier->labels[frontier->seeds[i]] = LABEL_WAITING;
    for (int i = 0; i < count && going; i++) {
        if (frontier->labels[frontier->seeds[i]] == LABEL_WAITING)
            going = add_region(frontier, workboard, frontier->seeds[i], effort);
    }
    for (int i = 0; i < count; i++) {
        frontier->labels[frontier->seeds[i]] = LABEL_NONE;
        for (int j = 0; j < MINES_NEIGHBOURS_MAX; j++)
            frontier->labels[frontier->seeds[i] + workboard->around[j]] = LABEL_NONE;
    }
    if (!going)
        empty(frontier);
    return going;
}

void frontier_free(struct frontier *frontier)
{
    free(frontier->clues);
    free(frontier->groups);
    free(frontier->regions);
    free(frontier->labels);
    free(frontier->seeds);
    *frontier = (struct frontier){ 0 };
}
