#include <stdio.h>

#include "base/rng.h"
#include "base/stopwatch.h"
#include "gomoku/gomocup/brain.h"
#include "gomoku/gomocup/client.h"
#include "gomoku/gomocup/report.h"
#include "gomoku/rules.h"
#include "support/test.h"

#define OPENING "INFO max_node 300\nSTART 15\n"
/* The owner of the first four stones has crossing pairs that meet at 7,7. */
#define CROSS(a, b)                                                                                \
    "0,0," b "\n5,7," a "\n6,7," a "\n0,14," b "\n7,5," a "\n14,0," b "\n7,6," a "\n"

static struct brain brain;
static struct inbox inbox;
static struct buffer out;

static int reset(void **state)
{
    brain_free(&brain);
    inbox_free(&inbox);
    buffer_free(&out);
    brain = (struct brain){ 0 };
    inbox = (struct inbox){ 0 };
    (void)state;
    return 0;
}

static const char *send_bytes(const char *bytes, size_t length)
{
    buffer_clear(&out);
    inbox_add(&inbox, bytes, length);
    for (struct inbox_line line; inbox_take(&inbox, &line);) {
        brain_hear(&brain, &line, now_ms(), &out);
        if (brain.state == BRAIN_TO_MOVE)
            brain_move(&brain, NULL, &out);
    }
    return buffer_text(&out);
}

static const char *say(const char *text)
{
    return send_bytes(text, strlen(text));
}

static int stones(void)
{
    return gomoku_board_count(&brain.board, STONE_BLACK) +
           gomoku_board_count(&brain.board, STONE_WHITE);
}

static void assert_refused(const char *text, const char *reason)
{
    const struct gomoku_board before = brain.board;
    const char *reply = say(text);

    assert_contains(reply, reason);
    assert_true(strncmp(reply, "ERROR ", 6) == 0 || strncmp(reply, "UNKNOWN ", 8) == 0);
    assert_string_equal(strchr(reply, '\n'), "\n");
    assert_memory_equal(before.stones, brain.board.stones, sizeof before.stones);
}

static void lines_may_be_spelt_and_ended_in_any_way(void **state)
{
    assert_string_equal(say("\xEF\xBB\xBFstart 5\r\n\r\n  Start\t22 \rRECTSTART 9 , 9\nrest"),
                        "OK\nOK\nOK\n");
    assert_string_equal(say("art\r"), "OK\n");
    assert_int_equal(brain.board.size, 9);
    assert_contains(say("\nabout\n"), "name=\"Sweepstone\", version=\"");
    assert_string_equal(say("yxshowinfo\n"), "MESSAGE INFO MAX_THREAD_NUM 16\n");
    assert_string_equal(say("stop\nYXSTOP\nYXHASHCLEAR\nINFO\nINFO folder a b\nend\nABOUT\n"), "");
    assert_int_equal(brain.state, BRAIN_ENDED);
    (void)state;
}

static void a_bad_line_gets_one_answer_and_changes_nothing(void **state)
{
    static const char *const cases[][2] = {
        { "START 4\n", "from 5 to 22" },
        { "START 23\n", "from 5 to 22" },
        { "START\n", "expected a size" },
        { "RECTSTART 15,20\n", "square" },
        { "BEGIN\n", "empty board" },
        { "RESTART now\n", "nothing after" },
        { "TURN 7,7\n", "already holds" },
        { "TURN 15,0\n", "not on the board" },
        { "TURN 0,-1\n", "not on the board" },
        { "TURN 4294967297,1\n", "expected X,Y" },
        { "TURN 1,1,1\n", "expected X,Y" },
        { "TURN 1,\n", "expected X,Y" },
        { "TAKEBACK 0,0\n", "no stone" },
        { "DONE\n", "needs a BOARD" },
        { "\033[2Jhello\n", "UNKNOWN command '?[2Jhello'" },
        { "SWAP2BOARD\n7,7\nDONE\n", "0, 3 or 5 stones" },
        { "SWAP2BOARD\n7,7\n7,7\n8,8\nDONE\n", "already holds" },
        { "START 15 20\n", "square" },
        { "YXNBEST 0\n", "at least 1" },
        { "BOARD\n1,1,1\n1,1,2\nmore\nDONE\n", "already holds" },
        { "BOARD\n1,1,3\nDONE\n", "1 or 2" },
        { "YXBOARD\n1,1\n2,2,1\nDONE\n", "expected X,Y,F" },
    };

    assert_refused("TURN 1,1\n", "needs a START");
    assert_refused("BOARD\n1,1,1\nDONE\n", "needs a START");
    say(OPENING "TURN 7,7\n");
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
    assert_contains(send_bytes("TURN 1,1\0\n", 10), "ERROR");
    assert_string_equal(say("BOARD\n1,1,1\nTAKEBACK 7,7\n"),
                        "ERROR expected DONE before TAKEBACK\nOK\n");
    assert_int_equal(stones(), 1);
    (void)state;
}

