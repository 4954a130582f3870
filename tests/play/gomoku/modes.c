/* The three modes with the computer in them, and what they leave in the records. */
#include "gomoku/endgame.h"
#include "gomoku/engine/engine.h"
#include "gomoku/handicap.h"
#include "support/fixture/home.h"
#include "support/pty/seat.h"
#include "support/test.h"

enum { GAMES_MAX = 20, ADVISER_STRENGTH = 4 };

/* Plays the engine's moves until the game ends. */
static void play_out(struct pty *pty, enum stone side)
{
    const struct engine_limits limits = { .strength = ADVISER_STRENGTH, .seed = 1 };
    struct engine *engine = engine_new();
    struct engine_result result;

    seat_wait_reply(pty);
    for (int move = 0; move < GOMOKU_POINTS_MAX && pty_find(pty, " to move", NULL); move++) {
        const struct gomoku_board board = seat_board(pty);

        assert_true(engine_think(engine, &board, side, &limits, &result));
        seat_play_at(pty, result.move);
    }
    engine_free(engine);
}

static void quit(struct pty *pty)
{
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
}

static void undo_and_redo_take_both_stones(void **state)
{
    (void)state;
    struct pty *pty = seat_start(LIST("--mode", "computer"));

    seat_play(pty, "j10");
    assert_int_equal(seat_count(pty, STONE_WHITE), 1);

    const struct gomoku_board before = seat_board(pty);
    pty_send(pty, "u");
    seat_expect(pty, "", "");
    pty_wait_text(pty, "Unranked");
    pty_send(pty, "U");

    const struct gomoku_board after = seat_board(pty);
    assert_memory_equal(before.stones, after.stones, sizeof before.stones);
}

static void the_computer_opens_against_white(void **state)
{
    (void)state;
    struct pty *pty = seat_start(LIST("--mode", "computer", "--set", "gomoku-side=white"));

    pty_wait_text(pty, "White to move");
    seat_play(pty, "a1");
    assert_int_equal(seat_cell(pty, "a1").code, 'O');
    assert_int_equal(seat_count(pty, STONE_BLACK), 2);
    pty_send(pty, "uu");
    assert_int_equal(seat_count(pty, STONE_BLACK), 1);
    assert_int_equal(seat_count(pty, STONE_WHITE), 0);
}

static void resigning_counts_as_a_loss(void **state)
{
    (void)state;
    struct pty *pty = seat_start(LIST("--strength", "3"));

    seat_play(pty, "j10");
    seat_resign(pty);
    player_escape(pty, "Black resigned");
    pty_send(pty, "L");
    player_wait_row(pty, "Strength 3", "0 won, 1 lost, 0 drawn");
}

static void a_ranking_win_enters_the_leaderboard(void **state)
{
    (void)state;
    struct pty *pty = seat_start(LIST("--strength", "1", "--set", "name=Bo"));

    for (int game = 0; game < GAMES_MAX && !pty_find(pty, "Top ten", NULL); game++) {
        pty_send(pty, "n");
        play_out(pty, STONE_BLACK);
    }
    pty_wait_text(pty, "place 1 at strength 1");
    player_squeeze(pty);
    pty_send(pty, "\177\177Ada\r");
    pty_wait_text(pty, "Saved in the top ten");
    pty_send(pty, "L");
    player_wait_row(pty, "Strength 1", "1 won");
    pty_wait_text(pty, "Ada");
    seat_wait_records(pty, "Ada");
}

static void the_handicap_stone_stays_and_a_loss_keeps_the_handicap(void **state)
{
    (void)state;
    struct pty *pty = seat_start(LIST("--mode", "handicap"));

    player_wait_row(pty, "Handicap 1", "Black to move");
    seat_play(pty, "c3");
    pty_send(pty, "uu");
    seat_expect(pty, "", "j10");
    seat_play(pty, "c3");
    pty_send(pty, "r");
    seat_expect(pty, "", "j10");
    seat_resign(pty);
    pty_wait_text(pty, "Next game");
    pty_send(pty, "\r");
    seat_expect(pty, "", "j10");
}

