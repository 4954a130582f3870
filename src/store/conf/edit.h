/* Changing one entry of a settings text, and not a byte besides. */
#ifndef STORE_CONF_EDIT_H
#define STORE_CONF_EDIT_H

#include "base/buffer.h"

/*
 * Makes `key`, also known as `alias` (or NULL), have `value`, which is already in the file's
 * syntax. Changes the value of the entry in force, or else adds one line.
 */
void edit_entry(struct buffer *text, const char *key, const char *alias, const char *value);

#endif
