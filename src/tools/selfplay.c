/*
 * Plays the Gomoku engine against itself and prints the games, for the tuner to learn from.
 *
 *     selfplay GAMES NODES SEED [SIZE [RULE [STONES]]]
 *
 * With STONES, games start from level positions of half that many stones to that many.
 *
 * A game is a line: the size, the rule's number, and then the moves. An opening move is X,Y. The
 * rest are X,Y:X,Y:SCORE, the move played, the move that the search chose and its score. The two
 * moves differ now and then, to keep the game level. Its side lines are printed as short games of
 * their own, with long openings.
 */
#include <stdio.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "tools/sideline.h"

enum {
    SIZE_USUAL = 15,
    OPENING_LEAD = 200,
    MOVES_MAX = 110, /* a game that lasts longer has little more to teach */
    PLAIN_WIN = 5,   /* stones to the five; the search reads so short a win off the board */
    SLIP_ODDS = 14,
    SIDELINES = 2, /* from each position of a game that is still open */
    OPEN_SCORE = 600,
    SIDELINE_TURNS = 2, /* the searches at the end of one */
};

struct player {
    struct engine *engine;
    struct opening_terms terms;
    struct rng rng;
};

/* A game so far, and its line with the searches' results and without them. */
struct progress {
    struct gomoku_game game;
    struct buffer text, plain;
};

static void play_unscored(struct progress *progress, const struct gomoku_point *moves, int count)
{
    for (int i = 0; i < count; i++) {
        buffer_printf(&progress->text, " %d,%d", moves[i].x, moves[i].y);
        buffer_printf(&progress->plain, " %d,%d", moves[i].x, moves[i].y);
        gomoku_play(&progress->game, moves[i]);
    }
}

/* Returns whether there is more to learn from the game. */
static bool play_scored(struct progress *progress, struct gomoku_point move,
                        const struct engine_result *result)
{
    play_unscored(progress, &move, 1);
    buffer_printf(&progress->text, ":%d,%d:%d", result->move.x, result->move.y, result->score);
    return progress->game.result == RESULT_NONE &&
           (!result->decided_in || abs(result->decided_in) > PLAIN_WIN);
}

static bool think(struct player *player, const struct gomoku_game *game,
                  struct engine_result *result)
{
    const struct engine_limits limits = { .strength = GOMOKU_STRENGTHS,
                                          .nodes = player->terms.nodes,
                                          .steady = true };

    return engine_think(player->engine, &game->board, game->turn, &limits, result);
}

static void print_and_free(struct progress *progress)
{
    puts(buffer_text(&progress->text));
    buffer_free(&progress->text);
    buffer_free(&progress->plain);
}

static void play_sideline(struct player *player, const struct progress *from, int score)
{
    const struct sideline line = sideline_draw(&from->game, score, &player->rng);
    struct progress progress = { .game = from->game };
    struct engine_result result;

    if (!line.count)
        return;
    buffer_printf(&progress.text, "%s", from->plain.data);
    play_unscored(&progress, line.moves, line.count);
    for (int turn = 0; turn < SIDELINE_TURNS; turn++)
        if (!think(player, &progress.game, &result) ||
            !play_scored(&progress, result.move, &result))
            break;
    print_and_free(&progress);
}

static void play_game(struct player *player)
{
    const struct opening_terms *terms = &player->terms;
    const struct opening opening = opening_draw(terms, player->engine, &player->rng);
    struct progress progress = { .game.turn = STONE_BLACK };
    struct engine_result result;

    gomoku_board_init(&progress.game.board, terms->size, terms->rule);
    buffer_printf(&progress.text, "%d %d", terms->size, (int)terms->rule);
    buffer_printf(&progress.plain, "%s", progress.text.data);
    play_unscored(&progress, opening.moves, opening.count);
    for (int moves = 0; moves < MOVES_MAX && think(player, &progress.game, &result); moves++) {
        struct gomoku_point move = result.move;

        for (int i = 0; i < SIDELINES && abs(result.score) <= OPEN_SCORE; i++)
            play_sideline(player, &progress, result.score);
        if (result.score > 0 && rng_below(&player->rng, SLIP_ODDS) < 2)
            move = opening_slip(&progress.game, move, &player->rng);
        if (!play_scored(&progress, move, &result))
            break;
    }
    print_and_free(&progress);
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
    struct player player = { .engine = engine_new(),
                             .terms = { .size = (int)numbers[3],
                                        .rule = (enum gomoku_rule)numbers[4],
                                        .lead = OPENING_LEAD,
                                        .nodes = numbers[1] },
                             .rng = rng_seeded((uint64_t)numbers[2]) };

    for (long game = 0; game < numbers[0]; game++) {
        player.terms.stones = stones - rng_below(&player.rng, stones / 2 + 1);
        play_game(&player);
    }
    engine_free(player.engine);
    return EXIT_SUCCESS;
}
