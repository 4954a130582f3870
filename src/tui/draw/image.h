/*
 * An opaque picture, and antialiased shapes to paint it with. Positions are in pixels from the top
 * left corner, so the centre of the first pixel is (0.5, 0.5). Colours are 0xRRGGBB.
 */
#ifndef TUI_DRAW_IMAGE_H
#define TUI_DRAW_IMAGE_H

#include "tui/draw/theme.h"

struct image {
    int width, height;
    uint32_t *pixels;              /* row by row */
    const struct display *display; /* for which it is painted */
};

struct vertex {
    double x, y;
};

struct brush {
    uint32_t rgb;
    double opacity; /* from 0 to 1 */
    double blur;    /* the width of a soft edge, for shadows and highlights; 0 for a sharp one */
};

static inline struct brush brush_of(uint32_t rgb)
{
    return (struct brush){ rgb, 1, 0 };
}

/* The colour that lies `share`, from 0 to 1, of the way from `from` to `to`. */
uint32_t image_mix(uint32_t from, uint32_t to, double share);

void image_clear(struct image *image, uint32_t rgb);

/* A rectangle with corners of `radius`. On whole pixels its sides are crisp. */
void image_box(struct image *image, double x, double y, double width, double height, double radius,
               struct brush brush);

void image_disc(struct image *image, struct vertex centre, double radius, struct brush brush);

/* A circle drawn with a pen of `thickness`. */
void image_ring(struct image *image, struct vertex centre, double radius, double thickness,
                struct brush brush);

/* Lines from each point to the next, with round ends and joints. */
void image_stroke(struct image *image, const struct vertex *points, int count, double thickness,
                  struct brush brush);

/* A filled polygon, which need not be convex. */
void image_polygon(struct image *image, const struct vertex *points, int count, struct brush brush);

#endif
