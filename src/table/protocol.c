#include "table/protocol.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"

static const struct {
    const char *name;
    int numbers;
    bool text;
} verbs[VERB_COUNT] = {
    [VERB_HELLO] = { "sweepstone-table", 1, false },
    [VERB_JOIN] = { "join", 1, true },
    [VERB_PEEK] = { "peek", 0, false },
    [VERB_DO] = { "do", 2, true },
    [VERB_REFUSED] = { "refused", 1, false },
    [VERB_DENIED] = { "denied", 1, false },
    [VERB_ACK] = { "ack", 1, false },
    [VERB_WELCOME] = { "welcome", 2, false },
    [VERB_CLOCK] = { "clock", 1, false },
    [VERB_TERMS] = { "terms", 11, false },
    [VERB_MEMBER] = { "member", 4, true },
    [VERB_CHAT] = { "chat", 2, true },
    [VERB_ROUND] = { "round", 1, false },
    [VERB_HAND] = { "hand", 2, true },
    [VERB_MINES] = { "mines", 1, true },
    [VERB_START] = { "start", 1, false },
    [VERB_PLACE] = { "place", 4, false },
    [VERB_CHOOSE] = { "choose", 3, false },
    [VERB_TIMEOUT] = { "timeout", 2, false },
    [VERB_OFFER] = { "offer", 3, false },
    [VERB_ACCEPT] = { "accept", 3, false },
    [VERB_DECLINE] = { "decline", 3, false },
    [VERB_RESIGN] = { "resign", 2, false },
    [VERB_OPEN] = { "open", 3, false },
    [VERB_CHORD] = { "chord", 3, false },
    [VERB_FLAG] = { "flag", 3, false },
    [VERB_UNFLAG] = { "unflag", 3, false },
    [VERB_CURSOR] = { "cursor", 3, false },
    [VERB_SAY] = { "say", 2, true },
    [VERB_BEGIN] = { "begin", 2, false },
    [VERB_REMOVE] = { "remove", 3, false },
    [VERB_LEAVE] = { "leave", 2, false },
};

/* Reads a space and a decimal number. */
static bool read_number(const char **at, int *number)
{
    char *end;

    if (**at != ' ' || strspn(*at + 1 + ((*at)[1] == '-'), "0123456789") == 0)
        return false;

    const long long value = strtoll(*at, &end, 10);
    *at = end;
    *number = value < -TABLE_NUMBER_MAX || value > TABLE_NUMBER_MAX ? 0 : (int)value;
    return *number == value;
}

static bool is_printable(const char *text)
{
    while (*text) {
        if (!text_printable(text_next(&text)))
            return false;
    }
    return true;
}

bool table_message_read(const char *line, struct table_message *message)
{
    const size_t length = strcspn(line, " ");
    const char *at = line + length;
    enum table_verb verb = 0;

    while (verb < VERB_COUNT &&
           (strlen(verbs[verb].name) != length || memcmp(verbs[verb].name, line, length) != 0))
        verb++;
    if (verb == VERB_COUNT)
        return false;
    *message = (struct table_message){ .verb = verb };
    for (int i = 0; i < verbs[verb].numbers; i++) {
        if (!read_number(&at, &message->numbers[i]))
            return false;
    }
    if (!verbs[verb].text) /* a later version may add to its greeting */
        return !*at || (verb == VERB_HELLO && *at == ' ');
    message->text = at + (*at == ' ');
    return *at == ' ' && *message->text && is_printable(message->text);
}

void table_message_write(struct table_message message, struct buffer *out)
{
    buffer_add_text(out, verbs[message.verb].name);
    for (int i = 0; i < verbs[message.verb].numbers; i++)
        buffer_printf(out, " %d", message.numbers[i]);
    if (verbs[message.verb].text)
        buffer_printf(out, " %s", message.text);
    buffer_add_char(out, '\n');
}

