#include "mines/metrics.h"

#include <stdlib.h>

#include "base/memory.h"

/* One pass over a field, in which each cell is reached once. */
struct survey {
    const struct mines_field *field;
    const uint8_t *cover; /* NULL if nothing is open */
    bool *reached;        /* the cell is part of an opening, or on its border */
    int *pending;
    int total, solved;
};

static bool is_open(const struct survey *survey, int cell)
{
    return survey->cover && survey->cover[cell] == COVER_OPEN;
}

/* Reaches the whole opening that holds this blank, and tells whether all its blanks are open. */
static bool walk_opening(struct survey *survey, int from)
{
    bool cleared = true;
    int waiting = 0;

    survey->reached[from] = true;
    survey->pending[waiting++] = from;
    while (waiting > 0) {
        int around[MINES_NEIGHBOURS_MAX];
        const int blank = survey->pending[--waiting];
        const int count = mines_neighbours(survey->field->size, blank, around);

        cleared &= is_open(survey, blank);
        for (int i = 0; i < count; i++) {
            if (!survey->reached[around[i]] && survey->field->number[around[i]] == 0)
                survey->pending[waiting++] = around[i];
            survey->reached[around[i]] = true;
        }
    }
    return cleared;
}

static struct survey survey_of(const struct mines_field *field, const uint8_t *cover)
{
    const int cells = field->laid ? mines_size_cells(field->size) : 0;
    struct survey survey = { .field = field,
                             .cover = cover,
                             .reached = memory_alloc((size_t)cells + 1, sizeof(bool)),
                             .pending = memory_alloc((size_t)cells + 1, sizeof(int)) };

    for (int cell = 0; cell < cells; cell++) {
        if (field->mine[cell] || survey.reached[cell] || field->number[cell] > 0)
            continue;
        survey.total++;
        survey.solved += walk_opening(&survey, cell);
    }
    for (int cell = 0; cell < cells; cell++) {
        if (field->mine[cell] || survey.reached[cell])
            continue;
        survey.total++;
        survey.solved += is_open(&survey, cell);
    }
    free(survey.reached);
    free(survey.pending);
    return (struct survey){ .total = survey.total, .solved = survey.solved };
}

int mines_metrics_bbbv(const struct mines_field *field)
{
    return survey_of(field, NULL).total;
}

struct mines_metrics mines_metrics_of(const struct mines_session *session, int64_t now)
{
    const struct mines_field *field = &session->game.position.field;
    const struct survey end = survey_of(field, session->game.position.cover);
    struct mines_metrics metrics = {
        .state = session->game.state,
        .time = mines_session_time(session, now),
        .bbbv = end.total,
        .solved = end.solved - survey_of(field, session->start.cover).solved,
        .left = session->off_board_left,
        .right = session->off_board_right,
        .no_flag = true,
    };

    for (int i = 0; i < session->step_count; i++) {
        const struct mines_step *step = &session->steps[i];
        const bool effective = step->outcome >= OUTCOME_MARKED;

        metrics.left += step->move.kind == MOVE_OPEN;
        metrics.right += step->move.kind == MOVE_MARK;
        metrics.chord += step->move.kind == MOVE_CHORD;
        metrics.effective += effective;
        metrics.no_flag &= !effective || step->move.kind != MOVE_MARK;
    }
    return metrics;
}

int mines_metrics_clicks(const struct mines_metrics *metrics)
{
    return metrics->left + metrics->right + metrics->chord;
}

double mines_metrics_speed(const struct mines_metrics *metrics)
{
    return metrics->time > 0 ? metrics->solved * 1000.0 / (double)metrics->time : 0;
}

double mines_metrics_click_rate(const struct mines_metrics *metrics)
{
    return metrics->time > 0 ? mines_metrics_clicks(metrics) * 1000.0 / (double)metrics->time : 0;
}

double mines_metrics_ioe(const struct mines_metrics *metrics)
{
    const int clicks = mines_metrics_clicks(metrics);

    return clicks > 0 ? (double)metrics->solved / clicks : 0;
}

int64_t mines_metrics_estimate(const struct mines_metrics *metrics)
{
    const int solved = metrics->solved;

    return solved > 0 ? (metrics->time * metrics->bbbv + solved / 2) / solved : 0;
}
