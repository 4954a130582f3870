/* The stack of layers. */
#include "tui/shell.h"

#include "support/test.h"

static void a_layer_that_is_pushed_again_moves_to_the_top(void **state)
{
    static const struct layer_ops ops = { 0 };
    struct layer game = { .ops = &ops }, menu = { .ops = &ops }, panel = { .ops = &ops };
    struct shell shell = { 0 };

    shell_push(&shell, &game);
    shell_push(&shell, &menu);
    shell_push(&shell, &panel);
    shell_push(&shell, &menu);
    shell_push(&shell, &menu);
    assert_ptr_equal(shell.top, &menu);
    assert_ptr_equal(menu.below, &panel);
    assert_ptr_equal(panel.below, &game);
    assert_null(game.below);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_layer_that_is_pushed_again_moves_to_the_top),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
