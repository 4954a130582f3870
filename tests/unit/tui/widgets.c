/* The editor, dialogs, menus and the pager, driven by events and read off the screen. */
#include "support/fixture/offscreen.h"
#include "support/test.h"
#include "tui/widgets/menu.h"
#include "tui/widgets/pager.h"
#include "tui/widgets/question.h"
#include "tui/widgets/table.h"

#define KEYS(...) ((const uint32_t[]){ __VA_ARGS__, K_NONE })

enum { KEYS_MAX = 8, NOTHING = -1 };

static int chosen; /* the id that the dialog or menu last reported */

static void click(struct shell *shell, int x, int y)
{
    offscreen_send(shell, (struct event){ .type = EVENT_PRESS, .x = x, .y = y });
    offscreen_send(shell, (struct event){ .type = EVENT_RELEASE, .x = x, .y = y });
}

static void the_editor_works_on_whole_characters(void **state)
{
    static const struct {
        struct editor editor;
        uint32_t keys[KEYS_MAX];
        const char *text;
    } cases[] = {
        { { "a游", 4, .limit = 9 }, { K_BACKSPACE, 'b' }, "ab" },
        { { "游戏", 6, .limit = 9 }, { K_LEFT, 'x', K_DELETE }, "游x" },
        { { "游戏", 6, .limit = 9 }, { K_HOME, K_BACKSPACE, K_RIGHT, K_CTRL('K') }, "游" },
        { { "abc", 3, .limit = 9 }, { K_RIGHT, K_LEFT, K_CTRL('U'), K_END, 'd' }, "cd" },
        { { "游", 3, .limit = 2 }, { U'戏', 'x' }, "游戏" },
        { { "", 0, .limit = 9, .digits_only = true }, { '1', 'x', '2' }, "12" },
        { { "old", 3, .limit = 9, .selected = true }, { 'n', 'u' }, "nu" },
        { { "old", 3, .limit = 9, .selected = true }, { K_LEFT, 'e' }, "oled" },
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct editor editor = cases[i].editor;

        for (const uint32_t *key = cases[i].keys; *key; key++)
            assert_true(editor_handle(&editor, &(struct event){ .type = EVENT_KEY, .key = *key }));
        assert_string_equal(editor.text, cases[i].text);
    }
    (void)state;
}

static void the_editor_scrolls_to_its_cursor(void **state)
{
    const struct canvas canvas = offscreen_canvas(10, 1);
    struct editor editor = { 0 };

    editor_set(&editor, "开始新游戏");
    editor_draw(&editor, &canvas, (struct rect){ 0, 0, 5, 1 }, ROLE_FIELD, true);
    assert_string_equal(offscreen_text(), "游戏\n");
    editor_point(&editor, 5, 2);
    assert_string_equal(editor.text + editor.cursor, "戏");
    (void)state;
}

static void note_act(struct dialog *dialog, int id)
{
    (void)dialog;
    chosen = id;
}

static void keys_work_a_dialog(void **state)
{
    enum { CHECK = DIALOG_OWN, CHOICE };
    static const struct dialog_ops ops = { .act = note_act };
    static const struct {
        uint32_t keys[KEYS_MAX];
        int check, choice, chosen;
    } cases[] = {
        { { ' ' }, 1, 0, CHECK },
        { { K_TAB, K_RIGHT }, 0, 1, CHOICE },
        { { K_DOWN, K_LEFT }, 0, 2, CHOICE },
        { { K_TAB, 'M' }, 1, 0, CHECK },
        { { 'd' }, 0, 0, NOTHING },
        { { K_ENTER }, 0, 0, DIALOG_OK },
        { { K_TAB, K_TAB, ' ' }, 0, 0, DIALOG_OK },
        { { K_BACKTAB, K_LEFT, K_ENTER }, 0, 0, DIALOG_OK },
        { { K_BACKTAB, K_ENTER }, 0, 0, DIALOG_CANCEL },
    };

    offscreen_canvas(80, 24);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct shell shell = { 0 };
        struct dialog *dialog = dialog_open(&shell, sizeof *dialog, &ops, "Test", 20, 3);
        int check = 0, choice = 0;

        dialog_add(dialog, (struct widget){
                               WIDGET_CHECK, CHECK, { 0, 0, 20, 1 }, "&Marks", .value = &check });
        dialog_add(dialog, (struct widget){ WIDGET_CHECK,
                                            CHECK,
                                            { 0, 1, 20, 1 },
                                            "&Disabled",
                                            .disabled = true,
                                            .value = &check });
        dialog_add(dialog, (struct widget){ WIDGET_CHOICE,
                                            CHOICE,
                                            { 0, 2, 20, 1 },
                                            "Size",
                                            .value = &choice,
                                            .choice_count = 3 });
        dialog_button(dialog, "OK", DIALOG_OK);
        dialog_button(dialog, "Cancel", DIALOG_CANCEL);
        chosen = NOTHING;
        offscreen_type(&shell, cases[i].keys);
        assert_int_equal(check, cases[i].check);
        assert_int_equal(choice, cases[i].choice);
        assert_int_equal(chosen, cases[i].chosen);
        if (chosen != DIALOG_CANCEL)
            offscreen_type(&shell, KEYS(K_ESCAPE));
        assert_null(shell.top);
    }
    (void)state;
}

