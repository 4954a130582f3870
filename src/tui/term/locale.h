/* The locale's character set. Its language is base/language's matter. */
#ifndef TUI_TERM_LOCALE_H
#define TUI_TERM_LOCALE_H

#include <stdbool.h>

/*
 * Sets LC_CTYPE, and returns whether the user's locale promises UTF-8. One that is plain ASCII or
 * is not installed gives way to a UTF-8 one, so that names can be typed and shown regardless.
 */
bool locale_init(void);

/* Whether the user's locale is Chinese, Japanese or Korean, installed or not. */
bool locale_is_east_asian(void);

#endif