static void the_ladder_is_kept_between_runs(void **state)
{
    (void)state;
    struct pty *pty = seat_resume("handicap", 2, "c3 a19 d3 c19 e3 e19 f3 g19");

    seat_play(pty, "g3");
    pty_wait_text(pty, "Next comes handicap 2");
    quit(pty);
    pty = seat_start(NULL);
    pty_wait_text(pty, "Handicap 2 of 5");
    pty_click_text(pty, "Handicap challenge");
    player_wait_row(pty, "Handicap 2", "Black to move");
    seat_expect(pty, "", "i10 k10");
}

static void a_position_is_set_up_and_fought(void **state)
{
    (void)state;
    struct pty *pty = seat_start(LIST("--mode", "setup"));

    seat_click(pty, EVENT_BUTTON_LEFT, "c3 d3 e3 f3 g3");
    seat_click(pty, EVENT_BUTTON_RIGHT, "b3");
    pty_click_text(pty, "Fight");
    pty_wait_text(pty, "already has five in a row");
    seat_click(pty, EVENT_BUTTON_LEFT, "f3 g3");
    pty_click_text(pty, "Fight");
    pty_wait_gone(pty, "Setting up");
    seat_play(pty, "f3");
    seat_expect(pty, "c3 d3 e3 f3", "b3 g3");
    pty_send(pty, "uu");
    seat_expect(pty, "c3 d3 e3", "b3");
    seat_play(pty, "f3");
    pty_click_text(pty, "Play again");
    seat_expect(pty, "c3 d3 e3", "b3");
    pty_send(pty, "sy");
    player_wait_row(pty, "You play", "White");
    pty_send(pty, "f");
    seat_wait_reply(pty);
    assert_int_equal(seat_count(pty, STONE_BLACK), 4);
}

static struct pty *start_first_endgame(void)
{
    struct pty *pty = seat_start(NULL);

    pty_send(pty, "e\r");
    pty_wait_text(pty, "to play and win in 2 moves");
    return pty;
}

static void a_solved_endgame_earns_a_title(void **state)
{
    (void)state;
    struct pty *pty = start_first_endgame();

    play_out(pty, endgame_get(1).player);
    pty_wait_text(pty, "1 solved. Title: 9 kyu");
    pty_wait_text(pty, "Next game");
    pty_send(pty, "\r");
    pty_wait_text(pty, "Endgame 2");
    pty_send(pty, "L");
    pty_wait_text(pty, "1 won, 1 of");
}

static void a_win_thrown_away_is_told(void **state)
{
    (void)state;
    struct pty *pty = start_first_endgame();

    seat_play(pty, "a1");
    pty_wait_text(pty, "That throws the win");
    pty_send(pty, "u");
    pty_wait_text(pty, "to play and win in 2 moves");
}

static void write_ladder(int beaten)
{
    struct buffer text = { 0 };

    buffer_printf(&text, "version = 1\ngomoku-ladder = {%d, %d}\n", beaten, beaten);
    home_write(".config/sweepstone/records.conf", text.data);
    buffer_free(&text);
}

/* The highest handicap, one stone short of Black's five on g3. */
static struct pty *resume_top_handicap(void)
{
    const char *path = home_write(
        "top.gomoku",
        "sweepstone-gomoku = 1\nmode = handicap\nrule = freestyle\nsize = 19\nstrength = 2\n"
        "side = black\nfirst = black\nhandicap = 5\nendgame = 0\nhelped = false\n"
        "editing = false\nstone = {white, d16}\nstone = {white, j16}\nstone = {white, p16}\n"
        "stone = {white, d10}\nstone = {white, p10}\n"
        "move = {black, c3, 0}\nmove = {white, a19, 0}\nmove = {black, d3, 0}\n"
        "move = {white, c19, 0}\nmove = {black, e3, 0}\nmove = {white, e19, 0}\n"
        "move = {black, f3, 0}\nmove = {white, g19, 0}\nresult = {unfinished, none, 0}\n");

