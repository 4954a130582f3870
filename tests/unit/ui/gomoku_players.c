/* The players and the analyst, driven as a screen drives them. Outside engines are our brain, and
 * scripts. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/loop.h"
#include "base/policy.h"
#include "support/fixture/home.h"
#include "support/fixture/stones.h"
#include "support/test.h"
#include "ui/gomoku/players/analyst.h"
#include "ui/gomoku/players/fault_words.h"
#include "ui/gomoku/players/player.h"
#include "ui/gomoku/players/turn.h"

enum { PATIENCE_MS = 60000, NAP_MS = 20, HOUR = 3600 };

/* A script's body runs for each request for a move. It knows only the mandatory commands. */
#define SCRIPT(body)                                                                               \
    "while read -r line; do echo \"$line\" >>\"$0.log\"; case $line in\n"                          \
    "START*) echo OK;; BEGIN*|TURN*|DONE*) [ -n \"$odd\" ] || { " body "; }; odd=;;\n"             \
    "INFO*|BOARD*|[0-9]*) ;; END*) exit;; *BOARD*) odd=1; echo UNKNOWN;; *) echo UNKNOWN;; esac; " \
    "done\n"

struct table {
    struct settings settings;
    struct gomoku_session session;
    struct player *player;
    struct player_reply reply;
};

static void use_script(struct table *table, const char *name, const char *text)
{
    snprintf(table->settings.gomoku_engine, sizeof table->settings.gomoku_engine, "sh '%s'",
             home_write(name, text));
}

/* The brain, held to a few nodes by a first line of input. */
static void use_brain(struct table *table)
{
    const char *game = getenv("SWEEPSTONE");
    char text[1024];

    snprintf(text, sizeof text, "{ echo INFO max_node 2000; cat; } | '%s' brain\n",
             game ? game : "build/sweepstone");
    use_script(table, "our brain", text);
}

static struct gomoku_terms terms_of(enum stone person, enum gomoku_opening opening)
{
    struct gomoku_terms terms = gomoku_terms_plain(MODE_COMPUTER, 15, RULE_FREESTYLE, person, 2);

    terms.opening = opening;
    return terms;
}

static void sit(struct table *table, struct gomoku_terms terms)
{
    const bool outside = *table->settings.gomoku_engine;

    if (!table->settings.gomoku_think_time)
        table->settings.gomoku_think_time = 1;
    gomoku_terms_set_engine(&terms, outside ? PLAYER_OUTSIDE : PLAYER_BUILT_IN);
    gomoku_session_start(&table->session, &terms);
    table->player = outside ? player_outside(&table->settings) : player_built_in(&table->settings);
}

static void apply(struct table *table, enum stone colour, struct gomoku_command command)
{
    assert_int_equal(gomoku_session_apply(&table->session, colour, command, now_ms()),
                     RULING_LEGAL);
    table->player->ops->interrupt(table->player);
}

static void place(struct table *table, const char *name)
{
    apply(table, gomoku_session_actor(&table->session),
          (struct gomoku_command){ GOMOKU_PLACE, stones_point(&table->session.game.board, name) });
}

static void place_anywhere(struct table *table)
{
    struct gomoku_point point = { 0, 1 };

    while (gomoku_check(&table->session.game, point) != RULING_LEGAL)
        point.x += 2;
    place(table, gomoku_point_name(&table->session.game.board, point).text);
}

/* One tick. Returns whether the computer has still to act. */
static bool serve(struct table *table)
{
    struct player_reply reply;

    while (table->player->ops->take(table->player, &table->session, &reply)) {
        table->reply = reply;
        apply(table, turn_colour(&table->session), reply.command);
    }
    return gomoku_session_computer_to_move(&table->session);
}

static void await_turn(struct table *table)
{
    const int64_t deadline = now_ms() + PATIENCE_MS;

    while (serve(table)) {
        loop_wait(sooner(table->player->wake_at, deadline));
        assert_true(now_ms() < deadline);
    }
}

static void await_move(struct table *table)
{
    await_turn(table);
    assert_string_equal(gomoku_fault_words(&table->reply.fault).text, "");
}

static void leave(struct table *table)
{
    table->player->ops->close(table->player);
}

