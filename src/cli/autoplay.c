/*
 * `sweepstone autoplay`: how often the solver wins. Each game depends only on the seed and its
 * place in the series, so it does not matter which thread plays it.
 */
#include <inttypes.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

#include "base/stopwatch.h"
#include "cli/board.h"
#include "mines/mercy.h"
#include "mines/solver/guess.h"

enum {
    GAMES_USUAL = 1000,
    GAMES_MAX = 1000 * 1000 * 1000,
    THREADS_MAX = 256,
    STACK_BYTES = 8 * 1024 * 1024, /* some systems give a thread very little */
    BAR_WIDTH = 20,
    BAR_MS = 100,
};

struct tournament {
    struct board_series series;
    int games;
    atomic_int begun, played, wins;
    atomic_bool failed;
    struct error *error; /* written by whoever sets `failed` */
};

static void draw_bar(const struct tournament *tournament)
{
    const int64_t played = atomic_load(&tournament->played);
    char bar[BAR_WIDTH + 1] = "";

    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < played * BAR_WIDTH / tournament->games ? '#' : '.';
    fprintf(stderr, "\r[%s] %3d%%", bar, (int)(played * 100 / tournament->games));
}

static void erase_bar(void)
{
    fprintf(stderr, "\r%*s\r", BAR_WIDTH + (int)sizeof "[] 100%", "");
}

/* The solver plays on after a mine that mercy takes away, by making the same guess again. */
static bool wins_game(struct solver *solver, struct mines_game *game)
{
    while (game->state != MINES_WON && !guess_play_out(solver, game)) {
        if (!mercy_spare(game, (struct mines_move){ MOVE_OPEN, game->exploded }))
            return false;
    }
    return true;
}

/* False once there are no games left to begin. */
static bool play_next(struct tournament *tournament, struct solver *solver)
{
    const int index = atomic_fetch_add(&tournament->begun, 1);
    struct mines_game game;
    struct error error;

    if (index >= tournament->games || atomic_load(&tournament->failed))
        return false;
    if (!board_series_deal(&tournament->series, index, &game, &error)) {
        if (!atomic_exchange(&tournament->failed, true))
            *tournament->error = error;
        return false;
    }
    atomic_fetch_add(&tournament->wins, wins_game(solver, &game));
    atomic_fetch_add(&tournament->played, 1);
    mines_game_free(&game);
    return true;
}

static void play(struct tournament *tournament, bool with_bar)
{
    struct solver *solver = solver_new();
    int64_t due = 0;

    do {
        if (with_bar && now_ms() >= due) {
            draw_bar(tournament);
            due = now_ms() + BAR_MS;
        }
    } while (play_next(tournament, solver));
    solver_free(solver);
}

static void *play_quietly(void *tournament)
{
    play(tournament, false);
    return NULL;
}

/* The calling thread plays too. If fewer threads can be started, they play all the games. */
static void play_on_threads(struct tournament *tournament, int threads)
{
    const bool with_bar = isatty(STDERR_FILENO);
    pthread_t others[THREADS_MAX];
    pthread_attr_t attributes;
    int started = 0;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    while (started < threads - 1 &&
           pthread_create(&others[started], &attributes, play_quietly, tournament) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    play(tournament, with_bar);
    while (started > 0)
        pthread_join(others[--started], NULL);
    if (with_bar)
        erase_bar();
}

/* The interval is Wilson's, which stays valid when nearly all games are won, or none. */
static void print_win_rate(double wins, double games)
{
    const double z = 1.959964;
    const double centre = (wins + z * z / 2) / (games + z * z);
    const double spread = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z);

    printf("win-rate: %.2f%% (95%% interval %.2f%% to %.2f%%)\n", 100 * wins / games,
           100 * fabs(centre - spread), 100 * (centre + spread));
}

enum cli_status cli_autoplay(const struct cli_request *request, struct settings *settings,
                             struct error *error)
{
    struct tournament tournament = { .games = GAMES_USUAL, .error = error };
    int threads = 1;

    if (!board_series_choose(request, settings, &tournament.series, error) ||
        !board_read_count(request, OPTION_GAMES, GAMES_MAX, &tournament.games, error) ||
        !board_read_count(request, OPTION_THREADS, THREADS_MAX, &threads, error))
        return STATUS_USAGE;

    const int64_t start = now_ns();
    play_on_threads(&tournament, min_int(threads, tournament.games));
    const double seconds = (double)(now_ns() - start + 1) / 1e9;
    const int wins = atomic_load(&tournament.wins);

    if (atomic_load(&tournament.failed))
        return STATUS_FAILED;
    printf("games: %d\nwins: %d\n", tournament.games, wins);
    print_win_rate(wins, tournament.games);
    printf("games-per-second: %.1f\n", tournament.games / seconds);
    return STATUS_DONE;
}
