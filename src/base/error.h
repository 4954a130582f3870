/* The reason for a failure, handed to a caller who chooses between the screen and stderr. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdarg.h>
#include <stdbool.h>

#include "base/util.h"

/* The text is always safe to print: control codes and broken UTF-8 have been replaced. */
struct error {
    char text[1024];
};

/*
 * Both return false, so that a failing function can end with `return error_set(...)`.
 * `error` may be NULL, and its old text may be one of the arguments.
 */
bool error_set(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);
bool error_vset(struct error *error, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* "FILE:LINE: message", or "FILE: message" when `line` is 0. */
bool error_at(struct error *error, const char *file, int line, const char *format, ...)
    PRINTF_LIKE(4, 5);

#endif
