/* Minesweeper's screen. */
#ifndef UI_MINES_SCREEN_H
#define UI_MINES_SCREEN_H

#include "mines/gesture.h"
#include "mines/records.h"
#include "mines/session.h"
#include "ui/app.h"
#include "ui/mines/view.h"

struct mines_screen {
    struct screen screen;
    struct mines_session session;
    struct mines_gesture gesture;
    struct mines_view view;
    struct mines_records records;

    /* What New game deals. */
    enum mines_level level;
    struct mines_size size;

    int flash_cell; /* the number whose chord was refused */
    int64_t flash_until;
    int64_t last_tick; /* the second that was last heard */
};

struct screen *mines_screen_new(struct app *app, const struct mines_start *start);

#endif
