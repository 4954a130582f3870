#include "ui/gomoku/study/view.h"

#include "base/language.h"
#include "base/text.h"
#include "ui/gomoku/board/sidebar.h"
#include "ui/gomoku/study/graph.h"
#include "ui/gomoku/study/lines.h"
#include "ui/gomoku/study/moves.h"
#include "ui/gomoku/study/words.h"
#include "ui/gomoku/words.h"

enum {
    PANEL_LEAST = 26,
    PANEL_MOST = 56,
    TALL = 30,           /* from this height the panel's parts stand apart, and have more rows */
    BETTER_SHOWN = 5,    /* moves of a better line, on the board */
    CONTROLS_WIDTH = 23, /* of the playback's buttons */
    CHANCE_WIDTH = 5,    /* a space and "100%" */
    MOVE_ROWS_LEAST = 3, /* with the rule above them */
    BUTTON_WIDTH = 16,   /* of the widest, with its key */
    BUTTON_GAP = 2,
};

/* In pairs. A short panel has only the last. */
static const struct control buttons[] = {
    { ACTION_HINT, N_("Analyse") },
    { ACTION_COMMENT, N_("Comment") },
    { ACTION_MAIN_LINE, N_("Make main line") },
    { ACTION_DELETE, N_("Delete") },
    { ACTION_PUZZLES, N_("Puzzles") },
    { ACTION_SAVE, N_("Save") },
    { ACTION_PLAY_ON, N_("Play from here") },
    { ACTION_CLOSE, N_("Close") },
};

static const char *comment_of(const struct study *study)
{
    return tree_comment(study_record(study), study_current(study)->node);
}

static struct goban_notes notes_of(const struct study *study)
{
    const struct tree_node *nodes = study_record(study)->nodes, *shown = study_node(study);
    struct goban_notes notes = { 0 };

    for (int i = 1; i <= shown->depth && screen_settings(&study->screen)->gomoku_numbers; i++) {
        const struct tree_node *node = &nodes[study->line[i]];

        if (node->kind == TREE_MOVE)
            notes.numbers[node->point.y][node->point.x] = (uint16_t)node->number;
    }
    for (int child = shown->child; child != TREE_NONE && shown->child != shown->last_child;
         child = nodes[child].sibling)
        if (nodes[child].kind == TREE_MOVE)
            notes.branches[nodes[child].point.y][nodes[child].point.x] =
                (uint8_t)nodes[child].colour;
    lines_note_candidates(study, &notes);
    return notes;
}

static struct goban_scene scene_of(const struct study *study, const struct goban_notes *notes)
{
    const struct coach_analysis *better = study->analyst ? NULL : study_better(study);
    const struct tree_node *node = study_node(study);

    return (struct goban_scene){
        .game = &study->position,
        .last = node->kind == TREE_MOVE ? &node->point : NULL,
        .moves = node->number,
        .line = better ? better->line : NULL,
        .line_length = better ? min_int(better->line_length, BETTER_SHOWN) : 0,
        .line_first = better ? better->turn : STONE_NONE,
        .notes = notes,
        .cursor = study->placing || study->pointing,
    };
}

/* Takes that many rows off the top of `rest`, if it has them. */
static struct rect take(struct rect *rest, int rows)
{
    const struct rect part = { rest->x, rest->y, rest->w, rows };

    if (rows <= 0 || rows > rest->h)
        return (struct rect){ 0 };
    rest->y += rows;
    rest->h -= rows;
    return part;
}

/* Likewise off its bottom, but only as many as leave room for the moves. */
static struct rect take_last(struct rect *rest, int rows)
{
    rows = min_int(rows, rest->h - MOVE_ROWS_LEAST);
    if (rows <= 0)
        return (struct rect){ 0 };
    rest->h -= rows;
    return (struct rect){ rest->x, rest->y + rest->h, rest->w, rows };
}

