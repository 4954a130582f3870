/*
 * Matches two Gomoku players, in pairs of games from balanced openings with the colours swapped.
 *
 *     match [-OPTION NUMBER]... FIRST SECOND
 *
 * A player is a command that speaks the Gomocup protocol, or a strength of the built-in engine,
 * such as 5, or 6x2 for two threads. A move that is late, illegal or missing forfeits the game.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/util.h"
#include "tools/opening.h"
#include "tools/rival.h"
#include "tools/sprt.h"

enum { OPENING_LEAD = 70, REPORT_PAIRS = 25 };
enum setting {
    PAIRS,
    MS,
    GRACE,
    NODES,
    SIZE,
    RULE,
    SEED,
    JUDGE,
    LATE,
    STONES,
    GAIN,
    SETTING_COUNT
};

static struct {
    const char *flag;
    int64_t value, min, max;
    const char *help;
} settings[SETTING_COUNT] = {
    [PAIRS] = { "-p", 100, 1, 1000000, "pairs of games" },
    [MS] = { "-t", 100, 1, 1000000, "milliseconds a move" },
    [GRACE] = { "-g", 50, 0, 1000000, "milliseconds more before a move is late" },
    [NODES] = { "-n", 0, 0, INT64_MAX, "nodes a move, if not 0" },
    [SIZE] = { "-b", 15, GOMOKU_SIZE_MIN, GOMOKU_SIZE_MAX, "size of the board" },
    [RULE] = { "-r", 0, 0, RULE_COUNT - 1, "0 for freestyle, 1 for exact five, 2 for Renju" },
    [SEED] = { "-s", 1, 0, INT64_MAX, "seed of the openings" },
    [JUDGE] = { "-j", 50000, 1, INT64_MAX, "nodes of the search that finds an opening balanced" },
    [LATE] = { "-l", 0, 0, OPENING_STONES_MAX, "if not 0, the stones in an opening" },
    [STONES] = { "-d", GOMOKU_POINTS_MAX, 1, GOMOKU_POINTS_MAX, "stones at which a game is drawn" },
    [GAIN] = { "-e", 0, 0, 1000, "if not 0, stop once FIRST is shown to gain this Elo, or none" },
};

struct match {
    struct rival rivals[2];
    int games[3]; /* the first player's losses, draws and wins */
    int forfeits[2];
    struct sprt sprt;
};

/* Returns the player who forfeits, or -1 if the game is played out. `black` is a player too. */
static int play_out(struct match *match, const struct opening *opening, int black,
                    struct gomoku_game *game)
{
    struct gomoku_point moves[GOMOKU_POINTS_MAX];
    struct rival_position position = { &game->board, moves, opening->count };

    memcpy(moves, opening->moves, sizeof(opening->moves));
    for (int player = 0; player < 2; player++)
        if (!rival_start(&match->rivals[player], &game->board, (uint64_t)settings[SEED].value))
            return player;
    for (; game->result == RESULT_NONE && position.count < settings[STONES].value;
         position.count++) {
        int player = black ^ position.count % 2;

        if (!rival_move(&match->rivals[player], &position, &moves[position.count]) ||
            gomoku_play(game, moves[position.count]) != RULING_LEGAL)
            return player;
    }
    return -1;
}

/* Returns the first player's half points. */
static int play_game(struct match *match, const struct opening *opening, int black)
{
    struct gomoku_game game = opening->game;
    int at_fault = play_out(match, opening, black, &game);
    enum stone winner = gomoku_winner(game.result);
    int halves = 1;

    rival_stop(&match->rivals[0]);
    rival_stop(&match->rivals[1]);
    if (at_fault >= 0) {
        match->forfeits[at_fault]++;
        halves = 2 * at_fault;
    } else if (winner != STONE_NONE) {
        halves = (winner == STONE_BLACK) == (black == 0) ? 2 : 0;
    }
    match->games[halves]++;
    return halves;
}

static void report(const struct match *match)
{
    struct sprt_elo elo = sprt_elo(&match->sprt);
    const int *pairs = match->sprt.pairs;

    printf("+%d =%d -%d, pairs %d %d %d %d %d, Elo %+.0f (%+.0f to %+.0f), forfeits %d and %d, "
           "slowest %.0f and %.0f ms\n",
           match->games[2], match->games[1], match->games[0], pairs[0], pairs[1], pairs[2],
           pairs[3], pairs[4], elo.likeliest, elo.low, elo.high, match->forfeits[0],
           match->forfeits[1], (double)match->rivals[0].slowest_ns / 1e6,
           (double)match->rivals[1].slowest_ns / 1e6);
    fflush(stdout);
}

static void play_match(struct match *match)
{
    static const char *const verdicts[] = { "undecided", "no gain", "a gain" };
    const struct opening_terms terms = { .size = (int)settings[SIZE].value,
                                         .rule = (enum gomoku_rule)settings[RULE].value,
                                         .stones = (int)settings[LATE].value,
                                         .lead = OPENING_LEAD,
                                         .nodes = settings[JUDGE].value };
    double gain = (double)settings[GAIN].value;
    struct rng rng = rng_seeded((uint64_t)settings[SEED].value);
    struct engine *judge = engine_new();
    bool over = false;

    for (int pair = 1; !over; pair++) {
        struct opening opening = opening_draw(&terms, judge, &rng);
        int halves = play_game(match, &opening, 0);

        match->sprt.pairs[halves + play_game(match, &opening, 1)]++;
        over = pair == settings[PAIRS].value || sprt_verdict(&match->sprt, gain) != SPRT_UNDECIDED;
        if (over || pair % REPORT_PAIRS == 0)
            report(match);
    }
    if (gain > 0)
        printf("sequential test: %s, log ratio %+.2f\n", verdicts[sprt_verdict(&match->sprt, gain)],
               sprt_ratio(&match->sprt, gain));
    engine_free(judge);
}

static bool read_setting(const char *flag, const char *text)
{
    int64_t value;

    for (int i = 0; i < SETTING_COUNT; i++) {
        if (strcmp(flag, settings[i].flag) == 0 && text_to_int64(text, &value) &&
            value >= settings[i].min && value <= settings[i].max) {
            settings[i].value = value;
            return true;
        }
    }
    return false;
}

int main(int argc, char **argv)
{
    struct match match = { 0 };
    int at = 1;

    while (at + 2 < argc && read_setting(argv[at], argv[at + 1]))
        at += 2;
    if (at + 2 != argc) {
        fprintf(stderr, "usage: match [-OPTION NUMBER]... FIRST SECOND\n");
        for (int i = 0; i < SETTING_COUNT; i++)
            fprintf(stderr, "  %s %-7lld %s\n", settings[i].flag, (long long)settings[i].value,
                    settings[i].help);
        return EXIT_FAILURE;
    }
    for (int player = 0; player < 2; player++) {
        match.rivals[player].name = argv[at + player];
        match.rivals[player].terms = (struct rival_terms){ .ms = (int)settings[MS].value,
                                                           .grace_ms = (int)settings[GRACE].value,
                                                           .nodes = settings[NODES].value };
    }
    play_match(&match);
    return EXIT_SUCCESS;
}
