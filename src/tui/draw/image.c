/* A shape is a signed distance from its edge, negative inside, which gives a pixel's coverage. */
#include "tui/draw/image.h"

#include <math.h>

#include "base/util.h"

struct shape {
    double (*distance)(const struct shape *shape, struct vertex at);
    const struct vertex *points; /* the shape lies within `radius` of their bounding box */
    int count;
    double radius;
    double thickness; /* of a ring */
};

uint32_t image_mix(uint32_t from, uint32_t to, double share)
{
    uint32_t mixed = 0;

    for (int shift = 0; shift < 24; shift += 8) {
        const double a = from >> shift & 0xff, b = to >> shift & 0xff;

        mixed |= (uint32_t)lround(a + (b - a) * share) << shift;
    }
    return mixed;
}

void image_clear(struct image *image, uint32_t rgb)
{
    for (int i = 0; i < image->width * image->height; i++)
        image->pixels[i] = rgb;
}

static void fill(struct image *image, struct shape shape, struct brush brush)
{
    const double margin = shape.radius + shape.thickness + brush.blur + 1;
    struct vertex low = shape.points[0], high = low;

    for (int i = 1; i < shape.count; i++) {
        low = (struct vertex){ fmin(low.x, shape.points[i].x), fmin(low.y, shape.points[i].y) };
        high = (struct vertex){ fmax(high.x, shape.points[i].x), fmax(high.y, shape.points[i].y) };
    }
    for (int y = max_int(0, (int)(low.y - margin)); y < image->height && y < high.y + margin; y++) {
        for (int x = max_int(0, (int)(low.x - margin)); x < image->width && x < high.x + margin;
             x++) {
            const double distance = shape.distance(&shape, (struct vertex){ x + 0.5, y + 0.5 });
            const double cover = fmin(0.5 - distance / (1 + brush.blur), 1);
            uint32_t *pixel = &image->pixels[y * image->width + x];

            if (cover > 0)
                *pixel = image_mix(*pixel, brush.rgb, cover * brush.opacity);
        }
    }
}

static double length_of(double x, double y)
{
    return sqrt(x * x + y * y);
}

/* The two points are the centres of the top left and bottom right corners. */
static double box_distance(const struct shape *box, struct vertex at)
{
    const double x = fmax(box->points[0].x - at.x, at.x - box->points[1].x);
    const double y = fmax(box->points[0].y - at.y, at.y - box->points[1].y);

    return length_of(fmax(x, 0), fmax(y, 0)) + fmin(fmax(x, y), 0) - box->radius;
}

void image_box(struct image *image, double x, double y, double width, double height, double radius,
               struct brush brush)
{
    const double r = fmin(radius, fmin(width, height) / 2);
    const struct vertex corners[] = { { x + r, y + r }, { x + width - r, y + height - r } };

    fill(image, (struct shape){ box_distance, corners, COUNT_OF(corners), r, 0 }, brush);
}

void image_disc(struct image *image, struct vertex centre, double radius, struct brush brush)
{
    image_box(image, centre.x - radius, centre.y - radius, 2 * radius, 2 * radius, radius, brush);
}

static double ring_distance(const struct shape *ring, struct vertex at)
{
    return fabs(length_of(at.x - ring->points->x, at.y - ring->points->y) - ring->radius) -
           ring->thickness / 2;
}

void image_ring(struct image *image, struct vertex centre, double radius, double thickness,
                struct brush brush)
{
    fill(image, (struct shape){ ring_distance, &centre, 1, radius, thickness }, brush);
}

static double segment_distance(struct vertex a, struct vertex b, struct vertex at)
{
    const double dx = b.x - a.x, dy = b.y - a.y;
    const double along = ((at.x - a.x) * dx + (at.y - a.y) * dy) / (dx * dx + dy * dy + 1e-9);
    const double share = along < 0 ? 0 : along > 1 ? 1 : along;

    return length_of(at.x - a.x - share * dx, at.y - a.y - share * dy);
}

static double stroke_distance(const struct shape *stroke, struct vertex at)
{
    double least = INFINITY;

    for (int i = 0; i < stroke->count; i++)
        least =
            fmin(least, segment_distance(stroke->points[max_int(i - 1, 0)], stroke->points[i], at));
    return least - stroke->radius;
}

void image_stroke(struct image *image, const struct vertex *points, int count, double thickness,
                  struct brush brush)
{
    fill(image, (struct shape){ stroke_distance, points, count, thickness / 2, 0 }, brush);
}

/* A point is inside if a ray from it crosses an odd number of sides. */
static double polygon_distance(const struct shape *polygon, struct vertex at)
{
    double least = INFINITY;
    bool inside = false;

    for (int i = 0; i < polygon->count; i++) {
        const struct vertex a = polygon->points[i], b = polygon->points[(i + 1) % polygon->count];

        least = fmin(least, segment_distance(a, b, at));
        inside ^=
            (a.y > at.y) != (b.y > at.y) && at.x < a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y);
    }
    return inside ? -least : least;
}

void image_polygon(struct image *image, const struct vertex *points, int count, struct brush brush)
{
    fill(image, (struct shape){ polygon_distance, points, count, 0, 0 }, brush);
}
