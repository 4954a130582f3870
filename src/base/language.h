/*
 * The player's language, by GNU gettext. Text for people goes through _() or ngettext(). Text for
 * scripts, files and protocols never does.
 */
#ifndef BASE_LANGUAGE_H
#define BASE_LANGUAGE_H

#include <libintl.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): gettext's own name */
#define _(text) gettext(text)
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

/* Marks text in a table for the catalogue. Whatever shows it calls _(). */
#define N_(text) text

/* For a word that has different translations, such as "Open" for a cell and for a file. */
#define NC_(context, text) context "\004" text
#define C_(context, text) language_text(NC_(context, text))

/* As _(), for a table's entry that may be from NC_(), empty or NULL. */
const char *language_text(const char *marked);

/* Follows the locale. The catalogues are found from the program's own place. */
void language_init(void);

#endif
