#include "ui/together/mines/state.h"

#include <ctype.h>
#include <string.h>

const struct table *mines_table_of(const struct mines_table *self)
{
    return &self->frame.client->table;
}

bool mines_table_is_race(const struct mines_table *self)
{
    return mines_table_of(self)->terms.game == TABLE_RACE;
}

const struct table_hand *mines_table_hand(const struct mines_table *self, int seat)
{
    return table_client_hand(self->frame.client, seat);
}

const struct mines_session *mines_table_board(const struct mines_table *self)
{
    const struct mines_session *board = table_client_board(self->frame.client, self->followed);

    return board ? board : &self->blank;
}

bool mines_table_playing(const struct mines_table *self)
{
    const struct table_client *client = self->frame.client;

    return table_screen_playing(&self->frame) &&
           !mines_game_over(&table_client_board(client, client->seat)->game);
}

bool mines_table_round_over(const struct mines_table *self)
{
    const struct table *table = mines_table_of(self);

    return table->started && (self->frame.link_ended || table_can_begin(table) != REFUSAL_NOT_NOW);
}

static int seconds_until(const struct mines_table *self, int64_t time)
{
    const bool running =
        !self->frame.link_ended && table_phase(mines_table_of(self)) == PHASE_PLAYING;

    return running && time > self->time ? (int)((time - self->time + 999) / 1000) : 0;
}

int mines_table_countdown(const struct mines_table *self)
{
    return min_int(seconds_until(self, 0), TABLE_COUNTDOWN_MS / 1000);
}

int mines_table_frozen(const struct mines_table *self, int seat)
{
    const struct table_hand *hand = mines_table_hand(self, seat);

    return hand && hand->hits > 0
               ? min_int(seconds_until(self, hand->frozen_until), TABLE_FREEZE_MS / 1000)
               : 0;
}

int mines_table_winner(const struct mines_table *self)
{
    for (int seat = 0; seat < TABLE_PLAYERS_MAX; seat++) {
        if (table_place(mines_table_of(self), seat) == 1)
            return seat;
    }
    return TABLE_NO_SEAT;
}

const char *mines_table_name(const struct mines_table *self, int seat)
{
    const struct table_hand *hand = mines_table_hand(self, seat);
    const struct table_member *member = &mines_table_of(self)->members[seat];

    if (hand)
        return hand->name;
    return member->presence == PRESENCE_EMPTY ? NULL : member->name;
}

void mines_table_letters(const struct mines_table *self, char letters[TABLE_PLAYERS_MAX])
{
    memset(letters, 0, TABLE_PLAYERS_MAX);
    for (int seat = 0; seat < TABLE_PLAYERS_MAX; seat++) {
        const char *name = mines_table_name(self, seat);

        if (!name)
            continue;

        const int initial = tolower((unsigned char)name[0]);
        int letter = initial >= 'a' && initial <= TILE_LAST_LETTER ? initial : 'a';

        while (memchr(letters, letter, TABLE_PLAYERS_MAX))
            letter = letter == TILE_LAST_LETTER ? 'a' : letter + 1;
        letters[seat] = (char)letter;
    }
}
