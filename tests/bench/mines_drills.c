/* How long each lesson's drills take to find. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "mines/lessons/supply.h"

enum { DRILLS = 50, BUDGET_MS = 100 };

int main(void)
{
    int status = EXIT_SUCCESS;

    for (int lesson = LESSON_TUTORIAL + 1; lesson < LESSON_MIXED; lesson++) {
        struct rng rng = rng_seeded(1);
        const clock_t start = clock();

        for (int i = 0; i < DRILLS; i++) {
            struct drill drill;

            supply_drill(lesson, NULL, &rng, NULL, &drill);
            drill_free(&drill);
        }

        const double mean = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC / DRILLS;
        printf("drill of %-12s %7.2f ms (budget %d)\n", lessons[lesson].name, mean, BUDGET_MS);
        if (mean > BUDGET_MS)
            status = EXIT_FAILURE;
    }
    return status;
}
