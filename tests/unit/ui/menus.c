/* Every screen has the same menus, each of them short, and with no letter used twice. */
#include "ui/menus.h"

#include "support/test.h"

enum { ROWS_MAX = 14, FRAME_ROWS = 2 };

static const struct menu *const bars[] = { mines_menus,         mines_replay_menus,
                                           gomoku_shared_menus, gomoku_study_menus,
                                           mines_table_menus,   gomoku_table_menus };

static void check_menu(const struct menu *menu)
{
    assert_true(menu->count + FRAME_ROWS <= ROWS_MAX);
    for (uint32_t letter = 'a'; letter <= 'z'; letter++) {
        int uses = 0;

        for (int i = 0; i < menu->count; i++)
            uses += menu->items[i].label && label_has_letter(menu->items[i].label, letter);
        assert_true(uses <= 1);
    }
    for (int i = 0; i < menu->count; i++) {
        if (menu->items[i].submenu)
            check_menu(menu->items[i].submenu);
    }
}

static void every_bar_has_the_same_short_menus_and_then_a_link(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(bars); i++) {
        const struct menu *menu = bars[i];

        for (const struct menu *model = bars[0]; model->items; model++, menu++) {
            assert_string_equal(menu->title, model->title);
            check_menu(menu);
        }
        assert_null(menu->items);
        assert_non_null(menu->title);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bar_has_the_same_short_menus_and_then_a_link),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
