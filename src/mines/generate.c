/*
 * A board no larger or denser than expert is drawn again and again until one can be cleared, which
 * gives every such board the same chance. Others would take too many draws, so they are repaired:
 * when no single number or pair proves anything, mines are moved until the unsure neighbours of
 * some number are all mines or all safe.
 *
 * Whether such a deduction holds depends only on the cells that it settles, so moving mines among
 * the unsure cells spoils none before it, and a pass goes straight on. Only where they offer no
 * trade, at the end or behind a wall of mines, must settled mines move. The latest are taken, which
 * spoils the least, and a new pass begins. A board is done after a pass that moved nothing.
 *
 * A pass uses no more logic than the grade that is wanted, and always the simplest that makes
 * progress, so the most that it used is the board's grade. A board that is too easy is dropped.
 *
 * All of it is in whole numbers, so every machine makes the same choices.
 */
#include "mines/generate.h"

#include <stdlib.h>

#include "base/memory.h"
#include "mines/solver/logic.h"

enum {
    DRAWS_MAX = 1000, /* random boards tried before repairing; one expert board in seven passes */
    PASSES_MAX = 100, /* repair passes before starting again on a new board */
    EVEN_PASSES = 8,  /* passes that keep the mines evenly spread; later ones do not */
    SEARCH_PER_WORK = 16,  /* cells scanned for one unit of work */
    SOLVING_PER_WORK = 10, /* steps of the solver for one unit of work */
    CELLS_PER_REPAIR =
        500, /* a hard board gets a repair for so many cells between calls of the solver */
};

const char *const mines_logic_names[] = { "any", "easy", "medium", "hard", NULL };

struct forge {
    struct mines_field field;
    int first;
    struct rng rng;
    int64_t work; /* what is left of the budget */
    const atomic_bool *cancel;
    enum mines_logic wanted;
    enum mines_logic used; /* the most that this pass has needed */
    struct logic logic;
    struct solver *solver;
    struct sight sight; /* for the solver */
    int *settled;       /* this pass's proven mines, in order */
    int *shuffled;      /* every cell, for picking one at random */
};

static bool may_go_on(const struct forge *forge)
{
    return forge->work > 0 && !(forge->cancel && atomic_load(forge->cancel));
}

static void lay(struct forge *forge)
{
    mines_field_lay(&forge->field, forge->first, FIRST_CLICK_OPENING, &forge->rng);
}

static void open_cell(struct forge *forge, int cell)
{
    logic_open(&forge->logic, cell, forge->field.number[cell]);
}

static int settled_count(const struct forge *forge)
{
    return forge->field.size.mines - forge->logic.mines_left;
}

static void begin_pass(struct forge *forge)
{
    forge->work -= mines_size_cells(forge->field.size);
    forge->used = LOGIC_EASY;
    logic_reset(&forge->logic);
    open_cell(forge, forge->first);
}

static bool deduce(struct forge *forge, struct deduction *found)
{
    if (logic_next_single(&forge->logic, found))
        return true;
    if (forge->wanted == LOGIC_EASY || !logic_next(&forge->logic, found))
        return false;
    if (forge->used == LOGIC_EASY)
        forge->used = LOGIC_MEDIUM;
    return true;
}

/*
 * Plays all that single numbers and pairs prove. True if only mines are then covered, or, on a
 * board of any grade, only safe cells: a graded board leaves the count of mines to the solver.
 */
static bool play_on(struct forge *forge)
{
    struct logic *logic = &forge->logic;

    for (struct deduction found; deduce(forge, &found);) {
        while (found.safe)
            open_cell(forge, logic_take(logic, found.centre, &found.safe));
        while (found.mines) {
            const int cell = logic_take(logic, found.centre, &found.mines);

            forge->settled[settled_count(forge)] = cell;
            logic_settle(logic, cell, FACT_MINE);
        }
    }
    return logic->mines_left == logic->unsure ||
           (logic->mines_left == 0 && forge->wanted == LOGIC_ANY);
}

