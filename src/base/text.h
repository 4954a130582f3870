/* UTF-8 text. Every string in the program is UTF-8, whatever the locale. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    TEXT_CHAR_MAX = 4,       /* bytes in the longest character */
    TEXT_INVALID = 0x110000, /* what a byte that starts no character decodes to */
};

/* Decodes the character at *text and steps past it. At the NUL it returns 0 and stays. */
uint32_t text_next(const char **text);

/* The start of the character that ends at `at`, or `text` if there is none. */
const char *text_previous(const char *text, const char *at);

/* Writes one character, without a NUL, and returns its length in bytes. */
int text_encode(uint32_t code, char bytes[TEXT_CHAR_MAX]);

/* False for control codes, line separators, direction overrides and TEXT_INVALID. */
bool text_printable(uint32_t code);

/* Copies as many whole characters as fit, with '?' for each that is not printable. */
void text_clean(char *out, size_t size, const char *text);

/* Columns on a terminal, by the locale's LC_CTYPE. What the locale does not know takes one. */
int text_char_width(uint32_t code);
int text_width(const char *text);

/*
 * The length in bytes of the first line of `text` when wrapped to `width` columns: up to a
 * newline, else the last space that fits, else the last character that does. *rest is where the
 * next line starts.
 */
size_t text_wrap(const char *text, int width, const char **rest);

/*
 * Puts "..." for the leading folders of the first path in a message, as few as will make it `bytes`
 * shorter. The path ends at a colon or at the next path, and its file's name always stays.
 */
void text_abridge_path(char *message, int bytes);

/* Reads all of `text` as a decimal number, so "020" is twenty. False if it is none, or too big. */
bool text_to_int64(const char *text, int64_t *value);
bool text_to_uint64(const char *text, uint64_t *value);

/* A time of 0 ms or more as seconds with three decimals, such as "61.234". */
struct seconds_text {
    char text[24];
};

struct seconds_text text_seconds(int64_t ms);

/* The index of `word`, in any case, in a list that ends in NULL; -1 if it is not there. */
int text_find_name(const char *const *names, const char *word);

#endif
