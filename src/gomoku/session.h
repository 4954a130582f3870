/*
 * One game as people play it: its moves, undo and redo, the clock, setting up, and the help
 * taken. `now` is always milliseconds on a monotonic clock. A function that returns false has
 * changed nothing.
 */
#ifndef GOMOKU_SESSION_H
#define GOMOKU_SESSION_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "base/stopwatch.h"
#include "gomoku/edits.h"
#include "gomoku/rules.h"
#include "gomoku/terms.h"

struct gomoku_step {
    struct gomoku_point point;
    int64_t time; /* on the game's stopwatch; without a clock, the first stone starts that */
};

enum gomoku_ending {
    ENDING_NONE,
    ENDING_FIVE,
    ENDING_FULL,
    ENDING_RESIGNED,
    ENDING_AGREED,
    ENDING_TIME,
    ENDING_FORFEIT,
};

/* Something that a player does. */
struct gomoku_command {
    enum {
        GOMOKU_PLACE,
        GOMOKU_RESIGN,
        GOMOKU_OFFER_DRAW,
        GOMOKU_ACCEPT_DRAW,
        GOMOKU_DECLINE_DRAW,
        GOMOKU_LOSE_ON_TIME,
        GOMOKU_FORFEIT,
        GOMOKU_TAKE_BLACK, /* Swap2's choices, in the order of enum gomoku_choice */
        GOMOKU_TAKE_WHITE,
        GOMOKU_TWO_MORE,
    } kind;
    struct gomoku_point point; /* for GOMOKU_PLACE */
};

static inline struct gomoku_command gomoku_choice_command(enum gomoku_choice choice)
{
    return (struct gomoku_command){ .kind = GOMOKU_TAKE_BLACK + choice };
}

enum { GOMOKU_COMMITTED_AT = 6 }; /* moves, three by each side */

/* A plain value, with nothing to free. Start with gomoku_session_start(); read members freely. */
struct gomoku_session {
    struct gomoku_terms terms;
    struct gomoku_game game; /* the position to show, while editing too */
    struct gomoku_step steps[GOMOKU_POINTS_MAX];
    int step_count;             /* of the stones that are on the board */
    int step_limit;             /* the steps from step_count up to here can be redone */
    enum gomoku_result settled; /* after `step_limit` steps, in any way but by a stone */
    enum gomoku_ending settled_by;
    struct gomoku_choices choices; /* of Swap2; those past `chosen` can be redone */
    int chosen;
    enum stone draw_offer; /* who has offered a draw that is not answered, or STONE_NONE */
    struct stopwatch watch;
    struct gomoku_clocks clocks; /* read them by gomoku_session_time_left() */
    bool paused;
    bool helped;      /* by an undo, a hint, or hurrying the computer */
    bool hinted;      /* by a hint, or by a review of a game that then went on */
    bool reviewed;    /* the coach's analysis has been shown */
    bool committed;   /* has reached GOMOKU_COMMITTED_AT, whatever was undone since */
    bool from_file;   /* its moves or its handicap stones were read from a file */
    bool crashed;     /* resumed without its true time, and not restarted since */
    unsigned counted; /* 1 << result for each that has been through the records */
    bool editing;     /* in set-up mode, until the fight */
    struct gomoku_edits edits;
};

/* Replaces what the session held. Set-up mode starts by editing, unless it is given an endgame. */
void gomoku_session_start(struct gomoku_session *session, const struct gomoku_terms *terms);

/*
 * Restart and Play again: a new game from the same starting position, with the colours as they
 * were before any swap, and without the names that a file gave it. Does not end editing.
 */
void gomoku_session_restart(struct gomoku_session *session);

/* Neither over nor being set up. */
bool gomoku_session_in_play(const struct gomoku_session *session);

/* What the opening rule asks for next. */
enum gomoku_stage gomoku_session_stage(const struct gomoku_session *session);

/*
 * The colour of the player who must act. That is the side to move, except in Swap2's opening, where
 * one player places stones of both colours. The opener counts as Black until a colour is taken.
 */
enum stone gomoku_session_actor(const struct gomoku_session *session);

/* Whether Swap2 has exchanged the colours. `terms.players` shows the players as they now are. */
bool gomoku_session_swapped(const struct gomoku_session *session);

/* Whether the game is in play and the player who must act is not a local one. */
bool gomoku_session_computer_to_move(const struct gomoku_session *session);

