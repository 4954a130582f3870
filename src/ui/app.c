#include "ui/app.h"

#include <string.h>

#include "tui/term/terminal.h"
#include "ui/cursor.h"
#include "ui/gomoku/play_screen.h"
#include "ui/gomoku/resume.h"
#include "ui/mines/play_screen.h"
#include "ui/mines/replay_screen.h"
#include "ui/mines/resume.h"

static void apply_settings(struct app *app)
{
    const struct settings *settings = app->settings;

    app->shell.display = (struct display){
        .theme = (enum theme)settings->theme,
        .colours = settings->colour ? app->shell.terminal_colours : 0,
        .unicode = settings->glyphs == GLYPHS_AUTO ? terminal_unicode()
                                                   : settings->glyphs == GLYPHS_UNICODE,
    };
    terminal_set_mouse(settings->mouse);
}

void app_save_setting(struct app *app, const char *name)
{
    struct error error;

    if (!settings_save(app->settings, name, &error))
        screen_notify(app->screen, "The setting holds for now, but was not saved: %s", error.text);
}

void app_change(struct app *app, const char *name, int value)
{
    setting_set(settings_row(name), app->settings, value);
    apply_settings(app);
    app_save_setting(app, name);
}

void app_sound(const struct app *app, enum sound sound)
{
    sound_play((enum sound_mode)app->settings->sound, sound);
}

/* Under a menu or dialog, the player's own keys still move, close, redraw and quit. */
static uint32_t spare_key(struct shell *shell, uint32_t key)
{
    struct app *app = (struct app *)shell;
    const enum action action = keymap_action(&app->settings->keymap, app->screen->ops->scope, key);

    if (action == ACTION_QUIT || action == ACTION_REDRAW)
        screen_act(app->screen, action);
    if (action == ACTION_CLOSE || (action == ACTION_MENU && app->screen->menu.open))
        return K_ESCAPE;
    return action == ACTION_OPEN && key != ' ' ? K_ENTER : cursor_panel_key(action);
}

static void suspending(struct shell *shell)
{
    struct app *app = (struct app *)shell;

    app->screen->ops->leave(app->screen);
    for (int game = 0; game < GAME_COUNT; game++)
        autosave_flush(&app->autosaves[game]);
}

static struct screen *new_screen(struct app *app, enum app_game game)
{
    if (game == GAME_MINES)
        return mines_screen_new(app, &app->start->mines);
    return game == GAME_GOMOKU ? gomoku_screen_new(app, &app->start->gomoku)
                               : replay_screen_new(app);
}

static void show(struct app *app, enum app_game game, bool resume)
{
    static const struct autosave_ops *const resume_ops[GAME_COUNT] = {
        [GAME_MINES] = &mines_resume_ops,
        [GAME_GOMOKU] = &gomoku_resume_ops,
    };

    if (app->screen)
        app->screen->ops->leave(app->screen);
    if (!app->screens[game])
        app->screens[game] = new_screen(app, game);
    app->screen = app->screens[game];
    if (resume_ops[game] && !app->autosaves[game].ops)
        autosave_open(&app->autosaves[game], resume_ops[game], app->screen, resume);
    terminal_set_title(app->screen->ops->title);
    shell_restart(&app->shell, &app->screen->layer);
}

void app_switch(struct app *app, enum app_game game)
{
    show(app, game, true);
}

void app_switch_afresh(struct app *app, enum app_game game)
{
    show(app, game, false);
}

int64_t app_keep(struct app *app)
{
    int64_t next = NEVER;

    for (int game = 0; game < GAME_COUNT; game++)
        next = sooner(next, autosave_tick(&app->autosaves[game]));
    return next;
}

void app_add_exit_message(struct app *app, const char *text)
{
    if (!strstr(buffer_text(&app->exit_messages), text))
        buffer_printf(&app->exit_messages, "sweepstone: %s\n", text);
}

static void finish(struct app *app)
{
    for (int game = 0; game < GAME_COUNT; game++) {
        struct error message = { "" };

        autosave_close(&app->autosaves[game], &message);
        if (message.text[0])
            app_add_exit_message(app, message.text);
    }
    for (int game = 0; game < GAME_COUNT; game++)
        screen_free(app->screens[game]);
    shell_close(&app->shell, buffer_text(&app->exit_messages));
    buffer_free(&app->exit_messages);
}

static void show_warnings(struct app *app)
{
    const struct config_warnings *warnings = &app->settings->warnings;
    const struct error earlier = app->screen->notice;

    if (warnings->count == 1)
        screen_notify(app->screen, "%s", warnings->texts[0]);
    else if (warnings->count > 1)
        screen_notify(app->screen, "%s (and %d more: run sweepstone config)", warnings->texts[0],
                      warnings->count - 1);
    if (warnings->count > 0 && earlier.text[0])
        screen_notify(app->screen, "%s%s%s", earlier.text, screen_separator(app->screen),
                      app->screen->notice.text);
}

bool app_run(struct settings *settings, const struct app_start *start, struct error *error)
{
    static const struct shell_hooks hooks = { spare_key, suspending };
    struct app app = { .settings = settings, .start = start, .sound_when_on = SOUND_AUDIO };

    if (!shell_open(&app.shell, &hooks, error))
        return false;
    apply_settings(&app);
    if (start->replay)
        replay_screen_open(&app, start->replay);
    else
        show(&app, start->game, !start->afresh);
    show_warnings(&app);
    shell_run(&app.shell);
    finish(&app);
    return true;
}
