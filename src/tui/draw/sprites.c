#include "tui/draw/sprites.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/rng.h"
#include "tui/draw/damage.h"
#include "tui/draw/kitty.h"
#include "tui/draw/sixel.h"
#include "tui/draw/surface.h"

/* A frame is shown at once where the terminal can do that. */
#define FRAME_START "\033[?2026h"
#define FRAME_END "\033[?2026l"
#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"

enum {
    SLOTS = 4096,
    CACHE_SPRITES_MAX = SLOTS / 4, /* past either limit, the next frame empties the cache */
    CACHE_PIXELS_MAX = 8 << 20,
};

struct sprite {
    sprite_painter *paint;
    int columns, rows;
    unsigned char state[SPRITE_STATE_MAX];
    struct image image;
    bool stored; /* the terminal has it */
};

/* The part of a sprite that a cell shows. */
struct patch {
    uint16_t slot; /* in the cache; 0 for no sprite */
    uint8_t x, y;  /* the cell within the sprite */
    uint8_t w, h;  /* kitty only: the cells of the placement that starts here, if one does */
};

static struct {
    struct display display;
    struct rect screen;
    struct patch *wanted, *shown; /* for each cell; NULL without graphics */
    struct damage damage;
    struct sprite **cache; /* a hash table of SLOTS, whose slot 0 is not used */
    int cached, cached_pixels;
    struct buffer wipes, commands; /* sent before and after the text of a frame */
    struct buffer frame;
    int *preloads, preload_count, preload_capacity;
} sprites;

void sprites_free(void)
{
    for (int slot = 0; sprites.cache && slot < SLOTS; slot++) {
        if (sprites.cache[slot])
            free(sprites.cache[slot]->image.pixels);
        free(sprites.cache[slot]);
    }
    free(sprites.cache);
    free(sprites.wanted);
    free(sprites.shown);
    free(sprites.preloads);
    damage_free(&sprites.damage);
    buffer_free(&sprites.wipes);
    buffer_free(&sprites.commands);
    buffer_free(&sprites.frame);
    memset(&sprites, 0, sizeof sprites);
}

static bool paints_alike(const struct display *a, const struct display *b)
{
    return a->graphics == b->graphics && a->theme == b->theme && a->colours == b->colours &&
           a->cell_width == b->cell_width && a->cell_height == b->cell_height &&
           a->ground == b->ground;
}

static size_t cell_count(void)
{
    return (size_t)sprites.screen.w * (size_t)sprites.screen.h;
}

bool sprites_begin(const struct display *display, struct rect screen)
{
    if (!sprites.wanted && !display->graphics)
        return false;
    if (paints_alike(display, &sprites.display) && rect_equal(screen, sprites.screen) &&
        sprites.cached <= CACHE_SPRITES_MAX && sprites.cached_pixels <= CACHE_PIXELS_MAX) {
        memset(sprites.wanted, 0, cell_count() * sizeof *sprites.wanted);
        sprites.preload_count = 0;
        return false;
    }
    sprites_free();
    if (display->graphics) {
        sprites.display = *display;
        sprites.screen = screen;
        sprites.wanted = memory_alloc(cell_count(), sizeof *sprites.wanted);
        sprites.shown = memory_alloc(cell_count(), sizeof *sprites.shown);
        sprites.cache = memory_alloc(SLOTS, sizeof(struct sprite *));
        sprites.damage = damage_new(screen.w, screen.h);
    }
    return true;
}

static void paint(struct sprite *sprite)
{
    struct image *image = &sprite->image;

    image->width = sprite->columns * sprites.display.cell_width;
    image->height = sprite->rows * sprites.display.cell_height;
    image->pixels = memory_alloc((size_t)image->width * (size_t)image->height, sizeof(uint32_t));
    image->display = &sprites.display;
    sprite->paint(image, sprite->state);
    if (sprites.display.graphics == GRAPHICS_SIXEL)
        sixel_reduce_colours(image);
    sprites.cached++;
    sprites.cached_pixels += image->width * image->height;
}

/* The slot of a sprite, which is painted if it is new; 0 if the cache has no room. */
static int slot_of(int columns, int rows, struct sprite_source source)
{
    _Alignas(max_align_t) unsigned char state[SPRITE_STATE_MAX] = { 0 };
    uint64_t hash = (uint64_t)columns * 256 + (uint64_t)rows;

    assert(source.size <= sizeof state);
    memcpy(state, source.state, source.size);
    for (size_t i = 0; i < source.size; i++)
        hash = hash * 257 + state[i];

    struct rng mixer = { hash };
    int slot = 1 + rng_below(&mixer, SLOTS - 1);
    for (; sprites.cache[slot]; slot = slot % (SLOTS - 1) + 1) {
        const struct sprite *known = sprites.cache[slot];

        if (known->paint == source.paint && known->columns == columns && known->rows == rows &&
            memcmp(known->state, state, sizeof state) == 0)
            return slot;
    }
    if (sprites.cached >= SLOTS - 2)
        return 0;

    struct sprite *sprite = sprites.cache[slot] = memory_alloc(1, sizeof *sprite);
    *sprite = (struct sprite){ .paint = source.paint, .columns = columns, .rows = rows };
    memcpy(sprite->state, state, sizeof state);
    paint(sprite);
    return slot;
}

