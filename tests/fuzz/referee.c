/*
 * A table's referee, against a guest who sends anything. Whatever that is, an honest host must
 * understand every line that it gets, and must end with the referee's table.
 */
#include <stdlib.h>

#include "support/fixture/party.h"
#include "support/fuzz.h"

/* The choice is a game, plus SEATED to skip the greeting, and SWAP2 for Swap2 with a clock. */
enum { GAMES = 3, SEATED = 4, SWAP2 = 16 };

void fuzz_sow(void)
{
    FUZZ_SEED(0, "sweepstone-table 1\njoin 0 " PARTY_SECRET " 0123456789abcdef0123456789abcdef Bo\n"
                 "do 1 1 say 1 0 hello\ndo 2 1 leave 1 0\n");
    FUZZ_SEED(1, "sweepstone-table 1\npeek\n");
    FUZZ_SEED(SEATED, "do 1 1 place 1 0 7 8\ndo 2 1 offer 1 0 1\ndo 3 1 resign 1 0\n"
                      "do 4 1 offer 1 0 3\ndo 5 1 accept 1 0 2\ndo 6 1 remove 1 0 0\n");
    FUZZ_SEED(SEATED + SWAP2, "do 1 1 choose 1 0 2\ndo 2 1 place 1 0 1 1\ndo 3 1 timeout 1 99999\n"
                              "do 4 1 offer 1 0 1\ndo 5 1 place 1 0 2 2\ndo 6 1 choose 1 0 0\n");
    for (int game = TABLE_RACE; game < GAMES; game++)
        FUZZ_SEED(SEATED + game, "do 1 1 open 1 5 3\ndo 2 1 flag 1 6 80\ndo 3 1 chord 1 7 31\n"
                                 "do 0 1 cursor 1 7 4\ndo 4 1 unflag 1 9 80\ndo 5 1 begin 1 0\n");
}

void fuzz_try(int choice, const char *bytes, size_t length)
{
    const enum table_game game = choice % SEATED % GAMES;
    const bool swap2 = game == TABLE_GOMOKU && choice & SWAP2;
    struct party *party =
        party_new((struct table_terms){ game,
                                        choice & 8,
                                        { 9, 9, 10 },
                                        .gomoku_size = 15,
                                        .opening = swap2 ? OPENING_SWAP2 : OPENING_FREE,
                                        .clock.main = swap2 ? 7000 : 0 });
    struct guest *host = party_add(party, "Ada", false), *guest = party_add(party, "Bo", false);

    if (!(choice & SEATED))
        buffer_clear(&guest->client.out);
    party_settle(party);
    table_client_act(&host->client, game == TABLE_GOMOKU ? VERB_PLACE : VERB_BEGIN, 7, 7,
                     party->now);
    for (int x = 8; swap2 && x <= 9; x++)
        table_client_act(&host->client, VERB_PLACE, x, 7, party->now);
    party_settle(party);
    party->now += 2 * TABLE_COUNTDOWN_MS;
    buffer_add(&guest->up.bytes, bytes, length);
    party_settle(party);

    /* A latecomer builds the table from its summary, and the host from each line as it came. */
    struct guest *watcher = party_add(party, "Cy", true);
    party->now += 2000;
    party_settle(party);

    char *truth = party_describe(referee_table(party->referee));
    for (struct guest *honest = host; honest; honest = honest == host ? watcher : NULL) {
        char *seen = party_describe(&honest->client.table);

        assert_int_equal(honest->client.state, CLIENT_SEATED);
        assert_string_equal(seen, truth);
        free(seen);
    }
    free(truth);
    party_free(party);
}
