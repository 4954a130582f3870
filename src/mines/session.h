/*
 * One game as a person plays it: the clock, pausing, the moves made and whether it ranks.
 * `now` is always milliseconds on a monotonic clock.
 */
#ifndef MINES_SESSION_H
#define MINES_SESSION_H

#include <stdbool.h>
#include <stdint.h>

#include "base/stopwatch.h"
#include "mines/game.h"
#include "mines/generate.h"

enum { MINES_CLOCK_MAX = 999 };

/* Why a win would enter no top ten. An earlier reason outweighs a later one. */
enum mines_unranked {
    UNRANKED_NONE,  /* the game is ranked */
    UNRANKED_TABLE, /* it was played with other people */
    UNRANKED_FILE,
    UNRANKED_SEED,
    UNRANKED_DAILY,
    UNRANKED_RETRIED,
    UNRANKED_HELPED,
    UNRANKED_CRASH, /* resumed after the program was killed, so the true time is unknown */

    /* These come only from stored games: every size and set of rules has a top ten. */
    UNRANKED_FLOOD,
    UNRANKED_WIN,
    UNRANKED_CUSTOM,
};

/* A move as it was made. Playing a session's steps from its start gives its game again. */
struct mines_step {
    int64_t time; /* on the game's clock, so 0 up to the first opening */
    struct mines_move move;
    enum mines_outcome outcome;
    bool marks; /* the rule in force at the time */
};

/* Start from { 0 }. Starting a game frees the one before. Read the members freely. */
struct mines_session {
    struct mines_game game;
    struct mines_position start; /* before the first step; it has its mines once the game has */
    struct stopwatch watch;
    bool paused;
    bool interrupted; /* it was paused in play, or resumed in a later run */
    bool begun;       /* a cell has been opened, even if that was undone */
    bool counted;     /* the game is in the history already, or is to stay out of it */
    bool helped;      /* the player has had help, whatever `excluded` says */
    bool no_guess;    /* the board is, or will be, one that needs no guess from `first_cell` */
    enum mines_logic logic;       /* of a no-guess board */
    int day;                      /* of a daily board, in days since 1970 (UTC); else 0 */
    int first_cell;               /* MINES_NO_CELL unless a no-guess board has been laid */
    enum mines_unranked excluded; /* the weightiest thing that cost the rank */
    struct mines_step *steps;     /* wasted clicks included */
    int step_count, step_capacity;
    int off_board_left, off_board_right; /* clicks in another program's replay that hit no cell */
    char *players; /* at a table, everyone's names, as in "Ann, Bob"; else NULL */
};

/* `seed` is NULL for a fresh board. A chosen one gives the same board for the same first click. */
void mines_session_new(struct mines_session *session, struct mines_size size,
                       struct mines_rules rules, const uint64_t *seed);

/* Starts a game whose first opening must wait for mines_session_lay(). Its seed is game.seed. */
void mines_session_new_no_guess(struct mines_session *session, struct mines_size size,
                                struct mines_rules rules, const uint64_t *seed);

/* Starts from a copy of a position from a file. The clock waits for the player's first opening. */
void mines_session_load(struct mines_session *session, const struct mines_position *start,
                        struct mines_rules rules);

/*
 * Restarts with the same mines and rules. The game still ranks if the mines had not been laid, and
 * is still the first attempt at a daily board if no cell had been opened.
 */
void mines_session_retry(struct mines_session *session);

/* Marks a game on a daily board as a later attempt, which counts as a retry. */
void mines_session_repeat_daily(struct mines_session *session);

/* A deep copy, for the caller to free. */
struct mines_session mines_session_copy(const struct mines_session *session);

void mines_session_free(struct mines_session *session);

/* Whether this is the first opening of a no-guess game, which is illegal until it has its mines. */
bool mines_session_needs_field(const struct mines_session *session, struct mines_move move);

/* Gives a no-guess game a copy of the mines made for `first`. Flags stay; nothing is opened yet. */
void mines_session_lay(struct mines_session *session, const struct mines_field *field, int first);

/* Turns a no-guess game that has no mines yet into an ordinary game. */
void mines_session_allow_guesses(struct mines_session *session);

/* The cell to mark as the place to start, while it is covered; else MINES_NO_CELL. */
int mines_session_start_cell(const struct mines_session *session);

/*
 * Plays a move, runs the clock by it and records it, unless it is OUTCOME_ILLEGAL. If mercy moves
 * the mines, `start` gets the new layout, on which every earlier step opens what it did before.
 */
enum mines_outcome mines_session_play(struct mines_session *session, struct mines_move move,
                                      int64_t now);

/*
 * Plays a recorded step, whose outcome is not read, and leaves the clock stopped at its time. The
 * clock never runs backwards, and stays at 0 until a move after the first opening. No mine moves.
 */
enum mines_outcome mines_session_enter(struct mines_session *session, struct mines_step step);

/*
 * Replaces `copy` with another session as it stood after its first `count` steps: unranked, not
 * paused, its clock stopped. To play on from there, call mines_session_resume().
 */
void mines_session_rewind(struct mines_session *copy, const struct mines_session *whole, int count);

/* Takes a rewound copy one step further, at the cost of that move alone. False at the end. */
bool mines_session_advance(struct mines_session *copy, const struct mines_session *whole);

/* The game as it stood before the last move that changed it, for the caller to free, if any did. */
bool mines_session_before(const struct mines_session *session, struct mines_game *game);

/* Whether a cell has been opened or marked. A click that did nothing does not start a game. */
bool mines_session_started(const struct mines_session *session);

/* False if no move has changed the game, or it is paused. */
bool mines_session_can_undo(const struct mines_session *session);

/*
 * Takes back the last move that changed the game, even one that ended it, and makes the game
 * unranked. The clock runs on and the mines stay. False if nothing can be undone.
 */
bool mines_session_undo(struct mines_session *session, int64_t now);

/* Pausing stops the clock and refuses moves. A finished game cannot be paused. */
void mines_session_pause(struct mines_session *session, int64_t now);
void mines_session_resume(struct mines_session *session, int64_t now);

/* Question marks already on the board stay until they are cycled away. */
void mines_session_set_marks(struct mines_session *session, bool marks);

/* The true time played, in milliseconds. */
int64_t mines_session_time(const struct mines_session *session, int64_t now);

/* What the clock shows, in whole seconds up to MINES_CLOCK_MAX. */
int mines_session_clock(const struct mines_session *session, int64_t now);

/* When the time played next reaches a whole second; NEVER while the clock is stopped. */
int64_t mines_session_next_tick(const struct mines_session *session, int64_t now);

/* Takes the game out of the ranking, as help does. The weightiest reason is the one kept. */
void mines_session_exclude(struct mines_session *session, enum mines_unranked reason);

/* Notes that the game was played at a table, by the people named in `players`, which is copied. */
void mines_session_set_players(struct mines_session *session, const char *players);

#endif
