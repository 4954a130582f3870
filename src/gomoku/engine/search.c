/*
 * Principal-variation search over the moves that the threats allow, with a search for a victory by
 * continuous fours (VCF) at the leaves.
 *
 * Only the few most promising quiet moves are tried, but none is dropped until one has been found
 * that does not lose. A lost score has therefore met every defence, however narrow the search.
 */
#include "gomoku/engine/search.h"

#include <string.h>

#include "base/stopwatch.h"
#include "base/util.h"

enum {
    POLL_NODES = 128, /* between looks at the clock and the cancel flag */
    SCORE_QUIET_MAX = SCORE_DECIDED / 2,
    TEMPO = 20,
    REFUTATION_BONUS = 60,
    WIDTH_MIN = 4,       /* moves tried at a node, with one more for each unit of depth */
    FULL_DEPTH_MOVES = 2 /* the rest are first tried a move less deep */
};

/* The moves of a node, handed out best first. */
struct picker {
    struct move_list list;
    int16_t promises[GOMOKU_POINTS_MAX];
    int taken;
};

static int search_node(struct search *search, int depth, int alpha, int beta);

static int balance(const struct position *position)
{
    return position->value[position->side] - position->value[!position->side];
}

/* The mean of the last two plies, since each stone swings the balance towards its owner. */
static int evaluate(const struct search *search)
{
    int ply = search->position.ply;
    int score = (search->balances[ply] - search->balances[ply - 1]) / 2 + TEMPO;

    return clamp_int(score, -SCORE_QUIET_MAX, SCORE_QUIET_MAX);
}

static bool interrupted(const struct search_limits *limits)
{
    return (limits->cancel && atomic_load_explicit(limits->cancel, memory_order_relaxed)) ||
           (limits->deadline != NEVER && now_ms() >= limits->deadline);
}

static void play(struct search *search, int cell)
{
    struct position *position = &search->position;

    position_play(position, cell);
    search->balances[position->ply] = balance(position);
    search->lines[position->ply].length = 0;
    if (++search->nodes >= search->limits.nodes ||
        (search->nodes % POLL_NODES == 0 && interrupted(&search->limits)))
        search->stopped = true;
}

static int last_move(const struct position *position)
{
    return position->moves[position->ply - 1].cell;
}

/* The score if the threats on the board settle the game, and otherwise 0. */
static int settled_score(struct search *search)
{
    int ply = search->position.ply;
    int cell = NO_CELL;
    int stones = moves_settled(&search->position, &cell);

    if (!stones)
        return 0;
    search->lines[ply].length = 1;
    search->lines[ply].cells[0] = (int16_t)cell;
    return stones > 0 ? SCORE_WIN - ply - stones : -SCORE_WIN + ply - stones;
}

static bool within_reach(int a, int b)
{
    return abs(a % GRID_SIDE - b % GRID_SIDE) <= SHAPE_REACH &&
           abs(a / GRID_SIDE - b / GRID_SIDE) <= SHAPE_REACH;
}

/* The fours that may lead somewhere. Facing a four, only a block that is a four itself will do. */
static void list_fours(const struct position *position, struct move_list *list)
{
    enum side side = position->side;

    list->count = 0;
    if (position->threats[!side][THREAT_FIVE]) {
        list->cells[0] = (int16_t)moves_first(position, !side, THREAT_FIVE);
        list->count = position_threat(position, side, list->cells[0]) >= THREAT_FOUR;
    } else if (position_has(position, side, THREAT_FOUR_PLUS)) {
        moves_threats(position, side, THREAT_FOUR_PLUS, list);
    }
}

/* The score of a win by at most `fours` fours in a row, each near the one before; else 0. */
static int win_by_fours(struct search *search, int fours, int previous)
{
    struct position *position = &search->position;
    enum side side = position->side;
    struct move_list list;

    if (!fours || position->ply + 2 >= SEARCH_PLY_MAX)
        return 0;
    list_fours(position, &list);
    for (int i = 0; i < list.count && !search->stopped; i++) {
        int four = list.cells[i];

        if (previous != NO_CELL && !within_reach(four, previous))
            continue;
        play(search, four);

        int block = moves_first(position, side, THREAT_FIVE);

        play(search, block);

        int score = settled_score(search);

        if (!score)
            score = win_by_fours(search, fours - 1, four);
        position_undo(position);
        if (score > 0)
            search_copy_line(search, block, &search->lines[position->ply]);
        position_undo(position);
        if (score > 0) {
            search_copy_line(search, four, &search->lines[position->ply]);
            return score;
        }
    }
    return 0;
}

