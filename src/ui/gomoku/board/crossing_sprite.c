/* Paints a point in pixels. An empty point has two flat colours, since sixel pays for each. */
#include "ui/gomoku/board/crossing.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "tui/draw/font.h"
#include "ui/gomoku/board/palette.h"

enum {
    SLATE = 0x17181c,
    SHELL = 0xf4f2ec,
    LIGHT = 0xffffff,
    SHADE = 0x000000,
    CURSOR = 0x1546d8,
    LAST = 0xe5352b,
    FORBIDDEN = 0xa80f0f,
};

/* Where a point's lines cross, and the sizes that follow from its cell. */
struct frame {
    struct vertex centre;
    double line;   /* the width of a grid line, in whole pixels */
    double radius; /* of a stone */
};

static struct frame frame_of(const struct image *image)
{
    const int side = min_int(image->width, image->height);
    const double line = 1 + floor(side / 56.0);

    return (struct frame){ { floor((image->width - line) / 2) + line / 2,
                             floor((image->height - line) / 2) + line / 2 },
                           line,
                           side * 0.48 - 0.3 };
}

static struct vertex offset(struct frame frame, double dx, double dy)
{
    return (struct vertex){ frame.centre.x + dx * frame.radius,
                            frame.centre.y + dy * frame.radius };
}

static uint32_t desk_rgb(const struct image *image)
{
    return theme_rgb(image->display, theme_ink(image->display->theme, ROLE_DESK).bg);
}

static void paint_stone(struct image *image, struct frame frame, enum stone stone)
{
    const double r = frame.radius;
    const bool black = stone == STONE_BLACK;

    image_disc(image, offset(frame, 0.06, 0.08), r * 0.96, (struct brush){ SHADE, 0.4, r * 0.14 });
    image_disc(image, frame.centre, r * 0.97,
               brush_of(black ? SLATE : image_mix(SHELL, SHADE, 0.2)));
    if (black) {
        image_disc(image, offset(frame, -0.28, -0.32), r * 0.3,
                   (struct brush){ LIGHT, 0.3, r * 0.6 });
    } else {
        image_disc(image, offset(frame, -0.08, -0.1), r * 0.72,
                   (struct brush){ SHELL, 1, r * 0.3 });
        image_disc(image, offset(frame, -0.26, -0.3), r * 0.3, (struct brush){ LIGHT, 1, r * 0.4 });
    }
}

/* The wood, with a round corner where the board has one, and the grid. */
static void paint_wood(struct image *image, struct frame frame, const struct crossing *point)
{
    const struct gomoku_palette *palette = gomoku_palette(image->display->theme);
    const uint32_t tint = theme_rgb(image->display, palette->tints[point->tint]);
    const uint32_t wood =
        point->tint >= TINT_GLOW ? image_mix(palette->timber, tint, 0.7) : palette->timber;
    const uint32_t line = image_mix(palette->timber, SHADE, 0.3);
    const double w = image->width, h = image->height;
    const double x = frame.centre.x - frame.line / 2, y = frame.centre.y - frame.line / 2;
    const double left = point->left ? 0 : x, right = point->right ? w : x + frame.line;
    const double top = point->up ? 0 : y, bottom = point->down ? h : y + frame.line;

    image_clear(image, desk_rgb(image));
    image_box(image, point->left ? -w : 0, point->up ? -h : 0, w * (1 + point->left + point->right),
              h * (1 + point->up + point->down), frame.radius / 2, brush_of(wood));
    image_box(image, left, y, right - left, frame.line, 0, brush_of(line));
    image_box(image, x, top, frame.line, bottom - top, 0, brush_of(line));
    if (point->star)
        image_disc(image, frame.centre, 1.3 + frame.radius * 0.11,
                   brush_of(image_mix(line, SHADE, 0.3)));
}

/* Writes a number, as large as a stone holds it. */
static void paint_number(struct image *image, struct frame frame, const char *text, uint32_t rgb)
{
    const double height = frame.radius * fmin(1.05, 1.85 / (double)strlen(text));

    font_write(image, text, frame.centre, height, fmax(1.2, height * 0.14), brush_of(rgb));
}

/* A move that is not on the board: faint, with its number in a line, or small for a variation. */
static void paint_ghost(struct image *image, struct frame frame, const struct crossing *point)
{
    const bool black = point->ghost == STONE_BLACK;
    const double r = frame.radius * (point->number ? 0.86 : 0.5);
    const struct colour rim = gomoku_palette(image->display->theme)->tints[TINT_ADVICE];

    image_disc(image, frame.centre, r, (struct brush){ black ? SLATE : SHELL, 0.72, 0 });
    image_ring(image, frame.centre, r, 1 + frame.radius * 0.08,
               brush_of(theme_rgb(image->display, rim)));
    if (point->number)
        paint_number(image, frame, (const char[]){ (char)('0' + point->number), '\0' },
                     black ? LIGHT : SHADE);
}

/* One of the engine's best moves: its chance where that can be read, and otherwise its rank. */
static void paint_candidate(struct image *image, struct frame frame, const struct crossing *point)
{
    const struct gomoku_palette *palette = gomoku_palette(image->display->theme);
    const bool best = point->number == 1;
    char text[8];

    if (frame.radius > 16 && point->chance != CROSSING_NO_CHANCE)
        snprintf(text, sizeof text, "%d%%", point->chance);
    else
        snprintf(text, sizeof text, "%d", point->number);
    image_disc(image, frame.centre, frame.radius * 0.94, brush_of(best ? LIGHT : SLATE));
    image_disc(
        image, frame.centre, frame.radius * 0.94 - frame.line,
        brush_of(theme_rgb(image->display, best ? palette->best : palette->tints[TINT_ADVICE])));
    paint_number(image, frame, text, best ? LIGHT : SLATE);
}

