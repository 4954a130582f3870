/*
 * Iterative deepening, each iteration in a narrow window round the last one's score. Each move gets
 * a random bonus, the same at every depth, so that games vary between moves of nearly equal worth;
 * it is never added to a win or a loss. Those are proved by a thorough search before they are
 * claimed. The top strength also solves the wins by fours: its own, and the opponent's after any
 * move that is about to be preferred. In a long search it also looks for a win by threats.
 */
#include "gomoku/engine/root.h"

#include <string.h>

#include "base/stopwatch.h"
#include "base/util.h"
#include "gomoku/engine/node.h"
#include "gomoku/engine/vcf.h"
#include "gomoku/engine/vct.h"

enum {
    ASPIRATION_DEPTH = 4,
    ASPIRATION_MARGIN = 24,
    ASPIRATION_MAX = 600,
    ROOT_RELIEF = 23, /* subtracted from each reduction */
    /* After a proof, later iterations look for a shorter win or a longer defence. */
    POLISH_PROOFS = 4,
    POLISH_NODES = 60000,
    POLISH_DEPTH = 3, /* for each stone to the five */
    PROOF_EXTRA_DEPTH = 2,
    /* Wins by fours get these nodes at first, and this share of all so far while in doubt. */
    FOURS_FIRST_NODES = 10000,
    FOURS_SHARE = 32,
    /* A search that is this long and stands better gives this share of its nodes to threats. */
    THREATS_FROM_NODES = 120000,
    THREATS_SHARE = 4,
    ONLY_MOVE_DEPTH = 6, /* enough for a score to report */
    WORRYING_DROP = 30,
    SPARSE_STONES = 7, /* with fewer, the best move may be far from them all */
};

/* Per cent of the target time after which no iteration is begun. */
enum { SHARE_STEADY = 60, SHARE_CHANGED = 50, SHARE_WORRIED = 50 };

struct candidate {
    int cell;
    int bonus;
    int gap;     /* as the picker gave it */
    int fours;   /* what vcf_solve() gave the opponent after it */
    bool probed; /* vcf_solve() has been tried after it */
    bool lost;   /* by the last search of it */
};

struct root {
    struct search *search;
    struct rng *rng;
    const struct root_listener *listener;
    struct root_choice choice;
    struct candidate moves[GOMOKU_POINTS_MAX]; /* the best so far is at `first` */
    int count;
    int64_t threat_nodes; /* that vct_solve() has used */
    int first;            /* the moves before it are ranked already, and are left out */
};

/* Appends the listed moves that the root does not have yet, most promising first. */
static void add_moves(struct root *root, const struct move_list *list)
{
    struct search *search = root->search;
    const struct position *position = &search->position;
    struct policy_scene scene = policy_scene(position, search->frames[0].estimate);
    struct picker *picker = &search->frames[0].picker;
    bool known[GRID_CELLS] = { false };
    struct pick pick;

    for (int i = 0; i < root->count; i++)
        known[root->moves[i].cell] = true;
    picker->list = *list;
    picker_start(picker, &scene, &search->history, NO_CELL, true);
    while ((pick = picker_next(picker, true)).cell != NO_CELL) {
        int attack = position_worth(position, position->side, pick.cell).order;

        if (!known[pick.cell])
            root->moves[root->count++] = (struct candidate){
                .cell = pick.cell,
                .bonus = rng_below(root->rng, search->limits.noise + 1) +
                         attack * search->limits.aggression / 100,
                .gap = pick.gap,
                .fours = VCF_UNKNOWN,
            };
    }
}

static void promote(struct root *root, int index)
{
    struct candidate move = root->moves[index];
    struct candidate *best = &root->moves[root->first];

    memmove(best + 1, best, (size_t)(index - root->first) * sizeof(move));
    *best = move;
    search_copy_line(root->search, move.cell, &root->choice.line);
}

static int with_bonus(int score, int bonus)
{
    return score_decided(score) ? score : score + bonus;
}

