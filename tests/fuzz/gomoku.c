/* Gomoku's saved games, Piskvork's records under each rule, and the waiting game. */
#include "gomoku/format/files.h"
#include "gomoku/format/psq.h"
#include "gomoku/study/line.h"
#include "store/save_slot.h"
#include "support/fixture/stones.h"
#include "support/fuzz.h"

enum { WAITING = RULE_COUNT, READERS };

static bool write_psq(const struct gomoku_session *session, struct buffer *text)
{
    struct gomoku_record record;

    gomoku_record_from_session(&record, session);

    const bool written = psq_write(&record, text, NULL);

    gomoku_record_free(&record);
    return written;
}

static void sow_written(enum gomoku_mode mode, const char *moves)
{
    struct gomoku_session session = stones_session(mode, STONE_BLACK);
    struct buffer text = { 0 };

    if (session.editing)
        stones_put(&session, STONE_WHITE, "j10 k10 l10");
    stones_play(&session, moves, 0);
    stones_command(&session, STONE_BLACK, GOMOKU_RESIGN, 0);
    gomoku_text_write(&session, 0, &text);
    fuzz_seed(RULE_FREESTYLE, text.data, text.length);
    buffer_clear(&text);
    if (write_psq(&session, &text))
        fuzz_seed(RULE_RENJU, text.data, text.length);
    buffer_free(&text);
}

void fuzz_sow(void)
{
    fuzz_seed_sample(RULE_FREESTYLE, "game-v1.gomoku");
    fuzz_seed_sample(RULE_FREESTYLE, "game-v1-renju.gomoku");
    fuzz_seed_sample(RULE_FREESTYLE, "game-v2.gomoku");
    fuzz_seed_sample(WAITING, "waiting-gomoku-v1.game");
    sow_written(MODE_TWO_PLAYER, SECOND_WINS);
    sow_written(MODE_COMPUTER, "f8 a1 g8 a3 h9 a5 h10 a7");
    sow_written(MODE_SETUP, "");
}

static bool read_waiting(const char *path, struct gomoku_session *session, struct error *error)
{
    struct waiting_note note;
    struct buffer text = { 0 };
    const bool read =
        waiting_load(path, GOMOKU_TEXT_VERSION, &note, &text, error) == WAITING_VALID &&
        gomoku_text_read(buffer_text(&text), path, session, error);

    buffer_free(&text);
    return read;
}

static void assert_same_game(const struct gomoku_session *a, const struct gomoku_session *b)
{
    assert_memory_equal(a->game.board.stones, b->game.board.stones, sizeof a->game.board.stones);
    assert_int_equal(a->step_count, b->step_count);
}

static void check_writing(const struct gomoku_session *session)
{
    struct gomoku_session back;
    struct buffer text = { 0 }, again = { 0 };
    struct error error;

    gomoku_text_write(session, 0, &text);
    if (!gomoku_text_read(text.data, "written", &back, &error))
        fail_msg("%s", error.text);
    assert_same_game(&back, session);
    gomoku_text_write(&back, 0, &again);
    assert_string_equal(again.data, text.data);

    buffer_clear(&text);
    if (write_psq(session, &text)) {
        assert_true(gomoku_format_load(fuzz_write("written", text.data, text.length),
                                       session->terms.board.rule, &back, NULL));
        assert_same_game(&back, session);
    }
    buffer_free(&text);
    buffer_free(&again);
}

void fuzz_try(int choice, const char *bytes, size_t length)
{
    const int reader = choice % READERS;
    const char *path = fuzz_write("game", bytes, length);
    struct gomoku_session session;
    struct error error = { "" };

    if (reader == WAITING ? !read_waiting(path, &session, &error)
                          : !gomoku_format_load(path, (enum gomoku_rule)reader, &session, &error)) {
        fuzz_assert_reason(error.text);
        return;
    }
    check_writing(&session);
    if (gomoku_session_undo(&session, 0))
        check_writing(&session);
}
