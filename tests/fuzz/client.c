/* A table's client, against a referee that sends anything. What it accepts must be fit to show. */
#include <stdlib.h>

#include "support/fixture/party.h"
#include "support/fuzz.h"

/* A game of Swap2 that is lost on time. */
static void sow_opening_and_clock(void)
{
    struct party *party = party_new((struct table_terms){
        TABLE_GOMOKU, .gomoku_size = 20, .opening = OPENING_SWAP2, .clock = { 3000, 100 } });
    struct guest *host = party_add(party, "Ada", false), *guest = party_add(party, "Bo", false);

    party_settle(party);
    for (int x = 1; x <= 3; x++)
        table_client_act(&host->client, VERB_PLACE, x, 7, party->now);
    party_settle(party);
    table_client_act(&guest->client, VERB_CHOOSE, CHOICE_BLACK, 0, party->now);
    party_settle(party);
    party->now += 4000;
    party_settle(party);
    party_connect(party, host);
    party_carry(party, host, SIZE_MAX, 0);
    fuzz_seed(0, host->down.bytes.data, host->down.bytes.length);
    party_free(party);
}

/* Each seed is what a real referee says to its host. */
void fuzz_sow(void)
{
    sow_opening_and_clock();
    for (enum table_game game = TABLE_GOMOKU; game <= TABLE_COOP; game++) {
        struct party *party =
            party_new((struct table_terms){ game, .size = { 9, 9, 10 }, .gomoku_size = 15 });
        struct guest *host = party_add(party, "Ada", false), *guest = party_add(party, "Bo", false);

        party_settle(party);
        table_client_act(&host->client, game == TABLE_GOMOKU ? VERB_PLACE : VERB_BEGIN, 7, 7,
                         party->now);
        party_settle(party);
        party->now += TABLE_COUNTDOWN_MS;
        table_client_say(&guest->client, "你好", party->now);
        table_client_act(&guest->client, VERB_OFFER, OFFER_DRAW, 0, party->now);
        table_client_act(&guest->client, VERB_FLAG, 80, 0, party->now);
        table_client_act(&guest->client, VERB_OPEN, 0, 0, party->now);
        party_settle(party);
        party_connect(party, host);
        party_carry(party, host, SIZE_MAX, 0);
        buffer_add_text(&host->down.bytes, "resign 1 9\ndenied 14\nack 0\nrefused 6\n");
        fuzz_seed(0, host->down.bytes.data, host->down.bytes.length);
        party_free(party);
    }
}

static void check_table(const struct table *table)
{
    for (int seat = 0; seat < TABLE_SEATS; seat++)
        fuzz_assert_printable(table->members[seat].name);
    for (int i = 0; i < table->chat_count; i++) {
        fuzz_assert_printable(table->chat[i].name);
        fuzz_assert_printable(table->chat[i].text);
    }
    free(party_describe(table));
}

void fuzz_try(int choice, const char *bytes, size_t length)
{
    static struct table_client client;
    struct inbox inbox = { 0 };
    struct inbox_line line;

    client = (struct table_client){ .seat = TABLE_NO_SEAT };
    table_client_connect(&client);
    inbox_add(&inbox, bytes, length);
    for (int now = 0; inbox_take(&inbox, &line); now += 1000) {
        table_client_hear(&client, &line, now);
        if (choice & 1)
            table_client_play(&client, (struct mines_move){ now % 3, (choice + now) % 90 }, now);
        if (choice & 2)
            table_client_act(&client, VERB_PLACE, choice % 16, now % 16, now);
        if (choice & 4 && client.state == CLIENT_SEATED && strstr(line.text, "ack"))
            table_client_connect(&client);
    }
    check_table(&client.table);
    assert_true(client.state != CLIENT_REFUSED || *table_refusal_text(client.refusal));
    table_client_free(&client);
    inbox_free(&inbox);
}
