/* Clipped drawing of text and boxes. Whatever a string holds, it is drawn as text. */
#ifndef TUI_DRAW_CANVAS_H
#define TUI_DRAW_CANVAS_H

#include "base/util.h"
#include "tui/draw/rect.h"
#include "tui/draw/sprites.h"
#include "tui/draw/surface.h"
#include "tui/draw/theme.h"

struct canvas {
    struct surface *surface;
    struct rect clip;
    struct display display;
    struct caret *caret; /* NULL under another layer */
};

/* A canvas that draws only where `canvas` and `rect` overlap. */
struct canvas canvas_within(const struct canvas *canvas, struct rect rect);

struct ink canvas_ink(const struct canvas *canvas, enum role role);

/* Returns `unicode` if the display uses Unicode drawing characters, else `ascii`. */
const char *canvas_glyph(const struct canvas *canvas, const char *unicode, const char *ascii);

/* `glyph` is one character, one column wide. */
void canvas_fill(const struct canvas *canvas, struct rect rect, struct ink ink, const char *glyph);

/* Draws `text`, and returns the column after it. */
int canvas_text(const struct canvas *canvas, int x, int y, struct ink ink, const char *text);

/* canvas_text() with a format. */
int canvas_printf(const struct canvas *canvas, int x, int y, struct ink ink, const char *format,
                  ...) PRINTF_LIKE(5, 6);

/* canvas_text() for a label. The '&' is left out, and the letter after it underlined unless dim. */
int canvas_label(const struct canvas *canvas, int x, int y, struct ink ink, const char *label);

/* One line in the top row of `rect`; one that is too long ends in an ellipsis. */
enum align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };
void canvas_line(const struct canvas *canvas, struct rect rect, enum align align, struct ink ink,
                 const char *text);

/* Wraps `text` into `rect`. Centred rows are evened out. What needs more ends in an ellipsis. */
void canvas_paragraph(const struct canvas *canvas, struct rect rect, enum align align,
                      struct ink ink, const char *text);

/* The rows that `text` takes when wrapped to `width` columns. */
int paragraph_rows(const char *text, int width);

/* A border along the inside of `rect`. */
void canvas_border(const struct canvas *canvas, struct rect rect, struct ink ink);

/* A bordered, filled panel. `title` may be NULL. */
void canvas_panel(const struct canvas *canvas, struct rect rect, const char *title);

/* A heading in a panel, with a faint rule to the end of the top row of `rect`. */
void canvas_heading(const struct canvas *canvas, struct rect rect, const char *text);

/* Whether a button has a ground of its own on this display. If not, it stands in brackets. */
bool canvas_shows_buttons(const struct canvas *canvas);

/* A one-row button that fills `rect`. A quiet role means disabled: dim, with no ground or edge. */
void canvas_button(const struct canvas *canvas, struct rect rect, enum role role,
                   const char *label);

/*
 * With graphics, covers `rect` with a sprite, until text is drawn there. Draw the same thing as
 * text first, for terminals without them. See sprites.h for what `paint` and `state` must be.
 */
void canvas_sprite(const struct canvas *canvas, struct rect rect, sprite_painter *paint,
                   const void *state, size_t size);

/* Has a sprite as large as `rect` sent now, so that its first use is cheap. Call it each frame. */
void canvas_preload(const struct canvas *canvas, struct rect rect, sprite_painter *paint,
                    const void *state, size_t size);

/* Shows the terminal's own cursor at (x, y). */
void canvas_caret(const struct canvas *canvas, int x, int y);

/* The columns that a label takes, without its '&'. */
int label_width(const char *label);

/* Whether `key` is the ASCII letter after the '&', in any case. Chinese adds one: "游戏(&G)". */
bool label_has_letter(const char *label, uint32_t key);

#endif
