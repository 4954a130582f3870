/* Accuracy and speed in each lesson, and the file in the user's data folder that keeps them. */
#ifndef MINES_LESSONS_SCORES_H
#define MINES_LESSONS_SCORES_H

#include "base/error.h"
#include "mines/lessons/lessons.h"

enum { SCORE_RECENT = 10, SCORE_RUN_TO_PASS = 5 };

struct lesson_score {
    int tried, right;
    int64_t ms;                    /* spent on the right answers */
    char recent[SCORE_RECENT + 1]; /* the latest answers, oldest first: '+' right, '-' wrong */
};

/* { 0 } is a player who has tried nothing. */
struct lesson_scores {
    struct lesson_score of[LESSON_COUNT];
};

struct lesson_answer {
    int lesson;
    bool right;
    int64_t ms;
    bool mixed; /* it was given in the mixed drill, and counts for that too */
};

void scores_add(struct lesson_scores *scores, struct lesson_answer answer);

/* The mean time of a right answer; 0 if there has been none. */
int64_t score_mean_ms(const struct lesson_score *score);

/* Whether the tutorial has been finished, or the last SCORE_RUN_TO_PASS drills were right. */
bool scores_passed(const struct lesson_scores *scores, int lesson);

/* A random lesson that has drills of its own, favouring the missed, the slow and the untried. */
int scores_pick_lesson(const struct lesson_scores *scores, struct rng *rng);

enum scores_result {
    SCORES_OK,
    SCORES_DAMAGED, /* done, without the damaged lines; `error` names one */
    SCORES_FAILED,  /* the file is as it was; `error` says why */
};

/* Changes nothing on disk. A missing file is an empty one; a newer version fails. */
enum scores_result scores_load(struct lesson_scores *scores, struct error *error);

/*
 * Adds answers to the stored scores under a lock, so that two running games lose none, and gives
 * the sum in `scores`. A damaged file is first copied to a free name beside it.
 */
enum scores_result scores_store(const struct lesson_answer *answers, int count,
                                struct lesson_scores *scores, struct error *error);

#endif
