/*
 * The unknown spots that touch a number, as a system of sums. Spots that touch the same numbers
 * are interchangeable, and form one group. Groups and clues that hang together form a region, which
 * depends on the other regions only through the total of mines.
 */
#ifndef MINES_SOLVER_FRONTIER_H
#define MINES_SOLVER_FRONTIER_H

#include "mines/solver/effort.h"
#include "mines/solver/workboard.h"

struct clue {
    int spot;
    int need, cells; /* so many mines among so many spots */
    int group_count, groups[MINES_NEIGHBOURS_MAX];
};

/* What has been found out about each of some interchangeable spots. */
struct chance {
    enum solver_fact fact;
    double odds;
};

struct group {
    int size, spots[MINES_NEIGHBOURS_MAX];
    int clue_count, clues[MINES_NEIGHBOURS_MAX];
    struct chance chance;
};

/* Its clues, and its groups, are consecutive. */
struct region {
    int first_clue, clue_count;
    int first_group, group_count;

    /* The rest is filled in by the graph. */
    int fewest, most; /* mines */
    int first_node, last_node, first_edge, edge_end;
};

/* A part of the board, in cells; `right` and `bottom` are just outside it. */
struct patch {
    int left, top, right, bottom;
};

/* Start from { 0 }. */
struct frontier {
    struct clue *clues;
    struct group *groups;
    struct region *regions;
    int clue_count, group_count, region_count;
    int cells; /* in all groups */

    int *labels; /* for each spot, while building; otherwise all zero */
    int *seeds;  /* the clues' spots, in reading order */
    int clue_capacity, group_capacity, region_capacity, spot_capacity;
};

/*
 * Takes the clues that lie in `patch` of a settled workboard, in time linear in its area. For lack
 * of effort it returns false, and leaves the frontier empty.
 */
bool frontier_build(struct frontier *frontier, const struct workboard *workboard,
                    struct patch patch, struct effort *effort);
void frontier_free(struct frontier *frontier);

#endif
