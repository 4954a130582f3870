/* The encodings in which editors save text. Line ends are left as they are. */
#ifndef STORE_FILE_ENCODING_H
#define STORE_FILE_ENCODING_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"

/* The length of the UTF-8 byte-order mark at the start of `text`; 0 if there is none. */
size_t encoding_bom_length(const char *text);

enum encoding_form { ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE };

struct encoding {
    enum encoding_form form;
    bool bom;
};

/* The encoding that the first `length` bytes suggest. `bytes` ends in a NUL, then or later. */
struct encoding encoding_detect(const char *bytes, size_t length);

/*
 * Turns the bytes of the file `name` into UTF-8 without a BOM, in place, and tells what they were
 * in unless `found` is NULL. Fails on a NUL or broken UTF-16, and leaves the bytes as they were.
 * Broken UTF-8 passes, so that a comment in an old code page does no harm.
 */
bool encoding_decode(struct buffer *bytes, const char *name, struct encoding *found,
                     struct error *error);

/*
 * Turns text in the character set of that name into UTF-8, in place, with '?' for each byte that
 * is not valid. False, with nothing changed, if the system does not know the set.
 */
bool encoding_decode_from(struct buffer *text, const char *charset);

/* Turns valid UTF-8 back into `encoding`, in place. A failure leaves its cause in errno. */
bool encoding_encode(struct buffer *text, struct encoding encoding);

#endif
