/* Times mercy on the largest board, where cells opened at random make the hardest positions. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "mines/mercy.h"

enum { BUDGET_MS = 200, GUESSES = 5 };

/* Opens about that percentage of the numbers from 2 to 4 on a lattice, which prove no cell safe. */
static struct mines_game stuck_game(int percent, struct rng *rng)
{
    const struct mines_size size = { MINES_SIDE_MAX, MINES_SIDE_MAX, 20000 };
    struct mines_position start = mines_position_new(size);

    mines_field_lay(&start.field, 0, FIRST_CLICK_SAFE, rng);
    for (int row = 1; row < size.height - 1; row += 2)
        for (int cell = row * size.width + 1; cell < (row + 1) * size.width - 1; cell += 2)
            if (!start.field.mine[cell] && start.field.number[cell] >= 2 &&
                start.field.number[cell] <= 4 && rng_below(rng, 100) < percent)
                start.cover[cell] = COVER_OPEN;

    const struct mines_game game = mines_game_from(&start, (struct mines_rules){ .mercy = true });
    mines_position_free(&start);
    return game;
}

int main(void)
{
    struct rng rng = rng_seeded(1);
    double worst = 0;
    int spared = 0, guesses = 0;

    for (int percent = 0; percent <= 100; percent += 10) {
        struct mines_game game = stuck_game(percent, &rng);

        for (int i = 0; i < GUESSES; i++, guesses++) {
            int cell = 0;

            while (!game.position.field.mine[cell])
                cell = rng_below(&rng, mines_size_cells(game.size));

            const clock_t start = clock();
            spared += mercy_spare(&game, (struct mines_move){ MOVE_OPEN, cell });

            const double taken = (double)(clock() - start) * 1e3 / CLOCKS_PER_SEC;
            worst = taken > worst ? taken : worst;
        }
        mines_game_free(&game);
    }
    printf("mercy on 255x255: worst %.1f ms (at most %d; %d of %d guesses spared)\n", worst,
           BUDGET_MS, spared, guesses);
    return worst < BUDGET_MS && spared == guesses ? EXIT_SUCCESS : EXIT_FAILURE;
}
