/* What an outside Gomocup engine says. The first byte picks the rule. */
#include "gomoku/gomocup/client.h"
#include "gomoku/gomocup/report.h"
#include "store/file/file.h"
#include "support/fuzz.h"

enum { SIZE = 15, NAME_SIZE = 32 };

void fuzz_sow(void)
{
    FUZZ_SEED(0, "name=\"Other\", version=\"1\"\r\nOK\r\n7,7 8,8 9,7\nSWAP\nSUGGEST 6,6\n6, 8\n");
    FUZZ_SEED(1, "MESSAGE (1) depth 5 score +M7 nodes 3989 speed 4986 time 8 pv 8,9 9,8 6,8\n"
                 "MESSAGE (2) Depth 9-14 | Eval -232 | Time 43ms | G8 I9 J10\n");
    FUZZ_SEED(2, "INFO PV 0\nINFO NUMPV 2\nINFO DEPTH 12\nINFO TOTALNODES 9000\nINFO EVAL -M4\n"
                 "INFO WINRATE 0.4\nINFO BESTLINE 6,6 7,8\nINFO PV DONE\n");
}

/* The study board draws these lines, so each must be of free points. */
static void check_ranking(const struct engine_ranking *ranking, const struct gomoku_board *start)
{
    assert_in_range(ranking->count, 0, ENGINE_RANKS_MAX);
    for (const struct engine_result *move = ranking->moves; move < ranking->moves + ranking->count;
         move++) {
        struct gomoku_board board = *start;

        assert_in_range(move->line_length, 1, ENGINE_LINE_MAX);
        for (int i = 0; i < move->line_length; i++) {
            const struct gomoku_point point = move->line[i];

            assert_true(gomoku_board_contains(&board, point));
            assert_int_equal(board.stones[point.y][point.x], STONE_NONE);
            gomoku_board_set(&board, point, STONE_BLACK);
        }
    }
}

void fuzz_try(int choice, const char *bytes, size_t length)
{
    struct gomoku_board board = { .size = SIZE, .rule = (enum gomoku_rule)(choice % RULE_COUNT) };
    struct gomocup_reports reports = { 0 };
    struct buffer text = { 0 }, line = { 0 };

    gomoku_board_set(&board, (struct gomoku_point){ SIZE / 2, SIZE / 2 }, STONE_BLACK);
    buffer_add(&text, bytes, length);
    for (struct file_lines lines = { .rest = buffer_text(&text) }; file_next_line(&lines);) {
        char name[NAME_SIZE];
        struct swap2_turn points;
        struct gomoku_point move;

        buffer_clear(&line);
        buffer_add(&line, lines.text, lines.length);
        if (gomocup_client_read_name(buffer_text(&line), name, sizeof name))
            fuzz_assert_printable(name);
        gomocup_client_read_points(buffer_text(&line), &points);
        gomocup_client_read_move(buffer_text(&line), &move);
        gomocup_reports_read(&reports, buffer_text(&line), &board, STONE_WHITE);
        check_ranking(&reports.ranking, &board);
    }
    buffer_free(&line);
    buffer_free(&text);
}