static int solve_fours(struct search *search, bool first)
{
    struct search_limits *limits = &search->limits;
    const int64_t before = search->nodes;

    if (limits->classical)
        return 0;
    if (limits->fours_nodes <= 0)
        return vcf_solve(search, before / FOURS_SHARE +
                                     (first ? sooner(FOURS_FIRST_NODES, limits->nodes / 4) : 0));
    limits->nodes += limits->fours_nodes;

    const int score = vcf_solve(search, limits->fours_nodes);

    limits->fours_nodes -= search->nodes - before;
    limits->nodes -= limits->fours_nodes;
    return score;
}

/* As node_try(), but a move that beats alpha is also tried against all the opponent's fours. */
static int try_candidate(struct search *search, struct candidate *move, int depth, int reduction,
                         struct node_window window, bool first)
{
    if (move->fours > 0) {
        search->frames[1].line.length = 0;
        return -move->fours;
    }

    int score = node_try(search, move->cell, depth, reduction, window, first);

    if (score <= window.alpha || score_decided(score) || move->fours != VCF_UNKNOWN ||
        search->stopped)
        return score;

    const struct search_line line = search->frames[1].line;

    search_play(search, move->cell);
    move->fours = solve_fours(search, !move->probed);
    move->probed = true;
    search_undo(search);
    if (move->fours > 0)
        return -move->fours;
    search->frames[1].line = line;
    return score;
}

/* One pass over the moves. The score includes the bonus, and is invalid if the search stops. */
static int search_root_moves(struct root *root, int depth, struct node_window window)
{
    struct search *search = root->search;
    int best = -SCORE_INFINITE;

    for (int i = root->first; i < root->count && best < window.beta; i++) {
        struct candidate *move = &root->moves[i];
        struct node_window own = { with_bonus(window.alpha, -move->bonus),
                                   with_bonus(window.beta, -move->bonus) };
        int reduction =
            node_reduction(depth * DEPTH_UNIT, i - root->first, move->gap) - ROOT_RELIEF;
        int score =
            try_candidate(search, move, (depth - 1) * DEPTH_UNIT, reduction, own, i == root->first);

        if (search->stopped)
            break;
        move->lost = score <= -SCORE_DECIDED;
        score = with_bonus(score, move->bonus);
        best = max_int(best, score);
        if (score > window.alpha) {
            window.alpha = score;
            promote(root, i);
        }
    }
    return best;
}

/* One iteration. If the search stops, the move may still improve, but the score is unchanged. */
static void iterate(struct root *root, int depth)
{
    struct node_window window = { -SCORE_INFINITE, SCORE_INFINITE };
    int score = with_bonus(root->choice.score, root->moves[root->first].bonus);
    int margin = ASPIRATION_MARGIN + abs(score) / 8;

    if (depth >= ASPIRATION_DEPTH && !score_decided(score))
        window = (struct node_window){ score - margin, score + margin };
    else if (score >= SCORE_DECIDED)
        window.alpha = score - 1;
    for (;;) {
        score = search_root_moves(root, depth, window);
        margin *= 2;

        bool wide = margin > ASPIRATION_MAX || score_decided(score);

        if (root->search->stopped)
            return;
        if (score <= window.alpha)
            window.alpha = wide ? -SCORE_INFINITE : score - margin;
        else if (score >= window.beta)
            window.beta = wide ? SCORE_INFINITE : score + margin;
        else
            break;
    }
    root->choice.score = with_bonus(score, -root->moves[root->first].bonus);
    root->choice.depth = depth;
}

/* The best move's score against every defence, if that is still a win; else 0. */
static int prove_win(struct root *root, int depth)
{
    const int bounds[] = { root->choice.score, SCORE_DECIDED };

    for (int i = 0; i < COUNT_OF(bounds); i++) {
        struct node_window window = { bounds[i] - 1, bounds[i] };
        int score = node_try(root->search, root->moves[root->first].cell, depth, 0, window, true);

        if (score >= window.beta)
            return score;
    }
    return 0;
}

