/* The strip beside the board: mines left, the face and the clock. */
#ifndef UI_MINES_BOARD_COUNTERS_H
#define UI_MINES_BOARD_COUNTERS_H

#include "tui/draw/canvas.h"

/* The strip is three rows of seven-segment digits, or one row of plain ones. */
enum { COUNTERS_TALL = 3, COUNTERS_SHORT = 1 };

enum face { FACE_NORMAL, FACE_PRESSED, FACE_ANXIOUS, FACE_WON, FACE_DEAD };

struct readings {
    int mines_left;
    enum face face;
    int seconds;
    int frozen; /* a racer's seconds of waiting, which take the place of the face; or 0 */
};

/* The least width of a strip `rows` high on a board with this many mines. */
int counters_width(int rows, int mines);

struct rect counters_face(struct rect strip);

void counters_draw(const struct canvas *canvas, struct rect strip, struct readings readings);

#endif
