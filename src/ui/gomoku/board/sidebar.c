#include "ui/gomoku/board/sidebar.h"

#include "base/text.h"
#include "ui/gomoku/board/crossing.h"
#include "ui/gomoku/words.h"

enum {
    HEAD_ROWS = 5,       /* above the buttons, for the players or the switches */
    ROUND_LABEL = 12,    /* columns for the border, the padding and a key */
    COLOUR_SWITCHES = 3, /* the first switches, which show a colour */
};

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

/* Shown in place of the players while setting up. */
static const struct control switches[] = {
    { ACTION_SWAP_STONE, "Placing" },
    { ACTION_SWAP_SIDE, "You play" },
    { ACTION_SWAP_TURN, "Moves first" },
    { ACTION_CLEAR, "Clear the board" },
};

static int widest(const struct control *controls, int count)
{
    int width = 0;

    for (int i = 0; i < count && controls[i].label; i++)
        width = max_int(width, text_width(controls[i].label));
    return width;
}

int sidebar_width(void)
{
    return ROUND_LABEL + max_int(widest(switches, COUNT_OF(switches)),
                                 max_int(widest(game_buttons, COUNT_OF(game_buttons)),
                                         widest(setup_buttons, COUNT_OF(setup_buttons))));
}

static const struct control *buttons(const struct sidebar_scene *scene)
{
    return scene->session->terms.mode == MODE_SETUP ? setup_buttons : game_buttons;
}

static struct rect inside(const struct sidebar_scene *scene)
{
    return rect_inset(scene->rect, 2, 1);
}

/* The buttons sit at the bottom, a row apart where there is room. */
static struct rect button_rect(const struct sidebar_scene *scene, int index)
{
    const struct rect room = inside(scene);
    int count = 0;

    while (buttons(scene)[count].label)
        count++;

    const int pitch = room.h >= HEAD_ROWS + 2 * count + 1 ? 2 : 1;
    return rect_overlap(room, rect_row(room, max_int(0, room.h - pitch * count) + pitch * index));
}

bool sidebar_has_head(const struct sidebar_scene *scene)
{
    return button_rect(scene, 0).y >= inside(scene).y + HEAD_ROWS;
}

void sidebar_layout(const struct sidebar_scene *scene, struct screen *screen)
{
    for (int i = 0; buttons(scene)[i].label; i++)
        screen_add_hotspot(screen, button_rect(scene, i), buttons(scene)[i].action);
    for (int i = 0; i < COUNT_OF(switches) && scene->session->editing && sidebar_has_head(scene);
         i++)
        screen_add_hotspot(screen, rect_row(inside(scene), 1 + i), switches[i].action);
}

void sidebar_draw_button(const struct screen *screen, const struct canvas *canvas, struct rect rect,
                         struct control button, enum role idle)
{
    const uint32_t key = keymap_first_key(&screen_settings(screen)->keymap, button.action);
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

static void draw_switches(const struct sidebar_scene *scene, const struct screen *screen,
                          const struct canvas *canvas)
{
    const enum stone colours[COLOUR_SWITCHES] = { scene->brush,
                                                  gomoku_terms_person(&scene->session->terms),
                                                  scene->session->terms.first };

    for (int i = 0; i < COUNT_OF(switches); i++) {
        const struct rect rect = rect_row(inside(scene), 1 + i);

        sidebar_draw_button(screen, canvas, rect, switches[i], ROLE_PANEL);
        if (i < COLOUR_SWITCHES)
            canvas_text(canvas, rect.x + widest(switches, COLOUR_SWITCHES) + 2, rect.y,
                        canvas_ink(canvas, ROLE_PANEL_ACCENT), gomoku_words_colour(colours[i]));
    }
}

static void draw_player(const struct sidebar_scene *scene, const struct canvas *canvas, int row,
                        enum stone colour)
{
    const struct gomoku_session *session = scene->session;
    const struct rect rect = rect_row(inside(scene), row);
    const bool moving = gomoku_session_in_play(session) && session->game.turn == colour;
    const struct ink ink = canvas_ink(canvas, moving ? ROLE_PANEL_ACCENT : ROLE_PANEL);
    const int x = crossing_draw_legend(canvas, rect.x, rect.y, colour) + 1;

    if (gomoku_terms_both_local(&session->terms))
        canvas_text(canvas, x, rect.y, ink, gomoku_words_colour(colour));
    else if (gomoku_terms_is_local(&session->terms, colour))
        canvas_text(canvas, x, rect.y, ink, "You");
    else if (session->terms.endgame)
        canvas_text(canvas, x, rect.y, ink, "Computer");
    else
        canvas_printf(canvas, x, rect.y, ink, "Strength %d",
                      gomoku_terms_strength(&session->terms));
    if (moving)
        canvas_line(canvas, rect, ALIGN_RIGHT, ink, canvas_glyph(canvas, "◂", "<"));
}

static void draw_players(const struct sidebar_scene *scene, const struct canvas *canvas)
{
    const struct gomoku_step *last = gomoku_session_last(scene->session);

    draw_player(scene, canvas, 1, STONE_BLACK);
    draw_player(scene, canvas, 2, STONE_WHITE);
    if (last)
        canvas_printf(canvas, inside(scene).x, inside(scene).y + 4,
                      canvas_ink(canvas, ROLE_PANEL_QUIET), "Stone %d at %s",
                      scene->session->step_count,
                      gomoku_point_name(&scene->session->game.board, last->point).text);
}

void sidebar_draw(const struct sidebar_scene *scene, const struct screen *screen,
                  const struct canvas *canvas)
{
    if (rect_empty(scene->rect))
        return;
    canvas_panel(canvas, scene->rect, "Gomoku");
    if (sidebar_has_head(scene) && scene->session->editing)
        draw_switches(scene, screen, canvas);
    else if (sidebar_has_head(scene))
        draw_players(scene, canvas);
    for (int i = 0; buttons(scene)[i].label; i++)
        sidebar_draw_button(screen, canvas, button_rect(scene, i), buttons(scene)[i], ROLE_BUTTON);
}
