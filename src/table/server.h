/* The referee's process: a referee, tied to a Unix socket and to the clock. */
#ifndef TABLE_SERVER_H
#define TABLE_SERVER_H

#include "net/code.h"
#include "table/table.h"

/*
 * Makes a table on this machine, which can be joined at once, and gives its whole code. The process
 * is a detached copy of this one. It ends, and removes its folder, when its referee has finished or
 * at SIGTERM.
 */
bool table_server_start(const struct table_terms *terms, const char *host_token,
                        char code[CODE_SIZE], struct error *error);

#endif