/* The best score of any move against every defence, if they all lose; else 0. */
static int prove_loss(struct root *root, int depth)
{
    struct search *search = root->search;
    struct move_list list;
    int best = root->choice.score;

    if (!picker_list(&search->position, &list)) {
        moves_all(&search->position, &list);
        add_moves(root, &list);
    }
    for (int i = root->first; i < root->count && best <= -SCORE_DECIDED && !search->stopped; i++) {
        struct node_window window = { -SCORE_DECIDED, -SCORE_DECIDED + 1 };

        best = max_int(best, try_candidate(search, &root->moves[i], depth, 0, window, true));
    }
    return best <= -SCORE_DECIDED ? best : 0;
}

static void prove(struct root *root, int depth)
{
    int below = (depth - 1 + PROOF_EXTRA_DEPTH) * DEPTH_UNIT;

    root->search->thorough = true;

    int score = root->choice.score > 0 ? prove_win(root, below) : prove_loss(root, below);

    root->search->thorough = false;
    if (score && !root->search->stopped) {
        root->choice.score = score;
        root->choice.proven = true;
    }
}

static bool target_time_used(const struct root *root, const struct root_choice *before)
{
    const struct search_limits *limits = &root->search->limits;
    int share = SHARE_STEADY;

    if (root->choice.line.cells[0] != before->line.cells[0])
        share += SHARE_CHANGED;
    if (root->choice.score < before->score - WORRYING_DROP)
        share += SHARE_WORRIED;
    return limits->target && now_ns() - limits->start >= limits->target / 100 * share;
}

static bool is_polished(const struct search *search, const struct root_choice *proof, int proofs)
{
    int stones = SCORE_WIN - abs(proof->score);

    return proof->depth >= POLISH_DEPTH * stones ||
           (proofs > POLISH_PROOFS && search->nodes >= POLISH_NODES);
}

/* When time runs out, a move that has not been refuted is better than one that has; best of all is
 * one that no fours beat. */
static void avoid_refuted_move(struct root *root)
{
    const struct candidate *best = NULL;

    for (int i = root->count - 1; i > 0 && root->moves[0].lost; i--) {
        const struct candidate *move = &root->moves[i];

        if (!move->lost && (!best || move->fours >= best->fours))
            best = move;
    }
    root->choice.refuted = root->moves[0].lost;
    if (best)
        root->choice.line = search_line_of(best->cell);
}

/* Takes the mover's win by fours as `proof`, if there is one. Returns whether that is in doubt. */
static bool seek_own_fours(struct search *search, struct root_choice *proof)
{
    const int score = solve_fours(search, search->nodes == 0);

    if (score > 0)
        *proof = (struct root_choice){ search->frames[0].line, score, .proven = true };
    return score == VCF_UNKNOWN;
}

/* Takes the mover's win by threats as `proof`, if there is none yet and one is found. */
static void seek_own_threats(struct root *root, struct root_choice *proof)
{
    struct search *search = root->search;
    const int64_t before = search->nodes;

    if (proof->proven || root->choice.score <= 0 || before < THREATS_FROM_NODES ||
        search->limits.classical)
        return;

    const int score = vct_solve(search, before / THREATS_SHARE - root->threat_nodes);

    root->threat_nodes += search->nodes - before;
    if (score)
        *proof = (struct root_choice){ search->frames[0].line, score, .proven = true };
}

static void tell(const struct root *root, const struct root_choice *choices, int count)
{
    if (root->listener)
        root->listener->hear(root->listener->context, choices, count);
}

/* One iteration, and the proof of a win or a loss that it finds. */
static void iterate_and_prove(struct root *root, int depth)
{
    root->choice.proven = false;
    iterate(root, depth);
    if (score_decided(root->choice.score) && !root->search->stopped)
        prove(root, depth);
}

static struct root_choice deepen(struct root *root)
{
    struct search *search = root->search;
    int deepest =
        min_int(search->limits.depth, root->count > 1 ? SEARCH_DEPTH_MAX : ONLY_MOVE_DEPTH);
    struct root_choice proof = { .proven = false }; /* the best so far */
    int proofs = 0;
    bool doubt = true;

