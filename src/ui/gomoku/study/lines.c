#include "ui/gomoku/study/lines.h"

#include <string.h>

#include "base/language.h"
#include "base/text.h"
#include "ui/gomoku/board/sidebar.h"
#include "ui/gomoku/study/words.h"

enum {
    LABEL_WIDTH = 8, /* as in "1  62%  " */
    NARROW = 40,     /* in a panel of less width, a line's later rows run on under its label */
    NARROW_INDENT = 2,
    USUAL_LINE_WIDTH = 100, /* of about thirty moves */
};

static const char better_label[] = N_("Better:");

/* A line, and where it is written. */
struct line {
    int from; /* the node at which it starts */
    enum stone first;
    int length;
    struct gomoku_point points[ENGINE_LINE_MAX];
    struct rect rect;
    int indent; /* of its first row */
};

/* NULL unless the engine is thinking about the position shown. */
static const struct analyst_view *view_of(const struct study *study)
{
    return study->analyst && study->analyst_current ? analyst_view(study->analyst) : NULL;
}

static int margin_of(int width)
{
    return width < NARROW ? NARROW_INDENT : LABEL_WIDTH;
}

int lines_usual_rows(int count, int width)
{
    return 1 + count * (1 + USUAL_LINE_WIDTH / max_int(1, width - margin_of(width)));
}

int lines_fitting(int rows, int width)
{
    int count = LINES_MOST;

    while (count > LINES_LEAST && lines_usual_rows(count, width) > rows)
        count--;
    return count;
}

static int count_lines(const struct study *study)
{
    const int slots = lines_fitting(study->places.engine.h, study->places.engine.w);

    return view_of(study) ? min_int(view_of(study)->ranking.count, slots) : 0;
}

static int percent_of(const struct engine_result *move)
{
    if (move->decided_in)
        return move->decided_in > 0 ? 100 : 0;
    return clamp_int(study_percent(engine_win_chance(move->score)), 1, 99);
}

void lines_note_candidates(const struct study *study, struct goban_notes *notes)
{
    notes->candidate_count = count_lines(study);
    for (int i = 0; i < notes->candidate_count; i++) {
        const struct engine_result *move = &view_of(study)->ranking.moves[i];

        notes->candidates[i] =
            (struct goban_candidate){ move->move, view_of(study)->unscored ? CROSSING_NO_CHANCE
                                                                           : percent_of(move) };
    }
}

void lines_write_best(const struct study *study, struct buffer *text)
{
    if (count_lines(study) == 0) {
        buffer_add_text(text, _("Thinking"));
        return;
    }

    const struct engine_result *best = &view_of(study)->ranking.moves[0];
    if (!view_of(study)->unscored)
        buffer_printf(text, "%d%% ", percent_of(best));
    for (int i = 0; i < best->line_length; i++)
        buffer_printf(text, " %s", gomoku_point_name(&study->position.board, best->line[i]).text);
}

/* Its length is 0 unless the move shown was a mistake. */
static struct line better_line(const struct study *study)
{
    const struct coach_analysis *better = study_better(study);
    struct line line = { .from = study_node(study)->parent, .rect = study->places.better };

    if (better && !rect_empty(line.rect)) {
        line.first = better->turn;
        line.length = better->line_length;
        line.rect =
            rect_overlap(line.rect, rect_moved(line.rect, text_width(_(better_label)) + 1, 0));
        memcpy(line.points, better->line, sizeof line.points);
    }
    return line;
}

/* Wraps the moves into the line's rectangle, bar its last column, and returns how many fit. */
static int place_moves(const struct study *study, const struct line *line,
                       struct rect places[ENGINE_LINE_MAX])
{
    const int right = line->rect.x + line->rect.w - 1, bottom = line->rect.y + line->rect.h;
    int x = line->rect.x + line->indent, y = line->rect.y;

    for (int i = 0; i < line->length; i++) {
        const int width =
            text_width(gomoku_point_name(&study->position.board, line->points[i]).text);

        if (x + width > right) {
            x = line->rect.x;
            y++;
        }
        if (y >= bottom || x + width > right)
            return i;
        places[i] = (struct rect){ x, y, width, 1 };
        x += width + 1;
    }
    return line->length;
}

/* One of the engine's lines, written in `rows` with its label. */
static struct line engine_line_in(const struct study *study, int rank, struct rect rows)
{
    const struct engine_result *move = &view_of(study)->ranking.moves[rank];
    const int margin = margin_of(rows.w);
    struct line line = {
        .from = study_current(study)->node,
        .first = study->position.turn,
        .length = move->line_length,
        .rect = { rows.x + margin, rows.y, rows.w - margin, rows.h },
        .indent = LABEL_WIDTH - margin,
    };

    memcpy(line.points, move->line, sizeof line.points);
    return line;
}

static int rows_needed(const struct study *study, int rank, int width)
{
    const struct line line =
        engine_line_in(study, rank, (struct rect){ 0, 0, width, ENGINE_LINE_MAX });
    struct rect places[ENGINE_LINE_MAX];
    const int count = place_moves(study, &line, places);

    return count > 0 ? places[count - 1].y + 1 : 1;
}