const char *table_refusal_text(enum table_refusal refusal)
{
    static const char *const texts[REFUSAL_COUNT] = {
        [REFUSAL_NONE] = "",
        [REFUSAL_VERSION] =
            N_("The table runs a version of Sweepstone that this one cannot talk to: "
               "install the same version at both ends."),
        [REFUSAL_NONSENSE] = N_("The table and this program could not understand each other: "
                                "install the same version at both ends, and join again."),
        [REFUSAL_WRONG_CODE] = N_("That code is wrong: check both of its groups with the host."),
        [REFUSAL_FULL] = N_("The table is full: join with --watch to watch it."),
        [REFUSAL_NO_ROOM_TO_WATCH] =
            N_("The table has 32 watchers already: try again when one has left."),
        [REFUSAL_REMOVED] = N_("The host has removed you from the table."),
        [REFUSAL_SEAT_TAKEN] = N_("You have taken your seat at another terminal: play on there."),
        [REFUSAL_FLOOD] = N_("Too many actions came at once: join again to play on."),
        [REFUSAL_LINE_TOO_LONG] =
            N_("A line of the protocol was longer than 4 KiB: join again to play on."),
        [REFUSAL_CHAT_TOO_LONG] = N_("A line of chat holds 500 characters at most: shorten it."),
        [REFUSAL_CHAT_TOO_FAST] = N_("The chat takes 20 lines in 10 seconds: wait a moment."),
        [REFUSAL_NOT_HOST] = N_("Only the host can do that."),
        [REFUSAL_NOT_PLAYING] = N_("You are not playing in this game."),
        [REFUSAL_NOT_NOW] = N_("That cannot be done now."),
        [REFUSAL_TOO_FEW] = N_("Wait for a second player."),
        [REFUSAL_ILLEGAL_MOVE] = N_("That move is not allowed."),
        [REFUSAL_TOO_MANY_MOVES] =
            N_("A player may make 12,000 moves in one game: resign to end it."),
    };

    return language_text(texts[refusal]);
}

static bool is_between(uint32_t code, uint32_t low, uint32_t high)
{
    return code >= low && code <= high;
}

static bool is_space(uint32_t code)
{
    return code == ' ' || code == 0xa0 || is_between(code, 0x2000, 0x200a) || code == 0x202f ||
           code == 0x205f || code == 0x2800 || code == 0x3000;
}

/* Colons, the characters that look like one, and those that cannot be seen. */
static bool is_banned(uint32_t code)
{
    static const uint32_t singles[] = { ':',    0xad,   0x2d0,  0x2f8,  0x34f,  0x589,  0x5c3,
                                        0x115f, 0x1160, 0x180e, 0x205a, 0x2236, 0x3164, 0xa789,
                                        0xfe13, 0xfe30, 0xfe55, 0xfeff, 0xff1a, 0xffa0 };

    for (int i = 0; i < COUNT_OF(singles); i++) {
        if (code == singles[i])
            return true;
    }
    return !text_printable(code) || is_between(code, 0x200b, 0x200f) ||
           is_between(code, 0x2060, 0x206f) || is_between(code, 0xfe00, 0xfe0f) ||
           is_between(code, 0xe0000, 0xe01ef);
}

/* ASCII and Latin-1 signs, combining marks, and the blocks of punctuation and symbols. */
static bool is_sign(uint32_t code)
{
    return (code < 0xc0 && !is_between(code, '0', '9') && !is_between(code | 0x20, 'a', 'z')) ||
           is_between(code, 0x300, 0x36f) || is_between(code, 0x2010, 0x2bff) ||
           is_between(code, 0xff01, 0xff0f);
}

void table_name_clean(char name[TABLE_NAME_SIZE], const char *wanted)
{
    int length = 0;
    bool space_due = false;

    for (int count = 0; *wanted && count + space_due < TABLE_NAME_MAX;) {
        const uint32_t code = text_next(&wanted);

        if (is_space(code)) {
            space_due = length > 0;
        } else if (!is_banned(code) && (length > 0 || !is_sign(code))) {
            if (space_due)
                name[length++] = ' ';
            length += text_encode(code, name + length);
            count += 1 + space_due;
            space_due = false;
        }
    }
    name[length] = '\0';
    if (length == 0)
        memcpy(name, "Player", sizeof "Player");
}
