/* No key or click is lost or reordered, whatever the terminal and however the bytes arrive. */
#include "support/pty/plain.h"
#include "support/test.h"
#include "tui/input/key.h"

enum { SIDE = 9 };

/* Nothing spreads on this board, so every cell takes a click of its own. */
#define STRIPES "HMHMHMHMH\n"
static const char *const striped_board =
    STRIPES STRIPES STRIPES STRIPES STRIPES STRIPES STRIPES STRIPES STRIPES;

/* Only this order wins: a mine is clicked once flagged, a safe cell once its flag has gone. */
static struct buffer whole_game(const struct plain *game)
{
    struct buffer batch = { 0 };

    pty_gather(game->pty, &batch);
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        const int column = cell % SIDE, row = cell / SIDE;

        plain_click(game, EVENT_BUTTON_RIGHT, column, row);
        if (column % 2 == 0)
            plain_click(game, EVENT_BUTTON_RIGHT, column, row);
        plain_click(game, EVENT_BUTTON_LEFT, column, row);
    }
    pty_gather(game->pty, NULL);
    return batch;
}

static void win_with(void (*send)(struct pty *, const void *, size_t), struct pty_options options)
{
    const struct plain game = plain_start(striped_board, options);
    struct buffer batch = whole_game(&game);

    send(game.pty, batch.data, batch.length);
    buffer_free(&batch);
    pty_wait_text(game.pty, "You win");
    assert_int_equal(pty_teardown(NULL), 0);
}

static void a_whole_game_may_come_at_once_under_any_term(void **state)
{
    static const char *const types[] = {
        "TERM=xterm-256color", "TERM=screen", "TERM=tmux-256color",    "TERM=linux", "TERM=rxvt",
        "TERM=vt100",          "TERM=dumb",   "TERM=no-such-terminal", "TERM"
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(types); i++) {
        win_with(pty_send_bytes, (struct pty_options){ .env = LIST(types[i]) });
        win_with(pty_send_bytes, (struct pty_options){ .env = LIST(types[i]), .x10 = true });
    }
}

static void reports_may_come_a_byte_at_a_time(void **state)
{
    for (int x10 = 0; x10 <= 1; x10++) {
        const struct plain game = plain_start(PLAIN_EASY_BOARD, (struct pty_options){ .x10 = x10 });
        struct buffer batch = { 0 };

        pty_gather(game.pty, &batch);
        plain_click(&game, EVENT_BUTTON_LEFT, 1, 1);
        plain_click(&game, EVENT_BUTTON_RIGHT, 0, 0);
        plain_click(&game, EVENT_BUTTON_MIDDLE, 1, 1);
        pty_gather(game.pty, NULL);
        pty_trickle(game.pty, batch.data, batch.length);
        buffer_free(&batch);
        pty_wait_text(game.pty, "You win");
        assert_int_equal(pty_teardown(state), 0);
    }
}

static void high_columns_can_be_clicked(void **state)
{
    (void)state;
    win_with(pty_send_bytes, (struct pty_options){ .width = 400, .x10 = true });
    win_with(pty_send_bytes, (struct pty_options){ .width = 600 });
}

static void a_report_may_stall_after_its_escape(void **state)
{
    struct plain game = plain_start(PLAIN_EASY_BOARD, (struct pty_options){ 0 });
    struct buffer batch = { 0 };

    (void)state;
    pty_gather(game.pty, &batch);
    plain_click(&game, EVENT_BUTTON_LEFT, 1, 1);
    pty_gather(game.pty, NULL);
    pty_trickle(game.pty, batch.data, 1);
    pty_pass_time(game.pty, 250);
    pty_send(game.pty, batch.data + 1);
    buffer_free(&batch);
    plain_wait(&game, "...\n.1.\n...\n");
}

static void chord_wins(const char *order, struct pty_options options)
{
    struct plain game = plain_start(PLAIN_EASY_BOARD, options);

    plain_click(&game, EVENT_BUTTON_LEFT, 1, 1);
    plain_click(&game, EVENT_BUTTON_RIGHT, 0, 0);
    plain_wait(&game, "F..\n.1.\n...\n");
    plain_buttons(&game, order, 1, 1);
    pty_wait_text(game.pty, "You win");
    assert_int_equal(pty_teardown(NULL), 0);
}

static void a_chord_works_in_all_four_orders(void **state)
{
    static const char *const orders[] = { "LRlr", "LRrl", "RLlr", "RLrl" };
    const char *const *args = LIST("--set", "click-chords=false");

    (void)state;
    for (int i = 0; i < COUNT_OF(orders); i++) {
        chord_wins(orders[i], (struct pty_options){ .args = args });
        chord_wins(orders[i], (struct pty_options){ .args = args, .x10 = true });
    }
}

/* tmux before 3.5 drops the second press and the second release. */
static void a_chord_works_as_old_tmux_mangles_it(void **state)
{
    const char *const *env = LIST("TERM=tmux-256color");
    const char *const *args = LIST("--set", "click-chords=false");

    (void)state;
    chord_wins("Ll", (struct pty_options){ .env = env });
    chord_wins("Rr", (struct pty_options){ .env = env });
    chord_wins("Lr", (struct pty_options){ .env = env, .args = args });
    chord_wins("Rl", (struct pty_options){ .env = env, .args = args });
}

