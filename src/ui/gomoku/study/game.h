/* A game that is open for study: its record, the position shown, and the edits to undo. */
#ifndef UI_GOMOKU_STUDY_GAME_H
#define UI_GOMOKU_STUDY_GAME_H

#include "gomoku/study/tree.h"

enum { STUDY_NEVER_SAVED = -1 };

struct study_edit {
    enum { EDIT_ADD, EDIT_DELETE, EDIT_MAIN_LINE, EDIT_COMMENT } kind;
    int node;      /* that was shown after an addition, and before any other edit */
    int main_end;  /* of the main line, before the edit */
    char *comment; /* that was replaced, or NULL */
};

struct study_game {
    struct gomoku_record record;
    char *path; /* of the file that it came from, or NULL */
    int node;
    struct study_edit *edits;
    int edit_count, edit_capacity;
    int saved_at; /* the `edit_count` at which the game is on disk, or STUDY_NEVER_SAVED */
};

void study_game_free(struct study_game *game);

bool study_game_unsaved(const struct study_game *game);

/* Whether it is an empty board that came from nowhere. */
bool study_game_blank(const struct study_game *game);

/* Goes on by a stone, which starts a variation if the record does not hold it. */
enum gomoku_ruling study_game_play(struct study_game *game, struct gomoku_point point);

/* Deletes the node shown, which must not be the root, and all that follows it. */
void study_game_delete(struct study_game *game);

void study_game_make_main(struct study_game *game);
void study_game_comment(struct study_game *game, const char *text);

/* Takes back the last edit, which must exist, and shows where it was. */
void study_game_undo(struct study_game *game);

/*
 * The node at which a choice between variations is offered: the parent of the node shown if that
 * has several children, else the node itself, else the nearest fork above. TREE_NONE if none.
 */
int study_game_fork(const struct study_game *game);

/* The child of the fork through which the line shown goes. */
int study_game_branch(const struct study_game *game, int fork);

/* Goes to the next variation at the fork, which must exist, or with -1 to the previous one. */
void study_game_switch(struct study_game *game, int direction);

#endif
