/* Both games can be played in odd surroundings, and over odd lines. */
#include <stdio.h>
#include <stdlib.h>

#include "support/fixture/home.h"
#include "support/pty/program.h"
#include "support/pty/run.h"
#include "support/pty/seat.h"
#include "support/test.h"
#include "tui/input/key.h"

enum { GAP_MS = 200, HOLD_MS = 2500, SETTING_MAX = 512 };

static const char opened[] = "...\n.1.\n...\n";

static struct pty *start_gomoku(struct pty_options options)
{
    options.args = LIST("gomoku", PLAIN_ARGS, "--mode", "two-player");

    struct pty *pty = pty_start(options);
    pty_wait_text(pty, "quit");
    return pty;
}

static void win_gomoku(struct pty *pty)
{
    seat_click(pty, EVENT_BUTTON_LEFT, "o1 o2 p1 p2 q1 q2 r1 r2 s1");
    pty_wait_text(pty, "Black wins");
    seat_expect(pty, "o1 p1 q1 r1 s1", "o2 p2 q2 r2");
}

static void win_mines(const struct plain *game)
{
    plain_click(game, EVENT_BUTTON_LEFT, 1, 1);
    plain_click(game, EVENT_BUTTON_RIGHT, 0, 0);
    plain_click(game, EVENT_BUTTON_MIDDLE, 1, 1);
    pty_wait_text(game->pty, "You win");
}

/* Wins both, looks at each final screen if `check` is given, and leaves. */
static void win_both(struct pty_options options, void (*check)(struct pty *))
{
    const struct plain mines = plain_start(PLAIN_EASY_BOARD, options);
    struct pty *const games[] = { mines.pty, start_gomoku(options) };

    win_mines(&mines);
    win_gomoku(games[1]);
    for (int i = 0; i < COUNT_OF(games); i++) {
        if (check)
            check(games[i]);
        pty_send(games[i], "q");
        assert_int_equal(pty_wait_exit(games[i]), 0);
        assert_false(pty_mode(games[i], PTY_MODE_MOUSE));
    }
}

static void any_terminal_type_will_do(void **state)
{
    (void)state;
    for (const char *const *type = LIST("TERM=screen", "TERM=tmux-256color", "TERM=linux",
                                        "TERM=vt100", "TERM=xterm", "TERM=no-such-terminal");
         *type; type++)
        win_both((struct pty_options){ .env = LIST(*type) }, NULL);
}

static void any_locale_will_do(void **state)
{
    (void)state;
    for (const char *const *locale = LIST("LANG=C", "LC_TIME=xx_XX.UTF-8", "LC_ALL=xx_XX.UTF-8");
         *locale; locale++)
        win_both((struct pty_options){ .env = LIST(*locale) }, NULL);
}

/* Builds de_DE from nothing but its numbers. Systems without localedef come with one. */
static void make_comma_locale(void)
{
    struct buffer map = { 0 };

    buffer_add_text(&map, "<code_set_name> ANSI_X3.4-1968\n<escape_char> /\nCHARMAP\n");
    for (unsigned code = 0; code < 0x80; code++)
        buffer_printf(&map, "<U%04X> /x%02x\n", code, code);
    buffer_add_text(&map, "END CHARMAP\n");
    home_write("ascii.map", map.data);
    buffer_free(&map);
    home_write("numbers", "LC_NUMERIC\ndecimal_point \"<U002C>\"\nthousands_sep \"<U002E>\"\n"
                          "grouping 3;3\nEND LC_NUMERIC\n");
    if (program_find("localedef")) /* it warns of all that is left out */
        program_try(LIST("localedef", "-c", "-f", home_path("ascii.map"), "-i",
                         home_path("numbers"), home_path("de_DE")));
}

