#include "gomoku/gomocup/inbox.h"

#include <string.h>
#include <strings.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static void count_urgent(struct inbox *inbox, const struct inbox_line *line, int change)
{
    if (line->cut)
        return;
    if (strcasecmp(line->text, "STOP") == 0 || strcasecmp(line->text, "YXSTOP") == 0)
        inbox->stops += change;
    if (strcasecmp(line->text, "END") == 0)
        inbox->ends += change;
}

static void end_line(struct inbox *inbox)
{
    struct inbox_line *line = &inbox->partial;
    size_t length = inbox->partial_length;

    while (length > 0 && line->text[length - 1] == ' ')
        length--;
    line->text[length] = '\0';
    if (length > 0) {
        buffer_add(&inbox->waiting, &(char){ (char)line->cut }, 1);
        buffer_add(&inbox->waiting, line->text, length + 1);
        count_urgent(inbox, line, 1);
    }
    line->cut = false;
    inbox->partial_length = 0;
}

static void extend_line(struct inbox *inbox, char byte)
{
    struct inbox_line *line = &inbox->partial;

    if (inbox->partial_length == INBOX_LINE_MAX)
        line->cut |= byte != ' ';
    else if (inbox->partial_length > 0 || byte != ' ')
        line->text[inbox->partial_length++] = byte;
    if (inbox->partial_length == strlen(BYTE_ORDER_MARK) &&
        memcmp(line->text, BYTE_ORDER_MARK, inbox->partial_length) == 0)
        inbox->partial_length = 0;
}

/* Moves what waits to the front once it is the smaller part, at a constant cost for each byte. */
static void reclaim(struct inbox *inbox)
{
    const size_t left = inbox->waiting.length - inbox->taken;

    if (inbox->taken <= left)
        return;
    memmove(inbox->waiting.data, inbox->waiting.data + inbox->taken, left + 1);
    inbox->waiting.length = left;
    inbox->taken = 0;
}

void inbox_add(struct inbox *inbox, const char *bytes, size_t length)
{
    reclaim(inbox);
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] == '\r' || bytes[i] == '\n')
            end_line(inbox);
        else if (bytes[i] == '\t')
            extend_line(inbox, ' ');
        else if (bytes[i] == '\0')
            extend_line(inbox, '?');
        else
            extend_line(inbox, bytes[i]);
    }
}

bool inbox_take(struct inbox *inbox, struct inbox_line *line)
{
    if (inbox->taken == inbox->waiting.length)
        return false;

    const char *record = inbox->waiting.data + inbox->taken;
    const size_t size = strlen(record + 1) + 1;

    line->cut = record[0];
    memcpy(line->text, record + 1, size);
    inbox->taken += 1 + size;
    count_urgent(inbox, line, -1);
    return true;
}

bool inbox_full(const struct inbox *inbox)
{
    return inbox->waiting.length - inbox->taken >= INBOX_BYTES_MAX;
}

void inbox_free(struct inbox *inbox)
{
    buffer_free(&inbox->waiting);
}
