/* Gomoku's wording: the facts of the session and the coach, as whole sentences and labels. */
#ifndef UI_GOMOKU_WORDS_H
#define UI_GOMOKU_WORDS_H

#include "base/message.h"
#include "gomoku/coach/coach.h"
#include "gomoku/credit.h"
#include "gomoku/endgame.h"
#include "gomoku/session.h"

/* The rules' labels, by enum gomoku_rule; ends in NULL. They are not yet translated. */
extern const char *const gomoku_words_rules[];

/* "Black" or "White". */
const char *gomoku_words_colour(enum stone colour);

/* A player's name, or else the colour. */
const char *gomoku_words_player(const struct gomoku_terms *terms, enum stone colour);

/* What stands beside a player's stone: the name, or else "You", "Strength 2" and so on. */
struct message gomoku_words_seat(const struct gomoku_session *session, enum stone colour);

/* The time on a clock, rounded up to a second: "4:59" or "1:00:00". */
struct message gomoku_words_time(int64_t milliseconds);

/* The size and the rule, and any opening rule and clock: "15x15, exact, swap2, 5+3". */
struct message gomoku_words_terms(const struct gomoku_terms *terms);

/* Whom a handicap of so many stones suits: "Suits anyone", and so on. */
const char *gomoku_words_suits(int handicap);

/* "Two players", and so on. */
const char *gomoku_words_mode(enum gomoku_mode mode);

/* "Black wins", "White wins", "Draw" or "Unfinished". */
const char *gomoku_words_result(enum gomoku_result result);

/* "You win" or "You lose" against the computer; otherwise as gomoku_words_result(). */
const char *gomoku_words_outcome(const struct gomoku_session *session);

/* The title that solving so many endgames earns, from "Novice" to "Master"; not yet translated. */
const char *gomoku_words_title(int solved);

/* "Unranked: helped", and so on; NULL for PENALTY_NONE. */
const char *gomoku_words_unranked(enum gomoku_penalty penalty);

/* The line above the board: the handicap or the endgame, if any, and then `state`. */
struct message gomoku_words_headline(const struct gomoku_terms *terms, const char *separator,
                                     const char *state);

/* The headline in Swap2's opening, for the player who must act if `own`, or else for the others. */
struct message gomoku_words_swap2_turn(const struct gomoku_session *session, bool own);

/* How the player must place a stone at this stage; empty for a choice or an ordinary move. */
struct message gomoku_words_prompt(enum gomoku_stage stage, const struct gomoku_board *board);

/* What the player may choose at this stage; NULL unless it is a choice. */
const char *gomoku_words_choices(enum gomoku_stage stage);

/* What came of Swap2's last choice. */
struct message gomoku_words_chosen(const struct gomoku_session *session);

/* Why a stone was refused at `point`; empty if that needs no explanation. */
struct message gomoku_words_refusal(const struct gomoku_session *session, struct gomoku_point point,
                                    enum gomoku_ruling ruling);

/* That a file named no rule, and which one is assumed. */
const char *gomoku_words_assumption(enum gomoku_rule rule);

/* How a game was lost, if not to a five: "Black resigned.", and so on. */
const char *gomoku_words_loss(enum gomoku_ending ending, enum gomoku_result result);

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
