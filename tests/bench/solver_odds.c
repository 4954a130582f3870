/*
 * Times the exact odds, on positions from expert games and on scattered ones, and the best guess.
 * Given a folder, it instead checks each NAME.mine there against the ROW COLUMN PROBABILITY lines
 * of NAME.prob.
 */
#include <glob.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

#include "base/stopwatch.h"
#include "mines/format/mine_text.h"
#include "mines/replay.h"
#include "mines/solver/guess.h"
#include "store/file/file.h"

enum { GAMES = 200, SCATTERED = 200, RUNS = 5 };

struct timing {
    int count, incomplete;
    double sum, worst; /* in milliseconds */
};

static void note(struct timing *timing, double ms)
{
    timing->count++;
    timing->sum += ms;
    timing->worst = fmax(timing->worst, ms);
}

static double time_once(struct solver *solver, const struct sight *sight, struct timing *timing)
{
    int64_t start = now_ns();
    enum solver_status status = solver_odds(solver, sight)->status;
    double ms = (double)(now_ns() - start) / 1e6;

    note(timing, ms);
    timing->incomplete += status != SOLVER_EXACT;
    return ms;
}

static void report(const char *what, struct timing timing)
{
    printf("exact odds, %s: mean %.4f ms, worst %.3f (%d positions, %d incomplete)\n", what,
           timing.sum / timing.count, timing.worst, timing.count, timing.incomplete);
}

/* Every position of games that go on by one cell at a time. */
static struct timing time_games(struct solver *solver)
{
    struct timing timing = { 0 };

    for (uint64_t seed = 1; seed <= GAMES; seed++) {
        struct mines_game game =
            mines_game_new(mines_level_size(LEVEL_EXPERT), (struct mines_rules){ 0 }, seed);
        struct sight sight = sight_of_game(&game);

        while (!mines_game_over(&game)) {
            time_once(solver, &sight, &timing);
            mines_play(&game, (struct mines_move){ MOVE_OPEN, guess_best(solver, &sight).cell });
            sight_update(&sight, &game);
        }
        sight_free(&sight);
        mines_game_free(&game);
    }
    return timing;
}

/* Times each forced guess, in processor time, of games that go on until one is a mine. */
static void report_guesses(struct solver *solver, struct mines_size size, uint64_t games)
{
    struct timing timing = { 0 };

    for (uint64_t seed = 1; seed <= games; seed++) {
        struct mines_game game = mines_game_new(size, (struct mines_rules){ 0 }, seed);
        struct sight sight = sight_of_game(&game);

        while (!mines_game_over(&game)) {
            const struct solver_answer *answer = solver_progress(solver, &sight);

            for (int i = 0; i < answer->safe_count; i++)
                mines_play(&game, (struct mines_move){ MOVE_OPEN, answer->safe[i] });
            if (answer->safe_count == 0) {
                clock_t start = clock();
                int cell = guess_best(solver, &sight).cell;

                note(&timing, 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC);
                mines_play(&game, (struct mines_move){ MOVE_OPEN, cell });
            }
            sight_update(&sight, &game);
        }
        sight_free(&sight);
        mines_game_free(&game);
    }
    printf("best guess, %dx%d games: mean %.3f ms, worst %.3f (%d positions)\n", size.width,
           size.height, timing.sum / timing.count, timing.worst, timing.count);
}

/* Numbers strewn at random make far wider frontiers than play does. */
static struct timing time_scattered(struct solver *solver, struct mines_size size, int count)
{
    struct timing timing = { 0 };
    struct rng rng = rng_seeded(1);
    struct mines_field field = mines_field_new(size);
    struct sight sight = sight_new(size);

    for (int i = 0; i < count; i++) {
        int percent = 10 + 30 * i / count;

        mines_field_lay(&field, 0, FIRST_CLICK_SAFE, &rng);
        for (int cell = 0; cell < mines_size_cells(size); cell++) {
            bool open = !field.mine[cell] && rng_below(&rng, 100) < percent;

            sight.cells[cell] = open ? field.number[cell] : SIGHT_COVERED;
        }
        time_once(solver, &sight, &timing);
    }
    sight_free(&sight);
    mines_field_free(&field);
    return timing;
}

