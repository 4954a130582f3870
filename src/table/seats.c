#include "table/seats.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "table/moves.h"
#include "table/news.h"
#include "table/round.h"

enum { CLOCK_SLACK_MS = 1000 }; /* by which a racer's clock may be ahead of the referee's */

int seats_time(const struct seats *seats, int64_t now)
{
    return (int)sooner(now - seats->origin, TABLE_NUMBER_MAX);
}

void seats_open(struct seats *seats, const struct table_terms *terms, const char *host_token,
                uint64_t seed)
{
    const struct table_message message = table_terms_message(terms);

    table_apply(&seats->table, &message);
    assert(seats->table.has_terms);
    seats->seed = terms->seeded ? terms->seed : seed;
    snprintf(seats->seats[0].token, TABLE_TOKEN_SIZE, "%s", host_token);
}

void seats_free(struct seats *seats)
{
    table_free(&seats->table);
    buffer_free(&seats->log);
    buffer_free(&seats->news);
}

/* Seats */

bool seats_same_secret(const char *known, const char *given)
{
    const size_t length = strlen(known);
    int difference = length == 0 || strlen(given) != length;

    for (size_t i = 0; i < length && strlen(given) == length; i++)
        difference |= known[i] ^ given[i];
    return difference == 0;
}

int seats_find(const struct seats *seats, const char *token)
{
    for (int seat = 0; seat < TABLE_SEATS; seat++) {
        if (seats_same_secret(seats->seats[seat].token, token))
            return seat;
    }
    return TABLE_NO_SEAT;
}

static int find_host(const struct table *table)
{
    for (int seat = 0; seat < TABLE_PLAYERS_MAX; seat++) {
        if (table->members[seat].host)
            return seat;
    }
    return TABLE_NO_SEAT;
}

static void vacate(struct seats *seats, int seat, enum table_chat_kind kind, int64_t now)
{
    const struct table *table = &seats->table;
    const int time = seats_time(seats, now);
    struct table_member member = table->members[seat];
    const bool was_host = member.host;

    if (table->offer != OFFER_NONE && seat < TABLE_PLAYERS_MAX)
        news_announce(seats,
                      (struct table_message){
                          VERB_DECLINE, { !table->offered_by, time, (int)table->offer }, NULL });
    news_announce(seats, (struct table_message){ VERB_RESIGN, { seat, time }, NULL });
    news_chat(seats, kind, seat, "");
    member.presence = PRESENCE_EMPTY;
    member.host = false;
    member.wins = 0;
    news_set_member(seats, seat, member);
    seats->seats[seat] = (struct seat){ .token = "" };

    for (int heir = 0; was_host && find_host(table) == TABLE_NO_SEAT && heir < TABLE_PLAYERS_MAX;
         heir++) {
        member = table->members[heir];
        member.host = true;
        if (member.presence != PRESENCE_EMPTY) {
            news_set_member(seats, heir, member);
            news_chat(seats, CHAT_NEW_HOST, heir, "");
        }
    }
}

/* A seat that was left in Minesweeper stays empty for the round. An absent watcher makes way. */
static int free_seat(struct seats *seats, bool watch, int64_t now)
{
    const struct table *table = &seats->table;
    const int end = watch ? TABLE_SEATS : table_player_seats(&table->terms);

    for (int seat = watch ? TABLE_PLAYERS_MAX : 0; seat < end; seat++) {
        if (!seats->seats[seat].token[0] &&
            (watch || table->terms.game == TABLE_GOMOKU || !table->hands[seat].dealt))
            return seat;
    }
    for (int seat = TABLE_PLAYERS_MAX; seat < end; seat++) {
        if (table->members[seat].presence == PRESENCE_AWAY) {
            vacate(seats, seat, CHAT_LEFT, now);
            return seat;
        }
    }
    return TABLE_NO_SEAT;
}

