/* Writing RAWVF: each move becomes a press and a release in the middle of its cell. */
#include <ctype.h>
#include <inttypes.h>

#include "base/text.h"
#include "mines/format/foreign.h"
#include "mines/format/mouse.h"
#include "mines/format/rawvf.h"
#include "mines/metrics.h"

static void write_header(const struct mines_replay *replay, bool marks, struct buffer *out)
{
    const struct mines_size size = replay->session.game.size;
    const char *level = mines_level_names[mines_level_of(size)];

    buffer_printf(out, "RawVF_Version: Rev6\nProgram: %s\n", replay->program);
    if (*replay->player)
        buffer_printf(out, "Player: %s\n", replay->player);
    if (replay->date > 0)
        buffer_printf(out, "Timestamp: %" PRId64 "\n", replay->date);
    buffer_printf(out, "Level: %c%s\nWidth: %d\nHeight: %d\nMines: %d\n",
                  toupper((unsigned char)level[0]), level + 1, size.width, size.height, size.mines);
    buffer_printf(out, "Marks: %s\nMode: %s\nBBBV: %d\nTime: %s\n", marks ? "On" : "Off",
                  rawvf_mode_names[foreign_mode_of(&replay->session)],
                  mines_metrics_bbbv(&replay->session.start.field),
                  text_seconds(mines_replay_time(replay)).text);
    if (mines_game_over(&replay->session.game))
        buffer_printf(out, "Status: %s\n", mines_replay_result(replay));
}

static void write_board(const struct mines_field *field, struct buffer *out)
{
    buffer_add_text(out, "Board:\n");
    for (int cell = 0; cell < mines_size_cells(field->size); cell++) {
        buffer_add_char(out, field->mine[cell] ? '*' : '0');
        if ((cell + 1) % field->size.width == 0)
            buffer_add_char(out, '\n');
    }
}

static void write_event(const char *code, struct mines_step step, int width, struct buffer *out)
{
    const int column = step.move.cell % width;
    const int row = step.move.cell / width;

    buffer_printf(out, "%s %s %d %d (%d %d)\n", text_seconds(step.time).text, code, column + 1,
                  row + 1, column * MOUSE_SQUARE + MOUSE_SQUARE / 2,
                  row * MOUSE_SQUARE + MOUSE_SQUARE / 2);
}

/* The session has only the counts of these clicks, so they all go at the start. */
static void write_off_board(const struct mines_session *session, struct buffer *out)
{
    for (int i = 0; i < session->off_board_left; i++)
        buffer_add_text(out, "0.000 lc (-32 -32)\n0.000 lr (-32 -32)\n");
    for (int i = 0; i < session->off_board_right; i++)
        buffer_add_text(out, "0.000 rc (-32 -32)\n0.000 rr (-32 -32)\n");
}

void rawvf_write(const struct mines_replay *replay, struct buffer *out)
{
    static const struct {
        const char *press, *release;
    } buttons[] = {
        [MOVE_OPEN] = { "lc", "lr" }, [MOVE_MARK] = { "rc", "rr" }, [MOVE_CHORD] = { "mc", "mr" }
    };
    const struct mines_session *session = &replay->session;
    const int width = session->game.size.width;
    struct mines_step last = { .marks = session->step_count > 0 && session->steps[0].marks };
    bool begun = false;

    write_header(replay, last.marks, out);
    write_board(&session->start.field, out);
    buffer_add_text(out, "Events:\n");
    write_off_board(session, out);
    for (int i = 0; i < session->step_count; i++) {
        struct mines_step step = session->steps[i];

        step.time = begun ? step.time : 0; /* later, if an opening was undone */
        begun |= step.outcome >= OUTCOME_OPENED;
        if (step.marks != last.marks)
            write_event("mt", step, width, out);
        write_event(buttons[step.move.kind].press, step, width, out);
        write_event(buttons[step.move.kind].release, step, width, out);
        last = step;
    }
    /* The time of an unfinished game is that of its last event. */
    if (last.time < mines_replay_time(replay)) {
        last.time = mines_replay_time(replay);
        write_event("mv", last, width, out);
    }
}
