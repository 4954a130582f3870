/*
 * The hidden files in which new contents are written before they take their real name. A draft is
 * named after the machine and the process that write it, so one left by a kill can be recognised.
 */
#ifndef STORE_FILE_DRAFT_H
#define STORE_FILE_DRAFT_H

/* Here `folder` is empty, or ends in a slash. */

/* The path for a new draft; to be freed. */
char *draft_path(const char *folder);

/* Removes the drafts of this machine's processes that have ended. */
void draft_sweep(const char *folder);

#endif