static void a_decimal_comma_changes_no_number(void **state)
{
    char path[SETTING_MAX];
    const char *const *env = LIST(path, "LC_NUMERIC=de_DE");

    (void)state;
    snprintf(path, sizeof path, "LOCPATH=%s", home_path(""));
    make_comma_locale();
    assert_string_equal(program_run(LIST("env", env[0], env[1], "locale", "decimal_point")), ",\n");
    win_both((struct pty_options){ .env = env }, NULL);

    const struct plain game = plain_start(PLAIN_EASY_BOARD, (struct pty_options){ .env = env });
    win_mines(&game);
    player_choose(game.pty, "File", "Export");
    pty_send(game.pty, "~/out.rawvf\r");
    pty_wait_text(game.pty, "Saved as");
    assert_contains(home_read("out.rawvf"), "\n0.000 ");

    const struct run odds = run_with((struct run_options){
        .args = LIST("analyze", "-"), .env = env, .input = "2x2x1\n1H\nHH\n" });
    assert_contains(odds.out, "1 2 0.333333333\n");
}

static void has_no_colour(struct pty *pty)
{
    const struct pty_point size = pty_size(pty);

    for (int i = 0; i < size.x * size.y; i++) {
        assert_int_equal(pty_cell(pty, i % size.x, i / size.x).foreground, PTY_DEFAULT_COLOUR);
        assert_int_equal(pty_cell(pty, i % size.x, i / size.x).background, PTY_DEFAULT_COLOUR);
    }
}

static void no_color_is_obeyed(void **state)
{
    (void)state;
    win_both((struct pty_options){ .env = LIST("NO_COLOR=1") }, has_no_colour);
}

/* Without these three, a game that has no HOME would write into the account's own. */
static const char *const *xdg_folders_in(const char *name, const char *also)
{
    static const char *const kinds[] = { "CONFIG", "STATE", "DATA" };
    static char settings[COUNT_OF(kinds)][SETTING_MAX];
    static const char *env[COUNT_OF(kinds) + 2];

    for (int i = 0; i < COUNT_OF(kinds); i++) {
        snprintf(settings[i], SETTING_MAX, "XDG_%s_HOME=%s/%s", kinds[i], home_path(name),
                 kinds[i]);
        env[i] = settings[i];
    }
    env[COUNT_OF(kinds)] = also;
    return env;
}

static void there_may_be_no_home(void **state)
{
    (void)state;
    for (const char *const *home = LIST("HOME", "HOME="); *home; home++) {
        const struct pty_options options = { .env = xdg_folders_in("xdg", *home) };
        struct pty *pty = start_gomoku(options);

        pty_send(pty, " S\025one.gomoku\r");
        pty_wait_text(pty, "Saved as");
        assert_int_equal(remove(home_path("xdg/DATA/sweepstone/gomoku/one.gomoku")), 0);
        pty_close(pty);
        win_both(options, NULL);
    }
}

/* Not even root can make a folder inside a file. */
static void the_folders_may_be_unwritable(void **state)
{
    (void)state;
    home_write("file", "");

    const struct pty_options options = { .env = xdg_folders_in("file", NULL) };
    struct plain mines = plain_start(PLAIN_EASY_BOARD, options);
    struct pty *gomoku = start_gomoku(options);

    plain_click(&mines, EVENT_BUTTON_LEFT, 1, 1);
    seat_click(gomoku, EVENT_BUTTON_LEFT, "o1");
    pty_wait_text(mines.pty, "not saved");
    pty_wait_text(gomoku, "not saved");
    win_mines(&mines);
    win_gomoku(gomoku);
}

static void gomoku_can_be_clicked_past_column_223(void **state)
{
    struct pty *pty = start_gomoku((struct pty_options){ .width = 600 });

    (void)state;
    win_gomoku(pty);
    assert_true(seat_place(pty, "o1").x > 223);
}

