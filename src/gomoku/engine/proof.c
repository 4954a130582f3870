/*
 * A depth-first search of the threats, deepened a move at a time so that the first win is the
 * shortest. Each node is asked whether the attacker wins within a limit, and answers with a number
 * of moves: at or under the limit that many are enough, and above it no fewer will do. Both kinds
 * of bound are kept in a hash table, so each deepening repeats little.
 *
 * Against a four or a three the defender tries the answers and all its own fours, since anything
 * else loses at once. Against no such threat it first passes, and if the pass loses tries every
 * empty point. The cost is exponential in the number of threats that are independent of each other.
 */
#include "gomoku/engine/proof.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/rng.h"
#include "base/util.h"
#include "gomoku/engine/moves.h"

enum {
    TABLE_SIZE = 1 << 18,
    NO_WIN = 100, /* as a number of moves */
    BY_FIVE = 1,
    BY_OPEN_FOUR = 2,
    BY_DOUBLE_THREAT = 3,
    ORDER_FIRST = 1 << 16,
    ORDER_PER_THREAT = 64,
};

struct entry {
    uint64_t key;
    int16_t cell;        /* the attacker's win in `most`, or the defence that set `least` */
    uint8_t least, most; /* the bounds on the moves to win */
};

struct prover {
    struct position position;
    const struct proof_task *task;
    uint64_t salt; /* keeps apart the entries of different attackers, sizes and rules */
    int64_t nodes;
    bool stopped; /* once set, results are invalid and are not stored */
    struct entry table[TABLE_SIZE];
};

struct prover *prover_new(void)
{
    return memory_alloc(1, sizeof(struct prover));
}

void prover_free(struct prover *prover)
{
    free(prover);
}

static struct entry probe_table(const struct prover *prover)
{
    uint64_t key = prover->position.key ^ prover->salt;
    struct entry entry = prover->table[key % TABLE_SIZE];

    return entry.key == key ? entry : (struct entry){ .key = key, .cell = NO_CELL, .most = NO_WIN };
}

static int remember(struct prover *prover, struct entry entry, int limit, int moves)
{
    if (moves <= limit)
        entry.most = (uint8_t)moves;
    else
        entry.least = (uint8_t)moves;
    if (!prover->stopped)
        prover->table[entry.key % TABLE_SIZE] = entry;
    return moves;
}

/* Counts a node, and says whether the search may go on. */
static bool count_node(struct prover *prover)
{
    const struct proof_task *task = prover->task;

    if (++prover->nodes > task->nodes ||
        (task->cancel && atomic_load_explicit(task->cancel, memory_order_relaxed)))
        prover->stopped = true;
    return !prover->stopped;
}

static int promise(const struct position *position, int cell)
{
    struct shape_worth mine = position_worth(position, position->side, cell);
    struct shape_worth theirs = position_worth(position, !position->side, cell);

    return mine.order + theirs.order + ORDER_PER_THREAT * mine.threat;
}

static void sort_moves(const struct position *position, struct move_list *list, int first)
{
    int scores[GOMOKU_POINTS_MAX];

    for (int i = 0; i < list->count; i++) {
        int16_t cell = list->cells[i];
        int score = cell == first ? ORDER_FIRST : promise(position, cell);
        int at = i;

        for (; at > 0 && scores[at - 1] < score; at--) {
            scores[at] = scores[at - 1];
            list->cells[at] = list->cells[at - 1];
        }
        scores[at] = score;
        list->cells[at] = cell;
    }
}

static int defend(struct prover *prover, int limit);

