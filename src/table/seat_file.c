#include "table/seat_file.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "net/code.h"
#include "net/ssh.h"
#include "store/conf/keyval.h"
#include "store/file/file.h"
#include "store/file/folder.h"
#include "store/file/path.h"
#include "store/file/replace.h"

#define FOLDER "seats"

enum {
    VERSION = 1,
    FILE_MAX = 4096,                 /* bytes */
    KEPT_SECONDS = 7 * 24 * 60 * 60, /* after its last use; a far table's end may never be heard */
};

static const char *const role_names[] = { "player", "watcher", "removed", NULL };

static bool copy_value(char *out, size_t size, const char *value)
{
    return (size_t)snprintf(out, size, "%s", value) < size;
}

static bool read_entry(const char *key, const char *value, struct seat_record *record)
{
    if (strcmp(key, "host") == 0)
        return (!*value || ssh_check_host(value, NULL)) &&
               copy_value(record->address.host, sizeof record->address.host, value);
    if (strcmp(key, "code") == 0)
        return code_parse(value, record->address.code);
    if (strcmp(key, "token") == 0)
        return copy_value(record->token, sizeof record->token, value);

    const int role = strcmp(key, "role") == 0 ? text_find_name(role_names, value) : -1;
    if (role >= 0)
        record->role = (enum seat_role)role;
    return role >= 0;
}

/* False for a damaged file, and for one of another version. */
static bool read_record(const char *path, struct seat_record *record)
{
    struct buffer text = { 0 };
    bool valid = file_read_text(path, FILE_MAX, &text, NULL);
    struct keyval_reader reader = { .text = buffer_text(&text) };
    int version = 0;

    *record = (struct seat_record){ 0 };
    for (const struct keyval_entry *entry; valid && (entry = keyval_next(&reader));) {
        if (entry->problem || entry->count != 1)
            valid = false;
        else if (strcmp(entry->key, "sweepstone-seat") == 0)
            valid = keyval_int(entry, 0, VERSION, VERSION, &version);
        else
            valid = read_entry(entry->key, entry->values[0], record);
    }
    keyval_close(&reader);
    buffer_free(&text);
    return valid && version == VERSION && record->address.code[0] &&
           strspn(record->token, TABLE_HEX_DIGITS) == TABLE_TOKEN_SIZE - 1;
}

static bool matches(const struct seat_record *record, const struct table_address *table,
                    enum seat_role role)
{
    if (!table)
        return record->role == role;
    return (record->role == role || record->role == ROLE_REMOVED) &&
           strcmp(record->address.host, table->host) == 0 &&
           strncmp(record->address.code, table->code, CODE_NAME_LENGTH) == 0;
}

static void let_go(struct seat_file *file)
{
    if (file->path && file->fd >= 0)
        close(file->fd);
    free(file->path);
    file->path = NULL;
}

/* Locks and reads a file, and gives the time of its last use. One that is too old is deleted. */
static bool examine(struct seat_file *file, struct seat_record *record, time_t *used)
{
    struct stat status;

    file->fd = open(file->path, O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file->fd < 0 || flock(file->fd, LOCK_EX | LOCK_NB) != 0 || fstat(file->fd, &status) != 0 ||
        !read_record(file->path, record))
        return false;
    *used = status.st_mtime;
    if (time(NULL) - *used <= KEPT_SECONDS)
        return true;
    unlink(file->path);
    return false;
}

bool seat_file_take(struct seat_file *file, const struct table_address *table, enum seat_role role,
                    struct seat_record *record)
{
    char *path = path_user(PATH_STATE, FOLDER, NULL);
    struct folder folder = path ? folder_read(path) : (struct folder){ 0 };
    time_t latest = 0;

    for (int i = 0; i < folder.count; i++) {
        struct buffer name = { 0 };
        struct seat_record found;
        time_t used;

        buffer_printf(&name, "%s/%s", path, folder.names[i]);

        struct seat_file candidate = { .path = name.data };
        if (examine(&candidate, &found, &used) && matches(&found, table, role) && used >= latest) {
            let_go(file);
            *file = candidate;
            *record = found;
            latest = used;
        } else {
            let_go(&candidate);
        }
    }
    folder_free(&folder);
    free(path);
    return file->path != NULL;
}

/* mkstemp() gives the file mode 600. Another process holds its lock only to find it empty. */
static void create(struct seat_file *file)
{
    file->path = path_user(PATH_STATE, FOLDER "/seat-XXXXXX", NULL);
    file->fd = file->path && folder_make_parents(file->path) ? mkstemp(file->path) : -1;
    if (file->fd < 0) {
        let_go(file);
        return;
    }
    fcntl(file->fd, F_SETFD, FD_CLOEXEC);
    flock(file->fd, LOCK_EX);
}

void seat_file_store(struct seat_file *file, const struct seat_record *record)
{
    struct buffer text = { 0 };

    if (!file->path)
        create(file);
    if (!file->path)
        return;
    buffer_printf(&text, "# A seat at a table. Whoever has the token can take it.\n");
    buffer_printf(&text, "sweepstone-seat = %d\nhost = ", VERSION);
    keyval_add_quoted(&text, record->address.host);
    buffer_printf(&text, "\ncode = %s\ntoken = %s\nrole = %s\n", record->address.code,
                  record->token, role_names[record->role]);
    if (lseek(file->fd, 0, SEEK_SET) != 0 || !replace_write_all(file->fd, &text) ||
        ftruncate(file->fd, (off_t)text.length) != 0)
        seat_file_release(file, false);
    buffer_free(&text);
}

bool seat_file_release(struct seat_file *file, bool keep)
{
    const bool done = !file->path || keep || unlink(file->path) == 0;

    if (file->path && keep)
        futimens(file->fd, NULL);
    let_go(file);
    return done;
}
