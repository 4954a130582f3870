/* The player's scores in the lessons, read and stored in the background. */
#ifndef UI_MINES_LEARN_PROGRESS_H
#define UI_MINES_LEARN_PROGRESS_H

#include "mines/lessons/scores.h"

struct app;

/* Start from { 0 }. */
struct learn_progress {
    struct lesson_scores scores;   /* as stored, plus the answers that are not stored yet */
    struct lesson_answer *unsaved; /* oldest first; after a failure they go with the next answer */
    int unsaved_count, unsaved_capacity;
    bool busy;   /* the writer has a task of ours */
    bool loaded; /* the scores have been asked for */
    int lesson;  /* the one last chosen in the list */
};

/* Reads the scores again, since another game may have added to them. */
void learn_progress_load(struct app *app);

/* Counts an answer at once, and stores it. A failure goes on the status line. */
void learn_progress_add(struct app *app, struct lesson_answer answer);

/* Tries once more to store what could not be, waits for the writer, and frees the progress. */
void learn_progress_close(struct app *app);

#endif