static void agree(void *owner)
{
    *(bool *)owner = true;
}

static void a_dialog_grows_to_hold_its_buttons(void **state)
{
    struct shell shell = { 0 };
    bool agreed = false;

    offscreen_canvas(80, 24);

    const struct dialog *dialog = question_ask(&shell, "退出", "?", "保存这局游戏然后退出(&Y)",
                                               "不要退出，继续这局游戏(&N)", agree, &agreed);
    const char *text = offscreen_show(&shell);

    assert_contains(text, "|[ 保存这局游戏然后退出(Y) ]  [ 不要退出，继续这局游戏(N) ]|");
    click(&shell, dialog->widgets[0].rect.x, dialog->widgets[0].rect.y);
    assert_true(agreed);
    assert_null(shell.top);
    (void)state;
}

static void a_question_leaves_no_word_alone_on_a_line(void **state)
{
    static const char *const cases[][2] = {
        { "One two three four five six seven eight", " six seven eight " },
        { "This is the end. A second sentence runs on.", " A second sentence runs on. " },
    };

    offscreen_canvas(40, 12);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct shell shell = { 0 };

        question_tell(&shell, "Note", cases[i][0]);
        assert_contains(offscreen_show(&shell), cases[i][1]);
        offscreen_type(&shell, KEYS(K_ESCAPE));
    }
    (void)state;
}

static void a_disabled_button_has_no_brackets_and_a_click_outside_may_close(void **state)
{
    static const struct dialog_ops ops = { 0 };
    struct shell shell = { 0 };

    offscreen_canvas(80, 24);

    struct dialog *dialog = dialog_open(&shell, sizeof *dialog, &ops, "Test", 30, 1);
    dialog_button(dialog, "Back", DIALOG_CANCEL);
    dialog_button(dialog, "Undo", DIALOG_OK)->disabled = true;
    assert_contains(offscreen_show(&shell), "[ Back ]    Undo  ");
    click(&shell, 0, 0);
    assert_non_null(shell.top);
    dialog->transient = true;
    offscreen_send(&shell, (struct event){ .type = EVENT_PRESS });
    assert_null(shell.top);
    (void)state;
}

static void buttons_wrap_and_a_wide_body_scrolls_sideways(void **state)
{
    static const struct dialog_ops ops = { 0 };
    struct shell shell = { 0 };
    struct editor editor = { .limit = 9 };

    offscreen_canvas(40, 12);

    struct dialog *dialog = dialog_open(&shell, sizeof *dialog, &ops, "Test", 60, 1);
    const struct widget *field =
        dialog_add(dialog, (struct widget){ WIDGET_FIELD, .place = { 0, 0, 60, 1 }, .label = "Name",
                                            .indent = 6, .editor = &editor });
    dialog_button(dialog, "Next game", DIALOG_OK);
    dialog_button(dialog, "Cancel", DIALOG_CANCEL);
    assert_contains(offscreen_show(&shell), "[ Next game ]  [ Cancel ]");
    assert_int_equal(field->rect.w, DIALOG_NARROW);

    offscreen_canvas(20, 8);
    assert_contains(offscreen_show(&shell), "|Name");
    assert_contains(offscreen_text(), "|  [ Next game ]   |\n|    [ Cancel ]    |\n+<#");
    offscreen_type(&shell, KEYS(K_TAB, K_RIGHT));
    assert_null(strstr(offscreen_show(&shell), "Name"));
    offscreen_type(&shell, KEYS(K_ESCAPE));
    (void)state;
}

