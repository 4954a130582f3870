#include "mines/format/rawvf.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/text.h"
#include "mines/format/foreign.h"
#include "mines/format/mouse.h"
#include "store/file/file.h"

#define BLANKS " \t"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum { UNSET = -1, NUMBER_MAX = 1000000 };
enum { LINE_KEPT = 64 * 1024 }; /* bytes; the rest of a longer line is ignored */
enum { TIME_SLACK_MS = 20 };    /* a header and an event may each round to a hundredth */

/* In the order of enum mouse_action. */
static const char *const codes[] = { "mv", "lc", "lr", "rc", "rr", "mc", "mr", "sc", "mt", NULL };
static const char *const game_events[] = { "start", "won",         "lost", "boom",
                                           "blast", "nonstandard", NULL };

/* The first words of other lines that may stand among the events, and change nothing. */
static const char *const remarks[] = { "Events",       "sx",        "sy",     "Solved",
                                       "number",       "flag",      "closed", "pressed",
                                       "questionmark", "pressedqm", "Cell",   NULL };

const char *const rawvf_mode_names[] = { [FOREIGN_CLASSIC] = "Classic",
                                         [FOREIGN_BOARD_KNOWN] = "UPK",
                                         [FOREIGN_CHEAT] = "Cheat",
                                         [FOREIGN_NO_GUESS] = "NG" };

/* Options that change what a click does. A game that uses one cannot be replayed. */
static const char *const other_rules[] = { "SuperFlag",      "Autoflag",  "Lawnmower",
                                           "ElmarTechnique", "NonoMouse", NULL };

/* A file that is being read. A failed step sets `reason`; the line is added at the end. */
struct reading {
    struct file_lines lines;
    struct buffer copy;
    char *line; /* the current one, in `copy`, without blanks at its ends */
    struct error reason;
    struct mines_size size;
    bool marks;
    enum foreign_mode mode;
    struct {
        int64_t time;
        const char *result;         /* as mines_replay_result() gives it */
        int time_line, result_line; /* 0 if the header does not say */
    } claimed;
    int unread_count, unread_line; /* lines that are no event, and the first of them */
    struct mouse mouse;
    struct mines_replay *replay;
};

static char *trim(char *text)
{
    size_t length = strlen(text);

    while (length > 0 && strchr(BLANKS, text[length - 1]))
        text[--length] = '\0';
    return text + strspn(text, BLANKS);
}

/* Steps to the next line that is not blank. */
static bool next_line(struct reading *reading)
{
    while (file_next_line(&reading->lines)) {
        if (reading->lines.length == 0)
            continue;
        buffer_clear(&reading->copy);
        buffer_add(&reading->copy, reading->lines.text,
                   reading->lines.length < LINE_KEPT ? reading->lines.length : LINE_KEPT);
        reading->line = trim(reading->copy.data);
        if (*reading->line)
            return true;
    }
    return false;
}

/* Leaves only the key in the line, and returns its value; NULL if it has no colon. */
static const char *split(struct reading *reading)
{
    char *colon = strchr(reading->line, ':');

    if (!colon)
        return NULL;
    *colon = '\0';
    trim(reading->line);
    return trim(colon + 1);
}

static bool same(const char *a, const char *b)
{
    return strcasecmp(a, b) == 0;
}

static bool is_on(const char *value)
{
    return same(value, "on") || same(value, "true") || same(value, "1");
}

static bool read_count(struct reading *reading, const char *value, int least, int *count)
{
    int64_t number = 0;

    if (!text_to_int64(value, &number) || number < least || number > NUMBER_MAX)
        return error_set(&reading->reason, _("%s cannot be '%.24s'"), reading->line, value);
    if (*count != UNSET && *count != number)
        return error_set(&reading->reason, _("%s was already given as %d"), reading->line, *count);
    *count = (int)number;
    return true;
}

static void read_note(struct mines_replay *replay, const char *key, const char *value,
                      char version[REPLAY_TEXT_SIZE])
{
    if (same(key, "Player"))
        text_clean(replay->player, sizeof replay->player, value);
    else if (same(key, "Program"))
        text_clean(replay->program, sizeof replay->program, value);
    else if (same(key, "Version"))
        text_clean(version, REPLAY_TEXT_SIZE, value);
    else if (same(key, "Timestamp"))
        replay->date = foreign_date(value);
}

/* Reads a decimal number, in thousandths. A huge one saturates, above every limit. */
static bool take_number(const char **text, int64_t *value)
{
    const char *at = *text + strspn(*text, BLANKS);
    const bool negative = *at == '-';
    int64_t size = 0;

    at += negative;
    if (!isdigit((unsigned char)*at))
        return false;
    for (; isdigit((unsigned char)*at); at++)
        size = size > REPLAY_TIME_MAX ? size : size * 10 + (*at - '0');
    size *= 1000;
    if (*at == '.' || *at == ',')
        for (int64_t unit = 100; isdigit((unsigned char)*++at); unit /= 10)
            size += (*at - '0') * unit;
    *value = negative ? -size : size;
    *text = at + strspn(at, BLANKS);
    return true;
}

