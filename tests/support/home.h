/* A temporary home folder, for this process and the games that it starts. */
#ifndef SUPPORT_HOME_H
#define SUPPORT_HOME_H

#include <stdbool.h>
#include <stddef.h>

/*
 * A cmocka setup and teardown; `state` is not used and may be NULL. The setup makes an empty
 * folder, points HOME at it and XDG_CONFIG_DIRS at its etc/, and unsets the other XDG variables.
 */
int home_setup(void **state);
int home_teardown(void **state);

#define home_test(test) cmocka_unit_test_setup_teardown(test, home_setup, home_teardown)

/*
 * Names are relative to the home, which is set up if there is none. Every string returned lasts
 * until the teardown.
 */
const char *home_path(const char *name);
bool home_has(const char *name);

/* Both make any missing folders, and return the file's path. */
const char *home_write(const char *name, const char *text);
const char *home_write_bytes(const char *name, const void *bytes, size_t length);

/* A file's contents; NULL if it cannot be opened. */
const char *home_read(const char *name);

#endif
