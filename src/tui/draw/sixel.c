/*
 * A band is painted one colour at a time, the commonest first. A colour may spill over the pixels
 * of those that follow it, since they will cover it, and that makes its runs much longer.
 */
#include "tui/draw/sixel.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/util.h"

enum {
    BAND = 6,
    COLOURS_MAX = 256,
    SMALL_SIDE = 28, /* pixels; up to this height, coarse shades are not noticed */
    SMALL_TOLERANCE = 30,
    TOLERANCE = 10,
    REPEAT_MIN = 4, /* a shorter run is cheaper written out */
};

struct palette {
    uint32_t colours[COLOURS_MAX];
    int count;
};

struct frequency {
    uint32_t value;
    int count;
};

/* The largest difference between two colours in any channel. */
static int difference(uint32_t a, uint32_t b)
{
    int most = 0;

    for (int shift = 0; shift < 24; shift += 8)
        most = max_int(most, abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)));
    return most;
}

/* The index of the nearest colour, after adding `rgb` if none is within `tolerance`. */
static int index_of(struct palette *palette, uint32_t rgb, int tolerance)
{
    int nearest = 0, least = 256;

    for (int i = 0; i < palette->count && least > 0; i++) {
        if (difference(rgb, palette->colours[i]) < least) {
            least = difference(rgb, palette->colours[i]);
            nearest = i;
        }
    }
    if (least <= tolerance || palette->count == COLOURS_MAX)
        return nearest;
    palette->colours[palette->count] = rgb;
    return palette->count++;
}

static int by_value(const void *a, const void *b)
{
    return (int)((const struct frequency *)a)->value - (int)((const struct frequency *)b)->value;
}

static int by_count(const void *a, const void *b)
{
    const int order = ((const struct frequency *)b)->count - ((const struct frequency *)a)->count;

    return order ? order : by_value(a, b);
}

void sixel_reduce_colours(struct image *image)
{
    const int pixels = image->width * image->height;
    const int tolerance = image->height <= SMALL_SIDE ? SMALL_TOLERANCE : TOLERANCE;
    struct frequency *list = memory_alloc((size_t)pixels, sizeof *list);
    struct palette palette = { .count = 0 };
    int count = 0;

    for (int i = 0; i < pixels; i++)
        list[i] = (struct frequency){ image->pixels[i], 1 };
    qsort(list, (size_t)pixels, sizeof *list, by_value);
    for (int i = 0; i < pixels; i++) {
        if (count > 0 && list[count - 1].value == list[i].value)
            list[count - 1].count++;
        else
            list[count++] = list[i];
    }
    qsort(list, (size_t)count, sizeof *list, by_count);

    /* A colour that fills an area is kept exactly, so that it matches the next sprite's. */
    for (int i = 0; i < count; i++)
        index_of(&palette, list[i].value, list[i].count > pixels / 25 ? 0 : tolerance);
    for (int i = 0; i < pixels; i++)
        image->pixels[i] = palette.colours[index_of(&palette, image->pixels[i], 255)];
    free(list);
}

static void add_run(struct buffer *out, unsigned bits, int length)
{
    if (length >= REPEAT_MIN)
        buffer_printf(out, "!%d", length);
    for (int i = length >= REPEAT_MIN ? 1 : length; i > 0; i--)
        buffer_add_char(out, (char)('?' + bits));
}

/* Paints the `own` pixels of each column, and any of the `open` ones that lengthen a run. */
static void add_colour(struct buffer *out, const uint8_t *own, const uint8_t *open, int width)
{
    while (own[width - 1] == 0)
        width--;
    for (int x = 0; x < width;) {
        unsigned needed = own[x], allowed = open[x];
        const int start = x++;

        for (; x < width && !((needed | own[x]) & ~(allowed & open[x])); x++) {
            needed |= own[x];
            allowed &= open[x];
        }
        add_run(out, needed, x - start);
    }
}

/* `bits` has a zeroed row for each colour, and is left so. */
static void add_band(struct buffer *out, const uint8_t *indices, int width, int rows, uint8_t *bits)
{
    struct frequency used[COLOURS_MAX];
    uint8_t open[SIXEL_SIDE_MAX];

    for (int colour = 0; colour < COLOURS_MAX; colour++)
        used[colour] = (struct frequency){ (uint32_t)colour, 0 };
    for (int row = 0; row < rows; row++) {
        for (int x = 0; x < width; x++) {
            const int colour = indices[row * width + x];

            bits[colour * width + x] |= (uint8_t)(1 << row);
            used[colour].count++;
        }
    }

    int count = 0;
    for (int colour = 0; colour < COLOURS_MAX; colour++)
        if (used[colour].count > 0)
            used[count++] = used[colour];
    qsort(used, (size_t)count, sizeof used[0], by_count);
    memset(open, (1 << rows) - 1, (size_t)width);
    for (int i = 0; i < count; i++) {
        uint8_t *own = bits + (int)used[i].value * width;

        buffer_printf(out, "%s#%u", i > 0 ? "$" : "", (unsigned)used[i].value);
        add_colour(out, own, open, width);
        for (int x = 0; x < width; x++)
            open[x] &= (uint8_t)~own[x];
        memset(own, 0, (size_t)width);
    }
}

static int percent(uint32_t channel)
{
    return (int)((channel & 0xff) * 100 + 127) / 255;
}

void sixel_write(const struct image *image, struct buffer *out)
{
    enum { RECENT = 251 };
    const int width = image->width, pixels = width * image->height;
    uint8_t *indices = memory_alloc((size_t)pixels + (size_t)width * COLOURS_MAX, 1);
    struct palette palette = { .count = 0 };
    uint8_t recent[RECENT] = { 0 }; /* by a hash of the colour, the index that it last had */

    index_of(&palette, image->pixels[0], 0);
    for (int i = 0; i < pixels; i++) {
        uint8_t *guess = &recent[image->pixels[i] % RECENT];

        if (palette.colours[*guess] != image->pixels[i])
            *guess = (uint8_t)index_of(&palette, image->pixels[i], 0);
        indices[i] = *guess;
    }
    buffer_printf(out, "\033P0;1;0q\"1;1;%d;%d", width, image->height);
    for (int i = 0; i < palette.count; i++)
        buffer_printf(out, "#%d;2;%d;%d;%d", i, percent(palette.colours[i] >> 16),
                      percent(palette.colours[i] >> 8), percent(palette.colours[i]));
    for (int y = 0; y < image->height; y += BAND) {
        buffer_add_text(out, y > 0 ? "-" : "");
        add_band(out, indices + y * width, width, min_int(BAND, image->height - y),
                 indices + pixels);
    }
    buffer_add_text(out, "\033\\");
    free(indices);
}