static void a_long_line_is_refused_whole(void **state)
{
    char line[3 * INBOX_LINE_MAX];

    say(OPENING);
    snprintf(line, sizeof line, "TURN 1,1%*s\n", 2 * INBOX_LINE_MAX, "END");
    assert_refused(line, "longer than");
    snprintf(line, sizeof line, "INFO folder %*s\n", 2 * INBOX_LINE_MAX, "x");
    assert_string_equal(say(line), "");
    assert_string_equal(say("RESTART\n"), "OK\n");
    (void)state;
}

static void a_board_says_whose_stones_they_are(void **state)
{
    say(OPENING);
    assert_contains(say("BOARD\n1,0,1\n2,0,1\n3,0,1\n0,0,1\n0,5,2\n1,5,2\n2,5,2\n3,5,2\nDONE\n"),
                    "\n4,0\n");
    assert_int_equal(brain.own, STONE_BLACK);
    assert_contains(say("BOARD\n0,5,2\n1,5,2\n2,5,2\n3,5,2\n1,0,1\n2,0,1\n9,9,1\nDONE\n"),
                    "\n4,5\n");
    assert_int_equal(brain.own, STONE_WHITE);
    assert_int_equal(stones(), 8);
    assert_contains(say("TAKEBACK 4,5\nTAKEBACK 3,5\nTURN 3,5\n"), "\n4,5\n");
    assert_contains(say("BOARD\nDONE\n"), "MESSAGE depth ");
    assert_int_equal(stones(), 1);
    (void)state;
}

static void forbidden_points_are_blacks_on_blacks_move(void **state)
{
    say(OPENING "INFO rule 4\n");
    assert_string_equal(say("YXBOARD\n" CROSS("1", "2") "14,14,2\nDONE\nYXSHOWFORBID\n"),
                        "FORBID 0707.\n");
    assert_string_equal(say("INFO rule 1\nYXSHOWFORBID\nINFO rule 4\n"), "FORBID .\n");
    assert_string_equal(say("YXBOARD\n" CROSS("2", "1") "DONE\nYXSHOWFORBID\n"), "FORBID .\n");
    assert_null(strstr(say("BOARD\n" CROSS("1", "2") "14,14,2\nDONE\n"), "\n7,7\n"));
    (void)state;
}

static void the_rule_decides_whether_six_win(void **state)
{
    static const char six[] = "BOARD\n0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n"
                              "0,5,2\n1,5,2\n2,5,2\n3,5,2\n9,9,2\n";

    say(OPENING);
    for (int rule = 0; rule <= 4; rule += rule ? 3 : 1) {
        char info[32];

        snprintf(info, sizeof info, "INFO rule %d\n", rule);
        say(info);
        say(six);
        assert_contains(say("DONE\n"), rule == 0 ? "\n3,0\n" : "\n4,5\n");
    }
    say(six);
    assert_contains(say("12,12,2\nDONE\n"), "\n3,0\n"); /* as white, under Renju */
    (void)state;
}

static void what_cannot_be_met_is_told_at_the_next_move(void **state)
{
    assert_string_equal(say("INFO rule 8\n" OPENING), "OK\n");
    assert_refused("BEGIN\n", "rule 8");
    assert_refused("INFO rule 0\nINFO max_memory 1000\nTURN 1,1\n", "max_memory");
    assert_string_equal(say("INFO max_memory 0\nINFO max_node many\n"), "");
    assert_contains(say("TURN 1,1\n"), "MESSAGE INFO ignored: max_node cannot be 'many'\n");
    assert_int_equal(stones(), 2);
    (void)state;
}

static void yixin_boards_start_and_rule_are_taken(void **state)
{
    assert_string_equal(say("INFO max_node 300\nINFO rule 2\nSTART 15 15\n"), "OK\n");
    assert_string_equal(say("YXBOARD\n" CROSS("1", "2") "14,14,2\nDONE\nYXSHOWFORBID\n"),
                        "FORBID 0707.\n");
    assert_refused("INFO rule 3\nYXNBEST 1\n", "rule 3");
    (void)state;
}

static int points_in(const char *reply)
{
    char line[64];
    struct swap2_turn turn;

    snprintf(line, sizeof line, "%.*s", (int)strcspn(reply, "\n"), reply);
    assert_true(gomocup_client_read_points(line, &turn));
    return turn.count;
}

