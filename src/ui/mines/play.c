#include "ui/mines/play.h"

#include "ui/mines/statistics.h"

enum { FLASH_MS = 200 };

static struct mines_rules chosen_rules(const struct settings *settings)
{
    return (struct mines_rules){
        .first_click = (enum mines_first_click)settings->first_click,
        .flood = (enum mines_flood)settings->flood,
        .win = (enum mines_win)settings->win,
        .marks = settings->marks,
    };
}

static void begin(struct mines_screen *self)
{
    struct grid *grid = &self->screen.grid;
    const struct mines_size size = self->session.game.size;

    if (grid->columns != size.width || grid->rows != size.height)
        *grid = (struct grid){ .columns = size.width, .rows = size.height };
    mines_gesture_cancel(&self->gesture);
    self->view.yielded = 0;
    self->flash_until = 0;
    self->last_tick = 0;
}

void play_new(struct mines_screen *self, const uint64_t *seed)
{
    mines_session_new(&self->session, self->size, chosen_rules(self->screen.app->settings), seed);
    begin(self);
}

void play_load(struct mines_screen *self, const struct mines_position *board)
{
    mines_session_load(&self->session, board, chosen_rules(self->screen.app->settings));
    begin(self);
}

void play_retry(struct mines_screen *self)
{
    mines_session_retry(&self->session);
    begin(self);
}

void play_choose_level(struct mines_screen *self, enum mines_level level)
{
    const struct settings *settings = self->screen.app->settings;
    const struct mines_size custom = { settings->width, settings->height, settings->mines };

    self->level = level;
    self->size = level == LEVEL_CUSTOM ? custom : mines_level_size(level);
    app_change(self->screen.app, "level", (int)level);
    play_new(self, NULL);
}

void play_follow_settings(struct mines_screen *self)
{
    const struct mines_rules rules = chosen_rules(self->screen.app->settings);
    const struct mines_game *game = &self->session.game;
    const uint64_t seed = game->seed;

    mines_session_set_marks(&self->session, rules.marks);
    if (rules.first_click == game->rules.first_click && rules.flood == game->rules.flood &&
        rules.win == game->rules.win)
        return;
    if (!game->position.field.laid && self->session.step_count == 0)
        play_new(self, self->session.excluded == UNRANKED_SEED ? &seed : NULL);
    else if (!self->screen.notice.text[0])
        screen_notify(&self->screen, "The new rules start with the next game.");
}

void play_move(struct mines_screen *self, struct mines_move move)
{
    struct app *app = self->screen.app;
    const enum mines_outcome outcome = mines_session_play(&self->session, move, app->shell.now);

    if (outcome == OUTCOME_ILLEGAL)
        return;
    screen_clear_notice(&self->screen);
    self->flash_cell = move.cell;
    self->flash_until = outcome == OUTCOME_REFUSED ? app->shell.now + FLASH_MS : 0;
    if (outcome == OUTCOME_LOST) {
        app_sound(app, SOUND_LOSS);
    } else if (outcome == OUTCOME_WON) {
        app_sound(app, SOUND_WIN);
        statistics_offer_win(self);
    }
}

void play_pause(struct mines_screen *self, bool paused)
{
    const int64_t now = self->screen.app->shell.now;

    mines_gesture_cancel(&self->gesture);
    if (paused)
        mines_session_pause(&self->session, now);
    else
        mines_session_resume(&self->session, now);
}

int64_t play_tick(struct mines_screen *self)
{
    const int64_t now = self->screen.app->shell.now;
    const int64_t second = mines_session_time(&self->session, now) / 1000;
    const int64_t next = mines_session_next_tick(&self->session, now);

    if (second > self->last_tick && next != NEVER)
        app_sound(self->screen.app, SOUND_TICK);
    self->last_tick = second;
    return self->flash_until > now && self->flash_until < next ? self->flash_until : next;
}
