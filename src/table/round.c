#include "table/round.h"

#include "mines/generate.h"
#include "table/news.h"

void round_score(struct seats *seats)
{
    const struct table *table = &seats->table;

    for (int seat = 0; !seats->scored && table->started && seat < TABLE_PLAYERS_MAX; seat++) {
        const struct table_hand *hand = &table->hands[seat];
        struct table_member member = table->members[seat];
        const bool won =
            table->terms.game == TABLE_GOMOKU
                ? gomoku_winner(table->gomoku.game.result) == hand->colour
                : table_place(table, seat) == 1 || table->shared.game.state == MINES_WON;

        member.wins++;
        if (won && hand->dealt && !hand->resigned && member.presence != PRESENCE_EMPTY)
            news_set_member(seats, seat, member);
    }
    seats->scored = true;
}

/* Lays a board that opens from its centre, and returns that cell. */
static int lay_mines(struct seats *seats, int host)
{
    const struct table_terms *terms = &seats->table.terms;
    const struct mines_size size = terms->size;
    const struct generate_request request = { size,
                                              mines_cell_at(size, size.width / 2, size.height / 2),
                                              seats->seed++, 0, LOGIC_ANY };
    const bool no_guess = terms->game == TABLE_RACE || terms->no_guess;
    struct mines_field field;

    if (!no_guess || !generate_no_guess(request, NULL, &field)) {
        struct rng rng = rng_seeded(request.seed);

        field = mines_field_new(size);
        mines_field_lay(&field, request.first, FIRST_CLICK_OPENING, &rng);
        if (no_guess)
            news_chat(seats, CHAT_NEEDS_GUESSES, host, "");
    }
    for (int row = 0; row < size.height; row++) {
        char hex[TABLE_SIDE_MAX / 4 + 2] = "";

        for (int x = 0; x < size.width; x += 4) {
            int digit = 0;

            for (int bit = 0; bit < 4 && x + bit < size.width; bit++)
                digit |= field.mine[row * size.width + x + bit] << bit;
            hex[x / 4] = TABLE_HEX_DIGITS[digit];
        }
        news_announce(seats, (struct table_message){ VERB_MINES, { row }, hex });
    }
    mines_field_free(&field);
    return request.first;
}

void round_begin(struct seats *seats, int leader, int64_t now)
{
    const struct table *table = &seats->table;
    const bool gomoku = table->terms.game == TABLE_GOMOKU;

    round_score(seats);
    seats->scored = false;
    seats->origin = now + (table->terms.game == TABLE_RACE ? TABLE_COUNTDOWN_MS : 0);
    buffer_clear(&seats->log);
    news_announce(seats, (struct table_message){ VERB_ROUND, { table->round + 1 }, NULL });
    table_message_write((struct table_message){ VERB_CLOCK, { seats_time(seats, now) }, NULL },
                        &seats->news);
    for (int seat = 0; seat < TABLE_PLAYERS_MAX; seat++) {
        const enum stone colour = !gomoku ? STONE_NONE : seat == leader ? STONE_BLACK : STONE_WHITE;

        if (table->members[seat].presence != PRESENCE_EMPTY)
            news_announce(seats, (struct table_message){
                                     VERB_HAND, { seat, (int)colour }, table->members[seat].name });
    }
    news_announce(seats, (struct table_message){
                             VERB_START, { gomoku ? 0 : lay_mines(seats, leader) }, NULL });
}
