/* What the parts of Minesweeper's play screen share. Only they include this. */
#ifndef UI_MINES_PLAY_STATE_H
#define UI_MINES_PLAY_STATE_H

#include "mines/daily.h"
#include "ui/mines/coach.h"
#include "ui/mines/controls.h"
#include "ui/mines/dealer.h"
#include "ui/mines/measures.h"
#include "ui/mines/play_screen.h"
#include "ui/mines/recent.h"
#include "ui/mines/recorder.h"

/* A game in play that another has replaced. Undo brings it back until a move is made. */
struct replaced_game {
    bool kept;
    struct mines_session session;
    int cursor;
};

struct play_screen {
    struct screen screen;
    struct mines_session session;
    struct replaced_game replaced;
    struct mines_controls controls;
    struct mines_layout layout;
    struct recent recent;
    struct mines_coach coach;
    struct dealer dealer;
    struct recorder recorder;
    struct mines_field measured;         /* the last finished board */
    struct mines_effort effort;          /* of `measured`; too slow to work out for every frame */
    const struct measure_words *pointed; /* the side panel's figure under the pointer, or NULL */
    struct daily_result daily; /* the attempt that counts at the daily board last on show */
    int daily_writes;          /* lines for the daily log that are still with the writer */
    struct message pending;    /* a failure that waits for the status line to be free */
    int64_t last_tick;         /* the second that was last sounded */
};

#endif
