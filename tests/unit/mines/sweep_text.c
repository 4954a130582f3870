/* Our own format for a game of Minesweeper, and stepping through a game. */
#include "mines/format/sweep_text.h"
#include "store/file/file.h"
#include "support/fixture/recording.h"
#include "support/test.h"

#define WON "tests/samples/game-v1.sweep"
#define WAITING "tests/samples/waiting-v1.sweep"

/* Any state that a session can be in: laid or not, undone, paused, under any rules. */
static struct mines_replay random_game(struct mines_session *session, uint64_t seed)
{
    struct rng rng = rng_seeded(seed);
    const struct mines_rules rules = { .first_click = (enum mines_first_click)rng_below(&rng, 2),
                                       .flood = (enum mines_flood)rng_below(&rng, 2),
                                       .win = (enum mines_win)rng_below(&rng, 2),
                                       .mercy = seed % 2 };
    int64_t now = 5000;

    mines_session_new(session, (struct mines_size){ 7, 4, 4 }, rules, &seed);
    session->excluded = (enum mines_unranked)rng_below(&rng, UNRANKED_CUSTOM + 1);
    now = recording_play(session, &rng, rng_below(&rng, 4), now);
    while (rng_below(&rng, 3) == 0)
        mines_session_undo(session, now += 100);
    if (session->begun && rng_below(&rng, 5) == 0) {
        mines_session_load(session, &session->game.position, rules);
        session->no_guess = true;
        session->first_cell = rng_below(&rng, 28);
    }
    session->logic = (enum mines_logic)(seed % 4);
    session->day = seed % 3 == 0 ? 20000 : 0;
    if (seed % 5 == 0) {
        mines_session_pause(session, now);
        mines_session_resume(session, now);
    }
    now = recording_play(session, &rng, rng_below(&rng, 4) * 30, now);
    if (rng_below(&rng, 2))
        mines_session_pause(session, now + 7);
    return mines_replay_of(session, now + 20, "O'Neill \\ ${HOME} #\033", 1234);
}

static void all_of_a_session_comes_back(void **state)
{
    struct mines_session session = { 0 };
    struct mines_replay back = { 0 };
    struct error error;

    for (uint64_t seed = 0; seed < 300; seed++) {
        const struct mines_replay game = random_game(&session, seed);
        struct buffer text = { 0 };

        sweep_text_write(&game, &text);
        if (sweep_text_read(text.data, "game", &back, &error) != SWEEP_READ)
            fail_msg("%s\n%s", error.text, text.data);
        recording_assert_same(&game.session, &back.session);
        assert_int_equal(back.session.game.seed, session.game.seed);
        assert_int_equal(back.session.game.rules.first_click, session.game.rules.first_click);
        assert_int_equal(back.session.game.rules.flood, session.game.rules.flood);
        assert_int_equal(back.session.game.rules.win, session.game.rules.win);
        assert_int_equal(back.session.game.rules.marks, session.game.rules.marks);
        assert_int_equal(back.session.start.field.laid, session.start.field.laid);
        assert_int_equal(back.session.begun, session.begun);
        assert_int_equal(back.session.paused, session.paused);
        assert_int_equal(back.session.no_guess, session.no_guess);
        assert_int_equal(back.session.first_cell, session.first_cell);
        assert_int_equal(back.session.excluded, session.excluded);
        assert_int_equal(back.session.game.rules.mercy, session.game.rules.mercy);
        assert_int_equal(back.session.logic, session.logic);
        assert_int_equal(back.session.day, session.day);
        assert_int_equal(back.session.interrupted, session.interrupted);
        assert_false(back.session.watch.running);
        assert_string_equal(back.player, "O'Neill \\ ${HOME} #?");
        assert_int_equal(back.date, 1234);
        buffer_free(&text);
    }
    mines_session_free(&session);
    mines_replay_free(&back);
    (void)state;
}

static void a_copy_steps_through_the_game(void **state)
{
    struct mines_session session = { 0 }, stepped = { 0 }, rewound = { 0 };

    for (uint64_t seed = 0; seed < 60; seed++) {
        random_game(&session, seed);
        mines_session_rewind(&stepped, &session, 0);
        while (mines_session_advance(&stepped, &session)) {
            mines_session_rewind(&rewound, &session, stepped.step_count);
            recording_assert_same(&stepped, &rewound);
            assert_int_equal(mines_session_time(&stepped, 99999),
                             session.steps[stepped.step_count - 1].time);
        }
        assert_int_equal(stepped.step_count, session.step_count);
        assert_memory_equal(stepped.game.position.cover, session.game.position.cover, 28);
        assert_int_not_equal(stepped.excluded, UNRANKED_NONE);
    }
    mines_session_free(&session);
    mines_session_free(&stepped);
    mines_session_free(&rewound);
    (void)state;
}

