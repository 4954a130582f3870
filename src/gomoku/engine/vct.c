/*
 * A depth-first search within a budget, which grows each time round. Each threat costs some of it,
 * and more if the policy finds the move unlikely. The evaluation is not asked: the wins that the
 * main search misses are those that it misjudges.
 */
#include "gomoku/engine/vct.h"

#include "base/util.h"
#include "gomoku/engine/vcf.h"

enum {
    COST_THREE = 10,
    COST_FOUR = 6,
    GAP_PER_COST = 250,
    BUDGET_STEP = 10,
    BUDGET_ANY = TRANSPOSITION_DEPTH_MAX,
    ATTACKER_LEAD = 300, /* the score that the policy is told */
};

/* Failures have keys of their own in the table. Their depth is the budget that did not win. */
static const uint64_t failure_salt = 0x9e3779b97f4a7c15;

struct siege {
    struct search *search;
    int64_t last_node;
    int64_t omissions; /* the times that the budget left a threat untried */
};

static bool is_spent(const struct siege *siege)
{
    return siege->search->stopped || siege->search->nodes >= siege->last_node;
}

static bool is_dead_end(const struct position *position)
{
    return moves_none(position) || position->ply + 2 >= SEARCH_PLY_MAX;
}

static int attack(struct siege *siege, int budget);

/* The defender is to move. Returns the attacker's score against the longest defence, or 0. */
static int defend(struct siege *siege, int budget)
{
    struct search *search = siege->search;
    const struct position *position = &search->position;
    struct search_frame *frame = &search->frames[position->ply];
    int score = -search_settled(search);

    if (score || is_dead_end(position) || !picker_list(position, &frame->picker.list))
        return max_int(score, 0);

    const struct policy_scene scene = policy_scene(position, -ATTACKER_LEAD);
    struct pick pick;

    picker_start(&frame->picker, &scene, &search->history, NO_CELL, true);
    score = SCORE_WIN;
    while (score && (pick = picker_next(&frame->picker, true)).cell != NO_CELL) {
        search_play(search, pick.cell);

        const int reply = attack(siege, budget);

        search_undo(search);
        if (reply < score) {
            score = reply;
            search_copy_line(search, pick.cell, &frame->line);
        }
    }
    return score;
}

static int try_threat(struct siege *siege, int cell, int budget)
{
    struct search *search = siege->search;

    search_play(search, cell);

    const int score = defend(siege, budget);

    search_undo(search);
    if (score)
        search_copy_line(search, cell, &search->frames[search->position.ply].line);
    return score;
}

static int try_threats(struct siege *siege, int budget)
{
    struct search *search = siege->search;
    const struct position *position = &search->position;
    const struct policy_scene scene = policy_scene(position, ATTACKER_LEAD);
    struct picker *picker = &search->frames[position->ply].picker;
    int score = vcf_win(search);
    struct pick pick;

    if (!moves_forced(position, &picker->list))
        moves_threats(position, position->side, THREAT_THREE, &picker->list);
    if (score || !picker->list.count)
        return score;
    picker_start(picker, &scene, &search->history, NO_CELL, true);
    while (!score && (pick = picker_next(picker, true)).cell != NO_CELL) {
        const bool four = position_threat(position, position->side, pick.cell) >= THREAT_FOUR;
        const int left = budget - pick.gap / GAP_PER_COST - (four ? COST_FOUR : COST_THREE);

        if (left < 0)
            siege->omissions++;
        else
            score = try_threat(siege, pick.cell, left);
    }
    return score;
}

/* The score of a win that the table holds against every defence, or 0. */
static int known_win(struct search *search)
{
    const struct position *position = &search->position;
    struct transposition_entry known;

    if (!transposition_find(search->table, position->key, &known) || !known.thorough ||
        known.score < SCORE_DECIDED || !(known.bound & BOUND_LOWER) || known.cell == NO_CELL)
        return 0;
    search->frames[position->ply].line = search_line_of(known.cell);
    return known.score - position->ply;
}

/* The main search finds the win there too, in this turn and in later ones. */
static void record_win(struct search *search, int score, int budget)
{
    const struct position *position = &search->position;
    const struct estimate estimate = search_estimate(search);
    const struct transposition_entry entry = {
        .cell = search->frames[position->ply].line.cells[0],
        .score = score + position->ply,
        .estimate = estimate.score,
        .error = estimate.error,
        .depth = min_int(DEPTH_UNIT + 2 * budget, TRANSPOSITION_DEPTH_MAX),
        .bound = BOUND_LOWER,
        .thorough = true,
    };

    transposition_store(search->table, position->key, &entry);
}

/* The attacker is to move. Blocking a four costs nothing. */
static int attack(struct siege *siege, int budget)
{
    struct search *search = siege->search;
    const struct position *position = &search->position;
    const int64_t omissions = siege->omissions;
    struct transposition_entry failure;
    int score = search_settled(search);

    if (score || is_dead_end(position) || is_spent(siege))
        return max_int(score, 0);
    if (position->threats[!position->side][THREAT_FIVE])
        return try_threat(siege, moves_first(position, !position->side, THREAT_FIVE), budget);
    score = known_win(search);
    if (score)
        return score;
    if (transposition_find(search->table, position->key ^ failure_salt, &failure) &&
        failure.depth >= budget) {
        siege->omissions += failure.depth != BUDGET_ANY;
        return 0;
    }
    score = try_threats(siege, budget);
    failure = (struct transposition_entry){ .depth = siege->omissions == omissions ? BUDGET_ANY
                                                                                   : budget };
    if (score)
        record_win(search, score, budget);
    else if (!is_spent(siege))
        transposition_store(search->table, position->key ^ failure_salt, &failure);
    return score;
}

int vct_solve(struct search *search, int64_t nodes)
{
    struct siege siege = { .search = search, .last_node = search->nodes + nodes };

    for (int budget = BUDGET_STEP; budget < BUDGET_ANY; budget += BUDGET_STEP) {
        siege.omissions = 0;

        const int score = attack(&siege, budget);

        if (score || !siege.omissions || is_spent(&siege))
            return score;
    }
    return 0;
}
