#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

bool error_vset(struct error *error, const char *format, va_list arguments)
{
    struct error raw;

    vsnprintf(raw.text, sizeof raw.text, format, arguments);
    if (error)
        text_clean(error->text, sizeof error->text, raw.text);
    return false;
}

bool error_set(struct error *error, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    error_vset(error, format, arguments);
    va_end(arguments);
    return false;
}

bool error_at(struct error *error, const char *file, int line, const char *format, ...)
{
    struct error cause;
    va_list arguments;

    va_start(arguments, format);
    error_vset(&cause, format, arguments);
    va_end(arguments);
    if (line > 0)
        return error_set(error, "%s:%d: %s", file, line, cause.text);
    return error_set(error, "%s: %s", file, cause.text);
}
