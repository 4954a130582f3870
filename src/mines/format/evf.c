#include "mines/format/evf.h"

#include <string.h>

#include "base/language.h"
#include "base/text.h"
#include "mines/format/foreign.h"
#include "mines/format/mouse.h"
#include "mines/metrics.h"

/* Version 2 added a device's identifier to the notes, and version 3 a byte of settings. */
enum { VERSION_2 = 2, VERSION_3 = 3, VERSION_4 = 4 };
enum { SUMMARY_WON = 0x80, SUMMARY_NO_FLAG = 0x10, SUMMARY_TRANSCODED = 0x08 };
enum { CHECKSUM_BYTES = 32, MICROSECONDS = 1000000 };

enum event_type {
    TYPE_END = 0,
    TYPE_MOVE = 1,
    TYPE_LEFT_PRESS = 2, /* each press is followed by the type of its release */
    TYPE_RIGHT_PRESS = 4,
    TYPE_MIDDLE_PRESS = 6,
    TYPE_STATE_FIRST = 81, /* restarted, won, lost and so on */
    TYPE_STATE_LAST = 99,
    TYPE_CELL_LAST = 121, /* from 100: what a cell now shows */
    TYPE_METRIC_NUMBER = 200,
    TYPE_METRIC_TEXT = 201,
    TYPE_END_UNSIGNED = 255, /* up to version 3 */
    TYPE_PAUSE = 255,        /* in version 4 */
};

/* The action of each event type, from type 1. */
static const enum mouse_action actions[] = {
    MOUSE_MOVE,          MOUSE_LEFT_PRESS,   MOUSE_LEFT_RELEASE,   MOUSE_RIGHT_PRESS,
    MOUSE_RIGHT_RELEASE, MOUSE_MIDDLE_PRESS, MOUSE_MIDDLE_RELEASE, MOUSE_EARLY_FLAG,
    MOUSE_BOTH_PRESS,    MOUSE_LEFT_CHANGE,  MOUSE_RIGHT_CHANGE,   MOUSE_MIDDLE_CHANGE,
};

struct header {
    int version, summary, square, mode;
    size_t mode_at;
    struct mines_size size;
};

/*
 * The settings are skipped. Their bit for question marks means the opposite in real files of what
 * the specification says, and Metasweeper has no question marks, so every EVF plays without them.
 */
static bool read_header(struct bytes *in, struct header *header)
{
    struct error reason;

    header->summary = bytes_int(in, 1);
    bytes_take(in, header->version >= VERSION_3 ? 1 : 0);

    const size_t size_at = in->at;
    header->size.height = bytes_int(in, 1);
    header->size.width = bytes_int(in, 1);
    header->size.mines = bytes_int(in, 2);
    header->square = bytes_int(in, 1);
    header->mode_at = in->at;
    header->mode = bytes_int(in, 2);
    bytes_take(in, 2); /* the 3BV */
    if (!foreign_check_size(header->size, &reason))
        return bytes_fail(in, size_at, "%s", reason.text);
    if (header->square == 0)
        return bytes_fail(in, header->mode_at - 1, _("a cell cannot be 0 pixels wide"));
    return !in->failed;
}

static void skip_strings(struct bytes *in, int count)
{
    for (int i = 0; i < count; i++)
        bytes_string(in);
}

static void read_notes_3(struct bytes *in, const struct header *header, struct mines_replay *replay)
{
    bytes_take(in, 3); /* the time */
    text_clean(replay->program, sizeof replay->program, bytes_string(in));
    text_clean(replay->player, sizeof replay->player, bytes_string(in));
    skip_strings(in, 2); /* the contest and an identifier */
    replay->date = foreign_date(bytes_string(in));
    skip_strings(in, header->version >= VERSION_2 ? 3 : 2); /* the end, country and device */
}

static void read_notes_4(struct bytes *in, const struct header *header, struct mines_replay *replay)
{
    bytes_take(in, 4 + 2); /* the time and the country */
    replay->date = (int64_t)(bytes_number(in, 8) / MICROSECONDS);
    bytes_take(in, 8); /* the end */
    text_clean(replay->program, sizeof replay->program, bytes_string(in));
    skip_strings(in, header->summary & SUMMARY_TRANSCODED ? 2 : 0);
    text_clean(replay->player, sizeof replay->player, bytes_string(in));
    skip_strings(in, 2);                         /* the contest and an identifier */
    bytes_take(in, (size_t)bytes_number(in, 2)); /* the device */
}

static bool read_board(struct bytes *in, const struct header *header, struct mines_replay *replay)
{
    const size_t at = in->at;
    const int cells = mines_size_cells(header->size);
    const uint8_t *bits = bytes_take(in, (size_t)(cells + 7) / 8);
    int mines = 0;

    if (!bits)
        return false;

    struct mines_position board = mines_position_new(header->size);
    for (int cell = 0; cell < cells; cell++) {
        if (bits[cell / 8] & 0x80 >> cell % 8) {
            mines_field_add(&board.field, cell);
            mines++;
        }
    }
    in->recognised = mines == header->size.mines;
    if (in->recognised)
        foreign_start(replay, &board, false);
    mines_position_free(&board);
    return in->recognised ||
           bytes_fail(in, at, _("the board holds %d mines, not %d"), mines, header->size.mines);
}

