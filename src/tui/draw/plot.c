#include "tui/draw/plot.h"

#include <math.h>
#include <stdio.h>

#include "base/text.h"

enum {
    SCALE_WIDTH = 7, /* the y axis and its labels */
    FOOT_ROWS = 2,
    PITCH_MAX = 8,
    LABEL_PITCH = 8,
    LABEL_SIZE = 32,
    EIGHTHS = 8,
};

#define SLACK 1e-6 /* against rounding, where a tick falls exactly on an edge */

/* The area of the bars, and the scale of the y axis. */
struct frame {
    struct rect area;
    int span, gap; /* the columns that the bars take, and those between two of them */
    int tick_rows;
    double tick; /* the value of `tick_rows` rows */
};

static const char *const blocks[EIGHTHS + 1][2] = {
    { " ", " " }, { "▁", "." }, { "▂", "." }, { "▃", "." }, { "▄", ":" },
    { "▅", ":" }, { "▆", ":" }, { "▇", "#" }, { "█", "#" },
};

void plot_column(const struct canvas *canvas, struct rect rect, double share, struct ink ink)
{
    const int height = max_int(share > 0, (int)(share * rect.h * EIGHTHS + 0.5));

    for (int row = 0; row < rect.h; row++) {
        const int part = clamp_int(height - row * EIGHTHS, 0, EIGHTHS);

        canvas_fill(canvas, rect_row(rect, rect.h - 1 - row), ink,
                    blocks[part][!canvas->display.unicode]);
    }
}

int plot_columns(struct rect rect)
{
    return max_int(1, rect.w - SCALE_WIDTH - 1);
}

double plot_round_step(double least, double unit)
{
    static const double factors[] = { 2, 2.5, 2 };
    double step = unit;

    for (int i = 0; step < least; i++)
        step *= factors[i % COUNT_OF(factors)];
    return step;
}

/* Of the scales with round labels, the one that makes the bars tallest. */
static struct frame frame_of(struct rect rect, const struct plot *plot)
{
    const struct rect area = { rect.x + SCALE_WIDTH + 1, rect.y + 1, plot_columns(rect),
                               max_int(1, rect.h - 1 - FOOT_ROWS) };
    const int pitch = min_int(area.w / plot->count, PITCH_MAX);
    struct frame frame = { area, pitch > 1 ? pitch * plot->count : area.w,
                           pitch > 1 + plot->continuous, 0, 0 };

    for (int rows = 2; rows <= max_int(2, area.h / 2); rows++) {
        const double tick = plot_round_step(plot->top * rows / area.h, 1);

        if (!frame.tick_rows || tick * frame.tick_rows < frame.tick * rows) {
            frame.tick_rows = rows;
            frame.tick = tick;
        }
    }
    return frame;
}

static void draw_side(const struct canvas *canvas, const struct frame *frame)
{
    const struct ink ink = canvas_ink(canvas, ROLE_PANEL_QUIET);
    const struct rect area = frame->area;
    const struct ink line = canvas_ink(canvas, ROLE_PANEL_BORDER);
    const int axis = area.x - 2;

    for (int up = 0; up <= area.h; up++) {
        const int y = area.y + area.h - up;
        const int ticks = up / frame->tick_rows;
        char label[LABEL_SIZE];

        if (up % frame->tick_rows) {
            canvas_text(canvas, axis, y, line, canvas_glyph(canvas, "│", "|"));
            continue;
        }
        snprintf(label, sizeof label, "%.0f", ticks * frame->tick);
        canvas_text(canvas, axis - 1 - text_width(label), y, ink, label);
        canvas_text(canvas, axis, y, line, canvas_glyph(canvas, up ? "┤" : "┴", "+"));
        canvas_fill(canvas, (struct rect){ axis + 1, y, area.w + 1, 1 }, line,
                    up ? canvas_glyph(canvas, "·", " ") : canvas_glyph(canvas, "─", "-"));
    }
}

static void draw_foot(const struct canvas *canvas, const struct frame *frame,
                      const struct plot *plot)
{
    const struct ink ink = canvas_ink(canvas, ROLE_PANEL_QUIET);
    const struct rect area = frame->area;
    const double per_column = (plot->right - plot->left) / frame->span;
    const double step = plot_round_step(per_column * LABEL_PITCH * (1 - SLACK), plot->grain);
    const double first = ceil(plot->left / step - SLACK);
    const int unit_x = area.x + area.w - text_width(plot->unit);
    const int y = area.y + area.h;

    canvas_text(canvas, unit_x, y + 1, ink, plot->unit);
    for (int i = 0; (first + i) * step <= plot->right + step * SLACK; i++) {
        const double value = fabs((first + i) * step);
        const int x = area.x + (int)((value - plot->left) / per_column + SLACK) - frame->gap;
        char label[LABEL_SIZE];

        snprintf(label, sizeof label, "%.9g", value);

        const int start = x - (text_width(label) - 1) / 2;
        if (start + text_width(label) >= unit_x)
            break;
        canvas_text(canvas, x, y, canvas_ink(canvas, ROLE_PANEL_BORDER),
                    canvas_glyph(canvas, "┬", "+"));
        canvas_text(canvas, start, y + 1, ink, label);
    }
}

/* Axes and ticks run through the middle of their cells, so a bar starts half a row up the scale. */
static void draw_bar(const struct canvas *canvas, const struct frame *frame,
                     const struct plot *plot, int index)
{
    const struct rect area = frame->area;
    const bool marked = index == plot->marked;
    const struct ink ink = canvas_ink(canvas, marked ? ROLE_PANEL_TITLE : ROLE_PANEL_ACCENT);
    const double height = fmax(plot->values[index] / frame->tick * frame->tick_rows - 0.5, 0.01);
    const int rows = (int)ceil(fmin(height, area.h));
    const int from = index * frame->span / plot->count;
    const int to = (index + 1) * frame->span / plot->count - frame->gap;
    const struct rect bar = { area.x + from, area.y + area.h - rows, to - from, rows };

    plot_column(canvas, bar, fmin(height / rows, 1), ink);
    if (height > area.h)
        canvas_fill(canvas, rect_row(bar, 0), ink, canvas_glyph(canvas, "▲", "^"));
    else if (marked && rows < area.h)
        canvas_text(canvas, bar.x + bar.w / 2, bar.y - 1, ink, canvas_glyph(canvas, "▾", "v"));
}

void plot_draw(const struct canvas *canvas, struct rect rect, const struct plot *plot)
{
    const struct canvas inside = canvas_within(canvas, rect);
    const struct frame frame = frame_of(rect, plot);

    canvas_line(&inside, rect, ALIGN_CENTRE, canvas_ink(canvas, ROLE_PANEL), plot->title);
    draw_side(&inside, &frame);
    draw_foot(&inside, &frame, plot);
    for (int i = 0; i < plot->count; i++) {
        if (plot->values[i] > 0)
            draw_bar(&inside, &frame, plot, i);
    }
}
