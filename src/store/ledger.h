/*
 * records.conf: a format version, then one record a line. Several owners, and several running
 * games, share the file; each owner rewrites its own lines and keeps the rest.
 */
#ifndef STORE_LEDGER_H
#define STORE_LEDGER_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/text.h"
#include "store/conf.h"

enum {
    LEDGER_NAME_MAX = 32, /* characters in a player's name */
    LEDGER_NAME_SIZE = LEDGER_NAME_MAX * TEXT_CHAR_MAX + 1,
};

enum ledger_claim { LEDGER_FOREIGN, LEDGER_TAKEN, LEDGER_BROKEN };

struct ledger_owner {
    /* Is shown every record in the file. */
    enum ledger_claim (*take)(void *context, const struct conf_entry *entry);
    /* Appends the lines that replace those taken. Reading does not need it. */
    void (*give)(void *context, struct buffer *out);
    void *context;
};

enum ledger_result {
    LEDGER_OK,
    LEDGER_DAMAGED, /* done, with the lines that could be read; `error` tells of the others */
    LEDGER_FAILED,  /* the file is as it was; `error` says why */
};

/* Changes nothing on disk. A missing file is an empty one; a newer version fails. */
enum ledger_result ledger_read(const struct ledger_owner *owner, struct error *error);

/*
 * Reads and rewrites the file under a lock. A damaged file is first copied to a free name beside
 * it; a newer version is left alone. After a failure `give` may or may not have been called.
 */
enum ledger_result ledger_update(const struct ledger_owner *owner, struct error *error);

#endif
