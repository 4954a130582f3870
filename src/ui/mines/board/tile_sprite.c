#include "ui/mines/board/tile_sprite.h"

#include <math.h>
#include <stdio.h>

#include "mines/coach/chance.h"
#include "tui/draw/font.h"

enum { NO_ODDS = 255, CERTAIN = 100 };
enum { BLACK_RGB = 0x000000, WHITE_RGB = 0xffffff, PENNANT_RGB = 0xd7002a };

/* All that a tile's sprite depends on. Every member is made of bytes, so there is no padding. */
struct picture {
    struct tint tint;
    uint8_t look;    /* enum mines_look */
    uint8_t mark;    /* enum tile_mark */
    uint8_t percent; /* the odds of a mine, or NO_ODDS */
    char letter;
    bool raised, bare, ringed;
};

/* The part of a tile that holds its sign. Shapes are measured in `size`, from the middle. */
struct face {
    struct image *image;
    struct vertex middle;
    double size;
};

static struct vertex at(struct face face, double x, double y)
{
    return (struct vertex){ face.middle.x + x * face.size, face.middle.y + y * face.size };
}

static void line(struct face face, struct vertex from, struct vertex to, double width, uint32_t rgb)
{
    const struct vertex ends[] = { at(face, from.x, from.y), at(face, to.x, to.y) };

    image_stroke(face.image, ends, COUNT_OF(ends), width * face.size, brush_of(rgb));
}

static bool is_light(uint32_t rgb)
{
    return (rgb >> 8 & 0xff) >= 0x80;
}

static void paint_flag(struct face face, uint32_t ground, uint32_t sign)
{
    const double pole = fmax(1, round(face.size * 0.08));
    const struct vertex top = at(face, -0.2, -0.34), foot = at(face, -0.2, 0.34);
    const double x = round(top.x), y = round(top.y), bottom = round(foot.y);
    const struct vertex pennant[] = { { x + pole, y },
                                      at(face, 0.36, -0.13),
                                      { x + pole, at(face, 0, 0.08).y } };
    const struct brush staff =
        brush_of(is_light(ground) ? image_mix(ground, BLACK_RGB, 0.85) : sign);

    image_polygon(face.image, pennant, COUNT_OF(pennant),
                  brush_of(is_light(ground) ? PENNANT_RGB : sign));
    image_box(face.image, x, y, pole, bottom - y, 0, staff);
    image_box(face.image, x - 2 * pole, bottom - pole, 5 * pole, pole, 0, staff);
}

static void paint_mine(struct face face, uint32_t ground, uint32_t sign)
{
    static const struct vertex spikes[] = {
        { 0.34, 0 }, { 0, 0.34 }, { 0.24, 0.24 }, { 0.24, -0.24 }
    };

    for (int i = 0; i < COUNT_OF(spikes); i++)
        line(face, spikes[i], (struct vertex){ -spikes[i].x, -spikes[i].y }, 0.08, sign);
    image_disc(face.image, face.middle, 0.25 * face.size, brush_of(sign));
    image_disc(face.image, at(face, -0.08, -0.08), 0.06 * face.size,
               brush_of(is_light(sign) ? ground : WHITE_RGB));
}

static void paint_cross(struct face face, uint32_t sign)
{
    line(face, (struct vertex){ -0.22, -0.22 }, (struct vertex){ 0.22, 0.22 }, 0.13, sign);
    line(face, (struct vertex){ -0.22, 0.22 }, (struct vertex){ 0.22, -0.22 }, 0.13, sign);
}

static void paint_tick(struct face face, uint32_t sign)
{
    const struct vertex points[] = { at(face, -0.24, 0.02), at(face, -0.07, 0.2),
                                     at(face, 0.25, -0.2) };

    image_stroke(face.image, points, COUNT_OF(points), 0.13 * face.size, brush_of(sign));
}

static void paint_text(struct face face, const char *text, double height, double weight,
                       uint32_t sign)
{
    font_write(face.image, text, face.middle, height * face.size, weight * height * face.size,
               brush_of(sign));
}

