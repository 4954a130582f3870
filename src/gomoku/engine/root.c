/*
 * Iterative deepening. Each move at the root gets a random bonus, the same at every depth, so that
 * games vary between moves of nearly equal worth; it is never added to a win or a loss. The first
 * iteration to find one of those is repeated with every empty point as a defence, to prove it.
 */
#include "gomoku/engine/root.h"

#include <string.h>

#include "base/util.h"

/* Iterations at the same result: the later ones look for a shorter win or a longer defence. */
enum { PROOFS_WANTED = 2 };

struct candidate {
    int cell;
    int bonus;
    int promise;
};

struct root {
    struct candidate moves[GOMOKU_POINTS_MAX]; /* the best so far is first */
    int count;
};

static int compare_candidates(const void *a, const void *b)
{
    const struct candidate *left = a;
    const struct candidate *right = b;

    return left->promise != right->promise ? right->promise - left->promise
                                           : left->cell - right->cell;
}

/* Appends those of the moves that the root does not have yet, most promising first. */
static void add_moves(struct root *root, const struct search *search, const struct move_list *list,
                      struct rng *rng)
{
    bool known[GRID_CELLS] = { false };
    int first = root->count;

    for (int i = 0; i < first; i++)
        known[root->moves[i].cell] = true;
    for (int i = 0; i < list->count; i++) {
        int cell = list->cells[i];
        int attack = position_worth(&search->position, search->position.side, cell).order;

        if (!known[cell])
            root->moves[root->count++] = (struct candidate){
                .cell = cell,
                .bonus =
                    rng_below(rng, search->limits.noise + 1) + attack * search->limits.zeal / 100,
                .promise = search_promise(&search->position, cell),
            };
    }
    qsort(root->moves + first, (size_t)(root->count - first), sizeof(root->moves[0]),
          compare_candidates);
}

static void promote(struct root *root, int index)
{
    struct candidate move = root->moves[index];

    memmove(root->moves + 1, root->moves, (size_t)index * sizeof(move));
    root->moves[0] = move;
}

static int with_bonus(int score, int bonus)
{
    return score_decided(score) ? score : score + bonus;
}

/* One iteration. If it is cut short it may still better the move, but it leaves the score. */
static void iterate(struct search *search, struct root *root, int depth, struct choice *choice)
{
    int below = (depth - 1) * DEPTH_UNIT;
    int best = -SCORE_INFINITE;
    struct choice found = { .depth = depth };

    for (int i = 0; i < root->count; i++) {
        struct candidate move = root->moves[i];
        int alpha = with_bonus(best, -move.bonus);
        int score = i ? search_move(search, move.cell, below, alpha, alpha + 1) : SCORE_INFINITE;

        if (score > alpha && !search->stopped)
            score = search_move(search, move.cell, below, alpha, SCORE_INFINITE);
        if (search->stopped) {
            /* A move that has not been refuted is better than those that have. */
            if (i > 0 && !choice->proven && choice->score < SCORE_DECIDED)
                choice->line = best <= -SCORE_DECIDED ? search_line_of(move.cell) : found.line;
            return;
        }
        if (score > alpha) {
            best = with_bonus(score, move.bonus);
            found.score = score;
            search_copy_line(search, move.cell, &found.line);
            promote(root, i);
        }
    }
    found.proven = search->thorough && score_decided(found.score);
    if (found.proven || !choice->proven)
        *choice = found;
}

struct choice root_choose(struct search *search, struct rng *rng)
{
    const struct position *position = &search->position;
    struct root root = { .count = 0 };
    struct move_list list;
    int cell = NO_CELL;
    int stones = moves_settled(position, &cell);

    if (stones)
        return (struct choice){ .line = search_line_of(cell),
                                .score = (stones > 0 ? SCORE_WIN : -SCORE_WIN) - stones,
                                .proven = true };
    moves_generate(position, &list);
    add_moves(&root, search, &list, rng);

    struct choice choice = { .line = search_line_of(root.moves[0].cell) };
    int deepest = root.count == 1 ? 1 : min_int(search->limits.depth, position->empties);
    int proofs = 0;

    for (int depth = 1; depth <= deepest && !search->stopped && proofs < PROOFS_WANTED; depth++) {
        iterate(search, &root, depth, &choice);
        if (score_decided(choice.score) && !search->thorough) {
            search->thorough = true;
            if (choice.score < 0 && !moves_forced(position, &list)) {
                moves_all(position, &list);
                add_moves(&root, search, &list, rng);
            }
            iterate(search, &root, depth, &choice);
        }
        proofs += choice.proven;
    }
    return choice;
}
