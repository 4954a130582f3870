#include "ui/gomoku/board/sidebar.h"

#include "base/language.h"
#include "base/text.h"
#include "ui/gomoku/words.h"

enum {
    WIDE = 23,           /* from this width a player's name and time share a row */
    TALL = 30,           /* from this height the rows stand apart */
    COLOUR_SWITCHES = 3, /* the first switches, which show a colour */
    SWITCH_ROOM = 8,     /* after a switch's label, for a space, its stone and its key */
    MARK_WIDTH = 2,      /* after the name of the player who is to move */
    SECOND_MS = 1000,
    SHORT_OF_TIME_MS = 10000,
    NAME_WIDTH_MIN = 10, /* in a headline, below which the names get the state's room */
};

static const struct control game_buttons[] = {
    { ACTION_UNDO, NC_("Gomoku", "Undo") },
    { ACTION_RESTART, N_("Restart") },
    { ACTION_LEADERBOARD, N_("Leaderboard") },
    { ACTION_ABOUT, N_("About") },
    { ACTION_BACK, N_("Back") },
    { 0 },
};

static const struct control setup_buttons[] = {
    { ACTION_SET_UP, N_("Set up") },
    { ACTION_FIGHT, N_("Fight") },
    { ACTION_UNDO, NC_("Gomoku", "Undo") },
    { ACTION_RESTART, N_("Play again") },
    { ACTION_ENDGAMES, N_("Endgames") },
    { ACTION_BACK, N_("Back") },
    { 0 },
};

/* Shown in place of the players while setting up. */
static const struct control switches[] = {
    { ACTION_SWAP_STONE, N_("Placing") },
    { ACTION_SWAP_SIDE, N_("You play") },
    { ACTION_SWAP_TURN, N_("Moves first") },
    { ACTION_CLEAR, N_("Clear the board") },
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
    const char *label = language_text(button.label);
    const bool held = screen_holding(screen, button.action);
    struct ink ink = canvas_ink(canvas, held ? ROLE_SELECTED : ROLE_DESK);

    if (rect_empty(rect))
        return;
    if (screen->ops->describe(screen, button.action).disabled) {
        ink = canvas_ink(canvas, ROLE_DESK_QUIET);
        ink.mono |= STYLE_DIM;
        canvas_line(canvas, rect, ALIGN_LEFT, ink, label);
        return;
    }
    canvas_fill(canvas, rect, ink, " ");
    canvas_line(canvas, rect, ALIGN_LEFT, ink, label);
    if (key != K_NONE && text_width(label) + text_width(key_label(key).text) < rect.w)
        canvas_line(canvas, rect, ALIGN_RIGHT, held ? ink : canvas_ink(canvas, ROLE_DESK_ACCENT),
                    key_label(key).text);
}

void sidebar_draw_rule(const struct canvas *canvas, struct rect row)
{
    canvas_fill(canvas, row, canvas_ink(canvas, ROLE_DESK_LINE), canvas_glyph(canvas, "─", "-"));
}

void sidebar_draw_heading(const struct canvas *canvas, struct rect row, const char *text)
{
    sidebar_draw_rule(canvas, row);
    canvas_printf(canvas, row.x, row.y, canvas_ink(canvas, ROLE_DESK_QUIET), "%s ", text);
}

static void draw_switches(const struct sidebar_scene *scene, const struct screen *screen,
                          const struct canvas *canvas)
{
    const enum stone colours[COLOUR_SWITCHES] = { scene->brush,
                                                  gomoku_terms_person(&scene->session->terms),
                                                  scene->session->terms.first };
    int label_width = 0;

    for (int i = 0; i < COLOUR_SWITCHES; i++)
        label_width = max_int(label_width, text_width(_(switches[i].label)));
    for (int i = 0; i < COUNT_OF(switches); i++) {
        const struct rect rect = switch_rect(scene, i);
        const int x = rect.x + label_width + (rect.w - label_width >= SWITCH_ROOM);

        sidebar_draw_button(screen, canvas, rect, switches[i]);
        if (i >= COLOUR_SWITCHES)
            continue;
        goban_draw_legend(canvas, x, rect.y, colours[i]);
        if (rect.w >= WIDE)
            canvas_text(canvas, x + GOBAN_LEGEND_WIDTH + 1, rect.y,
                        canvas_ink(canvas, ROLE_DESK_STRONG), gomoku_words_colour(colours[i]));
    }
}

