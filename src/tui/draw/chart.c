#include "tui/draw/chart.h"

enum { EIGHTHS = 8 };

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
