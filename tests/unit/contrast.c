/* Numbers and text can be read: WCAG's contrast ratio, on xterm's default palette. */
#include <math.h>
#include <stdio.h>

#include "support/test.h"
#include "ui/mines/palette.h"

static const double least_ratio = 4.5;

static uint32_t xterm_rgb(int index)
{
    static const uint32_t basic[] = {
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
        0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
    };
    static const uint32_t cube[] = { 0, 95, 135, 175, 215, 255 };

    if (index < 16)
        return basic[index];
    if (index >= 232)
        return 0x010101U * (uint32_t)(8 + 10 * (index - 232));
    index -= 16;
    return cube[index / 36] << 16 | cube[index / 6 % 6] << 8 | cube[index % 6];
}

static double linear(uint32_t channel)
{
    const double value = (channel & 0xff) / 255.0;

    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double luminance(int index)
{
    const uint32_t rgb = xterm_rgb(index);

    return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8) + 0.0722 * linear(rgb);
}

static double ratio(int a, int b)
{
    return (fmax(luminance(a), luminance(b)) + 0.05) / (fmin(luminance(a), luminance(b)) + 0.05);
}

/* Reports a pair that is too faint. On eight colours xterm shows a bold foreground as bright. */
static bool too_faint(const char *what, struct colour fg, struct colour bg, int colours)
{
    const int ink = colours == 256 ? fg.rich : fg.basic;
    const int ground = colours == 256 ? bg.rich : bg.basic % colours;

    if (ratio(ink, ground) >= least_ratio)
        return false;
    print_error("%s, %d colours: %d on %d is %.2f:1\n", what, colours, ink, ground,
                ratio(ink, ground));
    return true;
}

static void the_measure_gives_the_known_ratios(void **state)
{
    (void)state;
    assert_true(fabs(ratio(16, 231) - 21) < 0.01);
    assert_true(fabs(ratio(243, 231) - 4.54) < 0.01);
}

static void every_number_can_be_read(void **state)
{
    (void)state;
    static const int depths[] = { 256, 16, 8 };
    int faults = 0;

    for (enum theme theme = 0; theme < THEME_COUNT; theme++) {
        const struct mines_palette *palette = mines_palette(theme);

        for (int number = 1; number <= 8; number++) {
            char what[64];

            snprintf(what, sizeof what, "theme %d, number %d", (int)theme, number);
            for (size_t i = 0; i < sizeof depths / sizeof *depths; i++) {
                faults += too_faint(what, palette->numbers[number], palette->open, depths[i]);
                faults +=
                    too_faint(what, palette->numbers[number], palette->open_cursor, depths[i]);
            }
        }
    }
    assert_int_equal(faults, 0);
}

static void the_text_of_every_role_can_be_read(void **state)
{
    (void)state;
    int faults = 0;

    for (enum theme theme = 0; theme < THEME_COUNT; theme++) {
        for (enum role role = 0; role < ROLE_COUNT; role++) {
            const struct ink ink = theme_ink(theme, role);
            char what[64];

            snprintf(what, sizeof what, "theme %d, role %d", (int)theme, (int)role);
            if (role != ROLE_SHADOW && role != ROLE_PANEL_BORDER) /* these hold no text */
                faults += too_faint(what, ink.fg, ink.bg, 256);
        }
    }
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_measure_gives_the_known_ratios),
        cmocka_unit_test(every_number_can_be_read),
        cmocka_unit_test(the_text_of_every_role_can_be_read),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
