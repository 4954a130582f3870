/* Other programs' boards and replays. */
#include <stdlib.h>

#include "mines/format/formats.h"
#include "mines/format/mouse.h"
#include "mines/format/sweep_text.h"
#include "store/file/encoding.h"
#include "support/fixture/home.h"
#include "support/fixture/minefield.h"
#include "support/fixture/recording.h"
#include "support/test.h"

/* No cell of this board is blank, so a click opens one cell. */
#define SIZE "Width: 3\nHeight: 2\nMines: 1\n"
#define BOARD "Board:\n0*0\n000\n"
#define OPEN_CORNER "0.0 lr (8 8)\n"

#define ADD(buffer, bytes) buffer_add((buffer), (bytes), sizeof(bytes) - 1)

static struct mines_replay replay;
static struct error error;

static bool load_bytes(const char *name, const struct buffer *bytes, size_t length)
{
    return formats_load(home_write_bytes(name, buffer_text(bytes), length), &replay, &error);
}

static bool load_text(const char *name, const char *text)
{
    return formats_load(home_write(name, text), &replay, &error);
}

/* The moves as letters and cells, such as "o0 m1 c0". */
static void assert_moves(const char *expected)
{
    struct buffer moves = { 0 };

    for (int i = 0; i < replay.session.step_count; i++)
        buffer_printf(&moves, "%s%c%d", i ? " " : "", "omc"[replay.session.steps[i].move.kind],
                      replay.session.steps[i].move.cell);
    assert_string_equal(buffer_text(&moves), expected);
    buffer_free(&moves);
}

static void buttons_turn_into_moves(void **state)
{
    static const struct {
        const char *keys, *events, *moves;
    } cases[] = {
        { "", "0 rc (24 8)\n0 rr (40 8)\n0 lc (40 8)\n0 lr (8 8)\n", "m1 o0" },
        { "", "0 lc (8 8)\n0 rc (24 8)\n0 rr (8 8)\n0 lr (40 8)\n0 lr (8 24)\n", "c0 o3" },
        { "", "0 rc (24 8)\n0 lc (8 8)\n0 lr (8 8)\n0 lc (8 8)\n0 lr (8 24)\n0 rr (8 8)\n",
          "m1 c0 c3" },
        { "", OPEN_CORNER "0 rc (8 8)\n0 lc (8 8)\n0 lr (8 8)\n0 rr (8 8)\n", "o0 c0" },
        { "", OPEN_CORNER "0 rc (8 8)\n0 rr (8 8)\n" OPEN_CORNER, "o0 m0 o0" },
        { "", "0 mc (8 8)\n0 mr (8 24)\n0 sc (8 8)\n0 lr (8 8)\n" OPEN_CORNER, "c3 c0 o0" },
        { "", "0 lr 2 1 (17 -1)\n0 lr (-1 8)\n0 lr (48 8)\n0 lr (8 32)\n0 lr (-0.5 8)\n", "" },
        { "", "0 lr 2 1 (15 15) (l)\nnumber1 1 1\n1.950 Solved 3BV: 2 of 11\n0 sx 1 2\nwon", "o0" },
        { "", "0 lr (24 8)\n" OPEN_CORNER, "o1" },
        { "SuperClick: ON\n", OPEN_CORNER OPEN_CORNER, "o0 c0" },
        { "squaresize : 64\nMarks:\n", "0 LR (63 64)\n", "o3" },
    };
    struct buffer text = { 0 };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        buffer_clear(&text);
        buffer_printf(&text, "%s" SIZE BOARD "%s", cases[i].keys, cases[i].events);
        assert_true(load_text("game.txt", text.data));
        assert_moves(cases[i].moves);
    }
    buffer_free(&text);
    (void)state;
}