static bool read_sight(const char *path, struct sight *sight, struct error *error)
{
    struct buffer content = { 0 };
    struct mine_text text = { .name = path };
    enum mine_text_status status = MINE_TEXT_MORE;

    if (file_read_text(path, REPLAY_FILE_MAX, &content, error)) {
        struct file_lines lines = { .rest = buffer_text(&content) };

        while (status == MINE_TEXT_MORE && file_next_line(&lines))
            status = mine_text_feed(&text, &lines, error);
        if (status == MINE_TEXT_MORE)
            mine_text_end(&text, error);
    }
    if (status == MINE_TEXT_COMPLETE)
        *sight = sight_of_text(&text);
    mine_text_free(&text);
    buffer_free(&content);
    return status == MINE_TEXT_COMPLETE;
}

/* Whether the file lists every covered cell, each with the odds rounded to nine decimals. */
static bool agrees(const char *path, const struct sight *sight, const double *odds)
{
    FILE *file = odds ? fopen(path, "r") : NULL;
    int row, column, missing = 0;
    double expected;

    if (!file)
        return false;
    for (int cell = 0; cell < mines_size_cells(sight->size); cell++)
        missing += sight_is_covered(sight, cell);
    while (fscanf(file, "%d %d %lf", &row, &column, &expected) == 3) {
        int cell = mines_cell_at(sight->size, column - 1, row - 1);

        missing -= cell != MINES_NO_CELL && fabs(odds[cell] - expected) <= 0.5001e-9;
    }
    fclose(file);
    return missing == 0;
}

static bool check_file(struct solver *solver, const char *path)
{
    struct sight sight;
    struct error error;
    struct timing timing = { 0 };
    struct buffer answers = { 0 };

    if (!read_sight(path, &sight, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return false;
    }
    buffer_printf(&answers, "%.*s.prob", (int)(strlen(path) - strlen(".mine")), path);
    for (int run = 0; run < RUNS; run++)
        time_once(solver, &sight, &timing);

    bool right = agrees(buffer_text(&answers), &sight, solver_odds(solver, &sight)->odds);

    printf("%s: %s, %.3f ms (mean of %d, worst %.3f)\n", path, right ? "agrees" : "DIFFERS",
           timing.sum / RUNS, RUNS, timing.worst);
    buffer_free(&answers);
    sight_free(&sight);
    return right;
}

static bool check_folder(struct solver *solver, const char *folder)
{
    struct buffer pattern = { 0 };
    glob_t found = { 0 };
    size_t right = 0;

    buffer_printf(&pattern, "%s/*.mine", folder);
    glob(buffer_text(&pattern), 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        right += check_file(solver, found.gl_pathv[i]);
    printf("%zu of %zu positions agree to nine decimals\n", right, found.gl_pathc);

    bool all = right > 0 && right == found.gl_pathc;

    globfree(&found);
    buffer_free(&pattern);
    return all;
}

int main(int argc, char **argv)
{
    const struct mines_size largest = { MINES_SIDE_MAX, MINES_SIDE_MAX, 13000 };
    struct solver *solver = solver_new();
    bool right = true;

    if (argc > 1) {
        right = check_folder(solver, argv[1]);
    } else {
        struct rusage usage;

        report("expert games", time_games(solver));
        report("scattered expert",
               time_scattered(solver, mines_level_size(LEVEL_EXPERT), SCATTERED));
        report("scattered 255x255", time_scattered(solver, largest, 6));
        report_guesses(solver, mines_level_size(LEVEL_EXPERT), GAMES);
        report_guesses(solver, largest, 6);
        getrusage(RUSAGE_SELF, &usage);
        printf("peak memory: %ld (ru_maxrss; kB on Linux)\n", usage.ru_maxrss);
    }
    solver_free(solver);
    return right ? EXIT_SUCCESS : EXIT_FAILURE;
}
