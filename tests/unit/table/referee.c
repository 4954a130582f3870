/* The rules of a table: seats, offers, the race, the chat, secrets and limits. */
#include <stdio.h>

#include "support/fixture/party.h"
#include "support/test.h"

static struct party *party;
static struct guest *ada, *bo;

static const struct table *table(void)
{
    return referee_table(party->referee);
}

static struct guest *come(const char *name, bool watch)
{
    struct guest *guest = party_add(party, name, watch);

    party_settle(party);
    return guest;
}

static void sit_two(enum table_game game)
{
    party = party_new((struct table_terms){ game, .size = { 9, 9, 10 }, .gomoku_size = 15 });
    ada = come("Ada", false);
    bo = come("Bo", false);
}

static int go_home(void **state)
{
    (void)state;
    party_free(party);
    return 0;
}

/* Returns the refusal of the client, or else of the referee. */
static enum table_refusal act(struct guest *guest, enum table_verb verb, int first, int second)
{
    guest->client.denied = table_client_act(&guest->client, verb, first, second, party->now);
    party_settle(party);
    return guest->client.denied;
}

static void send_raw(struct guest *guest, const char *text)
{
    buffer_add_text(&guest->client.out, text);
    party_settle(party);
}

/* The first cell that is covered and is, or is not, a mine. */
static int find_cell(const struct mines_session *board, bool mine)
{
    for (int cell = 0; cell < 81; cell++) {
        if (mines_game_can_open(&board->game, cell) &&
            board->game.position.field.mine[cell] == mine)
            return cell;
    }
    return MINES_NO_CELL;
}

static void clear_board(struct guest *guest)
{
    for (int cell;
         (cell = find_cell(table_client_board(&guest->client, guest->client.seat), false)) >= 0;)
        assert_int_equal(table_client_act(&guest->client, VERB_OPEN, cell, 0, party->now),
                         REFUSAL_NONE);
}

static void the_host_has_black_and_a_rematch_swaps_the_colours(void **state)
{
    (void)state;
    sit_two(TABLE_GOMOKU);
    assert_int_equal(act(bo, VERB_PLACE, 0, 0), REFUSAL_NOT_NOW);
    for (int x = 0; x < 5; x++) {
        assert_int_equal(act(ada, VERB_PLACE, x, 0), REFUSAL_NONE);
        assert_int_equal(act(bo, VERB_PLACE, x, 1), x < 4 ? REFUSAL_NONE : REFUSAL_NOT_NOW);
    }
    assert_int_equal(table()->members[0].wins, 1);
    act(bo, VERB_OFFER, OFFER_REMATCH, 0);
    assert_int_equal(act(bo, VERB_ACCEPT, OFFER_REMATCH, 0), REFUSAL_NOT_NOW);
    act(ada, VERB_OFFER, OFFER_REMATCH, 0);
    assert_int_equal(table()->round, 2);
    assert_int_equal(table_seat_of(table(), STONE_BLACK), bo->client.seat);
    act(ada, VERB_RESIGN, 0, 0);
    assert_true(table()->members[0].wins == 1 && table()->members[1].wins == 1);
}

static void undo_and_draw_need_consent(void **state)
{
    (void)state;
    sit_two(TABLE_GOMOKU);
    assert_int_equal(act(ada, VERB_OFFER, OFFER_UNDO, 0), REFUSAL_NOT_NOW);
    act(ada, VERB_PLACE, 7, 7);
    act(bo, VERB_PLACE, 7, 8);
    act(ada, VERB_OFFER, OFFER_UNDO, 0);
    act(bo, VERB_DECLINE, OFFER_UNDO, 0);
    assert_int_equal(table()->gomoku.step_count, 2);
    act(ada, VERB_OFFER, OFFER_UNDO, 0);
    assert_int_equal(act(bo, VERB_ACCEPT, OFFER_DRAW, 0), REFUSAL_NOT_NOW);
    act(bo, VERB_ACCEPT, OFFER_UNDO, 0);
    assert_int_equal(table()->gomoku.step_count, 0);
    act(bo, VERB_OFFER, OFFER_DRAW, 0);
    act(ada, VERB_ACCEPT, OFFER_DRAW, 0);
    assert_int_equal(table()->gomoku.game.result, RESULT_DRAW);
}

static void a_watcher_sees_the_game_from_its_start_and_cannot_move(void **state)
{
    (void)state;
    sit_two(TABLE_GOMOKU);
    act(ada, VERB_PLACE, 7, 7);
    assert_int_equal(come("Cy", false)->client.refusal, REFUSAL_FULL);

    struct guest *watcher = come("Di", true);
    assert_int_equal(watcher->client.table.gomoku.step_count, 1);
    watcher->client.numbered = 1;
    buffer_add_text(&watcher->client.pending, "\n");
    send_raw(watcher, "do 1 1 place 1 0 3 3\n");
    assert_int_equal(watcher->client.denied, REFUSAL_NOT_PLAYING);
    for (int i = 1; i < TABLE_WATCHERS_MAX; i++)
        assert_int_equal(come("Di", true)->client.state, CLIENT_SEATED);
    assert_int_equal(come("Di", true)->client.refusal, REFUSAL_NO_ROOM_TO_WATCH);
}

