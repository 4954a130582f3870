/*
 * records.conf: a format version, then one record a line. Several owners, and several running
 * games, share the file; each owner rewrites its own lines and keeps the rest. A guest has two
 * such files, which read as one: the top tens that all guests share, and the guest's own progress.
 */
#ifndef STORE_RECORDS_FILE_H
#define STORE_RECORDS_FILE_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/text.h"
#include "store/conf/keyval.h"

enum {
    PLAYER_NAME_MAX = 32, /* characters in a player's name */
    PLAYER_NAME_SIZE = PLAYER_NAME_MAX * TEXT_CHAR_MAX + 1,
};

enum records_file_claim { RECORDS_FILE_FOREIGN, RECORDS_FILE_TAKEN, RECORDS_FILE_BROKEN };

struct records_file_owner {
    /* Is called for every record in the file, and says whether it belongs to this owner. */
    enum records_file_claim (*take)(void *context, const struct keyval_entry *entry);
    /* Appends the lines that replace those taken. It may refuse. Reading does not need it. */
    bool (*give)(void *context, struct buffer *out, struct error *error);
    void *context;
};

enum records_file_result {
    RECORDS_FILE_OK,
    RECORDS_FILE_DAMAGED, /* done, without the damaged lines; `error` names one */
    RECORDS_FILE_FAILED,  /* the file is as it was; `error` says why */
};

/* Changes nothing on disk. A missing file is an empty one; a newer version fails. */
enum records_file_result records_file_read(const struct records_file_owner *owner,
                                           struct error *error);

/*
 * Reads and rewrites the file under a lock. A damaged file is first copied to a free name beside
 * it; a newer version is left alone. After a failure `give` may or may not have been called.
 */
enum records_file_result records_file_update(const struct records_file_owner *owner,
                                             struct error *error);

#endif
