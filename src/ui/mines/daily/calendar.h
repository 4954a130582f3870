/* The calendar of the daily boards: a month of results, from which any past day can be played. */
#ifndef UI_MINES_DAILY_CALENDAR_H
#define UI_MINES_DAILY_CALENDAR_H

#include "mines/daily.h"
#include "tui/shell.h"
#include "ui/action.h"

struct calendar_request {
    struct daily_log log;   /* which is taken over */
    const char *failure;    /* why the log could not be read; or NULL */
    enum mines_level level; /* shown first; not custom */
    int day;                /* selected first */
    const struct keymap *keymap;
    void (*play)(void *owner, enum mines_level level, int day);
    void *owner;
};

void calendar_open(struct shell *shell, struct calendar_request request);

#endif
