/* Pasted moves. The first byte picks the usual rule. */
#include "gomoku/format/move_list.h"

#include "support/fixture/game_text.h"
#include "support/fuzz.h"

void fuzz_sow(void)
{
    FUZZ_SEED(0, "a1a2b1b2c1c2d1d2e1");
    FUZZ_SEED(1, "hhig jf\n");
    FUZZ_SEED(2, "8,-3, 6,-4\n0,0, 1,1\n");
    FUZZ_SEED(0, "https://www.playok.com/p/?g=gm+h8i9j10#2");
    FUZZ_SEED(2, "[Black \"a\"]\n[White \"b\"]\n[Date \"2026.06.22\"]\n[Result \"0-1\"]\n"
                 "[GameType \"61,15\"]\n1. H8 i9 2. j10 white 3. -- a1 1/2-1/2\n");
}

/* The list names no size, so it is the points' names that must come back. */
static void check_writing(const struct gomoku_record *record)
{
    struct buffer text = { 0 }, again = { 0 };

    assert_true(move_list_write(record, tree_line_end(record, TREE_ROOT), &text, NULL));

    struct gomoku_games back = game_text_read(text.data);

    assert_true(
        move_list_write(back.records, tree_line_end(back.records, TREE_ROOT), &again, NULL));
    assert_string_equal(again.data, text.data);
    gomoku_games_free(&back);
    buffer_free(&text);
    buffer_free(&again);
}

void fuzz_try(int choice, const char *bytes, size_t length)
{
    struct gomoku_games games = { 0 };
    struct buffer text = { 0 };
    struct error error = { "" };

    buffer_add(&text, bytes, length);
    move_list_recognise(buffer_text(&text));
    if (!move_list_read(buffer_text(&text), "paste", (enum gomoku_rule)(choice % RULE_COUNT),
                        &games, &error))
        fuzz_assert_reason(error.text);
    for (int i = 0; i < games.count; i++) {
        fuzz_assert_printable(games.records[i].names[0]);
        fuzz_assert_printable(games.records[i].names[1]);
        check_writing(&games.records[i]);
        game_text_assert_survives(&games.records[i]);
    }
    gomoku_games_free(&games);
    buffer_free(&text);
}
