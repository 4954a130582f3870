/* Saved games of Gomoku. */
#include <ctype.h>

#include "gomoku/credit.h"
#include "gomoku/format/files.h"
#include "store/file/file.h"
#include "support/fixture/home.h"
#include "support/fixture/stones.h"
#include "support/test.h"

static const char *sample(void)
{
    static struct buffer text;

    assert_true(file_read("tests/samples/game-v1.gomoku", GOMOKU_FILE_MAX, &text, NULL));
    return text.data;
}

static const char *sample_v2(void)
{
    static struct buffer text;

    assert_true(file_read("tests/samples/game-v2.gomoku", GOMOKU_FILE_MAX, &text, NULL));
    return text.data;
}

static const char *saved(const struct gomoku_session *session)
{
    assert_true(gomoku_format_save(session, 20000, home_path("saved"), NULL));
    return home_read("saved");
}

static struct gomoku_session opened(const char *text)
{
    struct gomoku_session session;
    struct error error;

    if (!gomoku_format_load(home_write("opened", text), RULE_FREESTYLE, &session, &error))
        fail_msg("%s", error.text);
    return session;
}

static void assert_refused(const char *text, const char *error_text)
{
    struct gomoku_session session = stones_session(MODE_TWO_PLAYER, STONE_BLACK);
    struct error error;

    stones_play(&session, "a1", 0);
    assert_false(gomoku_text_read(text, "game", &session, &error));
    assert_contains(error.text, error_text);
    assert_int_equal(session.terms.mode, MODE_TWO_PLAYER);
    assert_int_equal(session.step_count, 1);
}

static void the_frozen_sample_is_read_and_written_alike(void **state)
{
    struct gomoku_session session = opened(sample());

    assert_int_equal(session.terms.handicap, 2);
    assert_int_equal(session.game.win.count, 5);
    assert_int_equal(session.steps[2].time, 3100);
    assert_int_equal(session.counted, 1U << RESULT_BLACK_WINS);
    assert_string_equal(saved(&session), sample());
    while (gomoku_session_undo(&session, 0))
        continue;
    assert_int_equal(gomoku_board_count(&session.game.board, STONE_WHITE), 2);
    (void)state;
}

static void a_saved_game_keeps_its_rule(void **state)
{
    struct buffer text = { 0 };

    assert_true(file_read("tests/samples/game-v1-renju.gomoku", GOMOKU_FILE_MAX, &text, NULL));

    const struct gomoku_session session = opened(text.data);

    assert_int_equal(gomoku_check(&session.game, stones_point(&session.game.board, "h8")),
                     RULING_DOUBLE_THREE);
    assert_string_equal(saved(&session), text.data);
    text.length = (size_t)(strstr(text.data, "result") - text.data);
    buffer_add_text(&text, "move = {black, h8, 8000}\n");
    assert_refused(text.data, "game:21: h8 is forbidden to Black: double three");
    buffer_free(&text);
    (void)state;
}

static void assert_survives(const struct gomoku_session *session)
{
    const char *text = saved(session);
    const struct gomoku_session copy = opened(text);

    assert_memory_equal(&copy.terms, &session->terms, sizeof copy.terms);
    assert_memory_equal(&copy.game.board, &session->game.board, sizeof copy.game.board);
    assert_int_equal(copy.editing, session->editing);
    assert_int_equal(gomoku_session_ending(&copy), gomoku_session_ending(session));
    assert_false(gomoku_credit(&copy, OUTCOME_WIN).top_ten);
    assert_string_equal(saved(&copy), text);
}

