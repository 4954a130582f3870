#include "ui/mines/play/actions.h"

#include <time.h>

#include "base/language.h"
#include "mines/format/formats.h"
#include "ui/mines/dialogs/files.h"
#include "ui/mines/dialogs/options.h"
#include "ui/mines/play/daily.h"
#include "ui/mines/play/figures.h"
#include "ui/mines/play/games.h"
#include "ui/mines/play/moves.h"
#include "ui/mines/replay_screen.h"

/* The replay borrows the session's memory. */
static struct mines_replay replay_of(const struct play_screen *self)
{
    return mines_replay_of(&self->session, screen_now(&self->screen),
                           screen_settings(&self->screen)->name, time(NULL));
}

static void watch_replay(struct play_screen *self)
{
    struct mines_replay replay = replay_of(self);

    replay.session = mines_session_copy(&replay.session);
    replay_screen_open(self->screen.app, &replay);
}

/* The file shows where the mines are, so exporting a game in play makes it unranked. */
static bool export_game(void *owner, const char *path, struct error *error)
{
    struct play_screen *self = owner;
    const struct mines_replay replay = replay_of(self);

    if (!formats_save(&replay, path, error))
        return false;
    screen_notify(&self->screen, _("Saved as %s"), path);
    if (!mines_game_over(&self->session.game))
        mines_session_exclude(&self->session, UNRANKED_HELPED);
    return true;
}

static enum mines_level level_of(enum action action)
{
    return (enum mines_level)(action - ACTION_BEGINNER);
}

static void toggle(struct play_screen *self, const char *name)
{
    struct app *app = self->screen.app;
    const struct settings before = *app->settings;

    app_change(app, name, !setting_get(settings_row(name), &before));
    play_follow_settings(self, &before);
}

static void undo(struct play_screen *self)
{
    const int64_t now = screen_now(&self->screen);

    mines_gesture_cancel(&self->controls.gesture);
    if (self->replaced.kept)
        play_bring_back(self);
    else if (mines_session_undo(&self->session, now))
        mines_coach_moved(&self->coach, true, now);
}

/* Asking about a game that is over is no help in it. */
static void note_help(struct play_screen *self)
{
    if (!mines_game_over(&self->session.game))
        mines_session_exclude(&self->session, UNRANKED_HELPED);
}

void play_act(struct screen *screen, enum action action)
{
    struct play_screen *self = (struct play_screen *)screen;
    struct app *app = screen->app;
    struct mines_move move;

    self->pointed = NULL;
    if (action == ACTION_OPEN || action == ACTION_CHORD)
        play_note_live_speed(self);
    switch (action) {
    case ACTION_NEW:
        play_new_game(self, NULL);
        break;
    case ACTION_RESTART:
        play_retry(self);
        break;
    case ACTION_REVIEW:
        watch_replay(self);
        break;
    case ACTION_OPEN_FILE:
        mines_files_open(&app->shell, replay_screen_open_file, app);
        break;
    case ACTION_SAVE:
        mines_files_export(&app->shell, export_game, self);
        break;
    case ACTION_DAILY:
        play_daily_game(self);
        break;
    case ACTION_CALENDAR:
        play_show_calendar(self);
        break;
    case ACTION_COPY:
        play_copy_daily(self);
        break;
    case ACTION_UNDO:
        undo(self);
        break;
    case ACTION_HINT:
        note_help(self);
        mines_coach_ask(&self->coach);
        break;
    case ACTION_ODDS:
        note_help(self);
        self->coach.odds_wanted = !self->coach.odds_wanted;
        break;
    case ACTION_PAUSE:
        play_set_paused(self, !self->session.paused);
        break;
    case ACTION_BEGINNER:
    case ACTION_INTERMEDIATE:
    case ACTION_EXPERT:
        play_choose_level(self, level_of(action));
        break;
    case ACTION_CUSTOM:
    case ACTION_OPTIONS:
        mines_options_open(app, (struct mines_options_request){
                                    self->dealer.level, self->dealer.size, action == ACTION_CUSTOM,
                                    play_choose_level, play_follow_settings, self });
        break;
    case ACTION_MARKS:
    case ACTION_NO_GUESS:
        toggle(self, action == ACTION_MARKS ? "marks" : "no-guess");
        break;
    case ACTION_STATISTICS:
        play_show_statistics(self, false);
        break;
    case ACTION_MEASURES:
        play_show_glossary(self);
        break;
    default:
        if (mines_controls_act(&self->controls, screen, &self->session, action, &move))
            play_move(self, move);
    }
}

struct menu_state play_describe(const struct screen *screen, enum action action)
{
    const struct play_screen *self = (const struct play_screen *)screen;
    const struct mines_session *session = &self->session;
    const bool over = mines_game_over(&session->game);
    const bool won = session->game.state == MINES_WON;

    switch (action) {
    case ACTION_BEGINNER:
    case ACTION_INTERMEDIATE:
    case ACTION_EXPERT:
    case ACTION_CUSTOM:
        return (struct menu_state){ .ticked = self->dealer.level == level_of(action) };
    case ACTION_PAUSE:
        return (struct menu_state){ .ticked = session->paused, .disabled = over };
    case ACTION_MARKS:
        return (struct menu_state){ .ticked = screen_settings(screen)->marks };
    case ACTION_NO_GUESS:
        return (struct menu_state){ .ticked = screen_settings(screen)->no_guess };
    case ACTION_HINT:
        return (struct menu_state){ .disabled = won || session->paused };
    case ACTION_ODDS:
        return (struct menu_state){ .ticked = self->coach.odds_wanted,
                                    .disabled = won || session->paused };
    case ACTION_REVIEW:
        return (struct menu_state){ .disabled = !over };
    case ACTION_SAVE:
        return (struct menu_state){ .disabled = !session->game.position.field.laid };
    case ACTION_UNDO:
        return (struct menu_state){ .disabled =
                                        !self->replaced.kept && !mines_session_can_undo(session) };
    default:
        return (struct menu_state){ 0 };
    }
}
