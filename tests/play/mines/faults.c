/*
 * Faults that players report against other Minesweepers. The orders of a chord are in input.c,
 * shrinking and Ctrl-C in lifecycle.c, and faint numbers in contrast.c.
 */
#include "support/pty/player.h"
#include "support/test.h"

/* How a chord is made: with buttons, as for plain_buttons(), or with its key. */
static const char *const chords[] = { "LRlr", "LRrl", "RLlr", "RLrl", "Mm", "Ll", "c" };

static void chord(const struct plain *game, const char *steps, int column, int row)
{
    if (*steps == 'c') {
        pty_send(game->pty, "\033[1~\033[5~");
        for (int i = 0; i < column + row; i++)
            pty_send(game->pty, i < column ? "l" : "j");
        pty_send(game->pty, steps);
    } else {
        plain_buttons(game, steps, column, row);
    }
}

static bool has_opened(struct pty *pty, const void *game)
{
    const uint32_t code = plain_cell(game, 4, 4).code;

    (void)pty;
    return code == ' ' || (code >= '1' && code <= '8');
}

static void a_nearly_full_board_answers_its_first_click(void **state)
{
    static const char *const rules[] = { "first-click=safe", "first-click=opening",
                                         "no-guess=true" };
    static const struct {
        const char *size, *most_mines;
    } boards[] = { { "9x9", "64" }, { "30x16", "435" }, { "255x255", "64516" } };

    (void)state;
    for (int i = 0; i < COUNT_OF(boards); i++) {
        for (int rule = 0; rule < COUNT_OF(rules); rule++) {
            struct plain game = player_start(LIST("--size", boards[i].size, "--mines",
                                                  boards[i].most_mines, "--set", rules[rule]));

            plain_wait_covered(&game, 9, 9);
            plain_click(&game, EVENT_BUTTON_LEFT, 4, 4);
            pty_wait_until(game.pty, has_opened, &game, "the cell to open");
            pty_close(game.pty);
        }
    }
}

static void a_chord_beside_a_wrong_flag_explodes(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(chords); i++) {
        struct plain game = plain_start(PLAIN_EASY_BOARD, (struct pty_options){ 0 });

        plain_click(&game, EVENT_BUTTON_LEFT, 1, 1);
        plain_click(&game, EVENT_BUTTON_RIGHT, 1, 0);
        chord(&game, chords[i], 1, 1);
        plain_wait(&game, "@X\n_1\n");
        pty_wait_text(game.pty, "Game over");
    }
}

static void a_chord_on_a_blank_opens_a_cell_that_a_flag_had_kept_covered(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(chords); i++) {
        struct plain game = plain_start(PLAIN_EASY_BOARD, (struct pty_options){ 0 });

        plain_click(&game, EVENT_BUTTON_RIGHT, 3, 1);
        plain_click(&game, EVENT_BUTTON_LEFT, 6, 4);
        plain_wait(&game, ".1   \n11 F \n");
        plain_click(&game, EVENT_BUTTON_RIGHT, 3, 1);
        plain_click(&game, EVENT_BUTTON_RIGHT, 3, 1);
        plain_wait(&game, ".1   \n11 . \n");
        chord(&game, chords[i], 4, 1);
        pty_wait_text(game.pty, "You win");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(a_nearly_full_board_answers_its_first_click),
        pty_test(a_chord_beside_a_wrong_flag_explodes),
        pty_test(a_chord_on_a_blank_opens_a_cell_that_a_flag_had_kept_covered),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
