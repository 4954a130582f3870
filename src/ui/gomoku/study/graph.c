#include "ui/gomoku/study/graph.h"

#include "tui/draw/plot.h"
#include "ui/gomoku/board/palette.h"

/* The column for the position after so many moves. It lines up with the time bar. */
static int column_of(const struct study *study, int position)
{
    return position * (study->places.graph.w - 1) / max_int(1, study->review.count);
}

static int position_at(const struct study *study, int column)
{
    int position = 0;

    while (position < study->review.count && column_of(study, position + 1) <= column)
        position++;
    return position;
}

/* Black's chance fills each column from the bottom, and White's the rest. */
static void draw_column(const struct canvas *canvas, struct rect column, double black_chance)
{
    const struct gomoku_palette *palette = gomoku_palette(canvas->display.theme);
    const struct ink ink = { palette->black_share, palette->white_share, 0, 0 };
    const int whole = (int)(black_chance * column.h);

    plot_column(canvas, column, black_chance, ink);
    if (canvas->display.colours == 256 && canvas->display.unicode) /* blocks can leave seams */
        canvas_fill(canvas, (struct rect){ column.x, column.y + column.h - whole, 1, whole },
                    (struct ink){ ink.fg, ink.fg, 0, 0 }, " ");
}

static void draw_plot(const struct study *study, const struct canvas *canvas, struct rect rect)
{
    const struct coach_review main_line = study_review_main_line(&study->review);

    for (int x = 0; x < rect.w; x++) {
        const int position = position_at(study, x);
        const struct rect column = { rect.x + x, rect.y, 1, rect.h };

        if (main_line.positions[position].known)
            draw_column(canvas, column, coach_black_chance(&main_line, position));
        else
            canvas_fill(canvas, column, canvas_ink(canvas, ROLE_DESK_LINE),
                        canvas_glyph(canvas, "·", " "));
    }
}

/* Each mark is in the colour of the side that erred. The one that lost the game is drawn last. */
static void draw_marks(const struct study *study, const struct canvas *canvas, struct rect row)
{
    const struct coach_review main_line = study_review_main_line(&study->review);
    const int decisive = coach_decisive_move(&main_line);

    for (int move = 0; move < main_line.move_count; move++)
        if (study_review_is_mistake(&study->review, move))
            canvas_text(canvas, row.x + column_of(study, move + 1), row.y,
                        crossing_stone_ink(canvas, main_line.positions[move].turn), "?");
    if (decisive != COACH_NO_MOVE)
        canvas_text(canvas, row.x + column_of(study, decisive + 1), row.y,
                    ink_styled(canvas_ink(canvas, ROLE_DESK_ALERT), STYLE_REVERSE), "!");
}

void graph_draw(const struct study *study, const struct canvas *canvas)
{
    struct rect plot = study->places.graph;
    struct playback bar = study->playback;

    if (rect_empty(plot))
        return;
    plot.h -= GRAPH_FOOT_ROWS;
    draw_plot(study, canvas, plot);
    draw_marks(study, canvas, rect_row(plot, plot.h));

    /* The bar stands for the main line, so in a variation it stays where that branches off. */
    bar.count = study->review.count;
    playback_seek(&bar, study_record(study)->nodes[study_main_node(study)].number);
    bar.playing = study->playback.playing;
    bar.track = rect_row(plot, plot.h + 1);
    playback_draw(&bar, &study->screen, canvas);
}

/* The move that a column stands for: a mistake that is marked there, if there is one. */
static int node_at(const struct study *study, int column)
{
    const int last = position_at(study, column);

    for (int at = last; at > 0 && column_of(study, at) == column; at--)
        if (study_review_is_mistake(&study->review, at - 1))
            return study->review.move_nodes[at - 1];
    return last > 0 && column > 0 ? study->review.move_nodes[last - 1] : TREE_ROOT;
}

bool graph_point(struct study *study, const struct event *event)
{
    const struct rect graph = study->places.graph;

    if (event->type == EVENT_PRESS)
        study->scrubbing =
            event->button == EVENT_BUTTON_LEFT && rect_contains(graph, event->x, event->y);
    if (!study->scrubbing || rect_empty(graph))
        return false;
    study->scrubbing = event->type != EVENT_RELEASE;
    screen_clear_notice(&study->screen);
    study_go(study, node_at(study, clamp_int(event->x - graph.x, 0, graph.w - 1)));
    return true;
}
