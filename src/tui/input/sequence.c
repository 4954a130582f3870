#include "tui/input/sequence.h"

#include <stdbool.h>
#include <string.h>
#include <wchar.h>

#include "base/text.h"
#include "base/util.h"
#include "tui/input/key.h"

enum { PARAMETERS_MAX = 3, PARAMETER_LIMIT = 99999, PASTE_START = 200, PASTE_END = 201 };

/* The parts of a mouse report's first number. */
enum {
    REPORT_BUTTON = 3,
    REPORT_SHIFT = 4,
    REPORT_ALT = 8,
    REPORT_CTRL = 16,
    REPORT_MOTION = 32,
    REPORT_WHEEL = 64,
    REPORT_EXTRA_BUTTON = 128,
};

/* The bits of a key's modifier number, which is sent with 1 added. */
enum { MODIFIER_ALT = 2, MODIFIER_META = 8 };

enum { X10_LENGTH = 6, X10_OFFSET = 32 };

/* ESC [ or ESC O, an optional marker, numbers between semicolons, and a final byte. */
struct control {
    unsigned char introducer, marker, final;
    int parameters[PARAMETERS_MAX];
    int count;
    bool odd; /* holds something that no key or report does */
    int length;
};

/* By final byte. The lower-case arrows are rxvt's, with Shift or Ctrl. */
static const uint32_t lettered_keys[128] = {
    ['A'] = K_UP,   ['B'] = K_DOWN,  ['C'] = K_RIGHT, ['D'] = K_LEFT, ['a'] = K_UP,
    ['b'] = K_DOWN, ['c'] = K_RIGHT, ['d'] = K_LEFT,  ['H'] = K_HOME, ['F'] = K_END,
    ['P'] = K_F(1), ['Q'] = K_F(2),  ['R'] = K_F(3),  ['S'] = K_F(4), ['Z'] = K_BACKTAB,
};

/* By the number in ESC [ number ~. */
static const uint32_t numbered_keys[] = {
    [1] = K_HOME,      [2] = K_INSERT, [3] = K_DELETE, [4] = K_END,    [5] = K_PAGE_UP,
    [6] = K_PAGE_DOWN, [7] = K_HOME,   [8] = K_END,    [11] = K_F(1),  [12] = K_F(2),
    [13] = K_F(3),     [14] = K_F(4),  [15] = K_F(5),  [17] = K_F(6),  [18] = K_F(7),
    [19] = K_F(8),     [20] = K_F(9),  [21] = K_F(10), [23] = K_F(11), [24] = K_F(12),
};

static const struct sequence unfinished = { .type = SEQUENCE_UNFINISHED };

static struct sequence unknown(int length)
{
    return (struct sequence){ .type = SEQUENCE_UNKNOWN, .length = length };
}

struct sequence sequence_of_key(uint32_t key, int length)
{
    if (key == K_NONE)
        return unknown(length);
    return (struct sequence){ SEQUENCE_EVENT, length, { .type = EVENT_KEY, .key = key } };
}

static bool is_one_of(unsigned char byte, const char *set)
{
    return byte != 0 && strchr(set, byte);
}

static uint32_t ascii_key(uint32_t code)
{
    return code == '\n' ? K_ENTER : code == '\b' ? K_BACKSPACE : code;
}

/* Characters come in the locale's encoding. */
static struct sequence read_character(const unsigned char *bytes, int length)
{
    if (bytes[0] < 0x80)
        return sequence_of_key(ascii_key(bytes[0]), 1);

    mbstate_t state = { 0 };
    wchar_t wide = 0;
    const size_t used = mbrtowc(&wide, (const char *)bytes, (size_t)length, &state);
    const uint32_t code = (uint32_t)wide;

    if (used == (size_t)-2)
        return unfinished;
    if (used == (size_t)-1 || used == 0)
        return unknown(1);
    if (code > K_EIGHTH_BIT && code < K_EIGHTH_BIT + ' ')
        return sequence_of_key(ascii_key(code - K_EIGHTH_BIT) | K_ALT, (int)used);
    return sequence_of_key(text_printable(code) ? code : K_NONE, (int)used);
}

/* `column` and `row` count from 1. A terminal that cannot express one sends less. */
static struct sequence mouse_report(int code, int column, int row, bool released, int length)
{
    static const enum event_button buttons[] = { EVENT_BUTTON_LEFT, EVENT_BUTTON_MIDDLE,
                                                 EVENT_BUTTON_RIGHT, EVENT_BUTTON_UNKNOWN };
    struct event event = { .x = max_int(column, 0) - 1, .y = max_int(row, 0) - 1 };

    if (code < 0 || code >= REPORT_EXTRA_BUTTON)
        return unknown(length);
    if (code & REPORT_WHEEL) {
        const bool sideways = code & (2 | REPORT_SHIFT);
        const int step = code & 1 ? 1 : -1;

        if (released)
            return unknown(length);
        event.type = EVENT_WHEEL;
        event.dx = sideways ? step : 0;
        event.dy = sideways ? 0 : step;
        return (struct sequence){ SEQUENCE_EVENT, length, event };
    }

    event.button = buttons[code & REPORT_BUTTON];
    if (released || !(code & REPORT_MOTION))
        event.type = released || event.button == EVENT_BUTTON_UNKNOWN ? EVENT_RELEASE : EVENT_PRESS;
    else
        event.type = event.button == EVENT_BUTTON_UNKNOWN ? EVENT_HOVER : EVENT_DRAG;
    event.modified = event.type == EVENT_PRESS && (code & (REPORT_ALT | REPORT_CTRL));
    return (struct sequence){ SEQUENCE_EVENT, length, event };
}