/* The attacker is to move. With a win, *best is the move. */
static int attack(struct prover *prover, int limit, int *best)
{
    struct position *position = &prover->position;
    int stones = moves_settled(position, best);

    if (stones)
        return stones > 0 ? (stones + 1) / 2 : NO_WIN;

    int soonest = position->threats[!position->side][THREAT_FIVE] ? BY_OPEN_FOUR : BY_DOUBLE_THREAT;

    if (limit < soonest)
        return soonest;

    struct entry entry = probe_table(prover);
    struct move_list list;
    int moves = NO_WIN;

    *best = entry.cell;
    if (entry.most <= limit)
        return entry.most;
    if (entry.least > limit)
        return entry.least;
    if (!moves_forced(position, &list))
        moves_threats(position, position->side, THREAT_THREE, &list);
    sort_moves(position, &list, entry.cell);
    for (int i = 0; i < list.count && moves > limit && count_node(prover); i++) {
        position_play(position, list.cells[i]);
        moves = min_int(moves, 1 + defend(prover, limit - 1));
        position_undo(position);
        if (moves <= limit)
            *best = entry.cell = list.cells[i];
    }
    return remember(prover, entry, limit, moves);
}

/* NO_CELL is a pass. */
static int try_defence(struct prover *prover, int cell, int limit)
{
    int moves, reply;

    if (!count_node(prover))
        return NO_WIN;
    if (cell == NO_CELL) {
        position_pass(&prover->position);
        moves = attack(prover, limit, &reply);
        position_pass(&prover->position);
    } else {
        position_play(&prover->position, cell);
        moves = attack(prover, limit, &reply);
        position_undo(&prover->position);
    }
    return moves;
}

/* The defender is to move. */
static int defend(struct prover *prover, int limit)
{
    struct position *position = &prover->position;
    int cell;
    int stones = moves_settled(position, &cell);

    if (stones)
        return stones > 0 ? NO_WIN : BY_FIVE;
    if (moves_none(position))
        return NO_WIN;
    if (limit < BY_OPEN_FOUR)
        return BY_OPEN_FOUR;

    struct entry entry = probe_table(prover);
    struct move_list list;
    int moves = BY_OPEN_FOUR; /* how soon the moves left out of a forced list lose */

    if (entry.most <= limit)
        return entry.most;
    if (entry.least > limit)
        return entry.least;
    if (!moves_forced(position, &list)) {
        moves = try_defence(prover, NO_CELL, limit);
        if (moves > limit)
            return remember(prover, entry, limit, moves);
        moves_all(position, &list);
    }
    sort_moves(position, &list, entry.cell);
    for (int i = 0; i < list.count && moves <= limit; i++) {
        moves = max_int(moves, try_defence(prover, list.cells[i], limit));
        if (moves > limit)
            entry.cell = list.cells[i];
    }
    return remember(prover, entry, limit, moves);
}

/* The defender is to move and loses in `moves`: a defence against which one fewer is not enough. */
static int longest_defence(struct prover *prover, int moves)
{
    struct position *position = &prover->position;
    struct move_list list;

    if (moves <= BY_OPEN_FOUR)
        moves_generate(position, &list);
    else if (!moves_forced(position, &list))
        moves_all(position, &list);
    sort_moves(position, &list, probe_table(prover).cell);
    for (int i = 0; i < list.count; i++)
        if (try_defence(prover, list.cells[i], moves - 1) >= moves)
            return list.cells[i];
    return list.cells[0];
}

struct proof prover_solve(struct prover *prover, const struct gomoku_board *board,
                          const struct proof_task *task)
{
    struct rng salt = rng_seeded((uint64_t)board->size << 16 | board->rule << 8 | task->attacker);
    bool attacking = task->to_move == task->attacker;
    struct proof proof = { .outcome = PROOF_NO_WIN, .moves = BY_FIVE };
    int cell = NO_CELL;

    position_set(&prover->position, board, task->to_move);
    prover->task = task;
    prover->salt = rng_next(&salt);
    prover->nodes = 0;
    prover->stopped = false;
    while (proof.outcome == PROOF_NO_WIN && proof.moves <= min_int(task->moves, PROOF_MOVES_MAX)) {
        int moves = attacking ? attack(prover, proof.moves, &cell) : defend(prover, proof.moves);

        if (prover->stopped)
            proof.outcome = PROOF_STOPPED;
        else if (moves <= proof.moves)
            proof.outcome = PROOF_WIN;
        else
            proof.moves = moves;
    }
    if (proof.outcome == PROOF_WIN)
        proof.move = cell_point(attacking ? cell : longest_defence(prover, proof.moves));
    proof.nodes = prover->nodes;
    return proof;
}
