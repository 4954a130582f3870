#include "ui/app.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/policy.h"
#include "tui/input/fallback.h"
#include "tui/term/terminal.h"
#include "ui/gomoku/play_screen.h"
#include "ui/gomoku/resume.h"
#include "ui/gomoku/study/study.h"
#include "ui/mines/learn/learn.h"
#include "ui/mines/play_screen.h"
#include "ui/mines/replay_screen.h"
#include "ui/mines/resume.h"
#include "ui/together/lobby.h"
#include "ui/together/table_screen.h"
#include "ui/together/together.h"

/* A picture that is forced on a terminal of unknown cell size is drawn for the commonest. */
enum { USUAL_CELL_WIDTH = 10, USUAL_CELL_HEIGHT = 20 };

static enum graphics choose_graphics(enum graphics_choice choice, struct terminal_traits traits)
{
    const bool offered = choice == GRAPHICS_CHOICE_AUTO && traits.cell_width > 0;

    if (choice == GRAPHICS_CHOICE_KITTY || (offered && traits.kitty))
        return GRAPHICS_KITTY;
    return choice == GRAPHICS_CHOICE_SIXEL || (offered && traits.sixel) ? GRAPHICS_SIXEL
                                                                        : GRAPHICS_NONE;
}

/* Works out how to draw, from the settings and from what the terminal has answered so far. */
static void apply_settings(struct app *app)
{
    const struct settings *settings = app->settings;
    const enum graphics_choice choice = (enum graphics_choice)settings->graphics;
    const int most = !settings->colour ? 0 : settings->theme == THEME_TERMINAL ? 16 : 256;
    struct display display = {
        .theme = (enum theme)settings->theme,
        .colours = min_int(app->shell.terminal_colours, most),
        .unicode = settings->glyphs == GLYPHS_AUTO ? terminal_unicode()
                                                   : settings->glyphs == GLYPHS_UNICODE,
    };
    const bool asks = display.unicode && choice != GRAPHICS_CHOICE_OFF;
    const bool pictures = asks && display.colours;
    const struct terminal_traits traits =
        terminal_traits((asks && most < 256 ? PROBE_GROUND : 0) | (pictures ? PROBE_CELL_SIZE : 0) |
                        (pictures && choice == GRAPHICS_CHOICE_AUTO ? PROBE_PICTURES : 0));

    display.graphics = pictures ? choose_graphics(choice, traits) : GRAPHICS_NONE;
    display.cell_width = traits.cell_width ? traits.cell_width : USUAL_CELL_WIDTH;
    display.cell_height = traits.cell_height ? traits.cell_height : USUAL_CELL_HEIGHT;
    display.ground = traits.ground;
    display.light_ground = (traits.ground >> 8 & 0xff) >= 0x80;
    display.slow_line = traits.slow;
    app->shell.display = display;
    terminal_set_mouse(settings->mouse, settings->follow_pointer);
}

struct setting_write {
    struct app *app;
    struct settings settings;
    const char *name;
    bool saved;
    struct error error;
};

static void write_setting(void *data)
{
    struct setting_write *task = data;

    task->saved = settings_save(&task->settings, task->name, &task->error);
}

static void setting_written(void *data)
{
    struct setting_write *task = data;

    if (!task->saved)
        screen_notify(task->app->screen, _("The setting holds for now, but was not saved: %s"),
                      task->error.text);
    free(task);
}

void app_save_setting(struct app *app, const char *name)
{
    const struct setting_write task = {
        app, *app->settings, settings_row(name)->name, false, { "" }
    };

    writer_add(&app->writer, (struct writer_task){ memory_copy(&task, 1, sizeof task),
                                                   write_setting, setting_written });
}

/* Whatever is drawn follows the language by itself. The title and the notices were kept as text. */
static void apply_language(struct app *app)
{
    struct screen *const screens[] = { app->screen,
                                       app->games[GAME_MINES].play,
                                       app->games[GAME_GOMOKU].play,
                                       app->study,
                                       app->lobby,
                                       app->table ? &app->table->screen : NULL };

    if (language_set((enum language)app->settings->language)) {
        for (int i = 0; i < COUNT_OF(screens); i++) {
            if (screens[i])
                screen_clear_notice(screens[i]);
        }
        terminal_set_title(language_text(app->screen->ops->title));
    }
    if (language_problem())
        screen_notify(app->screen, "%s", language_problem());
}

void app_change(struct app *app, const char *name, int value)
{
    const struct setting *row = settings_row(name);

    setting_set(row, app->settings, value);
    settings_cap(app->settings);
    if (setting_get(row, app->settings) < value)
        screen_notify(app->screen, _("%s is at most %d for a guest."), language_text(row->label),
                      setting_get(row, app->settings));
    if (row == settings_row("language"))
        apply_language(app);
    apply_settings(app);
    app_save_setting(app, name);
}

