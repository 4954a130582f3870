#include "mines/format/avf.h"

#include <stdio.h>
#include <string.h>

#include "base/language.h"
#include "base/text.h"
#include "mines/format/foreign.h"
#include "mines/format/mouse.h"

enum { LEVEL_AT = 5, AVF_BEGINNER = 3, AVF_CUSTOM = 6 };
enum { MARKS_ON = 17, SIGNED_SINCE = 52 /* this version's files end with a name and a banner */ };

/* The bytes of an event. */
enum { TYPE, X_HIGH, SECONDS_LOW, X_LOW, HUNDREDTHS, Y_HIGH, SECONDS_HIGH, Y_LOW, EVENT_BYTES };

/* The action of each event type. A type that is not listed only moves the pointer. */
static const enum mouse_action actions[UINT8_MAX + 1] = {
    [3] = MOUSE_LEFT_PRESS,    [5] = MOUSE_LEFT_RELEASE,    [21] = MOUSE_LEFT_RELEASE,
    [9] = MOUSE_RIGHT_PRESS,   [17] = MOUSE_RIGHT_RELEASE,  [145] = MOUSE_RIGHT_RELEASE,
    [33] = MOUSE_MIDDLE_PRESS, [65] = MOUSE_MIDDLE_RELEASE, [193] = MOUSE_MIDDLE_RELEASE,
    [11] = MOUSE_SHIFT_PRESS,
};

static bool read_board(struct bytes *in, struct mines_replay *replay)
{
    static const struct mines_size levels[] = { { 8, 8, 10 }, { 16, 16, 40 }, { 30, 16, 99 } };
    const int level = bytes_int(in, 1);
    struct mines_size size;

    if (level < AVF_BEGINNER || level > AVF_CUSTOM)
        return bytes_fail(in, LEVEL_AT, _("%d is not one of AVF's levels"), level);
    if (level == AVF_CUSTOM) {
        size.width = bytes_int(in, 1) + 1;
        size.height = bytes_int(in, 1) + 1;
        size.mines = bytes_int(in, 2);
    } else {
        size = levels[level - AVF_BEGINNER];
    }
    in->recognised = foreign_read_mines(in, size, LEVEL_AT + 1, FOREIGN_ROW_COLUMN_FROM_1, replay);
    return in->recognised;
}

/* Reads the summary, such as "[2|start|end|B180T66.62]". Filler before it may hold a bracket. */
static bool read_summary(struct bytes *in, struct mines_replay *replay)
{
    const char *content = buffer_text(in->content);

    while (bytes_seek(in, "[") && (bytes_left(in) < 3 || content[in->at + 2] != '|'))
        bytes_take(in, 1);

    const char *summary = content + in->at;
    if (!bytes_seek(in, "]"))
        return false;

    const char *field = summary + 3;
    char start[REPLAY_TEXT_SIZE];

    if (*field == 'W' && field[strcspn(field, "|]")] == '|') /* a custom size, as in W8H11M7 */
        field += strcspn(field, "|]") + 1;
    snprintf(start, sizeof start, "%.*s", (int)strcspn(field, "|]"), field);
    replay->date = foreign_date(start);
    mines_session_set_marks(&replay->session, summary[-2] == MARKS_ON);
    return bytes_take(in, 1) != NULL;
}

static bool read_events(struct bytes *in, struct mines_replay *replay)
{
    struct mouse mouse = { .session = &replay->session, .square = MOUSE_SQUARE };
    const uint8_t *bytes = NULL;

    /* Skip filler, up to bytes that could be an event in the first second. */
    while ((bytes = bytes_take(in, EVENT_BYTES)) && (bytes[X_HIGH] > 1 || bytes[SECONDS_LOW] != 1))
        in->at -= EVENT_BYTES - 1;
    for (; bytes; bytes = bytes_take(in, EVENT_BYTES)) {
        const int64_t seconds = (bytes[SECONDS_HIGH] << 8 | bytes[SECONDS_LOW]) - 1;
        const struct mouse_event event = { .action = actions[bytes[TYPE]],
                                           .time = seconds * 1000 + (int64_t)bytes[HUNDREDTHS] * 10,
                                           .x = bytes[X_HIGH] << 8 | bytes[X_LOW],
                                           .y = bytes[Y_HIGH] << 8 | bytes[Y_LOW] };

        if (seconds < 0)
            return true;
        if (!foreign_feed(in, in->at - EVENT_BYTES, &mouse, event))
            return false;
    }
    return false;
}

/* The bytes from `start` to *end are fields, each after a CR. Takes off the last one. */
static bool take_last_field(const char *start, const char **end, char field[REPLAY_TEXT_SIZE])
{
    char raw[REPLAY_TEXT_SIZE];
    const char *at = *end;

    while (at > start && at[-1] != '\r')
        at--;
    if (at == start)
        return false;
    snprintf(raw, sizeof raw, "%.*s", (int)(*end - at), at);
    text_clean(field, REPLAY_TEXT_SIZE, raw);
    *end = at - 1;
    return strncmp(raw, "RealTime:", strlen("RealTime:")) != 0 &&
           strncmp(raw, "Skin:", strlen("Skin:")) != 0;
}

static bool read_trailer(struct bytes *in, int version, struct mines_replay *replay)
{
    if (!bytes_seek(in, "cs=") || (version >= SIGNED_SINCE && !bytes_seek(in, "RealTime:")))
        return false;

    const char *start = in->content->data + in->at;
    const char *end = start + bytes_left(in);
    while (end[-1] == '\r' || end[-1] == '\n')
        end--;
    if (!take_last_field(start, &end, replay->program) ||
        !take_last_field(start, &end, replay->player)) {
        replay->program[0] = replay->player[0] = '\0';
        return version < SIGNED_SINCE ||
               bytes_fail(in, in->content->length, _("the file is cut short"));
    }

    char *copyright = strstr(replay->program, ". Copyright");
    if (copyright)
        *copyright = '\0';
    return true;
}

bool avf_read(struct bytes *in, struct mines_replay *replay)
{
    const int version = bytes_int(in, 1);

    return bytes_take(in, LEVEL_AT - 1) && read_board(in, replay) && read_summary(in, replay) &&
           read_events(in, replay) && read_trailer(in, version, replay);
}
