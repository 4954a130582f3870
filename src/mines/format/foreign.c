#include "mines/format/foreign.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/language.h"
#include "base/text.h"

#define DIGITS "0123456789"
#define DATE_MAX INT64_C(99999999999) /* in seconds; a larger count is in a finer unit */

enum { DAY_MAX = 31, MONTH_MAX = 12, YEAR_MIN = 1970, YEAR_MAX = 9999, TM_YEAR_BASE = 1900 };
/* Modes of EVF and RMV: kinds of no-guess play, then games that chord or flag by themselves. */
enum { MODE_NO_GUESS_LAST = 10, MODE_AUTOMATIC_LAST = 16 };
enum { PART_FIRST, PART_MONTH, PART_THIRD, PART_HOUR, PART_MINUTE, PART_SECOND, PART_COUNT };

bool foreign_check_size(struct mines_size size, struct error *reason)
{
    if (min_int(size.width, size.height) < 1 || max_int(size.width, size.height) > MINES_SIDE_MAX)
        return error_set(reason, _("the board is %dx%d, but each side must be from 1 to %d"),
                         size.width, size.height, MINES_SIDE_MAX);
    return size.mines <= mines_size_cells(size) ||
           error_set(reason, _("%d mines do not fit a %dx%d board"), size.mines, size.width,
                     size.height);
}

void foreign_start(struct mines_replay *replay, struct mines_position *board, bool marks)
{
    board->field.laid = true;
    mines_session_load(&replay->session, board, (struct mines_rules){ .marks = marks });
    replay->session.excluded = replay->bare ? UNRANKED_FILE : UNRANKED_NONE;
}

static void read_mine(struct bytes *in, enum foreign_order order, struct mines_field *field)
{
    const size_t at = in->at;
    const int first = bytes_int(in, 1);
    const int second = bytes_int(in, 1);
    const int base = order != FOREIGN_COLUMN_ROW_FROM_0;
    const int column = (order == FOREIGN_ROW_COLUMN_FROM_1 ? second : first) - base;
    const int row = (order == FOREIGN_ROW_COLUMN_FROM_1 ? first : second) - base;
    const int cell = mines_cell_at(field->size, column, row);

    if (cell == MINES_NO_CELL)
        bytes_fail(in, at, _("the mine at row %d, column %d is off the board"), row + 1,
                   column + 1);
    else if (field->mine[cell])
        bytes_fail(in, at, _("the mine at row %d, column %d is given twice"), row + 1, column + 1);
    else
        mines_field_add(field, cell);
}

bool foreign_read_mines(struct bytes *in, struct mines_size size, size_t size_at,
                        enum foreign_order order, struct mines_replay *replay)
{
    struct error reason;

    if (!foreign_check_size(size, &reason))
        return bytes_fail(in, size_at, "%s", reason.text);

    struct mines_position board = mines_position_new(size);
    for (int i = 0; i < size.mines && !in->failed; i++)
        read_mine(in, order, &board.field);
    if (!in->failed)
        foreign_start(replay, &board, false);
    mines_position_free(&board);
    return !in->failed;
}

bool foreign_read_board(struct bytes *in, enum foreign_order order, struct mines_replay *replay)
{
    const size_t at = in->at;
    struct mines_size size;

    size.width = bytes_int(in, 1);
    size.height = bytes_int(in, 1);
    size.mines = bytes_int(in, 2);
    return foreign_read_mines(in, size, at, order, replay);
}

void foreign_read_name(struct bytes *in, size_t length, char name[REPLAY_TEXT_SIZE])
{
    const char *bytes = (const char *)bytes_take(in, length);
    char raw[REPLAY_TEXT_SIZE + TEXT_CHAR_MAX] = "";

    while (bytes && length > 0 && bytes[length - 1] == ' ')
        length--;
    if (bytes)
        snprintf(raw, sizeof raw, "%.*s", (int)length, bytes);
    text_clean(name, REPLAY_TEXT_SIZE, raw);
}

bool foreign_feed(struct bytes *in, size_t at, struct mouse *mouse, struct mouse_event event)
{
    struct error reason;

    return !in->failed &&
           (mouse_feed(mouse, event, &reason) || bytes_fail(in, at, "%s", reason.text));
}

enum foreign_mode foreign_mode_of(const struct mines_session *session)
{
    switch (session->excluded) {
    case UNRANKED_NONE:
    case UNRANKED_CUSTOM: /* every format gives the size */
        if (session->game.rules.flood == FLOOD_4 || session->game.rules.win == WIN_FLAGS)
            return FOREIGN_CHEAT;
        if (session->no_guess)
            return FOREIGN_NO_GUESS;
        return session->game.rules.mercy ? FOREIGN_CHEAT : FOREIGN_CLASSIC;
    case UNRANKED_FILE:
    case UNRANKED_SEED:
    case UNRANKED_DAILY:
    case UNRANKED_RETRIED:
    case UNRANKED_TABLE:
        return FOREIGN_BOARD_KNOWN;
    default:
        return FOREIGN_CHEAT;
    }
}

void foreign_set_mode(struct mines_replay *replay, enum foreign_mode mode)
{
    if (mode == FOREIGN_NO_GUESS)
        replay->session.no_guess = true;
    else if (mode != FOREIGN_CLASSIC)
        mines_session_exclude(&replay->session,
                              mode == FOREIGN_CHEAT ? UNRANKED_HELPED : UNRANKED_RETRIED);
}

bool foreign_apply_mode(struct bytes *in, size_t at, int mode, struct mines_replay *replay)
{
    if (mode == FOREIGN_BOARD_KNOWN)
        foreign_set_mode(replay, FOREIGN_BOARD_KNOWN);
    else if (mode == FOREIGN_CHEAT || mode > MODE_AUTOMATIC_LAST)
        foreign_set_mode(replay, FOREIGN_CHEAT);
    else if (mode > MODE_NO_GUESS_LAST)
        return bytes_fail(in, at, _("mode %d, which chords or flags by itself, is not supported"),
                          mode);
    else if (mode >= FOREIGN_NO_GUESS)
        foreign_set_mode(replay, FOREIGN_NO_GUESS);
    return true;
}

static int64_t calendar_date(const char *text)
{
    int parts[PART_COUNT] = { 0 };

    for (int i = 0; i < PART_COUNT; i++) {
        text += strcspn(text, DIGITS);
        for (size_t digits = strspn(text, DIGITS); digits > 0; digits--)
            parts[i] = min_int(parts[i] * 10 + (*text++ - '0'), YEAR_MAX);
    }

    const int year = max_int(parts[PART_FIRST], parts[PART_THIRD]);
    struct tm date = { .tm_year = year - TM_YEAR_BASE,
                       .tm_mon = parts[PART_MONTH] - 1,
                       .tm_mday = min_int(parts[PART_FIRST], parts[PART_THIRD]),
                       .tm_hour = parts[PART_HOUR],
                       .tm_min = parts[PART_MINUTE],
                       .tm_sec = parts[PART_SECOND],
                       .tm_isdst = -1 };
    if (year < YEAR_MIN || date.tm_mon < 0 || date.tm_mon >= MONTH_MAX || date.tm_mday < 1 ||
        date.tm_mday > DAY_MAX)
        return 0;
    return (int64_t)mktime(&date);
}

int64_t foreign_date(const char *text)
{
    int64_t date = 0;

    if (!text_to_int64(text, &date))
        date = calendar_date(text);
    while (date > DATE_MAX)
        date /= 1000;
    return date > 0 ? date : 0;
}