/* In keypad-transmit mode the keypad sends ESC O and its character moved up by 64. */
static uint32_t keypad_key(unsigned char final)
{
    if (final == 'X')
        return '=';
    return final == 'M' || (final >= 'j' && final <= 'y') ? final - 64U : K_NONE;
}

static uint32_t unmodified_key(const struct control *control)
{
    const int number = control->parameters[0];
    const unsigned char final = control->final;

    if (control->introducer == 'O')
        return lettered_keys[final] ? lettered_keys[final] : keypad_key(final);
    if (is_one_of(final, "~^$@") && number < COUNT_OF(numbered_keys))
        return numbered_keys[number];
    return number <= 1 ? lettered_keys[final] : K_NONE;
}

/* The modifiers are the second number, or the only one after ESC O. Shift and Ctrl are ignored. */
static bool has_alt(const struct control *control)
{
    const int modifiers = control->parameters[control->introducer == 'O' ? control->count - 1 : 1];

    return modifiers > 0 && ((modifiers - 1) & (MODIFIER_ALT | MODIFIER_META));
}

static struct sequence interpret(const struct control *control)
{
    const int *numbers = control->parameters;
    const unsigned char final = control->final;
    const int length = control->length;

    if (control->odd)
        return unknown(length);
    if (control->marker == '<' && control->count == 3 && is_one_of(final, "Mm"))
        return mouse_report(numbers[0], numbers[1], numbers[2], final == 'm', length);
    if (control->marker || control->count > 2)
        return unknown(length);
    if (control->introducer == '[' && final == '~' && numbers[0] == PASTE_START)
        return (struct sequence){ .type = SEQUENCE_PASTE_START, .length = length };
    if (control->introducer == '[' && final == '~' && numbers[0] == PASTE_END)
        return (struct sequence){ .type = SEQUENCE_PASTE_END, .length = length };

    const uint32_t key = unmodified_key(control);
    return sequence_of_key(key != K_NONE && has_alt(control) ? key | K_ALT : key, length);
}

static struct sequence read_control(const unsigned char *bytes, int length)
{
    struct control control = { .introducer = bytes[1], .count = 1 };

    for (int i = 2; i < length; i++) {
        const unsigned char byte = bytes[i];
        int *number = &control.parameters[control.count - 1];

        if (byte < ' ' || byte > '~') /* cut short: this byte starts something else */
            return unknown(i);
        if (byte >= '@' || (byte == '$' && !control.marker && control.count == 1)) {
            control.final = byte;
            control.length = i + 1;
            control.odd |= control.length >= SEQUENCE_MAX;
            return interpret(&control);
        }
        if (byte >= '0' && byte <= '9')
            *number = min_int(*number * 10 + byte - '0', PARAMETER_LIMIT);
        else if (byte == ';' && control.count < PARAMETERS_MAX)
            control.count++;
        else if (byte >= '<' && i == 2)
            control.marker = byte;
        else if (byte == '-' && control.marker) /* a drag past the left or top edge */
            *number = -PARAMETER_LIMIT;
        else
            control.odd = true;
        *number = max_int(*number, -PARAMETER_LIMIT);
    }
    return unfinished;
}

static struct sequence read_x10_report(const unsigned char *bytes, int length)
{
    if (length < X10_LENGTH)
        return unfinished;
    return mouse_report(bytes[3] - X10_OFFSET, bytes[4] - X10_OFFSET, bytes[5] - X10_OFFSET, false,
                        X10_LENGTH);
}

/* The Linux console's F1 to F5 are ESC [ [ A to E. */
static struct sequence read_console_key(const unsigned char *bytes, int length)
{
    if (length < 4)
        return unfinished;
    return is_one_of(bytes[3], "ABCDE") ? sequence_of_key(K_F1 + bytes[3] - 'A', 4) : unknown(3);
}

/* A terminal's answer to some earlier program, which ends in BEL or ESC \. */
static struct sequence read_string(const unsigned char *bytes, int length)
{
    for (int i = 2; i < length; i++) {
        if (bytes[i] == K_ESCAPE && i + 1 == length)
            return unfinished;
        if (bytes[i] == K_ESCAPE && bytes[i + 1] == '\\')
            return unknown(i + 2);
        if (bytes[i] < ' ')
            return unknown(bytes[i] == '\a' ? i + 1 : i);
    }
    return unfinished;
}

static struct sequence read_alt_key(const unsigned char *bytes, int length)
{
    const struct sequence plain = read_character(bytes + 1, length - 1);

    if (plain.type == SEQUENCE_UNFINISHED)
        return unfinished;
    return sequence_of_key(plain.type == SEQUENCE_EVENT ? plain.event.key | K_ALT : K_NONE,
                           plain.length + 1);
}

struct sequence sequence_read(const unsigned char *bytes, int length)
{
    if (bytes[0] != K_ESCAPE)
        return read_character(bytes, length);
    if (length == 1)
        return unfinished;
    if (bytes[1] == K_ESCAPE)
        return sequence_of_key(K_ESCAPE, 1);
    if (!is_one_of(bytes[1], "[O]P_"))
        return read_alt_key(bytes, length);
    if (length == 2)
        return unfinished;
    if (bytes[1] == '[' && bytes[2] == 'M')
        return read_x10_report(bytes, length);
    if (bytes[1] == '[' && bytes[2] == '[')
        return read_console_key(bytes, length);
    if (is_one_of(bytes[1], "[O"))
        return read_control(bytes, length);
    if (is_one_of(bytes[2], "0123456789>!$+=G"))
        return read_string(bytes, length);
    return read_alt_key(bytes, length);
}