static bool is_name_taken(const struct table *table, const char *name)
{
    for (int seat = 0; seat < TABLE_SEATS; seat++) {
        if (strcasecmp(table->members[seat].name, name) == 0)
            return true;
    }
    return false;
}

/* A name that is taken gets a number, in brackets since a score or a clock may follow it. */
static void choose_name(const struct table *table, const char *wanted, char name[TABLE_NAME_SIZE])
{
    char stem[TABLE_NAME_SIZE], numbered[TABLE_NAME_SIZE + 16];
    const char *end = stem;

    table_name_clean(stem, wanted);
    table_name_clean(name, stem);
    for (int count = 0; count < TABLE_NAME_MAX - (int)strlen(" (99)"); count++)
        text_next(&end);
    for (int number = 2; is_name_taken(table, name); number++) {
        snprintf(numbered, sizeof numbered, "%.*s (%d)", (int)(end - stem), stem, number);
        table_name_clean(name, numbered);
    }
}

static void sit_down(struct seats *seats, int seat, const char *name, int64_t now)
{
    const struct table *table = &seats->table;
    const bool player = seat < TABLE_PLAYERS_MAX;
    const bool host_expected = seat > 0 && seats->seats[0].token[0];
    struct table_member member = {
        .presence = PRESENCE_HERE,
        .host = player && !host_expected && find_host(table) == TABLE_NO_SEAT,
    };

    choose_name(table, name, member.name);
    news_set_member(seats, seat, member);
    news_chat(seats, player ? CHAT_JOINED : CHAT_WATCHING, seat, "");
    if (!player || table->terms.game != TABLE_GOMOKU ||
        table->members[!seat].presence == PRESENCE_EMPTY)
        return;
    member = table->members[!seat];
    member.wins = 0; /* the score was against someone else */
    news_set_member(seats, !seat, member);
    round_begin(seats, find_host(table), now);
}

static void set_presence(struct seats *seats, int seat, enum table_presence presence)
{
    struct table_member member = seats->table.members[seat];

    if (member.presence == presence || member.presence == PRESENCE_EMPTY)
        return;
    member.presence = presence;
    news_set_member(seats, seat, member);
    if (seat < TABLE_PLAYERS_MAX)
        news_chat(seats, presence == PRESENCE_HERE ? CHAT_BACK : CHAT_AWAY, seat, "");
}

enum table_refusal seats_take(struct seats *seats, const char *token, const char *name, bool watch,
                              int64_t now, int *seat)
{
    for (int i = 0; i < SEATS_BANS; i++) {
        if (seats_same_secret(seats->bans[i], token))
            return REFUSAL_REMOVED;
    }
    *seat = seats_find(seats, token);
    if (*seat == TABLE_NO_SEAT)
        *seat = free_seat(seats, watch, now);
    if (*seat == TABLE_NO_SEAT)
        return watch ? REFUSAL_NO_ROOM_TO_WATCH : REFUSAL_FULL;
    snprintf(seats->seats[*seat].token, TABLE_TOKEN_SIZE, "%s", token);
    if (seats->table.members[*seat].presence == PRESENCE_EMPTY)
        sit_down(seats, *seat, name, now);
    set_presence(seats, *seat, PRESENCE_HERE);
    return REFUSAL_NONE;
}

void seats_mark_away(struct seats *seats, int seat)
{
    set_presence(seats, seat, PRESENCE_AWAY);
}

/* Actions */

static enum table_refusal say(struct seats *seats, int seat, const char *text, int64_t now)
{
    struct seat *speaker = &seats->seats[seat];
    int64_t *oldest = &speaker->said_at[speaker->said % SEATS_CHAT_LINES];

    if (table_chat_length(text) > TABLE_CHAT_MAX)
        return REFUSAL_CHAT_TOO_LONG;
    if (speaker->said >= SEATS_CHAT_LINES && now - *oldest < SEATS_CHAT_MS)
        return REFUSAL_CHAT_TOO_FAST;
    *oldest = now;
    speaker->said++;
    news_chat(seats, CHAT_SAID, seat, text);
    return REFUSAL_NONE;
}

