/* Minesweeper's screen. */
#ifndef UI_MINES_SCREEN_H
#define UI_MINES_SCREEN_H

#include "mines/gesture.h"
#include "mines/records.h"
#include "mines/session.h"
#include "ui/app.h"
#include "ui/mines/chronicle.h"
#include "ui/mines/dealer.h"
#include "ui/mines/tutor.h"
#include "ui/mines/view.h"

struct mines_screen {
    struct screen screen;
    struct mines_session session;
    struct mines_gesture gesture;
    struct mines_view view;
    struct mines_records records;
    struct tutor tutor;
    struct dealer dealer;
    struct chronicle chronicle;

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
