/*
 * A head gives the length of each section, and the sections follow without gaps. A section may hold
 * more than is read from it. Numbers are big-endian.
 */
#include "mines/format/rmv.h"

#include <string.h>

#include "base/language.h"
#include "mines/format/foreign.h"
#include "mines/format/mouse.h"

#define SIGNATURE "*rmv"

enum section {
    SECTION_RESULT, /* only in version 1; never read, since it may hold a tournament's token */
    SECTION_BANNER,
    SECTION_PLAYER,
    SECTION_BOARD,
    SECTION_EARLY_FLAGS,
    SECTION_PROPERTIES,
    SECTION_EXTENSIONS, /* only in version 2 */
    SECTION_EVENTS,
    SECTION_CHECKSUM,
    SECTION_COUNT,
};

/* The bytes of the properties section. */
enum { PROPERTY_MARKS = 0, PROPERTY_MODE = 2, PROPERTY_SQUARE = 6 };

enum {
    CODE_CLOCK_CHANGE = 0,
    CODE_MOUSE_LAST = 7, /* from 1, in the order of enum mouse_action */
    CODE_CELL_FIRST = 9, /* what a cell now shows */
    CODE_LOST = 15,
    CODE_GIVEN_UP = 17,
    CODE_CELL_LAST = 27,
    CODE_SHORT_MOVE = 28,
};

/* Where the board starts in the window, from whose corner version 1 counts its pixels. */
enum { WINDOW_LEFT = 12, WINDOW_TOP = 56 };

struct reading {
    struct bytes *in;
    int version;
    size_t starts[SECTION_COUNT + 1];
    struct mouse mouse;
    struct mines_replay *replay;
};

static bool read_head(struct reading *reading)
{
    struct bytes *in = reading->in;
    const uint8_t *signature = bytes_take(in, strlen(SIGNATURE));
    size_t lengths[SECTION_COUNT] = { 0 };

    in->recognised = signature && memcmp(signature, SIGNATURE, strlen(SIGNATURE)) == 0;
    if (!in->recognised)
        return bytes_fail(in, 0, _("not RMV, which starts with %s"), SIGNATURE);
    reading->version = bytes_int(in, 2);
    if (reading->version != 1 && reading->version != 2)
        return bytes_fail(in, strlen(SIGNATURE), _("RMV version %d is not supported"),
                          reading->version);
    bytes_take(in, reading->version == 2 ? 2 : 0); /* the program and its version */
    bytes_take(in, 4); /* the file's length, which real files of version 2 understate */
    for (enum section section = 0; section < SECTION_COUNT; section++)
        if (section != (reading->version == 1 ? SECTION_EXTENSIONS : SECTION_RESULT))
            lengths[section] = (size_t)bytes_number(in, section == SECTION_EVENTS ? 4 : 2);
    for (enum section section = 0; section < SECTION_COUNT; section++) {
        reading->starts[section] = in->at;
        bytes_take(in, lengths[section]);
    }
    reading->starts[SECTION_COUNT] = in->at;
    return !in->failed;
}

/* Confines the cursor to a section, and returns the section's length. */
static size_t enter(struct reading *reading, enum section section)
{
    reading->in->at = reading->starts[section];
    reading->in->end = reading->starts[section + 1];
    return bytes_left(reading->in);
}

static void read_program(struct reading *reading)
{
    static const char *const notices[] = { " Copyright", " (c)", " (C)" };
    struct bytes *in = reading->in;
    char *program = reading->replay->program;

    foreign_read_name(in, enter(reading, SECTION_BANNER), program);
    for (int i = 0; i < COUNT_OF(notices); i++) {
        char *notice = strstr(program, notices[i]);

        if (notice)
            *notice = '\0';
    }
    for (int left = enter(reading, SECTION_EXTENSIONS) ? bytes_int(in, 2) : 0; left > 0; left--) {
        char key[REPLAY_TEXT_SIZE], skipped[REPLAY_TEXT_SIZE];

        foreign_read_name(in, (size_t)bytes_int(in, 1), key);
        foreign_read_name(in, (size_t)bytes_int(in, 1),
                          strcmp(key, "clone_name") == 0 ? program : skipped);
    }
}

/* Reads the name alone: among the strings after it is the token, a tournament's secret. */
static void read_player(struct reading *reading)
{
    struct bytes *in = reading->in;

    if (enter(reading, SECTION_PLAYER) && bytes_int(in, 2) > 0)
        foreign_read_name(in, (size_t)bytes_int(in, 1), reading->replay->player);
}

