/* UTF-8 text. Every string in the program is UTF-8, whatever the locale. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TEXT_BOM "\xef\xbb\xbf" /* the byte-order mark */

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

/* Whether `code` is one of the characters of `text`. */
bool text_has(const char *text, uint32_t code);

/* Copies as many whole characters as fit, with '?' for each that is not printable. */
void text_clean(char *out, size_t size, const char *text);

/*
 * The columns that a character takes, by the locale's LC_CTYPE; 1 if the locale does not know it.
 */
int text_char_width(uint32_t code);

/* The columns that a string takes. */
int text_width(const char *text);

/* The columns that the first `length` bytes of a string take. */
int text_span_width(const char *text, size_t length);

/*
 * The length in bytes of the first line of `text` when wrapped to `width` columns. The line ends at
 * a newline, else at the last break that fits, else after the last character that does. A break is
 * a space, or either side of a double-width character except after opening or before closing
 * punctuation. *rest is where the next line starts.
 */
size_t text_wrap(const char *text, int width, const char **rest);

/*
 * Replaces the leading folders of the first path in a message with "...", as few as will make it
 * `bytes` shorter. The path ends at a colon or at the next path, and the file's name is always
 * kept.
 */
void text_abridge_path(char *message, int bytes);

/* Reads all of `text` as a decimal number, so "020" is twenty. False if invalid or too big. */
bool text_to_int64(const char *text, int64_t *value);

/* text_to_int64() for a number that is not negative. */
bool text_to_uint64(const char *text, uint64_t *value);

/* A time of 0 ms or more as seconds with three decimals, such as "61.234". */
struct seconds_text {
    char text[24];
};

struct seconds_text text_seconds(int64_t ms);

/* The index of `word`, in any case, in a list that ends in NULL; -1 if it is not there. */
int text_find_name(const char *const *names, const char *word);

#endif
