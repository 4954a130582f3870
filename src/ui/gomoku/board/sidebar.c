#include "ui/gomoku/board/sidebar.h"

#include "base/text.h"
#include "ui/gomoku/board/goban.h"
#include "ui/gomoku/words.h"

enum {
    WIDE = 23,           /* from this width a player's name and time share a row */
    TALL = 30,           /* from this height the rows stand apart */
    COLOUR_SWITCHES = 3, /* the first switches, which show a colour */
    SWITCH_LABEL = 11,   /* the columns before a switch's colour */
    MARK_WIDTH = 2,      /* after the name of the player who is to move */
    SECOND_MS = 1000,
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

static const struct control *buttons(const struct sidebar_scene *scene)
{
    if (scene->buttons)
        return scene->buttons;
    return scene->session->terms.mode == MODE_SETUP ? setup_buttons : game_buttons;
}

/* The rows from one button, switch or player to the next. */
static int pitch(const struct sidebar_scene *scene)
{
    return scene->rect.h >= TALL ? 2 : 1;
}

/* The buttons sit at the bottom. */
static struct rect button_rect(const struct sidebar_scene *scene, int index)
{
    int count = 0;

    while (buttons(scene)[count].label)
        count++;

    const int top = max_int(0, scene->rect.h - 1 - pitch(scene) * (count - 1));
    return rect_overlap(scene->rect, rect_row(scene->rect, top + pitch(scene) * index));
}

static struct rect switch_rect(const struct sidebar_scene *scene, int index)
{
    return rect_row(scene->rect, index * pitch(scene));
}

static struct rect player_rect(const struct sidebar_scene *scene, enum stone colour)
{
    const int rows = scene->rect.w < WIDE ? 2 : 1;
    struct rect rect = rect_row(scene->rect, colour == STONE_BLACK ? 0 : rows + pitch(scene) - 1);

    rect.h = rows;
    return rect;
}

int sidebar_head_rows(const struct sidebar_scene *scene)
{
    const struct rect last = scene->session->editing ? switch_rect(scene, COUNT_OF(switches) - 1)
                                                     : player_rect(scene, STONE_WHITE);
    const int end = last.y + last.h;

    return !rect_empty(scene->rect) && end < button_rect(scene, 0).y ? end - scene->rect.y : 0;
}

void sidebar_layout(const struct sidebar_scene *scene, struct screen *screen)
{
    for (int i = 0; buttons(scene)[i].label; i++)
        screen_add_hotspot(screen, button_rect(scene, i), buttons(scene)[i].action);
    for (int i = 0; i < COUNT_OF(switches) && scene->session->editing && sidebar_head_rows(scene);
         i++)
        screen_add_hotspot(screen, switch_rect(scene, i), switches[i].action);
}

void sidebar_draw_button(const struct screen *screen, const struct canvas *canvas, struct rect rect,
                         struct control button)
{
    const uint32_t key = keymap_first_key(&screen_settings(screen)->keymap, button.action);
    const bool held = screen_holding(screen, button.action);
    struct ink ink = canvas_ink(canvas, held ? ROLE_SELECTED : ROLE_DESK);

    if (rect_empty(rect))
        return;
    if (screen->ops->describe(screen, button.action).disabled) {
        ink = canvas_ink(canvas, ROLE_DESK_QUIET);
        ink.mono |= STYLE_DIM;
        canvas_line(canvas, rect, ALIGN_LEFT, ink, button.label);
        return;
    }
    canvas_fill(canvas, rect, ink, " ");
    canvas_line(canvas, rect, ALIGN_LEFT, ink, button.label);
    if (key != K_NONE && text_width(button.label) + text_width(key_label(key).text) < rect.w)
        canvas_line(canvas, rect, ALIGN_RIGHT, held ? ink : canvas_ink(canvas, ROLE_DESK_ACCENT),
                    key_label(key).text);
}

void sidebar_draw_rule(const struct canvas *canvas, struct rect row)
{
    canvas_fill(canvas, row, canvas_ink(canvas, ROLE_DESK_LINE), canvas_glyph(canvas, "─", "-"));
}

static void draw_switches(const struct sidebar_scene *scene, const struct screen *screen,
                          const struct canvas *canvas)
{
    const enum stone colours[COLOUR_SWITCHES] = { scene->brush,
                                                  gomoku_terms_person(&scene->session->terms),
                                                  scene->session->terms.first };

    for (int i = 0; i < COUNT_OF(switches); i++) {
        const struct rect rect = switch_rect(scene, i);
        const int x = rect.x + SWITCH_LABEL + (rect.w >= WIDE);

        sidebar_draw_button(screen, canvas, rect, switches[i]);
        if (i >= COLOUR_SWITCHES)
            continue;
        goban_draw_legend(canvas, x, rect.y, colours[i]);
        if (rect.w >= WIDE)
            canvas_text(canvas, x + GOBAN_LEGEND_WIDTH + 1, rect.y,
                        canvas_ink(canvas, ROLE_DESK_STRONG), gomoku_words_colour(colours[i]));
    }
}

static enum stone mover(const struct gomoku_session *session, int step)
{
    return step % 2 ? stone_other(session->terms.first) : session->terms.first;
}

/* The milliseconds that a player's finished moves have taken. */
static int64_t time_used(const struct gomoku_session *session, enum stone colour)
{
    int64_t used = 0;

    for (int i = 1; i < session->step_count; i++) {
        if (mover(session, i) == colour && session->steps[i].time > session->steps[i - 1].time)
            used += session->steps[i].time - session->steps[i - 1].time;
    }
    return used;
}

static struct message player_name(const struct gomoku_terms *terms, enum stone colour)
{
    struct message name = { "" };

