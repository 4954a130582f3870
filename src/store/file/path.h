/* Where the program's files live, by the XDG Base Directory rules. */
#ifndef STORE_FILE_PATH_H
#define STORE_FILE_PATH_H

#include "base/error.h"

enum path_base { PATH_CONFIG, PATH_STATE, PATH_DATA };

/*
 * The path of the user's file `name`, to be freed. Without HOME the account's home folder is used;
 * NULL if there is none either. Nothing is created.
 */
char *path_user(enum path_base base, const char *name, struct error *error);

/* The path of a file that all guests share, to be freed; NULL unless the player is a guest. */
char *path_common(const char *name);

/*
 * The path of `name` under entry `index` of XDG_CONFIG_DIRS, to be freed, or NULL past the last.
 * Entry 0 is the most important. A guest has only one entry, the folder that all guests share.
 */
char *path_system(int index, const char *name);

#endif
