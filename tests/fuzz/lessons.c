/* The file of lesson scores. */
#include <unistd.h>

#include "mines/lessons/scores.h"
#include "support/fuzz.h"

#define SCORES_FILE ".local/share/sweepstone/lessons"

void fuzz_sow(void)
{
    fuzz_seed_sample(0, "lessons-v1");
}

/* Storing an answer adds it to all that could be read, and leaves a file without damage. */
void fuzz_try(int choice, const char *bytes, size_t length)
{
    const struct lesson_answer answer = { .lesson = choice % LESSON_COUNT, .right = true, .ms = 1 };
    struct lesson_scores expected, stored;
    struct error error;

    fuzz_write(SCORES_FILE, bytes, length);

    const enum scores_result result = scores_load(&expected, &error);
    if (result != SCORES_OK)
        fuzz_assert_reason(error.text);
    assert_int_equal(scores_store(&answer, 1, &stored, &error), result);
    if (result == SCORES_FAILED)
        return;
    scores_add(&expected, answer);
    assert_int_equal(scores_load(&stored, &error), SCORES_OK);
    for (int i = 0; i < LESSON_COUNT; i++) {
        assert_int_equal(stored.of[i].tried, expected.of[i].tried);
        assert_int_equal(stored.of[i].ms, expected.of[i].ms);
        assert_string_equal(stored.of[i].recent, expected.of[i].recent);
    }
    unlink(fuzz_path(SCORES_FILE ".damaged"));
}
