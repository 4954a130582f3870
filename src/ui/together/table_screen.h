/*
 * The frame that every table's screen shares. It serves the link, shows the code, the people and
 * the chat, and leaves the rest of the room to the game.
 */
#ifndef UI_TOGETHER_TABLE_SCREEN_H
#define UI_TOGETHER_TABLE_SCREEN_H

#include "table/link.h"
#include "ui/screen.h"
#include "ui/together/people.h"
#include "ui/together/table_panel.h"

struct table_screen;

/* What a game adds to the frame. */
struct table_screen_ops {
    /*
     * As for any screen, but `layout` gets only the room that the chat leaves, and `tick` runs
     * after the link has been served, while the screen is on show. The frame supplies the menus,
     * the status of a cut link, and the hints while the chat's line is open. `intercept` and
     * `leave` are not used, and `free` frees the whole struct.
     */
    struct screen_ops game;

    /* The least width and height that show the whole game without scrolling. */
    struct rect (*needs)(const struct table_screen *frame);

    /*
     * Stores the round, even under another screen. It is called once for each round in which this
     * client plays: when the player's part is over, or the link has ended before that.
     */
    void (*keep)(struct table_screen *frame);
};

/* The first member of a game's table screen. */
struct table_screen {
    struct screen screen;
    struct table_link *link;     /* closed when the screen is freed */
    struct table_client *client; /* the link's; the frame reports and clears its `denied` */
    bool just_ended; /* set once when a round or the link ends; the game's `tick` clears it */

    /* The frame's own: */
    const struct table_screen_ops *ops;
    struct screen_ops screen_ops;
    struct table_panel panel;
    struct chat chat;
    int announced_round, ended_round, kept_round;
    bool link_ended;
    bool leaving; /* the seat is given up when the screen is freed */
};

/* `link` has a seat, so the table's terms are known. */
void table_screen_init(struct table_screen *frame, struct app *app, struct table_link *link,
                       const struct table_screen_ops *ops);

/* Serves the link, and returns when next to be called. For a frame that is not on show. */
int64_t table_screen_serve(struct table_screen *frame);

/* Whether this client plays in a round, and its part is not over. Coaching is off meanwhile. */
bool table_screen_playing(const struct table_screen *frame);

/* Puts a refusal on the status line. Returns true for REFUSAL_NONE. */
bool table_screen_report(struct table_screen *frame, enum table_refusal refusal);

/* Asks the referee for an action, and reports a refusal. Returns whether it was sent. */
bool table_screen_ask(struct table_screen *frame, enum table_verb verb, int first, int second);

/* Whether this client has a player's seat, and a game to start or to finish. */
bool table_screen_unfinished(const struct table_screen *frame);

void table_screen_open_chat(struct table_screen *frame);

/* Resigns and stores a round in play, and sets `leaving`. */
void table_screen_leave(struct table_screen *frame);

#endif
