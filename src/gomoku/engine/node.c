/*
 * Most of the depth comes from pruning: moves that the policy rates as unlikely are reduced or
 * dropped, and a position far outside the window returns its evaluation.
 *
 * Pruning cannot produce a win or a loss. No move is dropped until one has been found that does not
 * lose, and an evaluation is never a decided score. So a loss has been checked against every move
 * that the picker lists, and in a thorough search against every legal move.
 */
#include "gomoku/engine/node.h"

#include "base/util.h"
#include "gomoku/engine/vcf.h"

/* Depths are in DEPTH_UNITs, gaps in the policy's units and margins in the score's. */
enum {
    /* Futility pruning and razoring: which positions return their evaluation. */
    FUTILITY_MARGIN = -38,
    FUTILITY_PER_MOVE = 63,
    FUTILITY_PRESSED = 190,  /* added against a three or a fork */
    FUTILITY_IMPROVING = 28, /* subtracted when the evaluation is improving */
    RAZOR_DEPTH = 48,
    RAZOR_MARGIN = 3,
    RAZOR_PER_MOVE = 122,
    ERROR_SHARE = 94, /* per cent of a margin's growth with depth that follows the expected error */
    VCF_DEPTH = 55,   /* from this depth, a new position gets a VCF search first */

    /* Which moves are dropped. */
    WIDTH_UNIT = 16, /* the other WIDTH_ values count moves tried, in sixteenths */
    WIDTH_MIN = 49,
    WIDTH_PER_MOVE = 41,
    WIDTH_IMPROVING = 16,
    GAP_MIN = 1200,
    GAP_PER_MOVE = 520,
    TRAITS_DEPTH = 11, /* below this depth traits are ignored, and unlikely moves dropped */

    /* Reductions and extensions. */
    DEFENCE_REFUND = 7, /* extends the move that answers a three */
    THREE_REFUND = 2,   /* extends the move that makes one */
    ERROR_REFUND = 45,  /* in 1024ths of the expected error beyond the usual */
    LEAST_COST = 2,     /* of any move but the block of a four */
    LATE_FOUR_CUT = 10,
    UNGUIDED_DEPTH = 64, /* from this depth, a node with no move in the table is reduced */
    UNGUIDED_CUT = 13,
    LATE_SCALE = 47,     /* in 1024ths of the product of two logarithms: of depth and moves tried */
    GAP_PER_CUT = 57,    /* the gap in rating that reduces the depth by 1 */
    BEHIND_PER_CUT = 11, /* the evaluation below alpha that reduces the depth by 1 */
    BEHIND_MAX = 260,
    PRINCIPAL_RELIEF = 6,
    REFUTING_CUT = 6,
    LEAF_SLACK = 15, /* a reduction must overshoot by this much to leave only a leaf */
    SINGULAR_DEPTH = 128,
    SINGULAR_SLACK = 48, /* how much shallower the table's result may be */
    SINGULAR_PER_MOVE = 6,
    SINGULAR_EXTENSION = 10,
};

enum { SHORTEST_UNSETTLED_WIN = 5 }; /* in stones */

struct node {
    struct node_window window;
    int depth;
    bool principal;
    bool refuting;  /* it is expected to fail high */
    bool improving; /* the evaluation is better than the mover's last */
    struct transposition_entry known;
    int estimate; /* the evaluation, corrected */
    int best, best_cell;
    int tried;
};

static int search_node(struct search *search, int depth, struct node_window window, bool refuting);

static struct node_window opposite(struct node_window window)
{
    return (struct node_window){ -window.beta, -window.alpha };
}

static struct node_window just_above(int score)
{
    return (struct node_window){ score, score + 1 };
}

/* The base-2 logarithm in eighths, linear between powers of two. `number` is at least 1. */
static int logarithm(int number)
{
    int whole = highest_bit((uint32_t)number);

    return 8 * (whole - 1) + (number << 3 >> whole);
}

int node_reduction(int depth, int tried, int gap)
{
    int moves = max_int(logarithm(max_int(depth, 1)) - logarithm(DEPTH_UNIT), 0);

    return moves * logarithm(tried + 1) * LATE_SCALE / 1024 + gap / GAP_PER_CUT;
}