static struct patch *wanted_at(int x, int y)
{
    return &sprites.wanted[y * sprites.screen.w + x];
}

void sprites_put(struct rect rect, struct rect clip, struct sprite_source source)
{
    /* A sixel on the last row would scroll the screen. */
    const struct rect allowed = { 0, 0, sprites.screen.w, sprites.screen.h - 1 };
    const struct rect part = rect_overlap(rect_overlap(rect, clip), allowed);

    if (rect_empty(part) || rect.w > UINT8_MAX || rect.h > UINT8_MAX)
        return;

    const uint16_t slot = (uint16_t)slot_of(rect.w, rect.h, source);
    for (int y = part.y; y < part.y + part.h; y++) {
        for (int x = part.x; x < part.x + part.w; x++)
            *wanted_at(x, y) =
                (struct patch){ slot, (uint8_t)(x - rect.x), (uint8_t)(y - rect.y), 0, 0 };
    }
}

void sprites_preload(int columns, int rows, struct sprite_source source)
{
    if (sprites.display.graphics != GRAPHICS_KITTY || columns <= 0 || rows <= 0)
        return;
    sprites.preloads = memory_grow(sprites.preloads, &sprites.preload_capacity,
                                   sprites.preload_count + 1, sizeof *sprites.preloads);
    sprites.preloads[sprites.preload_count++] = slot_of(columns, rows, source);
}

void sprites_uncover(struct rect rect)
{
    rect = rect_overlap(rect, sprites.screen);
    for (int y = rect.y; rect.w > 0 && y < rect.y + rect.h; y++)
        memset(wanted_at(rect.x, y), 0, (size_t)rect.w * sizeof *sprites.wanted);
}

static bool is_shown(int cell)
{
    return memcmp(&sprites.wanted[cell], &sprites.shown[cell], sizeof(struct patch)) == 0;
}

static void move_to(int x, int y, struct buffer *out)
{
    buffer_printf(out, "\033[%d;%dH", y + 1, x + 1);
}

/* Sixel: every cell that has changed, or that text has erased, is drawn again. */

static bool is_exposed(int x, int y)
{
    const int cell = y * sprites.screen.w + x;

    return sprites.shown[cell].slot && !sprites.wanted[cell].slot;
}

/*
 * A cell that loses its sprite is written over before curses draws it. Curses might only erase it,
 * and xterm shows a sixel under erased cells again once the cursor has passed over them.
 */
void sprites_expose(void)
{
    buffer_clear(&sprites.wipes);
    for (int y = 0; sprites.display.graphics == GRAPHICS_SIXEL && y < sprites.screen.h; y++) {
        for (int x = 0; x < sprites.screen.w; x++) {
            if (!is_exposed(x, y))
                continue;
            if (x == 0 || !is_exposed(x - 1, y))
                move_to(x, y, &sprites.wipes);
            buffer_add_char(&sprites.wipes, ' ');
            surface_invalidate(x, y);
        }
    }
}

static bool is_due(int x, int y)
{
    const int cell = y * sprites.screen.w + x;

    return sprites.wanted[cell].slot && (!is_shown(cell) || sprites.damage.cells[cell]);
}

/* How many cells from (x, y) on are due, up to `most`. */
static int due_run(int x, int y, int most)
{
    int run = 0;

    while (run < most && x + run < sprites.screen.w && is_due(x + run, y))
        run++;
    return run;
}

static void send_sixel(struct rect rect)
{
    const int w = sprites.display.cell_width, h = sprites.display.cell_height;
    struct image picture = { .width = rect.w * w, .height = rect.h * h };

    picture.pixels = memory_alloc((size_t)picture.width * (size_t)picture.height, sizeof(uint32_t));
    for (int i = 0; i < rect.w * rect.h; i++) {
        const int x = i % rect.w, y = i / rect.w;
        const int cell = (rect.y + y) * sprites.screen.w + rect.x + x;
        const struct patch patch = sprites.shown[cell] = sprites.wanted[cell];
        const struct image *image = &sprites.cache[patch.slot]->image;

        sprites.damage.cells[cell] = false;
        for (int line = 0; line < h; line++)
            memcpy(&picture.pixels[(y * h + line) * picture.width + x * w],
                   &image->pixels[(patch.y * h + line) * image->width + patch.x * w],
                   (size_t)w * sizeof(uint32_t));
    }
    move_to(rect.x, rect.y, &sprites.commands);
    sixel_write(&picture, &sprites.commands);
    free(picture.pixels);
}

