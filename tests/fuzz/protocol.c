/* A manager's side of the Gomocup protocol. The first byte is the size of its pieces. */
#include "base/stopwatch.h"
#include "gomoku/gomocup/brain.h"
#include "store/file/file.h"
#include "support/fuzz.h"

enum { NODES = 20, MOVES_MAX = 4, SWAP2_STONES_MAX = 3 };

void fuzz_sow(void)
{
    FUZZ_SEED(0, "\357\273\277ABOUT\r\nyxshowinfo\r\nSTART 15\r\n"
                 "BEGIN\r\nTURN 0,0\r\nTAKEBACK 0,0\r\nEND\r\n");
    FUZZ_SEED(3, "INFO timeout_turn 100\nINFO timeout_match 9000\nINFO time_left 800\n"
                 "INFO max_memory 0\nINFO max_node 5\nINFO max_depth 2\nINFO thread_num 2\n"
                 "INFO rule 1\nRECTSTART 20,20\nTURN 19,19\nRESTART\nYXHASHCLEAR\nYXSTOP\nSTOP\n");
    FUZZ_SEED(9, "START 15\nINFO rule 4\nYXBOARD\n5,7,1\n0,0,2\n6,7,1\n0,2,2\n7,8,1\n0,4,2\n7,9,1\n"
                 "0,6,2\nDONE\nYXSHOWFORBID\nTURN 1,1\nSWAP2BOARD\nDONE\n");
    FUZZ_SEED(1, "START 5\nBOARD\n0,0,1\n1,0,1\n2,0,1\n3,0,1\n0,1,2\n1,1,2\n2,1,2\n3,1,2\nDONE\n"
                 "TURN 4,1\nTURN 4,4\n");
    FUZZ_SEED(5, "START 15 15\nINFO rule 2\nINFO show_detail 1\nSWAP2BOARD\n7,7\n8,8\n9,7\nDONE\n"
                 "YXBOARD\n7,7,2\nDONE\nYXNBEST 3\n");
}

/* Whatever limits were asked for must be sound, but the search gets tiny ones. */
static void move(struct brain *brain, struct buffer *out)
{
    const struct gomocup_limits asked = brain->info;
    const int empties = gomoku_board_count(&brain->board, STONE_NONE);
    const struct engine_limits limits = gomocup_limits_for_move(&asked, empties, 0);

    assert_true(limits.think_ms > 0 && limits.threads <= ENGINE_THREADS_MAX);
    brain->info.values[INFO_MAX_NODE] = NODES;
    brain->info.values[INFO_MAX_MEMORY] = INFO_MEMORY_MIN;
    brain->info.values[INFO_THREAD_NUM] = 1;
    brain_move(brain, NULL, out);
    assert_in_range(empties - gomoku_board_count(&brain->board, STONE_NONE), 0, SWAP2_STONES_MAX);
}

static void check_replies(const struct buffer *out)
{
    struct file_lines lines = { .rest = buffer_text(out) };
    struct buffer line = { 0 };

    assert_true(out->length == 0 || out->data[out->length - 1] == '\n');
    while (file_next_line(&lines)) {
        buffer_clear(&line);
        buffer_add(&line, lines.text, lines.length);
        fuzz_assert_reason(buffer_text(&line));
    }
    buffer_free(&line);
}

static void hear(struct brain *brain, const struct inbox_line *line, int *moves)
{
    const struct gomoku_board before = brain->board;
    struct buffer out = { 0 };

    brain_hear(brain, line, now_ms(), &out);
    if (strncmp(buffer_text(&out), "ERROR", strlen("ERROR")) == 0 &&
        !strstr(out.data, "expected DONE before"))
        assert_memory_equal(brain->board.stones, before.stones, sizeof before.stones);
    if (brain->state == BRAIN_TO_MOVE) {
        move(brain, &out);
        ++*moves;
    }
    check_replies(&out);
    buffer_free(&out);
}

static void count_arrival(void *backlog, const struct inbox_line *line)
{
    brain_backlog_count(backlog, line, 1);
}

void fuzz_try(int choice, const char *bytes, size_t length)
{
    static struct engine *engine; /* making one would take most of the time */
    struct brain brain = { .engine = engine };
    struct brain_backlog backlog = { 0 };
    struct inbox whole = { 0 }, split = { .arrived = count_arrival, .context = &backlog };
    struct inbox_line line, expected;
    int moves = 0;

    inbox_add(&whole, bytes, length);
    for (size_t at = 0, piece; at < length; at += piece) {
        piece = (size_t)min_int(1 + choice, (int)(length - at));
        inbox_add(&split, bytes + at, piece);
        while (inbox_take(&split, &line)) {
            assert_true(inbox_take(&whole, &expected) && expected.cut == line.cut);
            assert_string_equal(line.text, expected.text);
            brain_backlog_count(&backlog, &line, -1);
            if (moves < MOVES_MAX)
                hear(&brain, &line, &moves);
        }
    }
    assert_false(inbox_take(&whole, &expected));
    assert_true(backlog.stops == 0 && backlog.ends == 0);
    engine = brain.engine;
    inbox_free(&whole);
    inbox_free(&split);
}
