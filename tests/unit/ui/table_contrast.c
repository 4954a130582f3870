/* Every seat's colour can be read on the desk and on a panel. */
#include "support/oracle/contrast.h"
#include "support/test.h"
#include "ui/together/people.h"

static int count_faults(const struct display *display, int seat, enum role role)
{
    const struct colour fg = table_seat_ink(display, seat).fg;
    const struct colour bg = theme_ink(display->theme, role).bg;
    const double ratio = display->colours == 256 ? contrast_ratio(fg.rich, bg.rich)
                                                 : contrast_ratio(fg.basic, bg.basic);

    if (ratio < CONTRAST_TEXT)
        print_error("seat %d, theme %d, %d colours: %.2f:1\n", seat, (int)display->theme,
                    display->colours, ratio);
    return ratio < CONTRAST_TEXT;
}

static void every_name_can_be_read(void **state)
{
    static const int depths[] = { 256, 16 };
    int faults = 0;

    (void)state;
    for (enum theme theme = 0; theme < THEME_TERMINAL; theme++) {
        for (int i = 0; i < COUNT_OF(depths); i++) {
            const struct display display = { .theme = theme, .colours = depths[i] };

            for (int seat = 0; seat <= TABLE_PLAYERS_MAX; seat++)
                faults += count_faults(&display, seat, ROLE_DESK) +
                          count_faults(&display, seat, ROLE_PANEL);
        }
    }
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = { cmocka_unit_test(every_name_can_be_read) };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
