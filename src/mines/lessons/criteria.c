#include "mines/lessons/criteria.h"

#include <math.h>

#include "mines/coach/witness.h"
#include "mines/solver/guess.h"

/* What a person can be asked to reckon with. */
enum { UNSURE_MIN = 5, UNSURE_MAX = 14, COUNTED_MINES_MAX = 4, CHORD_MINES_MAX = 2 };

#define SAME_ODDS 1e-9   /* odds closer than this differ only by rounding */
#define CLEAR_MARGIN 0.1 /* by which the best guess must beat every other */

static int cell_count(const struct candidate *candidate)
{
    return mines_size_cells(candidate->game->size);
}

static bool is_unsure(const struct logic *logic, int cell)
{
    return logic->cells[cell].fact == FACT_UNSURE;
}

/* Whether the solver proves something of a cell that is neither open nor flagged. */
static bool is_provable(const struct candidate *candidate, int cell)
{
    return is_unsure(candidate->logic, cell) && candidate->answer->facts[cell] != FACT_UNSURE;
}

static struct drill drill_of(int lesson, const struct candidate *candidate)
{
    return drill_new(lesson, &candidate->game->position, candidate->answer->odds);
}

/* Settles all that single numbers prove, without opening anything. */
static void follow_singles(struct logic *logic)
{
    struct deduction found;

    while (logic_next(logic, &found) && found.numbers[1] == MINES_NO_CELL) {
        while (found.safe)
            logic_settle(logic, logic_take(logic, found.centre, &found.safe), FACT_SAFE);
        while (found.mines)
            logic_settle(logic, logic_take(logic, found.centre, &found.mines), FACT_MINE);
    }
}

/*
 * The lesson's pattern must prove a cell safe. Any other provable cell must have no proof as simple
 * as a pair or a corner, and must follow from the pattern's cells by single numbers. So there is no
 * way forward that does not go through the pattern.
 */
static bool accept_pattern(int lesson, const struct candidate *candidate, struct drill *drill)
{
    struct logic after = { 0 };
    int safe = MINES_NO_CELL;
    bool fits = candidate->answer->safe_count > 0;

    for (int cell = 0; fits && cell < cell_count(candidate); cell++) {
        if (!is_provable(candidate, cell))
            continue;

        const struct pattern pattern = pattern_find(candidate->logic, cell);
        if (!lesson_teaches(&lessons[lesson], &pattern)) {
            fits = pattern.kind == PATTERN_NONE || pattern.kind == PATTERN_CHAIN;
            continue;
        }
        if (!after.cells)
            after = drill_logic(candidate->game);
        logic_settle(&after, cell, pattern.mine ? FACT_MINE : FACT_SAFE);
        safe = pattern.mine ? safe : cell;
    }
    fits = fits && safe != MINES_NO_CELL;
    if (fits)
        follow_singles(&after);
    for (int cell = 0; fits && cell < cell_count(candidate); cell++)
        fits = !is_provable(candidate, cell) || !is_unsure(&after, cell);
    logic_free(&after);
    if (fits) {
        *drill = drill_of(lesson, candidate);
        drill_explain(drill, safe);
    }
    return fits;
}

static bool is_endgame(const struct logic *logic)
{
    return logic->unsure >= UNSURE_MIN && logic->unsure <= UNSURE_MAX;
}

/* A cell must be safe, and the numbers alone must prove nothing. */
static bool accept_count(int lesson, const struct candidate *candidate, struct drill *drill)
{
    const struct logic *logic = candidate->logic;
    struct hint_cells numbers;
    int work = DRILL_WORK;

    if (!is_endgame(logic) || logic->mines_left == 0 || logic->mines_left > COUNTED_MINES_MAX ||
        candidate->answer->safe_count == 0)
        return false;
    for (int cell = 0; cell < cell_count(candidate); cell++) {
        const bool mine = candidate->answer->facts[cell] == FACT_MINE;

        if (is_provable(candidate, cell) && witness_find(logic, cell, mine, &work, &numbers))
            return false;
    }
    *drill = drill_of(lesson, candidate);
    drill_explain(drill, candidate->answer->safe[0]);
    return true;
}

static bool nothing_is_provable(const struct candidate *candidate)
{
    return candidate->answer->safe_count == 0 &&
           candidate->answer->mine_count == candidate->game->flags;
}

/* Whether every neighbour of `cell` that is not also `twin`'s is a flagged mine. */
static bool is_walled_in(const struct logic *logic, int cell, int twin)
{
    for (uint64_t rest = logic->cells[cell].around; rest;) {
        const int next = logic_take(logic, cell, &rest);

        if (!mines_cell_near(logic->size, twin, next) && logic->cells[next].fact != FACT_MINE)
            return false;
    }
    return true;
}

