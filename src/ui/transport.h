/* The controls of a replay, in either game: play, pause, step, speed and the time bar. */
#ifndef UI_TRANSPORT_H
#define UI_TRANSPORT_H

#include "ui/screen.h"

struct transport {
    /* The recording: `count` steps, each made at a time in milliseconds that never falls. */
    int count;
    int64_t (*time_of)(const void *owner, int step);
    const void *owner;

    int made;         /* how many steps have been made */
    int64_t position; /* the time reached */
    bool playing;
    int speed;
    int64_t advanced; /* when the position was last moved on */

    struct rect rect, track;
    bool dragging;
};

/* The key hints for any screen that shows one. */
extern const struct control transport_hints[];

/* Stands at the start, paused, at normal speed. */
struct transport transport_of(int count, int64_t (*time_of)(const void *owner, int step),
                              const void *owner);

/* In one row, or in two with the time bar above the buttons. */
void transport_layout(struct transport *transport, struct screen *screen, struct rect rect);
void transport_draw(const struct transport *transport, const struct screen *screen,
                    const struct canvas *canvas);

/* Both return whether it was theirs. The cursor's actions step, jump and change the speed. */
bool transport_act(struct transport *transport, enum action action, int64_t now);
bool transport_point(struct transport *transport, const struct event *event);

/* Pauses just after that many steps. */
void transport_seek(struct transport *transport, int made);

/* Plays on to `now`, and returns when next to be called. */
int64_t transport_tick(struct transport *transport, int64_t now);

#endif