/* Plays the event whose type was read at `at`. */
static void feed(struct bytes *in, size_t at, int type, struct mouse_event event,
                 struct mouse *mouse)
{
    event.action = actions[type - 1];
    foreign_feed(in, at, mouse, event);
}

static bool check_type(struct bytes *in, size_t at, int type)
{
    return type <= COUNT_OF(actions) ||
           bytes_fail(in, at, _("events of type %d are not supported"), type);
}

static void read_events_3(struct bytes *in, struct mouse *mouse)
{
    for (int type; (type = bytes_int(in, 1)) != TYPE_END;) {
        const size_t at = in->at - 1;
        struct mouse_event event = { 0 };

        if (type == TYPE_END_UNSIGNED || !check_type(in, at, type))
            return;
        event.time = bytes_int(in, 3);
        event.x = bytes_int(in, 2);
        event.y = bytes_int(in, 2);
        feed(in, at, type, event, mouse);
    }
    bytes_take(in, CHECKSUM_BYTES);
}

/* Steps over an event of version 4 that is not the mouse's, but for its time. False for others. */
static bool skip_event(struct bytes *in, int type, int64_t *time)
{
    const bool metric = type == TYPE_METRIC_NUMBER || type == TYPE_METRIC_TEXT;

    if (!metric && (type < TYPE_STATE_FIRST || type > TYPE_CELL_LAST))
        return false;
    *time += bytes_int(in, 1);
    bytes_take(in, type > TYPE_STATE_LAST ? 2 : 0); /* the cell, or the metric's number */
    bytes_take(in, type == TYPE_METRIC_NUMBER ? 8 : 0);
    skip_strings(in, type == TYPE_METRIC_TEXT ? 1 : 0);
    return true;
}

/* Each event says how the time and the place have changed since the last. */
static void read_events_4(struct bytes *in, struct mouse *mouse)
{
    struct mouse_event event = { 0 };

    skip_strings(in, bytes_int(in, 2)); /* the names of metrics */
    for (int type; (type = bytes_int(in, 1)) != TYPE_END;) {
        const size_t at = in->at - 1;

        if (type == TYPE_PAUSE) {
            event.time += bytes_int(in, 2);
        } else if (!skip_event(in, type, &event.time) && check_type(in, at, type)) {
            event.time += bytes_int(in, 1);
            event.x += bytes_signed(in, 2);
            event.y += bytes_signed(in, 2);
            feed(in, at, type, event, mouse);
        }
    }
    bytes_take(in, (size_t)bytes_number(in, 2)); /* the checksum */
}

/* Reads what follows the version's byte, as `version` lays it out. */
static bool read_game(struct bytes *in, int version, struct mines_replay *replay)
{
    struct header header = { .version = version };

    if (!read_header(in, &header))
        return false;
    (version == VERSION_4 ? read_notes_4 : read_notes_3)(in, &header, replay);
    if (!read_board(in, &header, replay) ||
        !foreign_apply_mode(in, header.mode_at, header.mode, replay))
        return false;

    struct mouse mouse = { .session = &replay->session, .square = header.square };
    (version == VERSION_4 ? read_events_4 : read_events_3)(in, &mouse);
    return !in->failed;
}

bool evf_read(struct bytes *in, struct mines_replay *replay)
{
    const int version = bytes_int(in, 1);
    const struct bytes start = *in;

    if (version > VERSION_4)
        return bytes_fail(in, 0, _("EVF version %d is not supported"), version);

    /* Read under too early a layout, a file can seem to end before its bytes do. */
    if (read_game(in, version, replay) && (version >= VERSION_2 || bytes_left(in) == 0))
        return true;
    bytes_fail(in, in->at, _("more follows the last event"));

    /* Some writers gave an early version's number to a later layout. */
    for (int layout = max_int(version + 1, VERSION_2); layout <= VERSION_3; layout++) {
        struct bytes again = start;

        mines_replay_free(replay);
        if (read_game(&again, layout, replay))
            return true;
        if (again.recognised && !in->recognised)
            *in = again;
    }
    return false;
}

static void add_string(struct buffer *out, const char *text)
{
    buffer_add(out, text, strlen(text) + 1);
}

