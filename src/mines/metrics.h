/* The measures by which players compare games. */
#ifndef MINES_METRICS_H
#define MINES_METRICS_H

#include <stdbool.h>
#include <stdint.h>

#include "mines/session.h"

struct mines_metrics {
    enum mines_state state;
    int64_t time;           /* in milliseconds */
    int bbbv;               /* 3BV: the openings, and the numbers that border none */
    int solved;             /* the part of the 3BV that the player cleared */
    int left, right, chord; /* clicks, wasted ones included */
    int effective;          /* clicks that changed the game */
    bool no_flag;           /* the player placed no flag */
};

/* The 3BV of a field; 0 until it is laid. The time taken is linear in the cells. */
int mines_metrics_bbbv(const struct mines_field *field);

/* `now` matters only while the clock runs. What was open at the start is not counted as solved. */
struct mines_metrics mines_metrics_of(const struct mines_session *session, int64_t now);

int mines_metrics_clicks(const struct mines_metrics *metrics);

/* Solved 3BV per second; 0 if no time has passed. */
double mines_metrics_speed(const struct mines_metrics *metrics);

/* Clicks per second; 0 if no time has passed. */
double mines_metrics_click_rate(const struct mines_metrics *metrics);

/* Solved 3BV per click; 0 if there has been no click. */
double mines_metrics_ioe(const struct mines_metrics *metrics);

/* The milliseconds that the whole board would have taken at this pace; 0 if nothing was solved. */
int64_t mines_metrics_estimate(const struct mines_metrics *metrics);

#endif
