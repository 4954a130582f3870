/* Clipped drawing of text and boxes. Whatever a string holds, it is drawn as text. */
#ifndef TUI_DRAW_CANVAS_H
#define TUI_DRAW_CANVAS_H

#include "base/util.h"
#include "tui/draw/rect.h"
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

/* The one of the two that the look calls for. */
const char *canvas_glyph(const struct canvas *canvas, const char *unicode, const char *ascii);

/* `glyph` is one character, one column wide. */
void canvas_fill(const struct canvas *canvas, struct rect rect, struct ink ink, const char *glyph);

/* These three return the column after the text. A label underlines the letter after its '&'. */
int canvas_text(const struct canvas *canvas, int x, int y, struct ink ink, const char *text);
int canvas_printf(const struct canvas *canvas, int x, int y, struct ink ink, const char *format,
                  ...) PRINTF_LIKE(5, 6);
int canvas_label(const struct canvas *canvas, int x, int y, struct ink ink, const char *label);

/* One line in the top row of `rect`; one that is too long ends in an ellipsis. */
enum align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };
void canvas_line(const struct canvas *canvas, struct rect rect, enum align align, struct ink ink,
                 const char *text);

/* Wraps `text` into `rect`, where it needs paragraph_rows() rows. */
void canvas_paragraph(const struct canvas *canvas, struct rect rect, enum align align,
                      struct ink ink, const char *text);
int paragraph_rows(const char *text, int width);

/* A border along the inside of `rect`. */
void canvas_border(const struct canvas *canvas, struct rect rect, struct ink ink);

/* A bordered, filled panel. `title` may be NULL. */
void canvas_panel(const struct canvas *canvas, struct rect rect, const char *title);

/* A one-row button that fills `rect`. */
void canvas_button(const struct canvas *canvas, struct rect rect, enum role role,
                   const char *label);

/* Shows the terminal's own cursor there. */
void canvas_caret(const struct canvas *canvas, int x, int y);

/* A label's width without its '&', and whether a key is the letter that it marks, in any case. */
int label_width(const char *label);
bool label_has_letter(const char *label, uint32_t key);

#endif
