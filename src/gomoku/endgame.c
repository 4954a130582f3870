#include "gomoku/endgame.h"

#include <assert.h>
#include <string.h>

#include "base/util.h"
#include "gomoku/endgame_table.h"
#include "gomoku/engine/proof.h"

/* In moves. A search that stops short of this has shown too little to report. */
enum { HORIZON_MIN = 5 };

enum { DEFENDER_STRENGTH = 5 }; /* used once the proof no longer chooses the defence */

/* In nodes. A side that cannot win may use all it is given, so both get a short look first. */
static const struct {
    int defender, player;
} budgets[] = { { 1000, 100000 }, { 200000, 1000000 } };

struct endgame endgame_get(int number)
{
    assert(number >= 1 && number <= ENDGAME_COUNT);

    const bool renju = number > ENDGAME_FREESTYLE_COUNT;
    const struct endgame_row *row =
        renju ? &endgame_renju[number - ENDGAME_FREESTYLE_COUNT - 1] : &endgame_table[number - 1];
    struct endgame endgame = { .number = number, .player = STONE_BLACK, .moves = row->moves };

    gomoku_board_init(&endgame.board, ENDGAME_SIZE, renju ? RULE_RENJU : RULE_FREESTYLE);
    for (const char *stone = row->stones; *stone; stone += 2) {
        struct gomoku_point point = { stone[0] - 'a', stone[1] - 'a' };

        gomoku_board_set(&endgame.board, point, endgame.player);
        endgame.player = stone_other(endgame.player);
    }
    endgame.to_move = endgame.player;
    return endgame;
}

int endgame_next(int number)
{
    if (number == ENDGAME_FREESTYLE_COUNT)
        return 1;
    return number == ENDGAME_COUNT ? ENDGAME_FREESTYLE_COUNT + 1 : number + 1;
}

struct gomoku_terms endgame_terms(int number)
{
    const struct endgame endgame = endgame_get(number);
    struct gomoku_terms terms = gomoku_terms_plain(
        MODE_SETUP, endgame.board.size, endgame.board.rule, endgame.player, DEFENDER_STRENGTH);

    terms.board = endgame.board;
    terms.first = endgame.to_move;
    terms.endgame = number;
    return terms;
}

bool endgame_matches(const struct gomoku_terms *terms)
{
    if (terms->endgame < 1 || terms->endgame > ENDGAME_COUNT)
        return false;

    const struct endgame endgame = endgame_get(terms->endgame);
    return gomoku_terms_person(terms) == endgame.player && terms->first == endgame.to_move &&
           terms->board.size == endgame.board.size && terms->board.rule == endgame.board.rule &&
           memcmp(terms->board.stones, endgame.board.stones, sizeof endgame.board.stones) == 0;
}

/* How many moves deep a failed search must have gone to report that no threats win. */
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
    struct proof_task task = { .to_move = defender, .moves = PROOF_MOVES_MAX, .cancel = cancel };
    struct proof proof;

    for (int round = 0; round < COUNT_OF(budgets); round++) {
        task.attacker = defender;
        task.nodes = budgets[round].defender;
        proof = prover_solve(prover, board, &task);
        if (proof.outcome == PROOF_WIN)
            return (struct endgame_judgement){ .verdict = ENDGAME_THROWN_AWAY,
                                               .moves = proof.moves };

        task.attacker = endgame->player;
        task.nodes = budgets[round].player;
        proof = prover_solve(prover, board, &task);
        if (proof.outcome == PROOF_WIN)
            return (struct endgame_judgement){ ENDGAME_WINNING, proof.moves, proof.move };
    }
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