/* Only Metasweeper can sign a file, so the bits that call a game official and fair stay clear. */
static void write_header(const struct mines_replay *replay, struct buffer *out)
{
    const struct mines_size size = replay->session.game.size;
    const struct mines_metrics metrics = mines_metrics_of(&replay->session, 0);
    const bool dated = replay->date > 0 && replay->date <= INT64_MAX / MICROSECONDS;
    const uint64_t start = dated ? (uint64_t)replay->date * MICROSECONDS : 0;

    bytes_add_number(out, VERSION_4, 1);
    bytes_add_number(out,
                     (metrics.state == MINES_WON ? SUMMARY_WON : 0U) |
                         (metrics.no_flag ? SUMMARY_NO_FLAG : 0U),
                     1);
    bytes_add_number(out, 0, 1); /* the settings */
    bytes_add_number(out, (uint64_t)size.height, 1);
    bytes_add_number(out, (uint64_t)size.width, 1);
    bytes_add_number(out, (uint64_t)size.mines, 2);
    bytes_add_number(out, MOUSE_SQUARE, 1);
    bytes_add_number(out, foreign_mode_of(&replay->session), 2);
    bytes_add_number(out, (uint64_t)metrics.bbbv, 2);
    bytes_add_number(out, (uint64_t)metrics.time, 4);
    buffer_add_text(out, "XX"); /* an unknown country */
    bytes_add_number(out, start, 8);
    bytes_add_number(out, start + (uint64_t)metrics.time * 1000, 8);
    add_string(out, replay->program);
    add_string(out, replay->player);
    add_string(out, "");         /* the contest */
    add_string(out, "");         /* an identifier */
    bytes_add_number(out, 0, 2); /* the length of the device's identifier */
}

static void write_board(const struct mines_field *field, struct buffer *out)
{
    const int cells = mines_size_cells(field->size);

    for (int first = 0; first < cells; first += 8) {
        unsigned bits = 0;

        for (int cell = first; cell < first + 8; cell++)
            bits = bits << 1 | (cell < cells && field->mine[cell]);
        bytes_add_number(out, bits, 1);
    }
}

/* The last event written, from which the next is given as a change. */
struct writing {
    struct buffer *out;
    int width;
    bool started;
    int64_t time;
    int cell, x, y;
};

static void write_event(struct writing *writing, int type, int cell, int64_t time)
{
    struct buffer *out = writing->out;
    const int x = cell % writing->width * MOUSE_SQUARE + MOUSE_SQUARE / 2;
    const int y = cell / writing->width * MOUSE_SQUARE + MOUSE_SQUARE / 2;
    int64_t gap = time - writing->time;

    while (gap > UINT8_MAX) {
        const int64_t pause = gap < UINT16_MAX ? gap : UINT16_MAX;

        bytes_add_number(out, TYPE_PAUSE, 1);
        bytes_add_number(out, (uint64_t)pause, 2);
        gap -= pause;
    }
    bytes_add_number(out, (uint64_t)type, 1);
    bytes_add_number(out, (uint64_t)gap, 1);
    bytes_add_number(out, (uint16_t)(x - writing->x), 2);
    bytes_add_number(out, (uint16_t)(y - writing->y), 2);
    *writing = (struct writing){ out, writing->width, true, time, cell, x, y };
}

static void write_clicks(struct writing *writing, enum event_type press, struct mines_step step,
                         int count)
{
    for (int i = 0; i < count; i++) {
        write_event(writing, (int)press, step.move.cell, step.time);
        write_event(writing, (int)press + 1, step.move.cell, step.time);
    }
}

/*
 * For other readers' sake, three things are left out: the click that clears a question mark, a
 * chord before the first opening, and any place off the board. Clicks made there are wasted on the
 * first cell opened instead, which keeps their count.
 */
static void write_events(const struct mines_replay *replay, struct buffer *out)
{
    static const enum event_type presses[] = { [MOVE_OPEN] = TYPE_LEFT_PRESS,
                                               [MOVE_MARK] = TYPE_RIGHT_PRESS,
                                               [MOVE_CHORD] = TYPE_MIDDLE_PRESS };
    const struct mines_session *session = &replay->session;
    struct mines_game game = mines_game_from(&session->start, session->game.rules);
    struct writing writing = { .out = out, .width = game.size.width };

    for (int i = 0; i < session->step_count; i++) {
        struct mines_step step = session->steps[i];
        const bool ready = game.state == MINES_READY;
        const bool clears_question =
            step.move.kind == MOVE_MARK && game.position.cover[step.move.cell] == COVER_QUESTION;

        step.time = ready ? 0 : step.time; /* later, if an opening was undone */
        if (!clears_question && !(ready && step.move.kind == MOVE_CHORD))
            write_clicks(&writing, presses[step.move.kind], step, 1);
        game.rules.marks = step.marks;
        mines_play(&game, step.move);
        if (ready && game.state == MINES_PLAYING) {
            write_clicks(&writing, TYPE_LEFT_PRESS, step, session->off_board_left);
            write_clicks(&writing, TYPE_RIGHT_PRESS, step, session->off_board_right);
        }
    }
    /* The time of an unfinished game is that of its last event. */
    if (writing.started && writing.time < mines_replay_time(replay))
        write_event(&writing, TYPE_MOVE, writing.cell, mines_replay_time(replay));
    mines_game_free(&game);
}

void evf_write(const struct mines_replay *replay, struct buffer *out)
{
    write_header(replay, out);
    write_board(&replay->session.start.field, out);
    bytes_add_number(out, 0, 2); /* the count of metrics */
    write_events(replay, out);
    bytes_add_number(out, TYPE_END, 1);
    bytes_add_number(out, 0, 2); /* the length of the checksum */
}
