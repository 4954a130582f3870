/* `sweepstone analyze`: the odds, or the best move, in position after position. */
#include <stdio.h>

#include "base/language.h"
#include "cli/cli.h"
#include "mines/format/mine_text.h"
#include "mines/solver/guess.h"
#include "store/file/stream.h"

struct analysis {
    struct mine_text text;
    struct solver *solver;
    bool best;
    int answered;
    bool too_hard; /* some position passed the work limit */
};

/* Past the work limit, only the certain cells have a figure. */
static void print_odds(struct mines_size size, const struct solver_answer *answer)
{
    for (int cell = 0; cell < mines_size_cells(size); cell++) {
        const enum solver_fact fact = answer->facts[cell];

        if (fact != FACT_OPEN && (answer->odds || fact != FACT_UNSURE))
            printf("%d %d %.9f\n", cell / size.width + 1, cell % size.width + 1,
                   answer->odds ? answer->odds[cell] : fact == FACT_MINE);
    }
}

static void print_place(struct mines_size size, int cell)
{
    printf(" %d,%d", cell / size.width + 1, cell % size.width + 1);
}

static void print_best(struct mines_size size, struct guess guess)
{
    const bool guessing = guess.answer->safe_count == 0 && guess.cell != MINES_NO_CELL;

    fputs(guessing ? "guess" : "safe", stdout);
    for (int i = 0; i < guess.answer->safe_count; i++)
        print_place(size, guess.answer->safe[i]);
    if (guessing) {
        print_place(size, guess.cell);
        if (guess.answer->status == SOLVER_EXACT)
            printf(" %.9f", guess.odds);
        else
            fputs(" unknown", stdout);
    }
    putchar('\n');
}

static bool impossible(const struct mine_text *text, int blame, struct error *error)
{
    if (blame == MINES_NO_CELL)
        return error_at(error, text->name, text->size_line,
                        _("impossible position: no layout fits a mine count of %d"),
                        text->size.mines);
    return error_at(error, text->name, text->row_lines[blame / text->size.width],
                    _("impossible position: the %c in column %d cannot be met"), text->cells[blame],
                    blame % text->size.width + 1);
}

static void warn_too_hard(struct analysis *analysis)
{
    struct error warning;

    error_at(&warning, analysis->text.name, analysis->text.size_line,
             _("too hard for the work limit: no odds, and only the certain cells found so far"));
    cli_complain(warning.text);
    analysis->too_hard = true;
}

static bool answer(struct analysis *analysis, struct error *error)
{
    const struct mine_text *text = &analysis->text;
    struct sight sight = sight_of_text(text);
    const struct guess guess =
        analysis->best ? guess_best(analysis->solver, &sight)
                       : (struct guess){ .answer = solver_odds(analysis->solver, &sight) };

    sight_free(&sight);
    if (guess.answer->status == SOLVER_IMPOSSIBLE)
        return impossible(text, guess.answer->blame, error);
    if (guess.answer->status == SOLVER_INCOMPLETE)
        warn_too_hard(analysis);
    if (analysis->best) {
        print_best(text->size, guess);
    } else {
        if (analysis->answered++ > 0)
            putchar('\n');
        print_odds(text->size, guess.answer);
    }
    return fflush(stdout) == 0;
}

static bool answer_all(struct analysis *analysis, struct stream *stream, struct error *error)
{
    enum stream_status status;

    while ((status = stream_next(stream, error)) == STREAM_LINE) {
        const enum mine_text_status fed = mine_text_feed(&analysis->text, &stream->line, error);

        if (fed == MINE_TEXT_FAILED || (fed == MINE_TEXT_COMPLETE && !answer(analysis, error)))
            return false;
    }
    return status == STREAM_END && mine_text_end(&analysis->text, error);
}

enum cli_status cli_analyze(const struct cli_request *request, struct settings *settings,
                            struct error *error)
{
    struct analysis analysis = { .text = { .name = request->operands[0] },
                                 .solver = solver_new(),
                                 .best = request->values[OPTION_BEST] != NULL };
    struct stream stream;
    const bool done =
        stream_open(&stream, request->operands[0], error) && answer_all(&analysis, &stream, error);

    (void)settings;
    stream_close(&stream);
    mine_text_free(&analysis.text);
    solver_free(analysis.solver);
    return done && !analysis.too_hard ? STATUS_DONE : STATUS_FAILED;
}
