#include "table/client.h"

#include <stdio.h>
#include <string.h>

#include "table/moves.h"

enum { PENDING_MAX = 1500 }; /* actions; fewer than the referee takes at once */

void table_client_free(struct table_client *client)
{
    table_free(&client->table);
    table_free(&client->incoming);
    mines_session_free(&client->own.board);
    buffer_free(&client->out);
    buffer_free(&client->pending);
}

void table_client_connect(struct table_client *client)
{
    const struct table_ticket *ticket = &client->ticket;
    char name[TABLE_NAME_SIZE], text[sizeof *ticket];

    if (client->state == CLIENT_REFUSED)
        return;
    table_client_cut(client);
    table_free(&client->incoming);
    table_name_clean(name, ticket->name);
    snprintf(text, sizeof text, "%s %s %s", ticket->secret[0] ? ticket->secret : "-", ticket->token,
             name);
    table_message_write((struct table_message){ VERB_HELLO, { TABLE_PROTOCOL_VERSION }, NULL },
                        &client->out);
    table_message_write(
        (struct table_message){ ticket->peek ? VERB_PEEK : VERB_JOIN, { ticket->watch }, text },
        &client->out);
    client->state = CLIENT_GREETING;
}

void table_client_cut(struct table_client *client)
{
    if (client->state != CLIENT_REFUSED)
        client->state = CLIENT_CUT;
    buffer_clear(&client->out);
}

static bool is_racing(const struct table_client *client)
{
    const struct table *table = &client->table;

    return table->terms.game == TABLE_RACE && table->started && client->seat >= 0 &&
           client->seat < TABLE_PLAYERS_MAX && table->hands[client->seat].dealt;
}

/* Builds the racer's own hand again, from the referee's and the moves that it has not seen yet. */
static void predict(struct table_client *client)
{
    mines_session_free(&client->own.board);
    client->own = (struct table_hand){ 0 };
    client->mispredicted = false;
    if (!is_racing(client))
        return;
    client->own = client->table.hands[client->seat];
    client->own.board = mines_session_copy(&client->own.board);
    for (const char *at = buffer_text(&client->pending); *at; at = strchr(at, '\n') + 1) {
        struct table_message wrapper, action;
        struct inbox_line line;

        snprintf(line.text, sizeof line.text, "%.*s", (int)strcspn(at, "\n"), at);
        if (table_message_read(line.text, &wrapper) && wrapper.numbers[1] == client->table.round &&
            table_message_read(wrapper.text, &action))
            table_hand_play(&client->own, &action);
    }
}

static void acknowledge(struct table_client *client, int number)
{
    for (; client->acknowledged < min_int(number, client->numbered); client->acknowledged++)
        buffer_drop(&client->pending, strcspn(client->pending.data, "\n") + 1);
    if (number > client->numbered) /* an earlier process had this seat */
        client->acknowledged = client->numbered = number;
}

static bool welcome(struct table_client *client, int seat, int number)
{
    if (seat < 0 || seat >= TABLE_SEATS || client->incoming.members[seat].presence != PRESENCE_HERE)
        return false;
    table_free(&client->table);
    client->table = client->incoming;
    memset(&client->incoming, 0, sizeof client->incoming);
    client->seat = seat;
    client->state = CLIENT_SEATED;
    acknowledge(client, number);
    buffer_add_text(&client->out, buffer_text(&client->pending));
    predict(client);
    return true;
}

/* Every reading of the clock arrives late, so the one that puts the start earliest is the best. */
static void set_clock(struct table_client *client, int round, int time, int64_t now)
{
    client->origin =
        round == client->origin_round ? sooner(client->origin, now - time) : now - time;
    client->origin_round = round;
}

static bool is_refusal(int number)
{
    return number > REFUSAL_NONE && number < REFUSAL_COUNT;
}

static void give_up(struct table_client *client, enum table_refusal refusal)
{
    client->state = CLIENT_REFUSED;
    client->refusal = refusal;
}

