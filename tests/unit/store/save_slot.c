/* The slots in which games wait. */
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/job.h"
#include "store/save_slot.h"
#include "support/fixture/home.h"
#include "support/fixture/waiting.h"
#include "support/test.h"

enum { NAME_SIZE = 64 };

static const struct save_slot_kind kind = { "toy", 1 };

static struct buffer toy_game(int version, int score)
{
    struct buffer text = { 0 };

    waiting_write(&(struct waiting_note){ .closed = true, .column = 1, .row = 1 }, &text);
    buffer_printf(&text, "sweepstone-toy = %d\nscore = %d\n", version, score);
    return text;
}

/* The score is also the time of saving. */
static void plant(int number, int version, int score)
{
    char name[NAME_SIZE];
    const struct timespec times[] = { { .tv_sec = score }, { .tv_sec = score } };
    struct buffer text = toy_game(version, score);

    snprintf(name, sizeof name, WAITING_FOLDER "toy-%d.game", number);
    assert_int_equal(utimensat(AT_FDCWD, home_write(name, text.data), times, 0), 0);
    buffer_free(&text);
}

static bool read_toy(void *context, const struct waiting_note *note, const char *text,
                     const char *name, struct error *error)
{
    (void)note;
    return strstr(text, context) || error_at(error, name, 0, "not the game wanted");
}

static void the_latest_that_can_be_read_is_resumed(void **state)
{
    struct save_slot slot;
    struct error message = { "" };
    char wanted[] = "score = 20";

    (void)state;
    plant(1, 1, 10);
    plant(2, 1, 20);
    plant(3, 2, 40);
    plant(4, 1, 30);
    home_write(WAITING_FOLDER "toy-5.game", "sweepstone-waiting = 2\n");
    home_write(WAITING_FOLDER "toy-6.game", "");
    home_write(WAITING_FOLDER "toy-6.damaged-1", "earlier");
    home_write(WAITING_FOLDER "toy-7.game.lock", "");
    home_write(WAITING_FOLDER "toy-7.draft", "half");
    save_slot_open(&slot, &kind);
    assert_true(save_slot_resume(&slot, read_toy, wanted, &message));
    assert_int_equal(slot.number, 2);
    assert_contains(message.text, "toy-4.damaged-1");
    save_slot_close(&slot);
    waiting_expect_files(
        "toy-1.game toy-2.game toy-2.resumed toy-3.game toy-4.damaged-1 toy-5.game "
        "toy-6.damaged-1 toy-6.damaged-2 ");
}

static void the_oldest_is_deleted_unless_it_is_of_a_newer_version(void **state)
{
    struct save_slot slot;
    struct error message = { "" };
    struct buffer text = toy_game(1, 0);
    char oldest[] = "score = 71";

    (void)state;
    for (int number = 1; number <= SAVE_SLOTS_MAX; number++)
        plant(number, number == SAVE_SLOTS_MAX ? 2 : 1, 100 - number);
    save_slot_open(&slot, &kind);
    assert_false(save_slot_store(&slot, &text, NULL, &message));
    assert_true(save_slot_evict(&slot, read_toy, oldest, &message));
    assert_int_equal(slot.number, SAVE_SLOTS_MAX - 1);
    assert_contains(message.text, "The oldest saved game was deleted");
    assert_true(save_slot_store(&slot, &text, NULL, &message));
    assert_false(save_slot_evict(&slot, read_toy, oldest, &message));
    save_slot_close(&slot);
    buffer_free(&text);
}

static bool read_closed(void *closed, const struct waiting_note *note, const char *text,
                        const char *name, struct error *error)
{
    (void)text, (void)name, (void)error;
    *(bool *)closed = note->closed;
    return true;
}

/* Resumes the game, stores `text` unless it is NULL, and returns whether the game was closed. */
static bool resume_closed(const struct buffer *text)
{
    struct save_slot slot;
    struct error message;
    bool closed = false;

    save_slot_open(&slot, &kind);
    assert_true(save_slot_resume(&slot, read_closed, &closed, &message));
    assert_true(!text || save_slot_store(&slot, text, NULL, &message));
    save_slot_close(&slot);
    return closed;
}

static void a_game_that_was_resumed_but_not_saved_is_no_longer_closed(void **state)
{
    struct buffer text = toy_game(1, 1);

    (void)state;
    plant(1, 1, 1);
    assert_true(resume_closed(&text));
    assert_true(resume_closed(NULL));
    assert_false(resume_closed(&text));
    waiting_expect_files("toy-1.game ");
    buffer_free(&text);
}

static void save_until_cancelled(void *slot, const atomic_bool *cancel)
{
    struct buffer text = toy_game(1, 0);
    struct error message;

    while (save_slot_store(slot, &text, cancel, &message))
        continue;
    buffer_free(&text);
}

static void keep(void *slot)
{
    (void)slot;
}

static void a_save_in_flight_does_not_refill_an_emptied_slot(void **state)
{
    (void)state;
    for (int round = 0; round < 20; round++) {
        struct save_slot slot;
        struct job job = { 0 };

        save_slot_open(&slot, &kind);
        job_start(&job, (struct task){ &slot, save_until_cancelled, keep });
        while (!slot.number)
            continue;
        for (int i = 0; i < round * round; i++)
            home_has(WAITING_FOLDER);
        job_cancel(&job);
        assert_true(save_slot_empty(&slot, NULL));
        assert_false(home_has(WAITING_FOLDER "toy-1.game"));
        job_close(&job);
        save_slot_close(&slot);
        waiting_expect_files("");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(the_latest_that_can_be_read_is_resumed),
        home_test(the_oldest_is_deleted_unless_it_is_of_a_newer_version),
        home_test(a_game_that_was_resumed_but_not_saved_is_no_longer_closed),
        home_test(a_save_in_flight_does_not_refill_an_emptied_slot),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