void app_sound(const struct app *app, enum sound sound)
{
    sound_play((enum sound_mode)app->settings->sound, sound);
}

/* The key that does in a menu or dialog what the action does on a board; K_NONE if none does. */
static uint32_t panel_key(const struct app *app, enum action action, uint32_t typed)
{
    if (action == ACTION_CLOSE || (action == ACTION_MENU && app->screen->menu.open))
        return K_ESCAPE;
    return action == ACTION_OPEN && typed != ' ' ? K_ENTER : action_panel_key(action);
}

/* Under a menu or dialog, the player's own keys still move, close, redraw and quit. */
static bool spare_key(struct shell *shell, uint32_t *key)
{
    struct app *app = (struct app *)shell;
    const enum action action = screen_action(app->screen, *key);

    if (action == ACTION_QUIT || action == ACTION_REDRAW)
        screen_act(app->screen, action);
    else if (action == ACTION_NONE && fallback_needs_latin_layout(*key))
        screen_notify(app->screen,
                      _("Switch the keyboard to a Latin layout to use the letter keys."));
    else if (action == ACTION_NONE)
        return false;
    *key = panel_key(app, action, *key);
    return true;
}

static void suspending(struct shell *shell)
{
    struct app *app = (struct app *)shell;

    app->screen->ops->leave(app->screen);
    if (app->table)
        table_link_hang_up(app->table->link);
    for (int game = 0; game < GAME_COUNT; game++)
        autosave_flush(&app->games[game].autosave);
    autosave_flush(&app->study_autosave);
    writer_wait(&app->writer, now_ms() + AUTOSAVE_FLUSH_MS);
}

/* Ends the program once the player has been idle for too long. Returns when that will be. */
static int64_t end_if_idle(struct app *app)
{
    const int idle_ms = policy_limits()->idle_ms;
    const int64_t due = policy_is_guest() ? app->shell.last_input + idle_ms : NEVER;
    struct message farewell;

    if (app->shell.now >= due) {
        message_set(&farewell,
                    app->start->lasting ? _("You were idle for %d minutes. Your game is saved.")
                                        : _("You were idle for %d minutes."),
                    idle_ms / (60 * 1000));
        app_add_exit_message(app, farewell.text);
        app->shell.quit = true;
    }
    return due;
}

static int64_t tick(struct shell *shell)
{
    struct app *app = (struct app *)shell;
    int64_t next = NEVER;

    apply_settings(app);
    if (app->table && app->screen != &app->table->screen)
        next = table_screen_serve(app->table);
    sound_reap();
    writer_settle(&app->writer);
    for (int game = 0; game < GAME_COUNT; game++)
        next = sooner(next, autosave_tick(&app->games[game].autosave));
    next = sooner(next, autosave_tick(&app->study_autosave));
    return sooner(next, end_if_idle(app));
}

static void pasted(struct shell *shell, const char *text)
{
    struct app *app = (struct app *)shell;
    const struct screen *screen = app->screen;

    /* A dialog of the study board may hold a comment that is still being written. */
    if (screen->ops->scope & SCOPE_GOMOKU_ALONE && screen != app->lobby &&
        (screen != app->study || shell->top == &screen->layer))
        gomoku_study_paste(app, text);
}

static void open_play_screen(struct app *app, bool resume)
{
    struct app_screens *screens = &app->games[app->game];
    const bool mines = app->game == GAME_MINES;

    screens->play = mines ? mines_screen_new(app, &app->start->mines) : gomoku_screen_new(app);
    app->screen = screens->play;
    autosave_open(&screens->autosave, mines ? &mines_resume_ops : &gomoku_resume_ops, screens->play,
                  resume);
    if (mines)
        learn_offer(screens->play);
    else
        gomoku_screen_begin(screens->play, &app->start->gomoku);
}

/* Shows the top screen of the current game, closing every dialog. */
static void show(struct app *app, bool resume)
{
    const struct app_screens *screens = &app->games[app->game];
    const bool first = !screens->pushed && !app->at_table && !screens->play;

    if (app->screen)
        app->screen->ops->leave(app->screen);
    if (first)
        open_play_screen(app, resume);
    app->screen = screens->pushed ? screens->pushed
                  : app->at_table ? &app->table->screen
                                  : screens->play;
    terminal_set_title(language_text(app->screen->ops->title));
    shell_restart(&app->shell, &app->screen->layer);
    if (first && app->game == GAME_GOMOKU)
        gomoku_study_begin(app, &app->start->gomoku);
}

void app_switch(struct app *app, enum app_game game)
{
    app->game = game;
    app->at_table = false;
    show(app, true);
}