/* The last word decides, as in LlamaSweeper's "Classic NG". Lucky mode is not fair play. */
static enum foreign_mode mode_named(const char *value)
{
    const char *blank = strrchr(value, ' ');
    const char *word = blank ? blank + 1 : value;

    for (int mode = 0; mode < COUNT_OF(rawvf_mode_names); mode++)
        if (rawvf_mode_names[mode] && same(word, rawvf_mode_names[mode]))
            return (enum foreign_mode)mode;
    return same(word, "lucky") ? FOREIGN_CHEAT : FOREIGN_CLASSIC;
}

/* Notes what the header says of the game, to be checked or kept once the events are played. */
static void read_claim(struct reading *reading, const char *key, const char *value)
{
    static const char *const wins[] = { "won", "win", NULL };
    static const char *const losses[] = { "lost", "loss", NULL };

    if (same(key, "Time") && take_number(&value, &reading->claimed.time)) {
        reading->claimed.time_line = reading->lines.number;
    } else if (same(key, "Status") &&
               (text_find_name(wins, value) >= 0 || text_find_name(losses, value) >= 0)) {
        reading->claimed.result = text_find_name(wins, value) >= 0 ? wins[0] : losses[0];
        reading->claimed.result_line = reading->lines.number;
    } else if (same(key, "Mode")) {
        reading->mode = mode_named(value);
    }
}

static bool read_rule(struct reading *reading, const char *key, const char *value)
{
    if (same(key, "Width"))
        return read_count(reading, value, 1, &reading->size.width);
    if (same(key, "Height"))
        return read_count(reading, value, 1, &reading->size.height);
    if (same(key, "Mines"))
        return read_count(reading, value, 0, &reading->size.mines);
    if (same(key, "SquareSize"))
        return read_count(reading, value, 1, &reading->mouse.square);
    if (same(key, "Marks") || same(key, "QuestionMarks"))
        reading->marks = is_on(value);
    else if (same(key, "SuperClick"))
        reading->mouse.super_click = is_on(value);
    else if ((text_find_name(other_rules, key) >= 0 && is_on(value)) ||
             (same(key, "Level") && same(value, "Marathon")))
        return error_set(&reading->reason, _("games with %s: %s are not supported"), key, value);
    return true;
}

static bool finish_header(struct reading *reading, const char *version)
{
    const struct mines_size size = reading->size;
    struct mines_replay *replay = reading->replay;
    struct buffer program = { 0 };

    buffer_printf(&program, "%s %s", replay->program, version);
    text_clean(replay->program, sizeof replay->program, trim(program.data));
    buffer_free(&program);
    if (reading->mouse.square == UNSET)
        reading->mouse.square = MOUSE_SQUARE;
    if (size.width == UNSET || size.height == UNSET)
        return error_set(&reading->reason, _("Width and Height must come before the board"));
    return foreign_check_size(size, &reading->reason);
}

static bool read_header(struct reading *reading)
{
    char version[REPLAY_TEXT_SIZE] = "";

    while (next_line(reading)) {
        const char *value = split(reading);

        if (value && same(reading->line, "Board"))
            return finish_header(reading, version);
        if (!value || !*value)
            continue;
        read_note(reading->replay, reading->line, value, version);
        read_claim(reading, reading->line, value);
        if (!read_rule(reading, reading->line, value))
            return false;
    }
    return error_set(&reading->reason, _("the file is cut short: it has no Board line"));
}

static bool read_row(struct reading *reading, int row, struct mines_field *field, int *mines)
{
    const struct mines_size size = field->size;
    const size_t width = next_line(reading) ? strspn(reading->line, "*0") : 0;

    if (width == 0)
        return error_set(&reading->reason, _("the board ends after %d of its %d rows"), row,
                         size.height);
    if (reading->line[width])
        return error_set(&reading->reason, _("column %zu of row %d is neither * nor 0"), width + 1,
                         row + 1);
    if (width != (size_t)size.width)
        return error_set(&reading->reason, _("row %d is %zu wide, but the board is %d wide"),
                         row + 1, width, size.width);
    for (int column = 0; column < size.width; column++) {
        if (reading->line[column] == '*') {
            mines_field_add(field, mines_cell_at(size, column, row));
            ++*mines;
        }
    }
    return true;
}

static bool read_board(struct reading *reading)
{
    struct mines_position board = mines_position_new(reading->size);
    bool valid = true;
    int mines = 0;

    for (int row = 0; valid && row < reading->size.height; row++)
        valid = read_row(reading, row, &board.field, &mines);
    board.field.size.mines = mines; /* LlamaSweeper writes no Mines line */
    if (valid && reading->size.mines != UNSET && mines != reading->size.mines)
        valid = error_set(&reading->reason, _("the board holds %d mines, but Mines is %d"), mines,
                          reading->size.mines);
    if (valid) {
        foreign_start(reading->replay, &board, reading->marks);
        foreign_set_mode(reading->replay, reading->mode);
    }
    mines_position_free(&board);
    return valid;
}

static int64_t whole_pixel(int64_t thousandths)
{
    return (thousandths < 0 ? thousandths - 999 : thousandths) / 1000;
}

