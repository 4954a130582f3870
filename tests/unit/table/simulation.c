/* Clients that act at random over lines that lag, split and break all end with the same table. */
#include <stdio.h>
#include <stdlib.h>

#include "base/rng.h"
#include "support/fixture/party.h"
#include "support/test.h"

enum { SEEDS = 40, STEPS = 1500, CLIENTS = 4, SAYINGS_MAX = 12 };

struct run {
    struct party *party;
    struct rng rng;
    int said[CLIENTS];
};

static int rounds_seen, swaps_seen, flags_seen;

static bool one_in(struct run *run, int odds)
{
    return rng_below(&run->rng, odds) == 0;
}

static void play_gomoku(struct run *run, struct table_client *client)
{
    static const enum table_verb talk[] = { VERB_OFFER, VERB_ACCEPT, VERB_ACCEPT, VERB_DECLINE };
    const int64_t now = run->party->now;
    const int x = rng_below(&run->rng, 6), y = rng_below(&run->rng, 6);

    if (one_in(run, 200))
        table_client_act(client, VERB_RESIGN, 0, 0, now);
    else if (client->table.terms.opening != OPENING_FREE && one_in(run, 8))
        table_client_act(client, one_in(run, 8) ? VERB_TIMEOUT : VERB_CHOOSE, x - 1, 0, now);
    else if (client->table.terms.opening == OPENING_PRO && one_in(run, 4))
        table_client_act(client, VERB_PLACE, 7, 7, now);
    else if (one_in(run, 4))
        table_client_act(client, talk[x % COUNT_OF(talk)], 1 + y % 3, 0, now);
    else
        table_client_act(client, VERB_PLACE, x, y, now);
}

/* Mines are mostly avoided, so that some rounds are won. */
static void play_mines(struct run *run, struct table_client *client)
{
    const struct mines_session *board = table_client_board(client, client->seat);
    const int cell = rng_below(&run->rng, 81), kind = rng_below(&run->rng, 8);
    const int64_t now = run->party->now;

    table_client_act(client, VERB_BEGIN, 0, 0, now);
    table_client_act(client, one_in(run, 300) ? VERB_RESIGN : VERB_CURSOR, cell, 0, now);
    if (board && (!board->game.position.field.mine[cell] || one_in(run, 10)))
        table_client_play(client, (struct mines_move){ kind > MOVE_CHORD ? MOVE_OPEN : kind, cell },
                          now);
}

static void step(struct run *run)
{
    struct party *party = run->party;
    const int index = rng_below(&run->rng, CLIENTS);
    struct guest *guest = &party->guests[index];
    char text[32];

    party->now += rng_below(&run->rng, 200);
    if (one_in(run, 60)) {
        party_cut(party, guest);
    } else if (one_in(run,
                      guest->peer < 0 ? 4 : 120)) { /* also before the referee has noticed a cut */
        party_connect(party, guest);
    } else if (one_in(run, 25) && run->said[index] < SAYINGS_MAX) {
        snprintf(text, sizeof text, "你好 %d", run->said[index]);
        run->said[index] += table_client_say(&guest->client, text, party->now) == REFUSAL_NONE;
    } else if (guest->client.table.terms.game == TABLE_GOMOKU) {
        play_gomoku(run, &guest->client);
    } else {
        play_mines(run, &guest->client);
    }

    const size_t most = one_in(run, 3) ? 20 : 2000;
    const size_t up = (size_t)rng_below(&run->rng, (int)most),
                 down = (size_t)rng_below(&run->rng, (int)most);
    party_carry(party, guest, up, down);
}

static void expect_one_table(struct party *party)
{
    char *truth = party_describe(referee_table(party->referee));

    for (int i = 0; i < party->count; i++) {
        const struct table_client *client = &party->guests[i].client;
        const struct table_hand *own = table_client_hand(client, client->seat);
        char *seen = party_describe(&client->table);

        assert_int_equal(client->state, CLIENT_SEATED);
        assert_true(table_client_settled(client));
        assert_string_equal(seen, truth);
        if (own && client->table.terms.game == TABLE_RACE) {
            const struct table_hand *judged = &client->table.hands[client->seat];

            assert_int_equal(own->board.step_count, judged->board.step_count);
            assert_memory_equal(own->board.game.position.cover, judged->board.game.position.cover,
                                81);
        }
        free(seen);
    }
    free(truth);
}

