#include "ui/mines/play/figures.h"

#include <string.h>

#include "ui/mines/dialogs/glossary.h"
#include "ui/mines/side_panel.h"

static bool shows_live_speed(const struct play_screen *self)
{
    return screen_settings(&self->screen)->live_speed && !self->session.paused &&
           !mines_game_over(&self->session.game);
}

struct measures play_measures(const struct play_screen *self)
{
    const int64_t now = screen_now(&self->screen);
    struct measures measures = { .session = &self->session,
                                 .ms = mines_session_time(&self->session, now),
                                 .over = mines_game_over(&self->session.game),
                                 .live = shows_live_speed(self) && self->session.begun,
                                 .effort = self->effort };

    if (measures.over || measures.live)
        measures.metrics = mines_metrics_of(&self->session, now);
    return measures;
}

void play_note_live_speed(struct play_screen *self)
{
    if (shows_live_speed(self))
        mines_session_exclude(&self->session, UNRANKED_HELPED);
}

void play_measure_board(struct play_screen *self)
{
    const struct mines_field *field = &self->session.game.position.field;
    const size_t bytes = (size_t)mines_size_cells(field->size) * sizeof *field->mine;

    if (!mines_game_over(&self->session.game) ||
        (mines_size_equal(field->size, self->measured.size) &&
         memcmp(field->mine, self->measured.mine, bytes) == 0))
        return;
    mines_field_free(&self->measured);
    self->measured = mines_field_copy(field);
    self->effort = mines_effort_of(field);
}

/* The key may come in one burst with the game's last move, before any frame. */
void play_show_glossary(struct play_screen *self)
{
    play_measure_board(self);

    const struct measures measures = play_measures(self);
    glossary_open(&self->screen.app->shell, measures.over ? &measures : NULL);
}

struct rect play_margin(const struct play_screen *self, const struct mines_layout *layout)
{
    const bool wanted = mines_game_over(&self->session.game) &&
                        screen_settings(&self->screen)->side_panel != SIDE_PANEL_OFF;

    return wanted ? side_panel_margin(layout) : (struct rect){ 0 };
}

const struct measure_words *play_figure_at(const struct play_screen *self, int x, int y)
{
    const struct rect margin = play_margin(self, &self->layout);

    if (rect_contains(margin, x, y))
        return side_panel_margin_figure_at(margin, y);
    if (!rect_contains(self->layout.panel, x, y))
        return NULL;

    const struct measures measures = play_measures(self);
    return side_panel_figure_at(self->layout.panel, &measures, &self->recent.summary, y);
}

void play_explain_at(struct play_screen *self, int x, int y)
{
    const struct screen *screen = &self->screen;

    self->pointed = play_figure_at(self, x, y);
    if (self->pointed)
        screen_clear_notice(&self->screen);
    else if (mines_game_over(&self->session.game) && y >= screen->status_top &&
             y < screen->status_top + screen->status_rows)
        play_show_glossary(self);
}