static enum table_refusal remove_member(struct seats *seats, int host, int seat, int64_t now)
{
    if (seat < 0 || seat >= TABLE_SEATS || seat == host ||
        seats->table.members[seat].presence == PRESENCE_EMPTY)
        return REFUSAL_NOT_NOW;
    memcpy(seats->bans[seats->ban_count++ % SEATS_BANS], seats->seats[seat].token,
           TABLE_TOKEN_SIZE);
    vacate(seats, seat, CHAT_REMOVED, now);
    return REFUSAL_NONE;
}

/* The seat that began this game of Gomoku as White, and so begins the next as Black. */
static int second_player(const struct table *table)
{
    return table_seat_of(table, gomoku_session_swapped(&table->gomoku) ? STONE_BLACK : STONE_WHITE);
}

/* A racer's move is timed by the racer's own clock, so that the line's delay costs nothing. */
static enum table_refusal play(struct seats *seats, struct table_message action, int64_t now)
{
    const struct table *table = &seats->table;
    const int seat = action.numbers[AT_SEAT], time = seats_time(seats, now);

    if (table->terms.game != TABLE_RACE || action.verb == VERB_RESIGN)
        action.numbers[AT_TIME] = time;
    else if (action.numbers[AT_TIME] > (int64_t)time + CLOCK_SLACK_MS)
        return REFUSAL_NOT_NOW;

    /* Two players who offer the same thing have agreed. */
    if (action.verb == VERB_OFFER && action.numbers[AT_FIRST] == (int)table->offer &&
        table->offer != OFFER_UNDO && table->offered_by != seat)
        action.verb = VERB_ACCEPT;

    const enum table_refusal refusal = news_announce(seats, action);
    if (!refusal && action.verb == VERB_ACCEPT && action.numbers[AT_FIRST] == OFFER_REMATCH)
        round_begin(seats, second_player(table), now);
    return refusal;
}

static enum table_refusal carry_out(struct seats *seats, struct table_message action, int round,
                                    int64_t now)
{
    const int seat = action.numbers[AT_SEAT];

    if (action.verb == VERB_SAY)
        return say(seats, seat, action.text, now);
    if (action.verb == VERB_LEAVE) {
        vacate(seats, seat, CHAT_LEFT, now);
        return REFUSAL_NONE;
    }
    if ((action.verb == VERB_REMOVE || action.verb == VERB_BEGIN) &&
        !seats->table.members[seat].host)
        return REFUSAL_NOT_HOST;
    if (action.verb == VERB_REMOVE)
        return remove_member(seats, seat, action.numbers[AT_FIRST], now);
    if (round != seats->table.round)
        return REFUSAL_NOT_NOW;
    if (action.verb != VERB_BEGIN)
        return play(seats, action, now);

    const enum table_refusal refusal = table_can_begin(&seats->table);
    if (!refusal)
        round_begin(seats, seat, now);
    return refusal;
}

int64_t seats_call_flag(struct seats *seats, int64_t now)
{
    const struct table *table = &seats->table;
    const int64_t flag_at = table->started ? gomoku_session_flag_at(&table->gomoku) : NEVER;

    if (flag_at > TABLE_NUMBER_MAX)
        return NEVER;
    if (now < seats->origin + flag_at)
        return seats->origin + flag_at;
    news_announce(
        seats, (struct table_message){ VERB_TIMEOUT, { table_actor(table), (int)flag_at }, NULL });
    round_score(seats);
    return NEVER;
}

enum table_refusal seats_act(struct seats *seats, struct table_message action, int round,
                             int64_t now)
{
    seats_call_flag(seats, now);

    const enum table_refusal refusal = carry_out(seats, action, round, now);

    if (table_phase(&seats->table) == PHASE_OVER)
        round_score(seats);
    return refusal;
}
