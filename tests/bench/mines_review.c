/* Times the review of whole games, played by someone who never flags and whose guesses all work. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/util.h"
#include "mines/review/review.h"

static const struct trial {
    struct mines_size size;
    bool scattered; /* cells are opened anywhere, so that most are guesses; else row by row */
    int games;
    double worst_ms; /* allowed; 0 for no limit */
} trials[] = {
    { { 30, 16, 99 }, false, 200, 50 },
    { { 30, 16, 99 }, true, 50, 0 },
    { { 255, 255, 8000 }, false, 1, 0 },
};

static void play(struct mines_session *session, const struct trial *trial, uint64_t seed)
{
    const int cells = mines_size_cells(trial->size);
    struct rng rng = rng_seeded(~seed);

    mines_session_new(session, trial->size, (struct mines_rules){ 0 }, &seed);
    for (int turn = 0; !mines_game_over(&session->game); turn++) {
        const int cell = trial->scattered ? rng_below(&rng, cells) : turn;

        if (!session->game.position.field.mine[cell] && !mines_game_is_open(&session->game, cell))
            mines_session_play(session, (struct mines_move){ MOVE_OPEN, cell }, turn);
    }
}

static bool measure(const struct trial *trial)
{
    struct mines_session session = { 0 };
    double total = 0, worst = 0;
    int unjudged = 0;

    for (int game = 0; game < trial->games; game++) {
        play(&session, trial, (uint64_t)game);

        const clock_t start = clock();
        struct review review = review_of(&session, REVIEW_WORK_DEFAULT, NULL);
        const double taken = (double)(clock() - start) * 1e3 / CLOCKS_PER_SEC;

        total += taken;
        worst = taken > worst ? taken : worst;
        unjudged += review.tally[MOMENT_UNJUDGED];
        review_free(&review);
    }
    mines_session_free(&session);
    printf("review %dx%d/%d, %s: %.2f ms (mean of %d, worst %.1f, %d cells unjudged)\n",
           trial->size.width, trial->size.height, trial->size.mines,
           trial->scattered ? "scattered" : "row by row", total / trial->games, trial->games, worst,
           unjudged);
    return trial->worst_ms == 0 || worst < trial->worst_ms;
}

int main(void)
{
    bool held = true;

    for (int i = 0; i < COUNT_OF(trials); i++)
        held = measure(&trials[i]) && held;
    return held ? EXIT_SUCCESS : EXIT_FAILURE;
}
