#include "gomoku/endgame.h"

#include <assert.h>

#include "base/util.h"
#include "gomoku/endgame_table.h"
#include "gomoku/engine/proof.h"

enum {
    DEFENDER_NODES = 100000,
    PLAYER_NODES = 1000000,
    HORIZON_MIN = 5, /* moves; a search that stops short of this has shown too little to report */
};

struct endgame endgame_get(int number)
{
    assert(number >= 1 && number <= ENDGAME_COUNT);

    const struct endgame_row *row = &endgame_table[number - 1];
    struct endgame endgame = { .number = number, .player = STONE_BLACK, .moves = row->moves };

    gomoku_board_init(&endgame.board, ENDGAME_SIZE, RULE_FREESTYLE);
    for (const char *stone = row->stones; *stone; stone += 2) {
        struct gomoku_point point = { stone[0] - 'a', stone[1] - 'a' };

        gomoku_board_set(&endgame.board, point, endgame.player);
        endgame.player = stone_other(endgame.player);
    }
    endgame.to_move = endgame.player;
    return endgame;
}

/* How far a search must have looked in vain before it says that no threats win. */
static int horizon(const struct endgame *endgame, const struct gomoku_board *board)
{
    int played = gomoku_board_count(board, endgame->player) -
                 gomoku_board_count(&endgame->board, endgame->player);

    return max_int(endgame->moves - played, HORIZON_MIN);
}

/* Only a proof that the defender wins rules out every slow, quiet win of the player's. */
static struct endgame_judgement judge(struct prover *prover, const struct endgame *endgame,
                                      const struct gomoku_board *board, const atomic_bool *cancel)
{
    enum stone defender = stone_other(endgame->player);
    struct proof_task task = { .attacker = defender,
                               .to_move = defender,
                               .moves = PROOF_MOVES_MAX,
                               .nodes = DEFENDER_NODES,
                               .cancel = cancel };
    struct proof proof = prover_solve(prover, board, &task);

    if (proof.outcome == PROOF_WIN)
        return (struct endgame_judgement){ .verdict = ENDGAME_THROWN_AWAY, .moves = proof.moves };

    task.attacker = endgame->player;
    task.nodes = PLAYER_NODES;
    proof = prover_solve(prover, board, &task);
    if (proof.outcome == PROOF_WIN)
        return (struct endgame_judgement){ ENDGAME_WINNING, proof.moves, proof.move };
    if (proof.moves <= horizon(endgame, board))
        return (struct endgame_judgement){ .verdict = ENDGAME_UNSETTLED };
    return (struct endgame_judgement){ .verdict = ENDGAME_NO_THREATS };
}

struct endgame_judgement endgame_judge(const struct endgame *endgame,
                                       const struct gomoku_board *board, const atomic_bool *cancel)
{
    struct prover *prover = prover_new();
    struct endgame_judgement judgement = judge(prover, endgame, board, cancel);

    prover_free(prover);
    if (cancel && atomic_load(cancel))
        judgement.verdict = ENDGAME_UNSETTLED;
    return judgement;
}
