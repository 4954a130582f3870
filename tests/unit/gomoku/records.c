/* Gomoku's top tens, tallies, ladder and titles, and how they are kept. */
#include <unistd.h>

#include "gomoku/records.h"
#include "store/file/file.h"
#include "support/fixture/home.h"
#include "support/fixture/stones.h"
#include "support/test.h"

#define RECORDS ".config/sweepstone/records.conf"

static struct gomoku_records loaded(void)
{
    struct gomoku_records records = { 0 };

    assert_true(gomoku_records_load(&records, NULL));
    return records;
}

static struct gomoku_session finished(enum gomoku_mode mode, const char *moves)
{
    struct gomoku_session session = stones_session(mode, STONE_BLACK);

    assert_true(gomoku_session_fight(&session, NULL));
    stones_play(&session, moves, 0);
    return session;
}

static void count(struct gomoku_records *records, struct gomoku_session *session)
{
    assert_true(stones_store_result(records, session, NULL));
}

static void assert_tally(int wins, int losses, int draws)
{
    const struct gomoku_tally tally = loaded().progress.tallies[2];

    assert_int_equal(tally.wins, wins);
    assert_int_equal(tally.losses, losses);
    assert_int_equal(tally.draws, draws);
}

static int add(struct gomoku_records *records, const char *moves, int64_t ms)
{
    struct gomoku_session session = finished(MODE_COMPUTER, moves);
    int place = 0;

    session.watch.banked = ms;
    assert_true(stones_store_win(records, &session, &place, NULL));
    return place;
}

static void the_frozen_sample_is_read_and_written_alike(void **state)
{
    struct gomoku_session loss = finished(MODE_COMPUTER, SECOND_WINS);
    struct buffer sample = { 0 };

    assert_true(file_read("tests/samples/records-gomoku-v1.conf", KEYVAL_FILE_MAX, &sample, NULL));
    home_write(RECORDS, sample.data);

    struct gomoku_records records = loaded();
    assert_string_equal(records.top_tens[2].rows[0].name, "张'${HOME}");
    assert_int_equal(gomoku_records_handicap(&records), 3);
    assert_int_equal(gomoku_records_solved(&records), 3);
    count(&records, &loss);
    *strstr(sample.data, "3, 1}") = '4';
    assert_string_equal(home_read(RECORDS), sample.data);
    buffer_free(&sample);
    (void)state;
}

static void the_frozen_sample_of_strength_0_is_read(void **state)
{
    struct buffer sample = { 0 };

    assert_true(file_read("tests/samples/records-gomoku-v2.conf", KEYVAL_FILE_MAX, &sample, NULL));
    home_write(RECORDS, sample.data);

    const struct gomoku_records records = loaded();

    assert_string_equal(records.top_tens[0].rows[0].name, "Ann Lee");
    assert_int_equal(records.top_tens[0].rows[0].moves, 7);
    assert_int_equal(gomoku_records_solved(&records), 3);
    buffer_free(&sample);
    (void)state;
}

static void strength_0_has_keys_of_its_own_and_any_size_ranks(void **state)
{
    const struct gomoku_terms terms =
        gomoku_terms_plain(MODE_COMPUTER, 20, RULE_FREESTYLE, STONE_BLACK, 0);
    struct gomoku_records records = { 0 };
    struct gomoku_session session;
    int place = TOP_TEN_UNPLACED;

    gomoku_session_start(&session, &terms);
    stones_play(&session, FIRST_WINS, 0);
    count(&records, &session);
    assert_true(stones_store_win(&records, &session, &place, NULL));
    assert_int_equal(place, 0);
    assert_contains(home_read(RECORDS), "gomoku-v2-win = {0, 5, freestyle, 8000, ");
    assert_contains(home_read(RECORDS), "gomoku-v2-tally = {0, 1, 0, 0}\n");
    assert_int_equal(loaded().top_tens[0].count, 1);
    assert_int_equal(loaded().progress.tallies[0].wins, 1);
    (void)state;
}

static void fewer_moves_then_less_time_come_first(void **state)
{
    struct gomoku_records records = { 0 };

    for (int i = 0; i < TOP_TEN; i++)
        assert_int_equal(add(&records, "s1 s19 " FIRST_WINS, 5000), i);
    assert_int_equal(add(&records, "s1 s19 " FIRST_WINS, 5000), TOP_TEN_UNPLACED);
    assert_int_equal(add(&records, FIRST_WINS, 90000), 0);
    assert_int_equal(add(&records, "s1 s19 " FIRST_WINS, 4999), 1);
    assert_int_equal(add(&records, SECOND_WINS, 1), TOP_TEN_UNPLACED);
    assert_int_equal(loaded().top_tens[2].rows[0].moves, 5);
    (void)state;
}

