/* The ways into the study board. None of them loses study that has not been saved. */
#ifndef UI_GOMOKU_STUDY_STUDY_H
#define UI_GOMOKU_STUDY_STUDY_H

#include "gomoku/format/games.h"
#include "ui/gomoku/shared.h"

/* Shows the study board as it was left. */
void gomoku_study_open(struct app *app);

/* When Gomoku is first shown: opens what the command line names, or brings back unsaved study. */
void gomoku_study_begin(struct app *app, const struct gomoku_start *start);

/* Takes over the games of a file, leaving { 0 }. With `number` 0, several are offered in a list. */
void gomoku_study_open_games(struct app *app, struct gomoku_games *games, const char *path,
                             int number);

/* Loads and shows a file. It has the form of a file_request's `use`, with the app as the owner. */
bool gomoku_study_open_file(void *app, const char *path, struct error *error);

/* Shows pasted moves, or says what is wrong with them. NULL stands for a paste that is too long. */
void gomoku_study_paste(struct app *app, const char *text);

/* Reviews the game on the play screen. */
void gomoku_review_open(struct gomoku_shared *shared);

/* Reviews a game that is played elsewhere. It is copied. */
void gomoku_review_open_copy(struct app *app, const struct gomoku_session *session);

/* Whether two games have the same start, the same moves and the same result. */
bool gomoku_study_same_game(const struct gomoku_session *a, const struct gomoku_session *b);

#endif
