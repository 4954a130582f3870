#include "ui/together/gomoku/words.h"

#include "base/language.h"
#include "ui/gomoku/board/goban.h"
#include "ui/gomoku/words.h"

int gomoku_table_seat(const struct table *table, enum stone colour)
{
    if (table->started)
        return table_seat_of(table, colour);
    for (int seat = 0; colour == STONE_BLACK && seat < table_player_seats(&table->terms); seat++) {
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
    return gomoku_winner(result) == own->colour ? _("You win") : _("You lose");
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
        message_set(&line, _("The game has stopped"));
    else if (table_phase(table) == PHASE_WAITING)
        message_set(&line, _("Waiting for a second player"));
    else
        message_set(&line, "%s%s%s", turn == STONE_BLACK ? _("Black to move") : _("White to move"),
                    screen_separator(&frame->screen),
                    seat == frame->client->seat ? _("Your turn") : table->hands[seat].name);
    return line;
}

struct message gomoku_table_score(const struct table *table, enum stone colour)
{
    const int seat = gomoku_table_seat(table, colour);
    struct message score = { "" };

    if (seat == TABLE_NO_SEAT)
        return score;
    if (table->members[seat].presence == PRESENCE_EMPTY)
        message_set(&score, "%s", C_("person", "left"));
    else
        message_set(&score, table->members[seat].presence == PRESENCE_AWAY ? _("away  %d") : "%d",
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
                    offer == OFFER_UNDO   ? _("You have asked %s for an undo.")
                    : offer == OFFER_DRAW ? _("You have offered %s a draw.")
                                          : _("You have offered %s a rematch."),
                    table->hands[!client->seat].name);
    else
        message_set(&line,
                    offer == OFFER_UNDO   ? _("%s asks to undo a move.")
                    : offer == OFFER_DRAW ? _("%s offers a draw.")
                                          : _("%s offers a rematch."),
                    table->hands[table->offered_by].name);
    return line;
}

struct message gomoku_table_answer(const struct table_client *client, enum table_offer offer,
                                   bool accepted)
{
    struct message line = { "" };

    message_set(&line,
                accepted              ? _("%s lets you take your move back.")
                : offer == OFFER_UNDO ? _("%s declines the undo.")
                : offer == OFFER_DRAW ? _("%s declines the draw.")
                                      : _("%s declines the rematch."),
                client->table.hands[!client->seat].name);
    return line;
}
