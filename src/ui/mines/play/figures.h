/* The measures of the game on the play screen, and their explanations. */
#ifndef UI_MINES_PLAY_FIGURES_H
#define UI_MINES_PLAY_FIGURES_H

#include "ui/mines/play/state.h"

struct measures play_measures(const struct play_screen *self);

/* Live figures tell of covered cells. Call this before each opening, and before each frame. */
void play_note_live_speed(struct play_screen *self);

/* Works out the effort of a finished board, once. Call this before each frame. */
void play_measure_board(struct play_screen *self);

void play_show_glossary(struct play_screen *self);

/* The strip beside the board that shows a finished game's ZiNi and the like, or an empty one. */
struct rect play_margin(const struct play_screen *self, const struct mines_layout *layout);

/* The words for the side panel's or the margin's figure at a point of the screen, or NULL. */
const struct measure_words *play_figure_at(const struct play_screen *self, int x, int y);

/* A click on a figure of the side panel explains it, and one on those of the status all of them. */
void play_explain_at(struct play_screen *self, int x, int y);

#endif
