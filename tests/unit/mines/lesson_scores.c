/* The file of lesson scores, and what the mixed drill makes of them and of lost games. */
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/policy.h"
#include "base/text.h"
#include "mines/format/formats.h"
#include "mines/lessons/supply.h"
#include "mines/stats/archive.h"
#include "store/file/file.h"
#include "support/fixture/home.h"
#include "support/fixture/minefield.h"
#include "support/test.h"

#define SCORES_FILE ".local/share/sweepstone/lessons"

static const struct lesson_answer right_1_1 = { .lesson = 1, .right = true, .ms = 1200 };

static void the_frozen_sample_opens_and_is_written_back_the_same(void **state)
{
    struct buffer sample = { 0 };
    struct lesson_scores scores;

    (void)state;
    assert_true(file_read("tests/samples/lessons-v1", 4096, &sample, NULL));
    home_write(SCORES_FILE, sample.data);
    assert_int_equal(scores_store(NULL, 0, &scores, NULL), SCORES_OK);
    assert_string_equal(home_read(SCORES_FILE), sample.data);
    assert_int_equal(score_mean_ms(&scores.of[1]), 3400);
    assert_true(scores_passed(&scores, LESSON_TUTORIAL) && scores_passed(&scores, 1));
    assert_false(scores_passed(&scores, 3));

    assert_int_equal(scores_store(&right_1_1, 1, &scores, NULL), SCORES_OK);
    assert_contains(home_read(SCORES_FILE), "{1-1, 15, 13, 42000, '-+++++++++'}");
    buffer_free(&sample);
}

static void damage_costs_its_own_line_and_the_file_is_kept(void **state)
{
    static const char text[] = TEXT_BOM "Sweepstone-Lessons = 1\r\n\r\n"
                                        "lesson = {1-2, 1, 2, 0, '+'}\r\n"
                                        "Lesson = {HOLES, 3, 1, 900, '--+'}\r\n";
    struct lesson_scores scores;
    struct error error;

    (void)state;
    home_write(SCORES_FILE, text);
    assert_int_equal(scores_store(&right_1_1, 1, &scores, &error), SCORES_DAMAGED);
    assert_contains(error.text, "lessons:3: the count of right answers");
    assert_contains(home_read(SCORES_FILE), "{holes, 3, 1, 900, '--+'}");
    assert_string_equal(home_read(SCORES_FILE ".damaged"), text);
}

static void a_newer_file_is_left_alone(void **state)
{
    struct lesson_scores scores;
    struct error error;

    (void)state;
    home_write(SCORES_FILE, "sweepstone-lessons = 2\n");
    assert_int_equal(scores_store(&right_1_1, 1, &scores, &error), SCORES_FAILED);
    assert_contains(error.text, "newer");
    assert_string_equal(home_read(SCORES_FILE), "sweepstone-lessons = 2\n");
}

static void a_guest_and_another_process_lose_no_answer(void **state)
{
    enum { EACH = 10 };
    struct lesson_scores scores;
    const pid_t child = fork();
    int stored = 0, status = 0;

    (void)state;
    if (child == 0)
        policy_confine(getenv("HOME"), home_path("common"));
    for (int i = 0; i < EACH; i++)
        stored += scores_store(&right_1_1, 1, &scores, NULL) == SCORES_OK;
    if (child == 0)
        _exit(stored);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(scores_load(&scores, NULL), SCORES_OK);
    assert_int_equal(scores.of[1].tried, stored + WEXITSTATUS(status));
    assert_true(stored > 0 && WEXITSTATUS(status) > 0);
}

static void the_mixed_drill_favours_missed_and_slow_lessons(void **state)
{
    enum { MISSED = 4, SLOW = 7 };
    struct lesson_scores scores = { 0 };
    struct rng rng = rng_seeded(1);
    int picks[LESSON_COUNT] = { 0 };

    (void)state;
    for (int i = 0; i < LESSON_COUNT * SCORE_RECENT; i++) {
        const int lesson = i % LESSON_COUNT;

        scores_add(&scores, (struct lesson_answer){ lesson, lesson != MISSED,
                                                    lesson == SLOW ? 30000 : 2000, false });
    }
    for (int i = 0; i < 5000; i++)
        picks[scores_pick_lesson(&scores, &rng)]++;
    assert_int_equal(picks[LESSON_TUTORIAL] + picks[LESSON_MIXED], 0);
    assert_true(picks[MISSED] > 2 * picks[SLOW]);
    for (int i = 1; i < LESSON_MIXED; i++)
        assert_true(i == MISSED || i == SLOW || (picks[i] > 0 && picks[SLOW] > 2 * picks[i]));
}

static void store_a_loss(void)
{
    struct mines_game game = minefield_game("3x2x2\nMHM\n121\n", (struct mines_rules){ 0 });
    struct history_game lost = { .date = 1000, .size = game.size, .result = HISTORY_LOST };
    struct mines_session session = { 0 };
    struct buffer bytes = { 0 };

    mines_session_load(&session, &game.position, game.rules);
    mines_session_play(&session, (struct mines_move){ MOVE_OPEN, 0 }, 0);

    const struct mines_replay replay = mines_replay_of(&session, 0, "", lost.date);
    assert_true(formats_save(&replay, home_path("lost.sweep"), NULL));
    buffer_add_text(&bytes, home_read("lost.sweep"));
    assert_true(archive_store(SHELF_RECENT, &lost, &bytes, NULL));
    assert_true(history_store(&(struct history){ .games = &lost, .count = 1 }, NULL));
    buffer_free(&bytes);
    mines_session_free(&session);
    mines_game_free(&game);
}

static void the_mixed_drill_brings_back_a_lost_game(void **state)
{
    const struct lesson_scores scores = { 0 };
    struct rng rng = rng_seeded(1);
    int losses = 0;

    (void)state;
    store_a_loss();
    for (int i = 0; i < 16; i++) {
        struct drill drill;

        assert_true(supply_drill(LESSON_MIXED, &scores, &rng, NULL, &drill));
        losses += drill.lesson == LESSON_MIXED;
        assert_int_equal(drill.session.game.size.width,
                         drill.lesson == LESSON_MIXED ? 3 : SUPPLY_SIDE);
        drill_free(&drill);
    }
    assert_in_range(losses, 1, 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(the_frozen_sample_opens_and_is_written_back_the_same),
        home_test(damage_costs_its_own_line_and_the_file_is_kept),
        home_test(a_newer_file_is_left_alone),
        home_test(a_guest_and_another_process_lose_no_answer),
        home_test(the_mixed_drill_favours_missed_and_slow_lessons),
        home_test(the_mixed_drill_brings_back_a_lost_game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