static void check_sample(const char *path, const char *result, int64_t time)
{
    struct mines_replay replay = { 0 };
    struct buffer frozen = { 0 }, written = { 0 };
    struct error error;

    assert_true(file_read(path, REPLAY_FILE_MAX, &frozen, &error));
    assert_int_equal(sweep_text_read(frozen.data, path, &replay, &error), SWEEP_READ);
    assert_string_equal(mines_replay_result(&replay), result);
    assert_int_equal(mines_replay_time(&replay), time);
    sweep_text_write(&replay, &written);
    assert_string_equal(written.data, frozen.data);
    for (size_t length = frozen.length - 1; length-- > 0;) {
        frozen.data[length] = '\0';
        assert_int_equal(sweep_text_read(frozen.data, "cut", &replay, &error), SWEEP_FAILED);
    }
    assert_string_equal(mines_replay_result(&replay), result);
    buffer_free(&frozen);
    buffer_free(&written);
    mines_replay_free(&replay);
}

static void the_frozen_samples_read_but_no_part_of_them(void **state)
{
    check_sample(WON, "won", 3040);
    check_sample("tests/samples/notes-v2.sweep", "won", 3040);
    check_sample(WAITING, "unfinished", 0);
    (void)state;
}

static void damage_is_named_with_its_line(void **state)
{
    static const struct {
        const char *path, *old, *new, *message;
    } cases[] = {
        { WON, "mines = 1", "mines = 3", "game:2: version 3 needs a newer" },
        { WON, "mines = 3", "mines = 4", "game:23: the rows hold 3 mines, not 4" },
        { WON, "'..*..'", "'..*.Z'", "game:23: column 5" },
        { WON, "{mark, 3", "{mark, 5", "game:26: the row must be from 1 to 4" },
        { WON, "1500", "0100", "game:27: the time must be from 850" },
        { WON, "4, 4, 2710", "3, 5, 2710", "game:30: a move after the end" },
        { WON, "4, 5, 3040", "3, 5, 3040", "game:31: the moves leave the game lost" },
        { WON, "won, 3040", "won, 3041", "game:31: the time" },
        { WAITING, "{mark", "{open", "game:22: a cell is opened" },
    };
    struct mines_replay replay = { 0 };
    struct buffer text = { 0 };
    struct error error;

    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_true(file_read(cases[i].path, REPLAY_FILE_MAX, &text, &error));
        memcpy(strstr(text.data, cases[i].old), cases[i].new, strlen(cases[i].new));
        assert_int_equal(sweep_text_read(text.data, "game", &replay, &error),
                         i == 0 ? SWEEP_NEWER : SWEEP_FAILED);
        assert_contains(error.text, cases[i].message);
    }
    buffer_free(&text);
    (void)state;
}

static void a_game_from_a_table_keeps_its_players(void **state)
{
    struct mines_session session = { 0 };
    struct mines_replay back = { 0 };
    struct buffer text = { 0 };
    struct error error;

    mines_session_new(&session, (struct mines_size){ 7, 4, 4 }, (struct mines_rules){ 0 }, NULL);
    mines_session_set_players(&session, "O'Neill # ${HOME}, 李雷");

    const struct mines_replay game = mines_replay_of(&session, 0, "李雷", 0);
    sweep_text_write(&game, &text);
    assert_contains(text.data, "sweepstone-mines = 2");
    assert_int_equal(sweep_text_read(text.data, "game", &back, &error), SWEEP_READ);
    assert_string_equal(back.session.players, session.players);
    assert_int_equal(back.session.excluded, UNRANKED_TABLE);

    assert_true(file_read("tests/samples/table-v2.sweep", REPLAY_FILE_MAX, &text, &error));
    assert_int_equal(sweep_text_read(text.data, "game", &back, &error), SWEEP_READ);
    assert_string_equal(back.session.players, "Ann, Bob, 李雷, Marguerite");
    assert_string_equal(mines_replay_result(&back), "won");
    mines_replay_free(&back);
    mines_session_free(&session);
    buffer_free(&text);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_of_a_session_comes_back),
        cmocka_unit_test(a_copy_steps_through_the_game),
        cmocka_unit_test(the_frozen_samples_read_but_no_part_of_them),
        cmocka_unit_test(a_game_from_a_table_keeps_its_players),
        cmocka_unit_test(damage_is_named_with_its_line),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