static void each_result_of_a_game_counts_once(void **state)
{
    struct gomoku_records records = { 0 };
    struct gomoku_session session = finished(MODE_TWO_PLAYER, FIRST_WINS);

    count(&records, &session);
    assert_false(home_has(RECORDS));
    session = finished(MODE_COMPUTER, SECOND_WINS);
    for (int round = 0; round < 3; round++) {
        count(&records, &session);
        assert_true(gomoku_session_undo(&session, 0));
        count(&records, &session);
        stones_play(&session, "e1", 0);
    }
    assert_tally(1, 1, 0);
    assert_false(gomoku_records_win(&session, 0, "").ranked);
    gomoku_session_restart(&session);
    stones_agree_draw(&session, 0);
    count(&records, &session);
    assert_tally(1, 1, 1);
    (void)state;
}

static void help_decides_what_a_win_earns(void **state)
{
    static const struct {
        bool helped, hinted, from_file, crashed, counts, ranks;
    } cases[] = {
        { .counts = true, .ranks = true },
        { .helped = true, .counts = true },
        { .crashed = true, .counts = true },
        { .helped = true, .hinted = true },
        { .from_file = true },
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        for (enum gomoku_mode mode = MODE_COMPUTER; mode < GOMOKU_MODES; mode++) {
            struct gomoku_session session = finished(mode, FIRST_WINS);
            struct gomoku_gain gain;

            session.helped = cases[i].helped;
            session.hinted = cases[i].hinted;
            session.from_file = cases[i].from_file;
            session.crashed = cases[i].crashed;
            assert_int_equal(gomoku_records_count(&(struct gomoku_records){ 0 }, &session, &gain),
                             cases[i].counts);
            assert_int_equal(gomoku_records_win(&session, 0, "").ranked,
                             cases[i].ranks && mode == MODE_COMPUTER);
        }
    }
    (void)state;
}

static void a_review_is_a_hint_only_if_the_game_goes_on(void **state)
{
    struct gomoku_session session = finished(MODE_HANDICAP, SECOND_WINS);

    gomoku_session_review(&session);
    assert_false(session.hinted);
    assert_true(gomoku_session_undo(&session, 0));
    assert_true(session.hinted);
    gomoku_session_restart(&session);
    stones_play(&session, "a1 a2", 0);
    assert_true(gomoku_session_undo(&session, 0));
    assert_false(session.hinted);
    gomoku_session_review(&session);
    assert_true(session.hinted);
    (void)state;
}

static void restart_does_not_make_the_handicap_of_a_file_count(void **state)
{
    struct gomoku_session session = stones_session(MODE_HANDICAP, STONE_BLACK);
    struct gomoku_records records = { 0 };

    session.from_file = true;
    gomoku_session_restart(&session);
    stones_play(&session, FIRST_WINS, 0);
    count(&records, &session);
    assert_int_equal(records.progress.beaten, 0);
    (void)state;
}

static void abandon(struct gomoku_records *records, struct gomoku_session *session)
{
    gomoku_session_abandon(session, 0);
    count(records, session);
}

static void an_abandoned_game_is_lost_after_three_stones_each(void **state)
{
    struct gomoku_records records = { 0 };
    struct gomoku_session session = finished(MODE_COMPUTER, "a1 a2 b1 b2 c1");

    abandon(&records, &session);
    assert_tally(0, 0, 0);
    stones_play(&session, "c2", 0);
    gomoku_session_hint(&session);
    gomoku_session_rewind(&session, 0, 0);
    abandon(&records, &session);
    assert_tally(0, 1, 0);

    session = finished(MODE_COMPUTER, FIRST_WINS);
    count(&records, &session);
    assert_true(gomoku_session_undo(&session, 0));
    abandon(&records, &session);
    assert_tally(1, 1, 0);

    session = finished(MODE_COMPUTER, "a1 a2 b1 b2 c1 c2");
    session.from_file = true;
    abandon(&records, &session);
    assert_tally(1, 1, 0);
    (void)state;
}

static int handicap_after(struct gomoku_records *records, int handicap, const char *moves)
{
    struct gomoku_session session = finished(MODE_HANDICAP, moves);

    session.terms.handicap = handicap;
    session.helped = true;
    count(records, &session);
    *records = loaded();
    return gomoku_records_handicap(records);
}

