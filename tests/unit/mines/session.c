/* The clock, pausing, the list of moves, retrying and ranking. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "base/memory.h"
#include "mines/session.h"
#include "support/fixture/minefield.h"

static const struct mines_rules classic = { 0 };

static void load(struct mines_session *session, const char *text)
{
    struct mines_game game = minefield_game(text, classic);

    mines_session_load(session, &game.position, classic);
    mines_game_free(&game);
}

static enum mines_outcome play(struct mines_session *session, enum mines_move_kind kind, int cell,
                               int64_t now)
{
    return mines_session_play(session, (struct mines_move){ kind, cell }, now);
}

static void the_clock_runs_from_the_first_opening_to_the_end(void **state)
{
    (void)state;
    struct mines_session session = { 0 };

    load(&session, "3x1x1\nHMH\n");
    play(&session, MOVE_MARK, 1, 100);
    assert_int_equal(mines_session_time(&session, 200), 0);
    assert_true(mines_session_next_tick(&session, 200) == NEVER);
    play(&session, MOVE_OPEN, 0, 250);
    assert_int_equal(mines_session_clock(&session, 1249), 0);
    assert_int_equal(mines_session_clock(&session, 1250), 1);
    assert_int_equal(mines_session_next_tick(&session, 1250), 2250);
    assert_int_equal(play(&session, MOVE_OPEN, 2, 1234817), OUTCOME_WON);
    assert_int_equal(mines_session_time(&session, 9999999), 1234567);
    assert_int_equal(mines_session_clock(&session, 9999999), 999);
    assert_true(mines_session_next_tick(&session, 9999999) == NEVER);
    mines_session_free(&session);
}

static void pausing_stops_the_clock_and_the_moves(void **state)
{
    (void)state;
    struct mines_session session = { 0 };

    load(&session, "3x1x1\nHMH\n");
    mines_session_pause(&session, 10);
    mines_session_resume(&session, 20);
    play(&session, MOVE_OPEN, 0, 1000);
    mines_session_pause(&session, 1400);
    mines_session_pause(&session, 2000);
    assert_int_equal(play(&session, MOVE_OPEN, 1, 3000), OUTCOME_ILLEGAL);
    assert_int_equal(mines_session_time(&session, 4000), 400);
    mines_session_resume(&session, 5000);
    assert_int_equal(mines_session_next_tick(&session, 5000), 5600);
    assert_int_equal(play(&session, MOVE_OPEN, 1, 5100), OUTCOME_LOST);
    mines_session_pause(&session, 6000);
    assert_false(session.paused);
    mines_session_resume(&session, 7000);
    assert_int_equal(mines_session_time(&session, 8000), 500);
    assert_int_equal(session.step_count, 2);
    mines_session_free(&session);
}

static void check_replay(const struct mines_session *session)
{
    struct mines_game replay = mines_game_from(&session->start, session->game.rules);
    char *picture = memory_string(minefield_picture(&session->game));

    for (int i = 0; i < session->step_count; i++) {
        replay.rules.marks = session->steps[i].marks;
        assert_int_equal(mines_play(&replay, session->steps[i].move), session->steps[i].outcome);
        assert_true(i == 0 || session->steps[i].time >= session->steps[i - 1].time);
    }
    assert_string_equal(minefield_picture(&replay), picture);
    free(picture);
    mines_game_free(&replay);
}

static void the_steps_play_the_game_again_without_the_seed(void **state)
{
    (void)state;
    struct mines_session session = { 0 };
    struct rng rng = rng_seeded(6);

    for (uint64_t seed = 0; seed < 200; seed++) {
        int moves = 0;

        mines_session_new(&session, mines_level_size(LEVEL_BEGINNER), classic, &seed);
        for (; moves < 100 && !mines_game_over(&session.game); moves++) {
            enum mines_move_kind kind = (enum mines_move_kind)rng_below(&rng, MOVE_CHORD + 1);

            mines_session_set_marks(&session, rng_below(&rng, 2));
            play(&session, kind, rng_below(&rng, 30), moves);
        }
        assert_int_equal(session.step_count, moves);
        check_replay(&session);
    }
    mines_session_free(&session);
}

static bool same_mines(const struct mines_session *a, const struct mines_session *b)
{
    return memcmp(a->game.position.field.mine, b->game.position.field.mine,
                  (size_t)mines_size_cells(a->game.size) * sizeof(bool)) == 0;
}

static void a_seed_or_a_retry_gives_the_same_mines(void **state)
{
    (void)state;
    const struct mines_size size = mines_level_size(LEVEL_EXPERT);
    const uint64_t seed = 7;
    struct mines_session first = { 0 };
    struct mines_session second = { 0 };

    mines_session_new(&first, size, classic, &seed);
    play(&first, MOVE_OPEN, 40, 0);
    mines_session_new(&second, size, classic, &seed);
    play(&second, MOVE_MARK, 3, 0);
    mines_session_retry(&second);
    play(&second, MOVE_OPEN, 40, 0);
    assert_true(same_mines(&first, &second));

    mines_session_retry(&second);
    assert_int_equal(second.game.opened + second.step_count + mines_session_time(&second, 50), 0);
    play(&second, MOVE_OPEN, 300, 60);
    assert_true(same_mines(&first, &second));

    mines_session_new(&second, size, classic, NULL);
    play(&second, MOVE_OPEN, 40, 0);
    assert_false(same_mines(&first, &second));
    mines_session_free(&first);
    mines_session_free(&second);
}

static void a_position_is_retried_from_its_own_start(void **state)
{
    (void)state;
    struct mines_session session = { 0 };

    load(&session, "5x1x2\n1FHMH\n");
    assert_int_equal(play(&session, MOVE_OPEN, 3, 0), OUTCOME_LOST);
    mines_session_retry(&session);
    assert_string_equal(minefield_picture(&session.game), "1F...");
    assert_int_equal(mines_game_mines_left(&session.game), 1);
    assert_int_equal(session.excluded, UNRANKED_FILE);
    mines_session_free(&session);
}

static void only_a_fresh_unhelped_game_ranks(void **state)
{
    (void)state;
    const struct mines_size size = mines_level_size(LEVEL_EXPERT);
    const uint64_t seed = 0;
    struct mines_session session = { 0 };

    mines_session_new(&session, size, classic, &seed);
    assert_int_equal(session.excluded, UNRANKED_SEED);
    mines_session_new(&session, (struct mines_size){ 9, 9, 11 },
                      (struct mines_rules){ .flood = FLOOD_4, .win = WIN_FLAGS }, NULL);
    assert_int_equal(session.excluded, UNRANKED_NONE);
    mines_session_exclude(&session, UNRANKED_HELPED);
    assert_int_equal(session.excluded, UNRANKED_HELPED);

    mines_session_new(&session, size, (struct mines_rules){ .first_click = FIRST_CLICK_OPENING },
                      NULL);
    mines_session_retry(&session);
    play(&session, MOVE_OPEN, 0, 0);
    assert_int_equal(session.excluded, UNRANKED_NONE);
    mines_session_retry(&session);
    assert_int_equal(session.excluded, UNRANKED_RETRIED);
    mines_session_free(&session);
}

static void undo_takes_back_any_move_and_the_clock_runs_on(void **state)
{
    struct mines_session session = { 0 };

    load(&session, "4x1x1\nHMHH\n");
    assert_false(mines_session_undo(&session, 0));
    play(&session, MOVE_OPEN, 0, 0);
    play(&session, MOVE_OPEN, 1, 100);
    assert_true(mines_session_undo(&session, 500));
    assert_string_equal(minefield_picture(&session.game), "1...");
    assert_int_equal(play(&session, MOVE_OPEN, 3, 600), OUTCOME_WON);
    assert_true(mines_session_undo(&session, 600));
    assert_int_equal(play(&session, MOVE_OPEN, 0, 600), OUTCOME_NOTHING);
    assert_true(mines_session_undo(&session, 600));
    assert_string_equal(minefield_picture(&session.game), "....");
    assert_int_equal(mines_session_time(&session, 700), 300);

    mines_session_new(&session, mines_level_size(LEVEL_EXPERT), classic, NULL);
    play(&session, MOVE_OPEN, 0, 0);
    mines_session_pause(&session, 0);
    assert_false(mines_session_undo(&session, 0));
    mines_session_resume(&session, 0);
    assert_true(mines_session_undo(&session, 0));
    assert_true(session.game.position.field.laid);
    assert_int_equal(session.excluded, UNRANKED_HELPED);
    mines_session_free(&session);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_runs_from_the_first_opening_to_the_end),
        cmocka_unit_test(pausing_stops_the_clock_and_the_moves),
        cmocka_unit_test(the_steps_play_the_game_again_without_the_seed),
        cmocka_unit_test(a_seed_or_a_retry_gives_the_same_mines),
        cmocka_unit_test(a_position_is_retried_from_its_own_start),
        cmocka_unit_test(only_a_fresh_unhelped_game_ranks),
        cmocka_unit_test(undo_takes_back_any_move_and_the_clock_runs_on),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
