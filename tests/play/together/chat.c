/* The chat at a table, between a program on a terminal and a link that the test serves. */
#include <stdio.h>

#include "base/stopwatch.h"
#include "support/fixture/tables.h"
#include "support/pty/pty.h"
#include "support/test.h"
#include "tui/input/key.h"

/* Ann hosts on a terminal of 80 by 24. */
static struct pty *ann;
static struct table_link *bo;

static int teardown(void **state)
{
    const bool closed = pty_close_all();

    return tables_teardown(state) || !closed ? -1 : 0;
}

#define chat_test(test) cmocka_unit_test_setup_teardown(test, tables_setup, teardown)
#define HOST(...) LIST("host", __VA_ARGS__, "--set", "name=Ann")

static void sit_down(const char *const *args)
{
    struct table_request request = { .name = "Bo" };

    ann = pty_start((struct pty_options){ .args = args });
    pty_wait_text(ann, "sweepstone join");
    assert_int_equal(sscanf(strstr(pty_screen(ann), "sweepstone join"), "sweepstone join %11s",
                            request.address.code),
                     1);
    bo = tables_open(request);
    pty_wait_text(ann, "Bo sat down");
}

static void bo_says(const char *text)
{
    struct table_client *client = table_link_client(bo);

    assert_int_equal(table_client_say(client, text, now_ms()), REFUSAL_NONE);
    tables_until(table_client_settled(client));
}

static void bo_hears(const char *text)
{
    tables_until(strcmp(tables_last_said(bo), text) == 0);
}

static int column_of(const char *text)
{
    struct pty_point at;

    pty_wait_text(ann, text);
    assert_true(pty_find(ann, text, &at));
    return at.x;
}

static void any_language_is_typed_pasted_and_edited(void **state)
{
    (void)state;
    sit_down(HOST("gomoku"));
    pty_send(ann, "/quit 你好吗\x7f, Привет\r");
    bo_hears("quit 你好, Привет");
    pty_wait_text(ann, "Ann: quit 你好, Привет");

    pty_send(ann, "/never sent");
    pty_wait_text(ann, "never sent");
    pty_key(ann, K_ESCAPE);
    pty_wait_gone(ann, "never sent");
    pty_send(ann, "\033[200~q\033[2J pasted\r\033[201~!\r");
    bo_hears("q pasted!");
    pty_send(ann, "/\033[200~\rone\r\ntwo\tthree\r\033[201~\r");
    bo_hears("one two three");
}

static void the_game_goes_on_while_one_types(void **state)
{
    (void)state;
    sit_down(HOST("gomoku"));
    pty_send(ann, " /half a ");
    pty_wait_text(ann, "White to move");

    struct table_client *client = table_link_client(bo);
    tables_until(client->table.gomoku.step_count == 1);
    assert_int_equal(table_client_act(client, VERB_PLACE, 0, 0, now_ms()), REFUSAL_NONE);
    bo_says("your go");
    pty_wait_text(ann, "Your turn");
    pty_wait_text(ann, "Bo: your go");
    pty_send(ann, "thought\r");
    bo_hears("half a thought");
    assert_int_equal(client->table.gomoku.step_count, 2);
}

static void a_wrapped_line_passes_for_nobody_else(void **state)
{
    (void)state;
    sit_down(HOST("gomoku"));
    bo_says("x                        Ann: I resign                · Ann left");
    assert_true(column_of("Ann: I resign") > column_of("Bo: x"));
    assert_true(column_of("· Ann left") > column_of("· Bo sat down"));
}

static void the_last_lines_show_beside_large_boards_and_the_rest_scrolls(void **state)
{
    const char *const *const tables[] = { HOST("gomoku", "--size", "19"),
                                          HOST("--level", "expert") };

    (void)state;
    for (int i = 0; i < COUNT_OF(tables); i++) {
        struct message line;
        struct pty_point at;

        sit_down(tables[i]);
        for (int number = 1; number <= 18; number++) {
            message_set(&line, "line %02d", number);
            bo_says(line.text);
        }
        pty_wait_text(ann, "Bo: line 18");
        assert_true(pty_find(ann, "Bo: line 17", &at));
        assert_false(pty_find(ann, "Bo sat down", NULL));

        for (int turns = 0; turns < 20; turns++)
            pty_wheel(ann, 0, -1, at.x, at.y);
        pty_wait_text(ann, "Ann sat down");
        pty_send(ann, "]]]]]]]]]]]]]]]]]]]]");
        pty_wait_text(ann, "Bo: line 18");
        pty_send(ann, "[");
        pty_wait_gone(ann, "Bo: line 18");
        pty_send(ann, "/and mine\r");
        pty_wait_text(ann, "Ann: and mine");
    }
}

static void limits_are_refused_in_words(void **state)
{
    char longest[TABLE_CHAT_MAX + 1] = "";

    (void)state;
    sit_down(HOST("gomoku"));
    memset(longest, 'a', TABLE_CHAT_MAX);
    pty_send(ann, "/");
    pty_send(ann, longest);
    pty_send(ann, "b");
    pty_wait_text(ann, "500 characters");
    pty_key(ann, K_ENTER);
    bo_hears(longest);

    for (int i = 0; i < 20; i++)
        pty_send(ann, "/again\r");
    pty_wait_text(ann, "20 lines in 10 seconds");
}

static void the_host_mutes_and_removes(void **state)
{
    (void)state;
    sit_down(HOST("--coop"));
    bo_says("noise");
    pty_wait_text(ann, "Bo: noise");
    pty_send(ann, "Pjm");
    pty_wait_text(ann, "muted");
    pty_send(ann, "c/quiet now\r");
    pty_wait_text(ann, "Ann: quiet now");
    assert_false(pty_find(ann, "noise", NULL));

    pty_send(ann, "Pjmc");
    pty_wait_text(ann, "Bo: noise");
    pty_send(ann, "Pjr");
    pty_wait_text(ann, "Remove Bo from the table?");
    pty_send(ann, "rc");
    pty_wait_text(ann, "Bo was removed");
    tables_until(table_link_client(bo)->refusal == REFUSAL_REMOVED);
}

static void the_line_works_in_any_window(void **state)
{
    static const struct pty_point sizes[] = { { 40, 12 },  { 3, 2 }, { 20, 6 },
                                              { 200, 60 }, { 1, 1 }, { 60, 50 } };

    (void)state;
    sit_down(HOST("--level", "expert"));
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        struct message line;

        message_set(&line, "宽 %d", sizes[i].x);
        pty_resize(ann, sizes[i].x, sizes[i].y);
        pty_send(ann, "[/");
        pty_send(ann, line.text);
        pty_key(ann, K_ENTER);
        bo_hears(line.text);
        if (sizes[i].x >= 40)
            pty_wait_text(ann, line.text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        chat_test(any_language_is_typed_pasted_and_edited),
        chat_test(the_game_goes_on_while_one_types),
        chat_test(a_wrapped_line_passes_for_nobody_else),
        chat_test(the_last_lines_show_beside_large_boards_and_the_rest_scrolls),
        chat_test(limits_are_refused_in_words),
        chat_test(the_host_mutes_and_removes),
        chat_test(the_line_works_in_any_window),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