/* Opens the cells that the exact solver proves safe. False if there are none, or it is too hard. */
static bool solve(struct forge *forge)
{
    struct sight *sight = &forge->sight;
    const int64_t before = solver_work(forge->solver);

    for (int cell = 0; cell < mines_size_cells(sight->size); cell++)
        sight->cells[cell] =
            forge->logic.cells[cell].fact == FACT_OPEN ? forge->field.number[cell] : SIGHT_COVERED;

    const struct solver_answer *answer = solver_progress(forge->solver, sight);
    for (int i = 0; i < answer->safe_count; i++)
        open_cell(forge, answer->safe[i]);
    if (answer->safe_count > 0)
        forge->used = LOGIC_HARD;
    if (forge->wanted == LOGIC_HARD)
        forge->work -= (solver_work(forge->solver) - before) / SOLVING_PER_WORK;
    return answer->safe_count > 0;
}

/* After a pass that cleared the board as it stood. */
static bool has_grade(const struct forge *forge)
{
    return forge->wanted == LOGIC_ANY || forge->wanted == forge->used;
}

/* Random boards */

static bool can_be_cleared(struct forge *forge)
{
    const bool may_solve = forge->wanted == LOGIC_ANY || forge->wanted == LOGIC_HARD;

    for (begin_pass(forge); !play_on(forge);) {
        if (!may_solve || !solve(forge))
            return false;
    }
    return true;
}

static bool draw(struct forge *forge)
{
    for (int i = 0; i < DRAWS_MAX && may_go_on(forge); i++) {
        lay(forge);
        if (can_be_cleared(forge) && has_grade(forge))
            return true;
    }
    return false;
}

static bool is_worth_drawing(struct mines_size size)
{
    const struct mines_size expert = mines_level_size(LEVEL_EXPERT);

    return size.mines <= expert.mines &&
           size.mines * mines_size_cells(expert) <= expert.mines * mines_size_cells(size);
}

/* Repair */

/* The cell to be picked: a number with unsure neighbours, or else an unsure cell as described. */
struct wanted {
    bool number;
    bool mine;
    bool unseen;   /* beside no open cell */
    int away_from; /* not beside this one, unless it is MINES_NO_CELL */
};

static bool is_wanted(const struct forge *forge, int cell, struct wanted wanted)
{
    const struct logic_cell *known = &forge->logic.cells[cell];

    if (wanted.number)
        return known->fact == FACT_OPEN && known->unsure;
    return known->fact == FACT_UNSURE && forge->field.mine[cell] == wanted.mine &&
           !(wanted.unseen && known->open) &&
           (wanted.away_from == MINES_NO_CELL ||
            !mines_cell_near(forge->field.size, wanted.away_from, cell));
}

/* MINES_NO_CELL if there is none. */
static int pick(struct forge *forge, struct wanted wanted)
{
    const int cells = mines_size_cells(forge->field.size);
    int at = rng_below(&forge->rng, cells);
    int passed = 0;

    for (; passed < cells && !is_wanted(forge, forge->shuffled[at], wanted); passed++)
        at = at + 1 < cells ? at + 1 : 0;
    forge->work -= 1 + passed / SEARCH_PER_WORK;
    return passed < cells ? forge->shuffled[at] : MINES_NO_CELL;
}

/* Adds a mine or takes it away. */
static void flip(struct forge *forge, int cell)
{
    const bool mine = forge->field.mine[cell];

    if (mine)
        mines_field_remove(&forge->field, cell);
    else
        mines_field_add(&forge->field, cell);
    logic_shift(&forge->logic, cell, mine ? -1 : 1);
}

/* Makes all of a number's unsure neighbours mines, or all safe, by trading with unsure cells. */
static bool make_uniform(struct forge *forge, int number, bool mines)
{
    struct wanted wanted = { .mine = mines, .unseen = true, .away_from = number };

    for (uint64_t rest = forge->logic.cells[number].unsure; rest;) {
        const int cell = logic_take(&forge->logic, number, &rest);

        if (forge->field.mine[cell] == mines)
            continue;

        int other = pick(forge, wanted);
        if (other == MINES_NO_CELL && wanted.unseen) {
            wanted.unseen = false;
            other = pick(forge, wanted);
        }
        if (other == MINES_NO_CELL)
            return false;
        flip(forge, cell);
        flip(forge, other);
    }
    return true;
}

