/* What the study board's files share. The screen is made once, and lasts until the program ends. */
#ifndef UI_GOMOKU_STUDY_STATE_H
#define UI_GOMOKU_STUDY_STATE_H

#include "ui/gomoku/board/goban.h"
#include "ui/gomoku/board/pointer.h"
#include "ui/gomoku/players/analyst.h"
#include "ui/gomoku/shared.h"
#include "ui/gomoku/study/review.h"
#include "ui/gomoku/study/shelf.h"
#include "ui/playback.h"

/* Where each part of the panel is. One that has no room is empty. */
struct study_places {
    struct rect players, facts;
    struct rect graph; /* the plot, then a row of marks, then the time bar */
    struct rect engine, better;
    struct rect moves, branches;
    struct rect comment, buttons;
};

struct study {
    struct screen screen;
    struct shelf shelf; /* never empty */
    unsigned revision;  /* changes with anything that waits for the next start */
    bool left_open;     /* it was on show when the program last ended */
    bool from_menu;     /* Close goes back to the mode menu */

    /* The line shown: the nodes down to the current one, and on by first children. */
    int *line;
    int line_capacity;
    struct playback playback; /* a step for each node of it but the root */
    struct gomoku_game position;
    bool steered; /* the player has moved about, so is not taken to the decisive move */

    struct study_review review;
    struct analyst *analyst; /* NULL unless the analysis is on */
    bool analyst_current;    /* it is thinking about the position shown */

    struct goban goban;
    struct study_places places;
    struct pointer pointer;
    bool placing;   /* the arrows move a cursor, rather than through the game */
    bool pointing;  /* the mouse is over the board */
    bool scrubbing; /* the left button went down on the graph */
};

static inline struct study_game *study_current(const struct study *study)
{
    return &study->shelf.games[study->shelf.current];
}

static inline const struct gomoku_record *study_record(const struct study *study)
{
    return &study_current(study)->record;
}

static inline const struct tree_node *study_node(const struct study *study)
{
    return &study_record(study)->nodes[study_current(study)->node];
}

/* The game being played alone; NULL at a table. */
struct gomoku_shared *study_shared(const struct study *study);

/* Shows a node of the current game, and stops any playback. */
void study_go(struct study *study, int node);

/* Shows the node that the playback has reached. */
void study_follow_playback(struct study *study);

/* Call after an edit of the current game. */
void study_changed(struct study *study);

/* Call when another game has become the current one. */
void study_switched(struct study *study);

/* Adds an empty board, of the size and rule in the settings. */
void study_add_blank(struct study *study);

/* Plays a stone of the side to move, or says why it may not. */
void study_play(struct study *study, struct gomoku_point point);

/* The main line's last node that the line shown shares. */
int study_main_node(const struct study *study);

/* The position before the move shown, if that move was a mistake; else NULL. */
const struct coach_analysis *study_better(const struct study *study);

#endif
