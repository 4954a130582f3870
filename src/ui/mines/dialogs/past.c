#include "ui/mines/dialogs/past.h"

#include <stdio.h>
#include <time.h>

#include "base/text.h"

enum { CELL_SIZE = 40, LONG_MS = 10000000 /* from here on there is no room for decimals */ };

enum figure {
    FIGURE_GAMES,
    FIGURE_WINS,
    FIGURE_RATE,
    FIGURE_STREAK,
    FIGURE_BEST_STREAK,
    FIGURE_BEST,
    FIGURE_MEAN,
    FIGURE_COUNT
};

enum column {
    COLUMN_DATE,
    COLUMN_BOARD,
    COLUMN_RESULT,
    COLUMN_TIME,
    COLUMN_BBBV,
    COLUMN_SPEED,
    COLUMN_IOE,
    COLUMN_COUNT
};

/* Whatever room is left over is shared out between the columns. */
struct column_plan {
    const char *title;
    int width;
    enum align align;
};

static const struct column_plan figures[FIGURE_COUNT] = {
    { "Games", 7, ALIGN_CENTRE },        { "Wins", 7, ALIGN_CENTRE },
    { "Win rate", 8, ALIGN_CENTRE },     { "Streak", 6, ALIGN_CENTRE },
    { "Best streak", 11, ALIGN_CENTRE }, { "Best time", 9, ALIGN_CENTRE },
    { "Mean time", 9, ALIGN_CENTRE },
};

static const struct column_plan columns[COLUMN_COUNT] = {
    { "Date", 16, ALIGN_LEFT },    { "Board", 9, ALIGN_LEFT }, { "Result", 12, ALIGN_LEFT },
    { "Seconds", 8, ALIGN_RIGHT }, { "3BV", 7, ALIGN_RIGHT },  { "3BV/s", 5, ALIGN_RIGHT },
    { "IOE", 5, ALIGN_RIGHT },
};

/* Draws the titles if there are no `cells`. `hidden` is a column to leave out, or `count`. */
static void draw_row(const struct canvas *canvas, struct rect rect, struct ink ink,
                     const struct column_plan *plan, int count, int hidden,
                     char (*cells)[CELL_SIZE])
{
    const int gaps = max_int(1, count - 1 - (hidden < count));
    int spare = rect.w;

    for (int i = 0; i < count; i++)
        spare -= i == hidden ? 0 : plan[i].width;
    for (int i = 0, shown = 0, x = rect.x; i < count; i++) {
        if (i == hidden)
            continue;
        canvas_line(canvas, (struct rect){ x + spare * shown / gaps, rect.y, plan[i].width, 1 },
                    plan[i].align, ink, cells ? cells[i] : plan[i].title);
        x += plan[i].width;
        shown++;
    }
}

static void write_seconds(char *cell, int64_t ms)
{
    snprintf(cell, CELL_SIZE, "%.*f", ms < LONG_MS ? 3 : 0, (double)ms / 1000);
}

/* Leaves the cell as it is if there is nothing to divide by. */
static void write_ratio(char *cell, double part, double whole)
{
    if (whole > 0)
        snprintf(cell, CELL_SIZE, "%.*f", part < 99.99 * whole ? 2 : 0, part / whole);
}

void past_draw_figures(const struct canvas *canvas, struct rect rect, const struct tally *tally,
                       const struct top_ten *table)
{
    char cells[FIGURE_COUNT][CELL_SIZE] = {
        [FIGURE_RATE] = "-", [FIGURE_BEST] = "-", [FIGURE_MEAN] = "-"
    };

    snprintf(cells[FIGURE_GAMES], CELL_SIZE, "%d", tally->count);
    snprintf(cells[FIGURE_WINS], CELL_SIZE, "%d", tally->wins);
    snprintf(cells[FIGURE_STREAK], CELL_SIZE, "%d", tally->streak);
    snprintf(cells[FIGURE_BEST_STREAK], CELL_SIZE, "%d", tally->best_streak);
    if (tally->count)
        snprintf(cells[FIGURE_RATE], CELL_SIZE, "%.1f%%", 100.0 * tally->wins / tally->count);
    if (tally->time_count) {
        write_seconds(cells[FIGURE_BEST], tally->best);
        write_seconds(cells[FIGURE_MEAN], tally->mean);
    }
    if (table && table->count && (!tally->time_count || table->rows[0].ms < tally->best))
        write_seconds(cells[FIGURE_BEST], table->rows[0].ms);

    rect = rect_inset(rect, 1, 0);
    draw_row(canvas, rect, canvas_ink(canvas, ROLE_PANEL_QUIET), figures, FIGURE_COUNT,
             FIGURE_COUNT, NULL);
    draw_row(canvas, rect_row(rect, 1), canvas_ink(canvas, ROLE_PANEL_ACCENT), figures,
             FIGURE_COUNT, FIGURE_COUNT, cells);
}

void past_draw_heading(const struct canvas *canvas, struct rect rect, bool sizes)
{
    draw_row(canvas, rect_inset(rect, 1, 0), canvas_ink(canvas, ROLE_PANEL_ACCENT), columns,
             COLUMN_COUNT, sizes ? COLUMN_COUNT : COLUMN_BOARD, NULL);
}

void past_draw_game(const struct canvas *canvas, struct rect rect, struct ink ink,
                    const struct history_game *game, bool sizes)
{
    static const char *const results[] = { "Won", "Lost", "Abandoned" };
    const bool won = game->result == HISTORY_WON;
    const time_t date = (time_t)game->date;
    char cells[COLUMN_COUNT][CELL_SIZE] = {
        [COLUMN_DATE] = "?", [COLUMN_SPEED] = "-", [COLUMN_IOE] = "-"
    };
    struct tm local;

    if (localtime_r(&date, &local))
        strftime(cells[COLUMN_DATE], CELL_SIZE, "%Y-%m-%d %H:%M", &local);
    snprintf(cells[COLUMN_BOARD], CELL_SIZE, "%dx%dx%d", game->size.width, game->size.height,
             game->size.mines);
    if (text_width(cells[COLUMN_BOARD]) > columns[COLUMN_BOARD].width)
        snprintf(cells[COLUMN_BOARD], CELL_SIZE, "%dx%d", game->size.width, game->size.height);
    snprintf(cells[COLUMN_RESULT], CELL_SIZE, "%s%s", results[game->result],
             won && !game->ranked ? " unranked" : "");
    write_seconds(cells[COLUMN_TIME], game->ms);
    snprintf(cells[COLUMN_BBBV], CELL_SIZE, "%d/%d", game->solved, game->bbbv);
    if (won || text_width(cells[COLUMN_BBBV]) > columns[COLUMN_BBBV].width)
        snprintf(cells[COLUMN_BBBV], CELL_SIZE, "%d", game->bbbv);
    write_ratio(cells[COLUMN_SPEED], game->solved, (double)game->ms / 1000);
    write_ratio(cells[COLUMN_IOE], game->solved, game->clicks);
    draw_row(canvas, rect_inset(rect, 1, 0), won ? ink_styled(ink, STYLE_BOLD) : ink, columns,
             COLUMN_COUNT, sizes ? COLUMN_COUNT : COLUMN_BOARD, cells);
}
