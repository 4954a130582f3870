/* Gomoku's files of every format: which one a path holds, loading and saving. */
#ifndef GOMOKU_FORMAT_FILES_H
#define GOMOKU_FORMAT_FILES_H

#include "base/language.h"
#include "gomoku/format/games.h"
#include "gomoku/format/gomoku_text.h"

/* For help and errors. */
#define GOMOKU_FORMATS N_(".gomoku, .sgf, .psq or .txt")

/* Whether the file is a game of Gomoku, valid or not, by its extension or content. */
bool gomoku_format_recognise(const char *path);

/*
 * Loads any format, told by content, into `games`, which is { 0 } and stays so after a failure.
 * For a game that names no rule, `usual` is tried first.
 */
bool gomoku_games_load(const char *path, enum gomoku_rule usual, struct gomoku_games *games,
                       struct error *error);

/* Likewise for UTF-8 text, such as a paste. `name` stands for the path in errors. */
bool gomoku_games_parse(const char *text, const char *name, enum gomoku_rule usual,
                        struct gomoku_games *games, struct error *error);

/* Loads the main line of the first game, to play on. */
bool gomoku_format_load(const char *path, enum gomoku_rule usual, struct gomoku_session *session,
                        struct error *error);

/* Whether the path ends in one of GOMOKU_FORMATS, in either case; if not, the error lists them. */
bool gomoku_format_check_extension(const char *path, struct error *error);

/*
 * Replaces the file atomically, in the format of its extension; a name without one gets .gomoku's.
 * What the format cannot hold is an error if the game would come back as another, and else a
 * warning. `warnings` may be NULL.
 */
bool gomoku_record_save(const struct gomoku_record *record, const char *path,
                        struct gomoku_warnings *warnings, struct error *error);

/* Likewise for all the games of a file, of which only SGF takes more than the first. */
bool gomoku_games_save(const struct gomoku_games *games, const char *path,
                       struct gomoku_warnings *warnings, struct error *error);

/* Likewise for a game as it stands at `now`. */
bool gomoku_session_save(const struct gomoku_session *session, int64_t now, const char *path,
                         struct gomoku_warnings *warnings, struct error *error);

/* gomoku_session_save() for a caller with nobody to warn. */
static inline bool gomoku_format_save(const struct gomoku_session *session, int64_t now,
                                      const char *path, struct error *error)
{
    return gomoku_session_save(session, now, path, NULL, error);
}

#endif