/* A click in each game, cut after every part of its press that a reader might take for a key. */
static void a_report_may_be_split_by_long_gaps(void **state)
{
    static const size_t cuts[] = { 1, 2, 3, 4, 6, 9 };
    struct plain mines = plain_start(PLAIN_EASY_BOARD, (struct pty_options){ 0 });
    struct pty *gomoku = seat_start(LIST("--mode", "two-player"));
    const struct pty_point point = seat_place(gomoku, "k12");
    struct buffer on_cell = { 0 }, on_point = { 0 };
    size_t sent = 0;

    (void)state;
    pty_gather(mines.pty, &on_cell);
    plain_click(&mines, EVENT_BUTTON_LEFT, 1, 1);
    pty_gather(mines.pty, NULL);
    pty_gather(gomoku, &on_point);
    pty_click(gomoku, EVENT_BUTTON_LEFT, point.x, point.y);
    pty_gather(gomoku, NULL);
    for (int i = 0; i < COUNT_OF(cuts); sent = cuts[i++]) {
        pty_send_bytes(mines.pty, on_cell.data + sent, cuts[i] - sent);
        pty_send_bytes(gomoku, on_point.data + sent, cuts[i] - sent);
        pty_pass_time(gomoku, GAP_MS);
    }
    pty_send(mines.pty, on_cell.data + sent);
    pty_send(gomoku, on_point.data + sent);
    buffer_free(&on_cell);
    buffer_free(&on_point);
    plain_wait(&mines, opened);
    seat_expect(gomoku, "k12", "");
}

/* Three games side by side, so that one wait serves them all. */
static void a_button_may_be_held_for_seconds(void **state)
{
    struct plain click = plain_start(PLAIN_EASY_BOARD, (struct pty_options){ 0 });
    struct plain chord = plain_start(
        PLAIN_EASY_BOARD, (struct pty_options){ .args = LIST("--set", "click-chords=false") });
    struct pty *gomoku = seat_start(LIST("--mode", "two-player"));
    const struct pty_point point = seat_place(gomoku, "k12");

    (void)state;
    plain_mouse(&click, EVENT_PRESS, EVENT_BUTTON_LEFT, 1, 1);
    plain_click(&chord, EVENT_BUTTON_LEFT, 1, 1);
    plain_mouse(&chord, EVENT_PRESS, EVENT_BUTTON_RIGHT, 0, 0);
    plain_mouse(&chord, EVENT_DRAG, EVENT_BUTTON_RIGHT, 1, 1);
    pty_mouse(gomoku, EVENT_PRESS, EVENT_BUTTON_LEFT, point.x, point.y);
    pty_pass_time(click.pty, HOLD_MS);

    pty_wait_text(click.pty, ":-o");
    plain_mouse(&click, EVENT_RELEASE, EVENT_BUTTON_LEFT, 1, 1);
    plain_wait(&click, opened);
    plain_click(&chord, EVENT_BUTTON_LEFT, 1, 1);
    pty_wait_text(chord.pty, "You win");
    pty_mouse(gomoku, EVENT_RELEASE, EVENT_BUTTON_LEFT, point.x, point.y);
    seat_expect(gomoku, "k12", "");
}

static void a_paste_reaches_only_a_text_field(void **state)
{
    static const char paste[] = "\033[200~ q\rnu\033[201~";
    struct pty *pty = seat_start(NULL);

    (void)state;
    pty_send(pty, paste);
    pty_click_text(pty, "Two players");
    seat_click(pty, EVENT_BUTTON_LEFT, "c3");
    pty_send(pty, paste);
    seat_expect(pty, "c3", "");

    pty_send(pty, "m");
    pty_send(pty, paste);
    player_settle(pty);
    player_escape(pty, "Exit");

    pty_send(pty, "S\025\033[200~pasted\r.gomoku\033[201~\r");
    pty_wait_text(pty, "Saved as");
    assert_true(home_has(".local/share/sweepstone/gomoku/pasted.gomoku"));
}