static void the_handicap_rises_by_one_with_each_win(void **state)
{
    struct gomoku_records records = { 0 };

    assert_int_equal(handicap_after(&records, 4, FIRST_WINS), 1);
    for (int stones = 1; stones <= GOMOKU_HANDICAP_MAX; stones++) {
        assert_false(gomoku_records_challenge_complete(&records));
        gomoku_records_add(&records, &(struct gomoku_gain){ .progress.chosen = 5 });
        assert_int_equal(handicap_after(&records, stones, SECOND_WINS), stones);
        assert_int_equal(handicap_after(&records, stones, FIRST_WINS), min_int(stones + 1, 5));
    }
    gomoku_records_add(&records, &(struct gomoku_gain){ .progress.chosen = 2 });
    assert_int_equal(handicap_after(&records, 2, SECOND_WINS), 2);
    assert_int_equal(handicap_after(&records, 2, FIRST_WINS), 3);
    assert_true(gomoku_records_challenge_complete(&records));
    assert_tally(0, 0, 0);
    (void)state;
}

static void solved_endgames_earn_titles(void **state)
{
    struct gomoku_records records = { 0 };

    /* The file gets the longest list that there can be. */
    for (int number = 2; number <= GOMOKU_ENDGAME_MAX; number++)
        records.unsaved.solved[number] = true;
    for (int i = 0; i < 4; i++) {
        struct gomoku_session session = finished(MODE_SETUP, FIRST_WINS);

        session.terms.endgame = i % 2;
        count(&records, &session);
    }
    records = loaded();
    assert_int_equal(records.progress.setup_wins, 4);
    assert_int_equal(gomoku_records_solved(&records), GOMOKU_ENDGAME_MAX);
    assert_int_equal(gomoku_title(0).rank, 0);
    assert_int_equal(gomoku_title(1).next_at, 3);
    assert_int_equal(gomoku_title(GOMOKU_MASTER_AT).next_at, 0);
    (void)state;
}

static void games_that_run_at_once_merge(void **state)
{
    struct gomoku_records games[2] = { loaded(), loaded() };

    for (int i = 0; i < 4; i++) {
        struct gomoku_session session = finished(MODE_COMPUTER, FIRST_WINS);

        count(&games[i % 2], &session);
        add(&games[i % 2], FIRST_WINS, 1000);
    }
    assert_tally(4, 0, 0);
    assert_int_equal(loaded().top_tens[2].count, 4);
    (void)state;
}

static void what_cannot_be_written_is_kept_for_the_next_try(void **state)
{
    struct gomoku_records records = { 0 };
    struct gomoku_session win = finished(MODE_COMPUTER, FIRST_WINS);
    struct gomoku_session challenge = finished(MODE_HANDICAP, FIRST_WINS);
    struct error error;
    int place = -1;

    home_write(".config", "not a folder");
    assert_false(stones_store_result(&records, &win, &error));
    assert_contains(error.text, ".config");
    assert_false(stones_store_win(&records, &win, &place, &error));
    assert_false(stones_store_result(&records, &challenge, &error));
    assert_int_equal(place, 0);
    assert_int_equal(gomoku_records_handicap(&records), 2);

    assert_int_equal(unlink(home_path(".config")), 0);
    assert_true(gomoku_records_load(&records, NULL));
    assert_int_equal(add(&records, FIRST_WINS, 90000), 1);
    assert_int_equal(add(&records, FIRST_WINS, 91000), 2);
    assert_tally(1, 0, 0);
    assert_int_equal(loaded().progress.beaten, 1);
    (void)state;
}

static void a_damaged_line_costs_only_itself(void **state)
{
    struct gomoku_records records = { 0 };
    struct error error;

    home_write(RECORDS, "version = 1\ngomoku-tally = {7, 1, 1, 1}\ngomoku-ladder = {5, 0}\n"
                        "gomoku-solved = {1, 256}\ngomoku-win = {1, 5, chess, 1, 1, ''}\n"
                        "gomoku-setup-wins = 3\n");
    assert_false(gomoku_records_load(&records, &error));
    assert_contains(error.text, "records.conf:2: damaged");
    assert_int_equal(records.progress.setup_wins, 3);
    assert_int_equal(gomoku_records_handicap(&records), 1);
    assert_int_equal(gomoku_records_solved(&records), 0);
    assert_int_equal(records.top_tens[1].count, 0);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(the_frozen_sample_is_read_and_written_alike),
        home_test(the_frozen_sample_of_strength_0_is_read),
        home_test(strength_0_has_keys_of_its_own_and_any_size_ranks),
        home_test(fewer_moves_then_less_time_come_first),
        home_test(each_result_of_a_game_counts_once),
        home_test(help_decides_what_a_win_earns),
        home_test(a_review_is_a_hint_only_if_the_game_goes_on),
        home_test(restart_does_not_make_the_handicap_of_a_file_count),
        home_test(an_abandoned_game_is_lost_after_three_stones_each),
        home_test(the_handicap_rises_by_one_with_each_win),
        home_test(solved_endgames_earn_titles),
        home_test(games_that_run_at_once_merge),
        home_test(what_cannot_be_written_is_kept_for_the_next_try),
        home_test(a_damaged_line_costs_only_itself),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
