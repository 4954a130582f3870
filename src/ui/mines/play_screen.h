/* Minesweeper's screen. */
#ifndef UI_MINES_PLAY_SCREEN_H
#define UI_MINES_PLAY_SCREEN_H

#include "mines/gesture.h"
#include "mines/session.h"
#include "mines/stats/records.h"
#include "ui/app.h"
#include "ui/mines/board/minefield.h"
#include "ui/mines/coach.h"
#include "ui/mines/dealer.h"
#include "ui/mines/recorder.h"

struct mines_screen {
    struct screen screen;
    struct mines_session session;
    struct mines_gesture gesture;
    struct mines_view view;
    struct mines_records records;
    struct mines_coach coach;
    struct dealer dealer;
    struct recorder recorder;

    /* What New game deals. */
    enum mines_level level;
    struct mines_size size;

    int flash_cell; /* the number whose chord was refused */
    int64_t flash_until;
    int64_t last_tick; /* the second that was last heard */
};

/* The cell under the cursor. */
int mines_screen_cursor(const struct mines_screen *self);
void mines_screen_go_to(struct mines_screen *self, int cell);

struct screen *mines_screen_new(struct app *app, const struct mines_start *start);

#endif
