/*
 * `sweepstone history`: every past game as CSV, oldest first. Each cell is a number that is not
 * negative, a date or one of our own words, so none needs quotes or can be taken for a formula.
 */
#include "mines/stats/history.h"
#include "base/language.h"

#include <stdio.h>
#include <time.h>

#include "base/text.h"
#include "cli/cli.h"
#include "mines/generate.h"

static const char header[] = "date,level,width,height,mines,result,time,3bv,solved-3bv,clicks,"
                             "3bv/s,ioe,no-flag,no-guess,logic,flood,win,mercy,"
                             "ranked,paused,practice,helped,together,daily";

static const char *yes_or_no(bool yes)
{
    return yes ? "yes" : "no";
}

static void print_date(int64_t seconds, bool with_time)
{
    const time_t date = (time_t)seconds;
    char text[sizeof "2000-01-01T00:00:00Z"];
    struct tm utc;

    if (gmtime_r(&date, &utc) && strftime(text, sizeof text, with_time ? "%FT%TZ" : "%F", &utc) > 0)
        fputs(text, stdout);
}

/* A cell is empty if its value is unknown or has no meaning for the game. */
static void print_game(const struct history_game *game)
{
    const struct mines_variant variant = game->variant;

    print_date(game->date, true);
    printf(",%s,%d,%d,%d,%s,%s,%d,%d,%d,", mines_level_names[mines_level_of(game->size)],
           game->size.width, game->size.height, game->size.mines,
           history_result_names[game->result], text_seconds(game->ms).text, game->bbbv,
           game->solved, game->clicks);
    if (game->ms > 0)
        printf("%.3f", history_speed(game));
    putchar(',');
    if (game->clicks > 0)
        printf("%.3f", history_ioe(game));
    printf(",%s,%s,%s,%d,%s,%s",
           game->style == HISTORY_STYLE_UNKNOWN ? "" : yes_or_no(game->style == HISTORY_NO_FLAG),
           yes_or_no(game->no_guess), game->no_guess ? mines_variant_logic_name(variant) : "",
           variant.four_way ? 4 : 8, variant.flags_win ? "flags" : "open",
           yes_or_no(variant.mercy));
    printf(",%s,%s,%s,%s,%s,", yes_or_no(game->ranked), yes_or_no(game->interrupted),
           yes_or_no(game->practice), yes_or_no(game->helped), yes_or_no(game->together));
    if (game->daily)
        print_date(game->day ? (int64_t)game->day * GENERATE_DAY_SECONDS : game->date, false);
    putchar('\n');
}

enum cli_status cli_history(const struct cli_request *request, struct settings *settings,
                            struct error *error)
{
    struct history history = { 0 };

    (void)request;
    (void)settings;
    if (!history_load(&history, error))
        return STATUS_FAILED;
    puts(header);
    for (int i = 0; i < history.count; i++)
        print_game(&history.games[i]);
    if (history.damaged) {
        struct message warning;

        message_set(&warning, _("damaged lines of the history that were left out: %d"),
                    history.damaged);
        cli_complain(warning.text);
    }
    history_free(&history);
    return STATUS_DONE;
}
