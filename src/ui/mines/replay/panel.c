#include "ui/mines/replay/panel.h"

#include "base/language.h"
#include "ui/mines/replay/timeline.h"
#include "ui/mines/replay/words.h"

enum { FIGURES = 5, REVIEW_TOP = FIGURES + 2 };

static void draw_title(const struct canvas *canvas, struct rect row, const char *title)
{
    canvas_line(canvas, row, ALIGN_LEFT, canvas_ink(canvas, ROLE_DESK_STRONG), title);
}

void replay_panel_draw(const struct canvas *canvas, struct rect panel,
                       const struct mines_metrics *metrics, const struct review *review)
{
    const char *const labels[FIGURES] = { _("3BV"), _("3BV/s"), _("IOE"), _("Est."),
                                          metrics->no_flag ? _("Clicks, NF") : _("Clicks") };
    struct message values[FIGURES];

    message_set(&values[0], "%d/%d", metrics->solved, metrics->bbbv);
    message_set(&values[1], "%.2f", mines_metrics_speed(metrics));
    message_set(&values[2], "%.2f", mines_metrics_ioe(metrics));
    values[3] = replay_words_estimate(metrics);
    message_set(&values[4], "%d+%d+%d", metrics->left, metrics->right, metrics->chord);
    draw_title(canvas, panel, _("So far"));
    for (int i = 0; i < FIGURES; i++) {
        const struct rect row = rect_row(panel, 1 + i);

        canvas_line(canvas, row, ALIGN_LEFT, canvas_ink(canvas, ROLE_DESK_QUIET), labels[i]);
        canvas_line(canvas, row, ALIGN_RIGHT, canvas_ink(canvas, ROLE_DESK), values[i].text);
    }
    if (!review || panel.h <= REVIEW_TOP + TIMELINE_LANES)
        return;
    draw_title(canvas, rect_row(panel, REVIEW_TOP), _("Whole game"));
    for (int lane = 0; lane < TIMELINE_LANES; lane++)
        timeline_draw_label(review, lane, rect_row(panel, REVIEW_TOP + 1 + lane), canvas);
}
