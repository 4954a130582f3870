/* A sentence for the player, formatted into a fixed space. */
#ifndef BASE_MESSAGE_H
#define BASE_MESSAGE_H

#include <stdarg.h>

#include "base/util.h"

enum { MESSAGE_SIZE = 1024 };

/* The text is safe to print: control codes and broken UTF-8 have been replaced. { 0 } is empty. */
struct message {
    char text[MESSAGE_SIZE];
};

/* The old text may be one of the arguments. */
void message_set(struct message *message, const char *format, ...) PRINTF_LIKE(2, 3);
void message_vset(struct message *message, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

#endif