static bool is_moving(const struct gomoku_session *session, enum stone colour)
{
    return gomoku_session_in_play(session) && gomoku_session_actor(session) == colour;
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

/* The plain screen shows no time but that of a clock. */
static void draw_player(const struct sidebar_scene *scene, const struct screen *screen,
                        const struct canvas *canvas, enum stone colour)
{
    const struct gomoku_session *session = scene->session;
    const struct rect rect = player_rect(scene, colour);
    const bool moving = is_moving(session, colour);
    const struct ink ink = canvas_ink(canvas, moving ? ROLE_DESK_STRONG : ROLE_DESK_QUIET);
    const int seconds = (int)(time_used(session, colour) / SECOND_MS);
    const int indent = GOBAN_LEGEND_WIDTH + 1;
    const struct message name = gomoku_words_seat(session, colour);
    const char *score = scene->scores[colour - STONE_BLACK];
    const int64_t left = scene->left[colour - STONE_BLACK];
    const struct ink time_ink =
        scene->timed && left <= SHORT_OF_TIME_MS ? canvas_ink(canvas, ROLE_DESK_ALERT) : ink;
    struct message time = { "" };

    if (scene->timed)
        message_set(&time, "%s%s%s", score ? score : "", score ? "  " : "",
                    gomoku_words_time(left).text);
    else if (score)
        message_set(&time, "%s", score);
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
        canvas_text(canvas, rect.x + indent, rect.y + 1, time_ink, time.text);
    else
        canvas_line(canvas, rect, ALIGN_RIGHT, time_ink, time.text);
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
        canvas_printf(canvas, rect.x, rect.y, quiet, _("%d black, %d white"),
                      gomoku_board_count(board, STONE_BLACK),
                      gomoku_board_count(board, STONE_WHITE));
    } else if (!last) {
        canvas_line(canvas, rect, ALIGN_LEFT, quiet, _("No moves yet"));
    } else if (goban_is_plain(screen)) {
        canvas_printf(canvas, rect.x, rect.y, quiet, _("Move %d at %s"), session->step_count,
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

void sidebar_read_clocks(struct sidebar_scene *scene, const struct gomoku_session *session,
                         int64_t now)
{
    const bool swapped = gomoku_session_swapped(session) != gomoku_session_swapped(scene->session);

    scene->timed = session->terms.clock.main > 0;
    scene->left[swapped] = gomoku_session_time_left(session, STONE_BLACK, now);
    scene->left[!swapped] = gomoku_session_time_left(session, STONE_WHITE, now);
}

int64_t sidebar_next_second(const struct gomoku_session *session, int64_t now)
{
    const int64_t flag_at = gomoku_session_flag_at(session);

    return flag_at == NEVER || flag_at <= now ? NEVER : now + (flag_at - now - 1) % SECOND_MS + 1;
}

int sidebar_headline_width(const struct goban *goban, struct rect room)
{
    const struct rect row = goban->headline;
    const int margin = min_int(row.x - room.x, room.x + room.w - row.x - row.w);

    return row.w + (rect_empty(goban->panel) ? 2 * max_int(0, margin) : 0);
}

/* As much of a player's name as fits in `width` columns, and the time. */
static struct message name_and_time(const struct sidebar_scene *scene, enum stone colour, int width)
{
    const struct message name = gomoku_words_seat(scene->session, colour);
    const char *end = name.text;
    struct message text = { "" };

    for (const char *next = end; *next && (width -= text_char_width(text_next(&next))) >= 0;)
        end = next;
    message_set(&text, "%.*s%s%s", (int)(end - name.text), name.text, end > name.text ? " " : "",
                gomoku_words_time(scene->left[colour - STONE_BLACK]).text);
    return text;
}

/* Puts the players and their clocks on both sides of `middle`. */
static struct message clock_line(const struct sidebar_scene *scene, const char *middle,
                                 int name_width)
{
    struct message line = { "" };

    message_set(&line, "%s%s%s", name_and_time(scene, STONE_BLACK, name_width).text, middle,
                name_and_time(scene, STONE_WHITE, name_width).text);
    return line;
}

struct message sidebar_headline(const struct sidebar_scene *scene, const struct screen *screen,
                                const char *state, int width)
{
    const char *separator = screen_separator(screen);
    struct message alone = { "" }, middle = { "" };
    int name_width = width / 2;

    message_set(&alone, "%s", state);
    if (!scene->timed || scene->session->editing || sidebar_head_rows(scene))
        return alone;
    message_set(&middle, "%s%s%s", separator, state, separator);
    if (text_width(clock_line(scene, middle.text, NAME_WIDTH_MIN).text) > width) {
        const bool black = is_moving(scene->session, STONE_BLACK);

        if (!gomoku_session_in_play(scene->session))
            return alone;
        if (screen->layer.shell->display.unicode)
            message_set(&middle, black ? " ◂ " : " ▸ ");
        else
            message_set(&middle, black ? " < " : " > ");
    }
    while (name_width > 0 && text_width(clock_line(scene, middle.text, name_width).text) > width)
        name_width--;
    return clock_line(scene, middle.text, name_width);
}