/* Nothing that was said is lost, doubled or out of order. */
static void expect_every_saying(const struct run *run)
{
    const struct table *table = referee_table(run->party->referee);

    assert_true(table->chat_count < TABLE_CHAT_KEPT);
    for (int i = 0; i < CLIENTS; i++) {
        int heard = 0;

        for (const struct table_chat_line *line = table->chat;
             line < table->chat + table->chat_count; line++) {
            if (line->kind == CHAT_SAID && line->seat == run->party->guests[i].client.seat)
                assert_int_equal(strtol(strchr(line->text, ' '), NULL, 10), heard++);
        }
        assert_int_equal(heard, run->said[i]);
    }
}

static void simulate(struct table_terms terms)
{
    rounds_seen = swaps_seen = flags_seen = 0;
    terms.size = (struct mines_size){ 9, 9, 10 };
    terms.gomoku_size = 15;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        struct run run = { party_new(terms), rng_seeded(seed), { 0 } };

        for (int i = 0; i < CLIENTS; i++)
            party_add(run.party, "Ada", i >= (terms.game == TABLE_GOMOKU ? 2 : 3));
        for (int i = 0; i < STEPS; i++) {
            const struct gomoku_session *game = &referee_table(run.party->referee)->gomoku;

            step(&run);
            swaps_seen += gomoku_session_swapped(game);
            flags_seen += gomoku_session_ending(game) == ENDING_TIME;
        }
        for (int i = 0; i < CLIENTS; i++) {
            if (run.party->guests[i].peer < 0 ||
                referee_has_dropped(run.party->referee, run.party->guests[i].peer))
                party_connect(run.party, &run.party->guests[i]);
        }
        party_settle(run.party);
        expect_one_table(run.party);
        expect_every_saying(&run);
        rounds_seen += referee_table(run.party->referee)->round;
        party_free(run.party);
    }
    assert_true(rounds_seen > SEEDS);
}

static void gomoku_ends_the_same_for_all(void **state)
{
    (void)state;
    simulate((struct table_terms){ .game = TABLE_GOMOKU });
}

static void openings_and_clocks_end_the_same_for_all(void **state)
{
    (void)state;
    simulate((struct table_terms){ TABLE_GOMOKU, .opening = OPENING_PRO, .clock = { 9000, 0 } });
    assert_true(flags_seen > 0);
    simulate(
        (struct table_terms){ TABLE_GOMOKU, .opening = OPENING_SWAP2, .clock = { 20000, 500 } });
    assert_true(swaps_seen > 0 && flags_seen > 0);
}

static void a_race_ends_the_same_for_all(void **state)
{
    (void)state;
    simulate((struct table_terms){ .game = TABLE_RACE });
}

static void a_shared_board_ends_the_same_for_all(void **state)
{
    (void)state;
    simulate((struct table_terms){ .game = TABLE_COOP });
}

/* One stone, with the line cut after each byte of it in turn, on its way there and back. */
static void a_cut_at_any_byte_neither_loses_nor_doubles_a_move(void **state)
{
    (void)state;
    for (size_t cut = 0; cut < 80; cut++) {
        struct party *party = party_new((struct table_terms){ TABLE_GOMOKU, .gomoku_size = 15 });
        struct guest *host = party_add(party, "Ada", false);

        party_add(party, "Bo", false);
        party_settle(party);
        assert_int_equal(table_client_act(&host->client, VERB_PLACE, 7, 7, party->now),
                         REFUSAL_NONE);
        party_carry(party, host, cut, cut < 40 ? 0 : cut - 40);
        party_cut(party, host);
        party_connect(party, host);
        party_settle(party);
        expect_one_table(party);
        assert_int_equal(host->client.table.gomoku.step_count, 1);
        assert_int_equal(host->client.denied, REFUSAL_NONE);
        party_free(party);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gomoku_ends_the_same_for_all),
        cmocka_unit_test(openings_and_clocks_end_the_same_for_all),
        cmocka_unit_test(a_race_ends_the_same_for_all),
        cmocka_unit_test(a_shared_board_ends_the_same_for_all),
        cmocka_unit_test(a_cut_at_any_byte_neither_loses_nor_doubles_a_move),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
