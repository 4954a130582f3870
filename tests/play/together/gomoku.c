/* Gomoku at a table, played by two programs on their own terminals. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "gomoku/format/gomoku_text.h"
#include "store/file/file.h"
#include "store/file/folder.h"
#include "support/fixture/home.h"
#include "support/pty/seat.h"
#include "support/test.h"
#include "table/link.h"
#include "tui/input/key.h"

#define SAVED_FOLDER "/sweepstone/gomoku"

enum { ARGS_MAX = 24 };

/* Ann hosts, and so has Black in the first game. */
struct pair {
    struct pty *ann, *bo;
    char code[TABLE_CODE_SIZE];
};

/* The referee of the test's table, which outlives the players; 0 if there is none. */
static pid_t referee;

static void kill_referee(void)
{
    if (referee > 0)
        kill(referee, SIGKILL);
    referee = 0;
}

static int teardown(void **state)
{
    kill_referee();
    return pty_teardown(state);
}

#define table_test(test) cmocka_unit_test_teardown(test, teardown)

/* Runs a command as one person, who has a name and folders of their own. */
static struct pty *start(const char *name, const char *const *command)
{
    struct message setting, state, data, tables;
    const char *args[ARGS_MAX] = { NULL };
    int count = 0;

    message_set(&setting, "name=%s", name);
    message_set(&state, "XDG_STATE_HOME=%s-state", home_path(name));
    message_set(&data, "XDG_DATA_HOME=%s", home_path(name));
    message_set(&tables, "SWEEPSTONE_TABLES=%s", home_path("tables"));
    while (*command)
        args[count++] = *command++;
    for (const char *const *more = LIST(PLAIN_ARGS, "--set", setting.text, "--set", "sound=bell");
         *more; more++)
        args[count++] = *more;
    return pty_start(
        (struct pty_options){ .args = args, .env = LIST(state.text, data.text, tables.text) });
}

static struct pair sit_down_to(const char *rule, const char *opening, const char *clock)
{
    struct pair pair = { .ann =
                             start("Ann", LIST("host", "gomoku", "--size", "19", "--open", "--rule",
                                               rule, "--opening", opening, "--clock", clock)) };

    pty_wait_text(pair.ann, "Waiting for a second player");

    struct folder tables = folder_read(home_path("tables"));
    struct message pid_file;

    assert_int_equal(tables.count, 1);
    assert_int_equal(sscanf(tables.names[0], "sweepstone-%4s", pair.code), 1);
    message_set(&pid_file, "tables/%spid", tables.names[0]);
    referee = (pid_t)strtol(home_read(pid_file.text), NULL, 10);
    folder_free(&tables);
    pair.bo = start("Bo", LIST("join", pair.code));
    return pair;
}

static struct pair sit_down(const char *rule)
{
    const struct pair pair = sit_down_to(rule, "free", "none");

    pty_wait_text(pair.ann, "Your turn");
    pty_wait_text(pair.bo, "Black to move");
    return pair;
}

/* Bo's program is killed, and he comes back to his seat. */
static void cut_and_return(struct pair *pair)
{
    pty_signal(pair->bo, SIGKILL);
    pty_wait_exit(pair->bo);
    pty_close(pair->bo);
    pair->bo = start("Bo", LIST("join"));
}

static bool shows_stone(struct pty *pty, const void *place)
{
    const struct pty_point *at = place;
    const uint32_t code = pty_cell(pty, at->x, at->y).code;

    return code == 'X' || code == 'O';
}

/* The two players click on the points in turn. */
static void play(struct pty *first, struct pty *second, const char *points)
{
    struct pty *const players[] = { first, second };
    char name[4];

    for (int i = 0, length = 0; sscanf(points, "%3s%n", name, &length) == 1;
         i++, points += length) {
        seat_click(players[i % 2], EVENT_BUTTON_LEFT, name);
        for (int j = 0; j < 2; j++) {
            const struct pty_point at = seat_place(players[j], name);

            pty_wait_until(players[j], shows_stone, &at, name);
        }
    }
}

/* The text of a person's only saved game. */
static const char *only_saved_game(const char *name)
{
    struct message path;

    message_set(&path, "%s" SAVED_FOLDER, name);

    struct folder folder = folder_read(home_path(path.text));

    assert_int_equal(folder.count, 1);
    message_set(&path, "%s/%s", path.text, folder.names[0]);
    folder_free(&folder);
    return home_read(path.text);
}