static void a_mine_freezes_a_racer_and_is_flagged(void **state)
{
    (void)state;
    sit_two(TABLE_RACE);
    assert_int_equal(act(bo, VERB_BEGIN, 0, 0), REFUSAL_NOT_HOST);
    act(ada, VERB_BEGIN, 0, 0);

    const struct mines_session *board = &table()->hands[0].board;
    const int mine = find_cell(board, true), safe = find_cell(board, false);
    assert_int_equal(act(ada, VERB_OPEN, safe, 0), REFUSAL_NOT_NOW);
    party->now += TABLE_COUNTDOWN_MS;
    assert_int_equal(act(ada, VERB_OPEN, mine, 0), REFUSAL_NONE);
    assert_int_equal(mines_game_look(&board->game, mine), LOOK_FLAG);
    party->now += TABLE_FREEZE_MS - 1;
    assert_int_equal(act(ada, VERB_OPEN, safe, 0), REFUSAL_NOT_NOW);
    party->now++;
    assert_int_equal(act(ada, VERB_OPEN, safe, 0), REFUSAL_NONE);
}

static void a_slow_line_costs_a_racer_nothing(void **state)
{
    (void)state;
    sit_two(TABLE_RACE);
    act(ada, VERB_BEGIN, 0, 0);
    party_cut(party, bo);
    party->now += TABLE_COUNTDOWN_MS + 5000;
    clear_board(bo);
    party->now += 1000;
    clear_board(ada);
    party_settle(party);
    assert_int_equal(table_phase(table()), PHASE_PLAYING);
    party_connect(party, bo);
    party_settle(party);
    assert_true(table_place(table(), 1) == 1 && table_place(table(), 0) == 2);
    assert_int_equal(mines_session_time(&table()->hands[1].board, 0), 5000);
    assert_true(table()->members[1].wins == 1 && table()->members[0].wins == 0);
}

static void two_flags_at_once_leave_one_and_a_mine_ends_it_for_all(void **state)
{
    (void)state;
    sit_two(TABLE_COOP);
    act(ada, VERB_BEGIN, 0, 0);

    const struct mines_move mark = { MOVE_MARK, find_cell(&table()->shared, true) };
    const int safe = find_cell(&table()->shared, false);
    table_client_play(&ada->client, mark, party->now);
    table_client_play(&bo->client, mark, party->now);
    act(bo, VERB_OPEN, safe, 0);
    assert_int_equal(mines_game_look(&table()->shared.game, mark.cell), LOOK_FLAG);
    assert_true(table()->opened_by[safe] == 2 && table()->hands[0].cleared == 0);
    act(ada, VERB_OPEN, find_cell(&table()->shared, true), 0);
    assert_int_equal(table_phase(&bo->client.table), PHASE_OVER);
    assert_int_equal(table()->last_mover, 0);
}

static void no_name_passes_for_another(void **state)
{
    static const char *const cases[][2] = {
        { "ada", "ada (2)" }, { "Ada: hi", "Ada hi" },
        { "* Bo", "Bo (2)" }, { "B\xe2\x80\x8bo ", "Bo (3)" },
        { "\033[2J", "2J" },  { " ", "Player" },
        { "张：伟", "张伟" },
    };

    (void)state;
    sit_two(TABLE_GOMOKU);
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(table()->members[come(cases[i][0], true)->client.seat].name,
                            cases[i][1]);
}

static void the_chat_has_limits(void **state)
{
    char text[TABLE_CHAT_MAX + 2] = "";

    (void)state;
    sit_two(TABLE_GOMOKU);
    memset(text, 'x', TABLE_CHAT_MAX + 1);
    assert_int_equal(table_client_say(&ada->client, text, 0), REFUSAL_CHAT_TOO_LONG);
    for (int i = 0; i <= 20; i++) {
        table_client_say(&ada->client, text + 1, 0);
        party_settle(party);
        assert_int_equal(ada->client.denied, i < 20 ? REFUSAL_NONE : REFUSAL_CHAT_TOO_FAST);
    }
    party->now += 10000;
    table_client_say(&ada->client, "a\033b", 0);
    party_settle(party);
    assert_string_equal(bo->client.table.chat[table()->chat_count - 1].text, "a?b");
}

static void wrong_guesses_are_slowed_and_learn_nothing(void **state)
{
    (void)state;
    sit_two(TABLE_RACE);
    for (int i = 0; i < 3; i++) {
        struct guest *guesser = party_add(party, "Eve", false);

        guesser->client.ticket.secret[0] = 'a';
        guesser->client.ticket.peek = i == 0;
        party_connect(party, guesser);
        party_settle(party);
        assert_int_equal(guesser->client.refusal, i < 2 ? REFUSAL_WRONG_CODE : REFUSAL_NONE);
        assert_false(guesser->client.incoming.has_terms);
    }
    party_cut(party, bo);
    party_connect(party, bo);
    party_settle(party);
    assert_int_equal(bo->client.state, CLIENT_SEATED);
    party->now = referee_tick(party->referee, party->now);
    party_settle(party);
    assert_int_equal(party->guests[4].client.refusal, REFUSAL_WRONG_CODE);
}

