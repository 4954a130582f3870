/* What a folder holds. */
#ifndef STORE_FILE_FOLDER_H
#define STORE_FILE_FOLDER_H

#include <stdbool.h>

/* Folders first, each with a closing '/', then files, both in order of name. */
struct folder {
    char **names;
    int count, capacity;
};

/* A folder that cannot be read is empty. Names that start with a dot are left out. */
struct folder folder_read(const char *path);
void folder_free(struct folder *folder);

bool folder_exists(const char *path);

#endif
