/* The state of Gomoku's table screen, which its input and its view share. */
#ifndef UI_TOGETHER_GOMOKU_STATE_H
#define UI_TOGETHER_GOMOKU_STATE_H

#include "ui/gomoku/board/chooser.h"
#include "ui/gomoku/board/goban.h"
#include "ui/gomoku/board/pointer.h"
#include "ui/together/table_screen.h"

enum { LATEST = -1 };

struct gomoku_table_screen {
    struct table_screen frame;
    struct gomoku_session session; /* the table's, with the names, as far as it is shown */
    int stepped_to;                /* the move at which a watcher has stopped, or LATEST */
    struct goban goban;
    int headline_width;
    struct pointer pointer;
    struct chooser chooser;
    struct ripple flourish;
    int offer_number; /* of the last offer or answer that was sent */

    /* The table as it was at the last tick: */
    int64_t time; /* on the round's clock, which stands still once the link has ended */
    int round, moves, chosen;
    enum table_offer offer;
    bool own_offer;
    int64_t answer_from; /* a key or click before this time was not meant for the offer */
};

static inline const struct table *table_of(const struct gomoku_table_screen *self)
{
    return &self->frame.client->table;
}

static inline bool is_watcher(const struct gomoku_table_screen *self)
{
    return self->frame.client->seat >= TABLE_PLAYERS_MAX;
}

/* STONE_NONE for a watcher, and before the first game. */
static inline enum stone own_colour(const struct gomoku_table_screen *self)
{
    const struct table_hand *hand = table_client_hand(self->frame.client, self->frame.client->seat);

    return hand ? hand->colour : STONE_NONE;
}

static inline bool has_turn(const struct gomoku_table_screen *self)
{
    return table_screen_playing(&self->frame) &&
           table_actor(table_of(self)) == self->frame.client->seat;
}

/* What the opening asks of this player; STAGE_PLAY while it is not their turn. */
static inline enum gomoku_stage own_stage(const struct gomoku_table_screen *self)
{
    return has_turn(self) ? gomoku_session_stage(&table_of(self)->gomoku) : STAGE_PLAY;
}

/* Whether an offer waits for this player's answer. */
static inline bool is_asked(const struct gomoku_table_screen *self)
{
    return self->offer != OFFER_NONE && !self->own_offer && own_colour(self) != STONE_NONE &&
           !self->frame.link_ended;
}

static inline bool can_answer(const struct gomoku_table_screen *self)
{
    return is_asked(self) && screen_now(&self->frame.screen) >= self->answer_from;
}

#endif
