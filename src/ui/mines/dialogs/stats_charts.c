#include "ui/mines/dialogs/stats_charts.h"

#include <math.h>
#include <stdlib.h>

#include "base/language.h"
#include "base/message.h"
#include "tui/draw/plot.h"

enum { BARS_MAX = 256, SAMPLE_MAX = 1000, BINS_FEWEST = 6 };

#define NARROWEST_BIN 0.1 /* seconds */

static double seconds(int64_t ms)
{
    return (double)ms / 1000;
}

static int by_value(const void *a, const void *b)
{
    const int64_t first = *(const int64_t *)a;
    const int64_t second = *(const int64_t *)b;

    return (first > second) - (first < second);
}

/*
 * The seconds beyond which a time is an outlier, such as a game left running, and must not
 * flatten the rest: twice the ninth decile, judged from an even sample.
 */
static double outlier_limit(const struct tally *tally)
{
    const int count = min_int(tally->time_count, SAMPLE_MAX);
    int64_t sample[SAMPLE_MAX];

    for (int i = 0; i < count; i++)
        sample[i] = tally->times[(int64_t)i * tally->time_count / count];
    qsort(sample, (size_t)count, sizeof sample[0], by_value);
    return 2 * seconds(sample[count * 9 / 10 - (count >= 10)]);
}

/* With more wins than columns, a bar is the mean of a run of them. */
void stats_charts_draw_times(const struct canvas *canvas, struct rect rect,
                             const struct tally *tally)
{
    const int wins = tally->time_count;
    const double limit = outlier_limit(tally);
    double values[BARS_MAX];
    struct message title;
    struct plot plot = { .title = title.text,
                         .values = values,
                         .count = min_int(wins, min_int(plot_columns(rect), BARS_MAX)),
                         .marked = PLOT_NO_MARK,
                         .unit = C_("unit of an axis", "win"),
                         .left = 0.5,
                         .right = wins + 0.5,
                         .grain = 1 };

    for (int bar = 0, win = 0; bar < plot.count; bar++) {
        const int first = win;
        int64_t total = 0;

        for (; win < (int64_t)(bar + 1) * wins / plot.count; win++)
            total += tally->times[win];
        values[bar] = fmax(seconds(total) / (win - first), seconds(1));
        if (values[bar] <= limit)
            plot.top = fmax(plot.top, values[bar]);
        if (plot.count == wins && total == tally->best && plot.marked == PLOT_NO_MARK)
            plot.marked = bar;
    }
    if (plot.top <= 0)
        plot.top = limit;
    if (plot.count < wins)
        message_set(&title, _("Mean seconds, over %d ranked wins"), wins);
    else
        message_set(&title, _("Seconds for each ranked win, the best marked"));
    plot_draw(canvas, rect, &plot);
}

/* Bins of a round width, more of them for more wins. The last also takes the outliers. */
void stats_charts_draw_histogram(const struct canvas *canvas, struct rect rect,
                                 const struct tally *tally)
{
    const double limit = outlier_limit(tally);
    const int room = clamp_int(plot_columns(rect) / 2, BINS_FEWEST, BARS_MAX);
    const int wanted = clamp_int((int)(3 * sqrt(tally->time_count)), BINS_FEWEST, room);
    double slowest = seconds(tally->best);
    double values[BARS_MAX] = { 0 };
    bool outliers = false;
    struct message title;

    for (int i = 0; i < tally->time_count; i++) {
        if (seconds(tally->times[i]) <= limit)
            slowest = fmax(slowest, seconds(tally->times[i]));
    }

    const double width = plot_round_step((slowest - seconds(tally->best)) / (wanted - 2),
                                         tally->best < 10000 ? NARROWEST_BIN : 1);
    const int64_t bin_ms = llround(width * 1000);
    const int64_t first = tally->best / bin_ms;
    struct plot plot = { .title = title.text,
                         .values = values,
                         .count = clamp_int((int)(llround(slowest * 1000) / bin_ms - first) + 1,
                                            BINS_FEWEST, room),
                         .marked = PLOT_NO_MARK,
                         .continuous = true,
                         .unit = C_("unit of an axis", "seconds"),
                         .left = seconds(first * bin_ms),
                         .grain = width };

    plot.right = plot.left + plot.count * width;
    for (int i = 0; i < tally->time_count; i++) {
        const int64_t bin = tally->times[i] / bin_ms - first;

        outliers |= bin >= plot.count;
        plot.top = fmax(plot.top, ++values[bin < plot.count ? bin : plot.count - 1]);
    }
    message_set(&title,
                outliers ? _("Wins, %g s to a bar; slower ones in the last")
                         : _("Wins, %g s to a bar"),
                width);
    plot_draw(canvas, rect, &plot);
}
