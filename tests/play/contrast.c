/* Every letter, digit and sign that reaches the screen stands out from the ground it is sent on. */
#include <ctype.h>
#include <stdio.h>

#include "base/text.h"
#include "support/fixture/home.h"
#include "support/oracle/contrast.h"
#include "support/pty/seat.h"
#include "support/test.h"

/* The open cells show every number; the lower rows leave odds, both near a number and remote. */
static const char all_numbers[] = "17x7x28\n"
                                  "MMMMMMMMMMMHMHHHH\n"
                                  "M8M7M6M5M4H3H2H1H\n"
                                  "MMMMHMHHHHHHMHHHM\n"
                                  "HHHHHHHHHHHHHHHHH\n"
                                  "HHHHHHHHHHHHHHHHH\n"
                                  "HHHHHHHHHHHHHHHHH\n"
                                  "HMHHHMHHHMHHHMHHH\n";

static int faults;

/* 0 for lines and blocks, which only shape things. */
static double least_for(uint32_t code)
{
    char bytes[TEXT_CHAR_MAX + 1] = "";

    text_encode(code, bytes);
    if (strstr("FX?!%@*<⚑✱✹✗✓◂", bytes))
        return CONTRAST_SIGN;
    return code < 0x80 && isalnum((int)code) ? CONTRAST_TEXT : 0;
}

static void inspect(struct pty *pty, const char *look, bool bold_is_bright)
{
    const struct pty_point size = pty_size(pty);
    bool told[256][256] = { { false } };

    player_settle(pty);
    for (int i = 0; i < size.x * size.y; i++) {
        const struct pty_cell cell = pty_cell(pty, i % size.x, i / size.x);
        const int ink = cell.foreground + (bold_is_bright && cell.bold ? 8 : 0);

        if (cell.code <= ' ' || least_for(cell.code) == 0)
            continue;
        assert_true(cell.foreground >= 0 && cell.background >= 0);
        if (contrast_ratio(ink, cell.background) >= least_for(cell.code) ||
            told[ink][cell.background])
            continue;
        told[ink][cell.background] = true;
        print_error("%s: U+%04X at %d,%d is %d on %d\n", look, (unsigned)cell.code, i % size.x,
                    i / size.x, ink, cell.background);
        faults++;
    }
}

/* Looks at the screen after each run of keys, in every theme and with both kinds of glyph. */
static void inspect_all(const char *const *args, const char *const *steps)
{
    static const char *const themes[] = { "modern", "classic", "dark", "light", "colour-blind" };

    faults = 0;
    for (int i = 0; i < COUNT_OF(themes) * 8; i++) {
        const bool eight = i & 1, ascii = i & 2, large = i & 4;
        char settings[128], look[64];

        snprintf(settings, sizeof settings, "theme = %s\nglyphs = %s\ncell-size = %s\n",
                 themes[i / 8], ascii ? "ascii" : "unicode", large ? "medium" : "small");
        snprintf(look, sizeof look, "%s, variant %d", themes[i / 8], i % 8);
        home_write(".config/sweepstone/sweepstone.conf", settings);

        struct pty *pty = pty_start((struct pty_options){
            .args = args, .env = eight ? LIST("TERM=xterm") : NULL, .height = 40, .width = 100 });
        pty_wait_text(pty, "quit");
        for (const char *const *keys = steps; *keys; keys++) {
            pty_send(pty, *keys);
            inspect(pty, look, eight);
        }
        pty_close(pty);
    }
    assert_int_equal(faults, 0);
}

static void minesweeper_can_be_read(void **state)
{
    (void)state;
    inspect_all(LIST("--board", home_write("numbers.mine", all_numbers)),
                LIST("jlkf", "lff", "lo", "jjjjj", "t", "t", "ojfllkkkkkkkkkk ", "?"));
}

static void gomoku_can_be_read(void **state)
{
    (void)state;
    /* Black's pairs cross at the centre, which Renju then forbids. */
    inspect_all(LIST("gomoku", "--mode", "two-player", "--rule", "renju", "--size", "15"),
                LIST("l kkkk jjjjl kkkkll jjjjhhhhj jjj kk jjjhh ", "kkkkkll", "l", "k"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(minesweeper_can_be_read),
        pty_test(gomoku_can_be_read),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