/* Returns whether the line made sense. */
static bool obey(struct table_client *client, const struct table_message *message, int64_t now)
{
    const bool seated = client->state == CLIENT_SEATED;
    struct table *table = seated ? &client->table : &client->incoming;
    const int number = message->numbers[0];

    switch (message->verb) {
    case VERB_REFUSED:
        if (is_refusal(number))
            give_up(client, (enum table_refusal)number);
        return is_refusal(number);
    case VERB_WELCOME:
        return !seated && welcome(client, number, message->numbers[1]);
    case VERB_CLOCK:
        set_clock(client, table->round, number, now);
        return true;
    case VERB_DENIED:
        client->denied = is_refusal(number) ? (enum table_refusal)number : REFUSAL_NONE;
        client->mispredicted = true;
        return seated && client->denied;
    case VERB_ACK:
        if (!seated || number > client->numbered)
            return false;
        acknowledge(client, number);
        if (client->mispredicted)
            predict(client);
        return true;
    default:
        if (table_apply(table, message))
            return false;
        if (seated && (message->verb == VERB_START ||
                       (message->verb == VERB_RESIGN && number == client->seat)))
            predict(client);
        return true;
    }
}

void table_client_hear(struct table_client *client, const struct inbox_line *line, int64_t now)
{
    struct table_message message;
    const bool valid = !line->cut && table_message_read(line->text, &message);

    if (client->state == CLIENT_CUT || client->state == CLIENT_REFUSED)
        return;
    if (client->state != CLIENT_GREETING) {
        if (!valid || !obey(client, &message, now))
            give_up(client, REFUSAL_NONSENSE);
    } else if (!valid || message.verb != VERB_HELLO) {
        give_up(client, REFUSAL_NONSENSE);
    } else if (message.numbers[0] != TABLE_PROTOCOL_VERSION) {
        give_up(client, REFUSAL_VERSION);
    } else {
        client->state = CLIENT_JOINING;
    }
}

static bool has_turn(const struct table_client *client)
{
    const struct table *table = &client->table;

    return table->terms.game == TABLE_GOMOKU && table_phase(table) == PHASE_PLAYING &&
           table_actor(table) == client->seat;
}

/* Only in Swap2's opening may a stone follow one that has not been acknowledged. */
static enum table_refusal check_stone(const struct table_client *client, struct gomoku_point point)
{
    const struct gomoku_session *session = &client->table.gomoku;
    const bool several = gomoku_stage_is_swap2(gomoku_session_stage(session)) &&
                         !gomoku_same_point(point, client->last_point);

    if (!has_turn(client) || (client->last_stone > client->acknowledged && !several))
        return REFUSAL_NOT_NOW;
    return gomoku_check(&session->game, point) == RULING_LEGAL ? REFUSAL_NONE
                                                               : REFUSAL_ILLEGAL_MOVE;
}

/* What the client can tell of an action. A racer's move is made here. */
static enum table_refusal check(struct table_client *client, const struct table_message *action)
{
    const enum table_verb verb = action->verb;

    if (client->seat == TABLE_NO_SEAT || client->state == CLIENT_REFUSED ||
        client->numbered - client->acknowledged >= PENDING_MAX)
        return REFUSAL_NOT_NOW;
    if ((verb == VERB_BEGIN || verb == VERB_REMOVE) && !client->table.members[client->seat].host)
        return REFUSAL_NOT_HOST;
    if (verb == VERB_BEGIN)
        return table_can_begin(&client->table);
    if (verb >= VERB_SAY)
        return REFUSAL_NONE;
    if (!table_client_hand(client, client->seat))
        return REFUSAL_NOT_PLAYING;
    if (verb == VERB_PLACE)
        return check_stone(
            client, (struct gomoku_point){ action->numbers[AT_FIRST], action->numbers[AT_SECOND] });
    if (verb == VERB_CHOOSE && (!has_turn(client) || client->last_stone > client->acknowledged))
        return REFUSAL_NOT_NOW;
    if (is_racing(client) && verb >= VERB_OPEN && verb <= VERB_UNFLAG)
        return table_hand_play(&client->own, action);
    return REFUSAL_NONE;
}