static void nonsense_a_flood_and_another_version_are_dropped(void **state)
{
    struct buffer text = { 0 };

    (void)state;
    sit_two(TABLE_RACE);
    send_raw(bo, "do 1 0 member 0 1 1 0 Bo\n");
    assert_int_equal(bo->client.refusal, REFUSAL_NONSENSE);
    assert_int_equal(ada->client.table.members[1].presence, PRESENCE_AWAY);

    struct guest *guest = come("Cy", false);
    for (int i = 0; i < 3000; i++)
        buffer_add_text(&text, "do 0 0 cursor 0 0 1\n");
    send_raw(guest, text.data);
    assert_int_equal(guest->client.refusal, REFUSAL_FLOOD);

    guest = come("Di", false);
    buffer_clear(&text);
    buffer_printf(&text, "do 1 0 say 0 0 %5000s\n", "x");
    send_raw(guest, text.data);
    assert_int_equal(guest->client.refusal, REFUSAL_LINE_TOO_LONG);
    buffer_free(&text);

    guest = party_add(party, "Ed", false);
    buffer_clear(&guest->client.out);
    send_raw(guest, "sweepstone-table 2 more\n");
    assert_int_equal(guest->client.refusal, REFUSAL_VERSION);
}

static void the_host_removes_a_player_for_good(void **state)
{
    (void)state;
    sit_two(TABLE_GOMOKU);
    assert_int_equal(act(bo, VERB_REMOVE, 0, 0), REFUSAL_NOT_HOST);
    act(ada, VERB_REMOVE, 1, 0);
    assert_int_equal(bo->client.refusal, REFUSAL_REMOVED);
    bo->client.state = CLIENT_CUT;
    party_connect(party, bo);
    party_settle(party);
    assert_int_equal(bo->client.state, CLIENT_REFUSED);
    assert_int_equal(come("Cy", false)->client.table.round, 2);
}

static void the_table_ends_when_all_have_left_or_after_an_hour(void **state)
{
    (void)state;
    sit_two(TABLE_GOMOKU);
    assert_true(referee_tick(party->referee, party->now) == NEVER);
    act(ada, VERB_LEAVE, 0, 0);
    assert_true(table()->members[1].host);
    party_cut(party, bo);
    assert_int_equal(referee_tick(party->referee, party->now), party->now + REFEREE_ABANDONED_MS);
    assert_false(referee_finished(party->referee, party->now + REFEREE_ABANDONED_MS - 1));
    assert_true(referee_finished(party->referee, party->now + REFEREE_ABANDONED_MS));
    party_connect(party, bo);
    party_settle(party);
    act(bo, VERB_LEAVE, 0, 0);
    assert_true(referee_finished(party->referee, party->now));
}

static void a_client_refuses_a_referee_that_breaks_the_rules(void **state)
{
    static const char *const lines[] = {
        "place 1 0 7 7\n",  "place 0 0 15 0\n",    "chat 0 0 Ada:\033[2J\n",
        "chat 0 0 * x:y\n", "member 40 1 0 0 X\n", "terms 0 0 0 0 0 0 19 0 0 0 0\n",
        "ack 5\n",          "round 1\n",           "start 0\n",
    };

    for (int i = 0; i < COUNT_OF(lines); i++) {
        sit_two(TABLE_GOMOKU);
        buffer_add_text(&bo->down.bytes, lines[i]);
        party_settle(party);
        assert_int_equal(bo->client.refusal, REFUSAL_NONSENSE);
        go_home(state);
    }
}

#define party_test(test) cmocka_unit_test_teardown(test, go_home)

int main(void)
{
    const struct CMUnitTest tests[] = {
        party_test(the_host_has_black_and_a_rematch_swaps_the_colours),
        party_test(undo_and_draw_need_consent),
        party_test(a_watcher_sees_the_game_from_its_start_and_cannot_move),
        party_test(a_mine_freezes_a_racer_and_is_flagged),
        party_test(a_slow_line_costs_a_racer_nothing),
        party_test(two_flags_at_once_leave_one_and_a_mine_ends_it_for_all),
        party_test(no_name_passes_for_another),
        party_test(the_chat_has_limits),
        party_test(wrong_guesses_are_slowed_and_learn_nothing),
        party_test(nonsense_a_flood_and_another_version_are_dropped),
        party_test(the_host_removes_a_player_for_good),
        party_test(the_table_ends_when_all_have_left_or_after_an_hour),
        cmocka_unit_test(a_client_refuses_a_referee_that_breaks_the_rules),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
