/* The archive keeps every game, and each only once. */
#include "gomoku/format/archive.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/shelf.h"
#include "support/fixture/home.h"
#include "support/fixture/stones.h"
#include "support/test.h"

#define FOLDER ".local/share/sweepstone/" GOMOKU_ARCHIVE_FOLDER

enum { DATE = 1700000000 };

static void store(struct gomoku_session session)
{
    static int64_t date = (int64_t)DATE * 1000000;

    gomoku_session_pause(&session, 100000);
    assert_true(gomoku_archive_store(&session, date++, NULL));
}

static struct gomoku_session played(const char *moves)
{
    struct gomoku_session session = stones_session(MODE_TWO_PLAYER, STONE_BLACK);

    stones_play(&session, moves, 0);
    return session;
}

/* Checks each game's number of moves, the newest first, with '!' after one that is over. */
static void assert_archive(const char *expected)
{
    struct gomoku_archive archive;
    struct buffer found = { 0 };

    assert_true(gomoku_archive_list(&archive, NULL));
    for (int i = 0; i < archive.files.count; i++) {
        char *path = gomoku_archive_path(&archive, i);
        struct gomoku_session session;

        assert_true(gomoku_archive_read(path, &session, NULL));
        assert_int_equal(gomoku_archive_date(&archive, i), DATE);
        buffer_printf(&found, "%s%d%s", i ? " " : "", session.step_count,
                      session.game.result == RESULT_NONE ? "" : "!");
        free(path);
    }
    assert_string_equal(buffer_text(&found), expected);
    buffer_free(&found);
    gomoku_archive_free(&archive);
}

static void a_game_that_goes_on_replaces_its_earlier_state(void **state)
{
    (void)state;
    store(stones_session(MODE_TWO_PLAYER, STONE_BLACK));
    assert_archive("");
    store(played("a1 a2 b1"));
    store(played("j10 k10"));
    store(played("a1 a2 b1"));
    assert_archive("2 3");
    store(played(FIRST_WINS));
    store(played(FIRST_WINS));
    assert_archive("9! 2");
}

static void undoing_loses_no_game(void **state)
{
    struct gomoku_session session = played(FIRST_WINS);

    (void)state;
    store(session);
    gomoku_session_rewind(&session, 4, 9000);
    store(session);
    assert_archive("9!");
    stones_play(&session, "k10", 10000);
    store(session);
    assert_archive("5 9!");
    stones_command(&session, STONE_WHITE, GOMOKU_RESIGN, 11000);
    store(session);
    assert_archive("5! 9!");
}

static void the_same_moves_at_other_times_are_another_game(void **state)
{
    struct gomoku_session slow = played("a1");

    (void)state;
    store(played("a1 a2"));
    stones_play(&slow, "a2", 1001);
    store(slow);
    assert_archive("2 2");
}

static void programs_that_run_at_once_keep_a_shared_game_once(void **state)
{
    enum { PROGRAMS = 4 };
    const struct gomoku_session session = played(FIRST_WINS);
    int status = 0;

    (void)state;
    for (int i = 0; i < PROGRAMS; i++) {
        if (fork() == 0)
            _exit(!gomoku_archive_store(&session, (int64_t)DATE * 1000000 + i, NULL));
    }
    for (int i = 0; i < PROGRAMS; i++) {
        assert_true(wait(&status) > 0);
        assert_int_equal(status, 0);
    }
    assert_archive("9!");
}

static void the_oldest_game_makes_room_and_other_files_stay(void **state)
{
    struct gomoku_archive archive;
    char name[128];

    (void)state;
    home_write(FOLDER "/mine.gomoku", "");
    for (int i = 0; i < GOMOKU_ARCHIVE_MAX; i++) {
        snprintf(name, sizeof name, FOLDER "/%s-000000-%016x.gomoku", shelf_stamp(i).text, i);
        home_write(name, "");
    }
    store(played(FIRST_WINS));
    assert_true(gomoku_archive_list(&archive, NULL));
    assert_int_equal(archive.files.count, GOMOKU_ARCHIVE_MAX);
    assert_int_equal(gomoku_archive_date(&archive, GOMOKU_ARCHIVE_MAX - 1), 1);
    assert_true(home_has(FOLDER "/mine.gomoku"));
    gomoku_archive_free(&archive);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(a_game_that_goes_on_replaces_its_earlier_state),
        home_test(undoing_loses_no_game),
        home_test(the_same_moves_at_other_times_are_another_game),
        home_test(programs_that_run_at_once_keep_a_shared_game_once),
        home_test(the_oldest_game_makes_room_and_other_files_stay),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
