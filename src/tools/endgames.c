/*
 * Makes the ready-made endgames. The engine plays itself from random openings, the proof search
 * looks at every position, and each game gives at most one puzzle, until every grade is full.
 *
 *     make tools
 *     build/src/tools/endgames SEED >table && clang-format <table >src/gomoku/endgame_table.c
 *     build/src/tools/endgames SEED renju >table && clang-format <table >src/gomoku/endgame_renju.c
 *
 * The same seed and engine give the same table. Players' records hold endgames by number, so a new
 * table changes what those records mean.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "base/text.h"
#include "base/util.h"
#include "gomoku/endgame.h"
#include "gomoku/engine/engine.h"
#include "gomoku/engine/proof.h"
#include "gomoku/rules.h"
#include "tools/forced_win.h"

enum {
    GRADE_MIN = 2,
    GRADE_MAX = 12,
    GRADE_MIXED_MAX = 8, /* longer wins by fours alone are too rare to wait for */
    GAMES_MAX = 100000,
    OPENING_STONES = 6,
    OPENING_SPAN = 7,
    PLAY_STRENGTH = 2,
    STONES_MIN = 12,
    STONES_BASE = 20, /* a puzzle may have this many stones, and some more for each move */
    STONES_PER_MOVE = 3,
    STONES_MAX = STONES_BASE + STONES_PER_MOVE * GRADE_MAX,
    THREAT_MOVES_MAX = 5, /* the defender's own win, should the player waste a move */
    SAFE_MOVES_MAX = 16,  /* first moves that do not lose to it */
    WINNERS_MAX = 2,
    GLANCE_NODES = 3000,
    PROOF_NODES = 60000,
    DEFENCES_MAX = 1500000, /* keeps the test of the whole table quick */
};

/* What a series holds, and what its table is called. */
struct plan {
    enum gomoku_rule rule;
    const char *declarator;
    int count, grade_max;
    int quotas[GRADE_MAX + 1];
};

/* clang-format off */
static const struct plan freestyle = {
    RULE_FREESTYLE, "endgame_table[ENDGAME_FREESTYLE_COUNT]", ENDGAME_FREESTYLE_COUNT, GRADE_MAX,
    { [GRADE_MIN] = 6, 9, 10, 10, 9, 8, 6, 5, 6, 2, 1 }
};
static const struct plan renju = {
    RULE_RENJU, "endgame_renju[ENDGAME_RENJU_COUNT]", ENDGAME_RENJU_COUNT, 8,
    { [GRADE_MIN] = 4, 4, 4, 4, 4, 2, 2 }
};
/* clang-format on */

struct puzzle {
    struct endgame endgame;
    struct gomoku_point stones[STONES_MAX];
    int stone_count;
    bool needs_threes;
    bool ends_on_foul; /* Black may not block the last four */
};

struct series {
    const struct plan *plan;
    struct engine *engine;
    struct prover *prover;
    struct rng rng;
    struct puzzle puzzles[ENDGAME_COUNT];
    int count;
};

static struct proof solve(struct series *series, const struct gomoku_board *board,
                          enum stone attacker, enum stone to_move, int moves, int nodes)
{
    struct proof_task task = { attacker, to_move, moves, nodes, NULL };

    return prover_solve(series->prover, board, &task);
}

static bool wins_within(struct series *series, const struct gomoku_board *board, enum stone colour,
                        int moves)
{
    return solve(series, board, colour, colour, moves, GLANCE_NODES).outcome == PROOF_WIN;
}

/*
 * No colour, and no kind of win, may take more than two thirds of a grade. In Renju each colour has
 * half, and the kind is free, since White's wins are rare enough.
 */
static bool has_room(const struct series *series, const struct puzzle *puzzle, bool kind_known)
{
    bool is_renju = series->plan->rule == RULE_RENJU;
    int quota = series->plan->quotas[puzzle->endgame.moves];
    int share = is_renju ? quota / 2 : (2 * quota + 2) / 3;
    int grade = 0, colour = 0, kind = 0;

    for (const struct puzzle *old = series->puzzles; old < series->puzzles + series->count; old++) {
        if (old->endgame.moves != puzzle->endgame.moves)
            continue;
        grade++;
        colour += old->endgame.player == puzzle->endgame.player;
        kind += old->needs_threes == puzzle->needs_threes;
    }

    bool mixed =
        !is_renju && puzzle->endgame.moves > GRADE_MIN && puzzle->endgame.moves <= GRADE_MIXED_MAX;

    return grade < quota && colour < share && !(kind_known && mixed && kind >= share);
}

