/* The offer, the tutorial and the drills, played from the screen. */
#include "mines/lessons/supply.h"
#include "support/fixture/home.h"
#include "support/pty/plain.h"
#include "support/test.h"
#include "tui/input/key.h"
#include "ui/mines/learn/lesson_screen.h"

#define SCORES_FILE ".local/share/sweepstone/lessons"
#define OFFER "New to Minesweeper? Press F3"
#define TUTORIAL_BOARD                                                                             \
    "........\n........\n.._.....\n........\n........\n........\n........\n........\n"

enum { SIDE = SUPPLY_SIDE };

static struct plain start(const char *const *args, const char *sight)
{
    const struct plain plain = { .pty = pty_start((struct pty_options){ .args = args }) };

    pty_wait_text(plain.pty, sight);
    return plain;
}

static void quit(struct pty *pty)
{
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
}

/* One write, so that the game gets both clicks at one moment however busy the machine is. */
static void double_click(const struct plain *plain, int x, int y)
{
    struct buffer clicks = { 0 };

    pty_gather(plain->pty, &clicks);
    plain_click(plain, EVENT_BUTTON_LEFT, x, y);
    plain_click(plain, EVENT_BUTTON_LEFT, x, y);
    pty_gather(plain->pty, NULL);
    pty_send(plain->pty, clicks.data);
    buffer_free(&clicks);
}

static void a_first_start_offers_the_lessons_and_blocks_nothing(void **state)
{
    struct plain first = start(LIST(PLAIN_ARGS), OFFER);

    (void)state;
    plain_wait_covered(&first, 9, 9);

    const struct pty_point origin = first.origin;
    pty_send(first.pty, "f");
    plain_wait(&first, "F........\n.........\n");
    pty_wait_gone(first.pty, OFFER);
    assert_memory_equal(&first.origin, &origin, sizeof origin);
    pty_key(first.pty, K_F(3));
    pty_wait_text(first.pty, "Learn Minesweeper");
    pty_click_text(first.pty, "back to the game");
    plain_wait(&first, "F........\n.........\n");
    pty_send(first.pty, "m");
    pty_click_text(first.pty, "Coach");
    pty_click_text(first.pty, "Learn");
    pty_wait_text(first.pty, "Learn Minesweeper");
}

static void a_player_with_settings_gets_no_offer(void **state)
{
    (void)state;
    home_write(".config/sweepstone/sweepstone.conf", "marks = false\n");
    assert_false(pty_find(start(LIST(PLAIN_ARGS), "q quit").pty, OFFER, NULL));
}

static void the_tutorial_is_played_to_a_win_and_cannot_be_lost(void **state)
{
    static const struct pty_point rest[] = { { 5, 1 }, { 5, 2 }, { 6, 1 }, { 6, 2 }, { 6, 3 },
                                             { 7, 0 }, { 7, 3 }, { 5, 4 }, { 7, 7 }, { 5, 5 },
                                             { 1, 6 }, { 1, 7 }, { 0, 7 }, { 3, 7 } };
    struct plain plain = start(LIST("learn", PLAIN_ARGS), "Never played?");

    (void)state;
    pty_click_text(plain.pty, "Start the tutorial");
    pty_wait_text(plain.pty, "1 of 6");
    plain_wait(&plain, TUTORIAL_BOARD);
    plain_click(&plain, EVENT_BUTTON_LEFT, 5, 0);
    pty_wait_text(plain.pty, "Not that cell yet.");
    plain_click(&plain, EVENT_BUTTON_LEFT, 2, 2);
    pty_wait_text(plain.pty, "2 of 6");
    plain_click(&plain, EVENT_BUTTON_LEFT, 2, 5);
    pty_wait_text(plain.pty, "Opening a mine loses");
    plain_click(&plain, EVENT_BUTTON_RIGHT, 2, 5);
    pty_wait_text(plain.pty, "3 of 6");
    double_click(&plain, 3, 5);
    pty_wait_text(plain.pty, "4 of 6");
    pty_wait_gone(plain.pty, "Not that cell yet.");
    plain_click(&plain, EVENT_BUTTON_RIGHT, 4, 5);
    pty_wait_text(plain.pty, "5 of 6");
    plain_click(&plain, EVENT_BUTTON_LEFT, 3, 5);
    pty_wait_text(plain.pty, "6 of 6");
    plain_click(&plain, EVENT_BUTTON_LEFT, 5, 0);
    pty_wait_text(plain.pty, "That is a mine!");
    for (int i = 0; i < COUNT_OF(rest); i++)
        plain_click(&plain, EVENT_BUTTON_LEFT, rest[i].x, rest[i].y);
    pty_wait_text(plain.pty, "You win!");
    pty_click_text(plain.pty, "Play a real game");
    plain_wait_covered(&plain, 9, 9);
    quit(plain.pty);
    assert_contains(home_read(SCORES_FILE), "{tutorial, 1, 1, ");
}

