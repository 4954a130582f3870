#include "ui/screen.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/policy.h"
#include "base/text.h"
#include "ui/app.h"
#include "ui/dialogs/about.h"
#include "ui/footer.h"
#include "ui/mines/learn/learn.h"
#include "ui/together/together.h"

enum { PATH_SHOWN_MAX = 64, COUNT_MAX = 999 };

int64_t screen_now(const struct screen *screen)
{
    return screen->app->shell.now;
}

const struct settings *screen_settings(const struct screen *screen)
{
    return screen->app->settings;
}

bool screen_animates(const struct screen *screen)
{
    const struct display *display = &screen->app->shell.display;

    return screen_settings(screen)->animation && display->unicode && display->colours &&
           !display->slow_line;
}

static const struct keymap *keymap(const struct screen *screen)
{
    return &screen->app->settings->keymap;
}

/* Without a table, its keys are free: under Caps Lock they stand for small letters. */
enum action screen_action(const struct screen *screen, uint32_t key)
{
    const enum action action = keymap_action(keymap(screen), screen->ops->scope, key);

    return (action == ACTION_TABLE || action == ACTION_PEOPLE) && !screen->app->table ? ACTION_NONE
                                                                                      : action;
}

struct key_label screen_key(const struct screen *screen, enum action action)
{
    const uint32_t key = keymap_first_key(keymap(screen), action);
    struct key_label label = key_label(key);

    if (key == K_NONE)
        text_clean(label.text, sizeof label.text, _("[no key]"));
    return label;
}

const char *screen_separator(const struct screen *screen)
{
    return screen->app->shell.display.unicode ? "  ·  " : "  -  ";
}

/* Writes the home folder as ~, and cuts a long path short, to leave room for what is wrong. */
static void shorten_paths(char *text)
{
    const char *home = getenv("HOME");
    const size_t length = home ? strlen(home) : 0;

    for (char *at = text; length > 1 && (at = strstr(at, home)); at++) {
        if (at[length] == '/' && (at == text || at[-1] == ' ' || at[-1] == '(')) {
            *at = '~';
            memmove(at + 1, at + length, strlen(at + length) + 1);
        }
    }

    const char *path = strchr(text, '/');
    if (path)
        text_abridge_path(text, (int)strcspn(path, ":") - PATH_SHOWN_MAX);
}

void screen_notify(struct screen *screen, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    message_vset(&screen->notice, format, arguments);
    va_end(arguments);
    shorten_paths(screen->notice.text);
    footer_rewind(screen);
    if (screen->app->shell.quit)
        app_add_exit_message(screen->app, screen->notice.text);
}

void screen_clear_notice(struct screen *screen)
{
    screen->notice.text[0] = '\0';
    footer_rewind(screen);
}

void screen_add_hotspot(struct screen *screen, struct rect rect, enum action action)
{
    if (screen->hotspot_count < SCREEN_HOTSPOTS_MAX)
        screen->hotspots[screen->hotspot_count++] = (struct hotspot){ rect, action };
}

bool screen_holding(const struct screen *screen, enum action action)
{
    return screen->held.action == action && screen->held_inside;
}

static struct rect layout(struct layer *layer, struct rect whole)
{
    struct screen *screen = (struct screen *)layer;

    layer->rect = whole;
    footer_measure(screen);
    screen->hotspot_count = 0;
    screen->ops->layout(screen, (struct rect){ 0, 1, whole.w, whole.h - 3 });

    footer_place(screen);
    return whole;
}

/* Blanks in the colour of the text beside them save the terminal a change of colour. */
static void clear(const struct canvas *canvas, struct rect rect, enum role ground, enum role beside)
{
    struct ink ink = canvas_ink(canvas, ground);

    ink.fg = canvas_ink(canvas, beside).fg;
    canvas_fill(canvas, rect, ink, " ");
}

static void draw(struct layer *layer, const struct canvas *canvas)
{
    const struct screen *screen = (const struct screen *)layer;
    const struct rect after_link = { layer->rect.w - 2, 0, 2, 1 };

    clear(canvas, layer->rect, ROLE_DESK, ROLE_DESK_QUIET);
    clear(canvas, rect_row(layer->rect, 0), ROLE_BAR, ROLE_BAR);
    clear(canvas, after_link, ROLE_BAR, ROLE_BAR_KEY);
    screen->ops->draw(screen, canvas);
    footer_draw(screen, canvas);
    menu_bar_draw(&screen->menu, canvas);
}

