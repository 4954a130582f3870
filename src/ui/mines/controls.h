/*
 * The keys and the mouse on a board, and how the board answers them. Play alone and play at a table
 * differ only in who is given the moves.
 */
#ifndef UI_MINES_CONTROLS_H
#define UI_MINES_CONTROLS_H

#include "ui/mines/board/minefield.h"

/* Start from { 0 }. */
struct mines_controls {
    struct mines_gesture gesture;
    struct flourish flourish;
    int flash_cell; /* the number whose chord was refused */
    int64_t flash_until;
};

/*
 * Moves the cursor or switches flag mode, if that is what `action` does. Returns true and fills
 * `move` if the caller should now play that.
 */
bool mines_controls_act(struct mines_controls *controls, struct screen *screen,
                        const struct mines_session *session, enum action action,
                        struct mines_move *move);

/* mines_controls_act() for a press, a drag or a release. */
bool mines_controls_point(struct mines_controls *controls, struct screen *screen,
                          const struct mines_session *session, const struct event *event,
                          struct mines_move *move);

/* Call before a move is played on `game`. */
void mines_controls_prepare(struct mines_controls *controls, const struct screen *screen,
                            const struct mines_game *game);

/* Call after a legal move at `cell`, to start its flourish or its flash. */
void mines_controls_answer(struct mines_controls *controls, const struct mines_game *game, int cell,
                           enum mines_outcome outcome, int64_t now);

/* Adds the pressed cells, the flourish and the flash to a scene. */
void mines_controls_annotate(const struct mines_controls *controls, const struct screen *screen,
                             struct minefield_scene *scene);

/* Returns when the picture next changes, or NEVER. */
int64_t mines_controls_tick(struct mines_controls *controls, int64_t now);

/* Call for a different board, and at the end. Flag mode stays as it is. */
void mines_controls_reset(struct mines_controls *controls);

#endif