static void each_misdeed_forfeits_with_its_reason(void **state)
{
    static const struct {
        const char *script, *words;
    } cases[] = {
        { NULL, "could not be started: No such file" },
        { "exit 3", "crashed" },
        { SCRIPT("kill -KILL $$"), "crashed" },
        { SCRIPT("sleep 600"), "did not answer" },
        { SCRIPT("yes MESSAGE hello"), "flooded" },
        { "cat /dev/zero", "flooded" },
        { SCRIPT("printf '\\033[2Jmoo\\n'"), "no sense: \"?[2Jmoo\"" },
        { SCRIPT("echo ERROR tired"), "refused to move: \"tired\"" },
        { "echo ERROR only 20; cat >/dev/null", "size or rule: \"only 20\"" },
        { SCRIPT("echo 7,7"), "illegal move: h8" },
        { SCRIPT("echo 15,-1"), "illegal move: 15,-1" },
    };
    static struct table tables[COUNT_OF(cases)];
    const int64_t deadline = now_ms() + PATIENCE_MS;

    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char name[] = { (char)('a' + i), '\0' };

        if (cases[i].script)
            use_script(&tables[i], name, cases[i].script);
        else
            strcpy(tables[i].settings.gomoku_engine, "./no-such-engine; true");
        sit(&tables[i], terms_of(STONE_BLACK, OPENING_FREE));
        assert_false(serve(&tables[i]));
        place(&tables[i], "h8");
    }
    for (int64_t wake = 0; wake != NEVER; assert_true(now_ms() < deadline)) {
        loop_wait(sooner(wake, deadline));
        wake = NEVER;
        for (int i = 0; i < COUNT_OF(cases); i++)
            if (serve(&tables[i]))
                wake = sooner(wake, sooner(tables[i].player->wake_at, deadline));
    }
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(gomoku_session_ending(&tables[i].session), ENDING_FORFEIT);
        assert_contains(gomoku_fault_words(&tables[i].reply.fault).text, cases[i].words);
        leave(&tables[i]);
    }
    (void)state;
}

static void the_brain_plays_renju_on_20x20_with_a_clock_and_undo(void **state)
{
    struct table table = { 0 };
    struct gomoku_terms terms = gomoku_terms_plain(MODE_COMPUTER, 20, RULE_RENJU, STONE_WHITE, 2);

    terms.clock = (struct gomoku_clock){ 600000, 1000 };
    use_brain(&table);
    sit(&table, terms);
    for (int turn = 0; gomoku_session_in_play(&table.session); turn++) {
        await_move(&table);
        if (turn == 2)
            assert_true(gomoku_session_undo(&table.session, now_ms()));
        if (gomoku_session_in_play(&table.session))
            place_anywhere(&table);
        if (turn == 3) { /* while it thinks */
            serve(&table);
            assert_true(gomoku_session_undo(&table.session, now_ms()));
            place_anywhere(&table);
        }
    }
    assert_int_equal(gomoku_session_ending(&table.session), ENDING_FIVE);
    assert_int_equal(table.session.game.result, RESULT_BLACK_WINS);
    assert_string_equal(table.player->name, "Sweepstone");
    leave(&table);
    (void)state;
}

static void a_plain_engine_gets_the_moves_in_order(void **state)
{
    struct table table = { 0 };

    use_script(&table, "plain", SCRIPT("n=$((n + 1)); echo $n,0"));
    sit(&table, terms_of(STONE_BLACK, OPENING_FREE));
    for (const char *const *name = LIST("h8", "h7", "h6"); *name; name++) {
        place(&table, *name);
        await_move(&table);
    }
    assert_contains(home_read("plain.log"), "TURN 7,9\r\n");
    gomoku_session_undo(&table.session, now_ms());
    gomoku_session_undo(&table.session, now_ms());
    place(&table, "c3");
    await_turn(&table); /* it lacks RESTART, so a new process starts again from 1,0 */
    assert_contains(home_read("plain.log"), "BOARD\r\n7,7,2\r\n1,0,1\r\n2,12,2\r\nDONE");
    assert_int_equal(table.reply.fault.kind, FAULT_ILLEGAL);
    leave(&table);
    (void)state;
}

/* With fewer stones than White, the engine takes itself for White, and so plays Black's double
 * three. */
static void a_set_up_position_that_hides_the_colours_is_no_forfeit(void **state)
{
    struct table table = { 0 };
    struct gomoku_terms terms = gomoku_terms_plain(MODE_COMPUTER, 15, RULE_RENJU, STONE_WHITE, 2);

    for (const char *const *name = LIST("f8", "g8", "h9", "h10"); *name; name++)
        gomoku_board_set(&terms.board, stones_point(&terms.board, *name), STONE_BLACK);
    for (int i = 0; i < 5; i++)
        gomoku_board_set(&terms.board, (struct gomoku_point){ 3 * i, 14 }, STONE_WHITE);
    use_script(&table, "plain", SCRIPT("echo 7,7"));
    sit(&table, terms);
    await_move(&table);
    assert_int_equal(table.session.step_count, 1);
    leave(&table);
    (void)state;
}

