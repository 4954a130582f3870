/* People at one table each see their own language, and the lines between them are in none. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "support/fixture/home.h"
#include "support/fixture/tables.h"
#include "support/pty/player.h"
#include "support/pty/run.h"
#include "support/test.h"

#define CHINESE "zh_CN"
#define ENGLISH "en"

static int teardown(void **state)
{
    const bool closed = pty_close_all();

    return tables_teardown(state) || !closed ? -1 : 0;
}

#define together_test(test) cmocka_unit_test_setup_teardown(test, tables_setup, teardown)

/* A build without gettext's tools has no catalogue, and a system may have no locale to use it. */
static bool speaks_chinese(void)
{
    const struct run run =
        run_with((struct run_options){ .args = LIST("join"), .env = LIST("LANGUAGE=" CHINESE) });

    if (!strstr(run.out, "no open tables"))
        return true;
    print_message("Skipped: this build cannot speak Chinese here.\n");
    return false;
}

static struct pty *start(const char *name, const char *language, const char *const *command)
{
    struct message setting, state, spoken;
    const char *args[16] = { "--set", setting.text };

    message_set(&setting, "name=%s", name);
    message_set(&state, "XDG_STATE_HOME=%s", home_path(name));
    message_set(&spoken, "LANGUAGE=%s", language);
    for (int i = 0; command[i]; i++)
        args[2 + i] = command[i];
    return pty_start((struct pty_options){ .args = args, .env = LIST(state.text, spoken.text) });
}

static void expect_refusal(const char *language, const char *code, const char *text)
{
    struct pty *pty = start("Cy", language, LIST("join", code));

    assert_int_equal(pty_wait_exit(pty), 1);
    assert_contains(pty_output(pty)->data, text);
}

/* The referee is a fork of the host's program, and so has the host's language. */
static void play_with_host_in(const char *language)
{
    const bool chinese_host = strcmp(language, CHINESE) == 0;
    struct pty *ann = start("Ann", language, LIST("host", "gomoku"));
    char code[TABLE_CODE_SIZE];

    pty_wait_text(ann, chinese_host ? "Ann 入座了" : "Ann sat down");
    assert_int_equal(sscanf(strstr(pty_screen(ann), "sweepstone join"), "%*s %*s %11s", code), 1);

    struct pty *bo = start("Bo", chinese_host ? ENGLISH : CHINESE, LIST("join", code));
    struct pty *chinese = chinese_host ? ann : bo, *english = chinese_host ? bo : ann;

    pty_wait_text(chinese, "Bo 入座了");
    pty_wait_text(english, "Bo sat down");
    expect_refusal(CHINESE, code, "房间已满");
    expect_refusal(ENGLISH, code, "The table is full");

    pty_send(chinese, "D");
    pty_wait_text(chinese, "提议和棋。");
    pty_wait_text(english, "offers a draw.");
    pty_click_text(english, "Decline");
    pty_wait_text(chinese, "不同意和棋。");

    /* What people say is never translated, even if the catalogue has it. */
    pty_send(english, "/Your turn\r");
    pty_wait_text(chinese, ": Your turn");
}

static void a_chinese_host_plays_an_english_friend(void **state)
{
    (void)state;
    if (speaks_chinese())
        play_with_host_in(CHINESE);
}

static void an_english_host_plays_a_chinese_friend(void **state)
{
    (void)state;
    if (speaks_chinese())
        play_with_host_in(ENGLISH);
}

/* Hosts a board that is too large for a guest, through a relay that runs in `far`. */
static void expect_relay_refusal(const char *near, const char *far, const char *text)
{
    char *game = realpath(run_game_path(), NULL);
    struct message script, ssh;

    message_set(&script, "LANGUAGE=%s SSH_ORIGINAL_COMMAND='sweepstone relay' exec '%s' guest", far,
                game);
    free(game);
    message_set(&ssh, "ssh-command=sh %s", home_write("ssh", script.text));

    struct pty *pty = start(
        "Ann", near,
        LIST("host", "--size", "60x60", "--mines", "300", "--at", "127.0.0.1", "--set", ssh.text));

    assert_int_equal(pty_wait_exit(pty), 1);
    assert_contains(pty_output(pty)->data, text);
}

static void a_relay_refuses_in_the_callers_language(void **state)
{
    (void)state;
    if (!speaks_chinese())
        return;
    expect_relay_refusal(ENGLISH, CHINESE, "reports: A guest's board is at most 50 cells");
    expect_relay_refusal(CHINESE, ENGLISH, "访客的雷区每边最多 50 格");
    assert_contains(
        run_with((struct run_options){ .args = LIST("relay"), .env = LIST("LANGUAGE=" CHINESE) })
            .out,
        "failed The relay was not asked");
    assert_contains(
        run_with((struct run_options){ .args = LIST("relay"), .input = "language zh_CN\nhello\n" })
            .out,
        "failed 中继");
}

static void a_guest_gets_the_language_that_ssh_sends(void **state)
{
    (void)state;
    if (!speaks_chinese())
        return;
    for (const char *const *sent = LIST("LANG=zh_CN.UTF-8", "LC_ALL=zh_CN.utf8",
                                        "LC_MESSAGES=zh_CN.UTF-8", "LANGUAGE=fr:zh_CN:en");
         *sent; sent++) {
        struct pty *pty =
            pty_start((struct pty_options){ .args = LIST("guest"), .env = LIST(*sent) });

        pty_wait_text(pty, "公开房间");
        pty_close(pty);
    }
}

static void a_guest_chooses_another_language_in_options(void **state)
{
    const struct pty_options ann = { .args = LIST("guest", "--user", "ann") };

    (void)state;
    if (!speaks_chinese())
        return;

    struct pty *pty = pty_start(ann);

    pty_click_text(pty, "Clear the board");
    player_choose(pty, "Game", "Options");

    const struct pty_point row = player_find(pty, "Language");

    for (int clicks = 0; clicks < 2; clicks++)
        pty_click(pty, EVENT_BUTTON_LEFT, row.x, row.y);
    pty_wait_text(pty, "简体中文");
    pty_send(pty, "\r");
    pty_wait_text(pty, "翻开");
    pty_send(pty, "q");
    pty_wait_text(pty, "公开房间");
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_wait_text(pty_start(ann), "公开房间");
}

/* Each place that the C library would open is a pipe, at which the game would wait for ever. */
static void a_guests_locale_is_never_a_path(void **state)
{
    struct message locale, search;

    (void)state;
    for (const char *const *pipe =
             LIST("own.UTF-8/LC_MESSAGES", "own.UTF-8/LC_CTYPE", "all/C.UTF-8/LC_MESSAGES");
         *pipe; pipe++) {
        remove(home_write(*pipe, ""));
        assert_int_equal(mkfifo(home_path(*pipe), 0600), 0);
    }
    message_set(&locale, "LC_ALL=%s", home_path("own.UTF-8"));
    message_set(&search, "LOCPATH=%s", home_path("all"));
    pty_wait_text(
        pty_start((struct pty_options){
            .args = LIST("guest"), .env = LIST(locale.text, search.text, "LANGUAGE=" CHINESE) }),
        "F10");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        together_test(a_chinese_host_plays_an_english_friend),
        together_test(an_english_host_plays_a_chinese_friend),
        together_test(a_relay_refuses_in_the_callers_language),
        together_test(a_guest_gets_the_language_that_ssh_sends),
        together_test(a_guest_chooses_another_language_in_options),
        together_test(a_guests_locale_is_never_a_path),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