    if (gomoku_terms_both_local(terms) || gomoku_terms_name(terms, colour)[0])
        message_set(&name, "%s", gomoku_words_player(terms, colour));
    else if (gomoku_terms_is_local(terms, colour))
        message_set(&name, "You");
    else if (terms->endgame)
        message_set(&name, "Computer");
    else
        message_set(&name, "Strength %d", gomoku_terms_strength(terms));
    return name;
}

/* The plain screen shows no time. */
static void draw_player(const struct sidebar_scene *scene, const struct screen *screen,
                        const struct canvas *canvas, enum stone colour)
{
    const struct gomoku_session *session = scene->session;
    const struct rect rect = player_rect(scene, colour);
    const bool moving = gomoku_session_in_play(session) && session->game.turn == colour;
    const struct ink ink = canvas_ink(canvas, moving ? ROLE_DESK_STRONG : ROLE_DESK_QUIET);
    const int seconds = (int)(time_used(session, colour) / SECOND_MS);
    const int indent = GOBAN_LEGEND_WIDTH + 1;
    const struct message name = player_name(&session->terms, colour);
    struct message time = { "" };

    if (scene->scores[colour - STONE_BLACK])
        message_set(&time, "%s", scene->scores[colour - STONE_BLACK]);
    else if (!goban_is_plain(screen))
        message_set(&time, "%d:%02d", seconds / 60, seconds % 60);

    const int taken = indent + MARK_WIDTH + (rect.h > 1 ? 0 : 1 + text_width(time.text));
    const struct rect label = { rect.x + indent, rect.y,
                                min_int(text_width(name.text), rect.w - taken), 1 };

    goban_draw_legend(canvas, rect.x, rect.y, colour);
    canvas_line(canvas, label, ALIGN_LEFT, ink, name.text);
    if (moving)
        canvas_text(canvas, label.x + label.w + 1, rect.y, canvas_ink(canvas, ROLE_DESK_ACCENT),
                    canvas_glyph(canvas, "◂", "<"));
    if (rect.h > 1)
        canvas_text(canvas, rect.x + indent, rect.y + 1, ink, time.text);
    else
        canvas_line(canvas, rect, ALIGN_RIGHT, ink, time.text);
}

/* The latest moves that fit, two to a row, numbered by their stones. */
static void draw_moves(const struct gomoku_session *session, const struct canvas *canvas,
                       struct rect rect)
{
    const int count = session->step_count;
    const int first_row = max_int(0, (count + 1) / 2 - rect.h);
    const int column = rect.w < WIDE ? 6 : 8;

    for (int i = 2 * first_row; i < count; i++) {
        const int y = rect.y + i / 2 - first_row;

        if (i % 2 == 0)
            canvas_printf(canvas, rect.x, y, canvas_ink(canvas, ROLE_DESK_QUIET), "%3d", i + 1);
        canvas_text(canvas, rect.x + 6 + i % 2 * column, y,
                    canvas_ink(canvas, i == count - 1 ? ROLE_DESK_ACCENT : ROLE_DESK),
                    gomoku_point_name(&session->game.board, session->steps[i].point).text);
    }
}

static void draw_middle(const struct sidebar_scene *scene, const struct screen *screen,
                        const struct canvas *canvas, struct rect rect)
{
    const struct gomoku_session *session = scene->session;
    const struct gomoku_step *last = gomoku_session_last(session);
    const struct gomoku_board *board = &session->game.board;
    const struct ink quiet = canvas_ink(canvas, ROLE_DESK_QUIET);

    if (rect_empty(rect))
        return;
    if (scene->news) {
        canvas_paragraph(canvas, rect, ALIGN_LEFT, canvas_ink(canvas, ROLE_DESK_ACCENT),
                         scene->news);
    } else if (session->editing) {
        canvas_printf(canvas, rect.x, rect.y, quiet, "%d black, %d white",
                      gomoku_board_count(board, STONE_BLACK),
                      gomoku_board_count(board, STONE_WHITE));
    } else if (!last) {
        canvas_line(canvas, rect, ALIGN_LEFT, quiet, "No moves yet");
    } else if (goban_is_plain(screen)) {
        canvas_printf(canvas, rect.x, rect.y, quiet, "Stone %d at %s", session->step_count,
                      gomoku_point_name(board, last->point).text);
    } else {
        draw_moves(session, canvas, rect);
    }
}

void sidebar_draw(const struct sidebar_scene *scene, const struct screen *screen,
                  const struct canvas *canvas)
{
    const int head = sidebar_head_rows(scene), gap = pitch(scene);
    const int top = scene->rect.y + head - 1 + gap;
    const int bottom = scene->covered_rows ? scene->rect.y + scene->rect.h - scene->covered_rows
                                           : button_rect(scene, 0).y - gap;
    const struct rect rules = { scene->rect.x, top, scene->rect.w, bottom - top + 1 };

    if (head && scene->session->editing) {
        draw_switches(scene, screen, canvas);
    } else if (head) {
        draw_player(scene, screen, canvas, STONE_BLACK);
        draw_player(scene, screen, canvas, STONE_WHITE);
    }
    if (head) {
        sidebar_draw_rule(canvas, rect_row(rules, 0));
        draw_middle(scene, screen, canvas, rect_inset(rules, 0, gap));
    }
    if (scene->covered_rows)
        return;
    if (head)
        sidebar_draw_rule(canvas, rect_row(rules, rules.h - 1));
    for (int i = 0; buttons(scene)[i].label; i++)
        sidebar_draw_button(screen, canvas, button_rect(scene, i), buttons(scene)[i]);
}
