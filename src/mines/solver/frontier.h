/*
 * The unknown spots that touch a number, as a system of sums. Such a number is a clue. Spots that
 * touch the same clues are interchangeable, and form one group. Connected groups and clues form a
 * region, which depends on the other regions only through the total of mines. The unknown spots
 * that touch no number are the interior.
 */
#ifndef MINES_SOLVER_FRONTIER_H
#define MINES_SOLVER_FRONTIER_H

#include "mines/solver/effort.h"
#include "mines/solver/workboard.h"

struct clue {
    int spot;
    int need, cells; /* `need` mines lie among `cells` spots */
    int group_count, groups[MINES_NEIGHBOURS_MAX];
};

/* What is known about each spot of a group, or of the interior. */
struct chance {
    enum solver_fact fact;
    double odds;
};

struct group {
    int size, spots[MINES_NEIGHBOURS_MAX];
    int clue_count, clues[MINES_NEIGHBOURS_MAX];
    struct chance chance;
};

/* A region's clues are consecutive in the frontier, and so are its groups. */
struct region {
    int first_clue, clue_count;
    int first_group, group_count;

    /* The remaining members are set by layer_graph_build(). */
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
 * Builds the frontier of the clues in `patch` of a settled workboard, in time linear in its area.
 * If the effort runs out it returns false, and leaves the frontier empty.
 */
bool frontier_build(struct frontier *frontier, const struct workboard *workboard,
                    struct patch patch, struct effort *effort);
void frontier_free(struct frontier *frontier);

#endif
