/*
 * Each four has one answer, so only the attacker branches. It plays only fours that also build on
 * another line, and after the first only those near the previous four. That avoids trying unrelated
 * fours in every order.
 */
#include "gomoku/engine/vcf.h"

#include "base/util.h"

enum { NODES_MAX = 400 }; /* for one leaf */

static bool are_related(int a, int b)
{
    int dx = abs(a % GRID_SIDE - b % GRID_SIDE);
    int dy = abs(a / GRID_SIDE - b / GRID_SIDE);

    return max_int(dx, dy) <= (dx == dy || !dx || !dy ? SHAPE_REACH : 2);
}

/* Facing a four, only a block that is a four itself will do. */
static void list_fours(const struct position *position, int previous, struct move_list *list)
{
    enum side side = position->side;
    int kept = 0;

    list->count = 0;
    if (position->threats[!side][THREAT_FIVE]) {
        list->cells[0] = (int16_t)moves_first(position, !side, THREAT_FIVE);
        list->count = position_threat(position, side, list->cells[0]) >= THREAT_FOUR;
    } else if (position_has(position, side, THREAT_FOUR_PLUS)) {
        moves_threats(position, side, THREAT_FOUR_PLUS, list);
        for (int i = 0; i < list->count; i++)
            if (previous == NO_CELL || are_related(list->cells[i], previous))
                list->cells[kept++] = list->cells[i];
        list->count = kept;
    }
}

static int try_fours(struct search *search, int fours, int previous, int64_t last_node);

/* The defender is to move, and faces a four. */
static int after_four(struct search *search, int fours, int four, int64_t last_node)
{
    struct position *position = &search->position;
    int score = -search_settled(search);

    if (score || moves_none(position))
        return score;

    int block = moves_first(position, !position->side, THREAT_FIVE);

    search_play(search, block);
    score = search_settled(search);
    if (!score && !moves_none(position))
        score = try_fours(search, fours - 1, four, last_node);
    search_undo(search);
    if (score > 0)
        search_copy_line(search, block, &search->frames[position->ply].line);
    return score;
}

static int try_fours(struct search *search, int fours, int previous, int64_t last_node)
{
    struct position *position = &search->position;
    struct move_list list;

    if (!fours || position->ply + 2 >= SEARCH_PLY_MAX)
        return 0;
    list_fours(position, previous, &list);
    for (int i = 0; i < list.count && !search->stopped && search->nodes < last_node; i++) {
        search_play(search, list.cells[i]);

        int score = after_four(search, fours, list.cells[i], last_node);

        search_undo(search);
        if (score > 0) {
            search_copy_line(search, list.cells[i], &search->frames[position->ply].line);
            return score;
        }
    }
    return 0;
}

int vcf_win(struct search *search)
{
    return try_fours(search, search->limits.fours, NO_CELL, search->nodes + NODES_MAX);
}
