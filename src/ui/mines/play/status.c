#include "ui/mines/play/status.h"

#include "mines/stats/credit.h"
#include "tui/input/key.h"
#include "ui/mines/daily/words.h"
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
        keymap_first_key(&screen_settings(screen)->keymap, ACTION_COPY) != K_NONE)
        buffer_printf(text, "%s%s copies it", screen_separator(screen),
                      screen_key(screen, ACTION_COPY).text);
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
        buffer_add_text(text, mines_words_unranked(mines_credit_unranked(session)));
    else
        mines_words_state(session, dealing, screen_separator(&self->screen), text);
}

/* The measures of a finished game have a row of their own, if the board leaves one free. */
static void write_metrics(const struct play_screen *self, const struct mines_layout *layout,
                          struct buffer *text)
{
    const struct mines_metrics metrics = mines_metrics_of(&self->session, 0);
    const bool own_row = layout->plain || mines_layout_free_rows(layout) > 0;

    buffer_add_text(text, own_row ? "\n" : screen_separator(&self->screen));
    mines_words_metrics(&metrics, text);
}

/* In play, the coach's text or a notice takes the place of the usual line. */
void play_write_status(const struct screen *screen, struct buffer *text)
{
    const struct play_screen *self = (const struct play_screen *)screen;
    const struct mines_session *session = &self->session;
    const struct settings *settings = screen_settings(screen);
    const bool over = mines_game_over(&session->game);
    const struct mines_layout layout = play_next_layout(self);

    if (session->paused) {
        const struct key_label key = screen_key(screen, ACTION_PAUSE);
        const bool has_key = keymap_first_key(&settings->keymap, ACTION_PAUSE) != K_NONE;

        mines_words_paused(has_key ? key.text : NULL, settings->mouse, text);
        return;
    }
    if (session->game.state == MINES_LOST)
        buffer_add_text(text, self->coach.verdict_known ? "Game over. " : "Game over");
    mines_coach_write(&self->coach, &session->game, minefield_cursor(&screen->grid), text);
    if (text->length == 0 && (over || !screen->notice.text[0]))
        write_state(self, &layout, text);
    if (over && rect_empty(layout.panel))
        write_metrics(self, &layout, text);
}
