/* The measures by which players compare games. */
#ifndef MINES_METRICS_H
#define MINES_METRICS_H

#include <stdbool.h>
#include <stdint.h>

#include "mines/session.h"

enum { METRICS_LINE_MAX = 76 };

struct mines_metrics {
    enum mines_state state;
    int64_t time;           /* in milliseconds */
    int bbbv;               /* 3BV: the openings, and the numbers that border none */
    int solved;             /* the part of it that the player cleared */
    int left, right, chord; /* clicks, wasted ones included */
    int effective;          /* those of them that changed the game */
    bool no_flag;           /* the player placed none */
};

struct metrics_line {
    char text[METRICS_LINE_MAX + 1];
};

/* The 3BV of a field; 0 until it is laid. Like the next, it takes time in line with the cells. */
int mines_metrics_bbbv(const struct mines_field *field);

/* `now` matters only while the clock runs. What was open at the start is not counted as solved. */
struct mines_metrics mines_metrics_of(const struct mines_session *session, int64_t now);

int mines_metrics_clicks(const struct mines_metrics *metrics);

/* Solved 3BV for each second, and for each click (IOE); 0 if there has been none. */
double mines_metrics_speed(const struct mines_metrics *metrics);
double mines_metrics_ioe(const struct mines_metrics *metrics);

/* The milliseconds that the whole board would have taken at this pace; 0 if nothing was solved. */
int64_t mines_metrics_estimate(const struct mines_metrics *metrics);

/* In ASCII, such as "3BV 28  3BV/s 9.12  IOE 0.93  Clicks 30+0+0  NF". */
struct metrics_line mines_metrics_line(const struct mines_metrics *metrics);

#endif
