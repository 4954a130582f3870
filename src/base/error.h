/* The reason for a failure, handed to a caller who chooses between the screen and stderr. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#include "base/message.h"

/* The text is always safe to print: control codes and broken UTF-8 have been replaced. */
struct error {
    char text[MESSAGE_SIZE];
};

/*
 * Returns false, so that a failing function can end with `return error_set(...)`.
 * `error` may be NULL, and its old text may be one of the arguments.
 */
bool error_set(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* "FILE:LINE: message", or "FILE: message" when `line` is 0. Returns false. */
bool error_at(struct error *error, const char *file, int line, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* error_set() for a sentence from a table, whose one %s stands for `subject`. */
bool error_about(struct error *error, const char *sentence, const char *subject);

#endif
