#include "ui/gomoku/study/review.h"

#include <stdlib.h>

#include "base/memory.h"

struct question {
    int node;
    struct gomoku_game game;
    struct coach_analysis answer;
};

void study_review_reset(struct study_review *review)
{
    job_cancel(&review->job);
    for (int i = 0; i < review->node_capacity; i++)
        free(review->by_node[i]);
    free(review->by_node);
    review->by_node = NULL;
    review->node_capacity = 0;
}

void study_review_free(struct study_review *review)
{
    study_review_reset(review);
    job_close(&review->job);
}

const struct coach_analysis *study_review_position(const struct study_review *review, int node)
{
    static const struct coach_analysis unknown = { 0 };

    return node < review->node_capacity && review->by_node[node] ? review->by_node[node] : &unknown;
}

/* The node of the main line's position after so many moves. */
static int position_node(const struct study_review *review, const struct gomoku_record *record,
                         int position)
{
    if (position < review->count)
        return record->nodes[review->move_nodes[position]].parent;
    return position > 0 ? review->move_nodes[position - 1] : TREE_ROOT;
}

void study_review_follow(struct study_review *review, const struct gomoku_record *record)
{
    review->count = review->pending = 0;
    for (int node = TREE_ROOT; node != TREE_NONE; node = record->nodes[node].child) {
        if (record->nodes[node].kind == TREE_MOVE && review->count < GOMOKU_POINTS_MAX) {
            review->move_nodes[review->count] = node;
            review->moves[review->count++] = record->nodes[node].point;
        }
    }
    for (int i = 0; i <= review->count; i++) {
        review->positions[i] = *study_review_position(review, position_node(review, record, i));
        review->pending += !review->positions[i].known;
    }
}

static void assess(void *data, const atomic_bool *cancel)
{
    struct question *question = data;

    question->answer = coach_assess(&question->game, cancel);
}

static void keep(struct study_review *review, const struct question *question)
{
    const int old_capacity = review->node_capacity;

    review->by_node = memory_grow(review->by_node, &review->node_capacity, question->node + 1,
                                  sizeof(struct coach_analysis *));
    for (int i = old_capacity; i < review->node_capacity; i++)
        review->by_node[i] = NULL;
    review->by_node[question->node] = memory_copy(&question->answer, 1, sizeof question->answer);
}

static int next_unknown(const struct study_review *review, const struct gomoku_record *record,
                        int shown)
{
    const int parent = record->nodes[shown].parent;

    if (!study_review_position(review, shown)->known)
        return shown;
    if (parent != TREE_NONE && !study_review_position(review, parent)->known)
        return parent;
    for (int i = review->count; i >= 0; i--)
        if (!review->positions[i].known)
            return position_node(review, record, i);
    return TREE_NONE;
}

bool study_review_tick(struct study_review *review, const struct gomoku_record *record, int shown)
{
    struct question *answered = job_take(&review->job);
    const bool news = answered != NULL;

    if (answered) {
        keep(review, answered);
        free(answered);
        study_review_follow(review, record);
    }

    const int node = job_busy(&review->job) ? TREE_NONE : next_unknown(review, record, shown);
    if (node != TREE_NONE) {
        struct question *question = memory_alloc(1, sizeof *question);

        question->node = node;
        tree_position(record, node, &question->game);
        job_start(&review->job, (struct task){ question, assess, free });
    }
    return news;
}

struct coach_review study_review_main_line(const struct study_review *review)
{
    return (struct coach_review){ review->moves, review->positions, review->count };
}

double study_review_chance(const struct study_review *review, const struct gomoku_record *record,
                           int node)
{
    const struct coach_review main_line = study_review_main_line(review);
    const int position = record->nodes[node].number;

    if (position <= review->count && position_node(review, record, position) == node)
        return coach_black_chance(&main_line, position);
    return study_review_position(review, node)->black_chance;
}

struct coach_comment study_review_comment(const struct study_review *review,
                                          const struct gomoku_record *record, int node)
{
    const struct tree_node *move = &record->nodes[node];
    const struct coach_review main_line = study_review_main_line(review);

    if (move->number <= review->count && review->move_nodes[move->number - 1] == node)
        return coach_comment(&main_line, move->number - 1);

    const struct coach_analysis positions[] = { *study_review_position(review, move->parent),
                                                *study_review_position(review, node) };
    struct coach_comment comment =
        coach_comment(&(struct coach_review){ &move->point, positions, 1 }, 0);

    /* A move in a variation has lost no game. */
    if (comment.remark == COACH_REMARK_DECISIVE)
        comment.remark = COACH_REMARK_ALLOWS_WIN;
    return comment;
}

bool study_review_is_mistake(const struct study_review *review, int move)
{
    const struct coach_review main_line = study_review_main_line(review);

    return coach_comment(&main_line, move).remark >= COACH_REMARK_MISTAKE;
}

int study_review_find_mistake(const struct study_review *review, int number, int direction)
{
    int move = min_int(number - 1, review->count) + direction;

    for (; move >= 0 && move < review->count; move += direction)
        if (study_review_is_mistake(review, move))
            return review->move_nodes[move];
    return TREE_NONE;
}