static void a_game_is_won_saved_reviewed_and_played_again(void **state)
{
    const struct pair pair = sit_down("freestyle");

    seat_click(pair.bo, EVENT_BUTTON_LEFT, "a1");
    pty_wait_text(pair.bo, "It is Ann's turn.");
    assert_int_equal(pty_bells(pair.bo), 0);
    play(pair.ann, pair.bo, "j10");
    assert_int_equal(pty_bells(pair.bo), 1);
    play(pair.bo, pair.ann, "a1 k10 a2 l10 a3 m10 a4 n10");
    pty_wait_text(pair.ann, "Black wins");
    pty_wait_text(pair.bo, "Black wins");
    pty_wait_text(pair.bo, "Saved as");
    assert_contains(only_saved_game("Bo"), "black = 'Ann'\nwhite = 'Bo'\n");
    assert_contains(only_saved_game("Bo"), "{black-wins, five");

    pty_send(pair.bo, "R");
    pty_wait_text(pair.bo, "of 9");
    player_wait_row(pair.bo, "Ann", "%");
    player_escape(pair.bo, "of 9");

    pty_send(pair.bo, "NN");
    pty_wait_text(pair.ann, "Bo offers a rematch.");
    pty_click_text(pair.ann, "N accept");
    pty_wait_text(pair.bo, "Your turn");
    play(pair.bo, pair.ann, "b2");
    seat_expect(pair.ann, "b2", "");
    player_wait_row(pair.ann, "Ann", "1");
    (void)state;
}

static void an_undo_needs_consent(void **state)
{
    const struct pair pair = sit_down("freestyle");

    play(pair.ann, pair.bo, "j10 a1 k10 a2");
    pty_send(pair.ann, "u");
    pty_wait_text(pair.bo, "Esc decline");
    player_escape(pair.bo, "Ann asks to undo");
    pty_wait_text(pair.ann, "Bo declines the undo.");
    seat_expect(pair.ann, "j10 k10", "a1 a2");

    pty_send(pair.ann, "u");
    pty_wait_text(pair.bo, "u accept");
    pty_send(pair.bo, "u");
    pty_wait_text(pair.ann, "Bo lets you take your move back.");
    seat_expect(pair.ann, "j10", "a1");
    (void)state;
}

static void an_offer_leaves_the_keys_to_the_chat(void **state)
{
    const struct pair pair = sit_down("freestyle");

    pty_send(pair.bo, "/are yo");
    pty_wait_text(pair.bo, "are yo");
    pty_send(pair.ann, " uu");
    pty_wait_text(pair.bo, "Ann asks to undo");
    pty_send(pair.bo, "u sure\r");
    pty_wait_text(pair.ann, "Bo: are you sure");
    pty_wait_text(pair.ann, "You have asked Bo");
    seat_expect(pair.ann, "j10", "");
    (void)state;
}

static void a_draw_is_agreed_and_a_resignation_is_not(void **state)
{
    const struct pair pair = sit_down("freestyle");

    player_choose(pair.ann, "Game", "Offer draw");
    pty_click_text(pair.bo, "Decline");
    pty_wait_text(pair.ann, "Bo declines the draw.");
    player_choose(pair.ann, "Game", "Offer draw");
    pty_click_text(pair.bo, "Accept");
    pty_wait_text(pair.ann, "Draw");
    pty_wait_text(pair.bo, "Draw");
    pty_send(pair.ann, "N");
    pty_wait_text(pair.bo, "N accept");
    pty_send(pair.bo, "N");
    pty_wait_text(pair.bo, "Your turn");
    seat_resign(pair.bo);
    pty_wait_text(pair.ann, "White wins. Black resigned.");
    (void)state;
}

static void the_draw_key_offers_and_accepts_and_the_next_round_starts_afresh(void **state)
{
    const struct pair pair = sit_down("freestyle");

    play(pair.ann, pair.bo, "j10 a1");
    pty_send(pair.ann, "D");
    pty_wait_text(pair.bo, "D accept");
    pty_send(pair.bo, "D");
    pty_wait_text(pair.ann, "Both sides agreed.");
    pty_send(pair.ann, "N");
    pty_wait_text(pair.bo, "N accept");
    pty_send(pair.bo, "N");
    pty_wait_text(pair.bo, "Your turn");
    play(pair.bo, pair.ann, "a1 j10");
    seat_expect(pair.ann, "a1", "j10");
    seat_expect(pair.bo, "a1", "j10");
    (void)state;
}

