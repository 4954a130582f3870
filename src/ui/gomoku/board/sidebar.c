#include "ui/gomoku/board/sidebar.h"

#include "ui/gomoku/board/crossing.h"
#include "ui/gomoku/words.h"

enum { HEAD_ROWS = 5 };

static const struct control game_buttons[] = {
    { ACTION_UNDO, "Undo" },   { ACTION_RESTART, "Restart" }, { ACTION_LEADERBOARD, "Leaderboard" },
    { ACTION_ABOUT, "About" }, { ACTION_BACK, "Back" },       { 0 },
};

static const struct control setup_buttons[] = {
    { ACTION_SET_UP, "Set up" },
    { ACTION_FIGHT, "Fight" },
    { ACTION_UNDO, "Undo" },
    { ACTION_RESTART, "Play again" },
    { ACTION_ENDGAMES, "Endgames" },
    { ACTION_BACK, "Back" },
    { 0 },
};

/* While setting up, these stand where the players otherwise do. */
static const struct control switches[] = {
    { ACTION_SWAP_STONE, "Placing" },
    { ACTION_SWAP_SIDE, "You play" },
    { ACTION_SWAP_TURN, "Moves first" },
    { ACTION_CLEAR, "Clear the board" },
};

static const struct control *buttons(const struct gomoku_screen *self)
{
    return self->session.terms.mode == MODE_SETUP ? setup_buttons : game_buttons;
}

static struct rect inside(const struct gomoku_screen *self)
{
    return rect_inset(self->panel, 2, 1);
}

/* The buttons sit at the bottom, a row apart where there is room. */
static struct rect button_rect(const struct gomoku_screen *self, int index)
{
    const struct rect room = inside(self);
    int count = 0;

    while (buttons(self)[count].label)
        count++;

    const int pitch = room.h >= HEAD_ROWS + 2 * count + 1 ? 2 : 1;
    return rect_overlap(room, rect_row(room, max_int(0, room.h - pitch * count) + pitch * index));
}

static bool has_head(const struct gomoku_screen *self)
{
    return button_rect(self, 0).y >= inside(self).y + HEAD_ROWS;
}

void sidebar_layout(struct gomoku_screen *self)
{
    for (int i = 0; buttons(self)[i].label; i++)
        screen_add_hotspot(&self->screen, button_rect(self, i), buttons(self)[i].action);
    for (int i = 0; i < COUNT_OF(switches) && self->session.editing && has_head(self); i++)
        screen_add_hotspot(&self->screen, rect_row(inside(self), 1 + i), switches[i].action);
}

void sidebar_draw_button(const struct gomoku_screen *self, const struct canvas *canvas,
                         struct rect rect, struct control button, enum role idle)
{
    const struct screen *screen = &self->screen;
    const uint32_t key = keymap_first_key(&screen->app->settings->keymap, button.action);
    const enum role usable = screen_holding(screen, button.action) ? ROLE_SELECTED : idle;
    const enum role role =
        screen->ops->describe(screen, button.action).disabled ? ROLE_PANEL_QUIET : usable;
    const struct rect words = rect_inset(rect, idle == ROLE_BUTTON ? 2 : 0, 0);

    if (rect_empty(rect))
        return;
    if (idle == ROLE_BUTTON)
        canvas_button(canvas, rect, role, "");
    canvas_line(canvas, words, ALIGN_LEFT, canvas_ink(canvas, role), button.label);
    if (key != K_NONE)
        canvas_line(canvas, words, ALIGN_RIGHT, ink_styled(canvas_ink(canvas, role), STYLE_BOLD),
                    key_label(key).text);
}

static void draw_switches(const struct gomoku_screen *self, const struct canvas *canvas)
{
    const enum stone colours[] = { self->brush, self->session.terms.player,
                                   self->session.terms.first };

    for (int i = 0; i < COUNT_OF(switches); i++) {
        const struct rect rect = rect_row(inside(self), 1 + i);

        sidebar_draw_button(self, canvas, rect, switches[i], ROLE_PANEL);
        if (i < COUNT_OF(colours))
            canvas_text(canvas, rect.x + 13, rect.y, canvas_ink(canvas, ROLE_PANEL_ACCENT),
                        words_colour(colours[i]));
    }
}

static void draw_player(const struct gomoku_screen *self, const struct canvas *canvas, int row,
                        enum stone colour)
{
    const struct gomoku_session *session = &self->session;
    const struct rect rect = rect_row(inside(self), row);
    const bool moving = gomoku_session_in_play(session) && session->game.turn == colour;
    const struct ink ink = canvas_ink(canvas, moving ? ROLE_PANEL_ACCENT : ROLE_PANEL);
    const int x = crossing_draw_legend(canvas, rect.x, rect.y, colour) + 1;

    if (session->terms.mode == MODE_TWO_PLAYER)
        canvas_text(canvas, x, rect.y, ink, words_colour(colour));
    else if (colour == session->terms.player)
        canvas_text(canvas, x, rect.y, ink, "You");
    else if (session->terms.endgame)
        canvas_text(canvas, x, rect.y, ink, "Computer");
    else
        canvas_printf(canvas, x, rect.y, ink, "Strength %d", session->terms.strength);
    if (moving)
        canvas_line(canvas, rect, ALIGN_RIGHT, ink, canvas_glyph(canvas, "◂", "<"));
}

static void draw_players(const struct gomoku_screen *self, const struct canvas *canvas)
{
    const struct gomoku_step *last = gomoku_session_last(&self->session);

    draw_player(self, canvas, 1, STONE_BLACK);
    draw_player(self, canvas, 2, STONE_WHITE);
    if (last)
        canvas_printf(canvas, inside(self).x, inside(self).y + 4,
                      canvas_ink(canvas, ROLE_PANEL_QUIET), "Stone %d at %s",
                      self->session.step_count,
                      gomoku_point_name(&self->session.game.board, last->point).text);
}

void sidebar_draw(const struct gomoku_screen *self, const struct canvas *canvas)
{
    if (rect_empty(self->panel))
        return;
    canvas_panel(canvas, self->panel, "Gomoku");
    if (has_head(self) && self->session.editing)
        draw_switches(self, canvas);
    else if (has_head(self))
        draw_players(self, canvas);
    for (int i = 0; buttons(self)[i].label; i++)
        sidebar_draw_button(self, canvas, button_rect(self, i), buttons(self)[i], ROLE_BUTTON);
}
