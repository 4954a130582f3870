/* Gomoku's wording: the facts of the session and the coach, as whole sentences and labels. */
#ifndef UI_GOMOKU_WORDS_H
#define UI_GOMOKU_WORDS_H

#include "base/message.h"
#include "gomoku/coach/coach.h"
#include "gomoku/credit.h"
#include "gomoku/endgame.h"
#include "gomoku/session.h"

/* The rules' labels, by enum gomoku_rule; ends in NULL. */
extern const char *const gomoku_words_rules[];

/* "Black" or "White". */
const char *gomoku_words_colour(enum stone colour);

/* A player's name, or else the colour. */
const char *gomoku_words_player(const struct gomoku_terms *terms, enum stone colour);

/* "Two players", and so on. */
const char *gomoku_words_mode(enum gomoku_mode mode);

/* "Black wins", "White wins" or "Draw". */
const char *gomoku_words_result(enum gomoku_result result);

/* "You win" or "You lose" against the computer; otherwise as gomoku_words_result(). */
const char *gomoku_words_outcome(const struct gomoku_session *session);

/* The title that solving so many endgames earns, from "Novice" to "Master". */
const char *gomoku_words_title(int solved);

/* "Unranked: helped", and so on; NULL for PENALTY_NONE. */
const char *gomoku_words_unranked(enum gomoku_penalty penalty);

/* The line above the board: the handicap or the endgame, if any, and then `state`. */
struct message gomoku_words_headline(const struct gomoku_terms *terms, const char *separator,
                                     const char *state);

/* How a finished game ended. */
struct message gomoku_words_ending(const struct gomoku_session *session);

/* Why Black may not play at `point`. The ruling must be one that forbids. */
struct message gomoku_words_forbidden(const struct gomoku_board *board, struct gomoku_point point,
                                      enum gomoku_ruling ruling);

/* The verdict on a move in an endgame; empty if there is none. */
struct message gomoku_words_judgement(struct endgame_judgement judgement, const char *undo_key);

/* A hint, such as "h8 wins in 3 moves." */
struct message gomoku_words_hint(const struct gomoku_board *board, struct coach_hint hint);

#endif