static void swap2_is_played_at_a_table_and_the_other_player_opens_next(void **state)
{
    const struct pair pair = sit_down_to("exact", "swap2", "90+1");

    pty_wait_text(pair.ann, "Swap2: place black");
    pty_wait_text(pair.bo, "Ann is placing stones");
    play(pair.ann, pair.ann, "j10 a1 k10");
    pty_click_text(pair.bo, "Take Black");
    pty_wait_text(pair.ann, "Bo plays Black, and Ann White.");
    play(pair.ann, pair.bo, "a2 l10");
    seat_expect(pair.bo, "j10 k10 l10", "a1 a2");
    seat_resign(pair.ann);
    pty_wait_text(pair.bo, "Saved as");
    assert_contains(only_saved_game("Bo"), "black = 'Bo'\nwhite = 'Ann'\nclock = {5400000, 1000}");
    assert_contains(only_saved_game("Bo"), "{black-wins, resigned");
    pty_send(pair.ann, "N");
    pty_wait_text(pair.bo, "N accept");
    pty_send(pair.bo, "N");
    pty_wait_text(pair.bo, "Swap2: place black");
    (void)state;
}

static void swap2_and_the_clocks_outlast_a_cut(void **state)
{
    struct pair pair = sit_down_to("exact", "swap2", "90+1");

    pty_wait_text(pair.ann, "Swap2: place black");
    play(pair.ann, pair.ann, "j10 a1 k10");
    pty_wait_text(pair.bo, "Take Black");
    cut_and_return(&pair);
    pty_click_text(pair.bo, "two more");
    pty_wait_text(pair.bo, "place a white and a black stone");
    play(pair.bo, pair.bo, "a2");
    cut_and_return(&pair);
    pty_wait_text(pair.bo, "Swap2: place");
    play(pair.bo, pair.bo, "l10");
    pty_click_text(pair.ann, "Take White");
    pty_wait_text(pair.ann, "Your turn");
    cut_and_return(&pair);
    pty_wait_text(pair.bo, "White to move");
    play(pair.ann, pair.bo, "a3 m10");
    seat_expect(pair.bo, "j10 k10 l10 m10", "a1 a2 a3");
    seat_resign(pair.ann);
    pty_wait_text(pair.bo, "Saved as");
    assert_contains(only_saved_game("Bo"), "black = 'Bo'\nwhite = 'Ann'\nclock = {5400000, 1000}");
    (void)state;
}

static void a_finished_game_opens_on_the_study_board_and_from_the_archive(void **state)
{
    const struct pair pair = sit_down("freestyle");

    play(pair.ann, pair.bo, "j10 a1 k10");
    seat_resign(pair.bo);
    pty_wait_text(pair.bo, "Saved as");
    pty_wait_text(pair.ann, "Saved as");
    pty_resize(pair.bo, 120, 40);
    pty_click_text(pair.bo, "Review");
    pty_wait_text(pair.bo, "Play from here");
    pty_wait_text(pair.bo, " of 3");
    pty_send(pair.ann, "/still there?\r");
    player_escape(pair.bo, "Play from here");
    pty_wait_text(pair.bo, "Ann: still there?");

    for (const char *const *name = LIST("Ann", "Bo"); *name; name++) {
        struct pty *later = start(*name, LIST("gomoku", "--mode", "two-player"));

        pty_wait_text(later, "Black to move");
        pty_key(later, K_F(4));
        pty_wait_text(later, "Game 1 of 1");
        player_wait_row(later, "Ann", "Bo");
        pty_send(later, "\r");
        pty_wait_text(later, " of 3");
    }
    (void)state;
}

static void pro_keeps_the_first_stone_on_the_centre(void **state)
{
    const struct pair pair = sit_down_to("exact", "pro", "none");

    pty_wait_text(pair.ann, "the first stone goes on the centre, j10.");
    seat_click(pair.ann, EVENT_BUTTON_LEFT, "a1");
    pty_wait_text(pair.ann, "a1 is not the centre");
    play(pair.ann, pair.bo, "j10 k10 m10");
    (void)state;
}

static void the_referee_calls_the_flag(void **state)
{
    const struct pair pair = sit_down_to("freestyle", "free", "0.02+0");

    pty_wait_text(pair.ann, "Black ran out of time.");
    pty_wait_text(pair.bo, "Black ran out of time.");
    pty_resize(pair.bo, 120, 40);
    player_wait_row(pair.bo, "Ann", "0:00");
    (void)state;
}

