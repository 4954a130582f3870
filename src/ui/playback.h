/* The controls of a replay, in either game: play, pause, step, speed and the time bar. */
#ifndef UI_PLAYBACK_H
#define UI_PLAYBACK_H

#include "ui/screen.h"

struct playback {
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
extern const struct control playback_hints[];

/* Stands at the start, paused, at normal speed. */
struct playback playback_of(int count, int64_t (*time_of)(const void *owner, int step),
                            const void *owner);

/* In one row, or in two with the time bar above the buttons. */
void playback_layout(struct playback *playback, struct screen *screen, struct rect rect);
void playback_draw(const struct playback *playback, const struct screen *screen,
                   const struct canvas *canvas);

/* The cursor's actions step, jump and change the speed. Returns whether `action` was used. */
bool playback_act(struct playback *playback, enum action action, int64_t now);

/* What an action does on a screen with these controls, for the help. */
const char *playback_help(enum action action);

/* Clicks and drags on the time bar. Returns whether the event was used. */
bool playback_point(struct playback *playback, const struct event *event);

/* The column of the time bar that stands for a time. */
int playback_column(const struct playback *playback, int64_t time);

/* Pauses just after that many steps. */
void playback_seek(struct playback *playback, int made);

/* Plays on to `now`, and returns when next to be called. */
int64_t playback_tick(struct playback *playback, int64_t now);

#endif
