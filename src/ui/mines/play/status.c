#include "ui/mines/play/status.h"

#include "base/language.h"
#include "tui/input/key.h"
#include "ui/mines/daily/words.h"
#include "ui/mines/play/figures.h"
#include "ui/mines/side_panel.h"
#include "ui/mines/words.h"

struct mines_layout play_next_layout(const struct play_screen *self)
{
    const struct rect whole = surface_screen();
    const struct rect room = { 0, 1, whole.w, whole.h - 3 }; /* less the menus, status and hints */

    return mines_layout_of(&self->screen, self->session.game.size, room, true);
}

static void write_daily(const struct play_screen *self, bool named, struct buffer *text)
{
    const struct screen *screen = &self->screen;

    daily_words_state(&self->session, &self->daily, named, screen_separator(screen), text);
    if (self->session.game.state == MINES_WON && self->session.excluded == UNRANKED_DAILY &&
        keymap_first_key(&screen_settings(screen)->keymap, ACTION_COPY) != K_NONE) {
        buffer_add_text(text, screen_separator(screen));
        buffer_printf(text, _("%s copies it"), screen_key(screen, ACTION_COPY).text);
    }
}

/* Why the game is unranked, if it is, and how to get back the game that it has just replaced. */
static void write_standing(const struct play_screen *self, struct buffer *text)
{
    const struct screen *screen = &self->screen;

    buffer_add_text(text, mines_words_unranked(self->session.excluded));
    if (self->replaced.kept &&
        keymap_first_key(&screen_settings(screen)->keymap, ACTION_UNDO) != K_NONE) {
        buffer_add_text(text, text->length > 0 ? screen_separator(screen) : "");
        buffer_printf(text, _("Undo (%s) brings the last game back."),
                      screen_key(screen, ACTION_UNDO).text);
    }
}

/* The status does not name the board if the side panel or the caption does. */
static void write_state(const struct play_screen *self, const struct mines_layout *layout,
                        struct buffer *text)
{
    const struct mines_session *session = &self->session;
    const bool dealing = dealer_searching(&self->dealer);
    const bool named = !rect_empty(layout->panel) || !rect_empty(layout->caption);

    if (session->day != 0 && !dealing)
        write_daily(self, named, text);
    else if (named && !dealing && session->game.state != MINES_WON &&
             mines_session_start_cell(session) == MINES_NO_CELL)
        write_standing(self, text);
    else
        mines_words_state(session, dealing, screen_separator(&self->screen), text);
}

/*
 * The figures that are not beside the board. Those of a finished game have a row of their own, if
 * the board leaves one free, and ZiNi and the like another, if it leaves two.
 */
static void write_figures(const struct play_screen *self, const struct mines_layout *layout,
                          struct buffer *text)
{
    const struct measures measures = play_measures(self);
    const char *separator = screen_separator(&self->screen);
    int free_rows = layout->plain ? SCREEN_STATUS_ROWS_MAX : mines_layout_free_rows(layout);

    if (!(measures.over || measures.live) || side_panel_holds(layout->panel, &measures))
        return;
    if (measures.live) {
        buffer_add_text(text, text->length > 0 ? separator : "");
        measures_write(&measures, MEASURE_BBBV, MEASURE_ESTIMATE, text);
        return;
    }
    if (rect_empty(layout->panel)) {
        buffer_add_text(text, free_rows-- > 0 ? "\n" : separator);
        mines_words_metrics(&measures.metrics, text);
    }
    if (!rect_empty(play_margin(self, layout)))
        return;
    buffer_add_text(text, text->length == 0 ? "" : free_rows > 0 ? "\n" : "  ");
    measures_write(&measures, MEASURE_ZINI, MEASURE_CLICK_RATE, text);
}

/* An explanation needs the rows, or it would be turned away while it is being read. */
static bool explains_loss(const struct mines_coach *coach)
{
    return coach->lost && (coach->stage != STAGE_NONE || coach->odds_wanted);
}

/* In play, the coach's text or a notice takes the place of the usual line. */
void play_write_status(const struct screen *screen, struct buffer *text)
{
    const struct play_screen *self = (const struct play_screen *)screen;
    const struct mines_session *session = &self->session;
    const struct settings *settings = screen_settings(screen);
    const bool over = mines_game_over(&session->game);
    const struct mines_layout layout = play_next_layout(self);

    if (self->pointed && !screen->notice.text[0]) {
        buffer_printf(text, C_("a term and its meaning", "%s: %s"),
                      language_text(self->pointed->label), language_text(self->pointed->help));
        return;
    }
    if (session->paused) {
        const struct key_label key = screen_key(screen, ACTION_PAUSE);
        const bool has_key = keymap_first_key(&settings->keymap, ACTION_PAUSE) != K_NONE;

        mines_words_paused(has_key ? key.text : NULL, settings->mouse, text);
        return;
    }
    if (session->game.state == MINES_LOST)
        buffer_add_text(text, self->coach.verdict_known || explains_loss(&self->coach)
                                  ? _("Game over.")
                                  : _("Game over"));
    mines_coach_write(&self->coach, &session->game, minefield_cursor(&screen->grid), text);
    if (text->length == 0 && (over || !screen->notice.text[0]))
        write_state(self, &layout, text);
    if (!explains_loss(&self->coach))
        write_figures(self, &layout, text);
}