    seat_make_waiting(path, 1);
    return seat_start(NULL);
}

static void a_handicap_out_of_reach_completes_nothing(void **state)
{
    (void)state;
    write_ladder(1);

    struct pty *pty = resume_top_handicap();
    seat_play(pty, "g3");
    pty_wait_text(pty, "Next comes handicap 2");
}

static void a_win_counted_before_tells_of_the_true_handicap(void **state)
{
    (void)state;
    struct pty *pty = seat_resume("handicap", 2, "c3 a19 d3 c19 e3 e19 f3 g19");

    seat_play(pty, "g3");
    pty_send(pty, "u");
    quit(pty);
    pty = seat_start(NULL);
    seat_play(pty, "g3");
    pty_wait_text(pty, "Next comes handicap 2");
}

static int white_on_stars(const struct gomoku_board *board)
{
    struct gomoku_point stars[GOMOKU_STARS_MAX];
    int count = 0;

    for (int i = gomoku_board_stars(board, stars) - 1; i >= 0; i--)
        count += gomoku_board_at(board, stars[i]) == STONE_WHITE;
    return count;
}

static void the_upper_handicaps_stand_on_star_points(void **state)
{
    (void)state;
    for (int handicap = 3; handicap <= GOMOKU_HANDICAP_MAX; handicap++) {
        write_ladder(handicap - 1);

        struct pty *pty = seat_start(LIST("--mode", "handicap"));
        const struct gomoku_board board = seat_board(pty);

        assert_int_equal(gomoku_board_count(&board, STONE_WHITE), handicap);
        assert_int_equal(white_on_stars(&board), handicap);
        seat_play(pty, "a1");
        pty_send(pty, "uur");

        const struct gomoku_board again = seat_board(pty);
        assert_memory_equal(again.stones, board.stones, sizeof board.stones);
        quit(pty);
    }
}

static void a_random_scatter_leaves_the_stars_and_varies(void **state)
{
    (void)state;
    write_ladder(GOMOKU_HANDICAP_MAX - 1);

    struct pty *pty = seat_start(LIST("--mode", "handicap", "--set", "gomoku-handicap=random"));
    const struct gomoku_board first = seat_board(pty);

    pty_send(pty, "n");

    const struct gomoku_board second = seat_board(pty);
    assert_int_equal(gomoku_board_count(&first, STONE_WHITE), GOMOKU_HANDICAP_MAX);
    assert_int_equal(gomoku_board_count(&second, STONE_WHITE), GOMOKU_HANDICAP_MAX);
    assert_true(white_on_stars(&first) < GOMOKU_HANDICAP_MAX);
    assert_memory_not_equal(first.stones, second.stones, sizeof first.stones);
}

static void any_handicap_is_chosen_once_the_challenge_is_complete(void **state)
{
    (void)state;
    write_ladder(GOMOKU_HANDICAP_MAX - 1);

    struct pty *pty = seat_start(NULL);
    pty_send(pty, "jjh");
    player_settle(pty);
    pty_wait_text(pty, "Handicap 5 of 5");
    quit(pty);

    pty = resume_top_handicap();
    seat_play(pty, "g3");
    pty_wait_text(pty, "The challenge is complete!");
    pty_send(pty, "\177hhhhl");
    pty_wait_text(pty, "Handicap 2 of 5");
    player_settle(pty);
    quit(pty);

    pty = seat_start(LIST("--mode", "handicap"));
    seat_expect(pty, "", "i10 k10");
}

/* A 5x5 record against the computer: the first `count` stones of a board without a five. */
static const char *write_barren_game(int count)
{
    static const char *const points[] = {
        "1,1", "3,1", "2,1", "4,1", "5,1", "1,2", "3,2", "2,2", "4,2", "5,2", "1,3", "3,3",
        "2,3", "4,3", "5,3", "1,4", "3,4", "2,4", "4,4", "5,4", "1,5", "3,5", "2,5", "4,5",
    };
    struct buffer text = { 0 };

    buffer_add_text(&text, "Piskvorky 5x5, 0:2, 0\n");
    for (int i = 0; i < count; i++)
        buffer_printf(&text, "%s\n", points[i]);

    const char *path = home_write("small.psq", text.data);
    buffer_free(&text);
    return path;
}