static void picker_rank(struct picker *picker, const struct search *search)
{
    const struct position *position = &search->position;
    int refutation = search->refutations[position->side][last_move(position)];

    picker->taken = 0;
    for (int i = 0; i < picker->list.count; i++) {
        int cell = picker->list.cells[i];

        picker->promises[i] =
            (int16_t)(search_promise(position, cell) + (cell == refutation) * REFUTATION_BONUS);
    }
}

/* A selection sort, one step at a time: most nodes want only their first few moves. */
static int picker_next(struct picker *picker)
{
    int first = picker->taken++;
    int best = first;

    for (int i = first + 1; i < picker->list.count; i++)
        if (picker->promises[i] > picker->promises[best])
            best = i;

    int cell = picker->list.cells[best];

    picker->list.cells[best] = picker->list.cells[first];
    picker->promises[best] = picker->promises[first];
    return cell;
}

/* The best score among the moves in the picker, each searched to `depth`. */
static int try_moves(struct search *search, struct picker *picker, int depth, int alpha, int beta)
{
    const struct position *position = &search->position;
    bool quiet = !position_has(position, !position->side, THREAT_OPEN_FOUR);
    int width = WIDTH_MIN + max_int(depth, 0);
    int best = -SCORE_INFINITE;

    picker_rank(picker, search);
    for (int tried = 0; tried < picker->list.count && !search->stopped; tried++) {
        bool safe = best > -SCORE_DECIDED;

        if (safe && tried >= width)
            break;

        int cell = picker_next(picker);
        bool late = safe && quiet && tried >= FULL_DEPTH_MOVES && depth >= 2 * DEPTH_UNIT;
        int score = SCORE_INFINITE;

        if (late)
            score = search_move(search, cell, depth - DEPTH_UNIT, alpha, alpha + 1);
        if (score > alpha && tried > 0 && beta > alpha + 1)
            score = search_move(search, cell, depth, alpha, alpha + 1);
        if (score > alpha)
            score = search_move(search, cell, depth, alpha, beta);
        if (score > best) {
            best = score;
            search_copy_line(search, cell, &search->lines[position->ply]);
        }
        if (score >= beta) {
            search->refutations[position->side][last_move(position)] = (int16_t)cell;
            break;
        }
        alpha = max_int(alpha, score);
    }
    return best;
}

/* What a reply takes off the depth: the less choice there is, the less it costs. */
static int reply_cost(const struct position *position)
{
    if (position->threats[!position->side][THREAT_FIVE])
        return 0;
    return position->threats[!position->side][THREAT_OPEN_FOUR] ? DEPTH_UNIT / 2 : DEPTH_UNIT;
}

static int search_node(struct search *search, int depth, int alpha, int beta)
{
    const struct position *position = &search->position;
    struct picker picker;

    /* 1. The game is over, or as good as over. */
    int score = settled_score(search);

    if (score || moves_none(position))
        return score;
    if (position->ply + 1 >= SEARCH_PLY_MAX)
        return evaluate(search);

    /* 2. No win from here could be as short as one already found. */
    if (alpha >= SCORE_WIN - position->ply)
        return alpha;

    /* 3. A leaf, unless there is a four to block first. */
    int cost = reply_cost(position);

    if (depth <= 0 && cost > 0) {
        score = evaluate(search);

        int win = score < beta ? win_by_fours(search, search->limits.fours, NO_CELL) : 0;

        return win ? win : score;
    }

    /* 4. The moves that matter, and if they all lose, the rest. */
    moves_generate(position, &picker.list);
    score = try_moves(search, &picker, depth - cost, alpha, beta);
    if (search->thorough && score <= -SCORE_DECIDED && cost == DEPTH_UNIT) {
        moves_all(position, &picker.list);
        score = try_moves(search, &picker, depth - cost, alpha, beta);
    }
    return score;
}

void search_begin(struct search *search, const struct search_limits *limits)
{
    search->limits = *limits;
    search->nodes = 0;
    search->stopped = interrupted(limits);
    search->thorough = false;
    search->balances[0] = balance(&search->position);
    memset(search->refutations, 0, sizeof(search->refutations));
}

int search_move(struct search *search, int cell, int depth, int alpha, int beta)
{
    play(search, cell);

    int score = -search_node(search, depth, -beta, -alpha);

    position_undo(&search->position);
    return score;
}

void search_copy_line(const struct search *search, int cell, struct search_line *line)
{
    const struct search_line *rest = &search->lines[search->position.ply + 1];

    line->cells[0] = (int16_t)cell;
    memcpy(line->cells + 1, rest->cells, (size_t)rest->length * sizeof(rest->cells[0]));
    line->length = rest->length + 1;
}

int search_promise(const struct position *position, int cell)
{
    return 3 * position_worth(position, position->side, cell).order +
           2 * position_worth(position, !position->side, cell).order;
}