static void every_player_gets_through_swap2_and_pro(void **state)
{
    for (int round = 0; round < 3 * 3; round++) {
        const int way = round % 3;
        struct table table = { 0 };

        if (round / 3 == 1)
            use_brain(&table);
        if (round / 3 == 2)
            use_script(&table, "plain", SCRIPT("n=$((n + 2)); echo $n,14"));
        sit(&table,
            terms_of(way == 0 ? STONE_BLACK : STONE_WHITE, way == 2 ? OPENING_PRO : OPENING_SWAP2));
        for (await_move(&table); table.session.step_count < 7; await_move(&table)) {
            const enum gomoku_stage stage = gomoku_session_stage(&table.session);

            if (gomoku_stage_is_choice(stage))
                apply(&table, gomoku_session_actor(&table.session),
                      gomoku_choice_command(stage == STAGE_FIRST_CHOICE ? CHOICE_TWO_MORE
                                                                        : CHOICE_BLACK));
            else
                place_anywhere(&table);
        }
        leave(&table);
    }
    (void)state;
}

static void move_now_ends_an_hours_thought(void **state)
{
    for (int outside = 0; outside <= 1; outside++) {
        struct table table = { .settings.gomoku_think_time = HOUR };
        const char *game = getenv("SWEEPSTONE");

        if (outside)
            snprintf(table.settings.gomoku_engine, sizeof table.settings.gomoku_engine,
                     "'%s' brain", game ? game : "build/sweepstone");
        sit(&table,
            gomoku_terms_plain(MODE_COMPUTER, 15, RULE_FREESTYLE, STONE_BLACK, GOMOKU_STRENGTHS));
        for (int naps = 0; naps <= 5; naps += 5) {
            place_anywhere(&table);
            for (int i = 0; serve(&table) && i < naps; i++)
                loop_wait(now_ms() + NAP_MS);
            table.player->ops->hurry(table.player);
            await_move(&table);
        }
        leave(&table);
    }
    (void)state;
}

static void a_low_strength_pauses_unless_animation_is_off(void **state)
{
    for (int animation = 0; animation <= 1; animation++) {
        struct table table = { .settings = { .animation = animation, .gomoku_think_time = 2 } };
        const int64_t start = now_ms();

        sit(&table, terms_of(STONE_WHITE, OPENING_FREE));
        serve(&table);
        assert_true(animation || table.player->wake_at == NEVER);
        await_move(&table);
        assert_true(!animation || now_ms() - start >= 300);
        leave(&table);
    }
    (void)state;
}

/* On a made-up clock, each move takes all that it may and some more, until the board is full. */
static void the_clock_outlasts_the_board(void **state)
{
    static const int cases[][2] = { { 30000, 20 }, { 6000, 10 }, { 1200, 2 } }; /* time, delay */

    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct gomoku_terms terms =
            gomoku_terms_plain(MODE_COMPUTER, 20, RULE_FREESTYLE, STONE_WHITE, GOMOKU_STRENGTHS);
        struct gomoku_session session;
        int64_t left = terms.clock.main = cases[i][0];

        gomoku_session_start(&session, &terms);
        for (int point = 0; point < 20 * 20; point++) {
            session.clocks.left[0] = left;
            if (point % 2 == 0)
                left -= turn_limits(&session, HOUR * 1000, 0).think_ms + cases[i][1];
            session.game.board.stones[point / 20][point % 20] = STONE_BLACK;
        }
        assert_in_range(left, 1, cases[i][0] / 2);
    }
    (void)state;
}

