#include "mines/format/evf.h"

#include "base/text.h"
#include "mines/format/foreign.h"
#include "mines/format/mouse.h"

enum { VERSION_3 = 3, VERSION_4 = 4 };
enum { SUMMARY_TRANSCODED = 0x08, SETTING_NO_MARKS = 0x80 };
enum { SIZE_AT = 3, SQUARE_AT = 7, CHECKSUM_BYTES = 32, MICROSECONDS = 1000000 };

/* Event types that are not the mouse's. 255 ends version 3, but is a pause in version 4. */
enum { TYPE_END = 0, TYPE_END_UNSIGNED = 255, TYPE_PAUSE = 255 };

/* The action of each event type, from type 1. */
static const enum mouse_action actions[] = {
    MOUSE_MOVE,          MOUSE_LEFT_PRESS,   MOUSE_LEFT_RELEASE,   MOUSE_RIGHT_PRESS,
    MOUSE_RIGHT_RELEASE, MOUSE_MIDDLE_PRESS, MOUSE_MIDDLE_RELEASE, MOUSE_EARLY_FLAG,
    MOUSE_BOTH_PRESS,    MOUSE_LEFT_CHANGE,  MOUSE_RIGHT_CHANGE,   MOUSE_MIDDLE_CHANGE,
};

struct header {
    int version, summary, settings, square;
    struct mines_size size;
};

static bool read_header(struct bytes *in, struct header *header)
{
    struct error reason;

    header->version = bytes_int(in, 1);
    if (header->version > VERSION_4)
        return bytes_fail(in, 0, "EVF version %d is not supported", header->version);
    header->summary = bytes_int(in, 1);
    header->settings = bytes_int(in, 1);
    header->size.height = bytes_int(in, 1);
    header->size.width = bytes_int(in, 1);
    header->size.mines = bytes_int(in, 2);
    header->square = bytes_int(in, 1);
    bytes_take(in, 2 + 2); /* the mode and the 3BV */
    if (!foreign_check_size(header->size, &reason))
        return bytes_fail(in, SIZE_AT, "%s", reason.text);
    if (header->square == 0)
        return bytes_fail(in, SQUARE_AT, "a cell cannot be 0 pixels wide");
    return !in->failed;
}

static void skip_strings(struct bytes *in, int count)
{
    for (int i = 0; i < count; i++)
        bytes_string(in);
}

static void read_notes_3(struct bytes *in, struct mines_replay *replay)
{
    bytes_take(in, 3); /* the time */
    text_clean(replay->program, sizeof replay->program, bytes_string(in));
    text_clean(replay->player, sizeof replay->player, bytes_string(in));
    skip_strings(in, 2); /* the contest and an identifier */
    replay->date = foreign_date(bytes_string(in));
    skip_strings(in, 3); /* the end, the country and the device */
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
        foreign_start(replay, &board, !(header->settings & SETTING_NO_MARKS));
    mines_position_free(&board);
    return in->recognised ||
           bytes_fail(in, at, "the board holds %d mines, not %d", mines, header->size.mines);
}

/* Plays the event whose type was read at `at`. */
static void feed(struct bytes *in, size_t at, int type, struct mouse_event event,
                 struct mouse *mouse)
{
    struct error reason;

    event.action = actions[type - 1];
    if (!in->failed && !mouse_feed(mouse, event, &reason))
        bytes_fail(in, at, "%s", reason.text);
}

static bool check_type(struct bytes *in, size_t at, int type)
{
    return type <= COUNT_OF(actions) ||
           bytes_fail(in, at, "events of type %d are not supported", type);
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

static int take_change(struct bytes *in)
{
    const int bits = bytes_int(in, 2);

    return bits > INT16_MAX ? bits - UINT16_MAX - 1 : bits;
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
        } else if (check_type(in, at, type)) {
            event.time += bytes_int(in, 1);
            event.x += take_change(in);
            event.y += take_change(in);
            feed(in, at, type, event, mouse);
        }
    }
    bytes_take(in, (size_t)bytes_number(in, 2)); /* the checksum */
}

static bool read_game(struct bytes *in, struct header *header, struct mines_replay *replay)
{
    if (!read_header(in, header))
        return false;
    if (header->version == VERSION_4)
        read_notes_4(in, header, replay);
    else
        read_notes_3(in, replay);
    if (!read_board(in, header, replay))
        return false;

    struct mouse mouse = { .session = &replay->session, .square = header->square };
    (header->version == VERSION_4 ? read_events_4 : read_events_3)(in, &mouse);
    return !in->failed;
}

bool evf_read(struct bytes *in, struct mines_replay *replay)
{
    struct header header = { 0 };

    if (read_game(in, &header, replay))
        return true;
    if (header.version < VERSION_3 && in->at > 0)
        error_set(&in->reason, "%s; EVF version %d is read only if it is laid out like version 3",
                  in->reason.text, header.version);
    return false;
}