static void a_full_board_is_a_draw(void **state)
{
    (void)state;
    struct pty *pty = seat_start(LIST(write_barren_game(24)));

    pty_send(pty, "lljj ");
    pty_wait_text(pty, "There is nowhere left to play");
    pty_send(pty, "uUL");
    pty_wait_text(pty, "0 won, 0 lost, 0 drawn");
}

static void the_computer_takes_a_draw_only_late(void **state)
{
    (void)state;
    struct pty *pty = seat_start(LIST(write_barren_game(4)));

    player_choose(pty, "Game", "Offer draw");
    pty_wait_text(pty, "declines the draw");
    pty = seat_start(LIST(write_barren_game(20)));
    player_choose(pty, "Game", "Offer draw");
    pty_wait_text(pty, "Both sides agreed");
    pty_send(pty, "L");
    pty_wait_text(pty, "0 won, 0 lost, 0 drawn");
}

static void a_position_being_set_up_takes_a_new_rule(void **state)
{
    (void)state;
    struct pty *pty = seat_start(LIST("--mode", "setup"));

    seat_click(pty, EVENT_BUTTON_LEFT, "c3 d3 e3 f3 g3 h3");
    pty_send(pty, "f");
    pty_wait_text(pty, "already has five in a row");
    player_choose(pty, "Game", "Options");
    pty_send(pty, "\tl\r");
    pty_wait_gone(pty, "Look and sound");
    pty_send(pty, "f");
    pty_wait_text(pty, "19x19, exact");
    seat_expect(pty, "c3 d3 e3 f3 g3 h3", "");
}

static void new_options_spare_moves_that_can_be_redone(void **state)
{
    (void)state;
    struct pty *pty = seat_start(LIST("--mode", "computer"));

    seat_play(pty, "j10");
    pty_send(pty, "u");
    player_choose(pty, "Game", "Options");
    pty_send(pty, "\tl\r");
    pty_wait_text(pty, "start with the next game");
    pty_send(pty, "U");
    assert_int_equal(seat_cell(pty, "j10").code, 'X');
}

static void a_position_is_fought_under_each_rule(void **state)
{
    (void)state;
    static const struct {
        const char *rule, *outcome;
    } cases[] = { { "freestyle", "Black wins" }, { "exact", "Move 2" }, { "renju", "overline" } };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct pty *pty = seat_start(LIST("--mode", "setup", "--rule", cases[i].rule));

        seat_click(pty, EVENT_BUTTON_LEFT, "c3 d3 e3 g3 h3");
        pty_send(pty, "f");
        seat_play(pty, "f3");
        pty_wait_text(pty, cases[i].outcome);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(undo_and_redo_take_both_stones),
        pty_test(the_computer_opens_against_white),
        pty_test(resigning_counts_as_a_loss),
        pty_test(a_ranking_win_enters_the_leaderboard),
        pty_test(the_handicap_stone_stays_and_a_loss_keeps_the_handicap),
        pty_test(the_ladder_is_kept_between_runs),
        pty_test(a_position_is_set_up_and_fought),
        pty_test(a_solved_endgame_earns_a_title),
        pty_test(a_win_thrown_away_is_told),
        pty_test(a_handicap_out_of_reach_completes_nothing),
        pty_test(a_win_counted_before_tells_of_the_true_handicap),
        pty_test(the_upper_handicaps_stand_on_star_points),
        pty_test(a_random_scatter_leaves_the_stars_and_varies),
        pty_test(any_handicap_is_chosen_once_the_challenge_is_complete),
        pty_test(a_full_board_is_a_draw),
        pty_test(the_computer_takes_a_draw_only_late),
        pty_test(a_position_being_set_up_takes_a_new_rule),
        pty_test(new_options_spare_moves_that_can_be_redone),
        pty_test(a_position_is_fought_under_each_rule),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
