/* A column of headings, paragraphs and diagrams on the desk, written from the top down. */
#ifndef UI_MINES_LEARN_PAGE_H
#define UI_MINES_LEARN_PAGE_H

#include "mines/lessons/scores.h"
#include "tui/draw/canvas.h"

struct learn_page {
    const struct canvas *canvas;
    struct rect rest; /* the rows that have yet to be written */
};

/* A title with a rule under it. `aside` stands at its right if there is room. */
void learn_page_title(struct learn_page *page, const char *title, const char *aside);

/* A paragraph and a blank row; nothing for an empty text. One that is too long is cut short. */
void learn_page_text(struct learn_page *page, enum role role, const char *text);

/* A lesson's diagram, as large as there is room for, and its text. */
void learn_page_lesson(struct learn_page *page, const struct lesson *lesson, enum role role);

/* A lesson in quiet ink under a faint heading, or nothing if there is no room for all of it. */
void learn_page_reminder(struct learn_page *page, const struct lesson *lesson);

/* The latest answers as SCORE_RECENT signs, from column `x` on. */
void learn_draw_recent(const struct canvas *canvas, int x, int y, const struct lesson_score *score);

/* The button for the way on, pressed if `held`. */
void learn_draw_button(const struct canvas *canvas, struct rect rect, bool held, const char *label);

/* The place of a button with this label, at the left of `row`. */
struct rect learn_button_rect(struct rect row, const char *label);

#endif
