/* `sweepstone info`: what a board, a replay or a game of Gomoku holds, found by playing it. */
#include <stdio.h>
#include <time.h>

#include "base/text.h"
#include "cli/load.h"
#include "mines/effort.h"
#include "mines/metrics.h"

static void print_measures(const struct mines_metrics *metrics)
{
    printf("time: %s\n", text_seconds(metrics->time).text);
    printf("solved-3bv: %d\n3bv/s: %.3f\nioe: %.3f\n", metrics->solved,
           mines_metrics_speed(metrics), mines_metrics_ioe(metrics));
    printf("clicks: %d\nleft: %d\nright: %d\nchord: %d\neffective: %d\nno-flag: %s\n",
           mines_metrics_clicks(metrics), metrics->left, metrics->right, metrics->chord,
           metrics->effective, metrics->no_flag ? "yes" : "no");
    if (metrics->state == MINES_LOST && metrics->solved > 0)
        printf("estimated-time: %s\n", text_seconds(mines_metrics_estimate(metrics)).text);
}

static void print_notes(const struct mines_replay *replay)
{
    const time_t date = (time_t)replay->date;
    char text[sizeof "2000-01-01 00:00:00"];
    struct tm local;

    if (*replay->player)
        printf("player: %s\n", replay->player);
    if (*replay->program)
        printf("program: %s\n", replay->program);
    if (date > 0 && localtime_r(&date, &local) && strftime(text, sizeof text, "%F %T", &local) > 0)
        printf("date: %s\n", text);
}

static void print_mines(const struct mines_replay *replay)
{
    const struct mines_size size = replay->session.game.size;
    const struct mines_metrics metrics = mines_metrics_of(&replay->session, 0);
    printf("width: %d\nheight: %d\nmines: %d\n3bv: %d\n", size.width, size.height, size.mines,
           metrics.bbbv);
    if (!replay->bare) {
        printf("result: %s\n", mines_replay_result(replay));
        print_measures(&metrics);
        print_notes(replay);
    }

    const struct mines_effort effort = mines_effort_of(&replay->session.game.position.field);
    printf("zini: %d\nopenings: %d\nislands: %d\n", effort.zini, effort.openings, effort.islands);
    if (!replay->bare)
        printf("clicks-per-second: %.3f\n", mines_metrics_click_rate(&metrics));
}

static void print_gomoku(const struct gomoku_record *record, int games)
{
    static const char *const results[] = {
        [RESULT_NONE] = "unfinished",
        [RESULT_BLACK_WINS] = "black-wins",
        [RESULT_WHITE_WINS] = "white-wins",
        [RESULT_DRAW] = "draw",
    };

    printf("game: gomoku\ngames: %d\nsize: %d\nrule: %s\n", games, record->start.size,
           gomoku_rule_names[record->start.rule]);
    printf("moves: %d\nnodes: %d\n", record->nodes[tree_line_end(record, TREE_ROOT)].number,
           tree_count_moves(record));
    printf("black: %s\nwhite: %s\nresult: %s\n", record->names[0], record->names[1],
           results[gomoku_record_outcome(record).result]);
}

enum cli_status cli_info(const struct cli_request *request, struct settings *settings,
                         struct error *error)
{
    struct cli_file file = { 0 };
    const enum cli_status status = cli_file_load(request, settings, &file, error);

    if (file.record)
        print_gomoku(file.record, file.games.total);
    else if (status == STATUS_DONE)
        print_mines(&file.replay);
    cli_file_free(&file);
    return status;
}