/* Filling takes mines from the unsure cells, so it is chosen when those are denser than average. */
static bool unstick(struct forge *forge, int pass)
{
    const struct logic *logic = &forge->logic;
    const int number = pick(forge, (struct wanted){ .number = true });
    const bool fill =
        pass < EVEN_PASSES && (int64_t)logic->mines_left * mines_size_cells(logic->size) >
                                  (int64_t)logic->size.mines * logic->unsure;

    return number != MINES_NO_CELL &&
           (make_uniform(forge, number, fill) || make_uniform(forge, number, !fill));
}

/* Moves some of the mines that were proven last into unsure cells: more with every pass. */
static void breach(struct forge *forge, int pass)
{
    int count = settled_count(forge);

    for (int moved = 0; moved <= pass * pass && count > 0; moved++) {
        const int hole = pick(forge, (struct wanted){ .away_from = MINES_NO_CELL });
        const int back = rng_below(&forge->rng, min_int(count, MINES_NEIGHBOURS_MAX));
        int *mine = &forge->settled[count - 1 - back];

        if (hole == MINES_NO_CELL)
            return;
        flip(forge, hole);
        flip(forge, *mine);
        *mine = forge->settled[--count];
    }
}

/* True if the board was cleared as it stood. */
static bool repair_pass(struct forge *forge, int pass)
{
    const int batch = 1 + mines_size_cells(forge->field.size) / CELLS_PER_REPAIR;
    int repairs = 0;

    for (begin_pass(forge); !play_on(forge);) {
        if (forge->wanted == LOGIC_HARD && repairs % batch == 0 && may_go_on(forge) && solve(forge))
            continue;
        repairs++;
        if (!may_go_on(forge) || !unstick(forge, pass)) {
            breach(forge, pass);
            return false;
        }
    }
    return repairs == 0;
}

static bool repair(struct forge *forge)
{
    for (int cell = 0; cell < mines_size_cells(forge->field.size); cell++) {
        const int place = rng_below(&forge->rng, cell + 1);

        forge->shuffled[cell] = forge->shuffled[place];
        forge->shuffled[place] = cell;
    }
    for (int pass = 0; may_go_on(forge);) {
        if (pass == 0)
            lay(forge);

        const bool cleared = repair_pass(forge, pass);
        if (cleared && has_grade(forge))
            return true;
        pass = cleared ? 0 : (pass + 1) % PASSES_MAX;
    }
    return false;
}

bool generate_no_guess(struct generate_request request, const atomic_bool *cancel,
                       struct mines_field *field)
{
    const size_t cells = (size_t)mines_size_cells(request.size);
    struct forge forge = {
        .field = mines_field_new(request.size),
        .first = request.first,
        .rng = rng_seeded(request.seed),
        .work = request.work ? request.work : GENERATE_WORK_DEFAULT,
        .cancel = cancel,
        .wanted = request.logic,
        .logic = logic_new(request.size),
        .solver = solver_new(),
        .sight = sight_new(request.size),
        .settled = memory_alloc(cells, sizeof(int)),
        .shuffled = memory_alloc(cells, sizeof(int)),
    };

    solver_limit(forge.solver, SOLVER_WORK_DEFAULT, cancel);

    const bool found = (is_worth_drawing(request.size) && draw(&forge)) || repair(&forge);
    if (found)
        *field = forge.field;
    else
        mines_field_free(&forge.field);
    logic_free(&forge.logic);
    solver_free(forge.solver);
    sight_free(&forge.sight);
    free(forge.settled);
    free(forge.shuffled);
    return found;
}

struct generate_request generate_daily(enum mines_level level, int64_t time)
{
    struct rng rng = rng_seeded((uint64_t)(time / GENERATE_DAY_SECONDS) * LEVEL_CUSTOM + level);
    struct generate_request request = { .size = mines_level_size(level) };

    request.first = rng_below(&rng, mines_size_cells(request.size));
    request.seed = rng_next(&rng);
    return request;
}
