#include "tui/input/fallback.h"

#include <wctype.h>

#include "base/text.h"
#include "base/util.h"
#include "tui/input/key.h"

enum {
    IDEOGRAPHIC_SPACE = 0x3000,
    FULL_WIDTH_OFFSET = 0xfee0, /* from an ASCII character to its full-width form */
    FIRST_NON_LATIN = 0x370,
    LATIN_ADDITIONS_FIRST = 0x1e00,
    LATIN_ADDITIONS_LAST = 0x1eff,
};

/* The letters of other layouts, and what the same keys give on a US keyboard. */
static const struct {
    const char *letters, *ascii;
} layouts[] = {
    /* Russian */
    { "йцукенгшщзхъфывапролджэячсмитьбюё", "qwertyuiop[]asdfghjkl;'zxcvbnm,.`" },
    { "ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁ", "QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>~" },
    /* Ukrainian and Belarusian, where they differ from Russian */
    { "іїєґўІЇЄҐЎ", "s]'\\oS}\"|O" },
    /* Greek. Its Q key gives a semicolon, which cannot be told from a Latin layout's. */
    { "ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm" },
    { "ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ", "ERTYUIOPASDFGHJKLZXCVBNM" },
};

uint32_t fallback_narrow(uint32_t key)
{
    if (key >= '!' + FULL_WIDTH_OFFSET && key <= '~' + FULL_WIDTH_OFFSET)
        return key - FULL_WIDTH_OFFSET;
    return key == IDEOGRAPHIC_SPACE ? ' ' : key;
}

static uint32_t on_us_keyboard(uint32_t letter)
{
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        const char *letters = layouts[i].letters;

        for (const char *ascii = layouts[i].ascii; *ascii; ascii++) {
            if (text_next(&letters) == letter)
                return (uint32_t)*ascii;
        }
    }
    return K_NONE;
}

static uint32_t plainer_character(uint32_t code)
{
    if (code >= 'A' && code <= 'Z')
        return code - 'A' + 'a';
    if (fallback_narrow(code) != code)
        return fallback_narrow(code);
    return code >= FIRST_NON_LATIN ? on_us_keyboard(code) : K_NONE;
}

uint32_t fallback_key(uint32_t key)
{
    const uint32_t plain = key & ~(uint32_t)K_ALT;

    if (plain >= K_UP)
        return key & K_ALT ? plain : K_NONE;
    if (key >= K_EIGHTH_BIT && key < 2 * K_EIGHTH_BIT)
        return (key - K_EIGHTH_BIT) | K_ALT;

    const uint32_t plainer = plainer_character(plain);
    return plainer == K_NONE ? K_NONE : plainer | (key & K_ALT);
}

bool fallback_needs_latin_layout(uint32_t key)
{
    const bool latin =
        key < FIRST_NON_LATIN || (key >= LATIN_ADDITIONS_FIRST && key <= LATIN_ADDITIONS_LAST);

    return !latin && key < TEXT_INVALID && iswalpha((wint_t)key) && fallback_key(key) == K_NONE;
}
