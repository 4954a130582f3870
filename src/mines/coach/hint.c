/*
 * First everything that can be proven is found, and then the simplest proof of one such cell.
 * A proof may take as known only the mines that the player can see at once: those round a number
 * with no other covered neighbours, and those that are both flagged and proven.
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
    bool flagging;      /* the player uses flags */
    struct hint hint;   /* the best so far */
};

struct hint_question hint_question_of(const struct mines_session *session, int near)
{
    const struct mines_game *game = &session->game;
    const int cells = mines_size_cells(game->size);
    struct hint_question question = {
        .sight = sight_of_game(game),
        .flagged = memory_alloc((size_t)cells, sizeof(bool)),
        .near = clamp_int(near, 0, cells - 1),
        .promised = mines_session_start_cell(session),
    };

    for (int cell = 0; cell < cells; cell++)
        question.flagged[cell] = game->position.cover[cell] == COVER_FLAG;
    if (!game->position.field.laid)
        question.promised = guess_first_click(
            game->size, session->no_guess ? FIRST_CLICK_OPENING : game->rules.first_click);
    return question;
}

void hint_question_free(struct hint_question *question)
{
    sight_free(&question->sight);
    free(question->flagged);
    question->flagged = NULL;
}

static struct logic logic_of(const struct sight *sight)
{
    struct logic logic = logic_new(sight->size);

    for (int cell = 0; cell < mines_size_cells(sight->size); cell++)
        if (!sight_is_covered(sight, cell))
            logic_open(&logic, cell, sight->cells[cell]);
    return logic;
}

/* Adds what the simple rules prove, so that the work limit cannot stall a no-guess board. */
static void gather_facts(struct search *search, const struct solver_answer *answer)
{
    struct logic logic = logic_of(&search->question->sight);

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
        if (search->question->flagged[cell] && search->facts[cell] == FACT_MINE)
            logic_settle(known, cell, FACT_MINE);
    }
    for (int cell = 0; cell < search->cells; cell++)
        if (known->cells[cell].fact == FACT_OPEN && logic_single(known, cell, &found))
            while (found.mines)
                logic_settle(known, logic_take(known, cell, &found.mines), FACT_MINE);
}

/* The kind of hint that a cell would make; HINT_NONE if none. */
static enum hint_kind kind_of(const struct search *search, int cell)
{
    const bool flagged = search->question->flagged[cell];

    if (search->facts[cell] == FACT_SAFE)
        return flagged ? HINT_WRONG_FLAG : HINT_SAFE;
    return search->facts[cell] == FACT_MINE && !flagged ? HINT_MINE : HINT_NONE;
}

/* Orders all cells, the nearest first, with no ties. */
static int64_t rank_of(const struct search *search, int cell)
{
    const struct hint_question *question = search->question;

    return (int64_t)mines_cell_distance(question->sight.size, question->near, cell) *
               search->cells +
           cell;
}

/* Keeps the nearest cell of `kind` in a patch that the numbers prove. */
static void offer(struct search *search, enum hint_kind kind, const struct deduction *found)
{
    struct hint *best = &search->hint;
    const bool pair = found->numbers[1] != MINES_NO_CELL;

    for (uint64_t rest = kind == HINT_MINE ? found->mines : found->safe; rest;) {
        const int cell = logic_take(&search->known, found->centre, &rest);

        if (kind_of(search, cell) != kind ||
            (best->kind != HINT_NONE && rank_of(search, cell) >= rank_of(search, best->cell)))
            continue;
        best->kind = kind;
        best->reason = pair ? HINT_REASON_TWO_NUMBERS : HINT_REASON_ONE_NUMBER;
        best->cell = cell;
        best->numbers = (struct hint_cells){ 1 + pair, { found->numbers[0], found->numbers[1] } };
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
    if (guess.answer->status == SOLVER_EXACT && by_any_means(search, HINT_MINE)) {
        hint->guess = guess.cell;
    } else {
        hint->kind = HINT_GUESS;
        hint->reason =
            guess.answer->status == SOLVER_EXACT ? HINT_REASON_ODDS : HINT_REASON_TOO_HARD;
        hint->cell = hint->guess = guess.cell;
    }
    hint->odds = guess.odds;
}

static void list_unflagged_mines(struct search *search)
{
    struct hint *hint = &search->hint;

    for (int cell = 0; cell < search->cells && hint->mines.count < HINT_CELLS_MAX; cell++) {
        bool beside = false;

        if (search->known.cells[cell].fact != FACT_MINE || search->question->flagged[cell] ||
            cell == hint->cell)
            continue;
        for (int i = 0; i < hint->numbers.count; i++)
            beside = beside || mines_cell_near(search->known.size, hint->numbers.cells[i], cell);
        if (beside)
            hint->mines.cells[hint->mines.count++] = cell;
    }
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
    search.known = logic_of(&question->sight);
    gather_facts(&search, answer);
    gather_known(&search);
    if (!find_progress(&search) && !find_start(&search))
        find_guess(&search, solver);
    list_unflagged_mines(&search);
    search.hint.mines_left = search.known.mines_left;
    for (int i = 0; i < 2 && search.hint.reason == HINT_REASON_TWO_NUMBERS; i++)
        search.hint.needs[i] = search.known.cells[search.hint.numbers.cells[i]].need;
    logic_free(&search.known);
    free(search.facts);
    return search.hint;
}
