/* The statistics by which changes to the Gomoku engine are accepted. */
#include "tools/sprt.h"

#include "base/rng.h"
#include "support/test.h"

static void a_score_gives_its_elo_and_interval(void **state)
{
    struct sprt_elo elo = sprt_elo(&(struct sprt){ { 0, 0, 500, 0, 500 } });

    (void)state;
    /* 75%, give or take 1.96 * 0.25 / sqrt(1000) */
    assert_float_equal(elo.likeliest, 190.8, 0.1);
    assert_float_equal(elo.low, 176.8, 0.1);
    assert_float_equal(elo.high, 205.5, 0.1);
}

/* How many of 200 tests for 35 Elo find a gain, when the first player wins so many games in 100. */
static int gains_found(int percent)
{
    struct rng rng = rng_seeded(1);
    int gains = 0;

    for (int test = 0; test < 200; test++) {
        struct sprt sprt = { 0 };

        do {
            int wins = rng_below(&rng, 100) < percent;

            wins += rng_below(&rng, 100) < percent;
            sprt.pairs[2 * wins]++;
        } while (sprt_verdict(&sprt, 35) == SPRT_UNDECIDED);
        gains += sprt_verdict(&sprt, 35) == SPRT_GAIN;
    }
    return gains;
}

static void verdicts_are_seldom_wrong(void **state)
{
    (void)state;
    assert_in_range(gains_found(50), 1, 20);
    assert_in_range(gains_found(55), 180, 199);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_score_gives_its_elo_and_interval),
        cmocka_unit_test(verdicts_are_seldom_wrong),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
