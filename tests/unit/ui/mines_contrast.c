/* Whatever a Minesweeper tile holds can be read on it, in every theme and colour depth. */
#include "base/util.h"
#include "support/oracle/contrast.h"
#include "support/test.h"
#include "ui/mines/board/palette.h"

static int faults;

/* On eight colours xterm shows a bold foreground as bright, and has no bright backgrounds. */
static void check_pair(const char *what, int index, enum theme theme, struct colour fg,
                       struct colour bg, double least)
{
    static const int depths[] = { 256, 16, 8 };

    /* The terminal's own ink suits its own ground, and no other colour is sure to suit either. */
    if (fg.basic == DEFAULT_COLOUR || bg.basic == DEFAULT_COLOUR) {
        assert_int_equal(fg.basic, bg.basic);
        return;
    }
    for (int i = 0; i < COUNT_OF(depths); i++) {
        const int ink = depths[i] == 256 ? fg.rich : fg.basic;
        const int ground = depths[i] == 256 ? bg.rich : bg.basic % depths[i];

        if (contrast_ratio(ink, ground) >= least)
            continue;
        print_error("%s %d, theme %d, %d colours: %d on %d is %.2f:1\n", what, index, (int)theme,
                    depths[i], ink, ground, contrast_ratio(ink, ground));
        faults++;
    }
}

static void numbers_and_counters_can_be_read(void **state)
{
    (void)state;
    faults = 0;
    for (enum theme theme = 0; theme < THEME_COUNT; theme++) {
        const struct mines_palette *palette = mines_palette(theme);

        for (int number = 1; number <= 8; number++)
            check_pair("number", number, theme, palette->numbers[number], palette->ground,
                       CONTRAST_TEXT);
        check_pair("lamp", 0, theme, palette->lamp, palette->behind_lamp, CONTRAST_TEXT);
        check_pair("face", 0, theme, palette->smiley.sign, palette->smiley.face, CONTRAST_TEXT);
        check_pair("face", 1, theme, palette->smiley.sign, palette->smiley.edge, CONTRAST_TEXT);
    }
    assert_int_equal(faults, 0);
}

static void the_sign_on_every_tint_can_be_read(void **state)
{
    (void)state;
    faults = 0;
    for (enum theme theme = 0; theme < THEME_COUNT; theme++) {
        const struct mines_palette *palette = mines_palette(theme);

        for (int role = 0; role < CELL_TINTS; role++)
            check_pair("tint", role, theme, palette->tints[role].sign, palette->tints[role].face,
                       CONTRAST_TEXT);
        for (int step = 0; step < HEAT_STEPS; step++)
            check_pair("heat", step, theme, palette->other_sign,
                       palette->tints[TINT_HEAT + step].face, CONTRAST_TEXT);
    }
    assert_int_equal(faults, 0);
}

static bool differ_at_every_depth(struct colour a, struct colour b)
{
    return a.rich != b.rich && a.basic != b.basic;
}

static void every_players_colours_can_be_read_and_seen(void **state)
{
    (void)state;
    faults = 0;
    for (enum theme theme = 0; theme < THEME_COUNT; theme++) {
        const struct mines_palette *palette = mines_palette(theme);

        for (int player = 0; player < PLAYER_TINTS; player++) {
            const struct tint cursor = mines_palette_player(palette, player, true);
            const struct tint cleared = mines_palette_player(palette, player, false);

            check_pair("cursor", player, theme, cursor.sign, cursor.face, CONTRAST_TEXT);
            check_pair("cleared", player, theme, cleared.sign, cleared.face, CONTRAST_TEXT);
            assert_int_not_equal(cursor.face.rich, palette->tints[TINT_COVERED].face.rich);
        }
    }
    assert_int_equal(faults, 0);
}

static void the_cursor_and_the_marks_differ_from_their_surroundings(void **state)
{
    static const enum tint_role raised[] = { TINT_CURSOR, TINT_FLASH, TINT_SAFE,
                                             TINT_MINE,   TINT_GUESS, TINT_PRESSED };

    (void)state;
    for (enum theme theme = 0; theme < THEME_COUNT; theme++) {
        const struct mines_palette *palette = mines_palette(theme);
        const struct tint *tints = palette->tints;

        for (int i = 0; i < COUNT_OF(raised); i++)
            assert_true(differ_at_every_depth(tints[raised[i]].face, tints[TINT_COVERED].face));
        assert_true(differ_at_every_depth(tints[TINT_COVERED].face, palette->ground));
        assert_true(differ_at_every_depth(tints[TINT_OPEN_CURSOR].face, palette->ground));
        assert_true(differ_at_every_depth(tints[TINT_CLUE].face, palette->ground));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_and_counters_can_be_read),
        cmocka_unit_test(the_sign_on_every_tint_can_be_read),
        cmocka_unit_test(every_players_colours_can_be_read_and_seen),
        cmocka_unit_test(the_cursor_and_the_marks_differ_from_their_surroundings),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