/* The screen on show is freed once the current event is over, and any other at once. */
static void drop(const struct app *app, struct screen *screen)
{
    if (screen == app->study)
        return;
    if (screen && screen == app->screen)
        screen->popped = true;
    else
        screen_free(screen);
}

static void set_pushed(struct app *app, struct screen *screen, bool resume)
{
    struct app_screens *screens = &app->games[app->game];

    drop(app, screens->pushed);
    screens->pushed = screen;
    show(app, resume);
}

void app_push_screen(struct app *app, struct screen *screen)
{
    set_pushed(app, screen, false);
}

void app_pop_screen(struct app *app)
{
    set_pushed(app, NULL, true);
}

struct screen *app_pop_for_new_game(struct app *app)
{
    app->at_table = false;
    set_pushed(app, NULL, false);
    return app->games[app->game].play;
}

void app_show_lobby(struct app *app)
{
    if (app->screen)
        app->screen->ops->leave(app->screen);
    app->at_table = false;
    app->screen = app->lobby;
    terminal_set_title(language_text(app->screen->ops->title));
    shell_restart(&app->shell, &app->screen->layer);
}

void app_show_table(struct app *app)
{
    app->game = app->table->screen.ops->scope & SCOPE_GOMOKU ? GAME_GOMOKU : GAME_MINES;
    app->at_table = true;
    set_pushed(app, NULL, true);
}

void app_set_table(struct app *app, struct table_screen *table)
{
    if (app->table)
        drop(app, &app->table->screen);
    app->table = table;
    if (table)
        app_show_table(app);
    else if (app->at_table && app->lobby)
        app_show_lobby(app);
    else if (app->at_table)
        app_switch(app, app->game);
}

void app_add_exit_message(struct app *app, const char *text)
{
    if (!strstr(buffer_text(&app->exit_messages), text))
        buffer_printf(&app->exit_messages, "sweepstone: %s\n", text);
}

static void finish(struct app *app)
{
    together_finish(app);
    learn_progress_close(app);
    writer_wait(&app->writer, NEVER);
    for (int game = 0; game < GAME_COUNT; game++)
        autosave_close(&app->games[game].autosave);
    autosave_close(&app->study_autosave);

    /* Freeing a screen may write and report, and reports go to `app->screen`: so it goes last. */
    for (int game = 0; game < GAME_COUNT; game++) {
        struct screen *const screens[] = { app->games[game].pushed, app->games[game].play };

        for (int i = 0; i < COUNT_OF(screens); i++) {
            if (screens[i] != app->screen && screens[i] != app->study)
                screen_free(screens[i]);
        }
    }
    if (app->table && app->screen != &app->table->screen)
        screen_free(&app->table->screen);
    if (app->screen != app->study)
        screen_free(app->study);
    if (app->screen != app->lobby)
        screen_free(app->lobby);
    screen_free(app->screen);
    writer_close(&app->writer);
    sound_close();
    shell_close(&app->shell, buffer_text(&app->exit_messages));
    buffer_free(&app->exit_messages);
}

static void show_warnings(struct app *app)
{
    const struct config_warnings *warnings = &app->settings->warnings;
    const struct message earlier = app->screen->notice;

    if (warnings->count == 1)
        screen_notify(app->screen, "%s", warnings->texts[0]);
    else if (warnings->count > 1)
        screen_notify(app->screen, _("%s (and %d more: run sweepstone config)"), warnings->texts[0],
                      warnings->count - 1);
    else if (language_problem())
        screen_notify(app->screen, "%s", language_problem());
    if ((warnings->count > 0 || language_problem()) && earlier.text[0])
        screen_notify(app->screen, "%s%s%s", earlier.text, screen_separator(app->screen),
                      app->screen->notice.text);
}

bool app_run(struct settings *settings, const struct app_start *start, struct error *error)
{
    static const struct shell_hooks hooks = { spare_key, suspending, tick, pasted };
    struct app app = {
        .settings = settings, .game = start->game, .start = start, .sound_when_on = SOUND_AUDIO
    };

    if (!shell_open(&app.shell, &hooks, error)) {
        if (start->link)
            table_link_close(start->link, false);
        return false;
    }
    apply_settings(&app);
    app.lobby = start->lobby ? lobby_new(&app) : NULL;
    if (app.lobby)
        app_show_lobby(&app);
    else if (start->link)
        together_sit(&app, start->link);
    else if (start->replay)
        replay_screen_open(&app, start->replay);
    else if (start->learn)
        learn_open_list(&app);
    else
        show(&app, !start->new_game);
    show_warnings(&app);
    shell_run(&app.shell);
    finish(&app);
    return true;
}
