#include "base/message.h"

#include <stdio.h>

#include "base/text.h"

void message_vset(struct message *message, const char *format, va_list arguments)
{
    char raw[MESSAGE_SIZE];

    vsnprintf(raw, sizeof raw, format, arguments);
    text_clean(message->text, sizeof message->text, raw);
}

void message_set(struct message *message, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    message_vset(message, format, arguments);
    va_end(arguments);
}