static void swap2_is_answered_at_each_step(void **state)
{
    say(OPENING "INFO rule 1\n");
    assert_int_equal(points_in(say("SWAP2BOARD\nDONE\n")), 3);
    assert_string_equal(say("SWAP2BOARD\n7,7\n0,0\n8,7\nDONE\n"), "SWAP\n");
    assert_contains(say("TURN 0,1\n"), "MESSAGE depth");
    assert_true(brain.own == STONE_BLACK && stones() == 5);
    assert_int_equal(points_in(say("SWAP2BOARD\n0,0,1\n7,7,2\n14,0,1\n8,7,2\n0,14,1\nDONE\n")), 1);
    assert_true(brain.own == STONE_WHITE && stones() == 6);
    (void)state;
}

static struct engine_ranking read_reports(const char *text)
{
    struct gomocup_reports reports = { .rank = 0 };
    struct gomoku_board board;
    struct inbox lines = { 0 };

    gomoku_board_init(&board, 15, RULE_FREESTYLE);
    inbox_add(&lines, text, strlen(text));
    for (struct inbox_line line; inbox_take(&lines, &line);)
        gomocup_reports_read(&reports, line.text, &board, STONE_BLACK);
    inbox_free(&lines);
    return reports.ranking;
}

static void depths_and_best_moves_are_reported(void **state)
{
    say("INFO max_depth 3\nSTART 15\n");
    assert_null(strstr(say("TURN 7,7\n"), " pv "));
    assert_contains(say("INFO show_detail 1\nTURN 3,3\n"), "MESSAGE depth 1 score ");
    assert_contains(buffer_text(&out), "MESSAGE depth 2 score ");
    assert_int_equal(read_reports(buffer_text(&out)).count, 1);

    const struct engine_ranking ranking =
        read_reports(say("YXBOARD\n7,7,1\n8,8,2\nDONE\nyxnbest 5\n"));

    assert_int_equal(ranking.count, 5);
    for (int i = 1; i < ranking.count; i++)
        assert_true(ranking.moves[i].depth == 3 &&
                    ranking.moves[i].score <= ranking.moves[i - 1].score);
    assert_int_equal(gomoku_board_at(&brain.board, ranking.moves[0].move), STONE_BLACK);
    (void)state;
}

static void other_engines_reports_are_read(void **state)
{
    static const char *const texts[] = {
        "MESSAGE Depth 12-20 | Eval +M9 | Time 10ms | H8 I7\nMESSAGE (2) -35 | 12-20 | A1 B2 B2\n"
        "MESSAGE REALTIME BEST 3,3\nMESSAGE (9) 5 | 1-1 | C3\nMESSAGE (3) 5 | 1-1 | Z99\n",
        "INFO PV 0\nINFO NUMPV 2\nINFO DEPTH 12\nINFO SELDEPTH 20\nINFO EVAL +M9\nINFO BESTLINE "
        "7,7 8,6\nINFO PV DONE\n"
        "INFO PV 1\nINFO DEPTH 12\nINFO EVAL -35\nINFO WINRATE 0.45\nINFO BESTLINE 0,0 1,1\nINFO "
        "PV DONE\nMESSAGE (1) 5 | 1-1 | C3\n",
    };

    for (int i = 0; i < COUNT_OF(texts); i++) {
        const struct engine_ranking ranking = read_reports(texts[i]);
        const struct engine_result *moves = ranking.moves;

        assert_int_equal(ranking.count, 2);
        assert_true(moves[0].decided_in == 9 && moves[0].depth == 12 && moves[0].line[1].y == 6);
        assert_true(moves[1].score == -35 && moves[1].depth == 12 && moves[1].line_length == 2);
    }
    (void)state;
}

static struct engine_limits limits_after(const char *text)
{
    say(text);
    return gomocup_limits_for_move(&brain.info, 200, 0);
}

static void limits_follow_the_info(void **state)
{
    const struct engine_limits limits =
        limits_after("INFO max_node 5000000000\nINFO max_depth 7\nINFO thread_num 99\nINFO "
                     "MAX_MEMORY 83886080\n");

    assert_int_equal(limits.nodes, 5000000000);
    assert_int_equal(limits.depth, 7);
    assert_int_equal(limits.threads, ENGINE_THREADS_MAX);
    assert_int_equal(limits.memory, 83886080);
    assert_in_range(limits_after("INFO timeout_turn 0\n").think_ms, 1, 5);
    assert_in_range(limits_after("INFO timeout_turn 50\n").think_ms, 10, 25);
    assert_int_equal(gomocup_limits_for_move(&brain.info, 200, 60).think_ms, 1);
    assert_in_range(limits_after("INFO timeout_turn 5000\n").think_ms, 4500, 4950);
    assert_in_range(limits_after("INFO time_left 600\n").think_ms, 10, 100);
    assert_int_equal(limits_after("INFO time_left -9223372036854775807\n").think_ms, 1);
    assert_in_range(limits_after("INFO time_left 2147483647\n").think_ms, 4500, 4950);
    (void)state;
}

