/* The queue of background writes. */
#include "ui/writer.h"

#include <sched.h>

#include "base/buffer.h"
#include "base/stopwatch.h"
#include "support/test.h"

static atomic_bool disk_ready;
static struct buffer written, reported;

static void run(void *letter)
{
    while (!atomic_load(&disk_ready))
        sched_yield();
    buffer_add(&written, letter, 1);
}

static void done(void *letter)
{
    buffer_add(&reported, letter, 1);
}

static void a_stalled_write_holds_up_nobody_and_keeps_the_order(void **state)
{
    char letters[] = "abc";
    struct writer writer = { 0 };

    for (char *letter = letters; *letter; letter++)
        writer_add(&writer, (struct writer_task){ letter, run, done });
    assert_false(writer_wait(&writer, now_ms() + 2));
    assert_string_equal(buffer_text(&reported), "");
    atomic_store(&disk_ready, true);
    writer_close(&writer);
    assert_string_equal(buffer_text(&written), "abc");
    assert_string_equal(buffer_text(&reported), "abc");
    buffer_free(&written);
    buffer_free(&reported);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stalled_write_holds_up_nobody_and_keeps_the_order),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