static enum table_refusal submit(struct table_client *client, struct table_message action,
                                 int64_t now)
{
    const int64_t time = table_client_time(client, now);
    const bool numbered = action.verb != VERB_CURSOR;
    struct buffer inner = { 0 }, line = { 0 };

    action.numbers[AT_SEAT] = client->seat;
    action.numbers[AT_TIME] = time < 0 ? -1 : (int)sooner(time, TABLE_NUMBER_MAX);

    const enum table_refusal refusal = check(client, &action);
    if (refusal)
        return refusal;
    client->numbered += numbered;
    if (action.verb == VERB_PLACE || action.verb == VERB_CHOOSE)
        client->last_stone = client->numbered;
    if (action.verb == VERB_PLACE)
        client->last_point =
            (struct gomoku_point){ action.numbers[AT_FIRST], action.numbers[AT_SECOND] };
    table_message_write(action, &inner);
    inner.data[inner.length - 1] = '\0';
    table_message_write(
        (struct table_message){
            VERB_DO, { numbered ? client->numbered : 0, client->table.round }, inner.data },
        &line);
    if (numbered)
        buffer_add_text(&client->pending, line.data);
    if (client->state == CLIENT_SEATED)
        buffer_add_text(&client->out, line.data);
    buffer_free(&inner);
    buffer_free(&line);
    return REFUSAL_NONE;
}

enum table_refusal table_client_act(struct table_client *client, enum table_verb verb, int first,
                                    int second, int64_t now)
{
    return submit(
        client, (struct table_message){ verb, { [AT_FIRST] = first, [AT_SECOND] = second }, NULL },
        now);
}

enum table_refusal table_client_play(struct table_client *client, struct mines_move move,
                                     int64_t now)
{
    const struct mines_session *board = table_client_board(client, client->seat);

    if (!board)
        return REFUSAL_NOT_PLAYING;
    if (move.cell < 0 || move.cell >= mines_size_cells(board->game.size))
        return REFUSAL_ILLEGAL_MOVE;

    const bool flagged = board->game.position.cover[move.cell] == COVER_FLAG;
    const enum table_verb mark = flagged ? VERB_UNFLAG : VERB_FLAG;
    return table_client_act(client,
                            move.kind == MOVE_OPEN    ? VERB_OPEN
                            : move.kind == MOVE_CHORD ? VERB_CHORD
                                                      : mark,
                            move.cell, 0, now);
}

enum table_refusal table_client_say(struct table_client *client, const char *text, int64_t now)
{
    char clean[TABLE_CHAT_MAX * TEXT_CHAR_MAX + 1];

    if (table_chat_length(text) > TABLE_CHAT_MAX)
        return REFUSAL_CHAT_TOO_LONG;
    text_clean(clean, sizeof clean, text + strspn(text, " "));
    return clean[0] ? submit(client, (struct table_message){ .verb = VERB_SAY, .text = clean }, now)
                    : REFUSAL_NONE;
}

bool table_client_settled(const struct table_client *client)
{
    return client->acknowledged == client->numbered;
}

int64_t table_client_time(const struct table_client *client, int64_t now)
{
    return client->table.started ? now - client->origin : 0;
}

const struct table_hand *table_client_hand(const struct table_client *client, int seat)
{
    if (seat < 0 || seat >= TABLE_PLAYERS_MAX || !client->table.started ||
        !client->table.hands[seat].dealt)
        return NULL;
    return seat == client->seat && is_racing(client) ? &client->own : &client->table.hands[seat];
}

const struct mines_session *table_client_board(const struct table_client *client, int seat)
{
    const struct table_hand *hand = table_client_hand(client, seat);

    if (client->table.terms.game == TABLE_COOP)
        return client->table.started ? &client->table.shared : NULL;
    return hand && client->table.terms.game == TABLE_RACE ? &hand->board : NULL;
}
