/*
 * Enters games in the history and the top tens, and keeps their replays. All writing is done by the
 * background writer. Reading takes no lock, and is done at once.
 */
#ifndef UI_MINES_RECORDER_H
#define UI_MINES_RECORDER_H

#include "mines/session.h"
#include "mines/stats/history.h"
#include "mines/stats/records.h"
#include "ui/writer.h"

/* Set `writer`, `report`, `owner` and `playing`, and leave the rest zero. */
struct recorder {
    struct writer *writer;
    /* Tells the player of a failure. One that is not `urgent` must not replace another message. */
    void (*report)(void *owner, const char *text, bool urgent);
    void *owner;
    const struct mines_session *playing; /* the game on the owner's screen; Statistics needs it */

    void (*written)(void *observer); /* called after each write; may be NULL */
    void *observer;

    struct mines_records *records;    /* NULL until needed; see recorder_records() */
    struct history unsaved;           /* games that may not be in the file yet */
    int tasks;                        /* given to the writer, and not yet finished */
    int games_written;                /* games that the writer has added to the history */
    int revisions;                    /* other changes that it has made to the history */
    struct history_game last_written; /* the last of `games_written` */
    struct history_game last_game;    /* the last to be entered; its date is 0 if none has been */
    struct top_ten_row last_win;      /* the row that it was given */
    int last_place; /* the last win's row in its top ten; TOP_TEN_UNPLACED until stored */

    /* The writer's own copies, which only its thread may touch. */
    struct mines_records *writer_records;
    struct history writer_unsaved; /* games that failed, and are tried again with the next */
};

/* The top tens, as last loaded or stored. */
struct mines_records *recorder_records(struct recorder *recorder);

/* Enters a game, as abandoned if it is unfinished. False if it is not begun, or counted already. */
bool recorder_add_game(struct recorder *recorder, struct mines_session *session, int64_t now,
                       const char *name);

/*
 * Enters a game that has ended at a table, unless the history has it already. `identity` must be
 * the same each time that the player comes back to that game.
 */
void recorder_add_table_game(struct recorder *recorder, const struct mines_session *session,
                             const char *name, uint64_t identity);

/*
 * Enters the game that was last added, which is the session's, in its top ten if it has earned
 * that, and keeps its replay permanently. Returns its row, or TOP_TEN_UNPLACED.
 */
int recorder_add_win(struct recorder *recorder, const struct mines_session *session,
                     const char *name);

/* Gives the win that was last added, which is the session's, another name. */
void recorder_rename_win(struct recorder *recorder, const struct mines_session *session,
                         const char *name);

/* Takes the win that was last added out of its top ten, and out of the best and mean times. */
void recorder_withdraw_win(struct recorder *recorder);

/* Reads the held top tens, and adds every game to `history`; after a failure, those known. */
bool recorder_read(struct recorder *recorder, struct history *history, struct error *error);

/* Erases the history and the top tens. */
void recorder_erase(struct recorder *recorder);

/* For the end of the program: tries again to store what is unsaved, and waits for the writer. */
void recorder_close(struct recorder *recorder);

#endif