static void a_name_in_utf8_can_be_typed_under_lang_c(void **state)
{
    (void)state;
    struct plain game = { .pty = pty_start((struct pty_options){
                              .args = LIST(PLAIN_ARGS, "--set", "first-click=opening"),
                              .env = LIST("LANG=C") }) };

    pty_wait_text(game.pty, "quit");
    player_win(&game);
    pty_wait_text(game.pty, "Name");
    pty_send(game.pty, "\025Zoë 张伟明\177\r");
    player_wait_row(game.pty, ">  1", "Zoë 张伟 ");
    assert_contains(home_read(".config/sweepstone/records.conf"), "'Zoë 张伟'");
}

/* Builds a locale from nothing but its characters. Systems without glibc come with it. */
static void make_text_locale(const char *name, const char *charmap)
{
    home_write("characters", "LC_CTYPE\ncopy \"i18n\"\nEND LC_CTYPE\n");
    if (program_find("localedef")) /* it warns of all that is left out */
        program_try(
            LIST("localedef", "-c", "-f", charmap, "-i", home_path("characters"), home_path(name)));
}

static void typed_text_is_decoded_by_the_locale(void **state)
{
    /* In GBK the second byte of a character may be ASCII: here a backslash, then a letter. */
    static const struct {
        const char *locale, *charmap, *typed, *stored;
    } cases[] = {
        { "fr_FR.ISO8859-1", "ISO-8859-1", "Ren\351e", "'Renée'" },
        { "zh_CN.GBK", "GBK", "\325\305\316\260\325\\\206\264\201A\243\306", "'张伟誠喆丄Ｆ'" },
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        char path[SETTING_MAX], locale[SETTING_MAX];

        make_text_locale(cases[i].locale, cases[i].charmap);
        snprintf(path, sizeof path, "LOCPATH=%s", home_path(""));
        snprintf(locale, sizeof locale, "LC_CTYPE=%s", cases[i].locale);

        struct plain game = { .pty = pty_start((struct pty_options){
                                  .args = LIST(PLAIN_ARGS, "--set", "first-click=opening"),
                                  .env = LIST(path, locale) }) };
        pty_wait_text(game.pty, "quit");
        player_win(&game);
        pty_wait_text(game.pty, "Name");
        pty_send(game.pty, "\025");
        pty_trickle(game.pty, cases[i].typed, strlen(cases[i].typed));
        pty_send(game.pty, "\rq");
        assert_int_equal(pty_wait_exit(game.pty), 0);
        assert_contains(home_read(".config/sweepstone/records.conf"), cases[i].stored);
        assert_int_equal(pty_teardown(state), 0);
    }
}

/* `answer` is where the cursor is said to be. It is sent ahead, behind a key, to be in time. */
static bool draws_lines(const char *answer)
{
    struct pty *pty = pty_start((struct pty_options){ .env = LIST("LANG=ja_JP.UTF-8") });

    pty_send(pty, "m");
    pty_send(pty, answer);
    pty_wait_text(pty, "Exit");
    assert_contains(pty_output(pty)->data, "\033[6n");
    return pty_find(pty, "─", NULL);
}

static void lines_give_way_to_ascii_where_they_are_wide(void **state)
{
    (void)state;
    assert_true(draws_lines("\033[1;2R"));
    assert_true(draws_lines(""));
    assert_false(draws_lines("\033[1;3R"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(any_terminal_type_will_do),
        pty_test(any_locale_will_do),
        pty_test(a_decimal_comma_changes_no_number),
        pty_test(no_color_is_obeyed),
        pty_test(there_may_be_no_home),
        pty_test(the_folders_may_be_unwritable),
        pty_test(gomoku_can_be_clicked_past_column_223),
        pty_test(a_report_may_be_split_by_long_gaps),
        pty_test(a_button_may_be_held_for_seconds),
        pty_test(a_paste_reaches_only_a_text_field),
        pty_test(a_name_in_utf8_can_be_typed_under_lang_c),
        pty_test(typed_text_is_decoded_by_the_locale),
        pty_test(lines_give_way_to_ascii_where_they_are_wide),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