static void the_games_time_lasts_until_the_board_is_full(void **state)
{
    enum { GAME_MS = 2000, DELAY_MS = 2 };
    const int first = limits_after("INFO timeout_match 2000\n").think_ms;

    for (int empties = 400; empties > 0; empties -= 2)
        gomocup_limits_spend(&brain.info,
                             gomocup_limits_for_move(&brain.info, empties, 0).think_ms + DELAY_MS);
    assert_in_range(brain.info.spent, GAME_MS / 2, GAME_MS);
    assert_int_equal(limits_after("START 20\n").think_ms, first);
    (void)state;
}

static void count_arrival(void *backlog, const struct inbox_line *line)
{
    brain_backlog_count(backlog, line, 1);
}

static void the_inbox_counts_what_cannot_wait(void **state)
{
    struct brain_backlog backlog = { 0 };
    struct inbox_line line;

    inbox = (struct inbox){ .arrived = count_arrival, .context = &backlog };
    inbox_add(&inbox, "BEGIN\nyxstop \nENDS\nend\nEND", 26);
    assert_true(backlog.stops == 1 && backlog.ends == 1);
    assert_true(inbox_take(&inbox, &line) && inbox_take(&inbox, &line));
    brain_backlog_count(&backlog, &line, -1);
    assert_true(backlog.stops == 0 && backlog.ends == 1);
    (void)state;
}

/* Small boards fill up, and play goes on past a five. */
static void any_run_of_commands_gives_only_legal_moves(void **state)
{
    static const char *const words[] = {
        "TURN ",         "TURN ",          "TURN ",  "TURN ",         "TAKEBACK ",
        "BEGIN\n",       "BOARD\n",        "DONE\n", "INFO rule 4\n", "INFO rule 1\n",
        "INFO rule 0\n", "YXSHOWFORBID\n", ""
    };
    struct rng rng = rng_seeded(1);
    int moves = 0;

    say("INFO max_node 50\n");
    for (int i = 0; i < 6000; i++) {
        const char *word = words[rng_below(&rng, COUNT_OF(words))];
        char text[64];
        struct inbox_line line;

        if (i % 300 == 0)
            say("DONE\nSTART 6\n");
        snprintf(text, sizeof text, "%s%d,%d%s\n", word, rng_below(&rng, 7), rng_below(&rng, 6),
                 *word ? "" : ",2");
        inbox_add(&inbox, text, strcspn(text, "\n") + 1);
        assert_true(inbox_take(&inbox, &line));
        brain_hear(&brain, &line, now_ms(), &out);
        if (brain.state != BRAIN_TO_MOVE)
            continue;

        const struct gomoku_board before = brain.board;
        const int count = stones();

        brain_move(&brain, NULL, &out);
        assert_int_equal(stones(), count + 1);
        for (struct gomoku_point point = { 0, 0 }; point.y < before.size; point.y++)
            for (point.x = 0; point.x < before.size; point.x++)
                if (gomoku_board_at(&before, point) != gomoku_board_at(&brain.board, point))
                    assert_int_equal(gomoku_judge(&before, brain.own, point), RULING_LEGAL);
        moves++;
    }
    assert_true(moves > 500);
    (void)state;
}

#define brain_test(test) cmocka_unit_test_teardown(test, reset)

int main(void)
{
    const struct CMUnitTest tests[] = {
        brain_test(lines_may_be_spelt_and_ended_in_any_way),
        brain_test(a_bad_line_gets_one_answer_and_changes_nothing),
        brain_test(a_long_line_is_refused_whole),
        brain_test(a_board_says_whose_stones_they_are),
        brain_test(forbidden_points_are_blacks_on_blacks_move),
        brain_test(the_rule_decides_whether_six_win),
        brain_test(what_cannot_be_met_is_told_at_the_next_move),
        brain_test(yixin_boards_start_and_rule_are_taken),
        brain_test(swap2_is_answered_at_each_step),
        brain_test(depths_and_best_moves_are_reported),
        brain_test(other_engines_reports_are_read),
        brain_test(limits_follow_the_info),
        brain_test(the_games_time_lasts_until_the_board_is_full),
        brain_test(the_inbox_counts_what_cannot_wait),
        brain_test(any_run_of_commands_gives_only_legal_moves),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
