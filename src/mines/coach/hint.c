/*
 * First everything that can be proven is found, and then the simplest proof of one such cell.
 * A proof may take as known only the mines that are quick to show: those round a number with no
 * other covered neighbours, and those that are both marked and proven. If it takes one that is not
 * marked yet, the hint is about that mine instead.
 */
#include "mines/coach/hint.h"

#include <stdlib.h>

#include "base/memory.h"
#include "mines/coach/witness.h"
#include "mines/solver/guess.h"
#include "mines/solver/logic.h"

enum {
    GROUP_TRIES = 64,        /* the nearest cells for which a group is sought */
    GROUP_WORK = 200 * 1000, /* for each, in cells filled */
};

struct search {
    const struct hint_question *question;
    int cells;
    uint8_t *facts;     /* all that is proven: an enum solver_fact for each cell */
    struct logic known; /* what the player can see at once */
    bool flagging;      /* the player uses flags, and has not pressed on past a mine */
    bool pressing;      /* the player has pressed on past a mine */
    int only;           /* the one cell that a hint may be about, or MINES_NO_CELL for any */
    struct hint hint;   /* the best so far */
};

static struct hint_question question_in(const struct mines_game *game, int near, int start)
{
    const int cells = mines_size_cells(game->size);
    const struct hint_question question = {
        .sight = sight_of_game(game),
        .flagged = memory_alloc((size_t)cells, sizeof(bool)),
        .told = memory_alloc((size_t)cells, sizeof(bool)),
        .blamed = MINES_NO_CELL,
        .near = clamp_int(near, 0, cells - 1),
        .promised =
            start == MINES_NO_CELL || mines_game_is_open(game, start) ? MINES_NO_CELL : start,
    };

    for (int cell = 0; cell < cells; cell++)
        question.flagged[cell] = game->position.cover[cell] == COVER_FLAG;
    return question;
}

struct hint_question hint_question_of(const struct mines_session *session, int near)
{
    const struct mines_game *game = &session->game;
    struct hint_question question = question_in(game, near, session->first_cell);

    if (!game->position.field.laid)
        question.promised = guess_first_click(
            game->size, session->no_guess ? FIRST_CLICK_OPENING : game->rules.first_click);
    return question;
}

struct hint_question hint_question_after_loss(const struct mines_session *session,
                                              const struct mines_game *before)
{
    struct hint_question question =
        question_in(before, session->game.exploded, session->first_cell);

    question.blamed = session->game.exploded;
    return question;
}

void hint_question_free(struct hint_question *question)
{
    sight_free(&question->sight);
    free(question->flagged);
    free(question->told);
    question->flagged = question->told = NULL;
}

/* Whether the screen shows the cell as a mine. */
static bool is_marked(const struct search *search, int cell)
{
    return search->question->flagged[cell] || search->question->told[cell];
}

/* Adds what the simple rules prove, so that the work limit cannot stall a no-guess board. */
static void gather_facts(struct search *search, const struct solver_answer *answer)
{
    struct logic logic = pattern_logic(&search->question->sight, NULL);

    for (struct deduction found; logic_next(&logic, &found);) {
        while (found.safe)
            logic_settle(&logic, logic_take(&logic, found.centre, &found.safe), FACT_SAFE);
        while (found.mines)
            logic_settle(&logic, logic_take(&logic, found.centre, &found.mines), FACT_MINE);
    }
    for (int cell = 0; cell < search->cells; cell++) {
        search->facts[cell] = logic.cells[cell].fact;
        if (search->facts[cell] == FACT_UNSURE)
            search->facts[cell] = logic.mines_left == 0 ? FACT_SAFE : answer->facts[cell];
    }
    logic_free(&logic);
}

static void gather_known(struct search *search)
{
    struct logic *known = &search->known;
    struct deduction found;

    for (int cell = 0; cell < search->cells; cell++) {
        search->flagging |= search->question->flagged[cell];
        search->pressing |= search->question->told[cell];
        if (is_marked(search, cell) && search->facts[cell] == FACT_MINE)
            logic_settle(known, cell, FACT_MINE);
    }
    search->flagging &= !search->pressing;
    for (int cell = 0; cell < search->cells; cell++)
        if (known->cells[cell].fact == FACT_OPEN && logic_single(known, cell, &found))
            while (found.mines)
                logic_settle(known, logic_take(known, cell, &found.mines), FACT_MINE);
}