/* Whether the rules and the opening let the next stone go at `point`, whoever places it. */
enum gomoku_ruling gomoku_session_check(const struct gomoku_session *session,
                                        struct gomoku_point point);

/*
 * Checks and carries out a command of the player of `colour`, whether it comes from a key, an
 * engine or a file. Only a stone or a choice must come from gomoku_session_actor(). A draw offer
 * stands until the opponent answers it or moves, or a move is undone. A refused command changes
 * nothing. Nobody loses on time but by GOMOKU_LOSE_ON_TIME: see gomoku_session_flag_at().
 */
enum gomoku_ruling gomoku_session_apply(struct gomoku_session *session, enum stone colour,
                                        struct gomoku_command command, int64_t now);

/* NULL before the first move. */
const struct gomoku_step *gomoku_session_last(const struct gomoku_session *session);

/* How many moves one side has made. */
int gomoku_session_moves(const struct gomoku_session *session, enum stone side);

/*
 * Takes back an ending that no stone made; else one stone or choice between two players; else the
 * player's last one and any reply to it. While editing it takes back the last edit. It leaves the
 * clocks as they are, and so cannot take back a loss on time.
 */
bool gomoku_session_undo(struct gomoku_session *session, int64_t now);
bool gomoku_session_can_undo(const struct gomoku_session *session);

/*
 * Like any number of undos: goes back to just after `count` of the moves on the board, and any
 * choice that followed them. A game that was lost on time goes on without a clock.
 */
void gomoku_session_rewind(struct gomoku_session *session, int count, int64_t now);

/* Puts back what one undo took from a game. A new move forgets what could be redone. */
bool gomoku_session_redo(struct gomoku_session *session, int64_t now);
bool gomoku_session_can_redo(const struct gomoku_session *session);

/* Whether a local player has beaten the computer. */
bool gomoku_session_player_won(const struct gomoku_session *session);

enum gomoku_ending gomoku_session_ending(const struct gomoku_session *session);

/* Stops the clock until gomoku_session_resume(). Commands are still accepted. */
void gomoku_session_pause(struct gomoku_session *session, int64_t now);
void gomoku_session_resume(struct gomoku_session *session, int64_t now);

/* The player looks away. That pauses the game, unless it is a local player's clock that runs. */
void gomoku_session_leave(struct gomoku_session *session, int64_t now);

/* The milliseconds on a player's clock; 0 in a game without one. */
int64_t gomoku_session_time_left(const struct gomoku_session *session, enum stone colour,
                                 int64_t now);

/* When the player who must act runs out of time; NEVER if no clock runs. */
int64_t gomoku_session_flag_at(const struct gomoku_session *session);

/* The time played, in milliseconds. */
int64_t gomoku_session_time(const struct gomoku_session *session, int64_t now);

/* Notes that the player has been given a hint. */
void gomoku_session_hint(struct gomoku_session *session);

/* Notes that the computer was made to move. That is help, except against the low strengths. */
void gomoku_session_hurry(struct gomoku_session *session);

/* Notes that the player has seen a review. It is a hint if the game goes on, now or after undo. */
void gomoku_session_review(struct gomoku_session *session);

/* Whether the player has placed a stone, in play or while setting up, and so has a game to lose. */
bool gomoku_session_begun(const struct gomoku_session *session);

/* Resigns a committed game that is thrown away, unless it has had a result or is from a file. */
void gomoku_session_abandon(struct gomoku_session *session, int64_t now);

/* Set up: drops the moves and edits the starting position. False in the other modes. */
bool gomoku_session_edit(struct gomoku_session *session);

/* The edits below fail unless the session is editing. An edited endgame loses its number. */

/* Sets one point; STONE_NONE removes a stone. */
bool gomoku_session_put(struct gomoku_session *session, struct gomoku_point point,
                        enum stone stone);

/* Takes back the last edit. */
bool gomoku_session_undo_edit(struct gomoku_session *session);

/* Empties the board. */
bool gomoku_session_clear(struct gomoku_session *session);

/* Exchanges the players' colours. */
bool gomoku_session_swap_side(struct gomoku_session *session);

/* Changes who moves first. */
bool gomoku_session_swap_turn(struct gomoku_session *session);

/* Changes the rule and the computer's strength. */
bool gomoku_session_set_options(struct gomoku_session *session, enum gomoku_rule rule,
                                int strength);

/* Fight: ends any editing. Fails if the starting position cannot be played. */
bool gomoku_session_fight(struct gomoku_session *session, struct error *error);

#endif
