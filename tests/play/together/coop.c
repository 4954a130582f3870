/* One board, played by several programs at one table. */
#include <limits.h>

#include "support/pty/mines_table.h"
#include "support/test.h"

/* A player's letter beside a cell of the plain screen. */
struct letter {
    const struct plain *plain;
    int cell;
    char letter;
};

static bool shows_letter(struct pty *pty, const void *context)
{
    const struct letter *wanted = context;
    const struct pty_point origin = wanted->plain->origin;

    return pty_cell(pty, origin.x + wanted->cell % 9 * 2 + 1, origin.y + wanted->cell / 9).code ==
           (uint32_t)wanted->letter;
}

static void wait_letter(const struct plain *plain, int cell, char letter)
{
    pty_wait_until(plain->pty, shows_letter, &(struct letter){ plain, cell, letter }, "a letter");
}

static void start_round(struct plain *host, struct plain *other, const struct mines_game *game)
{
    pty_wait_text(host->pty, "Press Space to start");
    pty_send(host->pty, " ");
    party_wait(host, game);
    party_wait(other, game);
}

static void cursors_are_shared_and_one_mine_ends_it_for_all(void **state)
{
    struct plain ann = party_host("Ann", LEVEL_BEGINNER, "--coop"), al = party_join("Al", NULL);
    struct mines_game game = party_board();
    const int flagged = party_covered(&game, true);

    /* The second player whose name starts with A gets the next letter. */
    start_round(&ann, &al, &game);
    pty_send(ann.pty, "2h");
    pty_send(al.pty, "2l");
    wait_letter(&al, 38, 'a');
    wait_letter(&ann, 42, 'b');
    assert_int_equal(plain_cell(&ann, 2, 4).background, plain_cell(&al, 2, 4).background);
    assert_int_not_equal(plain_cell(&ann, 2, 4).background, plain_cell(&ann, 6, 4).background);
    party_wait(&ann, &game);

    party_click(&ann, EVENT_BUTTON_RIGHT, flagged);
    mines_play(&game, (struct mines_move){ MOVE_MARK, flagged });
    party_wait(&al, &game);

    const int mine = party_covered(&game, true);
    party_click(&al, EVENT_BUTTON_LEFT, mine);
    mines_play(&game, (struct mines_move){ MOVE_OPEN, mine });
    pty_wait_text(ann.pty, "Game over. Al hit a mine.");
    pty_wait_text(al.pty, "Game over. You hit a mine.");
    party_wait(&ann, &game);
    party_quit(&ann);

    struct history history = party_history("Ann");
    assert_int_equal(history.count, 1);
    assert_int_equal(history.games[0].result, HISTORY_LOST);
    assert_true(history.games[0].together);
    history_free(&history);
    mines_game_free(&game);
    (void)state;
}

static void the_end_shows_who_cleared_what(void **state)
{
    struct plain ann = party_host("Ann", LEVEL_BEGINNER, "--coop");
    struct plain bob = party_join("Bob", "--mono");
    struct mines_game game = party_board();

    start_round(&ann, &bob, &game);

    const int bobs = party_covered(&game, false);
    party_clear(&bob, &game, 1);
    party_wait(&ann, &game);

    const int anns = party_covered(&game, false);
    party_clear(&ann, &game, INT_MAX);
    pty_wait_text(bob.pty, "You win together!");
    party_wait(&bob, &game);
    wait_letter(&bob, anns, 'a');
    wait_letter(&bob, bobs, 'b');
    pty_wait_text(ann.pty, "You win together!");
    assert_int_not_equal(plain_cell(&ann, anns % 9, anns / 9).background,
                         plain_cell(&ann, bobs % 9, bobs / 9).background);
    player_squeeze(bob.pty);
    pty_send(bob.pty, "R");
    pty_wait_text(bob.pty, "Ann, Bob");
    mines_game_free(&game);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        party_test(cursors_are_shared_and_one_mine_ends_it_for_all),
        party_test(the_end_shows_who_cleared_what),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