static void renju_forbids_at_a_table_too(void **state)
{
    const struct pair pair = sit_down("renju");

    play(pair.ann, pair.bo, "f8 a1 g8 a3 h9 a5 h10 a7");
    seat_click(pair.ann, EVENT_BUTTON_LEFT, "h8");
    pty_wait_text(pair.ann, "h8 is forbidden to Black: double three.");
    play(pair.ann, pair.bo, "s19 h8");
    (void)state;
}

static void a_watcher_steps_through_the_game_and_cannot_move(void **state)
{
    const struct pair pair = sit_down("freestyle");

    play(pair.ann, pair.bo, "j10 a1");

    struct pty *watcher = start("Cy", LIST("join", pair.code, "--watch"));

    pty_wait_text(watcher, "Black to move");
    seat_click(watcher, EVENT_BUTTON_LEFT, "b2");
    pty_wait_text(watcher, "you cannot move");
    pty_key(watcher, K_LEFT);
    pty_wait_text(watcher, "Move 1 of 2");
    play(pair.ann, pair.bo, "k10");
    pty_wait_text(watcher, "Move 1 of 3");
    seat_expect(watcher, "j10", "");
    pty_key(watcher, K_END);
    seat_expect(watcher, "j10 k10", "a1");
    (void)state;
}

static void coming_back_to_a_finished_game_saves_it_once(void **state)
{
    struct pair pair = sit_down("freestyle");

    play(pair.ann, pair.bo, "j10 a1");
    for (int visit = 0; visit < 2; visit++) {
        pty_signal(pair.bo, SIGKILL);
        pty_wait_exit(pair.bo);
        pty_wait_text(pair.ann, "away");
        if (visit == 0)
            seat_resign(pair.ann);
        pair.bo = start("Bo", LIST("join", pair.code));
        pty_wait_text(pair.bo, "White wins");
        pty_wait_text(pair.bo, "Saved as");
        assert_contains(only_saved_game("Bo"), "{white-wins, resigned");

        struct folder archive = folder_read(home_path("Bo/sweepstone/replays/gomoku"));
        assert_int_equal(archive.count, 1);
        folder_free(&archive);
    }
    (void)state;
}

static void the_game_so_far_is_saved_if_the_referee_dies(void **state)
{
    const struct pair pair = sit_down("freestyle");

    play(pair.ann, pair.bo, "j10 a1 k10");
    kill_referee();
    pty_wait_text(pair.ann, "The game has stopped");
    pty_resize(pair.bo, 120, 40);
    pty_wait_text(pair.bo, "Saved as");
    pty_send(pair.ann, "q");
    assert_int_equal(pty_wait_exit(pair.ann), 0);
    pty_wait_text(pair.ann, "The game so far is saved as");
    assert_contains(only_saved_game("Ann"), "move = {black, k10");
    assert_contains(only_saved_game("Ann"), "{unfinished, none");
    (void)state;
}

static void a_saved_game_shows_its_names(void **state)
{
    struct buffer sample = { 0 };

    assert_true(file_read("tests/samples/game-v2.gomoku", GOMOKU_FILE_MAX, &sample, NULL));

    struct pty *pty = seat_start(LIST(home_write("named.gomoku", sample.data)));

    player_wait_row(pty, "X", "Ann");
    player_wait_row(pty, "O", "小");
    buffer_free(&sample);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        table_test(a_game_is_won_saved_reviewed_and_played_again),
        table_test(an_undo_needs_consent),
        table_test(an_offer_leaves_the_keys_to_the_chat),
        table_test(a_draw_is_agreed_and_a_resignation_is_not),
        table_test(the_draw_key_offers_and_accepts_and_the_next_round_starts_afresh),
        table_test(swap2_is_played_at_a_table_and_the_other_player_opens_next),
        table_test(swap2_and_the_clocks_outlast_a_cut),
        table_test(a_finished_game_opens_on_the_study_board_and_from_the_archive),
        table_test(pro_keeps_the_first_stone_on_the_centre),
        table_test(the_referee_calls_the_flag),
        table_test(renju_forbids_at_a_table_too),
        table_test(a_watcher_steps_through_the_game_and_cannot_move),
        table_test(coming_back_to_a_finished_game_saves_it_once),
        table_test(the_game_so_far_is_saved_if_the_referee_dies),
        table_test(a_saved_game_shows_its_names),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