static void the_clock_runs_from_the_first_opening_to_the_end(void **state)
{
    assert_true(load_text("game",
                          "Time: 9\nStatus: won\n" SIZE BOARD
                          "Events:\n-0.376 rc (40 8)\n-0.3 rr (40 8)\n-0.2 mt\n0.271 lr (8 8)\n"
                          "1.00 rc (40 8)\n1.00 rr (40 8)\n2.50 lr (24 8)\n3.00 mv (1 1)\n"));
    assert_string_equal(mines_replay_result(&replay), "lost");
    assert_int_equal(mines_replay_time(&replay), 2229);
    assert_string_equal(minefield_picture(&replay.session.game), "1@?/...");
    (void)state;
}

static void text_reads_in_any_encoding(void **state)
{
    struct buffer text = { 0 };

    assert_true(load_text("game", "Player: J\xf6rg\033[2J\r\n\r\n" SIZE BOARD));
    assert_string_equal(replay.player, "J?rg?[2J");
    buffer_add_text(&text, "Player: Jörg\n" SIZE BOARD OPEN_CORNER);
    encoding_encode(&text, (struct encoding){ ENCODING_UTF16_BE, true });
    assert_true(load_bytes("game", &text, text.length));
    assert_string_equal(replay.player, "Jörg");
    buffer_clear(&text);
    buffer_add_text(&text, "3x1x1\nM1H\n");
    encoding_encode(&text, (struct encoding){ ENCODING_UTF16_LE, true });
    assert_true(load_bytes("board", &text, text.length));
    assert_string_equal(minefield_picture(&replay.session.game), ".1.");
    assert_true(load_text("hex", "03 02 00 01 02 01\n"));
    assert_true(replay.bare && replay.session.start.field.mine[5]);
    buffer_free(&text);
    (void)state;
}

static void events_are_limited(void **state)
{
    struct mouse mouse = { .session = &replay.session,
                           .square = MOUSE_SQUARE,
                           .events = REPLAY_EVENTS_MAX - 1 };

    assert_true(load_text("game", SIZE BOARD));
    assert_true(mouse_feed(&mouse, (struct mouse_event){ 0 }, &error));
    assert_false(mouse_feed(&mouse, (struct mouse_event){ 0 }, &error));
    assert_contains(error.text, "the limit is 2000000");
    (void)state;
}

static void a_bad_file_is_refused_with_its_reason(void **state)
{
    static const char *const cases[][3] = {
        { "a", SIZE, "a:3: the file is cut short" },
        { "a", SIZE "Board:\n0*0\nEvents:\n", "a:6: the board ends after 1 of its 2 rows" },
        { "a", SIZE "Board:\n0*0\n00\n", "a:6: row 2 is 2 wide" },
        { "a", SIZE "Board:\n0*0\n00*\n", "a:6: the board holds 2 mines, but Mines is 1" },
        { "a", SIZE BOARD "000\n", "a:7: a row too many" },
        { "a", SIZE BOARD "0.5 lr 1 1 (8 8", "a:7: this event is cut short" },
        { "a", SIZE BOARD "0.5 l", "a:7: the file is cut short" },
        { "a", SIZE BOARD "9 lr (8 8)\n2 lr (8 24)\n", "a:8: the time runs backwards" },
        { "a", SIZE BOARD BOARD, "a:7: a second board" },
        { "a", SIZE "Width: 4\n", "a:4: Width was already given as 3" },
        { "a", "Width: 256\nHeight: 1\nMines: 0\nBoard:\n", "from 1 to 255" },
        { "a", "Lawnmower: on\n" SIZE BOARD, "a:1: games with Lawnmower" },
        { "a", "03 02 00 02 01 01 01 01", "byte 6: the mine at row 2, column 2 is given twice" },
        { "a", "03 02 00 01 03 00", "byte 4: the mine at row 1, column 4 is off the board" },
        { "a", "*rmv", "RMV" },
        { "a.MVF", "anything", "MVF" },
        { "a.sweep", "# Saved\nsweepstone-gomoku = 1\n", "Gomoku" },
        { "a.txt", "Dear diary", "is not a board or a replay" },
        { "a.evf", "\005", "EVF version 5" },
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(load_text(cases[i][0], cases[i][1]));
        assert_contains(error.text, cases[i][2]);
    }
    (void)state;
}

