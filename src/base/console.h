/* Text for a person on stdout or stderr, outside the game's screen. */
#ifndef BASE_CONSOLE_H
#define BASE_CONSOLE_H

#include <stdio.h>

/* Writes UTF-8 text in the encoding of LC_CTYPE, with '?' for each character that it lacks. */
void console_write(FILE *stream, const char *text);

#endif