static void paint_mark(struct face face, enum tile_mark mark, uint32_t sign)
{
    if (mark == TILE_SAFE)
        paint_tick(face, sign);
    else
        paint_text(face, mark == TILE_MINE ? "!" : "%", 0.62, mark == TILE_MINE ? 0.22 : 0.15,
                   sign);
}

/* Always two digits, and smaller than a number, so that odds cannot be taken for one. */
static void paint_odds(struct face face, const struct picture *picture, uint32_t sign)
{
    char digits[8];

    snprintf(digits, sizeof digits, "%02d", picture->percent);
    if (picture->percent == 0 || picture->percent == CERTAIN)
        paint_mark(face, picture->percent ? TILE_MINE : TILE_SAFE, sign);
    else
        paint_text(face, digits, face.size < 24 ? 0.54 : 0.44, 0.19, sign);
}

static void paint_look(struct face face, enum mines_look look, uint32_t ground, uint32_t sign)
{
    if (look == LOOK_FLAG)
        paint_flag(face, ground, sign);
    else if (look == LOOK_MINE || look == LOOK_EXPLODED)
        paint_mine(face, ground, sign);
    else if (look == LOOK_WRONG_FLAG)
        paint_cross(face, sign);
    else if (look == LOOK_QUESTION)
        paint_text(face, "?", 0.62, 0.19, sign);
    else if (look > LOOK_0 && look <= LOOK_8)
        paint_text(face, (const char[]){ (char)('0' + look), '\0' }, face.size < 24 ? 0.68 : 0.58,
                   0.2, sign);
}

/* A mark takes the middle of an empty face, and otherwise shares the face with what is there. */
static void paint_contents(struct face face, const struct picture *picture)
{
    const struct display *display = face.image->display;
    const uint32_t ground = theme_rgb(display, picture->tint.face);
    const uint32_t sign = mines_palette_ink(display, picture->tint.sign);

    if (picture->percent != NO_ODDS) {
        paint_odds(face, picture, sign);
    } else if (picture->letter) {
        paint_look((struct face){ face.image, at(face, -0.14, -0.04), 0.85 * face.size },
                   picture->look, ground, sign);
        font_write(face.image, (const char[]){ picture->letter, '\0' }, at(face, 0.26, 0.1),
                   0.52 * face.size, 0.08 * face.size, brush_of(sign));
    } else if (picture->mark <= TILE_CLUE) {
        paint_look(face, picture->look, ground, sign);
    } else if (picture->look == LOOK_COVERED) {
        paint_mark(face, picture->mark, sign);
    } else {
        paint_look((struct face){ face.image, at(face, -0.12, -0.06), 0.8 * face.size },
                   picture->look, ground, sign);
        paint_mark((struct face){ face.image, at(face, 0.24, 0.18), 0.6 * face.size },
                   picture->mark, sign);
    }
}

/* The desktop game's tile, which fills its cell: lit and shaded edges, or a line of the grid. */
static struct face paint_bevelled(struct image *image, const struct picture *picture)
{
    const struct mines_palette *palette = mines_palette(image->display->theme);
    const double w = image->width, h = image->height, edge = fmax(1, round(h / 11));
    const struct brush face = brush_of(theme_rgb(image->display, picture->tint.face));
    const struct brush shade = brush_of(theme_rgb(image->display, picture->tint.edge));

    if (picture->raised) {
        image_clear(image, theme_rgb(image->display, palette->light));
        for (int step = 0; step < edge; step++) {
            image_box(image, step + 1, h - 1 - step, w, 1, 0, shade);
            image_box(image, w - 1 - step, step + 1, 1, h, 0, shade);
        }
        image_box(image, edge, edge, w - 2 * edge, h - 2 * edge, 0, face);
    } else {
        image_clear(image, theme_rgb(image->display, palette->numbers[0]));
        image_box(image, 1, 1, w, h, 0, face);
    }
    return (struct face){ image, { w / 2, h / 2 }, fmin(w, h) - edge };
}

/*
 * A box with its corners rounded in whole pixels and one shade between, where a smooth curve would
 * take a dozen colours: a sixel pays for each, on every tile of the board.
 */
