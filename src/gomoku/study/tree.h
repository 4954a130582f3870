/*
 * A game record as a tree: the game's own line, its variations, and a comment for each position.
 * A node is known by its index, which stays valid until the record is freed; a pointer to one lasts
 * only until the next is added. The first child of a node continues the main line.
 */
#ifndef GOMOKU_STUDY_TREE_H
#define GOMOKU_STUDY_TREE_H

#include <stdbool.h>
#include <stdint.h>

#include "gomoku/session.h"

enum { TREE_NONE = -1, TREE_ROOT = 0 };

enum {
    TREE_DEPTH_MAX = 20000,     /* nodes in one line */
    TREE_COMMENT_MAX = 1 << 16, /* bytes */
    TREE_NAME_SIZE = 256,       /* bytes of a name or a date, with the NUL */
};

enum tree_kind {
    TREE_SETUP, /* the root; or a node that adds or removes stones, or only holds a comment */
    TREE_MOVE,
    TREE_PASS,
};

struct tree_stone {
    uint8_t x, y;
    uint8_t stone; /* enum stone; STONE_NONE empties the point */
};

struct tree_node {
    int parent, child, last_child, sibling; /* TREE_NONE where there is none */
    int depth;                              /* nodes above this one */
    int number; /* stones played up to here, from 1; passes and set-up stones do not count */
    enum tree_kind kind;
    enum stone colour;         /* who moved or passed */
    enum stone turn;           /* who is to move next */
    struct gomoku_point point; /* of a move */
    int stone_count;
    struct tree_stone *stones; /* of a set-up node; those of the root are in the record's `start` */
    char *comment;             /* NULL, or printable text and newlines */
    char *extras;              /* NULL, or the SGF properties that are only kept for saving */
};

/* How a game ended. A Renju game that ends on a forbidden move has ENDING_FORFEIT and `foul`. */
struct tree_outcome {
    enum gomoku_result result;
    enum gomoku_ending ending; /* ENDING_NONE if the record gives a result but no reason */
    bool foul;
};

struct tree_deletion {
    int node, place; /* the place among its siblings, from 0 */
};

/* Start with gomoku_record_init(), and end with gomoku_record_free(). Read members freely. */
struct gomoku_record {
    struct gomoku_board start;     /* the size, the rule and the root's set-up stones */
    bool rule_assumed;             /* the file named no rule */
    char names[2][TREE_NAME_SIZE]; /* Black, then White; printable; "" if unknown */
    char date[TREE_NAME_SIZE];     /* YYYY-MM-DD if it could be understood, else as it came */
    bool psq_names;                /* the names come from the name lines of a .psq file */
    int number;                    /* its place in its file, from 1 */
    int shown;                     /* the node that a link asks to show, or TREE_NONE */

    struct tree_outcome stated;    /* what the file says; see gomoku_record_outcome() */
    int stated_at;                 /* the node at which the game ended */
    struct gomoku_session *played; /* the game it was made from, with its times; or NULL */

    struct tree_node *nodes; /* deleted ones too */
    int node_count, node_capacity;
    struct tree_deletion *deletions;
    int deletion_count, deletion_capacity;
};

/* An empty board with Black to move. */
void gomoku_record_init(struct gomoku_record *record, int size, enum gomoku_rule rule);

/* Also takes a record that is { 0 }, and leaves it so. */
void gomoku_record_free(struct gomoku_record *record);

/* A deep copy, in which each node has the same index. */
struct gomoku_record gomoku_record_copy(const struct gomoku_record *record);

void gomoku_record_set_name(struct gomoku_record *record, enum stone colour, const char *name);

/* Sets the date, as YYYY-MM-DD if `text` starts with a year, a month and a day. */
void gomoku_record_set_date(struct gomoku_record *record, const char *text);

/* The result of the game: the stated one, unless the main line has since come to another end. */
struct tree_outcome gomoku_record_outcome(const struct gomoku_record *record);

/* Gives the main line, as it stands, a result. */
void gomoku_record_conclude(struct gomoku_record *record, struct tree_outcome outcome);

/*
 * The position after `node`. A forbidden move stands on the board and has won for White. A stated
 * result is left out, so that a resigned game can be played on. The cost grows with the depth.
 */
void tree_position(const struct gomoku_record *record, int node, struct gomoku_game *game);

/* How the stones ended the game at `node`, if they did. */
struct tree_outcome tree_outcome(const struct gomoku_record *record, int node);

/* The last node of the line that goes on from `node` by first children. */
int tree_line_end(const struct gomoku_record *record, int node);

/* The child of `node` that plays `point`, or TREE_NONE. */
int tree_find(const struct gomoku_record *record, int node, struct gomoku_point point);

/* The node after `node` in a walk of the whole tree from the root, or TREE_NONE. */
int tree_next(const struct gomoku_record *record, int node);

/* The moves in all lines. */
int tree_count_moves(const struct gomoku_record *record);

/*
 * Moves *node on by a stone of the side to move, which is added as the last variation unless it is
 * there already. A forbidden move is refused, unless the record holds it.
 */
enum gomoku_ruling tree_play(struct gomoku_record *record, int *node, struct gomoku_point point);

/* For readers: adds a last child with `kind`, `colour` and `point`, unchecked, and returns it. */
int tree_append(struct gomoku_record *record, int parent, enum tree_kind kind, enum stone colour,
                struct gomoku_point point);

/* Makes the line through `node` the main line. False if it was already. */
bool tree_make_main(struct gomoku_record *record, int node);

/* Takes out `node` and all below it, and returns its parent; TREE_NONE for the root. */
int tree_delete(struct gomoku_record *record, int node);

/* Puts back the last deleted node, and returns it; TREE_NONE if there is none. */
int tree_undelete(struct gomoku_record *record);

/* "" if there is none. */
const char *tree_comment(const struct gomoku_record *record, int node);

/* Keeps as much as fits, with '?' for what is not printable. "" takes the comment away. */
void tree_set_comment(struct gomoku_record *record, int node, const char *text);

#endif
