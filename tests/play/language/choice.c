/* What decides the language, where its catalogue is found, and what it leaves alone. */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "support/fixture/catalogue.h"
#include "support/fixture/home.h"
#include "support/pty/player.h"
#include "support/pty/run.h"
#include "support/test.h"
#include "tui/input/key.h"

#define CHINESE LIST("LC_ALL=zh_CN.UTF-8")
#define SETTINGS ".config/sweepstone/sweepstone.conf"

static void require_chinese(void)
{
    struct buffer catalogue = catalogue_chinese();

    buffer_free(&catalogue);
}

static struct run run_in(const char *const *env, const char *const *args)
{
    return run_with((struct run_options){ .args = args, .env = env });
}

static bool helps_in_chinese(const char *const *env)
{
    return strstr(run_in(env, LIST("--help")).out, "用法") != NULL;
}

static void the_environment_decides(void **state)
{
    (void)state;
    require_chinese();
    assert_false(helps_in_chinese(NULL));
    assert_true(helps_in_chinese(CHINESE));
    assert_true(helps_in_chinese(LIST("LC_MESSAGES=zh_CN.UTF-8")));
    assert_true(helps_in_chinese(LIST("LANG=zh_CN.UTF-8@not-installed")));
    assert_true(helps_in_chinese(LIST("LANGUAGE=fr:zh_CN:en")));
    assert_false(helps_in_chinese(LIST("LANG=zh_CN.UTF-8", "LANGUAGE=en_GB:zh_CN")));
    assert_false(helps_in_chinese(LIST("LC_ALL=C", "LANGUAGE=zh_CN")));
}

static void the_setting_outranks_it_in_help_errors_and_warnings(void **state)
{
    (void)state;
    require_chinese();
    home_write(SETTINGS, "language = en\n");
    assert_false(helps_in_chinese(CHINESE));
    home_write(SETTINGS, "key-flag = {x}\nkey-chord = {x}\nlanguage = zh_CN\n");
    assert_true(helps_in_chinese(LIST("LC_ALL=C")));
    assert_non_null(strstr(run_game("nonsense").err, "未知命令"));
    pty_wait_text(pty_start((struct pty_options){ 0 }), "绑定了两次");
}

/* The list goes round: auto, en, zh_CN. */
static void step_language(struct pty *pty, const char *label, uint32_t key)
{
    pty_send(pty, "mo");

    const struct pty_point at = player_find(pty, label);
    pty_click(pty, EVENT_BUTTON_LEFT, at.x, at.y);
    pty_key(pty, K_LEFT); /* undoes the click's step */
    pty_key(pty, key);
    pty_key(pty, K_ENTER);
}

static void options_switches_both_games_at_once(void **state)
{
    (void)state;
    require_chinese();

    struct pty *pty =
        pty_start((struct pty_options){ .args = LIST("gomoku", "--mode", "computer") });
    pty_click_text(pty, "Minesweeper");
    pty_wait_text(pty, "flag");
    step_language(pty, "Language", K_LEFT);
    pty_wait_text(pty, "游戏(G)");
    player_settle(pty);
    assert_non_null(strstr(pty_title(pty), "扫雷"));
    pty_key(pty, K_ALT | 'g');
    pty_wait_text(pty, "五子棋(G)");
    pty_send(pty, "g");
    pty_wait_text(pty, "悔棋");
    step_language(pty, "语言", K_LEFT);
    pty_wait_text(pty, "Game");
    pty_wait_text(pty, "undo");
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_non_null(strstr(home_read(SETTINGS), "\nlanguage = en"));
}

static void an_installed_game_finds_its_catalogue_or_says_how_to_get_it(void **state)
{
    (void)state;
    struct buffer catalogue = catalogue_chinese();
    const struct pty_options options = { .program = catalogue_copy_game("usr/games/sweepstone"),
                                         .env = CHINESE };
    struct pty *pty = pty_start(options);

    pty_wait_text(pty, "F10");
    player_settle(pty);
    if (!pty_find(pty, "游戏(G)", NULL)) /* as it is where the machine has the game installed */
        pty_wait_text(pty, "run `make deps`");
    home_write_bytes("usr/share/" CATALOGUE_NAME, catalogue.data, catalogue.length);
    buffer_free(&catalogue);
    pty_wait_text(pty_start(options), "游戏(G)");
}

static void a_locale_without_the_characters_gets_english_and_advice(void **state)
{
    (void)state;
    const struct run run = run_in(LIST("LANG=de_DE.ISO-8859-1", "LANGUAGE=zh_CN"), LIST("--help"));

    assert_non_null(strstr(run.out, "Usage"));
    assert_non_null(strstr(run.err, "needs a UTF-8 locale"));
}

static void scripts_read_the_same_in_chinese(void **state)
{
    (void)state;
    require_chinese();

    const char *board = home_write("a.mine", "9x9x10\n" PLAIN_EASY_BOARD);
    const char *const *const commands[] = { LIST("config"), LIST("records"), LIST("history"),
                                            LIST("info", board), LIST("generate", "--seed", "1") };

    for (int i = 0; i < COUNT_OF(commands); i++) {
        const struct run english = run_in(NULL, commands[i]);

        assert_int_equal(english.status, 0);
        assert_string_equal(run_in(CHINESE, commands[i]).out, english.out);
    }
}

/* Switches the colour, which writes the settings file with all its comments. */
static char *settings_written_in(const char *const *env)
{
    struct pty *pty = pty_start((struct pty_options){ .env = env });

    pty_wait_text(pty, "F10");
    pty_send(pty, "mwuq");
    assert_int_equal(pty_wait_exit(pty), 0);

    char *text = memory_string(home_read(SETTINGS));
    assert_int_equal(remove(home_path(SETTINGS)), 0);
    return text;
}

static void files_are_written_the_same_in_chinese(void **state)
{
    (void)state;
    require_chinese();

    const char *board = home_write("a.mine", "9x9x10\n" PLAIN_EASY_BOARD);
    char *english = settings_written_in(NULL), *chinese = settings_written_in(CHINESE);

    assert_string_equal(chinese, english);
    free(english);
    free(chinese);
    assert_int_equal(run_in(NULL, LIST("convert", board, home_path("en.sweep"))).status, 0);
    assert_int_equal(run_in(CHINESE, LIST("convert", board, home_path("zh.sweep"))).status, 0);
    assert_string_equal(home_read("zh.sweep"), home_read("en.sweep"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(the_environment_decides),
        pty_test(the_setting_outranks_it_in_help_errors_and_warnings),
        pty_test(options_switches_both_games_at_once),
        pty_test(an_installed_game_finds_its_catalogue_or_says_how_to_get_it),
        pty_test(a_locale_without_the_characters_gets_english_and_advice),
        pty_test(scripts_read_the_same_in_chinese),
        pty_test(files_are_written_the_same_in_chinese),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