static bool read_board(struct reading *reading)
{
    struct bytes *in = reading->in;

    enter(reading, SECTION_BOARD);
    reading->replay->date = (int64_t)bytes_number(in, 4);
    return foreign_read_board(in, FOREIGN_COLUMN_ROW_FROM_0, reading->replay);
}

static bool read_properties(struct reading *reading)
{
    struct bytes *in = reading->in;
    const size_t at = reading->starts[SECTION_PROPERTIES];

    enter(reading, SECTION_PROPERTIES);

    const uint8_t *properties =
        bytes_take(in, 1 + (reading->version == 1 ? PROPERTY_MODE : PROPERTY_SQUARE));
    if (!properties)
        return false;
    mines_session_set_marks(&reading->replay->session, properties[PROPERTY_MARKS] != 0);
    reading->mouse.square = reading->version == 1 ? MOUSE_SQUARE : properties[PROPERTY_SQUARE];
    if (reading->mouse.square == 0)
        return bytes_fail(in, at + PROPERTY_SQUARE, _("a cell cannot be 0 pixels wide"));
    return foreign_apply_mode(in, at + PROPERTY_MODE, properties[PROPERTY_MODE], reading->replay);
}

static bool read_early_flags(struct reading *reading)
{
    struct bytes *in = reading->in;

    for (int left = enter(reading, SECTION_EARLY_FLAGS) ? bytes_int(in, 2) : 0; left > 0; left--) {
        const size_t at = in->at;
        struct mouse_event event = { .action = MOUSE_EARLY_FLAG };

        event.x = (int64_t)bytes_int(in, 1) * reading->mouse.square;
        event.y = (int64_t)bytes_int(in, 1) * reading->mouse.square;
        foreign_feed(in, at, &reading->mouse, event);
    }
    return !in->failed;
}

static void take_mouse_event(struct reading *reading, int code, struct mouse_event *event)
{
    struct bytes *in = reading->in;

    event->action = (enum mouse_action)(code - 1);
    event->time = bytes_int(in, 3);
    bytes_take(in, 1); /* the buttons that are down */
    event->x = bytes_signed(in, 2) - (reading->version == 1 ? WINDOW_LEFT : 0);
    event->y = bytes_signed(in, 2) - (reading->version == 1 ? WINDOW_TOP : 0);
}

/* A short move adds to the time, and to x and y by a signed half of a byte each. */
static void take_short_move(struct bytes *in, struct mouse_event *event)
{
    event->action = MOUSE_MOVE;
    event->time += bytes_int(in, 1);

    const int step = bytes_int(in, 1);
    event->x += ((step >> 4) ^ 8) - 8;
    event->y += ((step & 15) ^ 8) - 8;
}

static bool read_events(struct reading *reading)
{
    struct bytes *in = reading->in;
    struct mouse_event event = { 0 };

    enter(reading, SECTION_EVENTS);
    while (!in->failed) {
        const size_t at = in->at;
        const int code = bytes_int(in, 1);

        if (code == CODE_CLOCK_CHANGE && reading->version == 1) {
            bytes_take(in, 4);
        } else if (code >= 1 && code <= CODE_MOUSE_LAST) {
            take_mouse_event(reading, code, &event);
            foreign_feed(in, at, &reading->mouse, event);
        } else if (code == CODE_SHORT_MOVE && reading->version == 2) {
            take_short_move(in, &event);
            foreign_feed(in, at, &reading->mouse, event);
        } else if (code >= CODE_LOST && code <= CODE_GIVEN_UP) {
            return foreign_feed(in, at, &reading->mouse,
                                (struct mouse_event){ MOUSE_MOVE, bytes_int(in, 3), 0, 0 });
        } else if (code >= CODE_CELL_FIRST && code <= CODE_CELL_LAST) {
            bytes_take(in, 2);
        } else {
            bytes_fail(in, at, _("%d is not one of RMV's events"), code);
        }
    }
    return false;
}

bool rmv_read(struct bytes *in, struct mines_replay *replay)
{
    struct reading reading = { .in = in,
                               .mouse = { .session = &replay->session },
                               .replay = replay };

    if (!read_head(&reading))
        return false;
    read_program(&reading);
    read_player(&reading);
    return read_board(&reading) && read_properties(&reading) && read_early_flags(&reading) &&
           read_events(&reading);
}