static void the_tutorial_names_the_players_own_keys(void **state)
{
    struct pty *pty =
        start(LIST("learn", "--set", "key-flag=z", "--set", "mouse=false"), "Never played?").pty;

    (void)state;
    pty_send(pty, " ");
    pty_wait_text(pty, "1 of 6");
    pty_send(pty, "t ");
    pty_wait_text(pty, "press z.");
    assert_false(pty_find(pty, "click", NULL));
}

/* Finds where an 8x8 board lies, from the tutorial's, and returns to the list. */
static void find_board(struct plain *plain)
{
    pty_send(plain->pty, " ");
    pty_wait_text(plain->pty, "Esc lessons");
    plain_wait(plain, TUTORIAL_BOARD);
    pty_click_text(plain->pty, "Esc lessons");
    pty_wait_text(plain->pty, "back to the game");
}

/* Double-clicks a cell of the drill that is certainly safe, or one that is not. */
static void answer(const struct plain *plain, bool safe)
{
    struct sight sight = sight_new((struct mines_size){ SIDE, SIDE, lessons[1].mines });
    struct solver *solver = solver_new();
    int cell = 0;

    /* A later frame, which flag mode brings, shows that the board has come whole. */
    pty_wait_text(plain->pty, "Open a cell that is certainly safe.");
    pty_send(plain->pty, "\t");
    pty_wait_text(plain->pty, "Flag mode: on");
    pty_send(plain->pty, "\t");
    pty_wait_text(plain->pty, "Flag mode: off");
    for (int i = 0; i < SIDE * SIDE; i++) {
        const uint32_t sign = plain_cell(plain, i % SIDE, i / SIDE).code;

        if (sign != '.' && sign != 'F')
            sight.cells[i] = (uint8_t)(sign == ' ' ? 0 : sign - '0');
    }

    const struct solver_answer *facts = solver_odds(solver, &sight);
    assert_int_equal(facts->status, SOLVER_EXACT);
    while (cell < SIDE * SIDE && (plain_cell(plain, cell % SIDE, cell / SIDE).code != '.' ||
                                  (facts->facts[cell] == FACT_SAFE) != safe))
        cell++;
    pty_pass_time(plain->pty, LESSON_DOUBLE_CLICK_MS + 1);
    double_click(plain, cell % SIDE, cell / SIDE);
    solver_free(solver);
    sight_free(&sight);
}

static void drills_are_judged_and_their_scores_are_kept(void **state)
{
    struct plain plain = start(LIST("learn", PLAIN_ARGS), "Never played?");

    (void)state;
    find_board(&plain);
    pty_send(plain.pty, "j");
    pty_wait_text(plain.pty, "The first 1 has its mine");
    pty_send(plain.pty, " ");
    answer(&plain, true);
    pty_wait_text(plain.pty, "Right, in ");
    pty_click_text(plain.pty, "Next drill");
    answer(&plain, false);
    pty_wait_text(plain.pty, "This layout fits every number");
    pty_wait_text(plain.pty, "@");
    quit(plain.pty);
    assert_contains(home_read(SCORES_FILE), "{1-1, 2, 1, ");
    start(LIST("learn"), "50%");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(a_first_start_offers_the_lessons_and_blocks_nothing),
        pty_test(a_player_with_settings_gets_no_offer),
        pty_test(the_tutorial_is_played_to_a_win_and_cannot_be_lost),
        pty_test(the_tutorial_names_the_players_own_keys),
        pty_test(drills_are_judged_and_their_scores_are_kept),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
