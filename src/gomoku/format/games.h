/* What every reader gives: the games of one file, and warnings about what it had to leave out. */
#ifndef GOMOKU_FORMAT_GAMES_H
#define GOMOKU_FORMAT_GAMES_H

#include "base/error.h"
#include "gomoku/study/tree.h"

enum { GOMOKU_GAMES_MAX = 20000, GOMOKU_WARNINGS_KEPT = 8 };

/* Start from { 0 }. */
struct gomoku_warnings {
    int count; /* of which only the first GOMOKU_WARNINGS_KEPT are in `kept` */
    struct message kept[GOMOKU_WARNINGS_KEPT];
};

/* `warnings` may be NULL. */
void gomoku_warn(struct gomoku_warnings *warnings, const char *format, ...) PRINTF_LIKE(2, 3);

/* Start from { 0 }. After a successful read there is at least one record. */
struct gomoku_games {
    struct gomoku_record *records;
    int count, capacity;
    int total; /* games in the file, with those that were too damaged to read */
    struct gomoku_warnings warnings;
};

/* Fails if the file `name` already has as many games as one may. */
bool gomoku_games_check_room(const struct gomoku_games *games, const char *name,
                             struct error *error);

/* Takes over the record, as the file's next game. */
void gomoku_games_add(struct gomoku_games *games, const struct gomoku_record *record);

/* The game at place `number`, from 1, of the file `name`. NULL if it is not there. */
struct gomoku_record *gomoku_games_pick(const struct gomoku_games *games, int number,
                                        const char *name, struct error *error);

/* Whether the file is a .gomoku or .psq game that loses nothing as a session, which is then set. */
bool gomoku_games_playable(const struct gomoku_games *games, struct gomoku_session *session);

/* Leaves { 0 }. To keep a record, copy it out by assignment and put { 0 } in its place. */
void gomoku_games_free(struct gomoku_games *games);

/*
 * The rules to try, in turn, for a game that names none: `usual`, and then the others. The first
 * that allows the moves and does not contradict the result is assumed.
 */
enum gomoku_rule gomoku_rule_to_try(enum gomoku_rule usual, int attempt);

/* Whether the stones give the main line another result than the stated one. */
bool gomoku_record_contradicts(const struct gomoku_record *record);

/* The rule that other programs mean by `text`, such as "Standard" or "4". False if unknown. */
bool gomoku_rule_from_text(const char *text, enum gomoku_rule *rule);

/* "Freestyle", "Standard" or "Renju". */
const char *gomoku_rule_text(enum gomoku_rule rule);

#endif
