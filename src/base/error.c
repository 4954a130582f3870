#include "base/error.h"

#include <string.h>

bool error_set(struct error *error, const char *format, ...)
{
    struct message message;
    va_list arguments;

    va_start(arguments, format);
    message_vset(&message, format, arguments);
    va_end(arguments);
    if (error)
        memcpy(error->text, message.text, strlen(message.text) + 1);
    return false;
}

bool error_at(struct error *error, const char *file, int line, const char *format, ...)
{
    struct message cause;
    va_list arguments;

    va_start(arguments, format);
    message_vset(&cause, format, arguments);
    va_end(arguments);
    if (line > 0)
        return error_set(error, "%s:%d: %s", file, line, cause.text);
    return error_set(error, "%s: %s", file, cause.text);
}

bool error_about(struct error *error, const char *sentence, const char *subject)
{
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
    return error_set(error, sentence, subject);
#pragma GCC diagnostic pop
}
