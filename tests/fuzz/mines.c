/* Minesweeper's boards and replays in every format, its waiting game, and positions to analyse. */
#include "mines/format/formats.h"
#include "mines/format/mine_text.h"
#include "mines/format/sweep_text.h"
#include "mines/metrics.h"
#include "mines/solver/solver.h"
#include "store/file/stream.h"
#include "store/save_slot.h"
#include "support/fixture/recording.h"
#include "support/fixture/replay_files.h"
#include "support/fuzz.h"

enum reader { SWEEP, MINE, RAWVF, MBF, EVF, AVF, RMV, MVF, WAITING, POSITIONS, READERS };
enum { WRITERS = EVF + 1, SOLVER_WORK = 20000 };

static const char *const names[READERS] = { "a.sweep", "a.mine", "a.rawvf", "a.mbf",  "a.evf",
                                            "a.avf",   "a.rmv",  "a.mvf",   "a.game", "a.txt" };

static void sow_written(uint64_t seed)
{
    struct mines_session session = { 0 };
    struct rng rng = rng_seeded(seed);
    struct buffer bytes = { 0 };

    mines_session_new(&session, (struct mines_size){ 5, 4, 4 }, (struct mines_rules){ 0 }, &seed);
    mines_session_play(&session, (struct mines_move){ MOVE_OPEN, 0 }, 0);

    const int64_t now = recording_play(&session, &rng, 12, 0);
    const struct mines_replay replay = mines_replay_of(&session, now, "Zoë", 1798190000);
    for (enum reader format = SWEEP; format <= EVF; format++) {
        assert_true(formats_save(&replay, fuzz_path(names[format]), NULL));
        assert_true(file_read(fuzz_path(names[format]), REPLAY_FILE_MAX, &bytes, NULL));
        fuzz_seed(format, bytes.data, bytes.length);
    }
    buffer_free(&bytes);
    mines_session_free(&session);
}

void fuzz_sow(void)
{
    for (uint64_t seed = 1; seed <= 3; seed++)
        sow_written(seed);
    fuzz_seed_sample(SWEEP, "game-v1.sweep");
    fuzz_seed_sample(SWEEP, "waiting-v1.sweep");
    fuzz_seed_sample(SWEEP, "game-v2.sweep");
    fuzz_seed_sample(WAITING, "waiting-mines-v1.game");
    FUZZ_SEED(MINE, "4x2x2\nF2MH\n12HH\n");
    FUZZ_SEED(MBF, "03 02 00 01 02 01\n");
    FUZZ_SEED(RAWVF, "Timestamp: 17.4.2018 19:45:57\nSuperClick: on\nSquareSize: 16\nWidth: 3\n"
                     "Height: 2\nMines: 1\nBoard:\n0*0\n000\nEvents:\n-0.2 mt\n0 sc 1 1 (8 8)\n");
    FUZZ_SEED(POSITIONS, "4x3x3\n1HHH\nH2HH\nHHF1\n\n3x1x1\nH1H\n");
    FUZZ_SEED(RMV, FILE_RMV_1);
    FUZZ_SEED(RMV, FILE_RMV_2);
    FUZZ_SEED(MVF, FILE_MVF_096);
    FUZZ_SEED(MVF, FILE_MVF_097);
    FUZZ_SEED(MVF, FILE_MVF_2007);
    /* clang-format off */
    FUZZ_SEED(EVF, "\0\0\2\3\0\1\20\0\0\0\5\0\0\0" "Meta\0Ada\0\0\0\0\0\0" "\100"
              "\3\0\0\0\0\10\0\10" "\377");
    FUZZ_SEED(AVF, "\064abcd\6" "\2\1\0\1" "\1\2" "\021z[3|17.4.2018.19:45:57:5503|B5T2,50]"
              "\3\0\1\10\0\0\0\10" "\5\0\1\10\0\0\0\10" "\11\0\2\30\0\0\0\10" "\0\0\0\0\0\0\0\0"
              "cs=\rRealTime: 1.5\rSkin: 3\rAda\rArbiter. Copyright");
    FUZZ_SEED(EVF, "\3\200\200\2\3\0\1\40\0\0\0\5\0\0\0" "Meta\0Ada\0\0\0" "1700000000000000\0\0\0\0"
              "\100" "\10\0\0\0\0\50\0\10" "\12\0\0\0\0\10\0\10" "\12\0\0\144\0\10\0\10" "\377");
    FUZZ_SEED(EVF, "\4\0\200\2\3\0\1\20\0\0\0\5\0\0\0\0GB" "\0\0\0\0\0\17\102\100\0\0\0\0\0\0\0\0"
              "Meta\0Ada\0\0\0" "\0\2id" "\100" "\0\1metric\0" "\2\0\0\50\0\30" "\3\12\0\0\0\0"
              "\377\1\0" "\2\1\377\340\377\360" "\3\2\0\0\0\0" "\0" "\0\3sum");
    /* clang-format on */
}

