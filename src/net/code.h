/* A table's code, such as "k7m2-9xqp4d": the name of its socket, a hyphen and a secret. */
#ifndef NET_CODE_H
#define NET_CODE_H

#include <stdbool.h>

#include "base/error.h"

enum {
    CODE_NAME_LENGTH = 4,
    CODE_SECRET_LENGTH = 6,
    CODE_SIZE = CODE_NAME_LENGTH + 1 + CODE_SECRET_LENGTH + 1,
};

/* Lower-case letters and digits, without 0, 1, i, l and o, which are misread. */
#define CODE_ALPHABET "23456789abcdefghjkmnpqrstuvwxyz"

/* Writes `length` characters of `alphabet`, from the system's random source, and a NUL. */
bool code_draw(char *text, int length, const char *alphabet, struct error *error);

/* Reads a code, or its name alone, in any case and with any hyphens and spaces. */
bool code_parse(const char *text, char code[CODE_SIZE]);

/* The second group of a parsed code; "" if it is a name alone. */
const char *code_secret(const char *code);

#endif
