#include "ui/gomoku/graph.h"

#include "tui/draw/chart.h"
#include "ui/gomoku/board/palette.h"
#include "ui/gomoku/board/sidebar.h"

/* Rows under the graph, counted from the one that marks bad moves. */
enum { MARKS_ROW, PLAYBACK_ROW, CHANCE_ROW = 4, LINE_ROW, BUTTONS_ROW = 8, ROWS_BELOW = 11 };

static const struct control buttons[] = { { ACTION_PLAY_ON, "Play from here" },
                                          { ACTION_CLOSE, "Close" } };

static struct rect plot(const struct gomoku_screen *self)
{
    struct rect rect = rect_inset(self->panel, 2, 1);

    rect.h = max_int(0, rect.h - ROWS_BELOW);
    return rect;
}

static struct rect row_below(const struct gomoku_screen *self, int row)
{
    return rect_overlap(rect_inset(self->panel, 2, 1), rect_row(plot(self), plot(self).h + row));
}

void graph_layout(struct gomoku_screen *self)
{
    struct rect controls = row_below(self, PLAYBACK_ROW);

    if (rect_empty(controls)) {
        self->review->playback.rect = self->review->playback.track = controls;
        return;
    }
    controls.h = 2;
    playback_layout(&self->review->playback, &self->screen, controls);
    for (int i = 0; i < COUNT_OF(buttons); i++)
        screen_add_hotspot(&self->screen, row_below(self, BUTTONS_ROW + 2 * i), buttons[i].action);
}

/* The two agree with the time bar, which lies under the graph. */
static int column_of(const struct gomoku_screen *self, int position)
{
    return position * (plot(self).w - 1) / max_int(1, self->review->playback.count);
}

static int position_at(const struct gomoku_screen *self, int column)
{
    const int count = self->review->playback.count;
    int position = 0;

    while (position < count && column_of(self, position + 1) <= column)
        position++;
    return position;
}

bool graph_point(struct gomoku_screen *self, const struct event *event)
{
    const struct rect rect = plot(self);
    const bool hit =
        event->type == EVENT_PRESS &&
        rect_contains(rect_union(rect, row_below(self, MARKS_ROW)), event->x, event->y);

    if (hit)
        playback_seek(&self->review->playback, position_at(self, event->x - rect.x));
    return hit;
}

/* Black's share rises from the bottom, against white's. */
static void draw_plot(const struct gomoku_screen *self, const struct canvas *canvas)
{
    const struct gomoku_palette *palette = gomoku_palette(canvas->display.theme);
    const struct rect rect = plot(self);

    for (int x = 0; x < rect.w; x++) {
        const struct coach_analysis *analysis = &self->review->positions[position_at(self, x)];
        const struct rect column = { rect.x + x, rect.y, 1, rect.h };

        if (analysis->known)
            plot_column(canvas, column, analysis->black_chance,
                        (struct ink){ palette->black, palette->white, 0, 0 });
        else
            canvas_fill(canvas, column, canvas_ink(canvas, ROLE_PANEL_BORDER),
                        canvas_glyph(canvas, "·", " "));
    }
}

static void draw_marks(const struct gomoku_screen *self, const struct canvas *canvas)
{
    const struct coach_review view = review_view(self->review);
    const struct rect rect = row_below(self, MARKS_ROW);
    const int decisive = coach_decisive_move(&view);

    for (int move = 0; move < view.move_count; move++) {
        if (coach_verdict(&view, move) > COACH_MISTAKE)
            canvas_text(canvas, rect.x + column_of(self, move + 1), rect.y,
                        canvas_ink(canvas, ROLE_PANEL_ACCENT), "?");
    }
    if (decisive != COACH_NO_MOVE)
        canvas_text(canvas, rect.x + column_of(self, decisive + 1), rect.y,
                    canvas_ink(canvas, ROLE_PANEL_ALERT), "!");
}

static void draw_words(const struct gomoku_screen *self, const struct canvas *canvas)
{
    const struct review *review = self->review;
    const struct coach_analysis *shown = &review->positions[review->playback.made];
    const struct coach_analysis *better = review_better(review);
    const int black = (int)(shown->black_chance * 100 + 0.5);
    struct buffer text = { 0 };

    if (shown->known)
        buffer_printf(&text, "Black %d%%, white %d%%", black, 100 - black);
    canvas_line(canvas, row_below(self, CHANCE_ROW), ALIGN_LEFT, canvas_ink(canvas, ROLE_PANEL),
                shown->known ? text.data : "Analysing");
    buffer_clear(&text);
    for (int i = 0; better && i < min_int(better->line_length, REVIEW_LINE_SHOWN); i++)
        buffer_printf(&text, "%s%s", i ? " " : "Better: ",
                      gomoku_point_name(&review->game.board, better->line[i]).text);
    canvas_paragraph(canvas, rect_union(row_below(self, LINE_ROW), row_below(self, LINE_ROW + 1)),
                     ALIGN_LEFT, canvas_ink(canvas, ROLE_PANEL_ACCENT), buffer_text(&text));
    buffer_free(&text);
}

void graph_draw(const struct gomoku_screen *self, const struct canvas *canvas)
{
    const struct canvas inside = canvas_within(canvas, rect_inset(self->panel, 2, 1));

    if (rect_empty(self->panel))
        return;
    canvas_panel(canvas, self->panel, "Review");
    draw_plot(self, &inside);
    draw_marks(self, &inside);
    playback_draw(&self->review->playback, &self->screen, &inside);
    draw_words(self, &inside);
    for (int i = 0; i < COUNT_OF(buttons); i++)
        sidebar_draw_button(self, &inside, row_below(self, BUTTONS_ROW + 2 * i), buttons[i],
                            ROLE_BUTTON);
}