/* The first row of the buttons' place is a rule. */
static struct rect button_rect(const struct study *study, int index)
{
    const struct rect place = study->places.buttons;
    const int row = place.h - COUNT_OF(buttons) / 2 + index / 2;
    const int gap = max_int(BUTTON_GAP, place.w / 12);
    const int left = max_int((place.w - gap) / 2, BUTTON_WIDTH);

    if (row < 1)
        return (struct rect){ 0 };
    return index % 2 ? (struct rect){ place.x + left + gap, place.y + row, place.w - left - gap, 1 }
                     : (struct rect){ place.x, place.y + row, left, 1 };
}

static int facts_rows(const struct study *study, int width)
{
    const struct gomoku_record *record = study_record(study);
    const char *result = gomoku_words_result(gomoku_record_outcome(record).result);

    return text_width(study_words_rule(record)) + text_width(result) < width ? 1 : 2;
}

/* The moves keep their least rows, unless the engine's best lines need those too to be whole. */
static struct rect take_engine(const struct study *study, struct rect *rest, bool tall)
{
    const int branches = study_game_fork(study_current(study)) != TREE_NONE;
    const int room = rest->h - MOVE_ROWS_LEAST - (tall ? 2 : branches);
    const int usual = min_int(lines_usual_rows(lines_fitting(room, rest->w), rest->w), room);
    const int rows = clamp_int(max_int(usual, lines_whole_rows(study, rest->w)), 0, rest->h);

    rest->h -= rows;
    return (struct rect){ rest->x, rest->y + rest->h, rest->w, rows };
}

/* From the top and from the bottom in turn, the most wanted first. The moves get what is left. */
static void place_panel(struct study *study, struct rect rest)
{
    struct study_places *places = &study->places;
    const bool tall = rest.h >= TALL, roomy = tall || !study->analyst;
    const int comment_rows = paragraph_rows(comment_of(study), rest.w);
    const int plot_rows = tall ? rest.h / 8 : clamp_int(rest.h / 6, 1, 3);

    places->players = take(&rest, 2);
    places->facts = take(&rest, facts_rows(study, rest.w));
    take(&rest, tall);
    if (roomy && study->review.count > 0)
        places->graph = take(&rest, plot_rows + GRAPH_FOOT_ROWS);
    if (!rect_empty(places->graph) && rest.h > MOVE_ROWS_LEAST)
        playback_layout(&study->playback, &study->screen,
                        rect_centred(take(&rest, 1), CONTROLS_WIDTH, 1));
    take(&rest, tall);
    if (roomy)
        places->buttons = take_last(&rest, 1 + (tall ? COUNT_OF(buttons) / 2 : 1));
    if (rect_empty(places->comment) && (tall || comment_rows > 0))
        places->comment =
            take_last(&rest, 1 + clamp_int(comment_rows, 1 + tall, tall ? 5 : 1 + 2 * roomy));
    if (study->analyst)
        places->engine = take_engine(study, &rest, tall);
    else if (tall || study_better(study))
        places->better = take_last(&rest, 1 + tall);
    if (study_game_fork(study_current(study)) != TREE_NONE && rest.h >= MOVE_ROWS_LEAST)
        places->branches = rect_row(rest, --rest.h);
    take(&rest, 1);
    places->moves = rest;
}