/* Every part of the file shorter than `needed` is refused, and the whole needs no extension. */
static void check_binary(const char *name, struct buffer *bytes, size_t needed, const char *moves,
                         int64_t time)
{
    for (size_t length = 1; length < needed; length++) {
        assert_false(load_bytes(name, bytes, length));
        assert_contains(error.text, ": byte ");
    }
    if (!load_bytes("unnamed", bytes, bytes->length))
        fail_msg("%s", error.text);
    assert_true(replay.session.start.field.mine[1]);
    assert_int_equal(replay.session.game.size.width, 3);
    assert_moves(moves);
    assert_int_equal(mines_replay_time(&replay), time);
    buffer_free(bytes);
}

/* clang-format off */
static void mbf_is_read_whole_or_not_at_all(void **state)
{
    struct buffer file = { 0 };

    ADD(&file, "\3\2\0\2" "\2\1" "\1\0");
    check_binary("a.mbf", &file, file.length, "", 0);
    assert_true(replay.bare);
    (void)state;
}

static void avf_is_read_whole_or_not_at_all(void **state)
{
    struct buffer file = { 0 };

    ADD(&file, "\064abcd\6" "\2\1\0\1" "\1\2");
    ADD(&file, "x[y]\021z[3|17.4.2018.19:45:57:5503|W3H2M1|B5T2,50]\7\7\7");
    ADD(&file, "\3\0\1\10\0\0\0\10" "\5\0\1\10\0\0\0\10");  /* a left click at 0 */
    ADD(&file, "\11\0\2\30\0\0\0\10" "\221\0\2\30\0\0\0\10"); /* a right click at 1 s */
    ADD(&file, "\41\0\2\10\5\0\0\10" "\301\0\2\10\5\0\1\10"); /* a middle release at 257.05 s */
    ADD(&file, "\0\0\0\0\0\0\0\0" "cs=\r\0\377\rRealTime: 1.5\rSkin: 3\rAda\r");

    const size_t needed = file.length;
    ADD(&file, "Minesweeper Arbiter 0.52.3. Copyright \251");
    check_binary("a.avf", &file, needed, "o0 m1 c0", 257050);
    assert_string_equal(replay.player, "Ada");
    assert_string_equal(replay.program, "Minesweeper Arbiter 0.52.3");
    assert_true(replay.session.game.rules.marks);
    assert_int_equal(llabs(replay.date - 1523994357) / (24 * 3600L), 0);
    (void)state;
}

static void evf_3_is_read_whole_or_not_at_all(void **state)
{
    struct buffer file = { 0 };

    ADD(&file, "\3\200\200\2\3\0\1\40\0\0\0\5" "\0\0\0");
    ADD(&file, "Meta\0Ada\0\0\0" "1700000000000000\0\0\0\0" "\100");
    ADD(&file, "\10\0\0\0\0\50\0\10");                             /* an early flag */
    ADD(&file, "\12\0\0\0\0\10\0\10" "\12\0\0\144\0\10\0\10");    /* left, down and up at 0.1 s */
    ADD(&file, "\2\0\1\0\0\140\0\100" "\3\0\1\0\0\140\0\100");    /* off the board */
    ADD(&file, "\2\0\1\0\0\10\0\10" "\11\0\1\0\0\10\0\10" "\5\0\2\0\0\10\0\10"); /* a chord */
    ADD(&file, "\0" "thirty-two bytes of the checksum");
    check_binary("a.evf", &file, file.length, "m1 o0 c0", 412);
    assert_string_equal(replay.player, "Ada");
    assert_int_equal(replay.date, 1700000000);
    (void)state;
}