static void a_release_whose_press_tmux_dropped_is_a_click(void **state)
{
    struct plain game = plain_start(PLAIN_EASY_BOARD, (struct pty_options){ 0 });

    (void)state;
    plain_click(&game, EVENT_BUTTON_RIGHT, 0, 0);
    plain_mouse(&game, EVENT_RELEASE, EVENT_BUTTON_LEFT, 1, 1);
    plain_wait(&game, "F..\n.1.\n...\n");
}

static void keys_come_in_every_dialect(void **state)
{
    struct plain game =
        plain_start(PLAIN_EASY_BOARD, (struct pty_options){ .env = LIST("TERM=vt100") });

    (void)state;
    pty_send(game.pty, "\033[1~\033[5~f\033[C\033OB\033OM\033[1;5Cf");
    plain_wait(&game, "F..\n.1F\n...\n");
}

static void keys_work_under_caps_lock_and_other_layouts(void **state)
{
    /* Each goes to the corner, flags it, moves right and down, and opens that cell. */
    static const char *const typings[] = { "FLJ ", "ｆｌｊ\u3000", "адо ",
                                           "АДО ", "φλξ ",         "f\033[1;3C\033\033[B " };

    for (int i = 0; i < COUNT_OF(typings); i++) {
        struct plain game = plain_start(PLAIN_EASY_BOARD, (struct pty_options){ 0 });

        pty_send(game.pty, "\033[H\033[5~");
        pty_send(game.pty, typings[i]);
        plain_wait(&game, "F..\n.1.\n...\n");
        assert_int_equal(pty_teardown(state), 0);
    }
}

static void the_keys_of_a_table_are_small_letters_without_one(void **state)
{
    struct plain game = plain_start(PLAIN_EASY_BOARD, (struct pty_options){ 0 });

    (void)state;
    plain_click(&game, EVENT_BUTTON_LEFT, 1, 1);
    pty_send(game.pty, "P");
    pty_wait_text(game.pty, "Paused");
}

static void menus_and_dialogs_take_other_layouts_too(void **state)
{
    const struct plain game = plain_start(PLAIN_EASY_BOARD, (struct pty_options){ 0 });

    (void)state;
    pty_send(game.pty, "\033р"); /* Alt-h */
    pty_wait_text(game.pty, "View help");
    pty_send(game.pty, "м"); /* v */
    pty_wait_text(game.pty, "How to start");
    pty_send(game.pty, "Й"); /* Q */
    assert_int_equal(pty_wait_exit(game.pty), 0);
}

static void an_unknown_script_gets_advice(void **state)
{
    const struct plain game = plain_start(PLAIN_EASY_BOARD, (struct pty_options){ 0 });

    (void)state;
    pty_send(game.pty, "ש");
    pty_wait_text(game.pty, "Switch the keyboard to a Latin layout");
}

static void a_binding_comes_before_any_fallback(void **state)
{
    struct plain game = plain_start(
        PLAIN_EASY_BOARD,
        (struct pty_options){ .args = LIST("--set", "key-flag={Alt-Right,L,д,Alt-x}") });

    (void)state;
    pty_send(game.pty, "\033[H\033[5~\033[1;3Cl\033\033[ClLlдlø");
    plain_wait(&game, "FFFFF.\n......\n");

    pty_key(game.pty, K_F(10));
    pty_send(game.pty, "\033\033[C\033[C");
    pty_wait_text(game.pty, "Export"); /* the menu stayed open */
}

static void a_paste_and_unknown_sequences_do_nothing(void **state)
{
    struct plain game = plain_start(PLAIN_EASY_BOARD, (struct pty_options){ 0 });

    (void)state;
    pty_send(game.pty, "\033[200~f q\r\032\033[201~\033[?1;2c\033[5 q\033]11;rgb:ffff/0/0\a");
    plain_click(&game, EVENT_BUTTON_LEFT, 1, 1);
    plain_wait(&game, ".........\n.1.......\n.........\n.........\n.........\n");
}

static void escape_closes_a_panel_alone_or_before_a_click(void **state)
{
    struct plain game = plain_start(PLAIN_EASY_BOARD, (struct pty_options){ 0 });
    struct buffer batch = { 0 };

    (void)state;
    pty_key(game.pty, K_ALT | 'g');
    pty_wait_text(game.pty, "Statistics");
    pty_key(game.pty, K_ESCAPE);
    pty_wait_gone(game.pty, "Statistics");

    pty_gather(game.pty, &batch);
    pty_key(game.pty, K_F(10));
    pty_key(game.pty, K_ESCAPE);
    plain_click(&game, EVENT_BUTTON_LEFT, 1, 1);
    pty_gather(game.pty, NULL);
    pty_send(game.pty, batch.data);
    buffer_free(&batch);
    plain_wait(&game, "...\n.1.\n...\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(a_whole_game_may_come_at_once_under_any_term),
        pty_test(reports_may_come_a_byte_at_a_time),
        pty_test(high_columns_can_be_clicked),
        pty_test(a_report_may_stall_after_its_escape),
        pty_test(a_chord_works_in_all_four_orders),
        pty_test(a_chord_works_as_old_tmux_mangles_it),
        pty_test(a_release_whose_press_tmux_dropped_is_a_click),
        pty_test(keys_come_in_every_dialect),
        pty_test(keys_work_under_caps_lock_and_other_layouts),
        pty_test(the_keys_of_a_table_are_small_letters_without_one),
        pty_test(menus_and_dialogs_take_other_layouts_too),
        pty_test(an_unknown_script_gets_advice),
        pty_test(a_binding_comes_before_any_fallback),
        pty_test(a_paste_and_unknown_sequences_do_nothing),
        pty_test(escape_closes_a_panel_alone_or_before_a_click),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