static void every_mode_survives_at_every_stage(void **state)
{
    for (enum gomoku_mode mode = 0; mode < GOMOKU_MODES; mode++) {
        struct gomoku_session session = stones_session(mode, STONE_WHITE);

        if (mode == MODE_SETUP) {
            stones_put(&session, STONE_BLACK, "k1 k2 k3 k4 k5");
            gomoku_session_swap_turn(&session);
            assert_survives(&session);
            stones_put(&session, STONE_WHITE, "k3");
            assert_true(gomoku_session_fight(&session, NULL));
            session.terms.endgame = 60;
        }
        assert_survives(&session);
        stones_play(&session, FIRST_WINS, 0);
        assert_survives(&session);
        assert_true(gomoku_session_undo(&session, 9000));
        assert_survives(&session);
        for (enum stone loser = STONE_BLACK; loser <= STONE_WHITE; loser++) {
            assert_int_equal(stones_command(&session, loser, GOMOKU_RESIGN, 9500), RULING_LEGAL);
            assert_survives(&session);
            assert_true(gomoku_session_undo(&session, 9500));
        }
        stones_agree_draw(&session, 9700);
        assert_survives(&session);
    }
    (void)state;
}

static void line_ends_case_and_blank_lines_do_not_matter(void **state)
{
    struct buffer text = { 0 };

    buffer_add_text(&text, "\xEF\xBB\xBF\r\n");
    for (const char *at = sample(); *at; at++) {
        buffer_add_text(&text, *at == '\n' ? " \r\n\r" : "");
        buffer_add_char(&text, (char)toupper((unsigned char)*at));
    }

    const struct gomoku_session session = opened(text.data);
    assert_string_equal(saved(&session), sample());
    buffer_free(&text);
    (void)state;
}

/* `change` is the text to find, what replaces it, and the error that follows. */
static void assert_change_refused(const char *whole, const char *const change[3])
{
    const char *at = strstr(whole, change[0]);
    struct buffer text = { 0 };

    buffer_printf(&text, "%.*s%s%s", (int)(at - whole), whole, change[1], at + strlen(change[0]));
    assert_refused(text.data, change[2]);
    buffer_free(&text);
}

static void damage_is_refused_with_its_line(void **state)
{
    static const char *const cases[][3] = {
        { "gomoku = 1", "gomoku = 3", "game:2: version 3 needs a newer" },
        { "sweepstone-gomoku", "chess", "game:2: not a saved game" },
        { "strength = 2", "strength = 0", "game:6: strength must be from 1 to 6" },
        { "size = 19", "size = 23", "game:5: size must be a number from 5 to 22" },
        { "size = 19", "size = 9", "game:13: 'i10' is not a point of a 9x9 board" },
        { "size = 19", "rule = freestyle", "game:5: rule is given twice" },
        { "size = 19", "", "game:13: expected 'size'" },
        { "side = black", "side = white", "game:7: this value of side does not go" },
        { "handicap = 2", "handicap = 1", "game:14: this stone is not part" },
        { "handicap = 2", "handicap = 3", "game:15: a stone of the handicap" },
        { "white, k10", "white, i10", "game:14: i10 already holds a stone" },
        { "black, j11", "black, k10", "game:17: k10 already holds a stone" },
        { "black, j11", "white, j11", "game:17: it is not white's turn" },
        { "black, j11", "red, j11", "game:17: a stone is black or white" },
        { "black, j11", "j11", "game:17: expected move = {" },
        { "3100", "200", "game:17: the time must be 250 ms or later" },
        { "move = {black, j11", "mauve = {black, j11", "game:17: expected 'move'" },
        { "result", "move = {white, a1, 12500}\nresult", "game:24: a1 cannot be played" },
        { "black-wins", "draw", "game:24: the game comes to 'black-wins, five'" },
        { "five, 12500}", "five, 12500}\nsize = 19", "game:25: nothing may follow" },
    };

    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_change_refused(sample(), cases[i]);
    (void)state;
}

