/* Gomoku's files of every format: which one a path holds, loading and saving. */
#ifndef GOMOKU_FORMAT_FILES_H
#define GOMOKU_FORMAT_FILES_H

#include "gomoku/format/gomoku_text.h"

/* Replaces the file atomically. A path that ends in .psq gets Piskvork's format. */
bool gomoku_format_save(const struct gomoku_session *session, int64_t now, const char *path,
                        struct error *error);

/* Whether the file is a saved game or a .psq record, valid or not, by its extension or content. */
bool gomoku_format_recognise(const char *path);

/* Loads either format, told by content. A .psq record names no rule: `usual` is tried first. */
bool gomoku_format_load(const char *path, enum gomoku_rule usual, struct gomoku_session *session,
                        struct error *error);

#endif