/* The script and its children hold a pipe open, which therefore ends when the last of them does. */
static void nothing_outlives_a_killed_program(void **state)
{
    struct table table = { 0 };
    const char *fifo = home_path("stubborn.fifo");
    char text[16];

    assert_int_equal(mkfifo(fifo, 0600), 0);
    use_script(&table, "stubborn",
               "trap '' TERM HUP; exec 5>\"$0.fifo\"; sleep 100 &\n"
               "if [ -e /proc/thread-self/children ]; then setsid sleep 100 & fi\n"
               "echo up >&5; exec sleep 100\n");

    const pid_t program = fork();
    if (program == 0) {
        sit(&table, terms_of(STONE_WHITE, OPENING_FREE));
        serve(&table);
        sleep(100);
        _exit(0);
    }

    FILE *held = fopen(fifo, "r");

    assert_non_null(fgets(text, sizeof text, held));
    kill(program, SIGKILL);
    waitpid(program, NULL, 0);
    assert_int_equal(poll(&(struct pollfd){ fileno(held), POLLIN, 0 }, 1, PATIENCE_MS), 1);
    assert_null(fgets(text, sizeof text, held));
    fclose(held);
    (void)state;
}

static const struct analyst_view *analyse(struct analyst *analyst, const char *moves, int depth)
{
    struct gomoku_session session = stones_session(MODE_TWO_PLAYER, STONE_BLACK);
    const struct analyst_view *view = analyst_view(analyst);
    const int64_t deadline = now_ms() + PATIENCE_MS;

    stones_play(&session, moves, 0);
    analyst_start(analyst, &session.game, 4);
    assert_int_equal(view->ranking.count, 0);
    for (int64_t wake = analyst_tick(analyst);
         !view->finished && (view->ranking.count < 4 || view->ranking.moves[3].depth < depth);
         wake = analyst_tick(analyst)) {
        loop_wait(sooner(wake, deadline));
        assert_true(now_ms() < deadline);
    }
    return view;
}

static void either_engine_ranks_moves_without_end(void **state)
{
    const char *game = getenv("SWEEPSTONE");
    char brain[1024];

    snprintf(brain, sizeof brain, "'%s' brain", game ? game : "build/sweepstone");
    for (const char *const *command = LIST("", brain); *command; command++) {
        struct analyst *analyst = analyst_new(*command);
        const struct analyst_view *view = analyse(analyst, "j10 k11 f6 j12", 5);

        assert_int_equal(view->ranking.count, 4);
        assert_true(!view->finished && !view->unscored && view->ranking.moves[0].line_length > 1);
        view = analyse(analyst, "c5 a1 d5 a19 e5 s1", 5);
        assert_int_equal(view->ranking.moves[0].decided_in, 3);
        assert_int_equal(view->ranking.moves[0].line_length, 3);
        assert_int_equal(analyse(analyst, FIRST_WINS, 1)->ranking.count, 0);
        analyse(analyst, "", 1);
        analyst_free(analyst);
    }
    (void)state;
}

static void an_engine_without_yxnbest_gives_its_one_move(void **state)
{
    struct table table = { 0 };

    use_script(&table, "plain", SCRIPT("echo 3,4"));

    struct analyst *analyst = analyst_new(table.settings.gomoku_engine);
    const struct analyst_view *view = analyse(analyst, "j10", 1);

    assert_true(view->unscored && view->ranking.count == 1 && view->ranking.moves[0].move.y == 4);
    assert_int_equal(analyse(analyst, "d15", 1)->fault.kind, FAULT_ILLEGAL);
    assert_int_equal(analyse(analyst, "j10 j11", 1)->ranking.count, 1);
    analyst_free(analyst);
    (void)state;
}

/* Last, since a guest stays one. */
static void a_guest_starts_no_engine(void **state)
{
    struct table table = { 0 };

    use_script(&table, "plain", SCRIPT("echo 3,4"));
    policy_confine(home_path(""), home_path(""));
    sit(&table, terms_of(STONE_WHITE, OPENING_FREE));
    await_turn(&table);
    assert_int_equal(table.reply.fault.kind, FAULT_NOT_STARTED);
    assert_false(home_has("plain.log"));
    leave(&table);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(nothing_outlives_a_killed_program),
        home_test(each_misdeed_forfeits_with_its_reason),
        home_test(the_brain_plays_renju_on_20x20_with_a_clock_and_undo),
        home_test(a_plain_engine_gets_the_moves_in_order),
        home_test(a_set_up_position_that_hides_the_colours_is_no_forfeit),
        home_test(every_player_gets_through_swap2_and_pro),
        home_test(move_now_ends_an_hours_thought),
        home_test(a_low_strength_pauses_unless_animation_is_off),
        home_test(the_clock_outlasts_the_board),
        home_test(either_engine_ranks_moves_without_end),
        home_test(an_engine_without_yxnbest_gives_its_one_move),
        home_test(a_guest_starts_no_engine),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