/* Just two cells must be at evens, share a number's one mine, and be walled in by flags. */
static bool accept_fifty_fifty(int lesson, const struct candidate *candidate, struct drill *drill)
{
    const struct logic *logic = candidate->logic;
    int evens = 0;

    if (logic->unsure < UNSURE_MIN || !nothing_is_provable(candidate))
        return false;
    for (int cell = 0; cell < cell_count(candidate); cell++)
        evens += is_unsure(logic, cell) && fabs(candidate->answer->odds[cell] - 0.5) < SAME_ODDS;
    for (int number = 0; evens == 2 && number < cell_count(candidate); number++) {
        uint64_t pair = logic->cells[number].unsure;

        if (logic->cells[number].fact != FACT_OPEN || patch_count(pair) != 2)
            continue;

        const int a = logic_take(logic, number, &pair), b = logic_take(logic, number, &pair);
        if (is_walled_in(logic, a, b) && is_walled_in(logic, b, a)) {
            *drill = drill_of(lesson, candidate);
            drill->parts[number] = PART_CLUE;
            drill->parts[a] = drill->parts[b] = PART_GUESS;
            return true;
        }
    }
    return false;
}

/* Whether the solver, which also looks ahead, would guess a cell with these odds. */
static bool solver_agrees(const struct sight *sight, double odds)
{
    struct solver *solver = solver_new();
    const bool agrees = fabs(guess_best(solver, sight).odds - odds) < SAME_ODDS;

    solver_free(solver);
    return agrees;
}

/* The safest cells must be a minority, and clearly safer than all the others. */
static bool accept_guess(int lesson, const struct candidate *candidate, struct drill *drill)
{
    const struct logic *logic = candidate->logic;
    const double *odds = candidate->answer->odds;
    double least = 1;
    int safest = 0;

    if (!is_endgame(logic) || !nothing_is_provable(candidate))
        return false;
    for (int cell = 0; cell < cell_count(candidate); cell++)
        least = is_unsure(logic, cell) ? fmin(least, odds[cell]) : least;
    for (int cell = 0; cell < cell_count(candidate); cell++) {
        if (!is_unsure(logic, cell) || odds[cell] >= least + CLEAR_MARGIN)
            continue;
        if (odds[cell] > least + SAME_ODDS)
            return false;
        safest++;
    }
    if (2 * safest > logic->unsure || !solver_agrees(candidate->sight, least))
        return false;
    *drill = drill_of(lesson, candidate);
    for (int cell = 0; cell < cell_count(candidate); cell++)
        if (is_unsure(logic, cell) && odds[cell] < least + SAME_ODDS)
            drill->parts[cell] = PART_GUESS;
    return true;
}

/* Whether flagging a number's mines, each plain from one number, and chording it saves a click. */
static bool chord_pays(const struct candidate *candidate, int number)
{
    const struct logic *logic = candidate->logic;
    const struct mines_field *field = &candidate->game->position.field;
    const int mines = logic->cells[number].need;

    if (logic->cells[number].fact != FACT_OPEN || mines > CHORD_MINES_MAX ||
        patch_count(logic->cells[number].unsure) - mines <= mines + 1)
        return false;
    for (uint64_t rest = logic->cells[number].unsure; rest;) {
        const int cell = logic_take(logic, number, &rest);

        /* A blank would open the others by itself. */
        if (field->mine[cell] ? pattern_find(logic, cell).kind != PATTERN_SINGLE
                              : field->number[cell] == 0)
            return false;
    }
    return true;
}

static bool accept_clicks(int lesson, const struct candidate *candidate, struct drill *drill)
{
    const struct logic *logic = candidate->logic;

    for (int number = 0; number < cell_count(candidate); number++) {
        if (!chord_pays(candidate, number))
            continue;
        *drill = drill_of(lesson, candidate);
        drill->par = logic->cells[number].need + 1;
        drill->parts[number] = PART_CLUE;
        for (uint64_t rest = logic->cells[number].unsure; rest;) {
            const int cell = logic_take(logic, number, &rest);

            drill->parts[cell] = drill->odds[cell] == 0 ? PART_SAFE : PART_MINE;
        }
        return true;
    }
    return false;
}

bool criteria_accept(int lesson, const struct candidate *candidate, struct drill *drill)
{
    static bool (*const accept[])(int, const struct candidate *, struct drill *) = {
        [GOAL_PATTERN] = accept_pattern,         [GOAL_COUNT] = accept_count,
        [GOAL_FIFTY_FIFTY] = accept_fifty_fifty, [GOAL_GUESS] = accept_guess,
        [GOAL_CLICKS] = accept_clicks,
    };

    return accept[lessons[lesson].goal](lesson, candidate, drill);
}