static void paint_slab(struct image *image, struct rect box, int radius, uint32_t rgb)
{
    for (int row = 0; row < box.h; row++) {
        const double rise = fmax(0, radius - min_int(row, box.h - 1 - row) - 0.5);
        const double inset = round(2 * (radius - sqrt(radius * radius - rise * rise))) / 2;

        image_box(image, box.x + inset, box.y + row, box.w - 2 * inset, 1, 0, brush_of(rgb));
    }
}

/* A rounded key with a lower edge, or a flat patch. Open ground is barely told from the gaps. */
static struct face paint_rounded(struct image *image, const struct picture *picture)
{
    const struct display *display = image->display;
    const uint32_t ground = theme_rgb(display, mines_palette(display->theme)->ground);
    const int gap = max_int(1, image->height / 12), radius = max_int(2, image->height / 7);
    const int lip = picture->raised ? max_int(1, image->height / 10) : 0;
    struct rect box = { gap / 2, gap / 2, image->width - gap, image->height - gap };
    const uint32_t patch = image_mix(ground, is_light(ground) ? BLACK_RGB : WHITE_RGB, 0.035);

    image_clear(image, ground);
    if (picture->raised)
        paint_slab(image, (struct rect){ box.x, box.y + box.h / 2, box.w, box.h - box.h / 2 },
                   radius, theme_rgb(display, picture->tint.edge));
    box.h -= lip;
    paint_slab(image, box, radius, picture->bare ? patch : theme_rgb(display, picture->tint.face));
    return (
        struct face){ image, { box.x + box.w / 2.0, box.y + box.h / 2.0 }, min_int(box.w, box.h) };
}

/* The cursor, as a frame round a tile whose colour tells something else. */
static void paint_ring(struct image *image)
{
    const struct tint cursor = mines_palette(image->display->theme)->tints[TINT_CURSOR];
    const struct brush brush = brush_of(theme_rgb(image->display, cursor.face));
    const int w = image->width, h = image->height, width = max_int(2, h / 12);

    image_box(image, 0, 0, w, width, 0, brush);
    image_box(image, 0, h - width, w, width, 0, brush);
    image_box(image, 0, 0, width, h, 0, brush);
    image_box(image, w - width, 0, width, h, 0, brush);
}

static void paint(struct image *image, const void *state)
{
    const struct picture *picture = state;

    paint_contents(mines_palette(image->display->theme)->bevelled ? paint_bevelled(image, picture)
                                                                  : paint_rounded(image, picture),
                   picture);
    if (picture->ringed)
        paint_ring(image);
}

static struct picture picture_of(const struct canvas *canvas, struct tile tile)
{
    const struct finish finish = tile_finish(mines_palette(canvas->display.theme), tile);
    const bool odds = tile_shows_odds(tile);
    const int percent = !odds            ? NO_ODDS
                        : tile.odds == 0 ? 0
                        : tile.odds == 1 ? CERTAIN
                                         : chance_percent(tile.odds);

    return (struct picture){
        .tint = finish.tint,
        .look = (uint8_t)tile.look,
        .mark = (uint8_t)tile.mark,
        .percent = (uint8_t)percent,
        .letter = tile.letter,
        .raised = finish.raised,
        .bare = finish.bare,
        .ringed = finish.ringed,
    };
}

void tile_sprite_draw(const struct canvas *canvas, struct rect rect, struct tile tile)
{
    if (!canvas->display.graphics)
        return;

    const struct picture picture = picture_of(canvas, tile);
    canvas_sprite(canvas, rect, paint, &picture, sizeof picture);
}

void tile_sprite_preload(const struct canvas *canvas, struct rect rect)
{
    for (int look = LOOK_0; look <= LOOK_QUESTION && canvas->display.graphics; look++) {
        for (int cursor = 0; cursor <= 1; cursor++) {
            const struct picture picture = picture_of(
                canvas, (struct tile){ (enum mines_look)look, cursor, .odds = TILE_NO_ODDS });

            canvas_preload(canvas, rect, paint, &picture, sizeof picture);
        }
    }
}
