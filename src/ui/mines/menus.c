#include "ui/mines/menus.h"

static const struct menu_item game_menu[] = {
    { "&New game", ACTION_NEW },
    { "&Retry this board", ACTION_RESTART },
    { "Dail&y board", ACTION_DAILY },
    { "&Pause", ACTION_PAUSE },
    { 0 },
    { "&Beginner", ACTION_BEGINNER },
    { "&Intermediate", ACTION_INTERMEDIATE },
    { "&Expert", ACTION_EXPERT },
    { "&Custom", ACTION_CUSTOM },
    { 0 },
    { "No-guess boards", ACTION_NO_GUESS },
    { "M&arks", ACTION_MARKS },
    { "Colo&ur", ACTION_COLOUR },
    { "Soun&d", ACTION_SOUND },
    { 0 },
    { "&Statistics", ACTION_STATISTICS },
    { "&Options", ACTION_OPTIONS },
    { "&Gomoku", ACTION_GOMOKU },
    { "E&xit", ACTION_QUIT },
};

static const struct menu_item file_menu[] = {
    { "&Open a board or replay", ACTION_OPEN_FILE },
    { "&Export", ACTION_SAVE },
};

static const struct menu_item coach_menu[] = {
    { "Hin&t", ACTION_HINT },
    { "Show the &odds", ACTION_ODDS },
    { "&Undo", ACTION_UNDO },
    { "Watch the &replay", ACTION_REVIEW },
};

const struct menu mines_menus[] = {
    { "&Game", game_menu, COUNT_OF(game_menu) },
    { "&File", file_menu, COUNT_OF(file_menu) },
    { "&Coach", coach_menu, COUNT_OF(coach_menu) },
    { "&Help", screen_help_menu, COUNT_OF(screen_help_menu) },
    { 0 },
};

const struct control mines_hints_playing[] = {
    { ACTION_OPEN, "open" }, { ACTION_FLAG, "flag" }, { ACTION_CHORD, "chord" },
    { ACTION_HINT, "hint" }, { ACTION_NEW, "new" },   { ACTION_PAUSE, "pause" },
    { ACTION_MENU, "menu" }, { ACTION_ODDS, "odds" }, { ACTION_UNDO, "undo" },
    { ACTION_HELP, "help" }, { ACTION_QUIT, "quit" }, { 0 },
};

const struct control mines_hints_finished[] = {
    { ACTION_NEW, "new game" }, { ACTION_RESTART, "retry" },
    { ACTION_UNDO, "undo" },    { ACTION_REVIEW, "replay" },
    { ACTION_MENU, "menu" },    { ACTION_HELP, "help" },
    { ACTION_QUIT, "quit" },    { 0 },
};

static const char flag_on[] = "Flag mode: on ";
static const char flag_off[] = "Flag mode: off";
static const char flag_short[] = "Flag";

static int full_button_width(void)
{
    return max_int(label_width(flag_on), label_width(flag_off)) + 4;
}

struct rect mines_flag_button(const struct screen *screen)
{
    const int right = screen->layer.rect.w - 1;
    const int room = right - menu_bar_width(&screen->menu);
    const int width =
        room >= full_button_width() ? full_button_width() : label_width(flag_short) + 2;

    return (struct rect){ right - width, 0, room >= width ? width : 0, 1 };
}

void mines_flag_button_draw(const struct screen *screen, bool on, const struct canvas *canvas)
{
    const struct rect rect = mines_flag_button(screen);
    const char *label = on ? flag_on : flag_off;

    if (!rect_empty(rect))
        canvas_button(canvas, rect, on ? ROLE_SELECTED : ROLE_BUTTON,
                      rect.w == full_button_width() ? label : flag_short);
}
