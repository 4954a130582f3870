/* The opening rules and the clocks, in a session. */
#include "base/rng.h"
#include "gomoku/credit.h"
#include "gomoku/format/gomoku_text.h"
#include "support/test.h"

enum { MAIN = 60000, INCREMENT = 3000 };

/* The person begins as Black. */
static struct gomoku_session started(enum gomoku_mode mode, enum gomoku_opening opening)
{
    struct gomoku_terms terms = gomoku_terms_plain(mode, 15, RULE_EXACT, STONE_BLACK, 2);
    struct gomoku_session session;

    terms.opening = opening;
    terms.clock = (struct gomoku_clock){ MAIN, INCREMENT };
    gomoku_session_start(&session, &terms);
    gomoku_session_resume(&session, 0);
    return session;
}

static enum gomoku_ruling act(struct gomoku_session *session, struct gomoku_command command,
                              int64_t now)
{
    return gomoku_session_apply(session, gomoku_session_actor(session), command, now);
}

static enum gomoku_ruling place(struct gomoku_session *session, int x, int y, int64_t now)
{
    return act(session, (struct gomoku_command){ GOMOKU_PLACE, { x, y } }, now);
}

static void place_several(struct gomoku_session *session, int count, int64_t now)
{
    while (count-- > 0)
        assert_int_equal(place(session, session->step_count, 0, now), RULING_LEGAL);
}

static int64_t own_time(const struct gomoku_session *session, int64_t now)
{
    return gomoku_session_time_left(session, gomoku_terms_person(&session->terms), now);
}

static void pro_binds_the_first_and_third_stones(void **state)
{
    struct gomoku_session session = started(MODE_TWO_PLAYER, OPENING_PRO);

    assert_int_equal(place(&session, 7, 8, 0), RULING_OPENING);
    assert_int_equal(place(&session, 7, 7, 0), RULING_LEGAL);
    assert_int_equal(place(&session, 7, 8, 0), RULING_LEGAL);
    assert_int_equal(place(&session, 9, 9, 0), RULING_OPENING);
    assert_int_equal(place(&session, 10, 9, 0), RULING_LEGAL);
    assert_int_equal(place(&session, 9, 9, 0), RULING_LEGAL);
    (void)state;
}

static void each_road_of_swap2_gives_its_colours(void **state)
{
    static const struct {
        enum gomoku_choice first, second;
        enum stone opener;
    } roads[] = { { CHOICE_BLACK, 0, STONE_WHITE },
                  { CHOICE_WHITE, 0, STONE_BLACK },
                  { CHOICE_TWO_MORE, CHOICE_BLACK, STONE_BLACK },
                  { CHOICE_TWO_MORE, CHOICE_WHITE, STONE_WHITE } };

    for (int i = 0; i < COUNT_OF(roads); i++) {
        struct gomoku_session session = started(MODE_COMPUTER, OPENING_SWAP2);

        place_several(&session, 3, 10000);
        assert_true(gomoku_session_computer_to_move(&session));
        assert_int_equal(place(&session, 9, 9, 10000), RULING_OUT_OF_TURN);
        assert_int_equal(act(&session, gomoku_choice_command(roads[i].first), 11000), RULING_LEGAL);
        if (roads[i].first == CHOICE_TWO_MORE) {
            place_several(&session, 2, 11000);
            assert_false(gomoku_session_computer_to_move(&session));
            assert_int_equal(act(&session, gomoku_choice_command(CHOICE_TWO_MORE), 11000),
                             RULING_OUT_OF_TURN);
            act(&session, gomoku_choice_command(roads[i].second), 11000);
        }
        assert_int_equal(gomoku_terms_person(&session.terms), roads[i].opener);
        assert_int_equal(gomoku_session_actor(&session), STONE_WHITE);
        assert_int_equal(own_time(&session, 11000), MAIN - 10000 + INCREMENT * (i == 2 ? 2 : 1));
        gomoku_session_restart(&session);
        assert_int_equal(gomoku_terms_person(&session.terms), STONE_BLACK);
        assert_int_equal(gomoku_session_stage(&session), STAGE_FIRST_THREE);
        assert_int_equal(own_time(&session, 20000), MAIN);
    }
    (void)state;
}

