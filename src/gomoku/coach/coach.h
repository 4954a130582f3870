/*
 * The coach: a hint during a game and a review after it. The calls that take `cancel` block
 * while they search, and can run on a job. It may be NULL; the answer to a cancelled call is valid
 * but weak.
 */
#ifndef GOMOKU_COACH_COACH_H
#define GOMOKU_COACH_COACH_H

#include <stdatomic.h>
#include <stdbool.h>

#include "gomoku/engine/engine.h"
#include "gomoku/rules.h"

enum {
    COACH_HINT_MS = 1000, /* the time for a hint */
    COACH_NO_MOVE = -1,
};

/* Why a move is advised, in order of precedence. */
enum coach_reason {
    COACH_REASON_FIVE,
    COACH_REASON_WINS,
    COACH_REASON_STOPS_FOUR,
    COACH_REASON_HOLDS_OUT,
    COACH_REASON_STOPS_THREE,
    COACH_REASON_DOUBLE_THREAT,
    COACH_REASON_FOUR,
    COACH_REASON_THREE,
    COACH_REASON_OPENING, /* the board is empty */
    COACH_REASON_QUIET_AHEAD,
    COACH_REASON_QUIET_BEHIND,
    COACH_REASON_QUIET_EVEN,
};

struct coach_hint {
    struct gomoku_point move;
    enum coach_reason reason;
    enum stone winner; /* who wins by force, or STONE_NONE */
    int moves;         /* that the winner needs, the five included */
};

/* For the side to move. False if the game is over or that side has nowhere to play. */
bool coach_hint(struct engine *engine, const struct gomoku_game *game, int ms,
                const atomic_bool *cancel, struct coach_hint *hint);

/* What is known of one position. A plain value; { 0 } is a position not analysed yet. */
struct coach_analysis {
    bool known;
    enum stone turn;
    double black_chance; /* 0 to 1; an even game or a draw is 0.5 */
    enum stone winner;   /* who has won, or wins by force; else STONE_NONE */
    int moves;           /* that the winner still needs, the five included; 0 once it is made */
    struct gomoku_point line[ENGINE_LINE_MAX]; /* the best move, then the expected play by turns */
    int line_length;                           /* 0 if the game is over */
};

/*
 * Analyses any position, a finished one too, for a review. It counts nodes and remembers nothing,
 * so the answer is the same every time and on every machine. It takes about a tenth of a second.
 */
struct coach_analysis coach_assess(const struct gomoku_game *game, const atomic_bool *cancel);

/*
 * A game under review, as a view of the caller's arrays. Moves count from 0: move i leads from
 * position i to position i + 1. The functions on it are pure and quick, and may be asked while
 * some positions are not known yet.
 */
struct coach_review {
    const struct gomoku_point *moves;       /* `move_count` of them */
    const struct coach_analysis *positions; /* `move_count` + 1 of them */
    int move_count;
};

/* Black's chance in a known position: 0 or 1 also where only a neighbour proves the outcome. */
double coach_black_chance(const struct coach_review *review, int position);

enum coach_verdict {
    COACH_PENDING,    /* the position before or after it is not known yet */
    COACH_GOOD,       /* nothing much better was found */
    COACH_MISTAKE,    /* gave away a good part of the mover's chance */
    COACH_MISSED_WIN, /* the mover had a forced win, and has none after it */
    COACH_LOSING,     /* the other side had no forced win, and has one after it */
};

enum coach_verdict coach_verdict(const struct coach_review *review, int move);

/*
 * The move that lost the game: the loser's last losing move, or failing that the loser's costliest
 * slip. COACH_NO_MOVE if the last position has no winner, or no move is to blame so far.
 */
int coach_decisive_move(const struct coach_review *review);

/* What there is to say of a move. From COACH_REMARK_MISTAKE on, a better move is known. */
enum coach_remark {
    COACH_REMARK_PENDING,
    COACH_REMARK_FIVE,
    COACH_REMARK_WINS,
    COACH_REMARK_ALREADY_LOST,
    COACH_REMARK_NOTHING_BETTER, /* it loses, but no better move was found */
    COACH_REMARK_BEST,
    COACH_REMARK_GOOD,
    COACH_REMARK_MISTAKE,
    COACH_REMARK_MISSED_WIN,
    COACH_REMARK_ALLOWS_WIN,
    COACH_REMARK_DECISIVE,
};

struct coach_comment {
    enum coach_remark remark;
    struct gomoku_point played, best;
    int best_wins_in; /* the mover's own stones, the five included; 0 unless `best` wins by force */
    enum stone mover;
    double chance_before, chance_after; /* the mover's */
    enum stone winner;                  /* who wins by force after `played`, or STONE_NONE */
    /* In moves of either colour, up to and including the five; 0 if there is no such win. */
    int best_five_in; /* counting `best` itself */
    int five_in;      /* of `winner`, after `played`; also 0 if only the outcome is known */
};

struct coach_comment coach_comment(const struct coach_review *review, int move);

/*
 * Whether `tried` mends the mistake `played`, both being moves in `game`: it keeps a forced win,
 * allows none, and gives little away. As repeatable as coach_assess(), and three times as long.
 */
bool coach_mends(const struct gomoku_game *game, struct gomoku_point played,
                 struct gomoku_point tried, const atomic_bool *cancel);

#endif
