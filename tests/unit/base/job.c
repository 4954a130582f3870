#include "base/job.h"

#include <sched.h>

#include "base/loop.h"
#include "base/stopwatch.h"
#include "support/test.h"

struct errand {
    bool endless;
    atomic_bool running, released;
    int answer;
};

static void run(void *data, const atomic_bool *cancel)
{
    struct errand *errand = data;

    atomic_store(&errand->running, true);
    while (errand->endless && !atomic_load(cancel))
        sched_yield();
    errand->answer = 42;
}

static void release(void *data)
{
    atomic_store(&((struct errand *)data)->released, true);
}

static void wait_for(const atomic_bool *flag)
{
    while (!atomic_load(flag))
        sched_yield();
}

static void *take_when_woken(struct job *job)
{
    const int64_t deadline = now_ms() + 20000;

    loop_wait(deadline);
    assert_true(now_ms() < deadline);
    return job_take(job);
}

static void a_new_task_cancels_the_old_whose_result_is_never_seen(void **state)
{
    struct errand old = { .endless = true };
    struct errand new = { 0 };
    struct job job = { 0 };

    (void)state;
    job_start(&job, (struct task){ &old, run, release });
    wait_for(&old.running);
    assert_null(job_take(&job));
    assert_true(job.busy);
    job_start(&job, (struct task){ &new, run, release });
    assert_ptr_equal(take_when_woken(&job), &new);
    assert_int_equal(new.answer, 42);
    assert_true(old.released);
    assert_false(new.released || job.busy);
    job_close(&job);
}

static void cancelling_and_closing_release_the_task(void **state)
{
    struct errand first = { .endless = true };
    struct errand second = { .endless = true };
    struct job job = { 0 };

    (void)state;
    job_start(&job, (struct task){ &first, run, release });
    wait_for(&first.running);
    job_cancel(&job);
    wait_for(&first.released);
    assert_null(job_take(&job));
    job_start(&job, (struct task){ &second, run, release });
    job_close(&job);
    assert_true(second.released);
}

static void waiting_ends_at_the_deadline_or_with_the_result(void **state)
{
    struct errand endless = { .endless = true };
    struct errand quick = { 0 };
    struct job job = { 0 };

    (void)state;
    assert_false(job_wait(&job, NEVER));
    job_start(&job, (struct task){ &endless, run, release });
    assert_false(job_wait(&job, now_ms() + 2));
    assert_true(job_busy(&job));
    job_start(&job, (struct task){ &quick, run, release });
    assert_true(job_wait(&job, NEVER));
    assert_ptr_equal(job_take(&job), &quick);
    assert_false(job_busy(&job));
    job_close(&job);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_task_cancels_the_old_whose_result_is_never_seen),
        cmocka_unit_test(cancelling_and_closing_release_the_task),
        cmocka_unit_test(waiting_ends_at_the_deadline_or_with_the_result),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