/* Whether White threatens five at a point that is forbidden to Black. */
static bool block_is_forbidden(struct series *series, const struct gomoku_board *board)
{
    struct proof five = solve(series, board, STONE_WHITE, STONE_WHITE, 1, GLANCE_NODES);

    return five.outcome == PROOF_WIN &&
           gomoku_ruling_forbids(gomoku_judge(board, STONE_BLACK, five.move));
}

/* White's wins in Renju end on a forbidden point, and are no wins without that rule. */
static bool suits_the_rule(struct series *series, const struct puzzle *puzzle)
{
    struct gomoku_board unlimited = puzzle->endgame.board;

    if (unlimited.rule != RULE_RENJU || puzzle->endgame.player == STONE_BLACK)
        return true;
    unlimited.rule = RULE_FREESTYLE;
    return puzzle->ends_on_foul &&
           solve(series, &unlimited, STONE_WHITE, STONE_WHITE, puzzle->endgame.moves, PROOF_NODES)
                   .outcome == PROOF_NO_WIN;
}

/* Plays the longest line. It must last the grade, and not by the defender's idle fours. */
static bool line_is_good(struct series *series, struct puzzle *puzzle)
{
    enum stone player = puzzle->endgame.player, defender = stone_other(player);
    struct gomoku_board board = puzzle->endgame.board;
    int blocks = 0;

    puzzle->needs_threes = false;
    for (int left = puzzle->endgame.moves; left > 1; left--) {
        struct proof proof = solve(series, &board, player, player, left, PROOF_NODES);

        if (proof.outcome != PROOF_WIN || proof.moves != left)
            return false;
        blocks += wins_within(series, &board, defender, 1);
        gomoku_board_set(&board, proof.move, player);
        puzzle->needs_threes |= !wins_within(series, &board, player, 1);
        puzzle->ends_on_foul = player == STONE_WHITE && block_is_forbidden(series, &board);
        proof = solve(series, &board, player, defender, left - 1, PROOF_NODES);
        if (proof.outcome != PROOF_WIN)
            return false;
        gomoku_board_set(&board, proof.move, defender);
    }
    return blocks <= puzzle->endgame.moves / 4;
}

/* A good puzzle: nearly every first move loses, few win, and none of those wins sooner. */
static bool first_moves_are_good(struct series *series, const struct endgame *endgame)
{
    enum stone player = endgame->player, defender = stone_other(player);
    int safe = 0, winners = 0;

    for (int i = 0; i < ENDGAME_SIZE * ENDGAME_SIZE; i++) {
        struct gomoku_point point = { i % ENDGAME_SIZE, i / ENDGAME_SIZE };
        struct gomoku_board board = endgame->board;

        if (gomoku_judge(&board, player, point) != RULING_LEGAL)
            continue;
        gomoku_board_set(&board, point, player);
        if (wins_within(series, &board, defender, PROOF_MOVES_MAX))
            continue;

        struct proof proof =
            solve(series, &board, player, defender, endgame->moves + 1, PROOF_NODES);
        bool wins = proof.outcome == PROOF_WIN;

        if (++safe > SAFE_MOVES_MAX || (winners += wins) > WINNERS_MAX ||
            proof.moves < endgame->moves - wins)
            return false;
    }
    return true;
}

static bool is_quick_to_check(struct series *series, const struct endgame *endgame)
{
    struct forced_win_claim claim = { &endgame->board, endgame->player,       endgame->to_move,
                                      endgame->moves,  forced_win_ask_prover, series->prover };
    int64_t defences = 0;

    if (!forced_win_check(&claim, &defences)) {
        fputs("endgames: the proof search claimed a win that the checker refuses\n", stderr);
        exit(EXIT_FAILURE);
    }
    return defences <= DEFENCES_MAX;
}

/* Grades the position, and says whether the series wants it. The cheap questions come first. */
static bool is_wanted(struct series *series, struct puzzle *puzzle)
{
    struct endgame *endgame = &puzzle->endgame;
    enum stone player = endgame->player, defender = stone_other(player);

    if (puzzle->stone_count < STONES_MIN || wins_within(series, &endgame->board, defender, 1) ||
        !wins_within(series, &endgame->board, defender, THREAT_MOVES_MAX))
        return false;

    struct proof proof =
        solve(series, &endgame->board, player, player, series->plan->grade_max, PROOF_NODES / 3);

    endgame->moves = proof.moves;
    return proof.outcome == PROOF_WIN &&
           puzzle->stone_count <= STONES_BASE + STONES_PER_MOVE * proof.moves &&
           has_room(series, puzzle, false) && line_is_good(series, puzzle) &&
           suits_the_rule(series, puzzle) && has_room(series, puzzle, true) &&
           first_moves_are_good(series, endgame) && is_quick_to_check(series, endgame);
}

