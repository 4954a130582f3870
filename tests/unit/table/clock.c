/* The referee holds the clocks of a game of Gomoku. */
#include "support/fixture/party.h"
#include "support/test.h"

static int64_t shown(const struct party *party, const struct guest *guest, enum stone colour)
{
    return gomoku_session_time_left(&guest->client.table.gomoku, colour,
                                    table_client_time(&guest->client, party->now));
}

static struct party *timed_party(void)
{
    struct party *party = party_new(
        (struct table_terms){ TABLE_GOMOKU, .gomoku_size = 15, .clock = { 60000, 2000 } });

    party_add(party, "Ada", false);
    party_add(party, "Bo", false);
    party_settle(party);
    return party;
}

static void a_player_who_comes_back_sees_the_right_times(void **state)
{
    struct party *party = timed_party();
    struct guest *ada = &party->guests[0], *bo = &party->guests[1];

    party->now += 5000;
    party_cut(party, bo);
    table_client_act(&ada->client, VERB_PLACE, 7, 7, party->now);
    party_settle(party);
    party->now += 20000;
    party_connect(party, bo);
    party_settle(party);
    assert_int_equal(shown(party, bo, STONE_BLACK), 57000);
    assert_int_equal(shown(party, bo, STONE_WHITE), 40000);
    assert_int_equal(referee_tick(party->referee, party->now), party->now + 40000);
    party_free(party);
    (void)state;
}

static void only_the_referee_calls_the_flag_and_a_late_stone_is_refused(void **state)
{
    struct party *party = timed_party();
    struct guest *ada = &party->guests[0], *bo = &party->guests[1];

    party->now += 59999;
    table_client_act(&ada->client, VERB_TIMEOUT, 0, 0, party->now);
    table_client_act(&bo->client, VERB_TIMEOUT, 0, 0, party->now);
    party_settle(party);
    assert_int_equal(table_phase(&bo->client.table), PHASE_PLAYING);
    table_client_act(&ada->client, VERB_PLACE, 7, 7, party->now++);
    party_settle(party);
    assert_int_equal(gomoku_session_ending(&bo->client.table.gomoku), ENDING_TIME);
    assert_int_equal(bo->client.table.gomoku.step_count, 0);
    assert_int_equal(bo->client.table.members[bo->client.seat].wins, 1);
    party_free(party);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_who_comes_back_sees_the_right_times),
        cmocka_unit_test(only_the_referee_calls_the_flag_and_a_late_stone_is_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