    for (int depth = 1; depth <= deepest && !search->stopped; depth++) {
        const struct root_choice before = root->choice;

        doubt = doubt && !proof.proven && seek_own_fours(search, &proof);
        seek_own_threats(root, &proof);
        iterate_and_prove(root, depth);
        if (root->choice.proven && (proof.score <= 0 || root->choice.score >= proof.score))
            proof = root->choice;
        proofs += proof.proven;
        if (!search->stopped) {
            struct root_choice told = proof.proven ? proof : root->choice;

            told.depth = depth;
            tell(root, &told, 1);
        }
        if (target_time_used(root, &before) ||
            (proof.proven && is_polished(search, &proof, proofs)))
            break;
    }
    avoid_refuted_move(root);
    return proof.proven ? proof : root->choice;
}

static void list_moves(struct root *root)
{
    const struct search *search = root->search;
    const struct position *position = &search->position;
    struct move_list list;

    if (!picker_list(position, &list) && !search->limits.classical &&
        position->size * position->size - position->empties < SPARSE_STONES)
        moves_all(position, &list);
    add_moves(root, &list);
    root->choice.line = search_line_of(root->moves[0].cell);
    root->choice.score = search->frames[0].estimate;
}

struct root_choice root_choose(struct search *search, struct rng *rng,
                               const struct root_listener *listener)
{
    struct root root = { .search = search, .rng = rng, .listener = listener };
    int score = search_settled(search);

    if (score) {
        root.choice = (struct root_choice){ search->frames[0].line, score, .proven = true };
        tell(&root, &root.choice, 1);
        return root.choice;
    }
    list_moves(&root);
    return deepen(&root);
}

int root_sure_score(const struct root_choice *choice)
{
    return choice->proven ? choice->score
                          : clamp_int(choice->score, 1 - SCORE_DECIDED, SCORE_DECIDED - 1);
}

/* Puts `choice` among the first `count` choices, which are in order, and after its equals. */
static void insert_choice(struct root_choice *choices, int count, const struct root_choice *choice)
{
    for (; count > 0 && root_sure_score(&choices[count - 1]) < root_sure_score(choice); count--)
        choices[count] = choices[count - 1];
    choices[count] = *choice;
}

/* Gives a win that the main search has not seen the place of its move, or else the last. */
static void insert_win(struct root_choice *choices, int count, struct root_choice win)
{
    int at = 0;

    while (at < count - 1 && choices[at].line.cells[0] != win.line.cells[0])
        at++;
    win.depth = choices[at].depth;
    if (win.proven && root_sure_score(&choices[at]) < win.score) {
        choices[at] = win;
        insert_choice(choices, at, &win);
    }
}

struct root_choice root_rank(struct search *search, struct rng *rng, int ranks,
                             const struct root_listener *listener)
{
    struct root root = { .search = search, .rng = rng, .listener = listener };
    struct root_choice ranked[ROOT_RANKS_MAX], next[ROOT_RANKS_MAX];
    struct root_choice win = { .proven = false };
    bool doubt = true;

    if (abs(search_settled(search)) >= SCORE_WIN - 2) /* a five comes at once, or in reply */
        return root_choose(search, rng, listener);
    list_moves(&root);
    ranks = min_int(ranks, root.count);
    for (int i = 0; i < ROOT_RANKS_MAX; i++)
        ranked[i] = root.choice;
    for (int depth = 1, proofs = 0; depth <= search->limits.depth; depth++) {
        const struct root_choice before = ranked[0];
        bool proven = true, polished = true;

        doubt = doubt && !win.proven && seek_own_fours(search, &win);
        seek_own_threats(&root, &win);
        for (root.first = 0; root.first < ranks && !search->stopped; root.first++) {
            root.choice = ranked[root.first];
            iterate_and_prove(&root, depth);
            insert_choice(next, root.first, &root.choice);
            proven &= root.choice.proven;
            polished &= root.choice.proven && is_polished(search, &root.choice, proofs);
        }
        if (search->stopped)
            break;
        proofs += proven;
        insert_win(next, ranks, win);
        memcpy(ranked, next, (size_t)ranks * sizeof *ranked);
        tell(&root, ranked, ranks);
        root.choice = ranked[0];
        if (polished || target_time_used(&root, &before))
            break;
    }
    return ranked[0];
}