/* Cells that are due go in rectangles, since each picture repeats its colours. */
static void send_sixels(void)
{
    const int widest = max_int(1, SIXEL_SIDE_MAX / sprites.display.cell_width);
    const int tallest = SIXEL_SIDE_MAX / sprites.display.cell_height;

    for (int y = 0; y < sprites.screen.h; y++) {
        for (int x = 0; x < sprites.screen.w; x++) {
            struct rect rect = { x, y, due_run(x, y, widest), 1 };

            if (rect.w == 0)
                continue;
            while (rect.h < tallest && due_run(x, y + rect.h, rect.w) == rect.w)
                rect.h++;
            send_sixel(rect);
        }
    }
}

/* Kitty: a whole sprite is one placement, and a cut one has one for each run of cells. */

/* How many cells from (x, y) on continue the sprite of `first`, as its row `row`. */
static int patch_run(struct patch first, int x, int y, int row)
{
    int run = 0;

    for (; x + run < sprites.screen.w; run++) {
        const struct patch *patch = wanted_at(x + run, y);

        if (patch->slot != first.slot || patch->x != first.x + run || patch->y != row)
            break;
    }
    return run;
}

/* Leaves a patch only where a placement starts. */
static void join_placements(void)
{
    for (int cell = 0; cell < (int)cell_count(); cell++) {
        const int x = cell % sprites.screen.w, y = cell / sprites.screen.w;
        struct patch first = sprites.wanted[cell];

        if (!first.slot)
            continue;
        first.w = (uint8_t)patch_run(first, x, y, first.y);
        for (first.h = 1; patch_run(first, x, y + first.h, first.y + first.h) == first.w;)
            first.h++;
        sprites_uncover((struct rect){ x, y, first.w, first.h });
        sprites.wanted[cell] = first;
    }
}

static void store(int slot)
{
    struct sprite *sprite = sprites.cache[slot];

    if (sprite && !sprite->stored) {
        kitty_store(slot, &sprite->image, &sprites.commands);
        sprite->stored = true;
    }
}

static void send_placements(void)
{
    const int w = sprites.display.cell_width, h = sprites.display.cell_height;

    if (sprites.damage.cleared) {
        buffer_add_text(&sprites.commands, KITTY_DELETE_ALL);
        memset(sprites.shown, 0, cell_count() * sizeof *sprites.shown);
        for (int slot = 0; slot < SLOTS; slot++)
            if (sprites.cache[slot])
                sprites.cache[slot]->stored = false;
    }
    join_placements();
    for (int cell = 0; cell < (int)cell_count(); cell++) {
        const struct patch old = sprites.shown[cell], new = sprites.wanted[cell];

        if (is_shown(cell))
            continue;
        if (old.slot && old.slot != new.slot)
            kitty_remove(old.slot, cell + 1, &sprites.commands);
        if (!new.slot)
            continue;
        store(new.slot);
        move_to(cell % sprites.screen.w, cell / sprites.screen.w, &sprites.commands);
        kitty_place(new.slot, cell + 1, &sprites.cache[new.slot]->image,
                    (struct rect){ new.x *w, new.y *h, new.w *w, new.h *h }, &sprites.commands);
    }
    for (int i = 0; i < sprites.preload_count; i++)
        store(sprites.preloads[i]);
}

/* Adds commands that leave the cursor where curses has it. */
static void add_aside(const struct buffer *commands, struct buffer *out)
{
    if (commands->length == 0)
        return;
    buffer_add_text(out, SAVE_CURSOR);
    buffer_add(out, commands->data, commands->length);
    buffer_add_text(out, RESTORE_CURSOR);
}

const struct buffer *sprites_frame(const struct buffer *text)
{
    struct buffer *frame = &sprites.frame;

    if (!sprites.wanted)
        return text;
    buffer_clear(&sprites.commands);
    damage_read(&sprites.damage, buffer_text(text), text->length);
    if (sprites.display.graphics == GRAPHICS_SIXEL)
        send_sixels();
    else
        send_placements();
    memcpy(sprites.shown, sprites.wanted, cell_count() * sizeof *sprites.shown);
    if (sprites.wipes.length == 0 && sprites.commands.length == 0)
        return text;
    buffer_clear(frame);
    buffer_add_text(frame, FRAME_START);
    add_aside(&sprites.wipes, frame);
    buffer_add(frame, buffer_text(text), text->length);
    add_aside(&sprites.commands, frame);
    buffer_add_text(frame, FRAME_END);
    return frame;
}
