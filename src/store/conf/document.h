/*
 * The reader of our versioned files: entries in the `key = value` syntax, of which the first gives
 * the version. A function that returns false has left the reason in the document, so that a
 * format's steps can be joined with &&, and document_close() adds the file's name and the line.
 */
#ifndef STORE_CONF_DOCUMENT_H
#define STORE_CONF_DOCUMENT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "base/language.h"
#include "store/conf/config.h"
#include "store/conf/keyval.h"

struct document_format {
    const char *key;     /* of the first entry, whose value is the version */
    int version;         /* the newest that can be read */
    const char *refusal; /* for any other file, such as N_("not a saved game of Gomoku") */
};

struct document {
    struct keyval_reader reader;
    const struct keyval_entry *entry; /* the current entry */
    int line;                         /* to blame for a failure; the current entry's by default */
    struct error reason;              /* of a failure, without the file's name or the line */
    bool newer;                       /* the failure is that a newer Sweepstone wrote the file */
};

/* Whether `text` starts with the format's key, whatever follows. */
bool document_recognise(const char *text, const struct document_format *format);

/* Reads the version entry. `text` is borrowed. Close the document, also after a failure. */
bool document_open(struct document *document, const char *text,
                   const struct document_format *format);

/* Returns `valid`. If that is false, `error` becomes "NAME:LINE: reason". */
bool document_close(struct document *document, bool valid, const char *name, struct error *error);

/* Sets the reason, and returns false. */
bool document_fail(struct document *document, const char *format, ...) PRINTF_LIKE(2, 3);

/* Steps to the next entry. Fails on bad syntax, and at the end of the text. */
bool document_next(struct document *document);

/* Fails unless the current entry, a game's result, is the last. */
bool document_end(struct document *document);

/* Whether the current entry has this key. */
bool document_is(const struct document *document, const char *key);

/* Fails unless the current entry has this key and `count` values. */
bool document_values(struct document *document, const char *key, int count);

/* Steps to the next entry, which must have this key and one value. */
bool document_expect(struct document *document, const char *key);

/* Reads value `index` of the current entry as a number. `name`, from NC_(), is for the reason. */
bool document_int(struct document *document, int index, const char *name, int64_t low, int64_t high,
                  int64_t *value);

/* Reads the current entry as a version, and fails if it is above `newest`. */
bool document_version(struct document *document, int newest);

/*
 * Reads one entry for each row of `schema`, in any order, into `values`, and stays on the last.
 * `lines` has an element for each row, starts as zeros, and receives the rows' line numbers.
 */
bool document_fields(struct document *document, const struct schema *schema, void *values,
                     int *lines);

/* The version check alone, for files that are read in spite of damaged lines. */
bool document_check_version(int64_t version, int newest, struct error *error);

#endif
