/* The race, played by several programs at one table. */
#include <limits.h>
#include <signal.h>

#include "mines/stats/credit.h"
#include "support/pty/mines_table.h"
#include "support/test.h"

#define REPLAYS "/.local/share/sweepstone/replays/recent/*.sweep"

static void start_round(const struct plain *host)
{
    pty_wait_text(host->pty, "Press Space to start");
    pty_send(host->pty, " ");
}

static void assert_one_uncounted_win(const char *name)
{
    struct history history = party_history(name);

    assert_int_equal(history.count, 1);
    assert_int_equal(history.games[0].result, HISTORY_WON);
    assert_true(history.games[0].together);
    assert_false(mines_credit_of(&history.games[0], false).played);
    history_free(&history);
}

static void a_mine_costs_ten_seconds_and_the_rest_may_finish(void **state)
{
    struct plain ann = party_host("Ann", LEVEL_BEGINNER, NULL), bob = party_join("Bob", NULL);
    struct mines_game anns = party_board(), bobs = party_board();
    const int mine = party_covered(&bobs, true), safe = party_covered(&bobs, false);

    /* Keys and clicks during the countdown neither play nor start another round. */
    start_round(&ann);
    pty_send(ann.pty, "  ");
    party_click(&ann, EVENT_BUTTON_LEFT, mine);
    pty_wait_text(bob.pty, "Starting in");
    assert_false(pty_find(bob.pty, ". . .", NULL));
    party_wait(&ann, &anns);
    party_wait(&bob, &bobs);

    party_click(&bob, EVENT_BUTTON_LEFT, mine);
    pty_wait_text(bob.pty, "You are frozen for");
    assert_int_equal(plain_cell(&bob, mine % 9, mine / 9).code, '@');
    party_click(&bob, EVENT_BUTTON_LEFT, safe);
    pty_wait_text(ann.pty, "frozen");

    party_clear(&ann, &anns, INT_MAX);
    pty_wait_text(ann.pty, "You win!");
    player_wait_row(bob.pty, "Ann", "1st");

    /* Until the round is over, a finished racer may follow the others, but gets no replay. */
    pty_send(ann.pty, "Rov");
    pty_wait_text(ann.pty, "Following Bob");

    pty_wait_text(bob.pty, "Frozen 7");
    pty_wait_text(bob.pty, "Frozen 4");
    pty_wait_text(bob.pty, "Frozen 1");
    pty_wait_text(bob.pty, "You can still finish");
    mines_play(&bobs, (struct mines_move){ MOVE_MARK, mine });
    party_wait(&bob, &bobs);
    party_clear(&bob, &bobs, INT_MAX);
    pty_wait_text(bob.pty, "You are 2nd");
    player_wait_row(ann.pty, "Bob", "2nd");

    /* A Space or a click that comes too late for the board starts nothing. */
    pty_send(ann.pty, " ");
    party_click(&ann, EVENT_BUTTON_LEFT, safe);
    pty_send(ann.pty, "R");
    pty_wait_text(ann.pty, "Ann, Bob");
    player_escape(ann.pty, "Ann, Bob");
    pty_wait_text(ann.pty, "Round 1");

    /* Coming back to a finished round keeps it no second time. */
    pty_signal(bob.pty, SIGKILL);
    pty_wait_exit(bob.pty);
    bob = party_join("Bob", NULL);
    pty_wait_text(bob.pty, "You are 2nd");

    pty_click_text(ann.pty, "B-)");
    pty_wait_text(bob.pty, "Round 2");
    party_quit(&ann);
    party_quit(&bob);
    assert_one_uncounted_win("Ann");
    assert_one_uncounted_win("Bob");
    assert_contains(party_file("Bob" REPLAYS), "players = 'Ann, Bob'");
    mines_game_free(&anns);
    mines_game_free(&bobs);
    (void)state;
}

static void expert_is_watched_at_80x24_and_outlives_its_referee(void **state)
{
    struct plain ann = party_host("Ann", LEVEL_EXPERT, NULL), bob = party_join("Bob", NULL);
    struct mines_game anns = party_board(), bobs = party_board();
    const struct pty_point origin = ann.origin;

    start_round(&ann);
    party_wait(&bob, &bobs);
    party_clear(&bob, &bobs, 30);
    pty_send(bob.pty, "to/catch me\r");
    party_wait(&bob, &bobs);
    pty_wait_text(ann.pty, "Bob: catch me");
    pty_wait_text(ann.pty, "=-");
    party_wait(&ann, &anns);
    assert_memory_equal(&ann.origin, &origin, sizeof origin);

    struct plain cy = party_join("Cy", "--watch");
    party_wait(&cy, &anns);
    party_click(&cy, EVENT_BUTTON_LEFT, party_covered(&anns, false));
    pty_send(cy.pty, "wf v");
    party_wait(&cy, &bobs);
    pty_click_text(cy.pty, "Ann  ");
    party_wait(&cy, &anns);
    pty_send(cy.pty, "o");
    pty_wait_text(cy.pty, "ok");

    party_kill_referee();
    pty_wait_text(bob.pty, "saved");
    party_quit(&bob);
    bob.pty = party_start("Bob", NULL);
    pty_wait_text(bob.pty, "Paused");
    pty_send(bob.pty, "p");
    party_wait(&bob, &bobs);
    pty_wait_text(bob.pty, "played together");
    mines_game_free(&anns);
    mines_game_free(&bobs);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        party_test(a_mine_costs_ten_seconds_and_the_rest_may_finish),
        party_test(expert_is_watched_at_80x24_and_outlives_its_referee),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
