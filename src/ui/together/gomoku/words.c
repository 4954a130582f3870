#include "ui/together/gomoku/words.h"

#include "ui/gomoku/board/goban.h"
#include "ui/gomoku/words.h"

int gomoku_table_seat(const struct table *table, enum stone colour)
{
    if (table->started)
        return table_seat_of(table, colour);
    for (int seat = 0; colour == STONE_BLACK && seat < table_player_seats(table); seat++) {
        if (table->members[seat].presence != PRESENCE_EMPTY)
            return seat;
    }
    return TABLE_NO_SEAT;
}

static const char *outcome(const struct table_screen *frame)
{
    const struct table_hand *own = table_client_hand(frame->client, frame->client->seat);
    const enum gomoku_result result = frame->client->table.gomoku.game.result;

    if (!own || result == RESULT_DRAW || goban_is_plain(&frame->screen))
        return gomoku_words_result(result);
    return gomoku_winner(result) == own->colour ? "You win" : "You lose";
}

struct message gomoku_table_headline(const struct table_screen *frame)
{
    const struct table *table = &frame->client->table;
    const enum stone turn = table->gomoku.game.turn;
    const int seat = table_seat_of(table, turn);
    struct message line = { "" };

    if (table_phase(table) == PHASE_OVER)
        message_set(&line, "%s", outcome(frame));
    else if (frame->link_ended)
        message_set(&line, "The game has stopped");
    else if (table_phase(table) == PHASE_WAITING)
        message_set(&line, "Waiting for a second player");
    else
        message_set(&line, turn == STONE_BLACK ? "Black to move%s%s" : "White to move%s%s",
                    screen_separator(&frame->screen),
                    seat == frame->client->seat ? "Your turn" : table->hands[seat].name);
    return line;
}

struct message gomoku_table_score(const struct table *table, enum stone colour)
{
    const int seat = gomoku_table_seat(table, colour);
    struct message score = { "" };

    if (seat == TABLE_NO_SEAT)
        return score;
    if (table->members[seat].presence == PRESENCE_EMPTY)
        message_set(&score, "left");
    else
        message_set(&score, table->members[seat].presence == PRESENCE_AWAY ? "away  %d" : "%d",
                    table->members[seat].wins);
    return score;
}

struct message gomoku_table_offer(const struct table_client *client)
{
    const struct table *table = &client->table;
    const enum table_offer offer = table->offer;
    struct message line = { "" };

    if (offer == OFFER_NONE)
        return line;
    if (table->offered_by == client->seat)
        message_set(&line,
                    offer == OFFER_UNDO   ? "You have asked %s for an undo."
                    : offer == OFFER_DRAW ? "You have offered %s a draw."
                                          : "You have offered %s a rematch.",
                    table->hands[!client->seat].name);
    else
        message_set(&line,
                    offer == OFFER_UNDO   ? "%s asks to undo a move."
                    : offer == OFFER_DRAW ? "%s offers a draw."
                                          : "%s offers a rematch.",
                    table->hands[table->offered_by].name);
    return line;
}

struct message gomoku_table_answer(const struct table_client *client, enum table_offer offer,
                                   bool accepted)
{
    struct message line = { "" };

    message_set(&line,
                accepted              ? "%s lets you take your move back."
                : offer == OFFER_UNDO ? "%s declines the undo."
                : offer == OFFER_DRAW ? "%s declines the draw."
                                      : "%s declines the rematch.",
                client->table.hands[!client->seat].name);
    return line;
}
