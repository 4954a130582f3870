#include "tui/draw/font.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 60, HEIGHT = 100, GAP = 14, CURVE_STEPS = 6, POINTS_MAX = 80 };

/* As in SVG: M starts a stroke, L draws a line, and Q a curve by way of a control point. */
static const char *const glyphs[128] = {
    ['0'] = "M30 0 Q60 0 60 50 Q60 100 30 100 Q0 100 0 50 Q0 0 30 0",
    ['1'] = "M6 14 L32 0 L32 100 M4 100 L58 100",
    ['2'] = "M3 10 Q14 0 29 0 Q57 0 57 26 Q57 42 40 60 L2 100 L60 100",
    ['3'] = "M4 6 Q16 0 29 0 Q56 0 56 23 Q56 47 22 47 Q60 47 60 73 Q60 100 28 100 Q12 100 1 93",
    ['4'] = "M46 100 L46 0 L-2 70 L64 70",
    ['5'] = "M55 0 L8 0 L5 44 Q16 38 28 38 Q60 38 60 69 Q60 100 26 100 Q12 100 1 93",
    ['6'] = "M54 4 Q46 0 37 0 Q0 0 0 56 Q0 100 31 100 Q60 100 60 69 Q60 40 32 40 Q10 40 1 60",
    ['7'] = "M0 0 L60 0 L20 100",
    ['8'] = "M30 46 Q4 46 4 23 Q4 0 30 0 Q56 0 56 23 Q56 46 30 46 Q0 46 0 73 Q0 100 30 100 "
            "Q60 100 60 73 Q60 46 30 46",
    ['9'] = "M6 96 Q14 100 23 100 Q60 100 60 44 Q60 0 29 0 Q0 0 0 31 Q0 60 28 60 Q50 60 59 40",
    ['!'] = "M30 0 L30 62 M30 98 L30 100",
    ['?'] = "M4 10 Q15 0 30 0 Q56 0 56 23 Q56 36 42 45 Q29 53 29 66 M29 98 L29 100",
    ['%'] = "M56 0 L4 100 M6 10 L6 22 M54 78 L54 90",
    ['a'] = "M10 30 L40 30 L60 40 L60 100 M60 60 L20 60 L0 70 L0 90 L10 100 L40 100 L60 80",
    ['b'] = "M0 0 L0 100 M0 50 L20 30 L40 30 L60 50 L60 80 L40 100 L20 100 L0 80",
    ['c'] = "M60 40 L40 30 L20 30 L0 50 L0 80 L20 100 L40 100 L60 90",
    ['d'] = "M60 0 L60 100 M60 50 L40 30 L20 30 L0 50 L0 80 L20 100 L40 100 L60 80",
    ['e'] = "M0 60 L60 60 L60 50 L40 30 L20 30 L0 50 L0 80 L20 100 L50 100",
    ['f'] = "M60 0 L40 0 L30 10 L30 100 M10 30 L60 30",
    ['g'] =
        "M60 30 L60 110 L40 130 L10 130 M60 50 L40 30 L20 30 L0 50 L0 80 L20 100 L40 100 L60 80",
    ['h'] = "M0 0 L0 100 M0 50 L20 30 L50 30 L60 40 L60 100",
    ['i'] = "M10 30 L30 30 L30 100 M10 100 L50 100 M30 0 L30 0",
    ['j'] = "M10 30 L40 30 L40 120 L30 130 L10 130 M40 0 L40 0",
    ['k'] = "M10 0 L10 100 M60 30 L10 70 M30 60 L60 100",
    ['l'] = "M10 0 L30 0 L30 90 L40 100 L60 100",
    ['m'] = "M0 30 L0 100 M0 40 L10 30 L20 30 L30 40 L30 100 M30 40 L40 30 L50 30 L60 40 L60 100",
    ['n'] = "M0 30 L0 100 M0 50 L20 30 L50 30 L60 40 L60 100",
    ['o'] = "M20 30 L40 30 L60 50 L60 80 L40 100 L20 100 L0 80 L0 50 L20 30",
    ['p'] = "M0 30 L0 130 M0 50 L20 30 L40 30 L60 50 L60 80 L40 100 L20 100 L0 80",
    ['q'] = "M60 30 L60 130 M60 50 L40 30 L20 30 L0 50 L0 80 L20 100 L40 100 L60 80",
    ['r'] = "M10 30 L10 100 M10 50 L30 30 L50 30 L60 40",
    ['s'] = "M50 30 L20 30 L0 40 L0 50 L10 60 L50 70 L60 80 L60 90 L40 100 L0 100",
    ['t'] = "M20 10 L20 90 L30 100 L60 100 M0 30 L60 30",
    ['u'] = "M0 30 L0 90 L10 100 L40 100 L60 80 M60 30 L60 100",
    ['v'] = "M0 30 L30 100 L60 30",
};

/* Reads the next two numbers of a path, as a point in the image. */
static struct vertex read_point(const char **path, struct vertex origin, double scale)
{
    char *end;
    const double x = (double)strtol(*path, &end, 10), y = (double)strtol(end, &end, 10);

    *path = end + (*end == ' ');
    return (struct vertex){ origin.x + x * scale, origin.y + y * scale };
}

static struct vertex between(struct vertex a, struct vertex b, double share)
{
    return (struct vertex){ a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share };
}

static void draw_glyph(struct image *image, const char *path, struct vertex origin, double scale,
                       double thickness, struct brush brush)
{
    struct vertex points[POINTS_MAX] = { { 0, 0 } };
    int count = 0;

    while (*path) {
        const char command = *path++;
        const struct vertex point = read_point(&path, origin, scale);

        if (command == 'Q' && count > 0) {
            const struct vertex from = points[count - 1], to = read_point(&path, origin, scale);

            for (int step = 1; step <= CURVE_STEPS; step++) {
                const double t = (double)step / CURVE_STEPS;

                points[count++] = between(between(from, point, t), between(point, to, t), t);
            }
        } else {
            points[count++] = point;
        }
        if (*path == 'M' || !*path) {
            image_stroke(image, points, count, thickness, brush);
            count = 0;
        }
    }
}

void font_write(struct image *image, const char *text, struct vertex centre, double height,
                double thickness, struct brush brush)
{
    const double scale = (height - thickness) / HEIGHT;
    const double advance = (WIDTH + GAP) * scale + thickness;
    struct vertex origin = {
        centre.x - (advance * (double)(strlen(text) - 1) + WIDTH * scale) / 2,
        centre.y - HEIGHT * scale / 2,
    };

    for (; *text; text++) {
        if (glyphs[*text & 0x7f])
            draw_glyph(image, glyphs[*text & 0x7f], origin, scale, thickness, brush);
        origin.x += advance;
    }
}
