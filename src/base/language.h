/*
 * The player's language, by GNU gettext. Text for people goes through _() or ngettext(). Text for
 * scripts, files and protocols never does.
 */
#ifndef BASE_LANGUAGE_H
#define BASE_LANGUAGE_H

#include <libintl.h>
#include <stdbool.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): gettext's own name */
#define _(text) gettext(text)
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

/* Marks text in a table for the catalogue. Whatever shows it calls _(). */
#define N_(text) text

/* For a word that has different translations, such as "Open" for a cell and for a file. */
#define NC_(context, text) context "\004" text
#define C_(context, text) language_text(NC_(context, text))

/* As _(), for a table's entry that may be from NC_(), empty or NULL. */
const char *language_text(const char *marked) __attribute__((format_arg(1)));

enum language { LANGUAGE_AUTO, LANGUAGE_ENGLISH, LANGUAGE_CHINESE, LANGUAGE_COUNT };

/* As the setting and the catalogues name them, and as each names itself. Both end at NULL. */
extern const char *const language_names[], *const language_labels[];

/*
 * Puts a language into force, and returns whether that changes it. LANGUAGE_AUTO follows the locale
 * and LANGUAGE as they were at the first call, which must come before any thread. Of the locale
 * only LC_MESSAGES is set, so numbers keep their dots.
 */
bool language_set(enum language language);

/* If the system lacks what the last language set needs, how to get it; else NULL. */
const char *language_problem(void);

/* The name of the locale that the environment asks for in a category, such as "LC_CTYPE". */
const char *language_locale(const char *category);

/* Whether such a name is "C" or "POSIX", and whether it promises UTF-8. */
bool language_locale_is_plain(const char *name);
bool language_locale_is_utf8(const char *name);

#endif
