#include "ui/mines/measures.h"

#include "base/language.h"
#include "base/text.h"

const struct measure_words measure_words[MEASURE_COUNT] = {
    [MEASURE_CLEARED] = { N_("Cleared"), N_("The share of the safe cells that are open") },
    [MEASURE_TIME] = { NC_("time taken", "Time"),
                       N_("Seconds since the first cell opened, less pauses") },
    [MEASURE_CLICKS] = { N_("Clicks"), N_("Left + right + chord clicks, wasted ones included") },
    [MEASURE_PACE] = { N_("Pace"), N_("Cells opened each second, up to the last move") },
    [MEASURE_BBBV] = { N_("3BV"), N_("The fewest clicks that clear the board without flags") },
    [MEASURE_SPEED] = { N_("3BV/s"), N_("Speed: the 3BV cleared each second") },
    [MEASURE_IOE] = { N_("IOE"), N_("Efficiency: 3BV cleared per click; chords can pass 1") },
    [MEASURE_NO_FLAG] = { N_("NF"), N_("No flags: the game was played without placing one") },
    [MEASURE_ESTIMATE] = { N_("Est."), N_("The time that the whole board takes at this speed") },
    [MEASURE_ZINI] = { N_("ZiNi"), N_("About the fewest clicks, using flags and chords") },
    [MEASURE_OPENINGS] = { NC_("empty areas", "Openings"),
                           N_("Empty areas, each of which opens with one click") },
    [MEASURE_ISLANDS] = { N_("Islands"), N_("Groups of numbers that border no empty area") },
    [MEASURE_CLICK_RATE] = { N_("Clicks/s"), N_("Clicks of every kind each second") },
};

int measures_cleared(const struct mines_game *game)
{
    const int safe = mines_size_cells(game->size) - game->size.mines;

    return game->state == MINES_WON ? 100 : 100 * game->opened / max_int(safe, 1);
}

/* The pace is as of the last move, so that waiting changes nothing where no clock shows. */
static void write_in_play(const struct measures *measures, enum measure measure,
                          struct message *value)
{
    const struct mines_session *session = measures->session;
    const int64_t moved = session->step_count ? session->steps[session->step_count - 1].time : 0;

    if (measure == MEASURE_TIME)
        message_set(value, _("%.1f s"), (double)(measures->ms - measures->ms % 100) / 1000);
    else if (measure == MEASURE_CLICKS)
        message_set(value, "%d", session->step_count);
    else if (measure == MEASURE_PACE && moved >= 1000)
        message_set(value, _("%.1f cells/s"), session->game.opened * 1000.0 / (double)moved);
    else if (measure == MEASURE_PACE)
        message_set(value, "-");
}

static void write_speed(const struct mines_metrics *metrics, enum measure measure,
                        struct message *value)
{
    if (measure == MEASURE_BBBV && metrics->solved == metrics->bbbv)
        message_set(value, "%d", metrics->bbbv);
    else if (measure == MEASURE_BBBV)
        message_set(value, "%d/%d", metrics->solved, metrics->bbbv);
    else if (measure == MEASURE_SPEED)
        message_set(value, "%.2f", mines_metrics_speed(metrics));
    else if (measure == MEASURE_IOE)
        message_set(value, "%.2f", mines_metrics_ioe(metrics));
    else if (measure == MEASURE_ESTIMATE && metrics->state != MINES_WON && metrics->solved > 0)
        message_set(value, _("%.1f s"), (double)mines_metrics_estimate(metrics) / 1000);
}

static void write_at_end(const struct measures *measures, enum measure measure,
                         struct message *value)
{
    const struct mines_metrics *metrics = &measures->metrics;

    if (measure == MEASURE_TIME)
        message_set(value, _("%s s"), text_seconds(measures->ms).text);
    else if (measure == MEASURE_CLICKS)
        message_set(value, "%d+%d+%d", metrics->left, metrics->right, metrics->chord);
    else if (measure == MEASURE_NO_FLAG && metrics->no_flag)
        message_set(value, _("yes"));
    else if (measure == MEASURE_ZINI)
        message_set(value, "%d", measures->effort.zini);
    else if (measure == MEASURE_OPENINGS)
        message_set(value, "%d", measures->effort.openings);
    else if (measure == MEASURE_ISLANDS)
        message_set(value, "%d", measures->effort.islands);
    else if (measure == MEASURE_CLICK_RATE)
        message_set(value, "%.2f", mines_metrics_click_rate(metrics));
}

struct message measures_value(const struct measures *measures, enum measure measure)
{
    struct message value = { "" };

    if (measure == MEASURE_CLEARED)
        message_set(&value, "%d%%", measures_cleared(&measures->session->game));
    if (measures->over)
        write_at_end(measures, measure, &value);
    else
        write_in_play(measures, measure, &value);
    if (measures->over || measures->live)
        write_speed(&measures->metrics, measure, &value);
    return value;
}

void measures_write(const struct measures *measures, enum measure first, enum measure last,
                    struct buffer *text)
{
    const size_t start = text->length;

    for (enum measure measure = first; measure <= last; measure++) {
        const struct message value = measures_value(measures, measure);

        if (value.text[0])
            buffer_printf(text, "%s%s %s", text->length > start ? "  " : "",
                          language_text(measure_words[measure].label), value.text);
    }
}
