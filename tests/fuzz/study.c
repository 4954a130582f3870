/* The unsaved study that waits for the next start, and files of problems. */
#include "gomoku/problem.h"
#include "store/save_slot.h"
#include "support/fuzz.h"
#include "ui/gomoku/study/shelf.h"

enum { WAITING, PROBLEMS, READERS };

void fuzz_sow(void)
{
    fuzz_seed_sample(WAITING, "waiting-study-v1.game");
    FUZZ_SEED(PROBLEMS, "(;RU[Renju]AB[hh][ih][jh]AW[aa][ca][ea]PL[B](;B[gh]C[RIGHT])(;B[ab]BM[1]))"
                        "(;SZ[9](;AB[aa:da]AW[ac:cc];W[ea]TE[1])(;AW[ee]PL[W]))");
}

/* What was read can be written, and then reads the same. */
static void check_writing(const struct shelf *shelf)
{
    struct buffer text = { 0 };
    struct shelf back = { 0 };
    struct error error;

    shelf_write(shelf, &text);
    if (!shelf_read(text.data, "written", &back, &error))
        fail_msg("%s", error.text);
    assert_int_equal(back.count, shelf->count);
    assert_int_equal(back.current, shelf->current);
    shelf_free(&back);
    buffer_free(&text);
}

static bool try_waiting(const char *path, struct error *error)
{
    struct waiting_note note;
    struct buffer text = { 0 };
    struct shelf shelf = { 0 };
    const bool read =
        waiting_load(path, SHELF_TEXT_VERSION, &note, &text, error) == WAITING_VALID &&
        shelf_read(buffer_text(&text), path, &shelf, error);

    for (int i = 0; i < shelf.count; i++)
        assert_in_range(shelf.games[i].node, TREE_ROOT, shelf.games[i].record.node_count - 1);
    if (read)
        check_writing(&shelf);
    shelf_free(&shelf);
    buffer_free(&text);
    return read;
}

static bool try_problems(const char *path, struct error *error)
{
    struct problem_series series = { 0 };

    if (!problem_series_load(&series, path, RULE_FREESTYLE, error))
        return false;
    assert_true(series.count > 0);
    for (int i = 0; i < series.count; i++)
        assert_int_equal(problem_start(&series.problems[i]).verdict, PROBLEM_UNTRIED);
    problem_series_free(&series);
    return true;
}

void fuzz_try(int choice, const char *bytes, size_t length)
{
    const char *path = fuzz_write("study", bytes, length);
    struct error error = { "" };

    if (!(choice % READERS == WAITING ? try_waiting(path, &error) : try_problems(path, &error)))
        fuzz_assert_reason(error.text);
}