/* Reads the pixels. The column and row before them are wrong just off the board, so are skipped. */
static bool read_place(const char *text, struct mouse_event *event)
{
    text += strcspn(text, "(");
    if (*text++ != '(' || !take_number(&text, &event->x) || !take_number(&text, &event->y))
        return false;
    event->x = whole_pixel(event->x);
    event->y = whole_pixel(event->y);
    return *text == ')';
}

/* Whether the file ends, with no line end, partway through the name of an event. */
static bool is_torn(const struct reading *reading, const char *word)
{
    const size_t length = strlen(word);

    if (reading->lines.text[reading->lines.length])
        return false;
    for (const char *const *name = game_events; *name; name++)
        if (length < strlen(*name) && strncasecmp(*name, word, length) == 0)
            return true;
    return length < 2;
}

/* Skips a line that is no mouse event, and counts it as unread unless its first word is known. */
static void skip_line(struct reading *reading, const char *words)
{
    char word[sizeof "questionmark" + 1];

    snprintf(word, sizeof word, "%.*s", (int)strspn(words, LETTERS), words);
    if (text_find_name(game_events, word) >= 0 || text_find_name(remarks, word) >= 0)
        return;
    if (reading->unread_count++ == 0)
        reading->unread_line = reading->lines.number;
}

/* A line without a time may be `Key: value`, as in the statistics that some programs append. */
static bool read_untimed(struct reading *reading)
{
    if (!split(reading))
        skip_line(reading, reading->line);
    else if (same(reading->line, "Board"))
        return error_set(&reading->reason,
                         _("a second board: files of several games are not supported"));
    return true;
}

static bool read_event(struct reading *reading)
{
    const char *rest = reading->line;
    struct mouse_event event = { 0 };
    char code[sizeof "mv"] = "";

    if (!take_number(&rest, &event.time))
        return read_untimed(reading);
    if (strspn(rest, LETTERS) == sizeof code - 1)
        memcpy(code, rest, sizeof code - 1);

    const int action = text_find_name(codes, code);
    if (action < 0) {
        skip_line(reading, rest);
        return !is_torn(reading, rest) || error_set(&reading->reason, _("the file is cut short"));
    }
    event.action = (enum mouse_action)action;
    if (event.action != MOUSE_TOGGLE_MARKS && !read_place(rest, &event))
        return error_set(&reading->reason,
                         _("this event is cut short or damaged: it has no (X Y)"));
    return mouse_feed(&reading->mouse, event, &reading->reason);
}

static bool read_events(struct reading *reading)
{
    for (bool first = true; next_line(reading); first = false) {
        if (first && !reading->line[strspn(reading->line, "*0")])
            return error_set(&reading->reason, _("a row too many for a board %d high"),
                             reading->size.height);
        if (!read_event(reading))
            return false;
    }
    return true;
}

static struct error *next_warning(struct mines_replay *replay)
{
    return &replay->warnings[replay->warning_count++];
}

static void add_warnings(const struct reading *reading, const char *name)
{
    struct mines_replay *replay = reading->replay;
    const char *result = mines_replay_result(replay);
    const int64_t time = mines_replay_time(replay);

    if (reading->unread_count == 1)
        error_at(next_warning(replay), name, reading->unread_line,
                 _("this event cannot be read, and was skipped"));
    else if (reading->unread_count > 1)
        error_at(next_warning(replay), name, reading->unread_line,
                 _("this event and %d more cannot be read, and were skipped"),
                 reading->unread_count - 1);
    if (reading->claimed.result_line && !same(reading->claimed.result, result))
        error_at(next_warning(replay), name, reading->claimed.result_line,
                 _("Status is %s, but the events leave the game %s"), reading->claimed.result,
                 result);
    if (reading->claimed.time_line && reading->claimed.time >= 0 &&
        llabs(reading->claimed.time - time) > TIME_SLACK_MS)
        error_at(next_warning(replay), name, reading->claimed.time_line,
                 mines_game_over(&replay->session.game)
                     ? _("Time is %s, but the events end at %s")
                     : _("Time is %s, but the events end at %s; the file may be cut short"),
                 text_seconds(reading->claimed.time).text, text_seconds(time).text);
}

bool rawvf_recognise(const char *text)
{
    static const char *const keys[] = { "RawVF_Version", "Width", "Board", NULL };
    struct reading reading = { .lines = { .rest = text } };
    bool found = false;

    while (!found && next_line(&reading))
        found = split(&reading) && text_find_name(keys, reading.line) >= 0;
    buffer_free(&reading.copy);
    return found;
}

bool rawvf_read(const char *text, const char *name, struct mines_replay *replay,
                struct error *error)
{
    struct reading reading = { .lines = { .rest = text },
                               .size = { UNSET, UNSET, UNSET },
                               .mouse = { .session = &replay->session, .square = UNSET },
                               .replay = replay };
    const bool valid = read_header(&reading) && read_board(&reading) && read_events(&reading);

    if (valid)
        add_warnings(&reading, name);
    buffer_free(&reading.copy);
    return valid || error_at(error, name, reading.lines.number, "%s", reading.reason.text);
}