/* The kind of hint that a cell would make; HINT_NONE if none. */
static enum hint_kind kind_of(const struct search *search, int cell)
{
    if (search->only != MINES_NO_CELL && cell != search->only)
        return HINT_NONE;
    if (search->facts[cell] == FACT_SAFE)
        return search->question->flagged[cell] ? HINT_WRONG_FLAG : HINT_SAFE;
    return search->facts[cell] == FACT_MINE && !is_marked(search, cell) ? HINT_MINE : HINT_NONE;
}

/* Whether a proof may take the cell as a mine, though the screen does not show it as one. */
static bool is_unshown(const struct search *search, int cell)
{
    return search->known.cells[cell].fact == FACT_MINE && !is_marked(search, cell);
}

/* How many mines would have to be shown before the numbers' proof; a shared one counts twice. */
static int unshown_beside(const struct search *search, const struct hint_cells *numbers)
{
    int count = 0;

    for (int i = 0; i < numbers->count; i++)
        for (uint64_t rest = search->known.cells[numbers->cells[i]].around; rest;)
            count += is_unshown(search, logic_take(&search->known, numbers->cells[i], &rest));
    return count;
}

/* Orders all cells, the nearest first, with no ties. */
static int64_t rank_of(const struct search *search, int cell)
{
    const struct hint_question *question = search->question;

    return (int64_t)mines_cell_distance(question->sight.size, question->near, cell) *
               search->cells +
           cell;
}

/* Keeps the cell of `kind` whose proof has the fewest mines to show first, and then the nearest. */
static void offer(struct search *search, enum hint_kind kind, const struct deduction *found)
{
    struct hint *best = &search->hint;
    const bool pair = found->numbers[1] != MINES_NO_CELL;
    const struct hint_cells numbers = { 1 + pair, { found->numbers[0], found->numbers[1] } };

    for (uint64_t rest = kind == HINT_MINE ? found->mines : found->safe; rest;) {
        const int cell = logic_take(&search->known, found->centre, &rest);

        if (kind_of(search, cell) != kind)
            continue;

        const int more = unshown_beside(search, &numbers) - unshown_beside(search, &best->numbers);

        if (best->kind != HINT_NONE &&
            (more > 0 || (more == 0 && rank_of(search, cell) >= rank_of(search, best->cell))))
            continue;
        best->kind = kind;
        best->reason = pair ? HINT_REASON_TWO_NUMBERS : HINT_REASON_ONE_NUMBER;
        best->cell = cell;
        best->numbers = numbers;
    }
}

/* Mines that one number proves are in `known` already, so a finished number offers those too. */
static bool by_one_number(struct search *search, enum hint_kind kind)
{
    for (int cell = 0; cell < search->cells; cell++) {
        const struct logic_cell *number = &search->known.cells[cell];
        const struct deduction found = { { cell, MINES_NO_CELL },
                                         cell,
                                         number->unsure,
                                         number->unsure ? 0 : number->around & ~number->open };

        if (number->fact == FACT_OPEN && number->need == 0)
            offer(search, kind, &found);
    }
    return search->hint.kind != HINT_NONE;
}

static bool by_two_numbers(struct search *search, enum hint_kind kind)
{
    struct deduction found;

    for (int cell = 0; cell < search->cells; cell++)
        if (search->known.cells[cell].fact == FACT_OPEN)
            for (uint64_t rest = logic_partners(&search->known, cell); rest;)
                if (logic_pair(&search->known, cell, patch_take(&rest), &found))
                    offer(search, kind, &found);
    return search->hint.kind != HINT_NONE;
}

/* The next nearest cell of `kind` after `last`, or MINES_NO_CELL. Start with MINES_NO_CELL. */
static int next_nearest(const struct search *search, enum hint_kind kind, int last)
{
    const int64_t floor = last == MINES_NO_CELL ? -1 : rank_of(search, last);
    int next = MINES_NO_CELL;

    for (int cell = 0; cell < search->cells; cell++)
        if (kind_of(search, cell) == kind && rank_of(search, cell) > floor &&
            (next == MINES_NO_CELL || rank_of(search, cell) < rank_of(search, next)))
            next = cell;
    return next;
}

static bool by_group(struct search *search, enum hint_kind kind)
{
    struct hint *best = &search->hint;
    int cell = MINES_NO_CELL;

    for (int i = 0; i < GROUP_TRIES; i++) {
        struct hint_cells numbers;
        int work = GROUP_WORK;

        cell = next_nearest(search, kind, cell);
        if (cell == MINES_NO_CELL)
            break;
        if (!witness_find(&search->known, cell, kind == HINT_MINE, &work, &numbers) ||
            (best->kind != HINT_NONE && numbers.count >= best->numbers.count))
            continue;
        best->kind = kind;
        best->reason = HINT_REASON_GROUP;
        best->cell = cell;
        best->numbers = numbers;
    }
    return best->kind != HINT_NONE;
}