static void evf_4_is_read_whole_or_not_at_all(void **state)
{
    struct buffer file = { 0 };

    ADD(&file, "\4\10\200\2\3\0\1\20\0\0\0\5" "\0\0\0\0GB" "\0\0\0\0\0\17\102\100" "\0\0\0\0\0\0\0\0");
    ADD(&file, "Meta\0from\0utf-8\0Ada\0\0\0" "\0\2id" "\100" "\0\1metric\0");
    ADD(&file, "\2\0\0\50\0\30" "\3\12\0\0\0\0");                        /* at (40, 24) */
    ADD(&file, "\377\1\0" "\2\1\377\340\377\360" "\3\2\0\0\0\0"); /* after a pause, at (8, 8) */
    ADD(&file, "\0" "\0\3sum");
    check_binary("a.evf", &file, file.length, "o5 o0", 259);
    assert_string_equal(replay.player, "Ada");
    assert_int_equal(replay.date, 1);
    (void)state;
}
/* clang-format on */

static void what_is_saved_reads_back(void **state)
{
    static const char *const names[] = { "a.sweep", "a.RAWVF", "a.mine", "a.mbf" };
    struct mines_session session = { 0 };

    for (uint64_t seed = 0; seed < 60; seed++) {
        const char *path = home_path(names[seed % 4]);
        struct rng rng = rng_seeded(seed);

        mines_session_new(&session, (struct mines_size){ 7, 5, 5 }, (struct mines_rules){ 0 },
                          &seed);
        mines_session_play(&session, (struct mines_move){ MOVE_OPEN, 0 }, 0);

        const int64_t now = recording_play(&session, &rng, rng_below(&rng, 150), 0);
        const struct mines_replay game = mines_replay_of(&session, now + 5, "Ada", 1700000000);
        assert_true(formats_save(&game, path, &error));
        assert_true(formats_load(path, &replay, &error));
        assert_memory_equal(replay.session.start.field.mine, session.start.field.mine, 35);
        assert_int_equal(replay.bare, seed % 4 >= 2);
        if (!replay.bare) {
            recording_assert_same(&game.session, &replay.session);
            assert_string_equal(replay.player, "Ada");
            assert_int_equal(replay.date, game.date);
        }
    }
    mines_session_free(&session);
    (void)state;
}

static void what_a_format_cannot_hold_is_refused(void **state)
{
    const char *path = home_write("a.rawvf", "old");
    struct mines_position board;

    assert_true(load_text("a.mine", "3x1x1\nM1H\n"));
    assert_false(formats_save(&replay, path, &error));
    assert_contains(error.text, "starts with open");

    assert_true(load_text("a.mine", "4x4x2\nHHHM\nHHHH\nHHHH\nMHHH\n"));
    replay.session.game.rules.flood = FLOOD_4;
    mines_session_play(&replay.session, (struct mines_move){ MOVE_OPEN, 0 }, 0);
    assert_false(formats_save(&replay, path, &error));
    assert_contains(error.text, "flood = 4");

    mines_session_new(&replay.session, mines_level_size(LEVEL_BEGINNER), (struct mines_rules){ 0 },
                      NULL);
    assert_false(formats_save(&replay, path, &error));
    assert_string_equal(home_read("a.rawvf"), "old");
    assert_true(formats_save(&replay, home_path("a" SWEEP_EXTENSION), &error));
    assert_false(formats_load_board(home_path("a" SWEEP_EXTENSION), &board, &error));
    assert_contains(error.text, "not laid");
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(buttons_turn_into_moves),
        home_test(the_clock_runs_from_the_first_opening_to_the_end),
        home_test(text_reads_in_any_encoding),
        home_test(events_are_limited),
        home_test(a_bad_file_is_refused_with_its_reason),
        home_test(mbf_is_read_whole_or_not_at_all),
        home_test(avf_is_read_whole_or_not_at_all),
        home_test(evf_3_is_read_whole_or_not_at_all),
        home_test(evf_4_is_read_whole_or_not_at_all),
        home_test(what_is_saved_reads_back),
        home_test(what_a_format_cannot_hold_is_refused),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);

    mines_replay_free(&replay);
    return failures;
}
