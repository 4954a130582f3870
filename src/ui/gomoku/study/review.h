/* The coach's verdicts on a record's main line, and on any move shown, made in the background. */
#ifndef UI_GOMOKU_STUDY_REVIEW_H
#define UI_GOMOKU_STUDY_REVIEW_H

#include "base/job.h"
#include "gomoku/coach/coach.h"
#include "gomoku/study/tree.h"

/* Start from { 0 }. */
struct study_review {
    struct job job;
    struct coach_analysis **by_node; /* NULL where a node has not been assessed */
    int node_capacity;

    /* The main line, in the form of struct coach_review. Move number n has index n - 1. */
    int count;
    int move_nodes[GOMOKU_POINTS_MAX];
    struct gomoku_point moves[GOMOKU_POINTS_MAX];
    struct coach_analysis positions[GOMOKU_POINTS_MAX + 1];
    int pending; /* of those positions */
};

/* Forgets every verdict, for another record. */
void study_review_reset(struct study_review *review);
void study_review_free(struct study_review *review);

/* Call after any change to the record's lines. */
void study_review_follow(struct study_review *review, const struct gomoku_record *record);

/* Takes in an answer, and asks on: about `shown` first. Returns whether there was an answer. */
bool study_review_tick(struct study_review *review, const struct gomoku_record *record, int shown);

struct coach_review study_review_main_line(const struct study_review *review);

/* The position at a node; it is not `known` until it has been assessed. */
const struct coach_analysis *study_review_position(const struct study_review *review, int node);

/* Black's chance at a node that is known, as the graph and the verdicts have it. */
double study_review_chance(const struct study_review *review, const struct gomoku_record *record,
                           int node);

/* What there is to say of the move at `node`, in any line. */
struct coach_comment study_review_comment(const struct study_review *review,
                                          const struct gomoku_record *record, int node);

/* Whether the main line's move of that index is a mistake for which a better move is known. */
bool study_review_is_mistake(const struct study_review *review, int move);

/* The nearest mistake after move `number`, or with -1 before it, as a node; else TREE_NONE. */
int study_review_find_mistake(const struct study_review *review, int number, int direction);

#endif