static void a_narrow_table_drops_columns_in_their_order(void **state)
{
    static const struct table_layout table = { {
        { .title = "Name" },
        { .title = "Rule", .drop_order = 2 },
        { .title = "Date", .drop_order = 1 },
        { .title = "Time" },
    } };
    static const char *const rows[] = { "Name Rule Date Time\n", "Name Rule Time\n",
                                        "Name Time\n" };

    for (int i = 0; i < COUNT_OF(rows); i++) {
        const struct canvas canvas = offscreen_canvas((int)strlen(rows[i]) - 1, 1);

        table_draw_row(&table, &canvas, canvas.clip, canvas_ink(&canvas, ROLE_PANEL), NULL);
        assert_string_equal(offscreen_text(), rows[i]);
    }
    (void)state;
}

static void an_unasked_dialog_ignores_the_mouse_at_first(void **state)
{
    struct shell shell = { 0 };
    bool agreed = false;

    offscreen_canvas(80, 24);

    struct dialog *dialog = question_ask(&shell, "Offer", "?", "&Yes", "&No", agree, &agreed);
    dialog_mark_unasked(dialog, NULL, NULL);
    offscreen_show(&shell);

    const struct rect yes = dialog->widgets[0].rect;
    shell.now = dialog->mouse_from - 1;
    click(&shell, yes.x, yes.y);
    offscreen_send(&shell, (struct event){ .type = EVENT_PRESS, .x = yes.x, .y = yes.y });
    shell.now++;
    offscreen_send(&shell, (struct event){ .type = EVENT_RELEASE, .x = yes.x, .y = yes.y });
    assert_false(agreed);
    click(&shell, yes.x, yes.y);
    assert_true(agreed);
    (void)state;
}

static bool note_game_key(void *owner, struct layer *panel, uint32_t key)
{
    *(uint32_t *)owner = key;
    shell_remove(panel);
    return true;
}

static void an_unasked_dialog_passes_on_the_keys_that_are_not_its_own(void **state)
{
    static const uint32_t cases[][2] = { { K_F(2), K_F(2) }, { 'u', 'u' }, { 'n', K_NONE } };

    offscreen_canvas(80, 24);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct shell shell = { 0 };
        uint32_t passed = K_NONE;

        dialog_mark_unasked(question_ask(&shell, "Offer", "?", "&Yes", "&No", agree, NULL),
                            note_game_key, &passed);
        offscreen_type(&shell, KEYS(cases[i][0]));
        assert_int_equal(passed, cases[i][1]);
        assert_null(shell.top);
    }
    (void)state;
}

enum { NEW, UNDO, EASY, HARD, QUIT, ABOUT, OTHER };

static struct menu_state describe(void *owner, int id)
{
    (void)owner;
    return (struct menu_state){ .key = id == NEW ? K_F(2) : K_NONE, .disabled = id == UNDO };
}

static void choose(void *owner, int id)
{
    (void)owner;
    chosen = id;
}

static struct menu_bar new_bar(void)
{
    static const struct menu_item levels[] = { { "&Easy", .id = EASY }, { "Ha&rd", .id = HARD } };
    static const struct menu level = { .items = levels, .count = COUNT_OF(levels) };
    static const struct menu_item game[] = {
        { "新游戏(&N)", .id = NEW },     { "&Undo", .id = UNDO }, { 0 },
        { "Le&vel", .submenu = &level }, { "&Quit", .id = QUIT },
    };
    static const struct menu_item help[] = { { "&About", .id = ABOUT } };
    static const struct menu menus[] = { { "游戏(&G)", game, .count = COUNT_OF(game) },
                                         { "&Help", help, .count = COUNT_OF(help) },
                                         { "Other", .link_id = OTHER },
                                         { 0 } };

    offscreen_canvas(80, 24);
    chosen = NOTHING;
    return (struct menu_bar){ .menus = menus, .describe = describe, .choose = choose };
}

static void keys_work_a_menu(void **state)
{
    static const struct {
        uint32_t keys[KEYS_MAX];
        int chosen;
    } cases[] = {
        { { K_ENTER }, NEW },
        { { 'n' }, NEW },
        { { K_DOWN, K_DOWN, K_DOWN, K_ENTER }, QUIT },
        { { K_DOWN, K_DOWN, K_RIGHT, K_DOWN, K_ENTER }, HARD },
        { { 'v', K_LEFT, K_DOWN, K_ENTER }, QUIT },
        { { 'v', K_ESCAPE, K_ESCAPE }, NOTHING },
        { { 'v', K_F(10) }, NOTHING },
        { { 'v', K_TAB, K_ENTER }, ABOUT },
        { { 'e' }, EASY },
        { { 'a' }, ABOUT },
        { { K_TAB, 'n', K_ALT | 'v', K_ENTER }, EASY },
        { { K_UP, ' ' }, QUIT },
        { { K_LEFT, K_ENTER }, ABOUT },
        { { K_ALT | 'h', 'A' }, ABOUT },
        { { 'u', K_ESCAPE }, NOTHING },
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct shell shell = { 0 };
        struct menu_bar bar = new_bar();

        menu_bar_open(&bar, &shell, 0);
        offscreen_type(&shell, cases[i].keys);
        assert_int_equal(chosen, cases[i].chosen);
        assert_null(shell.top);
    }
    (void)state;
}

