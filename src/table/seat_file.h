/*
 * The files in the state folder that bring a player back to a seat. Each is private to the account,
 * and is in use while a process holds its lock, so that two terminals never share one.
 */
#ifndef TABLE_SEAT_FILE_H
#define TABLE_SEAT_FILE_H

#include "table/link.h"

/* A removed player's file is kept so that the table knows the player again. */
enum seat_role { ROLE_PLAYER, ROLE_WATCHER, ROLE_REMOVED };

struct seat_record {
    struct table_address address;
    char token[TABLE_TOKEN_SIZE];
    enum seat_role role;
};

/* Start from { 0 }. */
struct seat_file {
    char *path; /* NULL while no file is held */
    int fd;
};

/*
 * Takes the latest free file for a seat at `table` in `role`, or for a removal from that table. If
 * `table` is NULL, it takes the latest in `role` anywhere. False if there is none.
 */
bool seat_file_take(struct seat_file *file, const struct table_address *table, enum seat_role role,
                    struct seat_record *record);

/* Writes the held file, or a new one. If that fails, the seat lasts only as long as the process. */
void seat_file_store(struct seat_file *file, const struct seat_record *record);

/* Lets go of the held file, if there is one, and deletes it unless it is to be kept. False if it
 * could not be deleted. */
bool seat_file_release(struct seat_file *file, bool keep);

#endif