static void version_2_is_read_and_written_alike(void **state)
{
    struct gomoku_session session = opened(sample_v2());

    assert_string_equal(gomoku_terms_name(&session.terms, STONE_WHITE), "小明");
    assert_int_equal(session.terms.clock.main, 30000);
    assert_int_equal(session.terms.clock.increment, 1000);
    assert_int_equal(session.choices.made[1].choice, CHOICE_WHITE);
    assert_int_equal(gomoku_session_ending(&session), ENDING_TIME);
    assert_string_equal(saved(&session), sample_v2());
    gomoku_session_rewind(&session, session.step_count, 0);
    while (gomoku_session_undo(&session, 0))
        assert_survives(&session);
    assert_string_equal(gomoku_terms_name(&session.terms, STONE_BLACK), "小明");
    while (gomoku_session_redo(&session, 0))
        assert_survives(&session);
    assert_string_equal(gomoku_terms_name(&session.terms, STONE_BLACK), "Ann");
    (void)state;
}

static void playing_on_from_any_move_of_an_opening_saves_a_valid_game(void **state)
{
    for (int count = 0; count < 6; count++) {
        struct gomoku_session session = opened(sample_v2());

        gomoku_session_rewind(&session, count, 0);
        while (session.step_count < 7) {
            const struct gomoku_command command =
                gomoku_stage_is_choice(gomoku_session_stage(&session))
                    ? gomoku_choice_command(CHOICE_BLACK)
                    : (struct gomoku_command){ GOMOKU_PLACE, { session.step_count, 0 } };

            assert_int_equal(
                gomoku_session_apply(&session, gomoku_session_actor(&session), command, 0),
                RULING_LEGAL);
        }
        assert_survives(&session);
    }

    struct gomoku_session pro = stones_session(MODE_TWO_PLAYER, STONE_BLACK);

    pro.terms.opening = OPENING_PRO;
    stones_play(&pro, "j10 j11 j13", 0);
    assert_int_equal(opened(saved(&pro)).terms.opening, OPENING_PRO);
    assert_change_refused(saved(&pro), (const char *[]){ "j13", "j12", "does not allow j12" });
    (void)state;
}

static void a_forfeit_needs_version_2(void **state)
{
    struct gomoku_session session = stones_session(MODE_COMPUTER, STONE_BLACK);

    stones_command(&session, STONE_WHITE, GOMOKU_FORFEIT, 0);
    assert_contains(saved(&session), "sweepstone-gomoku = 2");
    assert_contains(saved(&session), "{black-wins, forfeit");
    assert_survives(&session);
    gomoku_session_restart(&session);
    stones_command(&session, STONE_WHITE, GOMOKU_LOSE_ON_TIME, 0);
    assert_contains(saved(&session), "sweepstone-gomoku = 2");
    (void)state;
}

static void strength_0_and_an_outside_engine_need_version_2(void **state)
{
    struct gomoku_session session = stones_session(MODE_COMPUTER, STONE_WHITE);

    gomoku_terms_set_engine(&session.terms, PLAYER_OUTSIDE);
    assert_contains(saved(&session), "sweepstone-gomoku = 2");
    assert_int_equal(opened(saved(&session)).terms.players[0].kind, PLAYER_OUTSIDE);
    session.terms = gomoku_terms_plain(MODE_COMPUTER, 19, RULE_FREESTYLE, STONE_BLACK, 0);
    assert_contains(saved(&session), "sweepstone-gomoku = 2");
    assert_int_equal(opened(saved(&session)).terms.players[1].strength, 0);
    (void)state;
}

