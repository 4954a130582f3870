/* Listing, creating, measuring and removing folders. */
#ifndef STORE_FILE_FOLDER_H
#define STORE_FILE_FOLDER_H

#include <stdbool.h>
#include <stdint.h>

/* Folders first, each with a closing '/', then files, both in order of name. */
struct folder {
    char **names;
    int count, capacity;
};

/* A folder that cannot be read is empty. Names that start with a dot are left out. */
struct folder folder_read(const char *path);
void folder_free(struct folder *folder);

bool folder_exists(const char *path);

/* Creates the folders that lead to `file`, which is changed only meanwhile. Fails with errno. */
bool folder_make_parents(char *file);

/* The bytes of disk that a folder takes, with all that is in it. Links are not followed. */
int64_t folder_size(const char *path);

/* Removes a folder and all that is in it, as far as it can. Links are not followed. */
void folder_remove(const char *path);

#endif