static struct gomoku_point next_move(struct series *series, const struct puzzle *game)
{
    const struct gomoku_board *board = &game->endgame.board;
    struct engine_limits limits = { .strength = PLAY_STRENGTH, .seed = rng_next(&series->rng) };
    struct engine_result result;

    if (game->stone_count >= OPENING_STONES) {
        engine_think(series->engine, board, game->endgame.player, &limits, &result);
        return result.move;
    }
    do {
        result.move.x = (ENDGAME_SIZE - OPENING_SPAN) / 2 + rng_below(&series->rng, OPENING_SPAN);
        result.move.y = (ENDGAME_SIZE - OPENING_SPAN) / 2 + rng_below(&series->rng, OPENING_SPAN);
    } while (gomoku_board_at(board, result.move) != STONE_NONE);
    return result.move;
}

static void play_game(struct series *series)
{
    struct puzzle game = { .endgame.player = STONE_BLACK };
    struct endgame *now = &game.endgame;

    gomoku_board_init(&now->board, ENDGAME_SIZE, series->plan->rule);
    while (game.stone_count < STONES_MAX && !wins_within(series, &now->board, now->player, 1)) {
        struct gomoku_point move = next_move(series, &game);

        game.stones[game.stone_count++] = move;
        gomoku_board_set(&now->board, move, now->player);
        now->to_move = now->player = stone_other(now->player);
        if (is_wanted(series, &game)) {
            now->number = series->count + 1;
            series->puzzles[series->count++] = game;
            fprintf(stderr, "%2d: %s wins in %d %s, among %d stones\n", series->count,
                    stone_names[now->player], now->moves,
                    game.needs_threes ? "with threes" : "by fours", game.stone_count);
            return;
        }
    }
}

/* Within a grade, wins by fours alone are the easier, and then those with fewer stones. */
static int by_difficulty(const void *left, const void *right)
{
    const struct puzzle *a = left, *b = right;

    if (a->endgame.moves != b->endgame.moves)
        return a->endgame.moves - b->endgame.moves;
    if (a->needs_threes != b->needs_threes)
        return a->needs_threes - b->needs_threes;
    if (a->stone_count != b->stone_count)
        return a->stone_count - b->stone_count;
    return a->endgame.number - b->endgame.number;
}

static void print_table(const struct series *series, uint64_t seed)
{
    printf("/* Written by src/tools/endgames.c, from seed %" PRIu64 ". */\n"
           "#include \"gomoku/endgame_table.h\"\n\n"
           "const struct endgame_row %s = {\n",
           seed, series->plan->declarator);
    for (int i = 0; i < series->count; i++) {
        const struct puzzle *puzzle = &series->puzzles[i];

        printf("    { %d, \"", puzzle->endgame.moves);
        for (int j = 0; j < puzzle->stone_count; j++)
            printf("%c%c", 'a' + puzzle->stones[j].x, 'a' + puzzle->stones[j].y);
        puts("\" },");
    }
    puts("};");
}

int main(int argc, char **argv)
{
    static struct series series;
    uint64_t seed;
    int games = 0;

    if (argc < 2 || argc > 3 || !text_to_uint64(argv[1], &seed) ||
        (argc == 3 && strcmp(argv[2], "renju") != 0)) {
        fputs("usage: endgames SEED [renju]\n", stderr);
        return EXIT_FAILURE;
    }
    series.plan = argc == 3 ? &renju : &freestyle;
    series.engine = engine_new();
    series.prover = prover_new();
    series.rng = rng_seeded(seed);
    for (; series.count < series.plan->count && games < GAMES_MAX; games++)
        play_game(&series);
    engine_free(series.engine);
    prover_free(series.prover);
    fprintf(stderr, "%d of %d endgames, from %d games\n", series.count, series.plan->count, games);
    if (series.count < series.plan->count)
        return EXIT_FAILURE;
    qsort(series.puzzles, (size_t)series.count, sizeof series.puzzles[0], by_difficulty);
    print_table(&series, seed);
    return fflush(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
