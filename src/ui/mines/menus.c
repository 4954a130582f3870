#include "ui/mines/menus.h"

const struct control mines_hints_playing[] = {
    { ACTION_OPEN, "open" }, { ACTION_FLAG, "flag" }, { ACTION_CHORD, "chord" },
    { ACTION_HINT, "hint" }, { ACTION_NEW, "new" },   { ACTION_PAUSE, "pause" },
    { ACTION_MENU, "menu" }, { ACTION_ODDS, "odds" }, { ACTION_UNDO, "undo" },
    { ACTION_HELP, "help" }, { ACTION_QUIT, "quit" }, { 0 },
};

const struct control mines_hints_finished[] = {
    { ACTION_NEW, "new game" },  { ACTION_RESTART, "retry" },     { ACTION_UNDO, "undo" },
    { ACTION_REVIEW, "replay" }, { ACTION_MEASURES, "measures" }, { ACTION_MENU, "menu" },
    { ACTION_HELP, "help" },     { ACTION_QUIT, "quit" },         { 0 },
};

const struct control mines_hints_lost[] = {
    { ACTION_NEW, "new game" },
    { ACTION_RESTART, "retry" },
    { ACTION_UNDO, "undo" },
    { ACTION_HINT, "why" },
    { ACTION_REVIEW, "replay" },
    { ACTION_ODDS, "odds" },
    { ACTION_MEASURES, "measures" },
    { ACTION_MENU, "menu" },
    { ACTION_HELP, "help" },
    { ACTION_QUIT, "quit" },
    { 0 },
};

const struct control mines_hints_replay[] = {
    { ACTION_OPEN, "play" },
    { ACTION_RIGHT, "step" },
    { ACTION_NEXT_MISTAKE, "next mistake" },
    { ACTION_ODDS, "odds" },
    { ACTION_PLAY_ON, "play on" },
    { ACTION_HINT, "hint" },
    { ACTION_UP, "faster" },
    { ACTION_MENU, "menu" },
    { ACTION_CLOSE, "close" },
    { ACTION_QUIT, "quit" },
    { 0 },
};

static const char flag_on[] = "Flag mode: on ";
static const char flag_off[] = "Flag mode: off";
static const char flag_short[] = "Flag";

static int full_button_width(void)
{
    return max_int(label_width(flag_on), label_width(flag_off)) + 2;
}

struct rect mines_flag_button(const struct screen *screen)
{
    const struct rect spare = menu_bar_spare(&screen->menu);
    const int room = spare.w, right = spare.x + spare.w - (room > full_button_width());
    const int least = label_width(flag_short);
    const int width = room >= full_button_width() ? full_button_width() : min_int(room, least + 2);

    return (struct rect){ right - width, 0, room >= least ? width : 0, 1 };
}

void mines_flag_button_draw(const struct screen *screen, bool on, const struct canvas *canvas)
{
    const struct rect rect = mines_flag_button(screen);
    const char *label = on ? flag_on : flag_off;
    const struct ink ink = canvas_ink(canvas, on ? ROLE_SELECTED : ROLE_BAR);

    if (rect_empty(rect))
        return;
    canvas_fill(canvas, rect, ink, " ");
    canvas_line(canvas, rect, ALIGN_CENTRE, ink,
                rect.w == full_button_width() ? label : flag_short);
}
