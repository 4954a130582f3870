/* `sweepstone review`: the cells of a replay that were opened without proof, and a summary. */
#include <stdio.h>

#include "base/language.h"
#include "cli/load.h"
#include "gomoku/format/files.h"
#include "mines/review/review.h"
#include "store/file/file.h"

static void print_guesses(const struct review *review, int width)
{
    static const char *const kinds[] = {
        [MOMENT_CERTAIN_MINE] = "certain-mine",
        [MOMENT_NEEDLESS_GUESS] = "needless-guess",
        [MOMENT_FORCED_GUESS] = "forced-guess",
    };

    for (int i = 0; i < review->count; i++) {
        const struct moment *moment = &review->moments[i];

        if (moment->kind < MOMENT_UNJUDGED)
            printf("%d %d,%d %s %.9f\n", moment->step + 1, moment->cell / width + 1,
                   moment->cell % width + 1, kinds[moment->kind], moment->chance);
    }
}

static void print_summary(const struct review *review, const struct mines_replay *replay)
{
    static const char *const habits[] = {
        [HABIT_NONE] = "none",
        [HABIT_CERTAIN_MINES] = "certain-mines",
        [HABIT_NEEDLESS_GUESSES] = "needless-guesses",
        [HABIT_WRONG_FLAGS] = "wrong-flags",
        [HABIT_HESITATION] = "hesitations",
        [HABIT_WASTED_CLICKS] = "wasted-clicks",
    };
    const int *tally = review->tally;

    printf("result: %s\nmoves: %d\n", mines_replay_result(replay), replay->session.step_count);
    printf("forced-guesses: %d\nneedless-guesses: %d\ncertain-mines: %d\n",
           tally[MOMENT_FORCED_GUESS], tally[MOMENT_NEEDLESS_GUESS], tally[MOMENT_CERTAIN_MINE]);
    printf("wrong-flags: %d\nwasted-clicks: %d\nhesitations: %d\n", tally[MOMENT_WRONG_FLAG],
           tally[MOMENT_WASTED], tally[MOMENT_HESITATION]);
    if (tally[MOMENT_UNJUDGED] > 0)
        printf("unjudged: %d\nsurvival: unknown\n", tally[MOMENT_UNJUDGED]);
    else
        printf("survival: %.9f\n", review->survival);
    printf("costliest-habit: %s\n", habits[review->worst]);
}

/* Fails, as `analyze` does, if a position was too hard. */
static bool check_judged(const struct review *review, const char *path, struct error *error)
{
    for (int i = 0; i < review->count; i++)
        if (review->moments[i].kind == MOMENT_UNJUDGED)
            return error_set(
                error,
                _("%s: move %d is too hard for the work limit; cells that could not be "
                  "judged are left out"),
                path, review->moments[i].step + 1);
    return true;
}

static bool print_review(const struct mines_replay *replay, const char *path, struct error *error)
{
    if (replay->bare)
        return error_set(error, _("%s: holds only a board, and no game to review"), path);

    struct review review = review_of(&replay->session, REVIEW_WORK_DEFAULT, NULL);
    const bool judged = check_judged(&review, path, error);

    print_guesses(&review, replay->session.game.size.width);
    print_summary(&review, replay);
    review_free(&review);
    return judged;
}

enum cli_status cli_review(const struct cli_request *request, struct settings *settings,
                           struct error *error)
{
    const char *path = request->operands[0];
    struct cli_file file = { 0 };
    bool done = cli_file_load(request, settings, &file, error) == STATUS_DONE;

    if (file.record || (!done && !file_missing(path) && gomoku_format_recognise(path)))
        done =
            error_at(error, path, 0,
                     _("is a game of Gomoku, not Minesweeper; `sweepstone study FILE` reviews it"));
    done = done && print_review(&file.replay, path, error);
    cli_file_free(&file);
    return done ? STATUS_DONE : STATUS_FAILED;
}
