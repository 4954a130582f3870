/*
 * The attacker needs one good move; the defender is given every empty point. Two things keep that
 * affordable, and neither skips a defence. Positions already won are remembered. And the defender
 * is first made to pass: most of its moves change nothing, so the line that beat the pass is tried
 * against each of them, move for move, before the adviser is asked.
 */
#include "tools/forced_win.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/rng.h"
#include "gomoku/engine/proof.h"
#include "gomoku/rules.h"

enum {
    MEMO_SIZE = 1 << 15,
    FIVES_KEPT = 2, /* one stone cannot block two */
    NOT_PROVED = 0,
    ADVICE_NODES = 2000000,
};

/* Empty points that would complete a five for one colour: all of them, or at least two. */
struct fives {
    int count;
    struct gomoku_point points[FIVES_KEPT];
};

struct node {
    uint64_t key;  /* of the stones added since the claim */
    uint64_t twin; /* the key of a like position, whose winning move is worth a try */
    struct fives attacker, defender;
};

/* A position that the attacker, to move, has been shown to win. */
struct memo {
    uint64_t key;
    int moves;
    struct gomoku_point move;
};

struct checker {
    const struct forced_win_claim *claim;
    struct gomoku_board board;
    int64_t defences;
    struct memo memos[MEMO_SIZE];
};

static uint64_t stone_key(struct gomoku_point point, enum stone colour)
{
    struct rng rng = rng_seeded((uint64_t)(point.y * GOMOKU_SIZE_MAX + point.x) * 2 + colour);

    return rng_next(&rng);
}

static bool is_empty(const struct gomoku_board *board, struct gomoku_point point)
{
    return gomoku_board_contains(board, point) && gomoku_board_at(board, point) == STONE_NONE;
}

/* Steps *point past the stones of `colour` that follow it, and returns how many there were. */
static int skip_run(const struct gomoku_board *board, struct gomoku_point *point, int dx, int dy,
                    enum stone colour)
{
    for (int run = 0;; run++) {
        *point = (struct gomoku_point){ point->x + dx, point->y + dy };
        if (gomoku_board_at(board, *point) != colour)
            return run;
    }
}

static void add_five(struct fives *fives, struct gomoku_point point)
{
    if (fives->count < FIVES_KEPT && !(fives->count && gomoku_same_point(fives->points[0], point)))
        fives->points[fives->count++] = point;
}

/* A five through the stone at `point` can only be completed at an end of one of its runs. */
static void add_fives_through(struct fives *fives, const struct gomoku_board *board,
                              struct gomoku_point point)
{
    enum stone colour = gomoku_board_at(board, point);

    for (int i = 0; i < GOMOKU_DIRECTIONS; i++) {
        int dx = gomoku_steps[i].x, dy = gomoku_steps[i].y;
        struct gomoku_point ends[2] = { point, point };
        int run = 1 + skip_run(board, &ends[0], dx, dy, colour) +
                  skip_run(board, &ends[1], -dx, -dy, colour);

        for (int end = 0; end < 2; end++, dx = -dx, dy = -dy) {
            struct gomoku_point beyond = ends[end];
            int length = run + 1 + skip_run(board, &beyond, dx, dy, colour);

            if (is_empty(board, ends[end]) &&
                (length == GOMOKU_FIVE ||
                 (length > GOMOKU_FIVE && gomoku_overline_wins(board->rule, colour))))
                add_five(fives, ends[end]);
        }
    }
}

static struct fives fives_without(const struct fives *fives, struct gomoku_point point)
{
    struct fives rest = { 0 };

    for (int i = 0; i < fives->count; i++)
        if (!gomoku_same_point(fives->points[i], point))
            add_five(&rest, fives->points[i]);
    return rest;
}

/* The caller takes the stone off again. The side has no five to make, so no overline spoils one. */
static struct node place(struct checker *checker, const struct node *node,
                         struct gomoku_point point, enum stone colour)
{
    uint64_t key = stone_key(point, colour);
    struct node next = { node->key ^ key, node->twin ^ key, fives_without(&node->attacker, point),
                         fives_without(&node->defender, point) };

    gomoku_board_set(&checker->board, point, colour);
    add_fives_through(colour == checker->claim->attacker ? &next.attacker : &next.defender,
                      &checker->board, point);
    return next;
}