void study_view_layout(struct screen *screen, struct rect room)
{
    struct study *study = (struct study *)screen;
    const struct goban_scene scene = scene_of(study, NULL);

    study->goban.panel_least = PANEL_LEAST;
    study->goban.panel_most = PANEL_MOST;
    study->goban.at_top = true;
    goban_layout(&study->goban, &scene, screen, room);
    study->places = (struct study_places){ 0 };
    study->playback.rect = (struct rect){ 0 };
    if (rect_empty(study->goban.panel))
        return;

    const struct rect wood = screen->grid.area;
    const int board_end = wood.y + wood.h + (screen->grid.cell_h == 2 || goban_is_plain(screen));
    const int end = clamp_int(room.y + room.h - (screen->status_rows - 1), 0, room.y + room.h);
    struct rect panel = study->goban.panel;

    screen->status_top = clamp_int(max_int(end, wood.y + wood.h), 0, room.y + room.h);
    panel.y = study->goban.tight ? panel.y : room.y + 1;
    panel.h = screen->status_top - panel.y;
    if (end - board_end >= 3)
        study->places.comment = (struct rect){ wood.x, board_end, wood.w, end - board_end };
    place_panel(study, panel);
    for (int i = 0; i < COUNT_OF(buttons); i++)
        screen_add_hotspot(screen, button_rect(study, i), buttons[i].action);
    screen_add_hotspot(screen, study->places.comment, ACTION_COMMENT);
}

/* Black's chance in the position shown; -1 until that has been assessed. */
static int black_percent(const struct study *study)
{
    const int node = study_current(study)->node;

    if (!study_review_position(&study->review, node)->known)
        return -1;
    return study_percent(study_review_chance(&study->review, study_record(study), node));
}

static void draw_player(const struct study *study, const struct canvas *canvas, enum stone side)
{
    const struct rect row = rect_row(study->places.players, side == STONE_WHITE);
    const int black = black_percent(study), indent = GOBAN_LEGEND_WIDTH + 1;
    const bool to_move = study->position.result == RESULT_NONE && study->position.turn == side;
    const struct ink ink = canvas_ink(canvas, to_move ? ROLE_DESK_STRONG : ROLE_DESK);
    const struct rect name = { row.x + indent, row.y, row.w - indent - CHANCE_WIDTH - 2, 1 };
    const char *player = study_words_player(study_record(study), side);

    goban_draw_legend(canvas, row.x, row.y, side);
    canvas_line(canvas, name, ALIGN_LEFT, ink, player);
    if (to_move)
        canvas_text(canvas, name.x + min_int(text_width(player), name.w) + 1, row.y,
                    canvas_ink(canvas, ROLE_DESK_ACCENT), canvas_glyph(canvas, "◂", "<"));
    if (black >= 0)
        canvas_printf(canvas, row.x + row.w - CHANCE_WIDTH, row.y, ink, "%4d%%",
                      side == STONE_BLACK ? black : 100 - black);
}

static void draw_facts(const struct study *study, const struct canvas *canvas)
{
    const struct gomoku_record *record = study_record(study);
    const struct rect rect = study->places.facts;
    const struct ink quiet = canvas_ink(canvas, ROLE_DESK_QUIET);
    const char *rule = study_words_rule(record);
    const char *result = gomoku_words_result(gomoku_record_outcome(record).result);
    const int x = canvas_text(canvas, rect.x, rect.y, quiet, rule);
    struct message date;

    message_set(&date, "%s%s", screen_separator(&study->screen), record->date);
    if (record->date[0] && x + text_width(date.text) + text_width(result) < rect.x + rect.w)
        canvas_text(canvas, x, rect.y, quiet, date.text);
    canvas_line(canvas, rect_row(rect, rect.h - 1), rect.h > 1 ? ALIGN_LEFT : ALIGN_RIGHT, quiet,
                result);
}

static void draw_comment(const struct study *study, const struct canvas *canvas)
{
    struct rect rect = study->places.comment;
    struct message invitation;

    sidebar_draw_heading(canvas, take(&rect, 1), _("Comment"));
    message_set(&invitation, _("Press %s to write one."),
                screen_key(&study->screen, ACTION_COMMENT).text);
    if (*comment_of(study))
        canvas_paragraph(canvas, rect, ALIGN_LEFT, canvas_ink(canvas, ROLE_DESK),
                         comment_of(study));
    else if (rect.h > 0)
        canvas_line(canvas, rect, ALIGN_LEFT, canvas_ink(canvas, ROLE_DESK_QUIET), invitation.text);
}

