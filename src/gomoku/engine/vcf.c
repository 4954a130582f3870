/*
 * Each four has one answer, so only the attacker branches. A likely four builds on another line
 * too, and after the first lies near the previous one; any other is a detour. The quick search
 * makes no detour, which avoids trying unrelated fours in every order. The complete search allows
 * one more each time round, and remembers the positions that failed.
 */
#include "gomoku/engine/vcf.h"

#include "base/util.h"

enum {
    LEAF_NODES = 400,
    DETOURS_ANY = 0xff, /* also the mask of a failure's detours; the rest is the position's key */
};

struct hunt {
    struct search *search;
    int64_t last_node;
    bool complete;
    int64_t omissions; /* the fours that were left untried for want of a detour */
};

struct allowance {
    int fours, detours;
};

static bool are_related(int a, int b)
{
    int dx = abs(a % GRID_SIDE - b % GRID_SIDE);
    int dy = abs(a / GRID_SIDE - b / GRID_SIDE);

    return max_int(dx, dy) <= (dx == dy || !dx || !dy ? SHAPE_REACH : 2);
}

static bool is_detour(const struct position *position, int cell, int previous)
{
    return !position->threats[!position->side][THREAT_FIVE] &&
           (position_threat(position, position->side, cell) < THREAT_FOUR_PLUS ||
            (previous != NO_CELL && !are_related(cell, previous)));
}

/* Facing a four, only a block that is a four itself will do. */
static void list_fours(const struct position *position, enum threat least, struct move_list *list)
{
    enum side side = position->side;

    list->count = 0;
    if (position->threats[!side][THREAT_FIVE]) {
        list->cells[0] = (int16_t)moves_first(position, !side, THREAT_FIVE);
        list->count = position_threat(position, side, list->cells[0]) >= THREAT_FOUR;
    } else if (position_has(position, side, least)) {
        moves_threats(position, side, least, list);
    }
}

static bool is_spent(const struct hunt *hunt)
{
    return hunt->search->stopped || hunt->search->nodes >= hunt->last_node;
}

static int try_fours(struct hunt *hunt, struct allowance left, int previous);

/* The defender is to move, and faces a four. */
static int after_four(struct hunt *hunt, struct allowance left, int four)
{
    struct search *search = hunt->search;
    struct position *position = &search->position;
    int score = -search_settled(search);

    if (score || moves_none(position))
        return score;

    int block = moves_first(position, !position->side, THREAT_FIVE);

    search_play(search, block);
    score = search_settled(search);
    if (!score && !moves_none(position))
        score = try_fours(hunt, left, four);
    search_undo(search);
    if (score > 0)
        search_copy_line(search, block, &search->frames[position->ply].line);
    return score;
}

static int try_each(struct hunt *hunt, struct allowance left, int previous)
{
    struct search *search = hunt->search;
    struct position *position = &search->position;
    struct move_list list;

    list_fours(position, hunt->complete ? THREAT_FOUR : THREAT_FOUR_PLUS, &list);
    for (int i = 0; i < list.count && !is_spent(hunt); i++) {
        const int cell = list.cells[i];
        const struct allowance then = { left.fours - 1,
                                        left.detours - is_detour(position, cell, previous) };

        if (then.detours < 0) {
            hunt->omissions++;
            continue;
        }
        search_play(search, cell);

        int score = after_four(hunt, then, cell);

        search_undo(search);
        if (score > 0) {
            search_copy_line(search, cell, &search->frames[position->ply].line);
            return score;
        }
    }
    return 0;
}

static int try_fours(struct hunt *hunt, struct allowance left, int previous)
{
    const struct position *position = &hunt->search->position;

    if (!left.fours || position->ply + 2 >= SEARCH_PLY_MAX)
        return 0;
    if (!hunt->complete)
        return try_each(hunt, left, previous);

    uint64_t *failure =
        &hunt->search->failures[position->key / (DETOURS_ANY + 1) % SEARCH_FAILURES];
    const uint64_t key = position->key & ~(uint64_t)DETOURS_ANY;
    const uint64_t tried = *failure ^ key; /* its detours, if it is this position's */
    const int64_t omissions = hunt->omissions;

    if (tried <= DETOURS_ANY && (int)tried >= left.detours) {
        hunt->omissions += tried != DETOURS_ANY;
        return 0;
    }

    const int score = try_each(hunt, left, previous);

    if (!score && !is_spent(hunt))
        *failure = key | (uint64_t)(hunt->omissions == omissions ? DETOURS_ANY : left.detours);
    return score;
}

int vcf_win(struct search *search)
{
    struct hunt hunt = { .search = search, .last_node = search->nodes + LEAF_NODES };

    return try_fours(&hunt, (struct allowance){ .fours = search->limits.fours }, NO_CELL);
}

int vcf_solve(struct search *search, int64_t nodes)
{
    struct hunt hunt = { search, search->nodes + nodes, .complete = true };
    int score = search_settled(search);

    if (score || moves_none(&search->position))
        return max_int(score, 0);
    for (int detours = 0;; detours++) {
        hunt.omissions = 0;
        score = try_fours(&hunt, (struct allowance){ SEARCH_PLY_MAX, detours }, NO_CELL);
        if (!score && is_spent(&hunt))
            return VCF_UNKNOWN;
        if (score || !hunt.omissions)
            return score;
    }
}