static void paint_hint(struct image *image, struct frame frame)
{
    const struct colour tint = gomoku_palette(image->display->theme)->tints[TINT_ADVICE];
    const double r = frame.radius;
    struct vertex star[10];

    image_disc(image, frame.centre, r * 0.9, brush_of(SLATE));
    image_disc(image, frame.centre, r * 0.9 - frame.line,
               brush_of(theme_rgb(image->display, tint)));
    for (int i = 0; i < COUNT_OF(star); i++) {
        const double angle = 2 * acos(-1) * i / COUNT_OF(star), reach = i % 2 ? 0.27 : 0.64;

        star[i] = offset(frame, reach * sin(angle), -reach * cos(angle));
    }
    image_polygon(image, star, COUNT_OF(star), brush_of(SLATE));
}

static void paint_cross(struct image *image, struct frame frame)
{
    for (int side = -1; side <= 1; side += 2) {
        const struct vertex ends[] = { offset(frame, -0.45, 0.45 * side),
                                       offset(frame, 0.45, -0.45 * side) };

        image_stroke(image, ends, COUNT_OF(ends), frame.radius * 0.24, brush_of(FORBIDDEN));
    }
}

/* Four corners, on whole pixels, which leave what the point holds in view. */
static void paint_cursor(struct image *image, struct frame frame)
{
    const double pen = round(1 + frame.radius * 0.15), arm = round(frame.radius * 0.7);

    for (int corner = 0; corner < 4; corner++) {
        const int right = corner % 2, low = corner / 2;

        image_box(image, right * (image->width - arm), low * (image->height - pen), arm, pen, 0,
                  brush_of(CURSOR));
        image_box(image, right * (image->width - pen), low * (image->height - arm), pen, arm, 0,
                  brush_of(CURSOR));
    }
}

/* Writes a column's letter or a row's number, about as large as the terminal's own text. */
static void write_label(struct image *image, const char *text, struct vertex centre, uint32_t rgb)
{
    const double height = image->display->cell_height * 0.56, thickness = height * 0.125;

    font_write(image, text, centre, height, thickness, brush_of(rgb));
}

static void paint_crossing(struct image *image, const void *state)
{
    const struct crossing *point = state;
    const struct frame frame = frame_of(image);
    const struct colour five = gomoku_palette(image->display->theme)->tints[TINT_FIVE];

    paint_wood(image, frame, point);
    if (point->letter && !point->stone)
        write_label(image, (const char[]){ point->letter, '\0' },
                    (struct vertex){ frame.centre.x, image->display->cell_height * 0.55 }, SLATE);
    if (point->stone)
        paint_stone(image, frame, (enum stone)point->stone);
    else if (point->ranked)
        paint_candidate(image, frame, point);
    else if (point->ghost)
        paint_ghost(image, frame, point);
    else if (point->tint == TINT_ADVICE)
        paint_hint(image, frame);
    else if (point->forbidden)
        paint_cross(image, frame);
    if (point->tint == TINT_FIVE)
        image_ring(image, frame.centre, frame.radius * (point->move[0] ? 0.9 : 0.64),
                   frame.radius * (point->move[0] ? 0.18 : 0.26),
                   brush_of(image_mix(theme_rgb(image->display, five),
                                      point->stone == STONE_BLACK ? LIGHT : SHADE, 0.25)));
    if (point->move[0])
        paint_number(image, frame, point->move,
                     point->last ? image_mix(LAST, LIGHT, point->stone == STONE_BLACK ? 0.25 : 0)
                     : point->stone == STONE_BLACK ? SHELL
                                                   : SLATE);
    else if (point->last)
        image_disc(image, frame.centre, frame.radius * 0.28, brush_of(LAST));
    if (point->cursor)
        paint_cursor(image, frame);
}

void crossing_draw_sprite(const struct canvas *canvas, struct rect cell, struct crossing crossing)
{
    canvas_sprite(canvas, cell, paint_crossing, &crossing, sizeof crossing);
}

/* A pale rim keeps a black stone visible on a dark desk. */
static void paint_legend(struct image *image, const void *state)
{
    struct frame frame = frame_of(image);

    frame.radius *= 0.86;
    image_clear(image, desk_rgb(image));
    paint_stone(image, frame, *(const enum stone *)state);
    image_ring(image, frame.centre, frame.radius, 1, brush_of(image_mix(SHADE, LIGHT, 0.5)));
}

void crossing_draw_sprite_legend(const struct canvas *canvas, struct rect rect, enum stone stone)
{
    canvas_sprite(canvas, rect, paint_legend, &stone, sizeof stone);
}

static void paint_label(struct image *image, const void *text)
{
    const uint32_t desk = desk_rgb(image);
    const bool light = (desk >> 8 & 0xff) > 0x80;

    image_clear(image, desk);
    write_label(image, text, frame_of(image).centre, image_mix(desk, light ? SHADE : LIGHT, 0.62));
}

void crossing_draw_sprite_label(const struct canvas *canvas, struct rect rect, const char *label)
{
    char text[4] = { 0 };

    snprintf(text, sizeof text, "%s", label);
    canvas_sprite(canvas, rect, paint_label, text, sizeof text);
}