static bool in_variation(const struct study *study)
{
    return study_main_node(study) != study_current(study)->node;
}

static struct message headline(const struct study *study)
{
    const struct gomoku_record *record = study_record(study);
    const int last = record->nodes[study->line[study->playback.count]].number;
    const char *separator = screen_separator(&study->screen);
    struct message text;

    if (black_percent(study) >= 0 && rect_empty(study->places.players))
        message_set(&text, _("Move %d of %d, Black %d%%"), study_node(study)->number, last,
                    black_percent(study));
    else
        message_set(&text, _("Move %d of %d"), study_node(study)->number, last);
    if (in_variation(study))
        message_set(&text, "%s%s%s", text.text, separator, _("Variation"));
    if (study_game_unsaved(study_current(study)))
        message_set(&text, "%s%s%s", text.text, separator, _("Unsaved"));
    return text;
}

void study_view_draw(const struct screen *screen, const struct canvas *canvas)
{
    const struct study *study = (const struct study *)screen;
    const struct study_places *places = &study->places;
    const struct goban_notes notes = notes_of(study);
    const struct goban_scene scene = scene_of(study, &notes);

    goban_draw(&study->goban, &scene, headline(study).text, &screen->grid, canvas);
    if (!rect_empty(places->players)) {
        draw_player(study, canvas, STONE_BLACK);
        draw_player(study, canvas, STONE_WHITE);
    }
    if (!rect_empty(places->facts))
        draw_facts(study, canvas);
    graph_draw(study, canvas);
    if (!rect_empty(places->moves))
        sidebar_draw_heading(canvas, rect_row(places->moves, -1), C_("the list of them", "Moves"));
    moves_draw(study, canvas);
    lines_draw(study, canvas);
    if (!rect_empty(places->comment))
        draw_comment(study, canvas);
    if (places->buttons.h > 1)
        sidebar_draw_rule(canvas, rect_row(places->buttons, 0));
    for (int i = 0; i < COUNT_OF(buttons); i++)
        sidebar_draw_button(screen, canvas, button_rect(study, i), buttons[i]);
}

static void write_position(const struct study *study, struct buffer *text)
{
    const struct gomoku_record *record = study_record(study);
    const struct tree_node *at = study_node(study);
    const int node = study_current(study)->node;
    const struct tree_outcome outcome = node == tree_line_end(record, TREE_ROOT)
                                            ? gomoku_record_outcome(record)
                                            : tree_outcome(record, node);

    if (at->kind == TREE_PASS)
        buffer_add_text(text, at->colour == STONE_BLACK ? _("Black passes.") : _("White passes."));
    else if (at->kind == TREE_SETUP)
        buffer_add_text(text, node == TREE_ROOT ? _("The starting position.")
                                                : _("No move is made here."));
    else if (!outcome.foul)
        buffer_add_text(text, study_words_verdict(
                                  &record->start,
                                  study_review_comment(&study->review, record, node), at->number)
                                  .text);
    if (*study_words_ending(outcome))
        buffer_printf(text, "%s%s", text->length ? " " : "", study_words_ending(outcome));
}

/* What the panel has no room for goes here. */
void study_view_status(const struct screen *screen, struct buffer *text)
{
    const struct study *study = (const struct study *)screen;
    const bool no_panel = rect_empty(study->goban.panel);

    if (screen->notice.text[0])
        return;
    if (study->analyst && no_panel)
        lines_write_best(study, text);
    else if (study_record(study)->nodes[TREE_ROOT].child == TREE_NONE && !study->placing)
        buffer_printf(text, _("Click to place a stone, or press %s. Pasted moves open here too."),
                      screen_key(screen, ACTION_PLACE).text);
    else
        write_position(study, text);
    if (no_panel && *comment_of(study))
        buffer_printf(text, "\n%s", comment_of(study));
}