/* Whatever else is proven rests on the whole position, so every unfinished number is shown. */
static bool by_count(struct search *search, enum hint_kind kind)
{
    const struct logic *known = &search->known;
    struct hint *hint = &search->hint;
    const bool count_alone = known->mines_left == 0 || known->mines_left == known->unsure;

    hint->cell = next_nearest(search, kind, MINES_NO_CELL);
    if (hint->cell == MINES_NO_CELL)
        return false;
    hint->kind = kind;
    hint->reason = HINT_REASON_COUNT;
    for (int cell = 0; cell < search->cells && !count_alone; cell++) {
        if (known->cells[cell].fact != FACT_OPEN || !known->cells[cell].unsure)
            continue;
        if (hint->numbers.count == HINT_CELLS_MAX) {
            hint->numbers.count = 0; /* too many to be worth pointing at */
            break;
        }
        hint->numbers.cells[hint->numbers.count++] = cell;
    }
    return true;
}

static bool by_any_means(struct search *search, enum hint_kind kind)
{
    return by_one_number(search, kind) || by_two_numbers(search, kind) || by_group(search, kind) ||
           by_count(search, kind);
}

/* To a player who uses flags, a mine is worth having if it is simpler than any safe cell. */
static bool find_progress(struct search *search)
{
    if (by_any_means(search, HINT_WRONG_FLAG))
        return true;
    if (next_nearest(search, HINT_SAFE, MINES_NO_CELL) == MINES_NO_CELL)
        return false;
    return by_one_number(search, HINT_SAFE) ||
           (search->flagging && by_one_number(search, HINT_MINE)) ||
           by_two_numbers(search, HINT_SAFE) ||
           (search->flagging && by_two_numbers(search, HINT_MINE)) || by_group(search, HINT_SAFE) ||
           by_count(search, HINT_SAFE);
}

static bool find_blame(struct search *search)
{
    search->only = search->question->blamed;
    if (search->only != MINES_NO_CELL && by_any_means(search, HINT_MINE))
        return true;
    search->only = MINES_NO_CELL;
    return false;
}

static bool find_start(struct search *search)
{
    const struct hint_question *question = search->question;

    if (question->promised == MINES_NO_CELL)
        return false;
    search->hint.kind = question->flagged[question->promised] ? HINT_WRONG_FLAG : HINT_SAFE;
    search->hint.reason = HINT_REASON_START;
    search->hint.cell = question->promised;
    return true;
}

/* If a mine is proven, the hint names it as well as the guess, for players who set no flags. */
static void find_guess(struct search *search, struct solver *solver)
{
    const struct guess guess = guess_best(solver, &search->question->sight);
    struct hint *hint = &search->hint;

    if (guess.cell == MINES_NO_CELL)
        return;
    if (guess.answer->status == SOLVER_EXACT && !search->pressing &&
        search->question->blamed == MINES_NO_CELL && by_any_means(search, HINT_MINE)) {
        hint->guess = guess.cell;
    } else {
        hint->kind = HINT_GUESS;
        hint->reason =
            guess.answer->status == SOLVER_EXACT ? HINT_REASON_ODDS : HINT_REASON_TOO_HARD;
        hint->cell = hint->guess = guess.cell;
    }
    hint->odds = guess.odds;
}

static bool holds(const struct hint_cells *cells, int cell)
{
    for (int i = 0; i < cells->count; i++)
        if (cells->cells[i] == cell)
            return true;
    return false;
}

/* A pattern is named only if it includes the hint's numbers, which its other numbers then join. */
static void name_pattern(struct search *search)
{
    struct hint *hint = &search->hint;
    struct hint_cells numbers = hint->numbers;

    if (hint->reason != HINT_REASON_TWO_NUMBERS && hint->reason != HINT_REASON_GROUP)
        return;

    const struct pattern pattern = pattern_find(&search->known, hint->cell);

    if (hint->reason == HINT_REASON_GROUP && pattern.count > 2)
        numbers.count = 0;
    for (int i = 0; i < pattern.count && numbers.count < HINT_CELLS_MAX; i++)
        if (!holds(&numbers, pattern.numbers[i]))
            numbers.cells[numbers.count++] = pattern.numbers[i];
    if (pattern.kind == PATTERN_NONE || numbers.count != pattern.count)
        return;
    hint->numbers = numbers;
    hint->pattern = pattern.kind;
    hint->reduced = pattern.reduced;
}

