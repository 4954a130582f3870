#include "ui/mines/board/counters_sprite.h"

#include <math.h>

#include "ui/mines/board/palette.h"

enum { SEGMENTS = 7, MOUTH_POINTS = 9 };

/* The lit segments of each digit: bit 0 is the top, then clockwise, and bit 6 is the middle. */
static const uint8_t lit_segments[] = {
    0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f
};
static const uint8_t lit_minus = 0x40;

/* A bar with pointed ends, in whole pixels so that a digit has only three colours. */
static void paint_segment(struct image *image, struct rect span, int half, uint32_t rgb)
{
    for (int side = -half; side <= half; side++) {
        const int cut = 1 + (side < 0 ? -side : side);

        if (span.w)
            image_box(image, span.x + cut, span.y + side, span.w + 1 - 2 * cut, 1, 0,
                      brush_of(rgb));
        else
            image_box(image, span.x + side, span.y + cut, 1, span.h + 1 - 2 * cut, 0,
                      brush_of(rgb));
    }
}

static void paint_digit(struct image *image, const void *state)
{
    const struct mines_palette *palette = mines_palette(image->display->theme);
    const char digit = *(const char *)state;
    const unsigned lit = digit == '-' ? lit_minus : lit_segments[digit - '0'];
    const uint32_t ground = theme_rgb(image->display, palette->behind_lamp);
    const uint32_t lamp = mines_palette_ink(image->display, palette->lamp);
    const int half = max_int(1, image->width / 13);
    const int x = half + 1, w = image->width - 2 * x - 1;
    const int h = image->height * 7 / 20, y = image->height / 2 - h;
    const struct rect spans[SEGMENTS] = {
        { x, y, w, 0 },     { x + w, y, 0, h }, { x + w, y + h, 0, h }, { x, y + 2 * h, w, 0 },
        { x, y + h, 0, h }, { x, y, 0, h },     { x, y + h, w, 0 },
    };

    image_clear(image, ground);
    for (int i = 0; i < SEGMENTS; i++)
        paint_segment(image, spans[i], half, lit >> i & 1 ? lamp : image_mix(ground, lamp, 0.09));
}

void counters_sprite_digit(const struct canvas *canvas, struct rect rect, char digit)
{
    canvas_sprite(canvas, rect, paint_digit, &digit, sizeof digit);
}

void counters_sprite_preload(const struct canvas *canvas, struct rect rect)
{
    for (const char *digit = "0123456789"; *digit; digit++)
        canvas_preload(canvas, rect, paint_digit, digit, sizeof *digit);
}

/* The face's disc. Features are measured in its radius, from its centre. */
struct head {
    struct image *image;
    struct vertex centre;
    double radius;
    struct brush pen;
};

static struct vertex at(const struct head *head, double x, double y)
{
    return (struct vertex){ head->centre.x + x * head->radius, head->centre.y + y * head->radius };
}

static double pen_width(const struct head *head)
{
    return fmax(1.2, 0.1 * head->radius);
}

static void line(const struct head *head, struct vertex from, struct vertex to)
{
    image_stroke(head->image, (const struct vertex[]){ from, to }, 2, pen_width(head), head->pen);
}

/* The corners of the mouth are at height `y`, and its middle is `sag` lower. */
static void paint_mouth(const struct head *head, double y, double sag)
{
    struct vertex points[MOUTH_POINTS];

    for (int i = 0; i < MOUTH_POINTS; i++) {
        const double x = 2.0 * i / (MOUTH_POINTS - 1) - 1;

        points[i] = at(head, 0.45 * x, y + sag * (1 - x * x));
    }
    image_stroke(head->image, points, MOUTH_POINTS, pen_width(head), head->pen);
}

static void paint_eye(const struct head *head, enum face face, double x)
{
    const double y = -0.24, r = head->radius;
    const struct vertex lens = at(head, x - 0.29, y - 0.16);

    if (face == FACE_DEAD) {
        line(head, at(head, x - 0.13, y - 0.13), at(head, x + 0.13, y + 0.13));
        line(head, at(head, x - 0.13, y + 0.13), at(head, x + 0.13, y - 0.13));
    } else if (face == FACE_WON) {
        image_box(head->image, lens.x, lens.y, 0.58 * r, 0.42 * r, 0.18 * r, head->pen);
        line(head, at(head, 0, y - 0.11), at(head, 2.5 * x, y - 0.11));
    } else if (face == FACE_PRESSED) {
        line(head, at(head, x - 0.13, y), at(head, x + 0.13, y));
    } else {
        image_disc(head->image, at(head, x, y), (face == FACE_ANXIOUS ? 0.16 : 0.13) * r,
                   head->pen);
    }
}

static void paint_face(struct image *image, const void *state)
{
    const struct display *display = image->display;
    const struct tint smiley = mines_palette(display->theme)->smiley;
    const enum face face = *(const enum face *)state;
    const double radius = fmin(image->width, image->height) * (image->height < 30 ? 0.48 : 0.39);
    const struct head head = { image,
                               { image->width / 2.0, image->height / 2.0 },
                               radius,
                               brush_of(theme_rgb(display, smiley.sign)) };

    image_clear(image, theme_rgb(display, theme_ink(display->theme, ROLE_DESK).bg));
    image_disc(image, head.centre, radius,
               mines_palette(display->theme)->bevelled ? head.pen
                                                       : brush_of(theme_rgb(display, smiley.edge)));
    image_disc(image, head.centre, radius - pen_width(&head) / 2,
               brush_of(theme_rgb(display, face == FACE_PRESSED ? smiley.edge : smiley.face)));
    paint_eye(&head, face, -0.35);
    paint_eye(&head, face, 0.35);
    if (face == FACE_ANXIOUS)
        image_ring(image, at(&head, 0, 0.4), 0.18 * radius, pen_width(&head), head.pen);
    else if (face == FACE_DEAD)
        paint_mouth(&head, 0.52, -0.22);
    else
        paint_mouth(&head, 0.28, 0.27);
}

void counters_sprite_face(const struct canvas *canvas, struct rect rect, enum face face)
{
    canvas_sprite(canvas, rect, paint_face, &face, sizeof face);
}
