#include "base/inbox.h"

#include <string.h>

#include "base/text.h"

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
        if (inbox->arrived)
            inbox->arrived(inbox->context, line);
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
    if (inbox->partial_length == strlen(TEXT_BOM) &&
        memcmp(line->text, TEXT_BOM, inbox->partial_length) == 0)
        inbox->partial_length = 0;
}

/* Drops the taken bytes once they are the larger part, so that each byte is moved about once. */
static void reclaim(struct inbox *inbox)
{
    if (inbox->taken <= inbox->waiting.length - inbox->taken)
        return;
    buffer_drop(&inbox->waiting, inbox->taken);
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
