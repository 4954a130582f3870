#include "ui/mines/menus.h"

#include "base/language.h"

const struct control mines_hints_playing[] = {
    { ACTION_OPEN, NC_("a cell", "open") },
    { ACTION_FLAG, N_("flag") },
    { ACTION_CHORD, N_("chord") },
    { ACTION_HINT, N_("hint") },
    { ACTION_NEW, N_("new") },
    { ACTION_PAUSE, N_("pause") },
    { ACTION_MENU, N_("menu") },
    { ACTION_ODDS, N_("odds") },
    { ACTION_UNDO, N_("undo") },
    { ACTION_HELP, N_("help") },
    { ACTION_QUIT, N_("quit") },
    { 0 },
};

const struct control mines_hints_finished[] = {
    { ACTION_NEW, N_("new game") },
    { ACTION_RESTART, N_("retry") },
    { ACTION_UNDO, N_("undo") },
    { ACTION_REVIEW, N_("replay") },
    { ACTION_MEASURES, N_("measures") },
    { ACTION_MENU, N_("menu") },
    { ACTION_HELP, N_("help") },
    { ACTION_QUIT, N_("quit") },
    { 0 },
};

const struct control mines_hints_lost[] = {
    { ACTION_NEW, N_("new game") },
    { ACTION_RESTART, N_("retry") },
    { ACTION_UNDO, N_("undo") },
    { ACTION_HINT, N_("why") },
    { ACTION_REVIEW, N_("replay") },
    { ACTION_ODDS, N_("odds") },
    { ACTION_MEASURES, N_("measures") },
    { ACTION_MENU, N_("menu") },
    { ACTION_HELP, N_("help") },
    { ACTION_QUIT, N_("quit") },
    { 0 },
};

const struct control mines_hints_replay[] = {
    { ACTION_OPEN, NC_("a replay", "play") },
    { ACTION_RIGHT, N_("step") },
    { ACTION_NEXT_MISTAKE, N_("next mistake") },
    { ACTION_ODDS, N_("odds") },
    { ACTION_PLAY_ON, N_("play on") },
    { ACTION_HINT, N_("hint") },
    { ACTION_UP, N_("faster") },
    { ACTION_MENU, N_("menu") },
    { ACTION_CLOSE, N_("close") },
    { ACTION_QUIT, N_("quit") },
    { 0 },
};

static const char flag_on[] = N_("Flag mode: on ");
static const char flag_off[] = N_("Flag mode: off");
static const char flag_short[] = N_("Flag");

static int full_button_width(void)
{
    return max_int(label_width(_(flag_on)), label_width(_(flag_off))) + 2;
}

struct rect mines_flag_button(const struct screen *screen)
{
    const struct rect spare = menu_bar_spare(&screen->menu);
    const int room = spare.w, right = spare.x + spare.w - (room > full_button_width());
    const int least = label_width(language_text(flag_short));
    const int width = room >= full_button_width() ? full_button_width() : min_int(room, least + 2);

    return (struct rect){ right - width, 0, room >= least ? width : 0, 1 };
}

void mines_flag_button_draw(const struct screen *screen, bool on, const struct canvas *canvas)
{
    const struct rect rect = mines_flag_button(screen);
    const char *label = on ? _(flag_on) : _(flag_off);
    const struct ink ink = canvas_ink(canvas, on ? ROLE_SELECTED : ROLE_BAR);

    if (rect_empty(rect))
        return;
    canvas_fill(canvas, rect, ink, " ");
    canvas_line(canvas, rect, ALIGN_CENTRE, ink,
                rect.w == full_button_width() ? label : language_text(flag_short));
}