/* Whether an open cell has just as many covered neighbours as mines. */
static bool is_full(const struct search *search, int cell)
{
    const struct logic_cell *number = &search->known.cells[cell];

    return number->fact == FACT_OPEN &&
           patch_count(number->around & ~number->open) == search->question->sight.cells[cell];
}

/* Adds to a hint the unshown mines beside one of its numbers, which is full. */
static void list_mines(const struct search *search, struct hint *hint, int number)
{
    for (uint64_t rest = search->known.cells[number].around; rest;) {
        const int cell = logic_take(&search->known, number, &rest);

        if (is_unshown(search, cell) && !holds(&hint->mines, cell))
            hint->mines.cells[hint->mines.count++] = cell;
    }
}

/* Adds to `step` an unshown mine, and the full number beside it that shows the most. */
static void show_mine(const struct search *search, struct hint *step, int mine)
{
    struct hint_cells best = { 0 };

    for (uint64_t rest = search->known.cells[mine].open; rest;) {
        const struct hint_cells number = { 1, { logic_take(&search->known, mine, &rest) } };

        if (is_full(search, number.cells[0]) &&
            unshown_beside(search, &number) > unshown_beside(search, &best))
            best = number;
    }
    if (step->numbers.count == 0)
        step->cell = mine;
    step->numbers.cells[step->numbers.count++] = best.cells[0];
    list_mines(search, step, best.cells[0]);
}

static bool rests_on(const struct search *search, int mine)
{
    const struct hint *hint = &search->hint;

    for (int i = 0; i < hint->numbers.count; i++)
        if (mines_cell_near(search->known.size, hint->numbers.cells[i], mine))
            return true;
    return hint->reason == HINT_REASON_COUNT;
}

/*
 * Puts in the hint's place the proof of a mine that it takes as known, if one is unshown. The count
 * of mines takes all on the board, so for that many are shown at once.
 */
static bool step_back(struct search *search)
{
    struct hint *hint = &search->hint;
    const int room = hint->reason == HINT_REASON_COUNT ? HINT_CELLS_MAX - MINES_NEIGHBOURS_MAX : 0;
    struct hint step = { .kind = HINT_MINE,
                         .reason = HINT_REASON_ONE_NUMBER,
                         .guess = hint->guess,
                         .odds = hint->odds };

    for (int cell = 0; cell < search->cells && step.mines.count <= room; cell++)
        if (is_unshown(search, cell) && !holds(&step.mines, cell) && rests_on(search, cell))
            show_mine(search, &step, cell);
    if (step.mines.count > 0)
        *hint = step;
    return step.mines.count > 0;
}

static void finish_hint(struct search *search)
{
    struct hint *hint = &search->hint;

    if (hint->kind == HINT_MINE && hint->reason == HINT_REASON_ONE_NUMBER) {
        list_mines(search, hint, hint->numbers.cells[0]);
    } else {
        name_pattern(search);
        if (!step_back(search) && hint->kind == HINT_MINE)
            hint->mines = (struct hint_cells){ 1, { hint->cell } };
    }
    hint->leads_on = hint->kind == HINT_MINE && !holds(&hint->mines, search->question->blamed);
    hint->mines_left = search->known.mines_left;
    for (int i = 0; i < 2 && hint->reason == HINT_REASON_TWO_NUMBERS; i++)
        hint->needs[i] = search->known.cells[hint->numbers.cells[i]].need;
}

struct hint hint_find(struct solver *solver, const struct hint_question *question)
{
    const struct solver_answer *answer = solver_certain(solver, &question->sight);
    struct search search = {
        .question = question,
        .cells = mines_size_cells(question->sight.size),
        .hint = { .kind = HINT_NONE, .cell = MINES_NO_CELL, .guess = MINES_NO_CELL },
    };

    if (answer->status == SOLVER_CANCELLED || answer->status == SOLVER_IMPOSSIBLE)
        return search.hint;
    search.facts = memory_alloc((size_t)search.cells, sizeof *search.facts);
    search.known = pattern_logic(&question->sight, NULL);
    gather_facts(&search, answer);
    gather_known(&search);
    if (!find_blame(&search) && !find_progress(&search) && !find_start(&search))
        find_guess(&search, solver);
    finish_hint(&search);
    logic_free(&search.known);
    free(search.facts);
    return search.hint;
}