static void toggle_sound(struct screen *screen)
{
    struct app *app = screen->app;

    if (app->settings->sound != SOUND_OFF)
        app->sound_when_on = (enum sound_mode)app->settings->sound;
    app_change(app, "sound",
               (int)(app->settings->sound == SOUND_OFF ? app->sound_when_on : SOUND_OFF));
}

void screen_act(struct screen *screen, enum action action)
{
    struct app *app = screen->app;
    const struct screen_ops *ops = screen->ops;

    switch (action) {
    case ACTION_MENU:
        menu_bar_open(&screen->menu, &app->shell, 0);
        break;
    case ACTION_HELP:
        pager_open(&app->shell, _("Help"),
                   (struct pager_source){ ops->help_topics, ops->write_help, screen }, 0);
        break;
    case ACTION_ABOUT:
        about_open(&app->shell);
        break;
    case ACTION_COLOUR:
        app_change(app, "colour", !app->settings->colour);
        break;
    case ACTION_SOUND:
        toggle_sound(screen);
        break;
    case ACTION_MINESWEEPER:
    case ACTION_GOMOKU:
        app_switch(app, action == ACTION_GOMOKU ? GAME_GOMOKU : GAME_MINES);
        break;
    case ACTION_LEARN:
        learn_open_list(app);
        break;
    case ACTION_REDRAW:
        app->shell.repaint = true;
        break;
    case ACTION_QUIT:
        if (app->lobby && screen != app->lobby)
            app_show_lobby(app);
        else
            app->shell.quit = app->quit_chosen = true;
        break;
    default:
        if (together_owns(action))
            together_act(app, action);
        else if (!ops->describe(screen, action).disabled)
            ops->act(screen, action);
    }
}

static void choose(void *owner, int id)
{
    screen_clear_notice(owner);
    screen_act(owner, (enum action)id);
}

static struct menu_state state_of(const struct screen *screen, enum action action)
{
    return together_owns(action) ? together_describe(screen->app, action)
                                 : screen->ops->describe(screen, action);
}

bool screen_key_through(struct screen *screen, struct layer *panel, uint32_t key)
{
    const enum action action = screen_action(screen, key);

    if (action == ACTION_NONE || action == ACTION_OPEN || action == ACTION_CLOSE ||
        action == ACTION_REDRAW || action_panel_key(action) != K_NONE ||
        state_of(screen, action).disabled)
        return false;
    shell_remove(panel);
    choose(screen, action);
    return true;
}

static struct menu_state describe(void *owner, int id)
{
    const struct screen *screen = owner;
    const struct settings *settings = screen->app->settings;
    const enum action action = (enum action)id;
    struct menu_state state = state_of(screen, action);

    state.key = keymap_first_key(&settings->keymap, action);
    if (action == ACTION_SAVE || action == ACTION_OPEN_FILE)
        state.disabled |= !policy_may_browse(NULL);
    else if (action == ACTION_COLOUR)
        state.ticked = settings->colour;
    else if (action == ACTION_SOUND)
        state.ticked = settings->sound != SOUND_OFF;
    return state;
}

static void let_go(struct layer *layer)
{
    struct screen *screen = (struct screen *)layer;

    screen->held = (struct hotspot){ .action = ACTION_NONE };
    screen->held_inside = false;
    screen->count = 0;
    screen->ops->let_go(screen);
}

/* A hotspot acts when the left button goes down and up on it. Returns whether the event was its. */
static bool handle_hotspots(struct screen *screen, const struct event *event)
{
    if (event->type == EVENT_PRESS) {
        screen->held = (struct hotspot){ .action = ACTION_NONE };
        for (int i = 0; i < screen->hotspot_count && event->button == EVENT_BUTTON_LEFT; i++) {
            if (rect_contains(screen->hotspots[i].rect, event->x, event->y))
                screen->held = screen->hotspots[i];
        }
    }

    const enum action action = screen->held.action;
    const bool inside = rect_contains(screen->held.rect, event->x, event->y);
    screen->held_inside = inside;
    if (action != ACTION_NONE && event->type == EVENT_RELEASE) {
        if (rect_equal(screen->held.rect, screen->grid.area))
            shell_ignore_double_click(screen->layer.shell, event);
        let_go(&screen->layer);
        if (inside)
            choose(screen, action);
    }
    return action != ACTION_NONE;
}

