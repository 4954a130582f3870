/* Text has enough contrast with its background, in every theme and colour depth. */
#include <math.h>

#include "base/util.h"
#include "support/oracle/contrast.h"
#include "support/test.h"
#include "tui/draw/theme.h"

static int faults;

/* Reports a pair that is too faint. On eight colours xterm shows a bold foreground as bright. */
static void check_pair(const char *what, enum theme theme, struct colour fg, struct colour bg,
                       double least)
{
    static const int depths[] = { 256, 16, 8 };

    for (int i = 0; i < COUNT_OF(depths); i++) {
        const int ink = depths[i] == 256 ? fg.rich : fg.basic;
        const int ground = depths[i] == 256 ? bg.rich : bg.basic % depths[i];

        if ((depths[i] < 256 && bg.basic == DEFAULT_COLOUR) || contrast_ratio(ink, ground) >= least)
            continue;
        print_error("%s, theme %d, %d colours: %d on %d is %.2f:1\n", what, (int)theme, depths[i],
                    ink, ground, contrast_ratio(ink, ground));
        faults++;
    }
}

#define check_text(fg, bg) check_pair(#fg " on " #bg, theme, fg, bg, CONTRAST_TEXT)

static void check_every_theme(void (*check)(enum theme))
{
    faults = 0;
    for (enum theme theme = 0; theme < THEME_COUNT; theme++)
        check(theme);
    assert_int_equal(faults, 0);
}

static void check_roles(enum theme theme)
{
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        const struct ink ink = theme_ink(theme, role);

        if (role != ROLE_PANEL_BORDER && role != ROLE_DESK_LINE) /* these hold no text */
            check_text(ink.fg, ink.bg);
    }
}

static void the_measure_gives_the_known_ratios(void **state)
{
    (void)state;
    assert_true(fabs(contrast_ratio(16, 231) - 21) < 0.01);
    assert_true(fabs(contrast_ratio(243, 231) - 4.54) < 0.01);
}

static void the_text_of_every_role_can_be_read(void **state)
{
    (void)state;
    check_every_theme(check_roles);
}

/* The terminal theme cannot know its ground, so whatever stands on that has the terminal's ink. */
static void the_terminal_theme_writes_on_any_ground(void **state)
{
    (void)state;
    for (enum role role = 0; role < ROLE_COUNT; role++) {
        const struct ink ink = theme_ink(THEME_TERMINAL, role);

        if (role != ROLE_PANEL_BORDER && role != ROLE_DESK_LINE)
            assert_int_equal(ink.fg.basic == DEFAULT_COLOUR, ink.bg.basic == DEFAULT_COLOUR);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_measure_gives_the_known_ratios),
        cmocka_unit_test(the_text_of_every_role_can_be_read),
        cmocka_unit_test(the_terminal_theme_writes_on_any_ground),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
