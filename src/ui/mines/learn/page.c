#include "ui/mines/learn/page.h"

#include <string.h>

#include "base/language.h"
#include "base/text.h"
#include "ui/mines/board/tile_sprite.h"
#include "ui/mines/board/tile_text.h"

enum { TILE_ROWS_MAX = 3, BUTTON_PADDING = 2 };

static void skip(struct learn_page *page, int rows)
{
    page->rest.y += rows;
    page->rest.h -= rows;
}

static void draw_rule(const struct canvas *canvas, struct rect row)
{
    canvas_fill(canvas, row, canvas_ink(canvas, ROLE_DESK_LINE), canvas_glyph(canvas, "─", "-"));
}

void learn_page_title(struct learn_page *page, const char *title, const char *aside)
{
    const struct canvas *canvas = page->canvas;

    canvas_line(canvas, page->rest, ALIGN_LEFT, canvas_ink(canvas, ROLE_DESK_STRONG), title);
    if (text_width(title) + text_width(aside) < page->rest.w)
        canvas_line(canvas, page->rest, ALIGN_RIGHT, canvas_ink(canvas, ROLE_DESK_QUIET), aside);
    draw_rule(canvas, rect_row(page->rest, 1));
    skip(page, 2);
}

void learn_page_text(struct learn_page *page, enum role role, const char *text)
{
    struct rect rect = page->rest;

    rect.h = min_int(rect.h, paragraph_rows(text, rect.w));
    if (rect_empty(rect))
        return;
    canvas_paragraph(page->canvas, rect, ALIGN_LEFT, canvas_ink(page->canvas, role), text);
    skip(page, rect.h + 1);
}

static struct tile tile_of(char sign)
{
    struct tile tile = { .look = sign == 'F' ? LOOK_FLAG : LOOK_COVERED, .odds = TILE_NO_ODDS };

    if (sign >= 'a' && sign <= 'h') {
        tile.look = (enum mines_look)(sign - 'a' + 1);
        tile.mark = TILE_CLUE;
    } else if (sign == '+' || sign == '!' || sign == '%') {
        tile.mark = sign == '+' ? TILE_SAFE : sign == '!' ? TILE_MINE : TILE_GUESS;
    }
    return tile;
}

static int diagram_width(const char *diagram)
{
    return (int)strcspn(diagram, "/");
}

static int diagram_height(const char *diagram)
{
    return ((int)strlen(diagram) + 1) / (diagram_width(diagram) + 1);
}

/* Draws a diagram and a blank row in at most `rows`, or nothing if even small tiles need more. */
static void draw_diagram(struct learn_page *page, const char *diagram, int rows)
{
    const struct canvas *canvas = page->canvas;
    const struct mines_palette *palette = mines_palette(canvas->display.theme);
    const int width = diagram_width(diagram), height = diagram_height(diagram);
    const int tile_h =
        min_int(TILE_ROWS_MAX, min_int((rows - 1) / height, page->rest.w / (2 * width)));
    const int tile_w = tile_h == 1 && canvas->display.unicode ? 3 : 2 * tile_h;

    if (tile_h < 1)
        return;
    for (int cell = 0; cell < width * height; cell++) {
        const char sign = diagram[cell + cell / width];
        const struct rect rect = { page->rest.x + cell % width * tile_w,
                                   page->rest.y + cell / width * tile_h, tile_w, tile_h };

        canvas_fill(canvas, rect, (struct ink){ palette->numbers[0], palette->ground, 0, 0 }, " ");
        if (sign != '_') {
            tile_text_draw(canvas, rect, tile_of(sign));
            tile_sprite_draw(canvas, rect, tile_of(sign));
        }
    }
    skip(page, height * tile_h + 1);
}

void learn_page_lesson(struct learn_page *page, const struct lesson *lesson, enum role role)
{
    const int spare = page->rest.h - paragraph_rows(_(lesson->text), page->rest.w);

    if (lesson->diagram)
        draw_diagram(page, lesson->diagram, spare);
    learn_page_text(page, role, _(lesson->text));
}

void learn_page_reminder(struct learn_page *page, const struct lesson *lesson)
{
    const struct canvas *canvas = page->canvas;
    const struct rect row = rect_row(page->rest, 0);

    if (page->rest.h < diagram_height(lesson->diagram) + paragraph_rows(_(lesson->text), row.w) + 2)
        return;
    draw_rule(canvas, row);
    canvas_printf(canvas, row.x, row.y, canvas_ink(canvas, ROLE_DESK_QUIET), "%s ", _("The idea"));
    skip(page, 1);
    learn_page_lesson(page, lesson, ROLE_DESK_QUIET);
}

void learn_draw_recent(const struct canvas *canvas, int x, int y, const struct lesson_score *score)
{
    for (int i = 0; i < SCORE_RECENT; i++) {
        if (score->recent[i] == '+')
            canvas_text(canvas, x + i, y, canvas_ink(canvas, ROLE_DESK_ACCENT),
                        canvas_glyph(canvas, "●", "+"));
        else if (score->recent[i] == '-')
            canvas_text(canvas, x + i, y, canvas_ink(canvas, ROLE_DESK_ALERT),
                        canvas_glyph(canvas, "×", "x"));
        else
            canvas_text(canvas, x + i, y, canvas_ink(canvas, ROLE_DESK_QUIET),
                        canvas_glyph(canvas, "·", "."));
    }
}

void learn_draw_button(const struct canvas *canvas, struct rect rect, bool held, const char *label)
{
    canvas_button(canvas, rect, held ? ROLE_BUTTON : ROLE_SELECTED, label);
}

struct rect learn_button_rect(struct rect row, const char *label)
{
    return (struct rect){ row.x, row.y, min_int(row.w, label_width(label) + 2 * BUTTON_PADDING),
                          1 };
}