static void a_menu_is_measured_in_columns(void **state)
{
    struct shell shell = { 0 };
    struct menu_bar bar = new_bar();

    assert_int_equal(menu_bar_spare(&bar).x, 16);
    assert_true(menu_bar_handle(&bar, &shell, &(struct event){ .type = EVENT_PRESS, .x = 9 }));
    assert_contains(offscreen_show(&shell), "|   新游戏(N)    F2 |");
    click(&shell, 10, 0);
    click(&shell, 12, 2);
    assert_int_equal(chosen, ABOUT);
    (void)state;
}

static void the_mouse_works_a_submenu_and_the_link(void **state)
{
    struct shell shell = { 0 };
    struct menu_bar bar = new_bar();

    menu_bar_open(&bar, &shell, 0);
    click(&shell, 6, 5);
    assert_contains(offscreen_show(&shell), "Hard");
    click(&shell, bar.sub.layer.rect.x + 4, 6);
    assert_int_equal(chosen, HARD);
    assert_null(shell.top);

    assert_true(menu_bar_handle(&bar, &shell, &(struct event){ .type = EVENT_PRESS, .x = 75 }));
    assert_int_equal(chosen, OTHER);
    (void)state;
}

static void write_topic(const void *owner, int topic, struct buffer *text)
{
    (void)owner;
    if (topic == 0)
        buffer_add_text(text, "按下鼠标的右键\tFlag\nA term that is much too long\tBelow\n");
    for (int i = 1; topic == 1 && i <= 60; i++)
        buffer_printf(text, "Line %d.\n", i);
}

static void the_pager_lays_out_and_turns_its_pages(void **state)
{
    static const struct {
        uint32_t keys[KEYS_MAX];
        const char *shown, *hidden;
    } cases[] = {
        { { K_NONE }, "| 按下鼠标的右键    Flag", "Line" },
        { { K_NONE }, "|                   Below", "Line" },
        { { K_NONE }, " 一个很长很长的主题名称 |", "Line" },
        { { K_DOWN }, "Line 1.", "Line 20." },
        { { K_DOWN, ' ' }, "Line 20.", "Line 1." },
        { { K_DOWN, K_TAB, K_END }, "Line 60.", "Line 1." },
        { { K_DOWN, K_PAGE_DOWN, K_UP, K_DOWN }, "Line 1.", "Line 20." },
    };
    const struct pager_source source = { LIST("Keys", "一个很长很长的主题名称"), write_topic,
                                         NULL };

    offscreen_canvas(90, 24);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct shell shell = { 0 };

        pager_open(&shell, "Help", source, 0);
        offscreen_type(&shell, cases[i].keys);
        assert_contains(offscreen_show(&shell), cases[i].shown);
        assert_null(strstr(offscreen_text(), cases[i].hidden));
        offscreen_type(&shell, KEYS(K_ESCAPE));
    }
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_editor_works_on_whole_characters),
        cmocka_unit_test(the_editor_scrolls_to_its_cursor),
        cmocka_unit_test(keys_work_a_dialog),
        cmocka_unit_test(a_dialog_grows_to_hold_its_buttons),
        cmocka_unit_test(a_question_leaves_no_word_alone_on_a_line),
        cmocka_unit_test(a_disabled_button_has_no_brackets_and_a_click_outside_may_close),
        cmocka_unit_test(buttons_wrap_and_a_wide_body_scrolls_sideways),
        cmocka_unit_test(a_narrow_table_drops_columns_in_their_order),
        cmocka_unit_test(an_unasked_dialog_ignores_the_mouse_at_first),
        cmocka_unit_test(an_unasked_dialog_passes_on_the_keys_that_are_not_its_own),
        cmocka_unit_test(keys_work_a_menu),
        cmocka_unit_test(a_menu_is_measured_in_columns),
        cmocka_unit_test(the_mouse_works_a_submenu_and_the_link),
        cmocka_unit_test(the_pager_lays_out_and_turns_its_pages),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