static int try_move(struct search *search, int cell, int depth, int reduction,
                    struct node_window window, bool first, bool refuting)
{
    bool principal = window.beta > window.alpha + 1;
    struct node_window scout = opposite(just_above(window.alpha));
    int reduced = depth - reduction + LEAF_SLACK > 0 ? max_int(depth - reduction, 1) : 0;
    int score = SCORE_INFINITE;

    transposition_prefetch(search->table, position_key_after(&search->position, cell));
    search_play(search, cell);
    if (!first && reduced < depth)
        score = -search_node(search, reduced, scout, true);
    if (score > window.alpha && !(first && principal))
        score = -search_node(search, depth, scout, !refuting);
    if (score > window.alpha && principal)
        score = -search_node(search, depth, opposite(window), false);
    search_undo(search);
    return score;
}

int node_try(struct search *search, int cell, int depth, int reduction, struct node_window window,
             bool first)
{
    return try_move(search, cell, depth, reduction, window, first, false);
}

/* The table counts the stones to a five from the position, and the search from the root. */
static int shifted(int score, int plies)
{
    if (!score_decided(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

/* Looks the position up, and returns whether the table's entry makes a search unnecessary. */
static bool probe_table(struct search *search, struct node *node)
{
    struct transposition_entry *known = &node->known;

    if (!transposition_find(search->table, search->position.key, known)) {
        const struct estimate estimate = search_estimate(search);

        known->estimate = estimate.score;
        known->error = estimate.error;
        return false;
    }
    known->score = shifted(known->score, -search->position.ply);
    if (search->thorough && !known->thorough && score_decided(known->score))
        known->bound = BOUND_NONE;

    bool deep = known->depth >= node->depth;
    bool sure = score_decided(known->score) &&
                known->bound & (known->score > 0 ? BOUND_LOWER : BOUND_UPPER);

    if (node->principal)
        return sure && node->depth <= 0;
    if (known->score >= node->window.beta)
        return known->bound & BOUND_LOWER && (deep || sure);
    return known->bound & BOUND_UPPER && (deep || sure);
}

static int record(struct search *search, const struct node *node, int score, enum bound bound)
{
    const struct transposition_entry entry = {
        .cell = node->best_cell != NO_CELL ? node->best_cell : node->known.cell,
        .score = shifted(score, search->position.ply),
        .estimate = node->known.estimate,
        .error = node->known.error,
        .depth = clamp_int(node->depth, 0, TRANSPOSITION_DEPTH_MAX),
        .bound = bound,
        .thorough = search->thorough && score_decided(score),
    };

    if (!search->stopped)
        transposition_store(search->table, search->position.key, &entry);
    return score;
}

/* The mover takes the static evaluation (stand pat), or wins by continuous fours. */
static int search_leaf(struct search *search, struct node *node)
{
    int estimate = node->estimate;

    node->depth = 0;
    if (estimate >= node->window.beta)
        return record(search, node, estimate, BOUND_LOWER);

    int win = vcf_win(search);

    if (!win)
        return record(search, node, estimate, BOUND_EXACT);
    node->best_cell = search->frames[search->position.ply].line.cells[0];
    return record(search, node, win, BOUND_LOWER);
}

/* A forced block uses no depth, so fours cannot push a loss over the horizon. */
static int block_four(struct search *search, int depth, struct node_window window, bool refuting)
{
    const struct position *position = &search->position;
    struct search_frame *frame = &search->frames[position->ply];
    int cell = moves_first(position, !position->side, THREAT_FIVE);

    frame->estimate = -frame[-1].estimate;
    transposition_prefetch(search->table, position_key_after(position, cell));
    search_play(search, cell);

    int score = -search_node(search, depth, opposite(window), !refuting);

    search_undo(search);
    search_copy_line(search, cell, &frame->line);
    return score;
}

static int reduction_for(const struct node *node, struct pick pick, enum threat threat)
{
    int behind = clamp_int(node->window.alpha - node->estimate, 0, BEHIND_MAX);

    return node_reduction(node->depth, node->tried, pick.gap) + behind / BEHIND_PER_CUT +
           (threat >= THREAT_FOUR) * LATE_FOUR_CUT + node->refuting * REFUTING_CUT -
           node->principal * PRINCIPAL_RELIEF;
}

/* The depth that a move uses: less if it makes or answers a three, or the evaluation is unsure. */
static int cost_of(const struct position *position, const struct node *node, enum threat threat)
{
    int cost = DEPTH_UNIT - (node->known.error - NETWORK_ERROR_USUAL) * ERROR_REFUND / 1024;

    if (threat < THREAT_FOUR && position_pressure(position) == PRESSURE_THREE)
        cost -= DEFENCE_REFUND;
    if (threat < THREAT_FOUR && threat != THREAT_NONE)
        cost -= THREE_REFUND;
    return cost;
}

/* Searches one move of a node. Returns true on a beta cutoff, or if the search has stopped. */
static bool visit(struct search *search, struct node *node, struct pick pick, int extension)
{
    const struct position *position = &search->position;
    const enum threat threat = position_threat(position, position->side, pick.cell);
    int depth = node->depth - max_int(cost_of(position, node, threat) - extension, LEAST_COST);
    int reduction = node->tried ? reduction_for(node, pick, threat) : 0;
    int score =
        try_move(search, pick.cell, depth, reduction, node->window, !node->tried, node->refuting);

    node->tried++;
    node->best = max_int(node->best, score);
    if (score > node->window.alpha) {
        node->best_cell = pick.cell;
        node->window.alpha = score;
        if (node->principal)
            search_copy_line(search, pick.cell, &search->frames[position->ply].line);
    }
    return search->stopped || score >= node->window.beta;
}

/* The next move to search, if any. None is dropped until one is found that does not lose. */
static struct pick next_move(struct picker *picker, const struct node *node)
{
    const struct pick none = { .cell = NO_CELL };
    int width =
        WIDTH_MIN + node->depth * (WIDTH_PER_MOVE + node->improving * WIDTH_IMPROVING) / DEPTH_UNIT;
    int gap_max = GAP_MIN + node->depth * GAP_PER_MOVE / DEPTH_UNIT;

    if (node->best <= -SCORE_DECIDED)
        return picker_next(picker, true);
    if (node->tried >= width / WIDTH_UNIT)
        return none;

    struct pick pick = picker_next(picker, node->depth >= TRAITS_DEPTH);

    return pick.gap <= gap_max ? pick : none;
}

/* Searches the picker's list, except for the table's move. True if the node ended early. */
static bool visit_list(struct search *search, struct node *node)
{
    const struct position *position = &search->position;
    struct search_frame *frame = &search->frames[position->ply];
    struct policy_scene scene = policy_scene(position, node->known.estimate);
    struct pick pick;

    picker_start(&frame->picker, &scene, &search->history, frame->killer,
                 node->depth >= TRAITS_DEPTH);
    while ((pick = next_move(&frame->picker, node)).cell != NO_CELL)
        if (pick.cell != node->known.cell && visit(search, node, pick, 0))
            return true;
    return false;
}

static void visit_rest(struct search *search, struct node *node)
{
    struct move_list *list = &search->frames[search->position.ply].picker.list;
    bool complete = picker_list(&search->position, list);

    if (visit_list(search, node) || complete || !search->thorough || node->best > -SCORE_DECIDED)
        return;
    moves_all(&search->position, list);
    visit_list(search, node);
}

/* The table's move is searched deeper if a shallow search finds nothing else nearly as good. */
static int singular_extension(struct search *search, const struct node *node)
{
    const struct transposition_entry *known = &node->known;

    if (node->depth < SINGULAR_DEPTH || !(known->bound & BOUND_LOWER) ||
        known->depth < node->depth - SINGULAR_SLACK || score_decided(known->score))
        return 0;

    int nearly = known->score - node->depth * SINGULAR_PER_MOVE / DEPTH_UNIT;
    struct node others = { .window = just_above(nearly - 1),
                           .depth = node->depth / 2,
                           .improving = node->improving,
                           .known = *known,
                           .estimate = node->estimate,
                           .best = -SCORE_INFINITE };

    visit_rest(search, &others);
    return others.best < nearly ? SINGULAR_EXTENSION : 0;
}

static int search_moves(struct search *search, struct node *node)
{
    const struct position *position = &search->position;
    struct search_frame *frame = &search->frames[position->ply];
    struct pick first = { .cell = node->known.cell };
    int extension = 0;

    if (first.cell != NO_CELL)
        extension = singular_extension(search, node);
    else if (node->depth >= UNGUIDED_DEPTH)
        node->depth -= UNGUIDED_CUT;
    frame[2].killer = NO_CELL;
    frame->picker.taken = 0;
    if (first.cell == NO_CELL || !visit(search, node, first, extension))
        visit_rest(search, node);

    enum bound bound = node->best_cell != NO_CELL ? BOUND_EXACT : BOUND_UPPER;

    if (node->best >= node->window.beta) {
        bound = BOUND_LOWER;
        frame->killer = node->best_cell;
        picker_reward(&frame->picker, &search->history, position, node->best_cell,
                      node->depth / DEPTH_UNIT + 1);
    }
    if (!score_decided(node->best) &&
        bound & (node->best > node->estimate ? BOUND_LOWER : BOUND_UPPER))
        search_learn(search, node->best - node->estimate, node->depth);
    return record(search, node, node->best, bound);
}

/* The evaluation, or the table's score where that is known to be nearer the truth. */
static int refined_estimate(const struct node *node)
{
    const struct transposition_entry *known = &node->known;
    enum bound useful = known->score > node->estimate ? BOUND_LOWER : BOUND_UPPER;

    return known->bound & useful && !score_decided(known->score) ? known->score : node->estimate;
}

/* A margin that grows with the depth, and faster where the evaluation is unsure. */
static int margin_for(const struct node *node, int least, int per_move)
{
    int doubt = 100 - ERROR_SHARE + ERROR_SHARE * node->known.error / NETWORK_ERROR_USUAL;

    return least + node->depth * per_move * doubt / (100 * DEPTH_UNIT);
}

static int futility_margin(const struct position *position, const struct node *node)
{
    int margin = margin_for(node, FUTILITY_MARGIN, FUTILITY_PER_MOVE);

    if (position_pressure(position) != PRESSURE_NONE)
        margin += FUTILITY_PRESSED;
    return max_int(margin - node->improving * FUTILITY_IMPROVING, 0);
}

static int search_node(struct search *search, int depth, struct node_window window, bool refuting)
{
    const struct position *position = &search->position;
    struct search_frame *frame = &search->frames[position->ply];
    int score = search_settled(search);

    /* 1. The game is over, or as good as over, or there is no choice. */
    if (score || search->stopped || moves_none(position) || position->ply + 2 >= SEARCH_PLY_MAX)
        return score;
    if (position->threats[!position->side][THREAT_FIVE])
        return block_four(search, depth, window, refuting);

    /* 2. Mate-distance pruning: no win from here could be as short as one already found. */
    if (window.alpha >= SCORE_WIN - position->ply - SHORTEST_UNSETTLED_WIN)
        return window.alpha;

    /* 3. The transposition table may hold the result. */
    struct node node = { .window = window,
                         .depth = depth,
                         .principal = window.beta > window.alpha + 1,
                         .refuting = refuting,
                         .best = -SCORE_INFINITE };

    if (probe_table(search, &node))
        return node.known.score;
    node.estimate = node.known.estimate + search_correction(search);
    if (depth <= 0)
        return search_leaf(search, &node);
    frame->estimate = node.known.estimate;
    node.improving = position->ply >= 2 && frame->estimate > frame[-2].estimate;

    /* 4. Razoring, if so far behind that only fours could help; futility, if far ahead. */
    if (!node.principal && !score_decided(window.beta) && !score_decided(window.alpha)) {
        score = refined_estimate(&node);
        if (depth <= RAZOR_DEPTH &&
            score + margin_for(&node, RAZOR_MARGIN, RAZOR_PER_MOVE) <= window.alpha)
            return search_leaf(search, &node);
        if (score - futility_margin(position, &node) >= window.beta)
            return node.known.bound ? score : record(search, &node, score, BOUND_NONE);
    }

    /* 5. Continuous fours are the cheapest win to find. */
    if (depth >= VCF_DEPTH && node.known.cell == NO_CELL && (score = vcf_win(search)) &&
        score >= window.beta) {
        node.best_cell = frame->line.cells[0];
        return record(search, &node, score, BOUND_LOWER);
    }

    /* 6. Search the moves. */
    return search_moves(search, &node);
}