/* attack() and defend() return the moves that the attacker needs, up to `moves`, or NOT_PROVED. */
static int attack(struct checker *checker, const struct node *node, int moves);

static int try_defence(struct checker *checker, const struct node *node, struct gomoku_point point,
                       int moves)
{
    checker->defences++;
    for (int i = 0; i < node->attacker.count; i++)
        if (!gomoku_same_point(node->attacker.points[i], point))
            return 1;

    struct node next = place(checker, node, point, stone_other(checker->claim->attacker));

    if (!node->attacker.count)
        next.twin = node->key;
    int needed = attack(checker, &next, moves);

    gomoku_board_set(&checker->board, point, STONE_NONE);
    return needed;
}

static int defend(struct checker *checker, const struct node *node, int moves)
{
    int longest = NOT_PROVED;

    if (moves < 1 || node->defender.count)
        return NOT_PROVED;
    if (attack(checker, node, moves) == NOT_PROVED) /* the pass */
        return NOT_PROVED;
    for (int y = 0; y < checker->board.size; y++) {
        for (int x = 0; x < checker->board.size; x++) {
            struct gomoku_point point = { x, y };

            if (gomoku_judge(&checker->board, stone_other(checker->claim->attacker), point) !=
                RULING_LEGAL)
                continue;
            int needed = try_defence(checker, node, point, moves);

            if (needed == NOT_PROVED)
                return NOT_PROVED;
            if (needed > longest)
                longest = needed;
        }
    }
    return longest;
}

static int try_attack(struct checker *checker, const struct node *node, struct gomoku_point point,
                      int moves)
{
    if (gomoku_judge(&checker->board, checker->claim->attacker, point) != RULING_LEGAL)
        return NOT_PROVED;

    struct node next = place(checker, node, point, checker->claim->attacker);
    int rest = defend(checker, &next, moves - 1);

    gomoku_board_set(&checker->board, point, STONE_NONE);
    if (rest == NOT_PROVED)
        return NOT_PROVED;
    checker->memos[node->key % MEMO_SIZE] = (struct memo){ node->key, rest + 1, point };
    return rest + 1;
}

static struct memo recall(const struct checker *checker, uint64_t key, int moves)
{
    struct memo memo = checker->memos[key % MEMO_SIZE];

    return memo.key == key && memo.moves <= moves ? memo : (struct memo){ .moves = NOT_PROVED };
}

static int attack(struct checker *checker, const struct node *node, int moves)
{
    const struct forced_win_claim *claim = checker->claim;

    if (moves < 1)
        return NOT_PROVED;
    if (node->attacker.count)
        return 1;
    if (node->defender.count)
        return try_attack(checker, node, node->defender.points[0], moves);

    struct memo twin = recall(checker, node->twin, moves);
    int needed = recall(checker, node->key, moves).moves;
    struct gomoku_point move;

    if (needed == NOT_PROVED && twin.moves != NOT_PROVED)
        needed = try_attack(checker, node, twin.move, twin.moves);
    if (needed == NOT_PROVED &&
        claim->advise(claim->context, &checker->board, claim->attacker, moves, &move))
        needed = try_attack(checker, node, move, moves);
    return needed;
}

bool forced_win_check(const struct forced_win_claim *claim, int64_t *defences)
{
    struct checker *checker = memory_alloc(1, sizeof *checker);
    struct node root = { 0 };

    checker->claim = claim;
    checker->board = *claim->board;
    for (int i = 0; i < claim->board->size * claim->board->size; i++) {
        struct gomoku_point point = { i % claim->board->size, i / claim->board->size };
        enum stone stone = gomoku_board_at(claim->board, point);

        if (stone != STONE_NONE)
            add_fives_through(stone == claim->attacker ? &root.attacker : &root.defender,
                              claim->board, point);
    }

    int needed = claim->to_move == claim->attacker ? attack(checker, &root, claim->moves)
                                                   : defend(checker, &root, claim->moves);

    if (defences)
        *defences += checker->defences;
    free(checker);
    return needed != NOT_PROVED;
}

bool forced_win_ask_prover(void *context, const struct gomoku_board *board, enum stone attacker,
                           int moves, struct gomoku_point *move)
{
    struct proof_task task = {
        .attacker = attacker, .to_move = attacker, .moves = moves, .nodes = ADVICE_NODES
    };
    struct proof proof = prover_solve(context, board, &task);

    *move = proof.move;
    return proof.outcome == PROOF_WIN;
}
