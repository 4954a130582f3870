/* Shapes, the sixel and kitty encodings against plain decoders, and the tracking of damage. */
#include <math.h>
#include <stdlib.h>
#include <zlib.h>

#include "base/rng.h"
#include "support/test.h"
#include "tui/draw/damage.h"
#include "tui/draw/kitty.h"
#include "tui/draw/sixel.h"

enum { SIDE = 64, PIXELS = SIDE * SIDE };

static uint32_t pixels[PIXELS];

static double painted_area(const struct image *image)
{
    double area = 0;

    for (int i = 0; i < image->width * image->height; i++)
        area += (image->pixels[i] & 0xff) / 255.0;
    return area;
}

static void shapes_cover_their_areas(void **state)
{
    static const struct vertex triangle[] = { { 5, 5 }, { 45, 5 }, { 5, 35 } };
    struct image image = { SIDE, SIDE, pixels, NULL };
    const struct brush white = brush_of(0xffffff);

    (void)state;
    image_clear(&image, 0);
    image_box(&image, 3, 4, 10, 20, 0, white);
    assert_true(painted_area(&image) == 200);
    image_clear(&image, 0);
    image_disc(&image, (struct vertex){ 30.3, 31 }, 20, white);
    assert_true(fabs(painted_area(&image) - M_PI * 400) < 2);
    image_clear(&image, 0);
    image_polygon(&image, triangle, COUNT_OF(triangle), white);
    assert_true(fabs(painted_area(&image) - 600) < 2);
}

/* Channels that are multiples of 51 are whole percentages, and so survive sixel exactly. */
static struct image random_image(struct rng *rng)
{
    const struct image image = { 1 + rng_below(rng, SIDE), 1 + rng_below(rng, SIDE), pixels, NULL };
    const int shades = 1 + rng_below(rng, 6);
    uint32_t colour = 0;

    for (int i = 0; i < image.width * image.height; i++) {
        for (int channel = 0; channel < 3 && rng_below(rng, 5) == 0; channel++)
            colour = (colour << 8 | 51U * (unsigned)rng_below(rng, shades)) & 0xffffff;
        pixels[i] = colour;
    }
    return image;
}

static void decode_sixel(char *at, int width, uint32_t *out)
{
    uint32_t palette[256] = { 0 };
    int x = 0, y = 0, colour = 0;

    for (at = strchr(at, '#'); *at != '\033';) {
        const char command = *at++;
        int repeat = 1;

        if (command == '#') {
            colour = (int)strtol(at, &at, 10);
            for (int i = 0; *at == ';'; i++) {
                const uint32_t percent = (uint32_t)strtol(at + 1, &at, 10);

                palette[colour] = i == 0 ? 0 : palette[colour] << 8 | percent * 255 / 100;
            }
            continue;
        }
        if (command == '$' || command == '-') {
            x = 0;
            y += command == '-' ? 6 : 0;
            continue;
        }
        if (command == '!')
            repeat = (int)strtol(at, &at, 10);
        for (const int bits = (command == '!' ? *at++ : command) - '?'; repeat-- > 0; x++) {
            assert_true(x < width);
            for (int row = 0; row < 6; row++)
                if (bits >> row & 1)
                    out[(y + row) * width + x] = palette[colour];
        }
    }
}

static void a_sixel_decodes_to_its_picture_and_paints_nothing_below(void **state)
{
    struct rng rng = rng_seeded(1);

    (void)state;
    for (int round = 0; round < 200; round++) {
        const struct image image = random_image(&rng);
        uint32_t decoded[PIXELS + 6 * SIDE];
        struct buffer sixel = { 0 };

        memset(decoded, 0xff, sizeof decoded);
        sixel_write(&image, &sixel);
        decode_sixel(sixel.data, image.width, decoded);
        for (int i = 0; i < COUNT_OF(decoded); i++)
            assert_int_equal(decoded[i], i < image.width * image.height ? pixels[i] : UINT32_MAX);
        buffer_free(&sixel);
    }
}

static void a_kitty_picture_decodes_from_chunks_of_the_allowed_size(void **state)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const struct image image = { SIDE, SIDE, pixels, NULL };
    struct rng rng = rng_seeded(2);
    struct buffer commands = { 0 }, packed = { 0 };
    unsigned char rgb[3 * PIXELS];
    uLongf length = sizeof rgb;
    unsigned bits = 0;
    int held = 0;

    (void)state;
    for (int i = 0; i < PIXELS; i++)
        pixels[i] = (uint32_t)rng_below(&rng, 1 << 24);
    kitty_store(7, &image, &commands);
    for (const char *at = commands.data; (at = strchr(at, ';'));) {
        const size_t count = strspn(++at, digits);

        assert_true(count <= 4096);
        assert_int_equal(at[-2], strchr(at, ';') ? '1' : '0');
        for (size_t i = 0; i < count; i++) {
            bits = bits << 6 | (unsigned)(strchr(digits, at[i]) - digits);
            if ((held += 6) >= 8)
                buffer_add_char(&packed, (char)(bits >> (held -= 8)));
        }
    }
    assert_int_equal(uncompress(rgb, &length, (unsigned char *)packed.data, packed.length), Z_OK);
    for (int i = 0; i < PIXELS; i++)
        assert_int_equal(rgb[3 * i] << 16 | rgb[3 * i + 1] << 8 | rgb[3 * i + 2], pixels[i]);
    buffer_free(&commands);
    buffer_free(&packed);
}

static void damage_follows_what_curses_sends(void **state)
{
    static const char *const cases[][2] = {
        { "\033[2;3Hab", "...... ..##.. ......" },
        { "\033[38;5;1m\033(Ba\033[2Cb\r\nc", "#..#.. #..... ......" },
        { "\033[3d\033[5G\033[K\033[A\b\033[2X", "...... ...##. ....##" },
        { "\033[1;5Ha\033[1bc", "....## #..... ......" },
        { "\033[2;2H\033[1K\033[B\033[J", "...... ##.... .#####" },
        { "\033[2L", "###### ###### ######" },
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct damage damage = damage_new(6, 3);
        char picture[] = "...... ...... ......";

        damage_read(&damage, cases[i][0], strlen(cases[i][0]));
        for (int cell = 0; cell < 18; cell++)
            picture[cell + cell / 6] = damage.cells[cell] ? '#' : '.';
        assert_string_equal(picture, cases[i][1]);
        assert_false(damage.cleared);
        damage_free(&damage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_cover_their_areas),
        cmocka_unit_test(a_sixel_decodes_to_its_picture_and_paints_nothing_below),
        cmocka_unit_test(a_kitty_picture_decodes_from_chunks_of_the_allowed_size),
        cmocka_unit_test(damage_follows_what_curses_sends),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