int lines_whole_rows(const struct study *study, int width)
{
    int rows = 1;

    for (int rank = 0; rank < min_int(count_lines(study), LINES_LEAST); rank++)
        rows += rows_needed(study, rank, width);
    return rows;
}

/*
 * The lines share the rows evenly, so that they stay in place as they change. If one would then be
 * cut, each takes the rows that it needs, the best first.
 */
static struct line engine_line(const struct study *study, int rank)
{
    const struct rect place = study->places.engine;
    const int count = count_lines(study), share = (place.h - 1) / max_int(1, count);
    struct rect rows = rect_row(place, 0);
    bool even = true;

    for (int i = 0; i < count; i++)
        even &= rows_needed(study, i, place.w) <= share;
    for (int i = 0; i <= rank; i++) {
        rows.y += rows.h;

        const int left = place.y + place.h - rows.y - (count - 1 - i);
        rows.h = even ? share : clamp_int(left, 1, rows_needed(study, i, place.w));
    }
    return engine_line_in(study, rank, rows);
}

static void draw_line(const struct study *study, const struct canvas *canvas,
                      const struct line *line)
{
    struct rect places[ENGINE_LINE_MAX];
    const int count = place_moves(study, line, places);

    for (int i = 0; i < count; i++) {
        const struct ink ink =
            crossing_ghost_ink(canvas, i % 2 ? stone_other(line->first) : line->first);

        /* On the one ground that both colours share, a line is an unbroken band. */
        if (canvas->display.colours == 256)
            canvas_fill(canvas, rect_inset(places[i], -1, 0), ink, " ");
        canvas_text(canvas, places[i].x, places[i].y, ink,
                    gomoku_point_name(&study->position.board, line->points[i]).text);
    }
    if (count > 0 && count < line->length)
        canvas_text(canvas, places[count - 1].x + places[count - 1].w, places[count - 1].y,
                    crossing_ghost_ink(canvas, STONE_WHITE), canvas_glyph(canvas, "…", ">"));
}

static void draw_heading(const struct study *study, const struct canvas *canvas)
{
    const struct rect row = rect_row(study->places.engine, 0);
    const bool over = study->position.result != RESULT_NONE;
    struct message depth = { "" };

    sidebar_draw_heading(canvas, row,
                         over                                  ? _("Analysis")
                         : study->position.turn == STONE_BLACK ? _("Best for Black")
                                                               : _("Best for White"));
    if (count_lines(study) == 0)
        canvas_line(canvas, rect_row(row, 1), ALIGN_LEFT, canvas_ink(canvas, ROLE_DESK_QUIET),
                    over ? _("The game is over.") : _("Thinking"));
    else if (view_of(study)->ranking.moves[0].depth > 0)
        message_set(&depth, _("depth %d"), view_of(study)->ranking.moves[0].depth);
    if (depth.text[0])
        canvas_printf(canvas, row.x + row.w - text_width(depth.text) - 1, row.y,
                      canvas_ink(canvas, ROLE_DESK_QUIET), " %s", depth.text);
}

void lines_draw(const struct study *study, const struct canvas *canvas)
{
    const struct canvas inside = canvas_within(canvas, study->places.engine);
    const struct line better = better_line(study);

    if (better.length > 0) {
        canvas_text(canvas, study->places.better.x, study->places.better.y,
                    canvas_ink(canvas, ROLE_DESK_ACCENT), _(better_label));
        draw_line(study, canvas, &better);
    }
    if (rect_empty(study->places.engine))
        return;
    draw_heading(study, &inside);
    for (int rank = 0; rank < count_lines(study); rank++) {
        const struct line line = engine_line(study, rank);
        const int x = canvas_printf(&inside, study->places.engine.x, line.rect.y,
                                    canvas_ink(canvas, ROLE_DESK_ACCENT), "%d", rank + 1);

        if (!view_of(study)->unscored)
            canvas_printf(&inside, x, line.rect.y, canvas_ink(canvas, ROLE_DESK_STRONG), "%4d%%",
                          percent_of(&view_of(study)->ranking.moves[rank]));
        draw_line(study, &inside, &line);
    }
}

static bool click_line(struct study *study, struct line line, int x, int y)
{
    struct rect places[ENGINE_LINE_MAX];
    int last = place_moves(study, &line, places) - 1;

    while (last >= 0 && !rect_contains(places[last], x, y))
        last--;
    if (last < 0)
        return false;
    study_go(study, line.from);
    for (int i = 0; i <= last; i++)
        study_play(study, line.points[i]);
    return true;
}

bool lines_click(struct study *study, int x, int y)
{
    for (int rank = 0; rank < count_lines(study); rank++)
        if (rect_contains(study->places.engine, x, y) &&
            click_line(study, engine_line(study, rank), x, y))
            return true;
    return click_line(study, better_line(study), x, y);
}
