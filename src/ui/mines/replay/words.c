/* Each case has a whole sentence of its own, since other languages join the parts differently. */
#include "ui/mines/replay/words.h"

#include "base/language.h"
#include "mines/coach/chance.h"
#include "ui/mines/words.h"

struct message replay_words_estimate(const struct mines_metrics *metrics)
{
    struct message estimate = { "-" };

    if (metrics->solved > 0 && metrics->time > 0)
        message_set(&estimate, _("%.1fs"), (double)mines_metrics_estimate(metrics) / 1000);
    return estimate;
}

void replay_words_figures(const struct mines_metrics *metrics, struct buffer *text)
{
    buffer_printf(text, _("3BV %d  Solved %d  3BV/s %.2f  IOE %.2f  Est. %s  Clicks %d+%d+%d"),
                  metrics->bbbv, metrics->solved, mines_metrics_speed(metrics),
                  mines_metrics_ioe(metrics), replay_words_estimate(metrics).text, metrics->left,
                  metrics->right, metrics->chord);
    if (metrics->no_flag)
        buffer_printf(text, "  %s", _("NF"));
}

static void write_wasted(const struct moment *moment, const struct mines_step *step,
                         struct buffer *text)
{
    const int move = moment->step + 1;

    if (moment->clicks > 1)
        buffer_printf(text, _("Moves %d to %d are wasted clicks, which change nothing."), move,
                      move + moment->clicks - 1);
    else if (step->outcome == OUTCOME_REFUSED)
        buffer_printf(text, _("Move %d is a wasted click: the flags do not match this number."),
                      move);
    else
        buffer_printf(text, _("Move %d is a wasted click, which changes nothing."), move);
}

void replay_words_moment(const struct moment *moment, const struct mines_session *whole,
                         struct buffer *text)
{
    const struct mines_step *step = &whole->steps[moment->step];
    const bool chord = step->move.kind == MOVE_CHORD;
    const int move = moment->step + 1;

    switch (moment->kind) {
    case MOMENT_CERTAIN_MINE:
        buffer_printf(text,
                      chord ? _("Move %d chords onto a cell that is certainly a mine.")
                            : _("Move %d opens a cell that is certainly a mine."),
                      move);
        break;
    case MOMENT_NEEDLESS_GUESS:
        buffer_printf(text,
                      chord ? _("Move %d is a needless guess, by a chord (risk %s).")
                            : _("Move %d is a needless guess (risk %s)."),
                      move, chance_text(moment->chance).text);
        break;
    case MOMENT_FORCED_GUESS:
        buffer_printf(text,
                      chord ? _("Move %d is a forced guess, by a chord (risk %s).")
                            : _("Move %d is a forced guess (risk %s)."),
                      move, chance_text(moment->chance).text);
        break;
    case MOMENT_UNJUDGED:
        buffer_printf(text, _("Move %d may be a guess, but is too hard to judge."), move);
        break;
    case MOMENT_WRONG_FLAG:
        buffer_printf(text, _("Move %d is a wrong flag."), move);
        break;
    case MOMENT_HESITATION:
        buffer_printf(text, _("Move %d comes after a hesitation of %.1f seconds."), move,
                      (double)moment->waited / 1000);
        break;
    default:
        write_wasted(moment, step, text);
    }
}

static void write_forced(const struct moment *moment, const struct verdict *verdict, int width,
                         struct buffer *text)
{
    if (verdict->fifty_fifty)
        mines_words_add(text, _("Nothing could ever settle this 50/50."));
    else if (!moment_is_opening(moment))
        mines_words_add(text, _("No cell was certainly safe."));
    else if (verdict->chose_best)
        mines_words_add(text, _("No cell was safe, and this was the best guess."));
    else
        mines_words_add(text, _("The best guess was row %d, column %d (risk %s)."),
                        verdict->best / width + 1, verdict->best % width + 1,
                        chance_text(verdict->best_odds).text);
}

void replay_words_known(const struct moment *moment, const struct verdict *verdict,
                        struct mines_size size, struct buffer *text)
{
    if (verdict->kind == VERDICT_NONE)
        return;
    if (verdict->kind == VERDICT_PROVABLE && !moment_is_opening(moment))
        mines_words_add(text, _("This cell was certainly a mine."));
    else if (verdict->kind != VERDICT_SAFE && verdict->exact && moment->kind == MOMENT_WRONG_FLAG)
        mines_words_add(text, _("Its chance of a mine was %s."), chance_text(verdict->odds).text);

    if (verdict->kind == VERDICT_FORCED)
        write_forced(moment, verdict, size.width, text);
    else if (verdict->safe == moment->cell)
        mines_words_add(text, _("This cell was certainly safe."));
    else if (verdict->safe != MINES_NO_CELL)
        mines_words_add(text, _("Row %d, column %d was certainly safe."),
                        verdict->safe / size.width + 1, verdict->safe % size.width + 1);
    else
        mines_words_add(text, verdict->exact ? _("No cell was certainly safe.")
                                             : _("No safe cell was found within the work limit."));
}

void replay_words_summary(const struct review *review, struct buffer *text)
{
    static const char *const habits[] = {
        [HABIT_NONE] = N_("No habit cost anything."),
        [HABIT_CERTAIN_MINES] = N_("Opening a certain mine cost most."),
        [HABIT_NEEDLESS_GUESSES] = N_("Needless guesses cost most."),
        [HABIT_WRONG_FLAGS] = N_("Wrong flags cost most."),
        [HABIT_HESITATION] = N_("Hesitating cost most."),
        [HABIT_WASTED_CLICKS] = N_("Wasted clicks cost most."),
    };

    mines_words_add(text,
                    review->tally[MOMENT_UNJUDGED] > 0
                        ? _("Chance of surviving the guesses that were judged: %s.")
                        : _("Chance of surviving all guesses: %s."),
                    chance_text(review->survival).text);
    mines_words_add(text, "%s", _(habits[review->worst]));
}