static void undo_takes_back_a_swap_with_the_stone_before_it(void **state)
{
    struct gomoku_session session = started(MODE_COMPUTER, OPENING_SWAP2);

    place_several(&session, 3, 0);
    act(&session, gomoku_choice_command(CHOICE_BLACK), 0);
    assert_true(gomoku_session_undo(&session, 0));
    assert_int_equal(session.step_count, 2);
    assert_int_equal(gomoku_terms_person(&session.terms), STONE_BLACK);
    assert_true(gomoku_session_redo(&session, 0));
    assert_int_equal(gomoku_terms_person(&session.terms), STONE_WHITE);
    (void)state;
}

static void the_flag_falls_on_time_and_stays_down(void **state)
{
    struct gomoku_session session = started(MODE_COMPUTER, OPENING_FREE);

    assert_int_equal(gomoku_session_flag_at(&session), MAIN);
    gomoku_session_leave(&session, 1000);
    assert_int_equal(gomoku_session_flag_at(&session), MAIN);
    place_several(&session, 1, 2000);
    gomoku_session_leave(&session, 3000);
    gomoku_session_resume(&session, 500000);
    assert_int_equal(gomoku_session_flag_at(&session), 500000 + MAIN - 1000);
    act(&session, (struct gomoku_command){ .kind = GOMOKU_LOSE_ON_TIME }, 500000 + MAIN);
    assert_false(gomoku_session_can_undo(&session));
    assert_true(gomoku_credit(&session, OUTCOME_WIN).tally);
    assert_false(gomoku_credit(&session, OUTCOME_WIN).top_ten);
    (void)state;
}

static void an_unbegun_game_and_an_outside_engine_stay_out_of_the_records(void **state)
{
    struct gomoku_session session = started(MODE_COMPUTER, OPENING_FREE);

    act(&session, (struct gomoku_command){ .kind = GOMOKU_LOSE_ON_TIME }, MAIN);
    assert_false(gomoku_credit(&session, OUTCOME_LOSS).tally);
    gomoku_session_restart(&session);
    gomoku_terms_set_engine(&session.terms, PLAYER_OUTSIDE);
    for (enum gomoku_outcome outcome = OUTCOME_WIN; outcome <= OUTCOME_LOSS; outcome++)
        assert_false(gomoku_credit(&session, outcome).tally);
    (void)state;
}

static void save_and_open(struct gomoku_session *session, int64_t now)
{
    const struct gomoku_session before = *session;
    struct buffer text = { 0 };

    gomoku_text_write(session, now, &text);
    assert_true(gomoku_text_read(text.data, "game", session, NULL));
    gomoku_session_resume(session, now);
    assert_int_equal(gomoku_terms_person(&session->terms), gomoku_terms_person(&before.terms));
    assert_int_equal(gomoku_session_stage(session), gomoku_session_stage(&before));
    assert_int_equal(gomoku_session_flag_at(session), gomoku_session_flag_at(&before));
    buffer_free(&text);
}

/* Whatever is done, the person's time grows only by a stone or choice past all earlier ones. */
static void no_time_is_won_back(void **state)
{
    for (uint64_t seed = 1; seed <= 100; seed++) {
        struct rng rng = rng_seeded(seed);
        struct gomoku_session session = started(MODE_COMPUTER, seed % GOMOKU_OPENINGS);
        int furthest = 0;

        for (int64_t now = 0; now < 6000; now += 100) {
            const int64_t before = own_time(&session, now);
            const int deed = rng_below(&rng, 8);

            if (deed == 0)
                gomoku_session_undo(&session, now);
            else if (deed == 1)
                gomoku_session_redo(&session, now);
            else if (deed == 2)
                save_and_open(&session, now);
            else if (deed == 3)
                act(&session, gomoku_choice_command((enum gomoku_choice)rng_below(&rng, 3)), now);
            else
                place(&session, 1 + 2 * rng_below(&rng, 7), 1 + 2 * rng_below(&rng, 7), now);

            const int actions = session.step_count + session.chosen;
            const int64_t gain = own_time(&session, now) - before;

            assert_true(gain == 0 || (gain == INCREMENT && actions > furthest));
            furthest = max_int(furthest, actions);
        }
    }
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pro_binds_the_first_and_third_stones),
        cmocka_unit_test(each_road_of_swap2_gives_its_colours),
        cmocka_unit_test(undo_takes_back_a_swap_with_the_stone_before_it),
        cmocka_unit_test(the_flag_falls_on_time_and_stays_down),
        cmocka_unit_test(an_unbegun_game_and_an_outside_engine_stay_out_of_the_records),
        cmocka_unit_test(no_time_is_won_back),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