/* A digit that has no action of its own adds to the count. */
static bool handle_key(struct screen *screen, const struct event *event)
{
    const enum action action = screen_action(screen, event->key);
    const int count = screen->count;

    if (action == ACTION_NONE && event->key >= '0' && event->key <= '9') {
        screen->count = min_int(count * 10 + (int)(event->key - '0'), COUNT_MAX);
        return false;
    }
    if (action == ACTION_NONE)
        return menu_bar_handle(&screen->menu, screen->layer.shell, event);
    screen->count = 0;
    if (action == ACTION_REDRAW)
        screen_act(screen, action);
    else
        choose(screen, action);
    for (int i = 1; i < count && action_repeats(action); i++)
        screen_act(screen, action);
    return true;
}

/* In Minesweeper, a left click with Ctrl or Alt is a right click until the button comes up. */
static void point(struct screen *screen, struct event event)
{
    if (event.button == EVENT_BUTTON_LEFT && event.type == EVENT_PRESS)
        screen->as_right = event.modified && screen->ops->scope & SCOPE_MINES;
    if (event.button == EVENT_BUTTON_LEFT && screen->as_right) {
        event.button = EVENT_BUTTON_RIGHT;
        screen->as_right = event.type != EVENT_RELEASE;
    }
    screen->ops->point(screen, &event);
}

static bool handle(struct layer *layer, const struct event *event)
{
    struct screen *screen = (struct screen *)layer;

    if (screen->ops->intercept && screen->ops->intercept(screen, event))
        return true;
    if (event->type == EVENT_KEY)
        return handle_key(screen, event);
    if (event->type == EVENT_PASTE)
        return false;
    screen->count = 0;
    if (!menu_bar_handle(&screen->menu, layer->shell, event) &&
        !grid_scroll(&screen->grid, event) && !handle_hotspots(screen, event) &&
        !footer_point(screen, event))
        point(screen, *event);
    return true;
}

static bool hover(struct layer *layer, const struct event *event)
{
    struct screen *screen = (struct screen *)layer;
    struct grid *grid = &screen->grid;
    const bool followed = screen_settings(screen)->follow_pointer &&
                          grid_hit(grid, event->x, event->y, &grid->cursor_x, &grid->cursor_y);

    return (screen->ops->hover && screen->ops->hover(screen, event->x, event->y)) || followed;
}

static bool busy(const struct layer *layer)
{
    const struct screen *screen = (const struct screen *)layer;

    return screen->ops->busy && screen->ops->busy(screen);
}

static int64_t tick(struct layer *layer)
{
    struct screen *screen = (struct screen *)layer;
    const int64_t game_due = screen->ops->tick(screen);

    return sooner(game_due, footer_tick(screen));
}

static void closed(struct layer *layer)
{
    struct screen *screen = (struct screen *)layer;

    if (screen->popped)
        screen_free(screen);
}

void screen_init(struct screen *screen, struct app *app, const struct screen_ops *ops)
{
    static const struct layer_ops layer_ops = {
        .layout = layout,
        .draw = draw,
        .handle = handle,
        .tick = tick,
        .hover = hover,
        .busy = busy,
        .covered = let_go,
        .closed = closed,
    };

    *screen = (struct screen){
        .layer.ops = &layer_ops,
        .ops = ops,
        .app = app,
        .menu = { .menus = ops->menus, .describe = describe, .choose = choose, .owner = screen },
        .grid = { .columns = 1, .rows = 1, .cell_w = 1, .cell_h = 1 },
        .held.action = ACTION_NONE,
    };
}

void screen_free(struct screen *screen)
{
    if (!screen)
        return;
    buffer_free(&screen->status);
    screen->ops->free(screen);
}