static void damage_to_version_2_is_refused(void **state)
{
    static const char *const cases[][3] = {
        { "white = ", "black = ", "game:14: black is given twice" },
        { "Ann", "\033[2J", "game:13: black must be up to 32 printable" },
        { "Ann", "123456789012345678901234567890123", "game:13: black must be up to 32" },
        { "{30000, 1000}", "30000", "game:15: expected clock = {" },
        { "{30000", "{0", "game:15: the main time in ms must be from 1" },
        { "1000}", "-1}", "game:15: the increment in ms must be from 0" },
        { "clock = {30000, 1000}", "", "game:18: a game without a clock has no time left" },
        { "{0, 24000", "{-1, 24000", "game:16: the time left in ms must be from 0" },
        { "opening = swap2", "opponent = outside", "game:17: an outside engine does not play" },
        { "opening = swap2", "opponent = 'rm -r x'", "game:17: opponent must be outside" },
        { "swap2", "swap3", "game:17: opening must be free, pro or swap2" },
        { "two-player", "setup", "game:17: this value of opening does not go" },
        { "swap2", "free", "game:21: there is no choice to make" },
        { "swap2", "pro", "game:20: the opening pro does not allow" },
        { "choice = {two-more, 9000}", "", "game:22: Swap2 needs a choice" },
        { "two-more", "black", "game:24: there is no choice to make" },
        { "{white, 15000", "{two-more, 15000", "game:24: this choice must be black or white" },
        { "more, 9000", "more, 90", "game:21: the time must be" },
        { "white-wins", "draw", "game:26: the game comes to" },
    };

    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_change_refused(sample_v2(), cases[i]);
    (void)state;
}

static void names_stay_text_in_either_format(void **state)
{
    static const char *const names[][3] = {
        /* as given, as kept, and as read back from a .psq file */
        { "${HOME} \"a\" \\ # }", "${HOME} \"a\" \\ # }", "${HOME} \"a\" \\ # }" },
        { "a\nsize = 9\033[2J", "a?size = 9?[2J", "a?size = 9?[2J" },
        { "8,8", "8,8", "8,8" },
        { "-1", "-1", "-1" },
    };

    for (int i = 0; i < COUNT_OF(names); i++) {
        struct gomoku_session session = stones_session(MODE_TWO_PLAYER, STONE_BLACK), copy;

        gomoku_terms_set_name(&session.terms, STONE_BLACK, names[i][0]);
        stones_play(&session, "a1", 0);
        copy = opened(saved(&session));
        assert_string_equal(gomoku_terms_name(&copy.terms, STONE_BLACK), names[i][1]);
        assert_true(gomoku_format_save(&session, 0, home_path("game.psq"), NULL));
        copy = opened(home_read("game.psq"));
        assert_string_equal(gomoku_terms_name(&copy.terms, STONE_BLACK), names[i][2]);
        assert_string_equal(gomoku_terms_name(&copy.terms, STONE_WHITE), "");
        assert_int_equal(copy.step_count, 1);
    }
    (void)state;
}

static void a_game_with_a_name_earns_nothing(void **state)
{
    for (enum gomoku_mode mode = 0; mode < GOMOKU_MODES; mode++) {
        struct gomoku_session session = stones_session(mode, STONE_BLACK);

        gomoku_terms_set_name(&session.terms, STONE_WHITE, "Bo");
        for (enum gomoku_outcome outcome = OUTCOME_WIN; outcome <= OUTCOME_LOSS; outcome++) {
            const struct gomoku_credit credit = gomoku_credit(&session, outcome);

            assert_false(credit.tally || credit.top_ten || credit.handicap || credit.title);
        }
    }
    (void)state;
}

static void a_file_cut_anywhere_is_refused(void **state)
{
    struct buffer text = { 0 };

    for (const char *at = sample(); at[1]; at++) {
        assert_refused(buffer_text(&text), "game:");
        buffer_add_char(&text, *at);
    }
    assert_int_equal(opened(text.data).step_count, 9);
    buffer_free(&text);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(the_frozen_sample_is_read_and_written_alike),
        home_test(a_saved_game_keeps_its_rule),
        home_test(every_mode_survives_at_every_stage),
        home_test(line_ends_case_and_blank_lines_do_not_matter),
        home_test(damage_is_refused_with_its_line),
        home_test(version_2_is_read_and_written_alike),
        home_test(playing_on_from_any_move_of_an_opening_saves_a_valid_game),
        home_test(a_forfeit_needs_version_2),
        home_test(strength_0_and_an_outside_engine_need_version_2),
        home_test(damage_to_version_2_is_refused),
        home_test(names_stay_text_in_either_format),
        home_test(a_game_with_a_name_earns_nothing),
        home_test(a_file_cut_anywhere_is_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
