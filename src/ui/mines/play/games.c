#include "ui/mines/play/games.h"

#include "base/language.h"
#include "ui/mines/play/daily.h"

void mines_screen_abandon(struct screen *screen, struct mines_session *session)
{
    recorder_add_game(&((struct play_screen *)screen)->recorder, session, screen_now(screen),
                      screen_settings(screen)->name);
}

void play_forget_replaced(struct play_screen *self)
{
    mines_session_free(&self->replaced.session);
    self->replaced.kept = false;
}

/*
 * Call before the session is replaced. A game in play is counted now, and so never again. One in
 * which the player has made no move does not take the place of the game that it replaced.
 */
static void abandon_game(struct play_screen *self)
{
    dealer_stop(&self->dealer);
    if (self->replaced.kept || mines_game_over(&self->session.game) ||
        !mines_session_started(&self->session))
        return;
    mines_screen_abandon(&self->screen, &self->session);
    self->replaced = (struct replaced_game){ true, mines_session_copy(&self->session),
                                             minefield_cursor(&self->screen.grid) };
    mines_session_pause(&self->replaced.session, screen_now(&self->screen));
}

/* Call after the session has been replaced. */
static void begin_game(struct play_screen *self)
{
    struct grid *grid = &self->screen.grid;
    const struct mines_size size = self->session.game.size;

    if (grid->columns != size.width || grid->rows != size.height)
        *grid = (struct grid){ .columns = size.width, .rows = size.height };
    mines_session_set_marks(&self->session, screen_settings(&self->screen)->marks);
    if (mines_session_start_cell(&self->session) != MINES_NO_CELL)
        minefield_set_cursor(grid, self->session.first_cell);
    play_daily_look_up(self);
    mines_controls_reset(&self->controls);
    mines_coach_reset(&self->coach);
    self->last_tick = mines_session_time(&self->session, screen_now(&self->screen)) / 1000;
}

void play_new_game(struct play_screen *self, const uint64_t *seed)
{
    abandon_game(self);
    dealer_new_game(&self->dealer, &self->session, screen_settings(&self->screen), seed);
    begin_game(self);
}

void play_day(void *owner, enum mines_level level, int day)
{
    struct play_screen *self = owner;
    const struct mines_session *session = &self->session;

    if (session->excluded == UNRANKED_DAILY && session->day == day && session->begun &&
        mines_level_of(session->game.size) == level && !mines_game_over(&session->game)) {
        screen_notify(&self->screen, _("You are playing that daily board now."));
        return;
    }
    abandon_game(self);
    dealer_daily(&self->dealer, &self->session, screen_settings(&self->screen), level, day);
    begin_game(self);
    minefield_set_cursor(&self->screen.grid, self->dealer.first);
}

void play_daily_game(struct play_screen *self)
{
    play_day(self, daily_level(self->dealer.level), daily_today());
}

void play_retry(struct play_screen *self)
{
    abandon_game(self);
    mines_session_retry(&self->session);
    begin_game(self);
}

void play_bring_back(struct play_screen *self)
{
    const struct replaced_game replaced = self->replaced;

    self->replaced = (struct replaced_game){ 0 };
    mines_screen_adopt(&self->screen, &replaced.session);
    mines_session_exclude(&self->session, UNRANKED_HELPED);
    minefield_set_cursor(&self->screen.grid, replaced.cursor);
    play_set_paused(self, false);
}

void play_set_paused(struct play_screen *self, bool paused)
{
    mines_gesture_cancel(&self->controls.gesture);
    if (paused)
        mines_session_pause(&self->session, screen_now(&self->screen));
    else
        mines_session_resume(&self->session, screen_now(&self->screen));
}

void mines_screen_load(struct screen *screen, const struct mines_position *board)
{
    struct play_screen *self = (struct play_screen *)screen;

    abandon_game(self);
    dealer_load(&self->dealer, &self->session, screen_settings(screen), board);
    begin_game(self);
}

void mines_screen_adopt(struct screen *screen, const struct mines_session *session)
{
    struct play_screen *self = (struct play_screen *)screen;

    dealer_stop(&self->dealer);
    dealer_adopt_size(&self->dealer, session->game.size);
    mines_session_free(&self->session);
    self->session = *session;
    play_set_paused(self, true);
    begin_game(self);
}

void mines_screen_play_from(struct screen *screen, const struct mines_session *recorded, int steps)
{
    struct play_screen *self = (struct play_screen *)screen;

    abandon_game(self);
    mines_session_rewind(&self->session, recorded, steps);
    play_set_paused(self, false);
    begin_game(self);
    if (steps > 0)
        minefield_set_cursor(&screen->grid, recorded->steps[steps - 1].move.cell);
}

void play_choose_level(void *owner, enum mines_level level)
{
    struct play_screen *self = owner;

    self->dealer.level = level;
    self->dealer.size = settings_mines_size(screen_settings(&self->screen), level);
    app_change(self->screen.app, "level", (int)level);
    play_new_game(self, NULL);
}

void play_follow_settings(void *owner, const struct settings *before)
{
    struct play_screen *self = owner;
    const struct settings *settings = screen_settings(&self->screen);
    const struct mines_game *game = &self->session.game;
    const uint64_t seed = game->seed;

    mines_session_set_marks(&self->session, settings->marks);
    if (settings->first_click == before->first_click && settings->flood == before->flood &&
        settings->win == before->win && settings->no_guess == before->no_guess &&
        settings->no_guess_logic == before->no_guess_logic && settings->mercy == before->mercy)
        return;
    if (!game->position.field.laid && self->session.step_count == 0 &&
        !dealer_searching(&self->dealer))
        play_new_game(self, self->session.excluded == UNRANKED_SEED ? &seed : NULL);
    else if (!self->screen.notice.text[0])
        screen_notify(&self->screen,
                      _("The new rules start with the next board; Retry keeps the old ones."));
}
