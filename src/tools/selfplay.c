/*
 * Plays the Gomoku engine against itself and prints the games, for the tuner to learn from.
 *
 *     selfplay GAMES NODES SEED [SIZE [RULE [STONES]]]
 *
 * With STONES, games start from level positions of half that many stones to that many.
 *
 * A game is a line: the size, the rule's number, and then the moves. An opening move is X,Y. The
 * rest are X,Y:X,Y:SCORE, the move played, the move that the search chose and its score. The two
 * moves differ now and then, since a search must also judge positions that good play never reaches.
 */
#include <stdio.h>
#include <stdlib.h>

#include "tools/opening.h"

enum {
    SIZE_USUAL = 15,
    OPENING_LEAD = 200,
    MOVES_MAX = 110, /* a game that lasts longer has little more to teach */
    PLAIN_WIN = 5,   /* stones to the five; the search reads so short a win off the board */
    SLIP_ODDS = 14,
};

static void play_game(struct engine *engine, const struct opening_terms *terms, struct rng *rng)
{
    const struct engine_limits limits = { .strength = GOMOKU_STRENGTHS,
                                          .nodes = terms->nodes,
                                          .steady = true };
    struct opening opening = opening_draw(terms, engine, rng);
    struct gomoku_game *game = &opening.game;
    struct engine_result result;

    printf("%d %d", terms->size, (int)terms->rule);
    for (int i = 0; i < opening.count; i++)
        printf(" %d,%d", opening.moves[i].x, opening.moves[i].y);
    for (int moves = 0; moves < MOVES_MAX && game->result == RESULT_NONE; moves++) {
        if (!engine_think(engine, &game->board, game->turn, &limits, &result))
            break;

        /* The side that is ahead errs, which keeps the game in the balance. */
        bool slips = result.score > 0 && rng_below(rng, SLIP_ODDS) < 2;
        struct gomoku_point move = slips ? opening_slip(game, result.move, rng) : result.move;

        printf(" %d,%d:%d,%d:%d", move.x, move.y, result.move.x, result.move.y, result.score);
        if (result.decided_in && abs(result.decided_in) <= PLAIN_WIN)
            break;
        gomoku_play(game, move);
    }
    printf("\n");
    fflush(stdout);
}

int main(int argc, char **argv)
{
    long numbers[] = { 0, 0, 0, SIZE_USUAL, RULE_FREESTYLE, 0 };

    for (int i = 1; i < argc && argc <= 7; i++)
        numbers[i - 1] = strtol(argv[i], NULL, 10);
    if (argc < 4 || numbers[1] < 1 || numbers[3] < GOMOKU_SIZE_MIN ||
        numbers[3] > GOMOKU_SIZE_MAX || numbers[4] < 0 || numbers[4] >= RULE_COUNT ||
        numbers[5] < 0 || numbers[5] > OPENING_STONES_MAX) {
        fprintf(stderr, "usage: selfplay GAMES NODES SEED [SIZE [RULE [STONES]]]\n");
        return EXIT_FAILURE;
    }

    const int stones = (int)numbers[5];
    struct opening_terms terms = { .size = (int)numbers[3],
                                   .rule = (enum gomoku_rule)numbers[4],
                                   .lead = OPENING_LEAD,
                                   .nodes = numbers[1] };
    struct rng rng = rng_seeded((uint64_t)numbers[2]);
    struct engine *engine = engine_new();

    for (long game = 0; game < numbers[0]; game++) {
        terms.stones = stones - rng_below(&rng, stones / 2 + 1);
        play_game(engine, &terms, &rng);
    }
    engine_free(engine);
    return EXIT_SUCCESS;
}
