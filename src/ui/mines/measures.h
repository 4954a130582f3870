/* The figures of one game: their names, their values as text, and what they mean. */
#ifndef UI_MINES_MEASURES_H
#define UI_MINES_MEASURES_H

#include "base/buffer.h"
#include "base/message.h"
#include "mines/effort.h"
#include "mines/metrics.h"

enum measure {
    MEASURE_CLEARED,
    MEASURE_TIME,
    MEASURE_CLICKS,
    MEASURE_PACE,
    MEASURE_BBBV,
    MEASURE_SPEED,
    MEASURE_IOE,
    MEASURE_NO_FLAG,
    MEASURE_ESTIMATE,
    MEASURE_ZINI,
    MEASURE_OPENINGS,
    MEASURE_ISLANDS,
    MEASURE_CLICK_RATE,
    MEASURE_COUNT
};

/* Both are yet to be translated, by language_text(). */
struct measure_words {
    const char *label;
    const char *help; /* one line */
};

extern const struct measure_words measure_words[MEASURE_COUNT];

/* A game at one moment, as far as the player may know it. */
struct measures {
    const struct mines_session *session;
    int64_t ms;
    bool over;
    bool live;                    /* the game is in play, and its 3BV is shown all the same */
    struct mines_metrics metrics; /* if `over` or `live` */
    struct mines_effort effort;   /* if `over` */
};

/* Empty if the measure has no value now, or would tell of covered cells. */
struct message measures_value(const struct measures *measures, enum measure measure);

/* Appends the labels and values of the measures from `first` to `last` that have a value. */
void measures_write(const struct measures *measures, enum measure first, enum measure last,
                    struct buffer *text);

/* The share of the safe cells that are open, in whole percent. */
int measures_cleared(const struct mines_game *game);

#endif
