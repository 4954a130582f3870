#include "ui/mines/dialogs/stats_figures.h"

#include <stdio.h>
#include <time.h>

#include "base/language.h"
#include "base/text.h"

enum { LONG_MS = 10000000 }; /* a longer time has no room for decimals */
enum { DATE_WIDTH = 16, TIME_WIDTH = 8, BBBV_WIDTH = 7, RATIO_WIDTH = 5 };

const struct measure_words stats_figure_words[FIGURE_COUNT] = {
    [FIGURE_GAMES] = { N_("Games"), N_("Games played, less those on a known board or at a table") },
    [FIGURE_WINS] = { N_("Wins"), N_("Games that were won without help") },
    [FIGURE_RATE] = { N_("Win rate"), N_("The share of the games that were won without help") },
    [FIGURE_STREAK] = { N_("Streak"), N_("Wins in a row, up to the last game") },
    [FIGURE_BEST_STREAK] = { N_("Best streak"), N_("The most wins in a row") },
    [FIGURE_BEST_TIME] = { N_("Best time"), N_("Seconds for the fastest ranked win") },
    [FIGURE_MEAN_TIME] = { N_("Mean time"), N_("The mean seconds of all ranked wins") },
    [FIGURE_LATEST] = { N_("Last 100"), N_("Wins among the last 100 games") },
    [FIGURE_ROLLING] = { N_("Rolling mean"), N_("The mean seconds of the last 10 ranked wins") },
    [FIGURE_BEST_SPEED] = { N_("Best 3BV/s"),
                            N_("Speed: the most 3BV cleared each second in a ranked win") },
    [FIGURE_BEST_IOE] = { N_("Best IOE"),
                          N_("Efficiency: the most 3BV cleared per click in a ranked win") },
    [FIGURE_BEST_NO_FLAG] = { N_("Best NF"),
                              N_("No flags: seconds for the fastest ranked win without one") },
};

/* Indexed by result, and then by whether the game was ranked. */
static const char *const results[][2] = {
    [HISTORY_WON] = { N_("Won unranked"), NC_("a game of Minesweeper", "Won") },
    [HISTORY_LOST] = { NC_("a game of Minesweeper", "Lost"), NC_("a game of Minesweeper", "Lost") },
    [HISTORY_ABANDONED] = { N_("Abandoned"), N_("Abandoned") },
};
static const char won_together[] = N_("Won together");
static const struct stats_cell no_value = { "-" };

static struct stats_cell count_cell(int count)
{
    struct stats_cell cell;

    snprintf(cell.text, sizeof cell.text, "%d", count);
    return cell;
}

static struct stats_cell seconds_cell(int64_t ms)
{
    struct stats_cell cell;

    snprintf(cell.text, sizeof cell.text, "%.*f", ms < LONG_MS ? 3 : 0, (double)ms / 1000);
    return cell;
}

static struct stats_cell ratio_cell(double ratio)
{
    struct stats_cell cell;

    snprintf(cell.text, sizeof cell.text, "%.*f", ratio < 99.99 ? 2 : 0, ratio);
    return cell;
}

struct stats_cell stats_figure(enum stats_figure figure, const struct tally *tally,
                               const struct top_ten *top_ten)
{
    const struct tally_bests bests = tally->bests;
    struct stats_cell cell = no_value;

    switch (figure) {
    case FIGURE_GAMES:
        return count_cell(tally->played);
    case FIGURE_WINS:
        return count_cell(tally->wins);
    case FIGURE_RATE:
        if (tally->played)
            snprintf(cell.text, sizeof cell.text, "%.1f%%", 100.0 * tally->wins / tally->played);
        return cell;
    case FIGURE_STREAK:
        return count_cell(tally->streak);
    case FIGURE_BEST_STREAK:
        return count_cell(tally->best_streak);
    case FIGURE_BEST_TIME:
        if (top_ten->count && (!tally->time_count || top_ten->rows[0].ms < tally->best))
            return seconds_cell(top_ten->rows[0].ms);
        return tally->time_count ? seconds_cell(tally->best) : no_value;
    case FIGURE_MEAN_TIME:
        return tally->time_count ? seconds_cell(tally->mean) : no_value;
    case FIGURE_LATEST:
        if (tally->played)
            snprintf(cell.text, sizeof cell.text, _("won %d of %d"), tally->latest_wins,
                     tally->latest_played);
        return cell;
    case FIGURE_ROLLING:
        return tally->time_count ? seconds_cell(tally->rolling_mean) : no_value;
    case FIGURE_BEST_SPEED:
        return bests.speed ? ratio_cell(history_speed(bests.speed)) : no_value;
    case FIGURE_BEST_IOE:
        return bests.ioe ? ratio_cell(history_ioe(bests.ioe)) : no_value;
    default:
        return bests.no_flag ? seconds_cell(bests.no_flag->ms) : no_value;
    }
}

struct measure_words stats_column_words(enum listing_order column)
{
    switch (column) {
    case ORDER_DATE:
        return (struct measure_words){ N_("Date"), N_("When the game ended") };
    case ORDER_RESULT:
        return (struct measure_words){ N_("Result"),
                                       N_("An unranked win had help or a known board") };
    case ORDER_TIME:
        return (struct measure_words){ N_("Seconds"), measure_words[MEASURE_TIME].help };
    case ORDER_BBBV:
        return measure_words[MEASURE_BBBV];
    default:
        return measure_words[column == ORDER_SPEED ? MEASURE_SPEED : MEASURE_IOE];
    }
}

int stats_column_width(enum listing_order column)
{
    static const int widths[ORDER_COUNT] = {
        [ORDER_DATE] = DATE_WIDTH,   [ORDER_TIME] = TIME_WIDTH, [ORDER_BBBV] = BBBV_WIDTH,
        [ORDER_SPEED] = RATIO_WIDTH, [ORDER_IOE] = RATIO_WIDTH,
    };
    int width = text_width(_(won_together));

    if (column != ORDER_RESULT)
        return widths[column];
    for (int i = 0; i < COUNT_OF(results); i++)
        width = max_int(width, max_int(text_width(language_text(results[i][0])),
                                       text_width(language_text(results[i][1]))));
    return width;
}

struct stats_cell stats_column(enum listing_order column, const struct history_game *game)
{
    const bool won = game->result == HISTORY_WON;
    const time_t ended = (time_t)game->date;
    struct stats_cell cell = no_value;
    struct tm local;

    switch (column) {
    case ORDER_DATE:
        if (localtime_r(&ended, &local))
            strftime(cell.text, sizeof cell.text, "%Y-%m-%d %H:%M", &local);
        return cell;
    case ORDER_RESULT:
        snprintf(cell.text, sizeof cell.text, "%s",
                 language_text(won && game->together ? won_together
                                                     : results[game->result][game->ranked]));
        return cell;
    case ORDER_TIME:
        return seconds_cell(game->ms);
    case ORDER_BBBV:
        snprintf(cell.text, sizeof cell.text, "%d/%d", game->solved, game->bbbv);
        return won || text_width(cell.text) > BBBV_WIDTH ? count_cell(game->bbbv) : cell;
    case ORDER_SPEED:
        return game->ms > 0 ? ratio_cell(history_speed(game)) : no_value;
    default:
        return game->clicks > 0 ? ratio_cell(history_ioe(game)) : no_value;
    }
}