/* Our own format holds any game exactly. Another may refuse it, but must not change its mines. */
static void check_writing(const struct mines_replay *replay, enum reader format)
{
    const char *path = fuzz_path(names[format]);
    struct mines_replay back = { 0 };
    struct error error = { "" };

    if (!formats_save(replay, path, &error)) {
        if (format == SWEEP)
            fail_msg("%s", error.text);
        fuzz_assert_reason(error.text);
        return;
    }
    assert_true(formats_load(path, &back, NULL));
    assert_memory_equal(&back.session.game.size, &replay->session.game.size,
                        sizeof back.session.game.size);
    assert_memory_equal(back.session.start.field.mine, replay->session.start.field.mine,
                        (size_t)mines_size_cells(back.session.game.size));
    if (format == SWEEP) {
        recording_assert_same(&back.session, &replay->session);
        assert_string_equal(back.player, replay->player);
        assert_int_equal(back.date, replay->date);
    }
    mines_replay_free(&back);
}

static void check_replay(const struct mines_replay *replay, enum reader written)
{
    const struct mines_session *session = &replay->session;
    const struct mines_metrics metrics = mines_metrics_of(session, 0);
    struct mines_session viewed = { 0 };

    for (int i = 0; i < replay->warning_count; i++)
        fuzz_assert_reason(replay->warnings[i].text);
    fuzz_assert_printable(replay->player);
    fuzz_assert_printable(replay->program);
    assert_in_range(metrics.solved, 0, metrics.bbbv);
    assert_true(metrics.time >= 0 && mines_metrics_estimate(&metrics) >= 0);
    mines_session_rewind(&viewed, session, session->step_count);
    assert_int_equal(viewed.game.state, session->game.state);
    mines_session_free(&viewed);
    check_writing(replay, written);
}

static bool read_waiting(const char *path, struct mines_replay *replay, struct error *error)
{
    struct waiting_note note;
    struct buffer text = { 0 };
    const bool read = waiting_load(path, SWEEP_VERSION, &note, &text, error) == WAITING_VALID &&
                      sweep_text_read(buffer_text(&text), path, replay, error) == SWEEP_READ;

    buffer_free(&text);
    return read;
}

static void check_position(const struct mine_text *text, struct solver *solver)
{
    const double tolerance = 1e-6;
    struct sight sight = sight_of_text(text);
    const struct solver_answer *answer = solver_odds(solver, &sight);
    double unplaced = text->size.mines;

    if (answer->status == SOLVER_EXACT) {
        for (int cell = 0; cell < mines_size_cells(text->size); cell++)
            unplaced -= sight_is_covered(&sight, cell) ? answer->odds[cell] : 0;
        assert_true(unplaced > -tolerance && unplaced < tolerance);
    } else if (answer->status == SOLVER_IMPOSSIBLE && answer->blame != MINES_NO_CELL) {
        assert_false(sight_is_covered(&sight, answer->blame));
    }
    sight_free(&sight);
}

static bool read_positions(const char *path, struct error *error)
{
    struct mine_text text = { .name = path };
    struct solver *solver = solver_new();
    struct stream stream;
    enum stream_status status = STREAM_FAILED;
    enum mine_text_status fed = MINE_TEXT_MORE;
    const bool open = stream_open(&stream, path, error);

    solver_limit(solver, SOLVER_WORK, NULL);
    while (open && fed != MINE_TEXT_FAILED && (status = stream_next(&stream, error)) == STREAM_LINE)
        if ((fed = mine_text_feed(&text, &stream.line, error)) == MINE_TEXT_COMPLETE)
            check_position(&text, solver);

    const bool read = status == STREAM_END && mine_text_end(&text, error);
    stream_close(&stream);
    mine_text_free(&text);
    solver_free(solver);
    return read;
}

void fuzz_try(int choice, const char *bytes, size_t length)
{
    const enum reader reader = (enum reader)(choice % READERS);
    const char *path = fuzz_write(names[reader], bytes, length);
    struct mines_replay replay = { 0 };
    struct error error = { "" };

    if (reader == POSITIONS) {
        if (!read_positions(path, &error))
            fuzz_assert_reason(error.text);
    } else if ((reader == WAITING ? read_waiting : formats_load)(path, &replay, &error)) {
        check_replay(&replay, (enum reader)(choice / READERS % WRITERS));
    } else {
        fuzz_assert_reason(error.text);
    }
    mines_replay_free(&replay);
}
