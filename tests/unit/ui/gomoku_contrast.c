/* What the Gomoku board shows in text has enough contrast, in every theme and colour depth. */
#include "base/util.h"
#include "support/oracle/contrast.h"
#include "support/test.h"
#include "ui/gomoku/board/palette.h"

/* A white stone is a solid shape, on a ground that must show a black one too. */
#define CONTRAST_WHITE_STONE 1.7

static int faults;

/* Reports a pair that is too faint. On eight colours xterm shows a bold foreground as bright. */
static void check(const char *what, enum theme theme, struct colour fg, struct colour bg,
                  double least)
{
    const int inks[] = { fg.rich, fg.basic, fg.basic };
    const int grounds[] = { bg.rich, bg.basic, bg.basic % BRIGHT };

    for (int i = 0; i < COUNT_OF(inks); i++) {
        const double ratio = contrast_ratio(inks[i], grounds[i]);

        if (ratio < least) {
            print_error("%s, theme %d: %d on %d is %.2f:1\n", what, (int)theme, inks[i], grounds[i],
                        ratio);
            faults++;
        }
    }
}

#define check_pair(fg, bg, least) check(#fg " on " #bg, theme, palette->fg, palette->bg, least)

static void every_stone_and_mark_can_be_told(void **state)
{
    (void)state;
    for (enum theme theme = 0; theme < THEME_COUNT; theme++) {
        const struct gomoku_palette *palette = gomoku_palette(theme);

        check_pair(label, tints[TINT_NONE], CONTRAST_TEXT);
        check_pair(black, tints[TINT_NONE], CONTRAST_TEXT);
        check_pair(black, tints[TINT_ADVICE], CONTRAST_TEXT);
        check_pair(black, tints[TINT_FIVE], CONTRAST_TEXT);
        check_pair(on_cursor, cursor, CONTRAST_TEXT);
        check_pair(forbidden, tints[TINT_NONE], CONTRAST_SIGN);
        check_pair(last, black, CONTRAST_SIGN);
        check_pair(last, white, CONTRAST_SIGN);
        check_pair(black_share, white_share, CONTRAST_SIGN);
        check_pair(white, tints[TINT_NONE], CONTRAST_WHITE_STONE);
        check_pair(white, tints[TINT_FIVE], CONTRAST_WHITE_STONE);
    }
    assert_int_equal(faults, 0);
}

static void the_default_theme_shows_white_stones_as_well_as_any_sign(void **state)
{
    const struct gomoku_palette *palette = gomoku_palette(THEME_MODERN);

    (void)state;
    assert_true(contrast_ratio(palette->white.rich, palette->tints[TINT_NONE].rich) >=
                CONTRAST_SIGN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stone_and_mark_can_be_told),
        cmocka_unit_test(the_default_theme_shows_white_stones_as_well_as_any_sign),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
